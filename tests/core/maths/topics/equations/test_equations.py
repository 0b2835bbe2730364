from dataclasses import astuple

import pytest
import sympy as sp

from core.maths.errors import CannotSolve, TooBig
from core.maths.goals import solution_of
from core.maths.notation import parse, plain
from core.maths.presenting import present
from core.maths.steps import Rule
from core.maths.task import Rounding
from core.maths.topics.equations import roots, rules
from tests.rigs.equations import answer, lines, solved, task_for

solve = solution_of


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("9-4(x+2)=3x-5", "x = 6/7"),
        ("x/2+1/3=x/5", "x = −10/9"),
        ("0.5x+1.2=3", "x = 3.6"),
        ("x:3=4:6", "x = 2"),
        ("2(x+1)=2x+2", "x ∈ ℝ"),
        ("0x=0", "x ∈ ℝ"),
        ("x+1=x", "x ∈ ∅"),
        ("(x+1)^2=x^2+3", "x = 1"),
        ("x^2-4x=1", "x = 2 − √5 or x = 2 + √5"),
        ("x^2+x+1=0", "x ∈ ∅"),
        ("x^3-6x^2+11x-6=0", "x = 1 or x = 2 or x = 3"),
        ("x^4-5x^2-36=0", "x = −3 or x = 3"),
        ("x^2/x=0", "x ∈ ∅"),
        ("(x^2-4)/(x-2)=x+2", "x ≠ 2"),
        ("x^-1=4x", "x = −1/2 or x = 1/2"),
        ("sqrt(x-3)=sqrt(2x-1)", "x ∈ ∅"),
        ("sqrt(x+1)+sqrt(x+6)=sqrt(6x+7)", "x = 3"),
        ("cbrt(x)=-2", "x = −8"),
        ("(x+2)^(2/3)=9", "x = −29 or x = 25"),
        ("x-5sqrt(x)+6=0", "x = 4 or x = 9"),
        ("|2x-1|=x-5", "x ∈ ∅"),
        ("|x+1|=|2x-3|", "x = 2/3 or x = 4"),
        ("x|x|=4", "x = 2"),
        ("|x-1|+|x-3|=2", "1 ≤ x ≤ 3"),
        ("8^x=4", "x = 2/3"),
        ("4^x-3*2^x-4=0", "x = 2"),
        ("6^x=9*2^x", "x = 2"),
        ("3e^x+1=0", "x ∈ ∅"),
        ("log(x)+log(x-3)=1", "x = 5"),
        ("log_2(x)+log_x(2)=5/2", "x = √2 or x = 4"),
        ("ln(x^2)=2ln(x)", "x > 0"),
    ],
)
def test_equations(text, shown):
    assert plain(solved(text).shown) == shown


@pytest.mark.parametrize(
    ("text", "working"),
    [
        ("3(x+2)=x+10", ["3x + 6 = x + 10", "2x + 6 = 10", "2x = 4", "x = 2"]),
        ("(x+1)/2=x/3", ["3(x + 1) = 2x", "3x + 3 = 2x", "x + 3 = 0", "x = −3"]),
        (
            "x^2+6=5x",
            ["x² − 5x + 6 = 0", "(x − 2)(x − 3) = 0", "x − 2 = 0 or x − 3 = 0", "x = 2 or x = 3"],
        ),
    ],
)
def test_working_is_what_a_teacher_writes(text, working):
    solution = solved(text)
    assert solution.steps[0].before == parse(text)
    assert lines(solution) == working


@pytest.mark.parametrize(
    ("method", "rule"),
    [
        ("factoring", rules.FACTORISE),
        ("formula", rules.FORMULA),
        ("completing_square", rules.COMPLETE_SQUARE),
    ],
)
def test_the_method_asked_for_is_used(method, rule):
    solution = solved("2x^2-3=5x", method=method)
    assert rule in [step.rule for step in solution.steps]
    assert solution.answer == sp.FiniteSet(sp.Rational(-1, 2), 3)


def test_a_method_that_does_not_fit_is_owned_up_to():
    assert "factorising" in solved("x^2-4x=1", method="factoring").assumed[0]


def test_an_extraneous_root_is_shown_and_rejected():
    says = [step.say for step in solved("sqrt(x+2)=x").steps]
    assert "Check x = −1 in the first line: it fails, so reject it" in says


def test_complex_roots_only_when_asked():
    assert solved("x^2+2x+5=0").answer_words == "No real solutions"
    assert answer("x^2+2x+5=0", complex_numbers=True) == "x = −1 − 2i or x = −1 + 2i"


@pytest.mark.parametrize(
    ("text", "find", "where", "shown", "assumed"),
    [
        ("v=u+a t", "t", "", "t = (v − u)/a", ("This needs a ≠ 0.",)),
        ("y=(2x+1)/(x-3)", "x", "", "x = (3y + 1)/(y − 2)", ("This needs y − 2 ≠ 0.",)),
        ("A=pi r^2", "r", "r>0", "r = √(A/π)", ("This needs A/π ≥ 0.",)),
    ],
)
def test_rearranging_names_what_it_needs(text, find, where, shown, assumed):
    solution = solved(text, find=find, where=where)
    assert (plain(solution.shown), solution.assumed) == (shown, assumed)


def test_given_values_are_put_in():
    assert answer("y=2x+1", at=(parse("y=7"),)) == "x = 3"


def test_a_cubic_with_no_school_method_has_an_answer_but_no_steps():
    task = task_for("x^3-x-1=0", rounding=Rounding(9))
    solution = present(task, solve(task))
    assert (plain(solution.shown), solution.steps) == ("x ≈ 1.324717957", ())


@pytest.mark.parametrize("text", ["cos(x)=x", "x^x=4", "sin(x)/x=0", "x+y=3", "floor(x)=2"])
def test_what_has_no_sure_method_is_declined(text):
    with pytest.raises(CannotSolve):
        solve(task_for(text))


def test_a_huge_expansion_is_refused():
    with pytest.raises(TooBig):
        solve(task_for("(x+1)^1000=x"))


@pytest.mark.parametrize("text", ["x^2=5x", "2^x=8", "sin(x)=1/2"])
def test_the_second_check_catches_a_lost_root(text, monkeypatch):
    values_in = roots.values_in
    monkeypatch.setattr(roots, "values_in", lambda work: values_in(work)[1:])
    with pytest.raises(CannotSolve, match="two ways"):
        solve(task_for(text))


def test_the_second_check_catches_a_false_root(monkeypatch):
    monkeypatch.setattr(roots, "_ever_holds", lambda *_: True)
    with pytest.raises(CannotSolve, match="two ways"):
        solve(task_for("x^2/x=0"))


def test_rules_are_safe_as_hints():
    every = [rule for rule in vars(rules).values() if isinstance(rule, Rule)]
    assert len({rule.name for rule in every}) == len(every)
    assert not any(letter.isdigit() for rule in every for letter in "".join(astuple(rule)))
