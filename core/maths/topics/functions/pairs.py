"""Relations and functions that are given as points."""

import sympy as sp

from core.maths.build import both, numeral, product, raised, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.figures import real
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.situations.links import with_numbers
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.functions import rules
from core.maths.topics.functions.building import X, Y, plain_points, through
from core.maths.tree import Const, Group, Node, Var, children, equation

DEGREES = {"linear": 1, "quadratic": 2, "cubic": 3}
PARTS = ("domain", "range")


def _pairs(task: Task) -> list[tuple[Node, ...]]:
    pairs = [tuple(children(point)) for point in task.given]
    if any(len(pair) != 2 or None in map(real, pair) for pair in pairs):
        raise CannotSolve("I need pairs of plain numbers.")
    return pairs


def part_of_relation(task: Task) -> Solution:
    """List the inputs or the outputs, each once."""
    place, working = PARTS.index(task.choice("part") or "domain"), Working()
    listed = [pair[place] for pair in _pairs(task)]
    say = f"Take the {('first', 'second')[place]} number of each pair"
    working.write(rules.PAIRS, say, Group("list", tuple(listed)))
    answer = sp.FiniteSet(*map(to_sympy, listed))
    shown = Group("set", tuple(sorted({to_sympy(n): n for n in listed}.values(), key=_size)))
    working.write(rules.PAIRS, "Write each one once, in order", shown)
    agreed = {real(from_sympy(each)) for each in answer} == set(map(real, listed))
    return working.finish(answer, shown, "functions", agreed, "checking off each pair")


def _size(node: Node) -> float:
    return float(to_sympy(node))


def is_function(task: Task) -> Solution:
    pairs, working = _pairs(task), Working()
    outputs: dict[sp.Expr, dict[sp.Expr, Node]] = {}
    for point, (x, y) in zip(task.given, pairs, strict=True):
        outputs.setdefault(to_sympy(x), {})[to_sympy(y)] = point
    clash = next((tuple(each.values()) for each in outputs.values() if len(each) > 1), ())
    if clash:
        working.write(rules.ONE_OUTPUT, "One input has different outputs", Group("list", clash))
    else:
        inputs = Group("list", tuple(map(from_sympy, outputs)))
        working.write(rules.ONE_OUTPUT, "Each of these inputs has just one output", inputs)
    points = {(real(x), real(y)) for x, y in pairs}
    agreed = (len(points) > len({x for x, _ in points})) == bool(clash)
    return working.finish(
        sp.S(not clash),
        Const("false" if clash else "true"),
        "functions",
        agreed,
        "counting the inputs and the pairs",
        answer_words="It is not a function" if clash else "It is a function",
    )


def polynomial_through(task: Task) -> Solution:
    """Fit to as many points as there are coefficients. Any others must fit too."""
    kind, working = task.choice("kind") or "quadratic", Working()
    points, degree = plain_points(*task.given), DEGREES[kind]
    if len(points) <= degree:
        raise CannotSolve(f"A {kind} function needs {degree + 1} points to fix it.")
    letters = [Var(name) for name in "abcd"[: degree + 1]]
    powers = [raised(X, numeral(n)) for n in range(degree, -1, -1)]
    general = total(map(product, zip(letters, powers, strict=True)))
    working.write(rules.FIT, f"Write the form of a {kind} function", equation(Y, general))
    used = sorted(points, key=lambda point: abs(_size(point[0])))[: degree + 1]
    lines = [equation(from_sympy(to_sympy(with_numbers(general, {X: x}))), y) for x, y in used]
    named = in_words([plain(Group("tuple", point)) for point in used])
    working.write(rules.FIT, f"Put in {named}", both(lines))
    (values,) = working.solve(lines, letters).answer
    answer = to_sympy(general).subs(dict(zip(map(to_sympy, letters), values, strict=True)))
    if not values[0] or any(
        answer.subs(to_sympy(X), to_sympy(x)) != to_sympy(y) for x, y in points
    ):
        raise CannotSolve(f"No {kind} function goes through all of those points.")
    shown = equation(Y, from_sympy(answer))
    working.write(rules.FIT, "Put those back in", shown)
    agreed = through(shown.sides[1], points)
    return working.finish(answer, shown, "graph_features", agreed, "putting the points back in")
