"""Whether a right answer is finished, for what the question asked."""

from collections import Counter
from collections.abc import Callable, Iterator

from core.maths import tree
from core.maths.equivalence import is_statement
from core.maths.marking import flaws, marks
from core.maths.marking.demands import Demands
from core.maths.marking.flaws import Flaw, unsigned
from core.maths.marking.labels import is_name, is_solved, named
from core.maths.marking.phrases import NO, YES
from core.maths.results import Mark
from core.maths.task import Task
from core.maths.tree import Call, Div, Node, Num

TIDY = (flaws.OPERATION_LEFT, flaws.ARITHMETIC_LEFT, flaws.LIKE_TERMS, flaws.UNCANCELLED)
SIMPLEST = (*TIDY, flaws.STACKED, flaws.REPEATED_BASE, flaws.SQUARE_UNDER_ROOT)

# By the form that a goal asks for.
FLAWS: dict[str, tuple[Flaw, ...]] = {
    "simplest": SIMPLEST,
    "tidy": TIDY,
    "worked_out": (*SIMPLEST, flaws.FUNCTION_LEFT),
    "divided": (flaws.TOP_HEAVY, *TIDY),
    "simplified": (*SIMPLEST, flaws.BRACKET_IN_SUM),
    "expanded": (flaws.BRACKETS, *SIMPLEST),
    "factorised": (flaws.STILL_A_SUM, flaws.FACTORISABLE, *TIDY),
    "completed_square": (flaws.SQUARE_INCOMPLETE, *TIDY),
    "rationalised": (flaws.ROOT_BELOW, *SIMPLEST),
    "partial_fractions": (flaws.UNSPLIT_FRACTION, flaws.ARITHMETIC_LEFT),
    "any": (flaws.OPERATION_LEFT, flaws.ARITHMETIC_LEFT),
    "converted": TIDY,
    "primes": (flaws.NOT_PRIMES,),
}

WRITTEN_AS: dict[str, tuple[Callable[[Node], bool], str]] = {
    "fraction": (lambda n: isinstance(n, Div) or _is_whole(n), "a fraction"),
    "any_fraction": (lambda n: isinstance(n, Div | tree.Mixed) or _is_whole(n), "a fraction"),
    "decimal": (lambda n: isinstance(n, Num), "a decimal"),
    "percent": (lambda n: isinstance(n, Call) and n.name == "percent", "a percentage"),
    "mixed": (lambda n: isinstance(n, tree.Mixed) or _is_whole(n), "a mixed number"),
    "standard_form": (flaws.is_standard_form, "a number in standard form"),
}


def mark_form(answer: Node, key: Node, demands: Demands) -> Mark:
    """Mark an answer that is known to mean the same as its key. A flaw in the key is no flaw."""
    task = demands.task
    if demands.layout and not _is_laid_out(answer, key, demands.layout):
        return marks.NOT_AS_ASKED
    if demands.type == "equation":
        is_given = task and answer in task.given
        return marks.NOT_AS_ASKED if is_given else _mark_flaws(answer, key, TIDY[:1])
    if _is_unsolved(answer, key, task):
        return marks.NOT_SOLVED
    ours, theirs = list(values_in(answer)), list(values_in(key))
    if _has_ratio(ours) and not _has_ratio(theirs) and demands.type != "ratio":
        return marks.NOT_A_RATIO
    if demands.type == "ratio" and _has_ratio(theirs) and not _has_ratio(ours):
        return marks.unfinished("The question asks for a ratio.")
    for fits, name in map(WRITTEN_AS.__getitem__, demands.written_as):
        if all(map(fits, map(unsigned, theirs))) and not all(map(fits, map(unsigned, ours))):
            return marks.unfinished(f"The question asks for {name}.")
    mark = _mark_flaws(answer, key, FLAWS[demands.form] if demands.form else _suggested_by(theirs))
    if not mark.credit:
        return mark
    if task and _could_be_simpler(ours, theirs, task):
        return marks.unfinished("Can you make it simpler?")
    return marks.RIGHT


def _mark_flaws(answer: Node, key: Node, unwanted: tuple[Flaw, ...]) -> Mark:
    ours, theirs = list(values_in(answer)), list(values_in(key))
    for flaw in unwanted:
        if any(map(flaw.shows_in, ours)) and not any(map(flaw.shows_in, theirs)):
            return marks.unfinished(flaw.advice)
    return marks.RIGHT


def _has_ratio(values: list[Node]) -> bool:
    return any(isinstance(value, Div) and value.sign == ":" for value in values)


def _is_laid_out(answer: Node, key: Node, layout: str) -> bool:
    """Say whether an equation has the key's subject, or a zero on one side, as was asked."""
    if not (isinstance(answer, tree.Relation) and isinstance(key, tree.Relation)):
        return True
    if layout == "zero":
        return Num("0") in answer.sides
    return not is_name(key.sides[0]) or key.sides[0] in answer.sides


def _is_whole(node: Node) -> bool:
    return isinstance(node, Num) and node.digits.isdigit()


def _is_unsolved(answer: Node, key: Node, task: Task | None) -> bool:
    if not any(isinstance(part, tree.Relation) for part in tree.walk(answer)):
        return False
    if key in (YES, NO):
        return True
    ours, theirs = named(answer), named(key)
    if theirs and (task or not tree.variables(theirs.value)):
        return not ours or (len(theirs.names) == 1 and theirs.names[0] in tree.walk(ours.value))
    wants_solving = not is_statement(key) or (is_solved(key) and len(tree.variables(key)) == 1)
    return wants_solving and not ours and not is_solved(answer)


def values_in(node: Node) -> Iterator[Node]:
    """Yield the separate expressions in an answer, without their names."""
    if isinstance(node, tree.Relation):
        for side in node.sides:
            yield from () if is_name(side) else values_in(side)
    elif isinstance(node, tree.Logic | tree.Group | tree.Interval | tree.Matrix):
        for child in tree.children(node):
            yield from values_in(child)
    else:
        yield node


def _suggested_by(key: list[Node]) -> tuple[Flaw, ...]:
    """Guess the goal from a key alone: a polynomial is wanted in the shape that it has there."""
    match key:
        case [value] if tree.variables(value) and all(map(_is_polynomial, tree.walk(value))):
            multiplied = not isinstance(value, tree.Add) and flaws.BRACKETS.shows_in(value)
            return FLAWS["factorised" if multiplied else "expanded"]
    return SIMPLEST


def _is_polynomial(node: Node) -> bool:
    if isinstance(node, tree.Pow):
        return _is_whole(node.exponent)
    return isinstance(node, Num | tree.Var | tree.Add | tree.Mul | tree.Neg)


def _could_be_simpler(ours: list[Node], theirs: list[Node], task: Task) -> bool:
    """Catch the question retyped, and what no single flaw explains: sin x / cos x for tan x."""
    if len(ours) != 1 or len(theirs) != 1 or task.goal not in ("simplify", "evaluate"):
        return False
    if flaws.is_number(ours[0]):
        return False
    pieces, wanted = (Counter(map(type, tree.walk(node))) for node in (ours[0], theirs[0]))
    if ours[0] in task.given:
        return pieces != wanted
    return pieces.total() > 1.5 * wanted.total() + 1
