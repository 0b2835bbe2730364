import pytest

from core.maths.equivalence import equivalent
from core.maths.notation import parse

SAME = [
    ("3x + 3y = 1", "y = 1/3 - x"),
    ("x + y = (b-x)^7000", "y = (x-b)^7000 - x"),
    ("v = d/t", "t = d/v"),
    ("p q r = 0", "p = 0 or q = 0 or r = 0"),
    ("x^3 = y^3", "x = y"),
    ("(x-3)^2 = 0", "x = 3"),
    ("x^2 = 7", "x = ±sqrt(7)"),
    ("x^2 + 9 = 0", "x = ±3i"),
    ("x^2 = 3x", "x = 0, 3"),
    ("2^x = 5", "x = ln(5)/ln(2)"),
    ("ln(x) + ln(x+1) = ln(6)", "x = 2"),
    ("sqrt(x+2) = x", "x = 2"),
    ("sin(x)^2 = 1", "cos(x) = 0"),
    ("x + y = 5, x - y = 1", "(x, y) = (3, 2)"),
    ("x y = 6 and x + y = 5", "(x = 2 and y = 3) or (x = 3 and y = 2)"),
    ("x + y = 1, x + y = 2", "x - y = 0, x - y = 3"),
    ("x^2 + y^2 = 0", "x = 0 and y = 0"),
    ("(x-1)/(x-3) <= 0", "1 <= x < 3"),
    ("|x-1| + |x+1| < 4", "x ∈ (-2, 2)"),
    ("x y > 0", "(x > 0 and y > 0) or (x < 0 and y < 0)"),
    ("1 ± 2", "3, -1"),
    ("{1, {2, 3}}", "{{3, 2}, 2/2}"),
    ("[0, 1] ∪ (1, 2)", "[0, 2)"),
    ("[[1, 2], [3, 4]]", "[[1, 2], [3, 8/2]]"),
]
DIFFERENT = [
    ("2x + y - 7 = 0", "5x - y + 1 = 0"),
    ("x = 3", "y = 3"),
    ("y = x^2", "x = sqrt(y)"),
    ("k x = 2k", "x = 2"),
    ("x^2/x = 0", "x = 0"),
    ("sin(x) = 1", "x = pi/2"),
    ("2^x = x^2", "x = 2 or x = 4"),
    ("x y = 6 and x + y = 5", "x = 2 and y = 3"),
    ("(x-9)^2 + (y-9)^2 < 1", "(x-9)^2 + (y-9)^2 < 2"),
    ("(x-1)/(x-3) <= 0", "1 <= x <= 3"),
    ("p > q", "p >= q"),
    ("x > 1/3", "x > 0.3333333333"),
    ("x = 1", "1"),
    ("floor(x) = 2", "x = 2"),
    ("(1, 2)", "(2, 1)"),
    ("[1, 2]", "{1, 2}"),
    ("[1, 2]", "[1, 2)"),
    ("{{1, 3}, 2}", "{1, 3, 2}"),
    ("[[1, 2], [3, 4]]", "[[1, 3], [2, 4]]"),
]


@pytest.mark.parametrize(("a", "b"), SAME + DIFFERENT)
def test_equivalent_either_way_round(a, b):
    assert equivalent(parse(a), parse(b)) is ((a, b) in SAME)
    assert equivalent(parse(b), parse(a)) is ((a, b) in SAME)


def test_it_says_when_it_cannot_tell():
    assert equivalent(parse("9^9^9^9"), parse("9^9^9^8")) is None
