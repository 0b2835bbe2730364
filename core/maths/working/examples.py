"""Numbers that show a line to be wrong, without being the answer."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from core.maths import tree
from core.maths.equivalence import is_statement, overlap
from core.maths.equivalence.statements import relations
from core.maths.figures import real
from core.maths.notation import plain
from core.maths.numeric import Point, holds_at, undefined_at, value_at
from core.maths.tree import Node, Relation
from core.maths.working import shapes
from core.maths.working.findings import Flaw, Written

FRIENDLY = (2, 1, 3, 4, 0, 5, 10, -1, -2, 9, -3, 6, -5, -10)
BENCHMARKS = (0, 1, 0.5, 10, 100, 1000, -1, -10, -100, 5, 20, 50, 2, 200, 500)
LARGEST_DENOMINATOR = 100
LARGEST_SHOWN = 10**6
MOST_TRIED = 6


def counter_examples(flaw: Flaw) -> Iterator[str]:
    """Yield sentences that show the flaw, the plainest first."""
    before, after = flaw.before, flaw.after
    if is_statement(after.node):
        for source in (before, *flaw.others):
            yield from islice(_of_statements(source, after), MOST_TRIED)
    elif shapes.letters(before.node, after.node):
        yield from islice(_of_expressions(before, after), MOST_TRIED)


def estimates(flaw: Flaw) -> Iterator[str]:
    """Yield round numbers that lie between the value of a sum and what was made of it."""
    right, wrong = real(flaw.before.node), real(flaw.after.node)
    if flaw.kind != "unequal" or right is None or wrong is None:
        return
    if max(abs(right), abs(wrong)) > LARGEST_SHOWN:
        return
    tens = range(math.floor(min(right, wrong) / 10) * 10, math.ceil(max(right, wrong)), 10)
    for mark in map(Fraction, (*BENCHMARKS, *tens[:MOST_TRIED])):
        if min(right, wrong) < mark < max(right, wrong):
            ours, theirs = ("more", "less") if right > mark else ("less", "more")
            first, second = _names(flaw.before, flaw.after)
            yield f"Estimate it: {first} is {ours} than {_shown(mark)}, but {second} is {theirs}."


def _names(before: Written, after: Written) -> tuple[str, str]:
    if before.line == after.line:
        return "the left side", "the right side"
    if before.line == 0:
        return "the question", "your line" if after.line == 1 else f"line {after.line}"
    return f"line {before.line}", f"line {after.line}"


def _friendly_points(*nodes: Node) -> Iterator[Point]:
    names = sorted(letter.name for letter in shapes.letters(*nodes))
    for start in range(len(FRIENDLY)):
        values = (FRIENDLY[(start + 2 * at) % len(FRIENDLY)] for at in range(len(names)))
        yield dict(zip(names, map(Fraction, values), strict=True))


def _of_expressions(before: Written, after: Written) -> Iterator[str]:
    first, second = _names(before, after)
    ours, theirs = before.node, after.node
    integrals = [p for p in tree.walk(ours) if isinstance(p, tree.Integral) and p.low is None]
    if integrals:
        ours, theirs = (tree.Derivative(n, integrals[0].variable) for n in (ours, theirs))
        first, second = "what is being integrated", f"the derivative of {second}"
    found = []
    for point in _friendly_points(ours, theirs):
        a, b = (_shown(value_at(node, point)) for node in (ours, theirs))
        if a and b and a != b:
            used = {k: v for k, v in point.items() if not (integrals and k in "Cc")}
            found.append(f"With {_stated(used)}, {first} gives {a} but {second} gives {b}.")
    yield from sorted(found, key=lambda sentence: "about" in sentence)


def _of_statements(before: Written, after: Written) -> Iterator[str]:
    """Use values that fit the wrong line. One that fits the right line would be an answer."""
    first, second = _names(before, after)
    if before.line == after.line:
        first, second = "the step before", "this step"
    is_range = shapes.is_inequality(before.node) and shapes.is_inequality(after.node)
    is_own_answer = shapes.is_answer(after.node) and not is_range
    for point in _telling_points(before.node, after.node):
        stated = _stated(point)
        if not stated:
            continue
        fits_before, fits_after = (holds_at(each.node, point) for each in (before, after))
        if fits_after and not fits_before and (result := _failure(before.node, point)):
            if is_own_answer:
                yield f"Putting {stated} into {first} {result}."
            else:
                yield f"{stated} fits {second}, but putting it into {first} {result}."
        elif is_range and fits_before and (result := _failure(after.node, point)):
            yield f"{stated} fits {first}, but putting it into {second} {result}."


def _telling_points(before: Node, after: Node) -> Iterator[Point]:
    # With a letter missing from the wrong line, any value given to it would be made up.
    if shapes.letters(before) <= shapes.letters(after):
        yield from _friendly_points(before, after)
        if (gained := overlap(before, after).gained) is not None:
            yield gained


def _failure(statement: Node, point: Point) -> str:
    """Say how a statement fails at a point: "gives 8, not 12"."""
    for relation in relations(statement):
        if any(undefined_at(side, point) for side in relation.sides):
            return "gives something undefined"
        if holds_at(relation, point) is False:
            left, right = (_shown(value_at(side, point)) for side in relation.sides)
            if not (left and right) or left == right or shapes.is_answer(relation):
                break
            if relation.signs != ("=",):
                return f"gives {left} {_sign(relation)} {right}, which is false"
            if shapes.letters(relation.sides[1]):
                return f"gives {left} on the left and {right} on the right"
            return f"gives {left}, not {right}"
    return "doesn't work" if holds_at(statement, point) is False else ""


def _sign(relation: Relation) -> str:
    return plain(Relation((tree.Num("0"), tree.Num("0")), relation.signs)).strip("0 ")


def _stated(point: Point) -> str:
    values = {name: _shown(value) for name, value in sorted(point.items())}
    if not all(shown and "about" not in shown for shown in values.values()):
        return ""
    return " and ".join(f"{plain(tree.Var(name))} = {shown}" for name, shown in values.items())


def _shown(value: object) -> str:
    """Write a real number of a readable size; empty for anything else."""
    try:
        size = value if isinstance(value, Fraction) else Fraction(float(value))  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return ""
    if abs(size) > LARGEST_SHOWN:
        return ""
    tidy = size.limit_denominator(LARGEST_DENOMINATOR)
    is_tidy = abs(tidy - size) < Fraction(1, 10**12)
    is_decimal = tidy.denominator % 5 == 0 and 100 % tidy.denominator == 0
    exact = f"{float(tidy):.10g}" if is_decimal else str(tidy)
    return (exact if is_tidy else f"about {float(size):.2f}").replace("-", "−")
