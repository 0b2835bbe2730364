import pytest

from core.media.photos.agreement import same_meaning


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("x^2 - 5x + 6 = 0", "x²−5x+6=0", True),
        ("(3)/(4) + (1)/(2)", "3/4+1/2", True),
        ("1. Solve sqrt(x+9) = 4.", "1. solve √(x + 9)=4", True),
        ("2^3 + 10^2", "23 + 102", False),
        ("2 1/2", "21/2", False),
        ("1. 2x = 6", "1.2x = 6", False),
        ("(x+1)/2", "x+1/2", False),
        ("2x = 4", "x = 2", False),
        ("2 + 3", "5", False),
        ("x < 3", "x ≤ 3", False),
        ("Expand (x+1)^2", "Factorise (x+1)^2", False),
        ("2x = 4\nx = 2", "2x = 4", False),
        ("x = 2\n-3 = y", "x = 2 - 3 = y", False),
        ("Tom has 12 pens", "Tom has 1 2 pens", False),
    ],
)
def test_only_spelling_may_differ(first, second, same):
    assert same_meaning(first, second) is same
