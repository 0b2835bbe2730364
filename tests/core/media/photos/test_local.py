import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from core.maths.notation import plain, read
from core.media.photos.agreement import same_meaning
from core.media.photos.columns import as_page
from core.media.photos.local import LocalReader
from core.media.photos.pieces import Box
from core.providers.local_ocr import PaddleModels
from tests.rigs.photos import FONTS, page, photographed

pytestmark = pytest.mark.slow

FORMULAS = [
    ("2^3+10^2", "2^3+10^2"),
    ("3x^2-14x+8=0", "3x^2-14x+8=0"),
    ("5^{x-2}=125", "5^(x-2)=125"),
    ("e^{x^2}", "e^(x^2)"),
    ("4x^{-1}", "4x^(-1)"),
    (r"\dfrac{3}{4}-\dfrac{11}{12}", "3/4-11/12"),
    (r"\dfrac{x^2-9}{2x+6}", "(x^2-9)/(2x+6)"),
    (r"\dfrac{1}{2}x+3=7", "(1/2)x+3=7"),
    (r"2\dfrac{1}{3}+4", "2 1/3+4"),
    (r"\dfrac{3}{4}\div\dfrac{1}{2}", "(3/4)÷(1/2)"),
    (r"\left(\dfrac{2}{5}\right)^3", "(2/5)^3"),
    (r"\sqrt{2x+1}-3=4", "sqrt(2x+1)-3=4"),
    (r"\sqrt[3]{27}+\sqrt{\dfrac{9}{16}}", "root(27,3)+sqrt(9/16)"),
    (r"\dfrac{-3+\sqrt{5}}{2}", "(-3+sqrt(5))/2"),
    ("|3x-11|=1", "|3x-11|=1"),
    (r"7(y-2)\geq 1.5y", "7(y-2)>=1.5y"),
    (r"\log_2(x+4)=5", "log_2(x+4)=5"),
    ("a_1+a_2=9", "a_1+a_2=9"),
    (r"\tan 45^\circ", "tan 45°"),
    (r"\dfrac{dy}{dx}=6x", "dy/dx=6x"),
    (r"\int_0^{3}x^2\,dx", "∫_0^3 x^2 dx"),
    (r"\lim_{x\to 2}(x^2+1)", "lim_(x->2)(x^2+1)"),
]
WORKING = [r"$\dfrac{x-3}{2}=4$", "$x-3=8$", "$x=8-3$", "$x=5$"]
AS_WRITTEN = "(x-3)/2=4\nx-3=8\nx=8-3\nx=5"


@pytest.fixture(scope="module")
def models():
    return PaddleModels()


@pytest.fixture
def reader(models):
    return LocalReader(models)


@pytest.mark.parametrize(("number", "formula"), list(enumerate(FORMULAS)))
async def test_layout_becomes_notation_with_one_reading(reader, number, formula):
    latex, meant = formula
    sheet = page(f"${latex}$", font=list(FONTS)[number % len(FONTS)])
    seen = await reader.read(photographed(sheet, degrees=number % 9 - 4))
    [reading] = read(seen.text)
    assert plain(reading.node) == plain(read(meant)[0].node)
    assert not reading.assumed
    assert not seen.has_figure


def on_ruled_paper(sheet):
    paper = np.full(sheet.size[::-1], 255, np.uint8)
    paper[::37], paper[1::37] = 170, 170
    return photographed(Image.fromarray(np.minimum(paper, sheet)))


def on_a_desk(sheet):
    grain = np.random.default_rng(0).integers(40, 130, (12, 120), np.uint8)
    desk = Image.fromarray(grain).resize((sheet.width + 240, sheet.height + 240))
    desk.paste(sheet, (120, 120))
    return photographed(desk, degrees=0)


