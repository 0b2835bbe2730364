"""From one trig function of one angle to every angle that works."""

from collections.abc import Callable

import sympy as sp

from core.maths.build import ONE, ZERO, either, negative, total_without_zeros
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Claim
from core.maths.topics.equations import rules
from core.maths.topics.equations.linear import is_only_inside, isolate
from core.maths.topics.equations.lines import calls, degree, for_any_integer, nothing
from core.maths.topics.equations.tidying import as_one_fraction
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Call, Div, Node, equation

RECIPROCALS = {"sec": "cos", "csc": "sin", "cot": "tan"}
TRIG = ("sin", "cos", "tan", *RECIPROCALS)
PERIODS = {"sin": 2 * sp.pi, "cos": 2 * sp.pi, "tan": sp.pi}
INVERSES = {"sin": sp.asin, "cos": sp.acos, "tan": sp.atan}
# The other angle in a period at which the function has the same value.
MIRRORS: dict[str, Callable[[sp.Expr], sp.Expr]] = {
    "sin": lambda angle: sp.pi - angle,
    "cos": lambda angle: 2 * sp.pi - angle,
    "tan": lambda angle: angle,
}
UNDONE_BY = {
    "asin": "sin",
    "acos": "cos",
    "atan": "tan",
    "sinh": "asinh",
    "tanh": "atanh",
    "asinh": "sinh",
    "acosh": "cosh",
    "atanh": "tanh",
}


def _lone_call(work: Work, names: tuple[str, ...]) -> Call | None:
    found = calls(work.line, names, work.unknown)
    is_lone = found and is_only_inside(work, found[0]) and degree(work.line, found[0]) == 1
    return found[0] if is_lone else None


def undo_function(work: Work) -> bool:
    """Apply the inverse of a one-to-one function to both sides."""
    call = _lone_call(work, tuple(UNDONE_BY))
    if call and isolate(work, call):
        inverse = UNDONE_BY[call.name]
        undone = equation(call.args[0], Call(inverse, work.relation.sides[1:]))
        work.go(rules.UNDO_FUNCTION, f"Take {inverse} of both sides", undone, Claim.IMPLIES)
    return call is not None


def undo_trig(work: Work) -> bool:
    """Solve a line with one trig function in it, to the first degree."""
    call = _lone_call(work, TRIG)
    if call and isolate(work, call):
        value = work.exact(work.relation.sides[1])
        if not value.is_number:
            raise CannotSolve("That has many solutions, which depend on the other letters.")
        if call.name in RECIPROCALS:
            _take_reciprocals(work, call, value)
        elif call.name != "tan" and abs(value) > 1:
            say = f"{call.name} always lies between −1 and 1, so this has no solution"
            work.go(rules.NO_REAL_ROOT, say, nothing(work.unknown))
        else:
            _list_angles(work, call, value)
    return call is not None


def _take_reciprocals(work: Work, call: Call, value: sp.Expr) -> None:
    partner = Call(RECIPROCALS[call.name], call.args)
    if value != 0:
        say = f"Take reciprocals, since {plain(call)} = {plain(Div(ONE, partner))}"
        work.go(rules.IDENTITY, say, equation(partner, as_one_fraction(View(work), 1 / value)))
    elif call.name == "cot":
        say = "cot is cos divided by sin, so it is zero where cos is"
        work.go(rules.IDENTITY, say, equation(Call("cos", call.args), ZERO))
    else:
        work.go(rules.NO_REAL_ROOT, f"{call.name} is never zero", nothing(work.unknown))


def _list_angles(work: Work, call: Call, value: sp.Expr) -> None:
    name, period = call.name, PERIODS[call.name]
    first = INVERSES[name](value)
    known = equation(Call(name, (work.write(first),)), work.relation.sides[1])
    if (first / sp.pi).is_Rational:
        work.note(rules.PRINCIPAL_ANGLE, "Start from an exact value that you know", known)
    second = MIRRORS[name](first)
    angles = [first] if within(second - first, period) == 0 else [first, second]
    if second - first == sp.pi:
        angles, period = angles[:1], sp.pi
    lead = "Use the symmetry of the graph for a second angle" if len(angles) == 2 else ""
    repeat = f"add any multiple of {plain(work.write(period))}"
    say = f"{lead}, then {repeat}" if lead else f"The solutions repeat, so {repeat}"
    if not (first / sp.pi).is_Rational:
        say = f"One angle is {plain(work.write(first))}. {say}"
    _go_to_families(work, say, call.args[0], [work.write(angle) for angle in angles], period)


def within(angle: sp.Expr, period: sp.Expr) -> sp.Expr:
    """Shift an angle by whole periods to lie from zero up to one period."""
    return sp.expand(angle - period * sp.floor(angle / period))


def _go_to_families(work: Work, say: str, angle: Node, starts: list[Node], period: sp.Expr) -> None:
    turns = work.write(period * work.exact(work.setting.turns))
    families = either(equation(angle, total_without_zeros([start, turns])) for start in starts)
    work.go(rules.ALL_ANGLES, say, for_any_integer(families, work.setting.turns))


def compare_angles(work: Work) -> bool:
    """Solve sin A = sin B, cos A = cos B or tan A = tan B."""
    match work.relation.sides:
        case (Call(name, (left,)), Call(other, (right,))) if name == other and name in PERIODS:
            mirrors = {
                "sin": (
                    [total_without_zeros([work.write(sp.pi), negative(right)])],
                    "equal or supplementary",
                ),
                "cos": ([negative(right)], "equal or opposite"),
                "tan": ([], "equal"),
            }
            others, related = mirrors[name]
            period = plain(work.write(PERIODS[name]))
            say = f"The angles must be {related}, apart from multiples of {period}"
            _go_to_families(work, say, left, [right, *others], PERIODS[name])
            return True
    return False
