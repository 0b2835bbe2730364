"""Tasks on several numbers or expressions: arithmetic said in words, and factors."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.maths import tree
from core.maths.notation import plain
from core.maths.notation.doubts import AS_RECURRING
from core.maths.requests.definitions import take_definitions, written_out
from core.maths.requests.filling import aims
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import (
    by_shape,
    coefficients,
    is_percentage,
    is_polynomial,
    of_data,
    take_operands,
)
from core.maths.slots import has_array
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.tree import Add, Call, Div, Mul, Neg, Node, Num, variables, walk

FACTOR_THEOREM = "It is a factor if the polynomial is zero where {} is zero."
_HUNDRED_PERCENT = Call("percent", (Num("100"),))


def _pair(parts: Parts) -> tuple[Node, Node]:
    if definitions := take_definitions(parts, functions_only=True):
        used = [written_out(piece, definitions) for piece in parts.slots.get("given", [])]
        is_unused = used == parts.slots.get("given", [])
        parts.slots["given"] = [each.body for each in definitions.values() if is_unused] + used
    match take_operands(parts):
        case (first, second) | (Div(first, second) | Call("mod", (first, second)),):
            return first, second
    raise Unclear


def _two(parts: Parts) -> tuple[Node, Node]:
    if len(operands := take_operands(parts)) != 2:
        raise Unclear
    return operands[0], operands[1]


def add(parts: Parts) -> Task:
    """Add the operands, or a general term between limits."""
    if parts.slots.get("low"):
        return aims()["sum"](parts)
    match take_operands(parts):
        case (Add((Num(), Neg(Num()))),):
            raise Unclear  # "the sum of 1-10" is no subtraction
        case (Add() | tree.Sum() as written,):
            return by_shape(written, parts)
        case (tree.Group(_, terms),) | terms if len(terms) > 1:
            return by_shape(Add(terms), parts)
    raise Unclear


def combine(parts: Parts) -> Task:
    """Carry out the operations that are already written."""
    written, *more = take_operands(parts)
    if more:
        raise Unclear
    return by_shape(written, parts)


def subtract(parts: Parts) -> Task:
    """Take the second operand from the first."""
    first, second = _two(parts)
    return by_shape(Add((first, Neg(second))), parts)


def difference(parts: Parts) -> Task:
    """Find how far apart two numbers are."""
    first, second = _two(parts)
    gap = Call("abs", (Add((first, Neg(second))),))
    if variables(gap) or has_array(gap):
        raise Unclear
    return by_shape(gap, parts)


def _recurring(task: Task, parts: Parts) -> Task:
    """Keep "0.333… as a fraction" a question, though the reader has already made it 1/3."""
    notes = [note for note in parts.assumed if AS_RECURRING in note]
    match task:
        case Task(given=(Div(Num(), Num()) as value,), written_as="fraction", rounding=None):
            if len(notes) == 1 and notes[0].endswith(f" {plain(value)}."):
                parts.assumed.remove(notes[0])
                return Task("recurring", (value,))
    return task


def _rounding(task: Task, _parts: Parts) -> Task:
    """A plain number, to so many places, leaves nothing to work out."""
    match task:
        case Task("evaluate" | "simplify", (Num() | Neg(Num()),), at=(), written_as=None):
            return replace(task, goal="round") if task.rounding else task
    return task


def multiply(parts: Parts) -> Task:
    """Multiply the operands. A product of polynomials is wanted without its brackets."""
    operands = take_operands(parts)
    product = operands[0] if len(operands) == 1 else Mul(operands, explicit=True)
    task = by_shape(product, parts)
    has_fraction = any(isinstance(part, Div) and variables(part.bottom) for part in walk(product))
    return Task("expand", (product,)) if task.goal == "simplify" and not has_fraction else task


def quotient(parts: Parts) -> Task:
    """Divide: by long division if both are polynomials."""
    operands = take_operands(parts)
    if len(operands) > 2:
        raise Unclear
    written = Div(operands[0], operands[1], "÷") if len(operands) == 2 else operands[0]
    with_remainder = parts.settings.pop("with_remainder", False)
    is_set_out = parts.settings.pop("set_out", False)
    match written:
        case Div(Num(whole), Num(by)) if (is_set_out or with_remainder) and (whole + by).isdigit():
            return Task("long_division", (Num(whole), Num(by)))
        case Div(top, bottom) if is_polynomial(top) and is_polynomial(bottom):
            if with_remainder or (variables(bottom) and isinstance(bottom, Add)):
                return Task("divide", (top, bottom))
    if with_remainder:
        raise Unclear
    return by_shape(written, parts)


def _changed(sign: Callable[[Node], Node], parts: Parts) -> Task:
    amount, change = _two(parts)
    if is_percentage(change):
        way = "Increase" if sign(change) == change else "Decrease"
        if not variables(Add((amount, change))):
            return Task("change_by_percentage", (amount, change), choices=(("way", way),))
        return _scaled(amount, Add((_HUNDRED_PERCENT, sign(change))), parts)
    if isinstance(change, Div) and isinstance(amount, Num):
        parts.assumed.append(f"I took that to mean {plain(change)} of {plain(amount)}.")
        return _scaled(amount, Add((Num("1"), sign(change))), parts)
    return by_shape(Add((amount, sign(change))), parts)


def _scaled(amount: Node, factor: Node, parts: Parts) -> Task:
    return by_shape(Mul((amount, factor), explicit=True), parts)


def add_percentage(parts: Parts) -> Task:
    """Take 150 + 10% as a calculator does."""
    amount, change = tree.children(*take_operands(parts))
    return _scaled(amount, Add((_HUNDRED_PERCENT, change)), parts)


def whole_from_share(parts: Parts) -> Task:
    """Find the number of which a given part is a given percentage."""
    part, share = _two(parts)
    if not is_percentage(share) and not isinstance(share, Div):
        raise Unclear
    return by_shape(Div(part, share, "÷"), parts)


def divides(parts: Parts) -> Task:
    """Decide whether a division leaves nothing over."""
    whole, divisor = _two(parts)
    remainder: Node = Call("mod", (whole, divisor))
    if letters := variables(remainder):
        if len(letters) > 1 or not is_polynomial(whole):
            raise Unclear
        slope, constant = map(to_sympy, coefficients(divisor, 1))
        remainder = tree.substitute(whole, {letters[0]: from_sympy(-constant / slope)})
        parts.assumed.append(FACTOR_THEOREM.format(plain(divisor)))
    return Task("decide", (tree.equation(remainder, Num("0")),))


_OF_SEVERAL_NUMBERS = ("hcf", "lcm", "common_denominator", "greatest", "least")
AIMS: dict[str, Callable[[Parts], Task]] = {
    **{goal: partial(of_data, goal) for goal in _OF_SEVERAL_NUMBERS},
    "add": add,
    "add_percentage": add_percentage,
    "whole_from_share": whole_from_share,
    "combine": combine,
    "subtract": subtract,
    "difference": difference,
    "multiply": multiply,
    "quotient": quotient,
    "increase": partial(_changed, lambda change: change),
    "decrease": partial(_changed, Neg),
    "divides": divides,
    "remainder": lambda parts: Task("remainder", _pair(parts)),
    "percentage_of": lambda parts: Task("percentage_of", _two(parts)),
}
NARROWINGS = (_recurring, _rounding)
