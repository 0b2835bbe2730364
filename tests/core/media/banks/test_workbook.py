import datetime
import io

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image

from core.media.transcript import MediaError
from tests.rigs.documents import png, sheet_of


def workbook(*rows):
    book = Workbook()
    for row in (("Question", "Answer"), *rows):
        book.active.append(row)
    return book


async def read(book):
    book.save(saved := io.BytesIO())
    return await sheet_of(saved.getvalue(), "week.xlsx")


@pytest.mark.parametrize(
    ("value", "form", "key"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (0.00000045, "General", "0.00000045"),
        (0.375, "0.0%", "37.5%"),
        (2 / 3, "# ?/?", "2/3"),
        (4.5, '"£"#,##0.00', "£4.50"),
        (datetime.time(11, 35), "h:mm", "11:35"),
    ],
)
async def test_a_number_is_read_as_it_is_shown(value, form, key):
    book = workbook(("Work it out", value))
    book.active["B2"].number_format = form
    assert (await read(book)).items[0].keys == (key,)


async def test_a_raised_figure_is_a_power_and_a_picture_goes_with_its_row():
    raised = CellRichText("Work out 2", TextBlock(InlineFont(vertAlign="superscript"), "3"))
    book = workbook((raised, 8), ("Find the area", 6))
    book.active.add_image(Image(io.BytesIO(png())), "C3")
    assert [(each.question, bool(each.picture)) for each in (await read(book)).items] == [
        ("Work out 2^3", False),
        ("Find the area [picture]", True),
    ]


@pytest.mark.parametrize(
    ("answer", "cause"), [(datetime.date(2027, 2, 1), "into a date"), ("=1+1", "B2 .* no value")]
)
async def test_a_cell_that_cannot_be_trusted_is_named(answer, cause):
    with pytest.raises(MediaError, match=cause):
        await read(workbook(("1/4 + 1/4", answer)))


async def test_a_sheet_that_is_left_out_is_named():
    book = workbook(("2 + 2", 4))
    book.create_sheet("Register", 0).append(["Ann", 12])
    sheet = await read(book)
    assert [each.question for each in sheet.items] == ["2 + 2"]
    assert "“Register”" in sheet.left_out[0]


@pytest.mark.parametrize("names", [(2, 1), ("3 + 3", "2 + 2")])
async def test_a_sheet_of_answers_gives_keys_and_no_questions(names):
    book = workbook(("2 + 2",), ("3 + 3",))
    answers = book.create_sheet("Answers")
    for row in (("Question", "Answer"), (names[0], 6), (names[1], 4)):
        answers.append(row)
    found = (await read(book)).items
    assert [(each.question, *each.keys) for each in found] == [("2 + 2", "4"), ("3 + 3", "6")]
