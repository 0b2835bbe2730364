"""The engine from end to end, and each way in which it stops short."""

from dataclasses import replace

import pytest
import sympy as sp

from core.maths import engine
from core.maths.errors import CannotSolve
from core.maths.goals import goals
from core.maths.notation import parse
from core.maths.requests.assembly import OTHER_METHOD
from core.maths.results import (
    Ambiguous,
    Broken,
    Conventions,
    Declined,
    Question,
    Refused,
    Solved,
)


def solve(text, **more):
    return engine.solve(Question(text, **more))


@pytest.mark.parametrize(
    ("text", "say", "answer"),
    [
        ("pls solve 4x - 3 = 9 for x", "Solve for x", sp.FiniteSet(3)),
        ("15% of 80", "Work out", sp.Integer(12)),
        ("Let t(l) = l**2 - 1. What is t(5)?", "Work out", sp.Integer(24)),
        ("√2 to 2 dp", "Work out, to 2 decimal places", sp.Rational(141, 100)),
        ("integrate 2x from 0 to 3", "Integrate", sp.Integer(9)),
        ("hcf of 12 and 18", "Find the highest common factor", sp.Integer(6)),
    ],
)
def test_solves_with_steps_and_a_second_check(text, say, answer):
    solved = solve(text)
    assert (solved.reading.say, solved.answer.srepr) == (say, sp.srepr(answer))
    assert solved.steps
    assert solved.confirmed_by


def test_asks_which_reading_and_takes_the_choice():
    text = "square root of 16 + 9"
    assert [reading.maths.text for reading in solve(text).readings] == ["√(16 + 9)", "√16 + 9"]
    assert [solve(text, choice=n).answer.maths.text for n in (0, 1)] == ["5", "13"]
    assert isinstance(solve(text, choice=2), Ambiguous)


def test_follows_the_conventions_and_names_its_assumptions():
    assert solve("log 100").answer.maths.text == "2"
    assert solve("log 100").reading.assumed
    assert solve("log e", conventions=Conventions(log="natural")).answer.maths.text == "1"


def test_the_reading_shows_the_conditions():
    assert solve("solve x^2 = 4 if x is positive").reading.maths.text == "x² = 4, where x > 0"


def test_points_at_broken_maths_only_if_the_words_are_known():
    broken = solve("solve 2(x+3 = 5")
    assert isinstance(broken, Broken)
    assert broken.excerpt == "2▸(x+3 = 5"
    assert solve("solve 2(x+3 = 5 for apples").kind == "words"


@pytest.mark.parametrize(
    "text", ["9^9^9", "factorial(10^8)", "(" * 1000 + "1" + ")" * 1000, "1+" * 9000]
)
def test_refuses_what_is_too_big(text):
    assert isinstance(solve(text), Refused)


def test_says_so_when_it_uses_another_method(monkeypatch):
    real = goals()["solve"].solve

    def without_methods(task):
        if task.method:
            raise CannotSolve("That method doesn't fit.")
        return real(task)

    monkeypatch.setitem(goals(), "solve", replace(goals()["solve"], solve=without_methods))
    solved = solve("solve x^3 = 8 by completing the square")
    assert solved.answer.srepr == sp.srepr(sp.FiniteSet(2))
    assert OTHER_METHOD in solved.reading.assumed


def test_a_false_step_is_never_shown(monkeypatch):
    real = goals()["solve"].solve

    def slipping(task):
        solution = real(task)
        return replace(solution, steps=(replace(solution.steps[0], after=parse("2x = 10")),))

    monkeypatch.setitem(goals(), "solve", replace(goals()["solve"], solve=slipping))
    solved = solve("2x + 3 = 7")
    assert isinstance(solved, Solved)
    assert (solved.steps, solved.confirmed_by) == ((), None)


@pytest.mark.parametrize(
    ("error", "outcome"),
    [(NotImplementedError, Declined), (MemoryError, Refused), (RecursionError, Refused)],
)
def test_a_solver_that_fails_gives_an_outcome(monkeypatch, error, outcome):
    def failing(task):
        raise error("internal detail")

    monkeypatch.setitem(goals(), "solve", replace(goals()["solve"], solve=failing))
    result = solve("2x + 3 = 7")
    assert isinstance(result, outcome)
    assert "internal" not in result.reason


@pytest.mark.parametrize(
    ("text", "say", "maths"),
    [
        ("x^2/x", "", "x²/x"),
        ("7", "", "7"),
        ("y = 2x+1", "", "y = 2x + 1"),
        ("f(x) = x^2", "", "f(x) = x²"),
        ("9^9^9", "", "9^(9⁹)"),
        ("Factorise x^2-1", "Factorise", "x² − 1"),
    ],
)
def test_typesets_without_solving(text, say, maths):
    reading = engine.typeset(Question(text))
    assert (reading.say, reading.maths.text) == (say, maths)


def test_typesets_no_small_talk():
    assert engine.typeset(Question("what time is it")).kind == "words"
