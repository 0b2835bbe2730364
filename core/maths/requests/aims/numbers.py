"""Tasks on several numbers or expressions: arithmetic said in words, factors and averages."""

from collections.abc import Callable
from functools import partial

from core.maths import tree
from core.maths.notation import plain
from core.maths.requests.aims import calculus
from core.maths.requests.aims.expressions import (
    by_shape,
    coefficients,
    has_array,
    is_lone,
    is_polynomial,
    of_subject,
)
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Goal, Task
from core.maths.tree import Add, Call, Div, Mul, Neg, Node, Num, variables, walk

FACTOR_THEOREM = "It is a factor if the polynomial is zero where {} is zero."
_HUNDRED_PERCENT = Call("percent", (Num("100"),))


def _operands(parts: Parts) -> tuple[Node, ...]:
    """Take the expressions. "Subtract 3" alone is a remark on some other problem."""
    operands = parts.take_expressions()
    if not operands or (len(operands) == 1 and is_lone(operands[0])):
        raise Unclear
    return tuple(operands)


def _pair(parts: Parts) -> tuple[Node, Node]:
    match _operands(parts):
        case (first, second) | (Div(first, second) | Call("mod", (first, second)),):
            return first, second
    raise Unclear


def _two(parts: Parts) -> tuple[Node, Node]:
    if len(operands := _operands(parts)) != 2:
        raise Unclear
    return operands[0], operands[1]


def add(parts: Parts) -> Task:
    """Add the operands, or a general term between limits."""
    if parts.slots.get("low"):
        return calculus.summation(parts)
    match _operands(parts):
        case (Add((Num(), Neg(Num()))),):
            raise Unclear  # "the sum of 1-10" is no subtraction
        case (Add() | tree.Sum() as written,):
            return by_shape(written, parts)
        case (tree.Group(_, terms),) | terms if len(terms) > 1:
            return by_shape(Add(terms), parts)
    raise Unclear


def combine(parts: Parts) -> Task:
    """Carry out the operations that are already written."""
    written, *more = _operands(parts)
    if more:
        raise Unclear
    return by_shape(written, parts)


def subtract(parts: Parts) -> Task:
    """Take the second operand from the first."""
    first, second = _two(parts)
    return by_shape(Add((first, Neg(second))), parts)


def distance(parts: Parts) -> Task:
    """Find how far apart two numbers or two points are."""
    first, second = _two(parts)
    gap = Call("abs", (Add((first, Neg(second))),))
    if variables(gap):
        raise Unclear
    return by_shape(gap, parts)


def multiply(parts: Parts) -> Task:
    """Multiply the operands. A product of polynomials is wanted without its brackets."""
    operands = _operands(parts)
    product = operands[0] if len(operands) == 1 else Mul(operands, explicit=True)
    task = by_shape(product, parts)
    has_fraction = any(isinstance(part, Div) and variables(part.bottom) for part in walk(product))
    return (
        Task(Goal.EXPAND, (product,)) if task.goal is Goal.SIMPLIFY and not has_fraction else task
    )


def quotient(parts: Parts) -> Task:
    """Divide: by long division if both are polynomials."""
    operands = _operands(parts)
    if len(operands) > 2:
        raise Unclear
    written = Div(operands[0], operands[1], "÷") if len(operands) == 2 else operands[0]
    with_remainder = parts.settings.pop("with_remainder", False)
    match written:
        case Div(top, bottom) if is_polynomial(top) and is_polynomial(bottom):
            if with_remainder or (variables(bottom) and isinstance(bottom, Add)):
                return Task(Goal.DIVIDE, (top, bottom))
    if with_remainder:
        raise Unclear
    return by_shape(written, parts)


def _changed(sign: Callable[[Node], Node], parts: Parts) -> Task:
    amount, change = _two(parts)
    if _is_percentage(change):
        return _scaled(amount, Add((_HUNDRED_PERCENT, sign(change))), parts)
    if isinstance(change, Div) and isinstance(amount, Num):
        parts.assumed.append(f"I took that to mean {plain(change)} of {plain(amount)}.")
        return _scaled(amount, Add((Num("1"), sign(change))), parts)
    return by_shape(Add((amount, sign(change))), parts)


def _scaled(amount: Node, factor: Node, parts: Parts) -> Task:
    return by_shape(Mul((amount, factor), explicit=True), parts)


def _is_percentage(node: Node) -> bool:
    return isinstance(node, Call) and node.name == "percent"


def percentage_added(node: Node) -> bool:
    """Spot 150 + 10%, which is 165 on a calculator and 150.1 on paper."""
    match node:
        case Add((Num(digits), Neg(change) | change)):
            return _is_percentage(change) and float(digits) > 1
    return False


def add_percentage(parts: Parts) -> Task:
    """Take 150 + 10% as a calculator does."""
    amount, change = tree.children(*_operands(parts))
    return _scaled(amount, Add((_HUNDRED_PERCENT, change)), parts)


def percentage_decrease(parts: Parts) -> Task:
    """Give the fall as a percentage of the old amount."""
    old, new = _two(parts)
    return Task(Goal.PERCENTAGE_OF, (Add((old, Neg(new))), old))


def whole_from_share(parts: Parts) -> Task:
    """Find the number of which a given part is a given percentage."""
    part, share = _two(parts)
    if not _is_percentage(share) and not isinstance(share, Div):
        raise Unclear
    return by_shape(Div(part, share, "÷"), parts)


def data_or_function_range(parts: Parts) -> Task:
    """Find the range of a function if there is a letter, and otherwise of the data."""
    if not any(map(variables, parts.pieces())):
        return _of_data(Goal.RANGE, parts)
    task = of_subject(Goal.FUNCTION_RANGE, parts)
    if isinstance(task.given[0], tree.Var):
        raise Unclear  # "the range of x" asks for an inequality to be solved
    return task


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
    return Task(Goal.DECIDE, (tree.equation(remainder, Num("0")),))


def _of_data(goal: Goal, parts: Parts) -> Task:
    data = _operands(parts)
    is_one_polynomial = goal is Goal.HCF and isinstance(data[0], Add)
    if goal is Goal.COMMON_DENOMINATOR and len(data) == 1 and isinstance(data[0], Add):
        data = data[0].terms
    if (len(data) < 2 and not is_one_polynomial) or any(map(has_array, data)):
        raise Unclear
    return Task(goal, data)


_DATA_GOALS = (
    Goal.HCF,
    Goal.LCM,
    Goal.COMMON_DENOMINATOR,
    Goal.GREATEST,
    Goal.LEAST,
    Goal.MEAN,
    Goal.MEDIAN,
    Goal.MODE,
    Goal.VARIANCE,
    Goal.STANDARD_DEVIATION,
    Goal.INTERQUARTILE_RANGE,
)
AIMS: dict[str, Callable[[Parts], Task]] = {
    **{goal.value: partial(_of_data, goal) for goal in _DATA_GOALS},
    "range": data_or_function_range,
    "add": add,
    "add_percentage": add_percentage,
    "whole_from_share": whole_from_share,
    "combine": combine,
    "subtract": subtract,
    "distance": distance,
    "multiply": multiply,
    "quotient": quotient,
    "increase": partial(_changed, lambda change: change),
    "decrease": partial(_changed, Neg),
    "percentage_decrease": percentage_decrease,
    "divides": divides,
    "remainder": lambda parts: Task(Goal.REMAINDER, _pair(parts)),
    "percentage_of": lambda parts: Task(Goal.PERCENTAGE_OF, _two(parts)),
    "percentage_change": lambda parts: Task(Goal.PERCENTAGE_CHANGE, _two(parts)),
}
