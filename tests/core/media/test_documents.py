import asyncio
import io
import random
import zipfile

import pypdfium2
import pytest
from PIL import Image

from core.media.documents import is_document, read_document
from core.media.transcript import MediaError
from core.media.worksheets import split
from tests.rigs.documents import at, drawn, locked, scanned, typeset


async def read(data, name="sheet.pdf", **limits):
    return await read_document(data, name, **{"most_pages": 5, "most_bytes": 10**6} | limits)


def zipped(member):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr(member, "<xml/>")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Solve $x^2 - 5x + 6 = 0$", "Solve x^2 − 5x + 6 = 0"),
        ("$2^3 + 10^2$", "2^3 + 10^2"),
        ("$e^(2x+1) + x^(-1) + a_1$", "e^(2x+1) + x^(−1) + a_1"),
        ("$x^2 y^3$", "x^2 y^3"),
        ("$e^(x^2)$", "e^(x^2)"),
        ("$x^(1/2)$", "x^(1/2)"),
        ("Work out $3/4 + 5/6$ now", "Work out 3/4 + 5/6 now"),
        ("$ (x^2+1)/(2x) = 3 $", "(x^2 + 1)/(2x) = 3"),
        ("$ x^2/3 $", "(x^2)/3"),
        ("$ 1 1/2 div 3/4 $", "1 1/2 ÷ (3/4)"),
        ("$ 1/2 x + 1 $", "(1/2)x + 1"),
        ("$ (2/3)^2 $", "(2/3)^2"),
        ("$ 1/(1 + 1/x) $", "1/(1 + 1/x)"),
        ("$ (-b + sqrt(b^2 - 4)) / 2 $", "(−b + √(b^2 − 4))/2"),
        ("$sqrt(x) + 1 + root(3, 8)$", "√(x) + 1 + ∛(8)"),
        ("$ sqrt(1/4) $", "√(1/4)"),
        ("$ lim_(x->0) (sin x)/x $", "lim_(x→0) (sin x)/x"),
        ("$ integral_0^1 x dif x $", "∫_0^1 x dx"),
        ("$ sum_(k=1)^n k $", "∑_(k=1)^n k"),
        ("$ (dif y)/(dif x) = 2 $", "dy/dx = 2"),
        ("$ mat(1, -2; 1/2, x^2) vec(5, 6) $", "[[1, −2], [1/2, x^2]][[5], [6]]"),
        ("Solve $cases(x + y = 7, x - y = 1)$ now", "Solve x+y=7; x−y=1 now"),
        ("$f'(x) = sin 30 degree$", "f′(x) = sin 30°"),
        ("the 3#super(typographic: false)[rd] term", "the 3rd term"),
        (
            "5 cm#super[2] and 2#super[10] + 3#super[−1] + a#sub[1]",
            "5 cm^2 and 2^10 + 3^(−1) + a_1",
        ),
        ("#underline[Fractions] \\ Work out 1 + 2", "Fractions\nWork out 1 + 2"),
        ("#table(columns: 2, inset: 3pt)[1][2][3][4]", "1 2\n3 4"),
        (
            "a long line of text \\ with $1/2$ in \\ the middle",
            "a long line of text\nwith 1/2 in\nthe middle",
        ),
        ("#columns(2)[one \\ two #colbreak() three \\ four]", "one\ntwo\nthree\nfour"),
        ("#rotate(-90deg, reflow: true)[Find $x^2 + 1/2$]", "Find x^2 + 1/2"),
    ],
)
async def test_a_pdf_keeps_its_powers_fractions_and_roots(source, text):
    [page] = await read(typeset(source))
    assert (page.text, page.picture) == (text, None)


async def test_a_formula_that_was_drawn_after_its_line_goes_back_into_it():
    lines = at(72, 700, "1. Find") + at(72, 660, "2. Stop")
    formula = at(116, 693, "4") + at(116, 707, "3") + "115 703 9 0.6 re f"
    [page] = await read(drawn(lines + formula))
    assert page.text == "1. Find 3/4\n\n2. Stop"


