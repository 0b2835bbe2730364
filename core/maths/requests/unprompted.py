"""Where the words name no goal, the maths does: an equation is solved, a sum is worked out."""

from dataclasses import replace

from core.maths import tree
from core.maths.requests.definitions import assignment, definition, take_subject
from core.maths.requests.filling import aims
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import by_shape, is_lone
from core.maths.slots import is_statement
from core.maths.task import Task
from core.maths.tree import variables


def find(parts: Parts) -> Task:
    """Do what the maths itself calls for."""
    parts.add("given", *parts.take("output"))
    asked = [piece for piece in parts.slots.get("given", []) if not is_statement(piece)]
    if parts.slots.get("low") and any(isinstance(piece, tree.Integral) for piece in asked):
        return aims()["integrate"](parts)
    if parts.slots.get("approach"):
        return aims()["limit"](parts)
    if not asked and _is_a_function_at_a_value(parts):
        return by_shape(take_subject(parts), parts)
    if not asked or (all(isinstance(piece, tree.Var) for piece in asked) and _is_unknown(parts)):
        return aims()["solve"](parts)
    match asked:
        case [_, _, *_] if all(isinstance(piece, tree.Apply) for piece in asked):
            return aims()["function_values"](parts)
        case [tree.Apply(inverse=True)]:
            return aims()["inverse"](parts)
        case [tree.Apply(args=(tree.Apply(primes=0, inverse=False),), primes=0)]:
            return aims()["composite"](parts)
        case [tree.Derivative(tree.Var()) | tree.Apply(args=(), primes=1 | 2 | 3 | 4)]:
            return aims()["differentiate"](parts)
    subject = take_subject(parts)
    if subject in asked and is_lone(subject) and not parts.pieces() and not parts.settings:
        raise Unclear
    return by_shape(subject, parts)


def simplify(parts: Parts) -> Task:
    """Simplify an expression, or do what its signs call for."""
    asked = [piece for piece in parts.slots.get("given", []) if not is_statement(piece)]
    if asked and all(isinstance(piece, tree.Apply) for piece in asked):
        return find(parts)
    task = by_shape(take_subject(parts), parts)
    is_plain_number = task.goal == "evaluate" and not variables(task.given[0])
    return replace(task, goal="simplify") if is_plain_number else task


def unprompted(parts: Parts) -> Task:
    """Take maths that came with no instruction. A lone "x = 5" is an answer, not a question."""
    pieces = parts.pieces()
    if all(map(assignment, pieces)) or (len(pieces) == 1 and definition(pieces[0])):
        raise Unclear
    return find(parts)


def _is_a_function_at_a_value(parts: Parts) -> bool:
    """Spot "f(x) = 5^x, x = 3", in which x = 3 is no equation to solve."""
    pieces = [piece for piece in parts.pieces() if is_statement(piece)]
    values = {found[0] for piece in pieces if (found := assignment(piece))}
    others = [definition(piece) for piece in pieces if not assignment(piece)]
    return bool(values) and len(others) == 1 and set(getattr(others[0], "letters", ())) == values


def _is_unknown(parts: Parts) -> bool:
    """Tell "find x if 2x = 4" from "find y if y = 2x and x = 3", which has nothing to solve."""
    statements = [piece for piece in parts.pieces() if is_statement(piece)]
    known = {found[0] for piece in statements if (found := assignment(piece))}
    formulas = [piece for piece in statements if not assignment(piece)]
    if len(formulas) != 1 or not (formula := definition(formulas[0])):
        return True
    is_asked = tree.Var(formula.name) in parts.slots["given"]
    return not (is_asked and set(variables(formula.body)) <= known)


BY_VERB = {"": unprompted, "find": find, "simplify": simplify}
