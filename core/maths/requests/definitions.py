"""Puts what a message defines ("let f(x) = ...", "y = ...", "x = 3") into what it asks about."""

from dataclasses import dataclass, replace

from core.maths.errors import TooBig
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.tree import (
    Apply,
    Derivative,
    Group,
    Matrix,
    Node,
    Var,
    children,
    equation,
    map_children,
    substitute,
    variables,
    walk,
)

MAX_NESTING = 8
MAX_SIZE = 2000  # nodes, once every definition has been written out


@dataclass(frozen=True)
class Definition:
    name: str
    letters: tuple[Var, ...]  # the x of f(x); none for "y = ..."
    body: Node


def assignment(node: Node) -> tuple[Var, Node] | None:
    """Give the letter and the number of "x = 3"; None for anything else."""
    match sides_of(node):
        case (Var() as letter, value) if not variables(value) and not _holds_more(value):
            return letter, value
    return None


def definition(node: Node) -> Definition | None:
    """Recognise "f(x) = 2x", "y = 2x" or a named matrix."""
    match sides_of(node):
        case (Apply(name, args, 0, False), body) if all(isinstance(arg, Var) for arg in args):
            return Definition(name, tuple(arg for arg in args if isinstance(arg, Var)), body)
        case (Var(name) as letter, body) if not assignment(node) and letter not in variables(body):
            return Definition(name, (), body)
    return None


def take_definitions(parts: Parts, *, functions_only: bool = False) -> dict[str, Definition]:
    """Remove the definitions from the parts, and return them by name."""

    def wanted(node: Node) -> bool:
        found = definition(node)
        return found is not None and bool(found.letters or not functions_only)

    by_name: dict[str, Definition] = {}
    for node in sorted(parts.take_statements(wanted), key=_is_a_question):
        if (found := definition(node)) and by_name.setdefault(found.name, found) != found:
            parts.add("given", node)
    return by_name


def _is_a_question(node: Node) -> bool:
    """Of two lines that start "f(x) =", tell f(x) = 7 or f(x) = g(x) from the definition."""
    value = list(children(node))[-1]
    return not variables(value) or any(isinstance(part, Apply) for part in walk(value))


def take_subject(parts: Parts) -> Node:
    """Remove and return the one expression that the message is about."""
    definitions, expressions = take_definitions(parts), parts.take_expressions()
    if not expressions and len(definitions) == 1:
        expressions = [Var(*definitions)]
    if len(expressions) != 1:
        raise Unclear
    subject = expressions[0]
    if definitions and not any(getattr(part, "name", "") in definitions for part in walk(subject)):
        raise Unclear
    functions = [Var(name) for name, found in definitions.items() if found.letters]
    if subject not in functions and set(functions) & set(variables(subject)):
        raise Unclear
    return written_out(_at_a_point(subject, definitions, parts), definitions)


def own_variable(parts: Parts) -> Var | None:
    """Give the x of the message's "f(x) = ...", if it has just one such letter."""
    found = filter(None, map(definition, parts.pieces()))
    letters = {letter for each in found for letter in each.letters}
    return letters.pop() if len(letters) == 1 else None


def written_out(node: Node, definitions: dict[str, Definition], nesting: int = 0) -> Node:
    """Replace every defined name by what it stands for."""
    if nesting > MAX_NESTING:
        raise Unclear("Those definitions go round in a circle.")
    node = map_children(node, lambda child: written_out(child, definitions, nesting))
    if not isinstance(node, Var | Apply) or node.name not in definitions:
        return node
    used = definitions[node.name]
    body = written_out(used.body, _outside(used, definitions), nesting + 1)
    result = _applied(node, used, body) if isinstance(node, Apply) else body
    if sum(1 for _ in walk(result)) > MAX_SIZE:
        raise TooBig("That is too long once the functions are written out.")
    return result


def _outside(used: Definition, definitions: dict[str, Definition]) -> dict[str, Definition]:
    """Leave out the names that the function's own letters hide."""
    return {name: each for name, each in definitions.items() if Var(name) not in used.letters}


def _applied(use: Apply, used: Definition, body: Node) -> Node:
    letters = used.letters or tuple(variables(body))
    if use.inverse or (use.args and len(use.args) != len(letters)):
        raise Unclear
    pairs = zip(letters, use.args, strict=False)
    values: dict[Node, Node] = {old: new for old, new in pairs if old != new}
    if any(getattr(part, "variable", None) in values for part in walk(body)):
        raise Unclear  # the x of d/dx is not a place to put a value
    result = substitute(body, values)
    if not use.primes:
        return result
    match use.args or letters:
        case (Var() as letter,) if not values or letter not in variables(body):
            return Derivative(result, letter, use.primes)
    raise Unclear


def _at_a_point(subject: Node, definitions: dict[str, Definition], parts: Parts) -> Node:
    """Turn f(3) into f(x) at x = 3, so that putting the number in is a step of the solution."""
    if not isinstance(subject, Apply) or subject.name not in definitions or not subject.args:
        return subject
    used = definitions[subject.name]
    letters = used.letters or tuple(variables(used.body))
    points = [equation(*pair) for pair in zip(letters, subject.args, strict=False)]
    if len(letters) != len(subject.args) or not all(map(assignment, points)):
        return subject
    if not set(letters) <= set(variables(used.body)) and not subject.primes:
        return subject
    parts.add("context", *points)
    return replace(subject, args=letters)


def _holds_more(value: Node) -> bool:
    """Tell whether a value with no variables is still more than a number."""
    return any(isinstance(part, Apply | Matrix | Group) for part in walk(value))
