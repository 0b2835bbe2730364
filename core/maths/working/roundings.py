"""Allow for rounded numbers in the solving of an equation."""

from fractions import Fraction

from core.maths import tree
from core.maths.equivalence import each_sign
from core.maths.equivalence.statements import gap, relations
from core.maths.figures import real
from core.maths.goals import solution_of
from core.maths.numeric import value_at
from core.maths.task import Task
from core.maths.tree import Node
from core.maths.working import shapes
from core.maths.working.argument import Argument
from core.maths.working.findings import Finding, Flaw, Verdict, Written
from core.maths.working.lines import Line
from core.maths.working.phrases import Cue
from core.maths.working.shapes import letters
from core.maths.working.values import CARRIED_ERROR, Fit, fit


def judge(
    argument: Argument, new: Written, line: Line, previous: Written | None, exactly: Finding
) -> Finding | None:
    """Judge a line that is not exact. None if rounding does not explain it."""
    if previous and argument.compare(previous.node, new.node).same:
        return Verdict.RIGHT
    if not _may_be_rounded(argument, new.node, line):
        return None
    exact = _exact_values(argument)
    swaps = _swaps(new.node, exact, line) if shapes.is_answer(new.node) else {}
    fits = {found for _, found in swaps.values()}
    if Fit.MISROUNDED in fits and previous is None:
        return Flaw("misrounded", argument.whole, new)
    if swaps:
        unrounded = tree.substitute(new.node, {side: value for side, (value, _) in swaps.items()})
        finding = argument.take(Written(new.line, unrounded))
        if isinstance(finding, Flaw):
            return None
        return finding if fits == {Fit.ROUNDED} else Verdict.UNREAD
    return (
        Verdict.UNREAD
        if isinstance(exactly, Flaw) and _is_near(argument, new.node, exact)
        else None
    )


def _may_be_rounded(argument: Argument, statement: Node, line: Line) -> bool:
    has_decimals = any("." in digits for digits in shapes.numbers(statement))
    has_angles = shapes.is_periodic(argument.known) or shapes.PI in tree.walk(argument.known)
    return has_decimals or has_angles or Cue.ROUNDS in line.cues


def _exact_values(argument: Argument) -> list[Node]:
    """List the numbers in the exact answer, including any that squaring brought in."""
    lines = argument.premises if argument.is_system else (argument.whole,)
    task = Task("solve", tuple(each.node for each in lines), conditions=argument.conditions)
    try:
        shown = solution_of(task).shown
    except Exception:  # SymPy gives up with errors of almost every type
        return []
    sides = (side for relation in relations(shown) for side in relation.sides)
    return [value for side in sides if not letters(side) for value in each_sign(side)]


def _swaps(answer: Node, exact: list[Node], line: Line) -> dict[Node, tuple[Node, Fit]]:
    """Pair each inexact value in an answer with the exact one that it stands for."""
    sizes = {value: size for value in exact if (size := real(value)) is not None}
    swaps: dict[Node, tuple[Node, Fit]] = {}
    for side in (side for relation in relations(answer) for side in relation.sides):
        if sizes and (written := real(side)) is not None:
            error, nearest = min(
                ((abs(s - written), v) for v, s in sizes.items()), key=lambda p: p[0]
            )
            if error > abs(written) / 10**14 and (found := fit(nearest, side, line)) is not Fit.FAR:
                swaps[side] = nearest, found
    return swaps


def _is_near(argument: Argument, statement: Node, exact: list[Node]) -> bool:
    """Say whether a line with rounded numbers in it is all but true."""
    if len(argument.unknowns) > 1:
        is_long = any(len(n.partition(".")[2]) > 1 for n in shapes.numbers(statement))
        return is_long and not (exact and shapes.is_answer(statement))
    if not shapes.is_answer(statement):
        return any(_all_but_holds(r, value) for r in relations(statement) for value in exact)
    values = [size for r in relations(statement) for side in r.sides if (size := real(side))]
    return not exact and bool(values) and all(_is_by_a_root(argument, size) for size in values)


def _all_but_holds(relation: tree.Relation, value: Node) -> bool:
    filled: dict[Node, Node] = dict.fromkeys(letters(relation), value)
    left, right = (real(tree.substitute(side, filled)) for side in relation.sides)
    if left is None or right is None:
        return False
    return 0 < abs(left - right) <= CARRIED_ERROR * max(abs(left), abs(right), Fraction(1))


def _is_by_a_root(argument: Argument, size: Fraction) -> bool:
    """Look for a change of sign close to a value, where the exact solutions are out of reach."""
    (unknown,) = argument.unknowns
    reach = max(abs(size), Fraction(1)) * CARRIED_ERROR
    for relation in relations(argument.whole.node):
        ends = [value_at(gap(relation), {unknown.name: size + way * reach}) for way in (1, -1)]
        if None in ends or ends[0] * ends[1] <= 0:  # type: ignore[operator]
            return True
    return False