@pytest.mark.parametrize(
    "take",
    [
        lambda sheet: photographed(sheet, degrees=-14, shadow=0.6),
        lambda sheet: photographed(sheet).rotate(90, expand=True),
        lambda sheet: photographed(sheet).rotate(180),
        lambda sheet: photographed(sheet).rotate(270, expand=True),
        lambda sheet: ImageOps.invert(sheet).reduce(2).convert("RGB"),
        on_ruled_paper,
        on_a_desk,
    ],
    ids=["skewed", "left", "upside down", "right", "dark screenshot", "ruled", "desk"],
)
async def test_working_keeps_its_lines_and_its_slip(reader, take):
    seen = await reader.read(take(page(*WORKING)))
    assert same_meaning(seen.text, AS_WRITTEN), seen.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("latex", "degrees", "meant"),
    [("9x-6=60", 180, "9x-6=60"), (r"\dfrac{x+5}{4}=3", 90, "(x+5)/4=3")],
)
async def test_a_short_formula_finds_its_way_up(reader, latex, degrees, meant):
    seen = await reader.read(photographed(page(f"${latex}$")).rotate(degrees, expand=True))
    assert same_meaning(seen.text, meant), seen.text


async def test_a_worksheet_in_two_columns_gives_a_line_to_each_question(reader):
    gap = " " * 16
    sheet = page("Solve these.", f"1. $2x=6${gap}2. $x^2=49$", f"3. $5x=1${gap}4. $3^x=81$")
    seen = await reader.read(photographed(sheet))
    assert same_meaning(seen.text, "Solve these.\n1. 2x=6\n2. x^2=49\n3. 5x=1\n4. 3^x=81")


async def test_prose_is_not_taken_for_notation(reader):
    lines = ["In 5 days I fill 20% of Tom's jug.", "How long will it all take, roughly?"]
    seen = await reader.read(photographed(page(*lines, font="dejavusans", size=32)))
    assert seen.text.splitlines() == lines


async def test_a_figure_is_reported_but_a_frame_is_not(reader):
    text = page("Find the area.")
    figure, framed = Image.new("L", (text.width, 600), 255), text.copy()
    figure.paste(text)
    ImageDraw.Draw(figure).polygon([(90, 520), (380, 520), (380, 260)], outline=0, width=3)
    ImageDraw.Draw(framed).rectangle([30, 30, text.width - 30, text.height - 30], None, 0, 3)
    for sheet, has_figure in ((figure, True), (framed, False)):
        seen = await reader.read(photographed(sheet))
        assert (seen.text, seen.has_figure) == ("Find the area.", has_figure)


async def test_a_power_that_touches_the_roof_of_a_root_is_kept(reader):
    sheet = page("$x^2+16$", font="dejavusans").copy()
    left, top, right, bottom = ImageOps.invert(sheet).getbbox()
    tick = [(left - 34, bottom - 18), (left - 22, bottom + 4), (left - 8, top), (right + 4, top)]
    ImageDraw.Draw(sheet).line(tick, 20, 3)
    seen = await reader.read(photographed(sheet))
    assert same_meaning(seen.text, "sqrt(x^2+16)"), seen.text


async def test_bare_paper_has_no_text(reader):
    assert (await reader.read(photographed(Image.new("L", (400, 300), 255)))).text == ""


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ([["1.6x = 3"], ["2. 4x = 8"]], "1. 6x = 3\n2. 4x = 8"),
        ([["1.6x = 3"], ["x = 1.875"]], "1.6x = 3\nx = 1.875"),
        ([["1.", "2x = 6", "(2 marks)"]], "1. 2x = 6 (2 marks)"),
    ],
)
def test_question_numbers_are_told_from_decimals(lines, text):
    assert as_page([[(Box(0, 0, 1, 1), phrase) for phrase in line] for line in lines]) == text


def test_sums_side_by_side_are_read_down_each_column():
    rows = [("3 + 4 =", "9 - 2 ="), ("5 + 6 =", "8 - 1 =")]
    lines = [[(Box(300 * n, 0, 300 * n + 99, 9), sum_) for n, sum_ in enumerate(r)] for r in rows]
    assert as_page(lines) == "3 + 4 =\n5 + 6 =\n9 - 2 =\n8 - 1 ="
