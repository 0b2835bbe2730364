"""Writes a function from a description: a graph that is moved, or points that it goes through."""

from itertools import permutations

import sympy as sp

from core.maths.build import EULER, ONE, TWO, both, product, times, total_without_zeros
from core.maths.composing import Working
from core.maths.equivalence import all_of, overlap
from core.maths.errors import CannotSolve
from core.maths.figures import real
from core.maths.notation import plain
from core.maths.numeric import agree, holds_at
from core.maths.situations.values import exactly, in_working
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.functions import rules
from core.maths.tree import (
    Add,
    Call,
    Div,
    Mul,
    Neg,
    Node,
    Pow,
    Var,
    children,
    equation,
    substitute,
    variables,
)

X, Y, A, B = map(Var, "xyab")


def transformed(task: Task) -> Solution:
    """Each move says where a point (x, y) goes, as (x + 2, y) does."""
    start, working = task.slot("function"), Working()
    if variables(start) != [X]:
        raise CannotSolve("I need a function of x to transform.")
    formula = start
    images: list[Node] = [X, start]
    for move in task.slots("moves"):
        across, up = children(move)
        back = sp.solve(to_sympy(across) - to_sympy(A), to_sympy(X))
        if len(back) != 1 or variables(across) != [X] or variables(up) != [Y]:
            raise CannotSolve("Each move must be a shift, a stretch or a reflection in an axis.")
        formula = substitute(formula, {X: from_sympy(back[0].subs(to_sympy(A), to_sympy(X)))})
        formula = substitute(up, {Y: formula})
        working.write(rules.MOVE, f"Move each point (x, y) to {plain(move)}", equation(Y, formula))
        images = [substitute(across, {X: images[0]}), substitute(up, {Y: images[1]})]
    agreed = agree(substitute(formula, {X: images[0]}), images[1])
    return working.finish(
        to_sympy(formula),
        equation(Y, formula),
        "graph_features",
        agreed,
        "moving points of the graph",
    )


def through(formula: Node, points: list[tuple[Node, ...]]) -> bool | None:
    return all_of(holds_at(equation(substitute(formula, {X: x}), y), {}) for x, y in points)


def plain_points(*nodes: Node) -> list[tuple[Node, ...]]:
    points = [tuple(children(node)) for node in nodes]
    if any(len(point) != 2 or None in map(real, point) for point in points):
        raise CannotSolve("I need points with two plain coordinates.")
    if len({to_sympy(x) for x, _ in points}) < len(points):
        raise CannotSolve("Two of those points are in line vertically.")
    return points


def quadratic_from_vertex(task: Task) -> Solution:
    points, working = plain_points(task.slot("vertex"), task.slot("through")), Working()
    (h, k), (x, y) = points
    square = Pow(from_sympy(to_sympy(X) - to_sympy(h)), TWO)
    general = total_without_zeros([Mul((A, square)), k])
    working.write(rules.FIT, "Write the form that has that vertex", equation(Y, general))
    line = equation(y, substitute(general, {X: x}))
    working.write(rules.FIT, "Put in the other point", line)
    (stretch,) = working.solve([line], [A]).answer
    formula = total_without_zeros([product([from_sympy(stretch), square]), k])
    working.write(rules.FIT, "Put that back in", equation(Y, formula))
    found = working.show(Task("expand", (formula,)))
    mirror = (Add((Mul((TWO, h), explicit=True), Neg(x))), y)
    agreed = through(found.shown, [*points, mirror])
    return working.finish(
        found.answer,
        equation(Y, found.shown),
        "graph_features",
        agreed,
        "putting the points back in",
    )


def exponential_through(task: Task) -> Solution:
    points, working = plain_points(*task.given), Working()
    (x1, y1), (x2, y2) = sorted(points, key=lambda point: to_sympy(point[0]))
    ratio, gap = to_sympy(Div(y2, y1)), to_sympy(x2) - to_sympy(x1)
    if not ratio.is_positive or ratio == 1:
        raise CannotSolve("No exponential function goes through both of those.")
    general = Mul((A, Pow(B, X)))
    working.write(
        rules.FIT,
        "Put both points into y = abˣ",
        both(equation(y, substitute(general, {X: x})) for x, y in points),
    )
    working.write(
        rules.FIT, "Divide one by the other", equation(Pow(B, from_sympy(gap)), from_sympy(ratio))
    )
    base = ratio ** (1 / gap)
    front = to_sympy(y1) / base ** to_sympy(x1)
    exact = times(from_sympy(front), Pow(from_sympy(base), X))
    b, a = map(in_working, (base, front))
    working.write(rules.FIT, "Find b, and then a", both([equation(B, b), equation(A, a)]))
    shown = equation(Y, Pow(b, X) if a == ONE else times(a, Pow(b, X)))
    if not (exactly(base) and exactly(front)):
        working.assumed.append("The numbers are to 6 significant figures.")
    agreed = through(exact, points)
    return working.finish(
        to_sympy(exact), shown, "graph_features", agreed, "putting the points back in"
    )


def other_form(task: Task) -> Solution:
    """Write a power as a logarithm, or a logarithm as a power."""
    line, working = task.slot("statement"), Working()
    wants_log = task.choice("form") == "logarithmic"
    parts: tuple[Node, Node, Node]
    for one, other in permutations(children(line)):
        match one:
            case Pow(base, index) if wants_log:
                parts = base, index, other
            case Call("log", (result, base)) if not wants_log:
                parts = base, other, result
            case Call("ln", (result,)) if not wants_log:
                parts = EULER, other, result
            case _:
                continue
        break
    else:
        raise CannotSolve(f"I need {'a power' if wants_log else 'a logarithm'} alone on one side.")
    base, index, result = parts
    log = Call("ln", (result,)) if base == EULER else Call("log", (result, base))
    shown = equation(log, index) if wants_log else equation(Pow(base, index), result)
    say = (
        f"The base is {plain(base)}, the index is {plain(index)}, and the result is {plain(result)}"
    )
    working.write(rules.LOG_FORM, say, shown)
    letters = variables(line)
    agreed = (
        overlap(line, shown, where_defined=True).same
        if letters
        else holds_at(line, {}) == holds_at(shown, {})
    )
    return working.finish(
        sp.Eq(*map(to_sympy, shown.sides), evaluate=False),
        shown,
        "logarithms",
        agreed,
        "trying numbers in both forms",
    )
