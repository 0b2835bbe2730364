import pytest

from core.maths.errors import NotMaths
from core.maths.requests.assembly import OTHER_METHOD
from core.maths.requests.understanding import understand


def tasks(text):
    return [each.task for each in understand(text)]


@pytest.mark.parametrize(
    ("dressed", "bare"),
    [
        ("Solve 3x = 12 by the balancing method.", "solve 3x = 12"),
        ("Work out 52 - 17, then check by adding.", "work out 52 - 17"),
        ("Expand (x + 2)^2 using Vedic techniques. Give a reason.", "expand (x + 2)^2"),
        ("Solve x + 4 = 9. Verify your result with a graph.", "solve x + 4 = 9"),
        ("Factorise x^2 - 9. If it does not factorise, say why.", "factorise x^2 - 9"),
        (r"Evaluate $3c \text{ when } c = 2$", "evaluate 3c when c = 2"),
        ("[T] Solve 2x = 9 (3 marks)", "solve 2x = 9"),
        ("solve 5x - 1 = 9 [2]", "solve 5x - 1 = 9"),
        ("Page 41 Ex 3b solve 5x = 10", "solve 5x = 10"),
        ("Solve each two-step equation with decimals. 0.5x + 1 = 2", "solve 0.5x + 1 = 2"),
        ("For the next problems, practise your skills. Expand: 2(x + 1)", "expand 2(x + 1)"),
    ],
)
def test_what_cannot_change_the_answer_is_passed_over(dressed, bare):
    assert tasks(dressed) == tasks(bare)


def test_a_method_that_we_lack_is_owned_up_to():
    [found] = understand("Work out 23 × 14 using the lattice method")
    assert OTHER_METHOD in found.reading.assumed


@pytest.mark.parametrize(
    "text",
    [
        "Solve x^2 = 5 using the Zorblax approximation method",
        "Work out 48 × 52 by rounding",
        "Work out 48 by adding 3",
        "Work out 7/2 using integer division",
        "Find the mean of 1, 2, 9 using the trimmed method",
        "Solve sin x = 0.5. You should use gradians.",
        "Use the wobble test. x^2 + 3x + 1 = 0",
        "For the following exercises, find the wobble. Simplify your answers. 2x + 4x",
        "For the following exercises, assume wobbly numbers. Solve x^2 = 4",
    ],
)
def test_what_could_change_the_answer_is_not(text):
    with pytest.raises(NotMaths):
        understand(text)
