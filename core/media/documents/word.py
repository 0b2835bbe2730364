"""Read a word processor's file through Pandoc, which keeps its numbering and its equations."""

import io
import re
import subprocess
import zipfile

from core.media.documents.archive import damaged, unpack
from core.media.documents.kinds import Kind
from core.media.documents.markup import html_as_text
from core.media.transcript import MediaError
from core.media.worksheets.pictures import SHOWN, Pictures

NOT_SET_UP = "Reading Word files hasn't been set up here. Please save it as a PDF, and send that."
MOST_SECONDS = 30

_WHAT = "Word file"
_BODY = "word/document.xml"
_RELATIONS = "word/_rels/document.xml.rels"
_DISPLAYED = re.compile(rb"<m:oMathParaPr>.*?</m:oMathParaPr>|</?m:oMathPara\b[^>]*>", re.DOTALL)
_DRAWN = re.compile(rb"<(mc:AlternateContent|w:drawing|w:pict)\b.*?</\1>", re.DOTALL)
_IMAGE = re.compile(rb'<(?:a:blip|v:imagedata)\b[^>]*? r:(?:embed|id)="([^"]+)"')
_LINKED = re.compile(rb'<Relationship(?=[^>]*"External")[^>]* Id="([^"]+)"')
_BOXED = re.compile(rb"<w:txbxContent\b.*?</w:txbxContent>", re.DOTALL)
_LONGEST_LABEL = 20  # characters in a text box that only labels a drawing


def read_word(data: bytes, kind: Kind, pictures: Pictures | None) -> str:
    """Give the text of the body. Headers and footers are no part of it. Raise MediaError."""
    files = {} if kind is Kind.RTF else unpack(data, _WHAT)
    if _BODY in files:
        data = _packed(files | {_BODY: _without_losses(files[_BODY], files.get(_RELATIONS, b""))})
    return html_as_text(_as_html(data, kind.name.lower()), files, pictures)


def _without_losses(body: bytes, relations: bytes) -> bytes:
    """Pandoc drops shapes, linked images, and the number of a paragraph that is an equation."""
    linked = {each[1] for each in _LINKED.finditer(relations)}

    def marked(drawing: re.Match[bytes]) -> bytes:
        boxed = (re.sub(rb"<[^>]*>", b"", box) for box in _BOXED.findall(drawing[0]))
        has_image = set(_IMAGE.findall(drawing[0])) - linked
        is_read = has_image or max(map(len, boxed), default=0) > _LONGEST_LABEL
        return drawing[0] if is_read else f'<w:t xml:space="preserve"> {SHOWN} </w:t>'.encode()

    wide_tabs = body.replace(b"<w:tab/>", "<w:t>\u2003</w:t>".encode())
    return _DRAWN.sub(marked, _DISPLAYED.sub(b"", wide_tabs))


def _packed(files: dict[str, bytes]) -> bytes:
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def _as_html(data: bytes, source: str) -> str:
    try:
        import pypandoc

        pandoc = pypandoc.get_pandoc_path()
    except (ImportError, OSError):
        raise MediaError(NOT_SET_UP) from None
    # The sandbox keeps a document from making Pandoc read a file or fetch an address.
    options = ["--sandbox", "-f", source, "-t", "html", "--mathml", "--wrap=none"]
    try:
        done = subprocess.run(
            [pandoc, *options, "+RTS", "-M512m", "-RTS"],
            input=data,
            capture_output=True,
            timeout=MOST_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise MediaError(f"That {_WHAT} has too much in it for me to read.") from None
    except subprocess.CalledProcessError:
        raise damaged(_WHAT) from None
    return done.stdout.decode()