async def test_a_formula_that_is_an_image_leaves_a_mark():
    [page] = await read(drawn(at(72, 700, "Solve 2 +") + "q 30 0 0 14 126 697 cm /I Do Q"))
    assert page.text == "Solve 2 + [picture]"


async def test_a_typeset_worksheet_splits():
    source = """= Homework
    Name: #box(width: 4cm, line(length: 100%))
    + Work out $2^3 + 1/2$ #h(1fr) [2]
    + Solve #grid(columns: (1fr, 1fr), [(a) $x^2 = 9$], [(b) $x/2 = 4$])
    """
    [page] = await read(typeset(source))
    assert {item.label: item.question for item in split(page.text)} == {
        "1": "Work out 2^3 + 1/2",
        "2a": "Solve: x^2 = 9",
        "2b": "Solve: x/2 = 4",
    }


WHOLE_PAGE_IMAGE = "q 595 0 0 842 0 0 cm /I Do Q "


@pytest.mark.parametrize(
    "data",
    [
        scanned(),
        drawn(WHOLE_PAGE_IMAGE + at(400, 20, "Scanned with a phone")),
        drawn(WHOLE_PAGE_IMAGE + "3 Tr " + at(72, 700, "Solve x2 = 9 " * 8)),
    ],
    ids=["bare", "stamped", "with hidden text"],
)
async def test_a_scanned_page_comes_as_a_picture(data):
    [page] = await read(data)
    assert page.text == ""
    assert Image.open(io.BytesIO(page.picture)).height in (2200, 2201)


async def test_blank_pages_are_left_out_and_documents_can_be_read_at_once():
    data = typeset("one #pagebreak() #pagebreak() three")
    for pages in await asyncio.gather(*(read(data, "no name") for _ in range(4))):
        assert [(page.number, page.text) for page in pages] == [(1, "one"), (3, "three")]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_text_in_the_encodings_that_people_save(encoding, ending):
    text = "1. Zoë’s x² × ½ = £3\n2. 6 ÷ 2 – 1"
    [page] = await read(text.replace("\n", ending).encode(encoding), "SHEET.TXT")
    assert page.text == text


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.txt", "empty"),
        (b"\xef\xbb\xbf \r\n", "a.md", "empty"),
        (drawn(""), "a.pdf", "empty"),
        (b"x" * (10**6 + 1), "a.txt", "up to 1 MB"),
        (drawn(at(72, 700, "cut short"))[:120], "a.pdf", "damaged"),
        (locked(), "a.pdf", "password"),
        (b"Solve 2x = 4", "a.pdf", "isn't one"),
        (zipped("word/document.xml"), "a.pdf", "Word file is damaged"),
        (zipped("xl/workbook.xml"), "a.txt", "workbook is damaged"),
        (zipped("ppt/presentation.xml"), "a", "slide show"),
        (zipped("imsmanifest.xml"), "quiz.zip", "QTI"),
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "a", "old Word file"),
        (b"<?xml version='1.0'?><gpx/>", "a.xml", "no Moodle quiz"),
        (b"<!DOCTYPE html><p>Sign in", "a.pdf", "web page"),
        (random.Random(1).randbytes(500), "a.txt", "isn't text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_file_that_cannot_be_read_names_the_cause(data, name, cause):
    assert is_document(data, name)
    with pytest.raises(MediaError, match=cause):
        await read(data, name)


async def test_too_many_pages():
    with pytest.raises(MediaError, match=r"3 pages\. I can read up to 2"):
        await read(scanned(pages=3), most_pages=2)


@pytest.mark.parametrize(
    ("data", "name"),
    [(b"\xff\xd8\xff\xe0", "a.pdf"), (b"OggS\0\2", "a.txt"), (b"broken", "a.jpg")],
)
def test_pictures_and_recordings_are_not_documents(data, name):
    assert not is_document(data, name)


@pytest.mark.parametrize("degrees", [90, 180, 270])
async def test_a_page_that_is_shown_turned_keeps_its_order(degrees):
    document = pypdfium2.PdfDocument(typeset("first line \\ second line \\ third line"))
    document[0].set_rotation(degrees)
    document.save(saved := io.BytesIO())
    [page] = await read(saved.getvalue())
    assert page.text == "first line\nsecond line\nthird line"
