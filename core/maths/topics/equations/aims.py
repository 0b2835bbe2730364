"""Tasks on equations and inequalities."""

from collections.abc import Callable

from core.maths import tree
from core.maths.requests.definitions import (
    assignment,
    definition,
    take_definitions,
    take_subject,
    written_out,
)
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import coefficients
from core.maths.slots import is_statement
from core.maths.task import Task
from core.maths.tree import Node, Num, Var, equation, variables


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
    return Task("solve", tuple(statements), tuple(dict.fromkeys(unknowns)))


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
    return Task("decide", (statements[0],))


def decide(parts: Parts) -> Task:
    """Say whether a statement about numbers is true."""
    task = _decision(parts.take_statements())
    if variables(task.given[0]):
        raise Unclear
    return task


def discriminant(parts: Parts) -> Task:
    """Take a quadratic in one letter, or an equation that is one."""
    for piece in parts.take_statements(lambda piece: sides_of(piece) and not definition(piece)):
        left, right = tree.children(piece)
        parts.add("given", left if right == Num("0") else tree.Add((left, tree.Neg(right))))
    quadratic = take_subject(parts)
    coefficients(quadratic, 2)
    return Task("discriminant", (quadratic,))


def roots(parts: Parts) -> Task:
    """Solve an equation, or find where an expression or a function is zero."""
    statements = [piece for piece in parts.pieces() if sides_of(piece)]
    if all(map(definition, statements)):
        subject = take_subject(parts)
        if not variables(subject) or isinstance(subject, Var):
            raise Unclear
        parts.add("given", equation(subject, Num("0")))
    return solve(parts)


AIMS: dict[str, Callable[[Parts], Task]] = {
    "solve": solve,
    "decide": decide,
    "discriminant": discriminant,
    "roots": roots,
}
