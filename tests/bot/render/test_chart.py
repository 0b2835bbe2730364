from io import BytesIO

import pytest
from PIL import Image

from bot.render.chart import draw
from core.values.figures import Chart, Panel

ACCENT = (0x1D, 0x5F, 0xC2)


def picture(*panels, title="Year 9"):
    return Image.open(BytesIO(draw(Chart(title=title, panels=panels)))).convert("RGB")


def panel(kind, *values, label="Fractions", **fields):
    return Panel(kind=kind, title="Skills", labels=(label,) * len(values), values=values, **fields)


def longest_run(image):
    """Measure the longest bar, as a share of the width between the margins."""
    inked = Image.eval(image.getchannel("R"), lambda red: red == ACCENT[0]).tobytes()
    rows = (inked[y * image.width : (y + 1) * image.width] for y in range(image.height))
    return max(row.count(1) for row in rows) / (image.width - 80)


def test_a_bar_is_as_long_as_its_value():
    assert longest_run(picture(panel("bars", 60, percent=True))) == pytest.approx(0.6, abs=0.01)
    assert longest_run(picture(panel("bars", 3, 1))) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("label", ["A very long name " * 20, r"$\frac{$", "गणित", ""])
def test_no_label_leaves_the_picture(label):
    image = picture(panel("bars", 1, 0, label=label), panel("trend", 5, None, 0, label=label))
    for left in (0, image.width - 30):
        assert image.crop((left, 0, left + 30, image.height)).getcolors()[0][1] == (255,) * 3
        assert len(image.crop((left, 0, left + 30, image.height)).getcolors()) == 1


def test_a_panel_with_no_values_is_left_out():
    assert picture(panel("trend", None, None), panel("bars")).size == picture().size


def test_the_description_holds_every_figure():
    bars = panel("bars", 55.6, None, percent=True, notes=("of 9", ""))
    assert Chart(title="Year 9", panels=(bars,)).description == "Year 9\nSkills: Fractions 56% of 9"
