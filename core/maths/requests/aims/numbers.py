"""Tasks on several numbers or expressions: arithmetic said in words, factors and averages."""

from collections.abc import Callable
from functools import partial

from core.maths import tree
from core.maths.requests.aims import calculus
from core.maths.requests.aims.expressions import by_shape, has_array, is_lone
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.task import Goal, Task
from core.maths.tree import Add, Call, Div, Mul, Neg, Node, Num, Pow, variables, walk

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


def _is_polynomial(node: Node) -> bool:
    def fits(part: Node) -> bool:
        match part:
            case Div(_, bottom):
                return not variables(bottom)
            case Pow(_, exponent):
                return isinstance(exponent, Num) and exponent.digits.isdigit()
        return isinstance(part, Num | tree.Var | Add | Mul | Neg)

    return all(map(fits, walk(node)))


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
        case Div(top, bottom) if _is_polynomial(top) and _is_polynomial(bottom):
            if with_remainder or (variables(bottom) and isinstance(bottom, Add)):
                return Task(Goal.DIVIDE, (top, bottom))
    if with_remainder:
        raise Unclear
    return by_shape(written, parts)


def _changed(sign: Callable[[Node], Node], parts: Parts) -> Task:
    amount, change = _two(parts)
    if isinstance(change, Call) and change.name == "percent":
        return by_shape(Mul((amount, Add((_HUNDRED_PERCENT, sign(change)))), explicit=True), parts)
    return by_shape(Add((amount, sign(change))), parts)


def divides(parts: Parts) -> Task:
    """Decide whether a division leaves nothing over."""
    remainder = Call("mod", _two(parts))
    if variables(remainder):
        raise Unclear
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
    Goal.MEAN,
    Goal.MEDIAN,
    Goal.MODE,
    Goal.RANGE,
    Goal.VARIANCE,
    Goal.STANDARD_DEVIATION,
    Goal.INTERQUARTILE_RANGE,
)
AIMS: dict[str, Callable[[Parts], Task]] = {
    **{goal.value: partial(_of_data, goal) for goal in _DATA_GOALS},
    "add": add,
    "combine": combine,
    "subtract": subtract,
    "distance": distance,
    "multiply": multiply,
    "quotient": quotient,
    "increase": partial(_changed, lambda change: change),
    "decrease": partial(_changed, Neg),
    "divides": divides,
    "remainder": lambda parts: Task(Goal.REMAINDER, _pair(parts)),
    "percentage_of": lambda parts: Task(Goal.PERCENTAGE_OF, _two(parts)),
    "percentage_change": lambda parts: Task(Goal.PERCENTAGE_CHANGE, _two(parts)),
}
