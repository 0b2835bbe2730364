"""Tasks on equations, inequalities and inverse functions."""

from collections.abc import Callable

from core.maths import tree
from core.maths.requests.aims.expressions import coefficients, has_array
from core.maths.requests.definitions import (
    assignment,
    definition,
    own_variable,
    take_definitions,
    take_subject,
    written_out,
)
from core.maths.requests.parts import Parts, is_statement, sides_of
from core.maths.requests.request import Unclear
from core.maths.task import Goal, Task
from core.maths.tree import Apply, Node, Num, Var, equation, variables, walk


def solve(parts: Parts) -> Task:
    """Solve the statements. Beside an equation, an inequality is a condition on it."""
    functions = take_definitions(parts, functions_only=True)
    unknowns = parts.take_letters("unknown") + parts.take_letters("given")
    statements = [written_out(each, functions) for each in _take_problem(parts, unknowns)]
    letters = {letter for statement in statements for letter in variables(statement)}
    if not statements or not letters >= {*unknowns}:
        raise Unclear
    if not letters:
        return _decision(statements)
    if parameters := parts.take_letters("parameter"):
        unknowns = unknowns or sorted(letters - {*parameters}, key=lambda letter: letter.name)
        if not letters - {*unknowns} >= {*parameters}:
            raise Unclear
    equations = list(filter(sides_of, statements))
    is_one_system = all(len(variables(each)) > 1 for each in equations)
    if len(equations) > len(letters) + is_one_system:
        raise Unclear("That looks like several separate questions.")
    return Task(Goal.SOLVE, tuple(statements), tuple(dict.fromkeys(unknowns)))


def _take_problem(parts: Parts, unknowns: list[Var]) -> list[Node]:
    """Take what is to be solved, and leave the conditions and the values to put in."""
    everything = [piece for piece in parts.pieces() if is_statement(piece)]
    if not any(sides_of(piece) and not assignment(piece) for piece in everything):
        return parts.take("given", is_statement) or parts.take_statements()
    introduced = any(map(assignment, parts.slots.get("context", [])))

    def is_equation(piece: Node) -> bool:
        known = assignment(piece)
        is_value = known and introduced and known[0] not in unknowns
        return bool(sides_of(piece)) and not is_value

    return parts.take_statements(is_equation)


def _decision(statements: list[Node]) -> Task:
    if len(statements) != 1 or not isinstance(statements[0], tree.Relation):
        raise Unclear
    return Task(Goal.DECIDE, (statements[0],))


def decide(parts: Parts) -> Task:
    """Say whether a statement about numbers is true."""
    task = _decision(parts.take_statements())
    if variables(task.given[0]):
        raise Unclear
    return task


def is_solution(parts: Parts) -> Task:
    """Put the values into the statement, to see whether it is then true."""
    values: dict[Node, Node] = dict(
        filter(None, map(assignment, parts.take("context", assignment)))
    )
    statements = parts.take("given", is_statement)
    if {*values} != {*variables(tree.Group("list", tuple(statements)))}:
        raise Unclear
    return _decision([tree.substitute(statement, values) for statement in statements])


def discriminant(parts: Parts) -> Task:
    """Write out b² − 4ac for a quadratic in one letter."""
    for piece in parts.take_statements(lambda piece: sides_of(piece) and not definition(piece)):
        left, right = tree.children(piece)
        parts.add("given", tree.Add((left, tree.Neg(right))))
    a, b, c = coefficients(take_subject(parts), 2)
    parts.assumed.append("The discriminant of ax² + bx + c is b² − 4ac.")
    product = tree.Mul((Num("4"), a, c), explicit=True)
    return Task(Goal.EVALUATE, (tree.Add((tree.Pow(b, Num("2")), tree.Neg(product))),))


def roots(parts: Parts) -> Task:
    """Solve an equation, or find where an expression or a function is zero."""
    statements = [piece for piece in parts.pieces() if sides_of(piece)]
    if all(map(definition, statements)):
        subject = take_subject(parts)
        if not variables(subject) or isinstance(subject, Var):
            raise Unclear
        parts.add("given", equation(subject, Num("0")))
    return solve(parts)


def inverse(parts: Parts) -> Task:
    """Invert a matrix or a function. f⁻¹(3) is the solution of f(x) = 3."""
    parts.add("interval", *parts.take("given", lambda piece: isinstance(piece, tree.Interval)))
    match parts.take("given", lambda piece: isinstance(piece, Apply) and piece.inverse):
        case []:
            pass
        case [Apply(name, (value,), 0)] if not variables(value):
            parts.add("given", equation(Apply(name, (own_variable(parts) or Var("x"),)), value))
            parts.assumed.append("The inverse gives back the input that has this output.")
            return solve(parts)
        case [Apply(name, args, 0)] if args in ((), (own_variable(parts),)):
            parts.add("given", Var(name))
        case _:
            raise Unclear
    is_defined = any(map(definition, parts.pieces()))
    subject = take_subject(parts)
    if has_array(subject):
        return Task(Goal.INVERSE_MATRIX, (subject,))
    is_derivative = any(isinstance(part, tree.Derivative) for part in walk(subject))
    if is_derivative or not variables(subject) or (isinstance(subject, Var) and not is_defined):
        raise Unclear
    return Task(Goal.INVERSE_FUNCTION, (subject,))


AIMS: dict[str, Callable[[Parts], Task]] = {
    "solve": solve,
    "decide": decide,
    "is_solution": is_solution,
    "discriminant": discriminant,
    "roots": roots,
    "inverse": inverse,
}
