"""Real PDFs, typeset by Typst or written out by hand."""

import io
import zipfile

import typst
from PIL import Image, ImageDraw

from core.media.intake import Intake
from core.messages import Attachment


def typeset(source):
    return typst.compile(source.encode(), ignore_system_fonts=True)


def scanned(text="1. Solve 2x + 3 = 11", pages=1):
    """A PDF that holds only pictures."""
    picture = Image.new("RGB", (1240, 1754), "white")
    ImageDraw.Draw(picture).text((120, 120), text, fill="black", font_size=48)
    saved = io.BytesIO()
    picture.save(saved, "PDF", resolution=150, save_all=True, append_images=[picture] * (pages - 1))
    return saved.getvalue()


def drawn(content, *, trailer="", fonts="", stream=""):
    """A one-page PDF from drawing operators, with Helvetica as /F and one grey pixel as /I."""
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R"
        f" /Resources << /Font << /F 5 0 R {fonts} >> /XObject << /I 6 0 R >> >> >>",
        f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
        "<< /Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8"
        " /Length 1 >>\nstream\nx\nendstream",
        f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
    ]
    body, table = "%PDF-1.4\n", "xref\n0 8\n0000000000 65535 f \n"
    for number, written in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{written}\nendobj\n"
    end = f"trailer\n<< /Size 8 /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF"
    return (body + table + end).encode("latin-1")


def at(x, y, text, size=12):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET "


def locked():
    """A PDF that the empty password does not open."""
    key = "ab" * 32
    lock = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{key}> /U <{key}> >> /ID [<01> <01>]"
    return drawn(at(72, 700, "secret"), trailer=lock)


_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"


def png(colour="black"):
    Image.new("RGB", (60, 40), colour).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, level=None):
    """A paragraph, which Word numbers as 1. or as a) if it has a level."""
    number = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>'
    content = "".join(each if each.startswith("<") else run(each) for each in runs)
    return f"<w:p><w:pPr>{'' if level is None else number}</w:pPr>{content}</w:p>"


def word(*body, linked=""):
    """A Word file. Its relation `inner` is a picture within it, and `outer` is the linked one."""
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="%{level + 1}{mark}"/></w:lvl>'
        for level, (form, mark) in enumerate([("decimal", "."), ("lowerLetter", ")")])
    )
    spaces = (
        f'xmlns:w="{_WORD}" xmlns:m="{_OFFICE}/math" xmlns:r="{_OFFICE}/relationships"'
        ' xmlns:v="urn:schemas-microsoft-com:vml"'
    )

    def relations(*each):
        listed = "".join(
            f'<Relationship Id="{name}" Type="{_OFFICE}/relationships/{kind}" {target}/>'
            for name, kind, target in each
        )
        return f'<Relationships xmlns="{_PACKAGE}">{listed}</Relationships>'

    files = {
        "_rels/.rels": relations(("main", "officeDocument", 'Target="word/document.xml"')),
        "word/_rels/document.xml.rels": relations(
            ("inner", "image", 'Target="media/image1.png"'),
            ("outer", "image", f'Target="{linked}" TargetMode="External"'),
        ),
        "word/document.xml": f"<w:document {spaces}><w:body>{''.join(body)}</w:body></w:document>",
        "word/numbering.xml": f'<w:numbering {spaces}><w:abstractNum w:abstractNumId="0">{levels}'
        '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>',
        "word/media/image1.png": png(),
    }
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


async def sheet_of(data, name, **options):
    """Read a file as a teacher's, with no reader of photos or of speech."""
    file = Attachment(name=name, data=data.encode() if isinstance(data, str) else data)
    return await Intake(None, None).read_sheet([file], None, are_questions=True, **options)
