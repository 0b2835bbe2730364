import numpy as np
import pytest
from PIL import Image

from core.media.photos.agreement import same_meaning
from core.media.photos.handwriting.habits import oddness
from core.media.photos.local import LocalReader
from core.media.photos.sense import makes_sense
from core.providers.local_ocr import PaddleModels
from tests.rigs.handwriting import handwritten, over, power, root
from tests.rigs.photos import photographed


@pytest.fixture(scope="module")
def models():
    return PaddleModels()


@pytest.mark.parametrize(
    ("parts", "drift", "meant"),
    [
        (["7x-35=2x+80"], 0.25, "7x-35=2x+80"),
        (["3x", power("2"), "+(x-6)", power("3")], 0, "3x^2+(x-6)^3"),
        ([over("2x+7", "3"), "=", root("49")], 0, "(2x+7)/3=sqrt(49)"),
        (["6+7=18"], 0, "6+7=18"),  # a slip, one symbol away from the truth
    ],
    ids=["wandering baseline", "powers", "fraction and root", "slip"],
)
async def test_a_hand_is_read_as_it_was_written(models, parts, drift, meant):
    seen = await LocalReader(models).read(photographed(handwritten(parts, drift=drift)))
    assert same_meaning(seen.text, meant), seen.text
    assert len(seen.alternatives) <= 2
    assert all(map(makes_sense, seen.alternatives))


def papered(sheet, mark):
    paper = np.full(sheet.size[::-1], 255, np.uint8)
    mark(paper)
    return photographed(Image.fromarray(np.minimum(paper, sheet)), degrees=1)


def squared(paper):
    paper[::45], paper[1::45], paper[:, ::45], paper[:, 1::45] = (175,) * 4


def dotted(paper):
    for dy, dx in np.ndindex(4, 4):
        paper[dy::36, dx::36] = 90


def screen(paper):
    paper[:, ::3], paper[::3] = 150, 150


@pytest.mark.slow
@pytest.mark.parametrize("mark", [squared, dotted, screen])
async def test_working_is_read_through_the_pattern_of_its_paper(models, mark):
    sheet = handwritten(["2(x+3)=28"], ["2x+3=28"], ["2x=25"])
    seen = await LocalReader(models).read(papered(sheet, mark))
    assert same_meaning(seen.text, "2(x+3)=28\n2x+3=28\n2x=25"), seen.text


@pytest.mark.parametrize(
    ("likely", "unlikely"),
    [("5x+1", "sx+1"), ("x^{2}", "x2"), ("logx", "109x"), ("(x+1)", "cx+1)"), ("3+2", "3t2")],
)
def test_the_habits_of_maths_settle_look_alikes(likely, unlikely):
    assert oddness(likely) < oddness(unlikely)


def test_a_false_line_is_no_odder_than_a_true_one():
    assert oddness("6+7=18") == oddness("6+7=13")


@pytest.mark.parametrize(
    "text", ["= 3x + 1", "12 × 4 =", "x = 2 or x = 9", "b) 2y < 7", "Find the area.", "x = ?"]
)
def test_what_a_student_writes_makes_sense(text):
    assert makes_sense(text)


@pytest.mark.parametrize("text", ["?=_9--_T^88", "3+)x(", "x---2", "Solve aN_(ote^?", "2 3 ^"])
def test_debris_does_not(text):
    assert not makes_sense(text)
