"""Tasks on one expression or matrix."""

from collections.abc import Callable
from functools import partial

from core.maths import tree
from core.maths.requests.definitions import assignment, definition, take_subject
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Goal, Task
from core.maths.tree import Call, Node, Num, variables, walk

_CALCULUS = {
    tree.Derivative: Goal.DIFFERENTIATE,
    tree.Integral: Goal.INTEGRATE,
    tree.Between: Goal.INTEGRATE,
    tree.Limit: Goal.LIMIT,
    tree.Sum: Goal.SUM,
}
_CALLS = {"gcd": Goal.HCF, "lcm": Goal.LCM, "det": Goal.DETERMINANT}


def by_shape(node: Node, parts: Parts) -> Task:
    """Choose the goal that an expression's own signs call for."""
    if goal := next((_CALCULUS[type(p)] for p in walk(node) if type(p) in _CALCULUS), None):
        return Task(goal, (node,))
    match node:
        case Call(name, args) if name in _CALLS:
            return Task(_CALLS[name], args)
        case tree.Pow(tree.Matrix() as matrix, tree.Neg(Num("1"))):
            return Task(Goal.INVERSE_MATRIX, (matrix,))
        case tree.Group() | tree.Interval() | tree.Matrix():
            raise Unclear
    if has_array(node):
        return Task(Goal.MATRIX, (node,))
    known = {found[0] for piece in parts.pieces() if (found := assignment(piece))}
    has_value = set(variables(node)) <= known or parts.slots.get("point")
    return Task(Goal.EVALUATE if has_value else Goal.SIMPLIFY, (node,))


def is_lone(node: Node) -> bool:
    """Tell whether there is nothing to work out: 7, x, 401k."""
    is_term = all(isinstance(p, tree.Num | tree.Var | tree.Const | tree.Mul) for p in walk(node))
    has_work = any(isinstance(part, tree.Mul) and part.explicit for part in walk(node))
    numbers = sum(isinstance(part, tree.Num) for part in walk(node))
    return is_term and not has_work and numbers <= 1


def has_array(node: Node) -> bool:
    """Tell whether there is a matrix or a vector in the maths."""
    return any(isinstance(part, tree.Matrix | tree.Group) for part in walk(node))


def coefficients(node: Node, degree: int) -> list[Node]:
    """List the coefficients, highest first, of a polynomial in one letter that has this degree."""
    letters = variables(node)
    if len(letters) != 1 or not is_polynomial(node):
        raise Unclear
    powers = (part.exponent for part in walk(node) if isinstance(part, tree.Pow))
    if any(to_sympy(power) > degree for power in powers):
        raise Unclear
    polynomial = to_sympy(node).as_poly(to_sympy(letters[0]))
    if polynomial.degree() != degree:
        raise Unclear
    return list(map(from_sympy, polynomial.all_coeffs()))


def is_polynomial(node: Node) -> bool:
    """Tell whether the maths is written as a polynomial."""

    def fits(part: Node) -> bool:
        match part:
            case tree.Div(_, bottom):
                return not variables(bottom)
            case tree.Pow(_, exponent):
                return isinstance(exponent, Num) and exponent.digits.isdigit()
        return isinstance(part, Num | tree.Var | tree.Add | tree.Mul | tree.Neg)

    return all(map(fits, walk(node)))


def of_subject(goal: Goal, parts: Parts) -> Task:
    """Apply a goal to the one expression of the message."""
    subject = take_subject(parts)
    if any(type(part) in _CALCULUS for part in walk(subject)):
        raise Unclear
    return Task(goal, (subject,))


def factor(parts: Parts) -> Task:
    """Factorise an expression, the left of "... = 0", or a whole number into primes."""
    match parts.slots.get("given"):
        case [piece] if (sides := sides_of(piece)) and sides[1] == Num("0"):
            parts.slots["given"] = [sides[0]]
            parts.assumed.append("I factorised the left side, and have not solved the equation.")
        case [Num()]:
            return of_subject(Goal.PRIME_FACTORS, parts)
    return of_subject(Goal.FACTOR, parts)


def factors(parts: Parts) -> Task:
    """List a number's factors, or factorise an expression."""
    subject = take_subject(parts)
    return Task(Goal.FACTOR if variables(subject) else Goal.DIVISORS, (subject,))


def arrays(parts: Parts, count: int) -> tuple[Node, ...]:
    """Take so many matrices or vectors, named or not."""
    if count == 1:
        return (take_subject(parts),)
    named = [
        found.body for piece in parts.take_statements(definition) if (found := definition(piece))
    ]
    found_arrays = (*parts.take_expressions(), *named)
    if len(found_arrays) != count or not all(map(has_array, found_arrays)):
        raise Unclear
    return found_arrays


def _operation(name: str, count: int, parts: Parts) -> Task:
    return by_shape(Call(name, arrays(parts, count)), parts)


def _determinant(parts: Parts) -> Task:
    subject = take_subject(parts)
    is_written = isinstance(subject, Call) and subject.name in ("det", "abs")
    return Task(Goal.DETERMINANT, tuple(tree.children(subject)) if is_written else (subject,))


_PLAIN_GOALS = (
    Goal.EXPAND,
    Goal.COMPLETE_SQUARE,
    Goal.RATIONALISE,
    Goal.PARTIAL_FRACTIONS,
    Goal.DOMAIN,
    Goal.RANK,
    Goal.ROW_REDUCE,
    Goal.EIGENVALUES,
    Goal.EIGENVECTORS,
    Goal.UNIT_VECTOR,
    Goal.IS_PRIME,
    Goal.IS_COMPOSITE,
    Goal.PRIME_FACTORS,
)
AIMS: dict[str, Callable[[Parts], Task]] = {
    **{goal.value: partial(of_subject, goal) for goal in _PLAIN_GOALS},
    "factor": factor,
    "factors": factors,
    "determinant": _determinant,
    "transpose": partial(_operation, "transpose", 1),
    "trace": partial(_operation, "trace", 1),
    "magnitude": partial(_operation, "abs", 1),
    "dot": partial(_operation, "dot", 2),
    "cross": partial(_operation, "cross", 2),
    "angle_between": lambda parts: Task(Goal.ANGLE_BETWEEN, arrays(parts, 2)),
}
