"""Telling working from a question of several lines. In these tables ⏎ separates the lines."""

import pytest

from core.maths.working import check_if_working


def typed(row):
    return row.replace(" ⏎ ", "\n")


@pytest.mark.parametrize(
    ("row", "line"),
    [
        ("7x-4=24 ⏎ 7x=28 ⏎ x=4", None),
        ("7x-4=24 ⏎ 7x=20", 2),
        ("7x-4=24 ⏎ 7x=27 ⏎ x=27/7", 2),
        ("7x-4=24 ⏎ x=9", 2),
        ("solve 7x-4=24 ⏎ 7x=20", 2),
        ("is this right? ⏎ 7x-4=24 ⏎ x=4", None),
        ("(x+3)^2 ⏎ = x^2+7", 2),
        ("x+y=9 ⏎ x-y=1 ⏎ 2x=10 ⏎ x=5", None),
        ("x+y=9 ⏎ x-y=1 ⏎ 2x=8 ⏎ x=4", 3),
        ("y=x^3 ⏎ dy/dx=3x^2", None),
    ],
)
def test_lines_that_follow_from_one_another_are_working(row, line):
    assert check_if_working(typed(row)).first_wrong_line == line


@pytest.mark.parametrize(
    "row",
    [
        "7x-4=24",
        "x+y=9 ⏎ x-y=1",
        "x+y=9 ⏎ x-y=9",
        "y=2x+1 ⏎ y=x+2",
        "x+y=9 ⏎ 2x+2y=18",
        "x+y=9 ⏎ x+y=4",
        "x+y=9 ⏎ x=4",
        "x^2+y^2=25 ⏎ y=x+1",
        "x+y+z=6 ⏎ x-y=1 ⏎ y-z=1",
        "x+y+z=6 ⏎ 2x-y+z=3 ⏎ x+2y-z=2",
        "x+y=3 ⏎ x-y=1 ⏎ 2x+y=5",
        "solve ⏎ x+y=9 ⏎ x-y=1",
        "solve x+y=9 ⏎ x-y=1",
        "2x+1>5 ⏎ 3x-2<10",
        "x^2=9 ⏎ x>0",
        "solve ⏎ 7x-4=24",
        "differentiate ⏎ x^2",
        "3x+2 ⏎ x=4",
        "f(x)=x^2 ⏎ f(3)",
        "y=x^2 ⏎ dy/dx",
        "3x+2 ⏎ = 11",
        "2x+3=7 ⏎ 5x-1=24",
        "1) 2x=8 ⏎ 2) 3x=15",
        "3+4 ⏎ 5×6",
        "solve 2x=8 ⏎ solve 3x=15",
        "2x=8 ⏎ (a) 2 ⏎ (b) 4 ⏎ (c) 6",
        "what is 2+2 ⏎ 1) 3 ⏎ 2) 4 ⏎ 3) 5",
        "Tom has 3 bags. ⏎ Each holds 14 sweets. ⏎ How many has he?",
    ],
)
def test_anything_else_is_not_working(row):
    assert check_if_working(typed(row)) is None
