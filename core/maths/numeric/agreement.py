"""Whether two expressions have the same value wherever both are defined."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import islice

from core.maths import tree
from core.maths.numeric.evaluator import (
    DIGITS,
    Evaluation,
    Point,
    evaluate,
    is_rough,
    undefined_at,
    value_at,
)
from core.maths.numeric.sampling import sample_points
from core.maths.numeric.scalars import Undefined, Unsure
from core.maths.tree import Node

ENOUGH_POINTS = 6
FEWEST_POINTS = 3
MOST_DOUBTS = 24
CONFIRMING_DIGITS = 4 * DIGITS
UNDEFINED = tree.Const("undefined")


def agree(
    a: Node, b: Node, *, conditions: Sequence[Node] = (), complex_numbers: bool = False
) -> bool | None:
    """Compare at seeded points; None if too few can be found at which both are defined.

    Expressions that hold an indefinite integral are compared up to a constant.
    """
    a, b = _comparable(a, b)
    complex_numbers = complex_numbers or _mentions_i(a, b)
    if not tree.variables(tree.Group("list", (a, b))):
        return _constants_agree(a, b, complex_numbers)
    agreed = 0
    for _, same in _trials(a, b, conditions, complex_numbers):
        if not same:
            return False
        agreed += 1
    return True if agreed >= FEWEST_POINTS else None


def difference(
    a: Node, b: Node, *, conditions: Sequence[Node] = (), complex_numbers: bool = False
) -> Point | None:
    """Find a point at which both are defined and differ."""
    a, b = _comparable(a, b)
    trials = _trials(a, b, conditions, complex_numbers or _mentions_i(a, b))
    return next((point for point, same in trials if not same), None)


def _mentions_i(*nodes: Node) -> bool:
    return any(tree.Const("i") in tree.walk(node) for node in nodes)


def _constants_agree(a: Node, b: Node, complex_numbers: bool) -> bool | None:
    try:
        return _same_at(a, b, {}, complex_numbers)
    except Unsure:
        return True if a == b else None
    except Undefined:
        if any(value_at(n, {}, complex_numbers=complex_numbers) is not None for n in (a, b)):
            return False
        both = all(undefined_at(n, {}, complex_numbers=complex_numbers) for n in (a, b))
        return True if both and (a == b or UNDEFINED in (a, b)) else None


def _trials(
    a: Node, b: Node, conditions: Sequence[Node], complex_numbers: bool
) -> Iterator[tuple[Point, bool]]:
    """Yield each point at which both are defined, and whether they are equal there."""
    slow = any(map(is_rough, tree.walk(tree.Group("list", (a, b)))))
    found = doubts = 0
    # Polynomials have no corners or edges to meet, and can agree only at as many points as their
    # degree unless they are the same.
    decisive = max(_degree(a), _degree(b), FEWEST_POINTS) + 1
    for search in (False, True):
        points = sample_points((a, b), conditions, search=search)
        for point in islice(points, 24) if slow else points:
            if found >= decisive or (found >= ENOUGH_POINTS and (search or slow)):
                return
            try:
                yield point, _same_at(a, b, point, complex_numbers)
                found += 1
            except Undefined:
                continue
            except Unsure:
                doubts += 1
                if doubts >= MOST_DOUBTS // (6 if slow else 1):
                    return


def _degree(node: Node) -> float:
    """Give a bound on a polynomial's degree, and infinity for anything else."""
    match node:
        case _ if not tree.variables(node):
            return 0
        case tree.Var():
            return 1
        case tree.Add(terms):
            return max(map(_degree, terms))
        case tree.Mul(factors):
            return sum(map(_degree, factors))
        case tree.Neg(inner) | tree.Derivative(inner):
            return _degree(inner)
        case tree.Div(top, bottom) if not tree.variables(bottom):
            return _degree(top)
        case tree.Integral(body, _, None, None):
            return _degree(body) + 1
        case tree.Pow(base, tree.Num(digits)) if digits.isdigit() and len(digits) < 3:
            return _degree(base) * max(int(digits), 1)
    return math.inf


def _same_at(a: Node, b: Node, point: Point, complex_numbers: bool) -> bool:
    """Compare once, and look again with more digits before calling two values different."""

    def compare(run: Evaluation, at: Point) -> bool:
        return run.equal(run.whole_line(a, at), run.whole_line(b, at))

    return any(evaluate(compare, point, complex_numbers, n) for n in (DIGITS, CONFIRMING_DIGITS))


def _comparable(a: Node, b: Node) -> tuple[Node, Node]:
    """Put a stand-in for each unknown function, and differentiate indefinite integrals away."""
    parts = [*tree.walk(a), *tree.walk(b)]
    dependent: dict[Node, Node] = {
        part.body: _stand_in(part.body.name, (part.variable,))
        for part in parts
        if isinstance(part, tree.Derivative)
        and isinstance(part.body, tree.Var)
        and part.body != part.variable
    }
    if dependent or any(isinstance(part, tree.Apply) for part in parts):
        a, b = (_with_stand_ins(tree.substitute(node, dependent)) for node in (a, b))
    integrated = {v for node in (a, b) for v in _indefinite_variables(node)}
    if len(integrated) == 1:
        (variable,) = integrated
        return _slope(a, variable), _slope(b, variable)
    return a, b


def _slope(node: Node, variable: tree.Var) -> Node:
    # A sum of one term, so that a lone letter is a constant and not the y of dy/dx.
    return tree.Derivative(tree.Add((node,)), variable)


def _indefinite_variables(node: Node) -> Iterator[tree.Var]:
    if isinstance(node, tree.Integral) and node.low is None:
        yield node.variable
    elif not isinstance(node, tree.Derivative):
        for child in tree.children(node):
            yield from _indefinite_variables(child)


def _with_stand_ins(node: Node) -> Node:
    node = tree.map_children(node, _with_stand_ins)
    if isinstance(node, tree.Apply) and not node.inverse:
        return _stand_in(node.name, node.args, node.primes)
    return node


def _stand_in(name: str, args: tuple[Node, ...], primes: int = 0) -> Node:
    """Make up a function with no special properties: a sum of exponentials, easy to derive."""
    chance = random.Random(name)

    def number() -> Node:
        return tree.Num(f"0.{chance.randint(1000, 4000)}")

    terms = []
    for _ in range(3):
        rates = [number() for _ in args]
        exponent = tree.Add(tuple(tree.Mul(pair) for pair in zip(rates, args, strict=True)))
        terms.append(tree.Mul((number(), *rates[:1] * primes, tree.Call("exp", (exponent,)))))
    return tree.Add(tuple(terms))
