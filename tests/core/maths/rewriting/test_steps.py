import re
from itertools import pairwise

import pytest
import sympy as sp
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.maths.numeric import agree
from core.maths.rewriting import expanding, factorising, rules, simplifying
from core.maths.steps import Claim, Rule
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.topics.algebra import rules as algebra_rules
from core.maths.topics.matrices import rules as matrix_rules
from core.maths.topics.numbers import rules as number_rules
from tests.rigs.expressions import lines, read


@pytest.mark.parametrize(
    ("method", "text", "working"),
    [
        (simplifying, "2 + 3 × (4 + 5)", ["2 + 3 × 9", "2 + 27", "29"]),
        (simplifying, "1/2 + 1/3", ["3/6 + 2/6", "5/6"]),
        (simplifying, "9/18 - 5/18", ["4/18", "2/9"]),
        (simplifying, "3/4 ÷ 9/8", ["3/4 × 8/9", "24/36", "2/3"]),
        (simplifying, "4^5/4^3", ["4²", "16"]),
        (simplifying, "3(x + 2) - 2(x - 5)", ["3x + 6 − 2x + 10", "x + 16"]),
        (simplifying, "(x^2 - 9)/(x + 3)", ["(x − 3)(x + 3)/(x + 3)", "x − 3"]),
        (simplifying, "sqrt(12) + sqrt(27)", ["2√3 + 3√3", "5√3"]),
        (simplifying, "cos(4pi/3)", ["−cos(π/3)", "−1/2"]),
        (expanding, "(x + 2)(x + 3)", ["x² + 3x + 2x + 6", "x² + 5x + 6"]),
        (expanding, "(2x + 3)(2x - 3)", ["(2x)² − 3²", "4x² − 9"]),
        (factorising, "2x^2 - 8", ["2(x² − 4)", "2(x + 2)(x − 2)"]),
        (
            factorising,
            "6n^2 - 19n - 11",
            ["6n² + 3n − 22n − 11", "3n(2n + 1) − 11(2n + 1)", "(2n + 1)(3n − 11)"],
        ),
    ],
)
def test_the_working_is_what_a_teacher_writes(method, text, working):
    assert lines(method(read(text)).steps) == working


def test_a_step_that_bundles_others_can_be_opened():
    (step,) = simplifying(read("sqrt(72)")).steps
    assert lines(step.detail) == ["√(36 × 2)"]


@pytest.mark.parametrize("family", [rules, algebra_rules, number_rules, matrix_rules])
def test_a_rule_is_safe_as_a_hint(family):
    for rule in (value for value in vars(family).values() if isinstance(value, Rule)):
        assert not re.search(r"\d", rule.ask + rule.method + rule.why), rule.name


def expressions(leaves, signs="+-*/"):
    return st.recursive(
        st.sampled_from(leaves),
        lambda inner: (
            st.builds("({}){}({})".format, inner, st.sampled_from(signs), inner)
            | st.builds("({})^2".format, inner)
        ),
        max_leaves=4,
    ).map(read)


def assert_keeps_its_meaning(steps):
    for step in steps:
        if step.claim is Claim.EQUAL:
            assert agree(step.before, step.after) is not False, step.say
        assert_keeps_its_meaning(step.detail)


@pytest.mark.parametrize(
    "leaves",
    [
        ["3", "-4", "0.5", "2/3", "1 1/4", "20%"],
        ["2", "-1", "sqrt(8)", "sqrt(3)", "1 + sqrt(2)"],
        ["2", "i", "3 - 2i"],
        ["2", "x", "y", "x + 1", "1 - x", "x^2 - 1", "x^(-2)"],
        ["3", "x", "sqrt(x)", "sqrt(4x^2)", "x^(2/3)", "cbrt(x)"],
    ],
)
@settings(derandomize=True, deadline=None, max_examples=25)
@given(data=st.data())
def test_every_step_of_simplifying_keeps_its_meaning(leaves, data):
    node = data.draw(expressions(leaves))
    assume(to_sympy(node) is not sp.nan)
    steps = simplifying(node).steps
    assert_keeps_its_meaning(steps)
    assert not steps or steps[0].before == node
    assert all(first.after == second.before for first, second in pairwise(steps))


@settings(derandomize=True, deadline=None, max_examples=25)
@given(expressions(["2", "-x", "3y", "x - 1"], "+-*"))
def test_expanding_leaves_no_brackets(node):
    trail = expanding(node)
    assert_keeps_its_meaning(trail.steps)
    assert to_sympy(trail.line) == sp.expand(to_sympy(node))


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.lists(st.tuples(st.integers(1, 4), st.integers(-6, 6)), min_size=2, max_size=4))
def test_factorising_finds_every_linear_factor(factors):
    x = sp.Symbol("x", real=True)
    trail = factorising(from_sympy(sp.expand(sp.prod(a * x + b for a, b in factors))))
    assert_keeps_its_meaning(trail.steps)
    assert all(sp.degree(part, x) == 1 for part in to_sympy(trail.line).atoms(sp.Add))
