"""Send each derivative, integral, limit or sum in a question to its solver."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from core.maths.build import total, unused_letter
from core.maths.errors import CannotSolve
from core.maths.numeric import undefined_at
from core.maths.steps import Claim, Solution, Trail
from core.maths.task import Task
from core.maths.topics.calculus.derivatives.explicit import differentiate
from core.maths.topics.calculus.integrals.solver import integrate
from core.maths.topics.calculus.limits.solver import find_limit
from core.maths.topics.calculus.lines import neatest, value_of, words, written
from core.maths.topics.calculus.points import evaluate_at, values_in
from core.maths.topics.calculus.reals import standard
from core.maths.topics.calculus.rules import INSIDE_FIRST, TIDY
from core.maths.topics.calculus.series.sums import add_up
from core.maths.tree import (
    Apply,
    Derivative,
    Group,
    Integral,
    Limit,
    Logic,
    Matrix,
    Node,
    PlusMinus,
    Relation,
    Sum,
    children,
    substitute,
    walk,
)

OPERATORS: dict[type[Node], Callable[[Any, Task], Solution]] = {
    Derivative: differentiate,
    Integral: integrate,
    Limit: find_limit,
    Sum: add_up,
}
NOT_FUNCTIONS = (Apply, Group, Logic, Matrix, PlusMinus, Relation)


def work_out(task: Task) -> Solution:
    """Work out an expression that holds at least one operator of calculus."""
    if len(task.given) != 1 or any(isinstance(p, NOT_FUNCTIONS) for p in walk(task.given[0])):
        raise CannotSolve("I need one function, written out in full.")
    (question,) = task.given
    ready = _innermost(question)
    if ready is None:
        raise CannotSolve("I can't see a derivative, an integral, a limit or a sum there.")
    if task.at and any(map(_is_indefinite, walk(question))):
        raise CannotSolve("An indefinite integral has no single value at a point.")
    if task.at and isinstance(question, Derivative) and _is_undefined(question.body, task):
        raise CannotSolve("The function isn't defined at that point.")
    is_whole = ready == question
    solution = OPERATORS[type(ready)](ready, task) if is_whole else _in_pieces(question, task)
    return evaluate_at(solution, values_in(task)) if task.at else solution


def _is_undefined(function: Node, task: Task) -> bool:
    return undefined_at(substitute(function, values_in(task)), {})


def _is_indefinite(node: Node) -> bool:
    return isinstance(node, Integral) and node.low is None


def _innermost(node: Node) -> Node | None:
    """Find an operator with no other inside it, apart from an integral under a derivative."""
    if isinstance(node, Derivative) and all(
        isinstance(part, Integral) for part in walk(node.body) if type(part) in OPERATORS
    ):
        return node
    inner = next(filter(None, map(_innermost, children(node))), None)
    return inner or (node if type(node) in OPERATORS else None)


def _in_pieces(question: Node, task: Task) -> Solution:
    trail, pieces, needs_constant = Trail(question), [], False
    while (ready := _innermost(trail.line)) is not None:
        piece = OPERATORS[type(ready)](ready, task)
        pieces.append(piece)
        if ready == trail.line:
            steps = (*trail.steps, *piece.steps) if piece.steps else ()
            return _joined(replace(piece, steps=steps), pieces)
        if piece.answer.is_finite is False or piece.answer_words:
            raise CannotSolve("One part of that has no finite value.")
        if _is_indefinite(ready):
            _check_constant_only_adds(trail.line, ready)
            needs_constant = True
        line = substitute(trail.line, {ready: written(piece.answer)})
        trail.go(INSIDE_FIRST, words("Work out {}", ready), line, Claim.EQUAL, piece.steps)
    value = neatest(value_of(trail.line))
    trail.go(TIDY, "Simplify", written(value), Claim.EQUAL)
    shown = total((trail.line, unused_letter("CK", question))) if needs_constant else trail.line
    whole = replace(pieces[-1], answer=standard(value), shown=shown, steps=tuple(trail.steps))
    return _joined(whole, pieces)


def _check_constant_only_adds(line: Node, integral: Node) -> None:
    """Refuse x∫x dx and ∫∫x dx dx, where the constant of integration does not stay a constant."""
    marker = unused_letter("CK", line)
    weight = value_of(substitute(line, {integral: marker})).diff(value_of(marker))
    if not weight.is_number:
        raise CannotSolve("I can only add indefinite integrals, or multiply them by numbers.")


def _joined(whole: Solution, pieces: list[Solution]) -> Solution:
    return replace(
        whole,
        confirmed_by=whole.confirmed_by if all(p.confirmed_by for p in pieces) else None,
        assumed=tuple(dict.fromkeys(line for piece in pieces for line in piece.assumed)),
        conditions=tuple(dict.fromkeys(c for piece in pieces for c in piece.conditions)),
    )
