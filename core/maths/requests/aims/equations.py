"""Tasks on equations, inequalities and inverse functions."""

from collections.abc import Callable
from dataclasses import replace

from core.maths import tree
from core.maths.requests.aims.expressions import has_array
from core.maths.requests.definitions import (
    assignment,
    definition,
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
    if sum(sides_of(statement) is not None for statement in statements) > len(letters):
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
    """Invert a matrix or a function. f⁻¹(3) is the inverse at 3."""
    parts.add("interval", *parts.take("given", lambda piece: isinstance(piece, tree.Interval)))
    names = {found.name: found for piece in parts.pieces() if (found := definition(piece))}
    match parts.slots.get("given", []):
        case pieces if asked := [p for p in pieces if isinstance(p, Apply) and p.inverse]:
            use = asked[0]
            if use.name not in names or use.primes:
                raise Unclear
            letters = names[use.name].letters
            if use.args and use.args != letters:
                parts.add("context", equation(*letters, *use.args))
            pieces[pieces.index(use)] = replace(use, args=letters, inverse=False)
    subject = take_subject(parts)
    if has_array(subject):
        return Task(Goal.INVERSE_MATRIX, (subject,))
    if not variables(subject) or any(isinstance(part, tree.Derivative) for part in walk(subject)):
        raise Unclear
    return Task(Goal.INVERSE_FUNCTION, (subject,))


AIMS: dict[str, Callable[[Parts], Task]] = {
    "solve": solve,
    "decide": decide,
    "roots": roots,
    "inverse": inverse,
}
