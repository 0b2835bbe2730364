"""Solves x/sin 40° = 12/sin 75° as at school: get x alone, and only then use the calculator."""

import sympy as sp

from core.maths import tree
from core.maths.errors import CannotSolve
from core.maths.goals import Goal
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.presenting import rounded
from core.maths.steps import Claim, Rule, Solution, Trail
from core.maths.symbolic import to_sympy
from core.maths.task import Rounding, Task
from core.maths.tree import Add, Call, Div, Mul, Neg, Node, Num, Relation, Var, equation, walk

SOLVE_WITH_RATIOS = "solve_with_ratios"
USUAL_ROUNDING = Rounding(3, "figures")
UNDO = Rule(
    "undo_around_ratio",
    "What has been done to the unknown, and what would undo it?",
    "Treat each sine, cosine or tangent as one number, and undo each operation on both sides.",
    "The sine of a known angle is only a number, so it moves as any number does.",
)
CALCULATE = Rule(
    "calculate_in_degrees",
    "Is your calculator set to degrees?",
    "Put the whole expression into the calculator at once, and round only at the end.",
    "Rounding each ratio first would spoil the last digit.",
)


def has_only_known_ratios(line: Node) -> bool:
    """Tell whether the unknown appears once, beside ratios of angles that have no simple value."""
    angles = [
        part.args[0] for part in walk(line) if isinstance(part, Call) and part.name == "degrees"
    ]
    sizes = [float(angle.digits) for angle in angles if isinstance(angle, Num)]
    if len(sizes) < len(angles) or not any(size % 30 and size % 45 for size in sizes):
        return False
    try:
        _isolated(line)
    except CannotSolve:
        return False
    return any(isinstance(part, Call) and part.name != "degrees" for part in walk(line))


def solve_with_ratios(task: Task) -> Solution:
    (line,) = task.given
    trail = _isolated(line)
    letter, exact = tree.children(trail.line)
    value = to_sympy(exact)
    if (
        not (value.is_finite and value.is_real)
        or holds_at(tree.substitute(line, {letter: exact}), {}) is not True
    ):
        raise CannotSolve("I can't find a value that fits that equation.")
    decimal = rounded(value, task.rounding or USUAL_ROUNDING)
    shown = Relation((letter, decimal), ("~",))
    say = "Work it out in degrees" + ", to 3 significant figures" * (task.rounding is None)
    trail.go(CALCULATE, say, shown, Claim.ASIDE)
    ratios = sum(isinstance(part, Call) and part.name == "degrees" for part in walk(line))
    return Solution(
        answer=sp.FiniteSet(to_sympy(decimal) if task.rounding else value),
        shown=shown,
        steps=tuple(trail.steps),
        skill="sine_cosine_rules" if ratios > 1 else "right_angled_trig",
        confirmed_by="putting it back in",
    )


def _isolated(line: Node) -> Trail:
    letters = [part for part in walk(line) if isinstance(part, Var)]
    if not isinstance(line, Relation) or line.signs != ("=",) or len(letters) != 1:
        raise CannotSolve("That needs an equation in which the unknown appears once.")
    trail, (left, right) = Trail(line), line.sides
    if tree.variables(right):
        left, right = right, left
        trail.go(UNDO, "Swap the sides", equation(left, right), Claim.EQUIVALENT)
    while not isinstance(left, Var):
        say, left, right = _undone(left, right)
        trail.go(UNDO, say, equation(left, right), Claim.EQUIVALENT)
    return trail


def _undone(left: Node, right: Node) -> tuple[str, Node, Node]:
    """Undo the outermost operation on the unknown's side."""
    match left:
        case Div(top, bottom) if tree.variables(top):
            return f"Multiply both sides by {plain(bottom)}", top, _times(right, bottom)
        case Div(top, bottom):
            say = f"Multiply both sides by {plain(bottom)}, and divide by {plain(right)}"
            turned = _times(top, right.bottom) if isinstance(right, Div) else top
            return say, bottom, Div(turned, right.top if isinstance(right, Div) else right)
        case Neg(inside):
            return "Change the sign of both sides", inside, Neg(right)
        case Mul(pieces) | Add(pieces):
            (inside,) = (piece for piece in pieces if tree.variables(piece))
            known = tuple(piece for piece in pieces if piece is not inside)
            rest = known[0] if len(known) == 1 else type(left)(known)
            if isinstance(left, Mul):
                return f"Divide both sides by {plain(rest)}", inside, Div(right, rest)
            if isinstance(rest, Neg):
                return f"Add {plain(rest.arg)} to both sides", inside, Add((right, rest.arg))
            return f"Subtract {plain(rest)} from both sides", inside, Add((right, Neg(rest)))
    raise CannotSolve("The unknown is inside something that I can't undo here.")


def _times(value: Node, factor: Node) -> Node:
    if isinstance(value, Div):
        return Div(_times(value.top, factor), value.bottom)
    pair = (factor, value) if isinstance(factor, Num) else (value, factor)
    return Mul(pair, explicit=not isinstance(pair[1], Call))


GOALS = (
    Goal(
        SOLVE_WITH_RATIOS,
        "Solve",
        solve_with_ratios,
        {"equation": "statement"},
        answer="set",
        rounds_itself=True,
    ),
)
