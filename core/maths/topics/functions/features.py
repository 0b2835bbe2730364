"""A function's symmetry and asymptotes, and its value where it is defined in pieces."""

import sympy as sp

from core.maths.build import ZERO, compare, numeral
from core.maths.composing import Working
from core.maths.equivalence import all_of
from core.maths.errors import CannotSolve
from core.maths.figures import real
from core.maths.notation import plain
from core.maths.numeric import agree, holds_at
from core.maths.situations.links import with_numbers
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.functions import rules
from core.maths.tree import Add, Group, Neg, Node, Var, equation, substitute, variables

ASYMPTOTES = ("", "vertical", "horizontal", "slant")
NEAR, FAR = sp.Rational(1, 10**20), sp.Integer(10**20)
Y = Var("y")


def _letter(function: Node) -> Var:
    letters = variables(function)
    if len(letters) != 1 or letters == [Y]:
        raise CannotSolve("I need y as a function of one letter for that.")
    return letters[0]


def symmetry(task: Task) -> Solution:
    function, working = task.slot("function"), Working()
    x = _letter(function)
    mirrored = substitute(function, {x: Neg(x)})
    found = working.work_out(rules.OPPOSITE_INPUT, f"Replace {x.name} with −{x.name}", mirrored)
    gaps = {"even": found.answer - to_sympy(function), "odd": found.answer + to_sympy(function)}
    verdict = next((name for name, gap in gaps.items() if sp.simplify(gap) == 0), "neither")
    said = {"even": "the function itself", "odd": "minus the function"}.get(verdict)
    working.write(
        rules.OPPOSITE_INPUT, f"That is {said or 'neither the function nor minus it'}", found.shown
    )
    tried = [agree(mirrored, other) for other in (function, Neg(function))]
    agreed = (
        tried[0]
        if verdict == "even"
        else tried[1]
        if said
        else None
        if None in tried
        else not any(tried)
    )
    return working.finish(
        sp.Symbol(verdict),
        Var(verdict),
        "graph_features",
        agreed,
        "trying numbers",
        answer_words=verdict.capitalize(),
    )


def asymptotes(task: Task) -> Solution:
    """Find those of a rational function."""
    function, which, working = task.slot("function"), task.choice("which") or "", Working()
    x, value = _letter(function), to_sympy(function)
    if not value.is_rational_function() or value.is_polynomial():
        raise CannotSolve("I find asymptotes for one polynomial divided by another.")
    top, bottom = sp.fraction(sp.cancel(value))
    lines: list[Node] = []
    checks: list[bool | None] = []

    def size(formula: Node, at: sp.Expr) -> float:
        return abs(float(real(substitute(formula, {x: from_sympy(at)})) or 0))

    if which in ("", "vertical") and bottom.free_symbols:
        level = equation(from_sympy(bottom), ZERO)
        working.write(
            rules.NO_BOTTOM, "Cancel any common factor, and set the denominator to zero", level
        )
        places = sorted(working.solve([level], [x]).answer, key=float)
        lines += (equation(x, from_sympy(place)) for place in places)
        checks += (size(function, place + NEAR) > 1e8 for place in places)
    quotient = sp.quo(top, bottom, to_sympy(x))
    kind = "slant" if quotient.free_symbols else "horizontal"
    if which != "vertical":
        working.write(
            rules.FAR_OUT,
            "Divide the top by the bottom, and drop the remainder",
            from_sympy(quotient),
        )
        checks.append(size(Add((function, Neg(from_sympy(quotient)))), FAR) < 1e-8)
        if which in ("", kind) and sp.degree(quotient, to_sympy(x)) <= 1 and bottom.free_symbols:
            lines.append(equation(Y, from_sympy(quotient)))
    answer = sp.Tuple(*map(to_sympy, lines)) if lines else sp.S.EmptySet
    shown = Group("list" if lines else "set", tuple(lines))
    return working.finish(
        answer[0] if len(lines) == 1 else answer,
        lines[0] if len(lines) == 1 else shown,
        "graph_features",
        all_of(checks),
        "trying values very near and very far",
        answer_words="" if lines else "There is none",
    )


def piece_values(task: Task) -> Solution:
    pieces, working = list(zip(task.slots("formulas"), task.slots("where"), strict=True)), Working()
    x, found = _letter(Group("list", task.slots("where"))), []
    for value in task.slots("inputs"):
        fitting = [(f, where) for f, where in pieces if holds_at(substitute(where, {x: value}), {})]
        if len(fitting) != 1:
            raise CannotSolve(f"{plain(value)} must be in just one of the pieces.")
        ((formula, where),) = fitting
        say = f"{plain(value)} fits {plain(where)}, so use {plain(formula)}"
        found.append(working.work_out(rules.WHICH_PIECE, say, with_numbers(formula, {x: value})))
    whole = sp.Piecewise(*((to_sympy(f), to_sympy(where).doit()) for f, where in pieces))
    again = (whole.subs(to_sympy(x), to_sympy(value)) for value in task.slots("inputs"))
    agreed = all(each.answer.equals(other) for each, other in zip(found, again, strict=True))
    shown = Group("list", tuple(each.shown for each in found)) if found[1:] else found[0].shown
    answer = sp.Tuple(*(each.answer for each in found)) if found[1:] else found[0].answer
    return working.finish(answer, shown, "functions", agreed, "recalculating")


def of_the_vertex(task: Task) -> Solution:
    """Find a quadratic's greatest or least value, or its axis, by completing the square."""
    function, wanted, working = task.slot("function"), task.choice("wanted"), Working()
    x, value = _letter(function), to_sympy(function)
    if not value.is_polynomial() or sp.degree(value) != 2:
        raise CannotSolve("I need a quadratic for that.")
    a, b, _ = sp.Poly(value).all_coeffs()
    if wanted == ("maximum value" if a > 0 else "minimum value"):
        raise CannotSolve(f"That quadratic has no {wanted}.")
    working.show(Task("complete_square", (function,)))
    place = from_sympy(-b / (2 * a))
    working.write(rules.VERTEX, "The square is zero here", equation(x, place))
    left, middle, right = (substitute(function, {x: Add((place, numeral(n)))}) for n in (-1, 0, 1))
    agreed = agree(left, right) and holds_at(compare(left, ">" if a > 0 else "<", middle), {})
    shown: Node = equation(x, place)
    if wanted != "axis of symmetry":
        shown = from_sympy(sp.simplify(to_sympy(middle)))
        working.write(rules.VERTEX, "Read off what is left", shown)
    return working.finish(
        to_sympy(shown), shown, "graph_features", agreed, "trying each side of it"
    )
