"""Whole PDFs as worksheets: margins, figures, fonts that lie, and ranges of pages."""

import io

import pypdfium2
import pytest
from PIL import Image

from core.media.documents.ranges import pages_asked
from core.media.transcript import MediaError
from tests.rigs.documents import at, drawn, sheet_of, typeset

TWO_PAGES = "1\\. Work out $6(9 - 2)$ #pagebreak() 2\\. Solve $3x = 12$"
TRIANGLE = """#block(height: 70pt, inset: (left: 30pt))[
  #place(polygon(stroke: black, (0pt, 0pt), (0pt, 50pt), (80pt, 50pt)))
  #place(dx: -26pt, dy: 20pt)[5 cm] #place(dx: 30pt, dy: 55pt)[12 cm]
]"""


async def items(data, **options):
    data = typeset(data) if isinstance(data, str) else data
    return (await sheet_of(data, "sheet.pdf", **options)).items


async def questions(data, **options):
    return [each.in_full for each in await items(data, **options)]


@pytest.mark.parametrize(
    "margins",
    [
        'numbering: "1"',
        'numbering: "1 / 1", number-align: right',
        'numbering: "— 1 —", number-align: top + right',
        "footer: context [Hill School, Year 8 #h(1fr) Page #counter(page).display()]",
        "footer: [Hill School \\ Set 2, 2027]",
        "header: context [Algebra 2 #h(1fr) Sheet #(counter(page).get().first() + 6)]",
        "foreground: place(right + horizon, dx: -9pt)[For examiner's use]",
    ],
)
async def test_nothing_in_the_margins_joins_a_question(margins):
    found = await questions(f"#set page({margins})\n{TWO_PAGES}")
    assert found == ["Work out 6(9 − 2)", "Solve 3x = 12"]


async def test_the_last_line_of_a_full_page_is_no_footer():
    page = (
        "{0}\\. Work out $2 + {0}$ #v(1fr) {1}\\. A pen costs {1}0p. How much do \\ two pens cost?"
    )
    found = await questions(
        f"#set page(margin: 1cm)\n{page.format(1, 2)} #pagebreak() {page.format(3, 4)}"
    )
    assert found[1::2] == [f"A pen costs {n}0p. How much do two pens cost?" for n in (2, 4)]


async def test_a_figure_is_cut_out_with_its_labels():
    first, second = await items(
        f"1\\. Here is a triangle. {TRIANGLE} Find its area.\n\n2\\. Find $3^2$"
    )
    assert first.question == "Here is a triangle. [picture] Find its area."
    assert Image.open(io.BytesIO(first.picture)).width > 2.5 * (80 + 26)
    assert (second.question, second.picture) == ("Find 3^2", None)


async def test_each_part_has_its_own_figure():
    shapes = "[(a) \\ #circle(radius: 20pt)], [(b) \\ #ellipse(width: 90pt, height: 40pt)]"
    first, second = await items(f"1\\. Name each shape. #grid(columns: (1fr, 1fr), {shapes})")
    widths = [Image.open(io.BytesIO(each.picture)).width for each in (first, second)]
    assert widths[0] < 150 < widths[1] < 300


async def test_frames_and_answer_boxes_are_no_figures():
    source = """#rect(radius: 6pt)[1\\. Solve $2x = 6$ #rect(width: 90pt, height: 40pt)]
    #table(columns: 2, inset: 14pt)[2\\. $3 + 4$][3\\. $5 + 6$][4\\. $7 + 8$][5\\. $9 + 1$]"""
    found = await items(source)
    assert [each.question for each in found] == ["Solve 2x = 6", "3 + 4", "5 + 6", "7 + 8", "9 + 1"]
    assert not any(each.picture for each in found)


async def test_a_table_with_no_rules_keeps_its_rows():
    table = "#table(columns: 3, stroke: none, column-gutter: 20pt)[Size][4][5][Sold][9][2]"
    first, _ = await questions(f"1\\. Find the mode. {table} 2\\. Find $2 + 2$")
    assert first == "Find the mode. [table: Size, 4, 5; Sold, 9, 2]"


