"""What the maths of a request is, by its shape."""

from core.maths import tree
from core.maths.requests.definitions import assignment, definition, take_subject
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.slots import has_array
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.tree import Call, Node, Num, variables, walk

_CALCULUS = {
    tree.Derivative: "differentiate",
    tree.Integral: "integrate",
    tree.Between: "integrate",
    tree.Limit: "limit",
    tree.Sum: "sum",
}
_CALLS = {"gcd": "hcf", "lcm": "lcm", "det": "determinant"}


def by_shape(node: Node, parts: Parts) -> Task:
    """Choose the goal that an expression's own signs call for."""
    if goal := next((_CALCULUS[type(p)] for p in walk(node) if type(p) in _CALCULUS), None):
        return Task(goal, (node,))
    match node:
        case Call(name, args) if name in _CALLS:
            return Task(_CALLS[name], args)
        case tree.Pow(tree.Matrix() as matrix, tree.Neg(Num("1"))):
            return Task("inverse_matrix", (matrix,))
        case tree.Group() | tree.Interval() | tree.Matrix():
            raise Unclear
    if has_array(node):
        return Task("matrix", (node,))
    known = {found[0] for piece in parts.pieces() if (found := assignment(piece))}
    has_value = set(variables(node)) <= known or parts.slots.get("point")
    return Task("evaluate" if has_value else "simplify", (node,))


def is_lone(node: Node) -> bool:
    """Tell whether there is nothing to work out: 7, x, 401k."""
    is_term = all(isinstance(p, tree.Num | tree.Var | tree.Const | tree.Mul) for p in walk(node))
    has_work = any(isinstance(part, tree.Mul) and part.explicit for part in walk(node))
    numbers = sum(isinstance(part, tree.Num) for part in walk(node))
    return is_term and not has_work and numbers <= 1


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


def of_subject(goal: str, parts: Parts) -> Task:
    """Apply a goal to the one expression of the message."""
    subject = take_subject(parts)
    if any(type(part) in _CALCULUS for part in walk(subject)):
        raise Unclear
    return Task(goal, (subject,))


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


def is_percentage(node: Node) -> bool:
    return isinstance(node, Call) and node.name == "percent"


def percentage_added(node: Node) -> bool:
    """Spot 150 + 10%, which is 165 on a calculator and 150.1 on paper."""
    match node:
        case tree.Add((Num(digits), tree.Neg(change) | change)):
            return is_percentage(change) and float(digits) > 1
    return False


def take_operands(parts: Parts) -> tuple[Node, ...]:
    """Take the expressions. "Subtract 3" alone is a remark on some other problem."""
    operands = parts.take_expressions()
    if not operands or (len(operands) == 1 and is_lone(operands[0])):
        raise Unclear
    return tuple(operands)


def of_data(goal: str, parts: Parts) -> Task:
    """Apply a goal to a list of values."""
    data = take_operands(parts)
    is_one_polynomial = goal == "hcf" and isinstance(data[0], tree.Add)
    if goal == "common_denominator" and len(data) == 1 and isinstance(data[0], tree.Add):
        data = data[0].terms
    if (len(data) < 2 and not is_one_polynomial) or any(map(has_array, data)):
        raise Unclear
    return Task(goal, data)
