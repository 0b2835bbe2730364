"""Definite integrals that yield to the reflection x -> a + b − x."""

import sympy as sp

from core.maths.build import product_with_signs
from core.maths.numeric import agree
from core.maths.steps import Claim, Trail
from core.maths.topics.calculus.confirming import Parameters
from core.maths.topics.calculus.integrals import rules
from core.maths.topics.calculus.integrals.breaks import breaks_in, runs_away
from core.maths.topics.calculus.lines import exact, size, words, written
from core.maths.topics.calculus.reals import put
from core.maths.topics.calculus.rules import TIDY
from core.maths.tree import Add, Integral, Node, substitute

ROOM_FOR_A_CONSTANT = 4  # x sin x/(1 + cos²x) becomes (π/2) sin x/(1 + cos²x)


def by_reflection(
    trail: Trail, question: Integral, parameters: Parameters, easy: bool
) -> sp.Expr | Integral | None:
    """Average f with its reflection. Give the value if that is constant, else the new integral.

    With `easy`, go on only if the average is constant and f is no plain polynomial.
    """
    assert question.low is not None and question.high is not None
    f, x = parameters.value(question.body), parameters.value(question.variable)
    low, high = parameters.value(question.low), parameters.value(question.high)
    if not (low + high).is_finite or not f.has(x) or low == high:
        return None
    mirror = low + high - x
    middle = put(f, {x: (low + high) / 2})
    swapped = substitute(question.body, {question.variable: written(mirror)})
    both = Add((question.body, swapped))
    positive = parameters.compared_with_zero(">")
    is_constant = middle is not sp.nan and agree(both, written(2 * middle), conditions=positive)
    is_routine = f.is_polynomial(x) or (middle != 0 and not f.has(sp.Add))
    if (
        (easy and (is_routine or not is_constant))
        or runs_away(question)
        or _has_pole(f, x, low, high)
    ):
        return None
    if is_constant and middle == 0 and mirror == -x:
        say = "The function is odd, so the areas on the two sides of 0 cancel"
        trail.go(rules.SYMMETRY, say, written(middle), Claim.EQUAL)
        return middle
    average = exact(middle) if is_constant else sp.simplify((f + f.subs(x, mirror)) / 2)
    if average.has(x) and size(average) > size(f) + ROOM_FOR_A_CONSTANT:
        return None
    say = words("Replace {} with {}, which leaves the value the same", x, mirror)
    trail.go(rules.SYMMETRY, say, _over_same_range(question, swapped), Claim.EQUAL)
    halved = product_with_signs(written(sp.S.Half), _over_same_range(question, both))
    trail.go(rules.SYMMETRY, "Add the two forms of the integral, and halve", halved, Claim.EQUAL)
    rest = _over_same_range(question, written(average))
    trail.go(TIDY, "Simplify the integrand", rest, Claim.EQUAL)
    if average.has(x):
        return rest
    value = exact(average * (high - low))
    trail.go(
        TIDY, "Multiply the constant by the width of the interval", written(value), Claim.EQUAL
    )
    return value


def _has_pole(f: sp.Expr, x: sp.Symbol, low: sp.Expr, high: sp.Expr) -> bool:
    return any(put(f, {x: point}) is sp.nan for point in breaks_in(f, x, low, high))


def _over_same_range(question: Integral, body: Node) -> Integral:
    return Integral(body, question.variable, question.low, question.high)