async def test_a_table_keeps_its_rows():
    source = "1\\. Find the mode. #table(columns: 3)[Size][4][5][Sold][9][2] 2\\. Find $2 + 2$"
    first, _ = await items(source)
    assert first.question == "Find the mode. [table: Size, 4, 5; Sold, 9, 2]"
    assert first.picture


async def test_a_drawn_blank_or_box_stays_in_its_sum():
    source = """1\\. $3 +$ #box(line(length: 25pt)) $= 7$

    2\\. $9 -$ #box(square(size: 10pt)) $= 2$"""
    assert await questions(source) == ["3 + ______ = 7", "9 − □ = 2"]


async def test_a_bar_over_a_digit_is_not_lost():
    [first, _] = await questions("1\\. Write $0.overline(3)$ as a fraction\n\n2\\. Find $2 + 2$")
    assert first == "Write 0.3\u0305 as a fraction"


@pytest.mark.parametrize(
    "root",
    [
        "125 703 m 127 705 l 130 698 l 134 712 l 150 712 l S",
        "125 703 m 127 705 l S 127 705 m 130 698 l S 130 698 m 134 712 l S 134 712 m 150 712 l S",
    ],
)
async def test_a_root_that_is_drawn_is_read(root):
    data = drawn(at(72, 700, "1. Find 3") + at(135, 700, "49") + f"0.5 w {root}")
    assert await questions(data) == ["Find 3 √(49)"]


async def test_a_sign_that_cannot_be_read_brings_a_picture_of_its_line():
    [item] = await items(
        drawn(at(72, 700, "1. Find 3") + "124 700 m 128 709 l 132 700 l 124 704 l S")
    )
    assert item.question == "Find 3 [picture]" and item.picture


async def test_a_font_that_calls_its_signs_digits_is_read_by_its_shapes():
    lying = "/F2 << /Type /Font /Subtype /Type1 /BaseFont /Symbol /ToUnicode 7 0 R >>"
    pairs = "<2B> <0031> <2D> <0032> <3D> <0035> <A3> <0023>"
    mapping = f"1 begincodespacerange <00> <FF> endcodespacerange 4 beginbfchar {pairs} endbfchar"
    line = "BT 72 {} Td /F 12 Tf ({} 7x ) Tj /F2 12 Tf ({}) Tj /F 12 Tf ( 3 ) Tj /F2 12 Tf ({}) Tj"
    content = " /F 12 Tf ( 9) Tj ET ".join(
        [line.format(700, "1. Solve", "+", "="), line.format(660, "2. Solve", "-", "\\243"), ""]
    )
    data = drawn(content, fonts=lying, stream=mapping)
    assert "7x 1 3 5 9" in pypdfium2.PdfDocument(data)[0].get_textpage().get_text_bounded()
    assert await questions(data) == ["Solve 7x + 3 = 9", "Solve 7x − 3 ≤ 9"]


def paper(pages):
    return typeset("#pagebreak()".join(f"{n}\\. Work out ${n} + 1$" for n in range(1, pages + 1)))


async def test_a_long_paper_is_read_whole_or_in_part():
    assert len(await items(paper(28))) == 28
    assert await questions(paper(70), pages=(3, 70)) == ["Work out 3 + 1", "Work out 70 + 1"]
    with pytest.raises(MediaError, match=r"70 pages.*“pages 1-10”"):
        await items(paper(70))
    with pytest.raises(MediaError, match="from 1 to 2"):
        await items(paper(2), pages=(3,))


@pytest.mark.parametrize(
    ("caption", "pages", "rest"),
    [
        ("pages 3-5", (3, 4, 5), ""),
        ("Week 2 pages 2 to 3, 28", (2, 3, 28), "Week 2"),
        ("/hint page 4, 7b", (4,), "/hint 7b"),
        ("step 2", (), "step 2"),
    ],
)
def test_a_caption_chooses_pages(caption, pages, rest):
    assert pages_asked(caption) == (pages, rest)
