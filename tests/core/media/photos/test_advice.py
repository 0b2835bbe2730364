import pytest
from PIL import Image, ImageFilter

from core.media.photos import advice
from tests.rigs.photos import page, photographed

SHEET = photographed(page("$3x + 4 = 19$", "$3x = 15$"))


@pytest.mark.parametrize(
    ("photo", "has_writing", "cause"),
    [
        (SHEET.point(lambda level: level // 7), False, advice.TOO_DARK),
        (SHEET.filter(ImageFilter.GaussianBlur(9)), True, advice.BLURRED),
        (SHEET.point(lambda level: 220 + level // 8), False, advice.WASHED_OUT),
        (SHEET.reduce(8), False, advice.TOO_SMALL),
        (SHEET, True, advice.UNREADABLE),
        (photographed(Image.new("L", (400, 300), 255), degrees=0), False, advice.NO_WRITING),
    ],
)
def test_the_cause_is_named(photo, has_writing, cause):
    assert advice.why_unread(photo, has_writing=has_writing) == cause
