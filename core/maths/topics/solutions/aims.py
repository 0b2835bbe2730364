"""Tasks about solutions, whose wordings name their letters and values in many ways."""

from collections.abc import Callable
from dataclasses import replace

from core.maths import tree
from core.maths.build import ZERO, both
from core.maths.goals import goals
from core.maths.requests.definitions import assignment, definition, take_definitions, written_out
from core.maths.requests.filling import fill
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.slots import is_statement
from core.maths.task import Task
from core.maths.topics.solutions.logarithms import is_log_of_number
from core.maths.tree import Group, Node, Var, equation, variables, walk

_NOT_ALGEBRA = (
    tree.Apply,
    tree.Derivative,
    tree.Integral,
    tree.Limit,
    tree.Sum,
    tree.Matrix,
    Group,
)


def is_solution(parts: Parts) -> Task:
    """Tell the values to try from the statements to try them in."""
    pieces = [*parts.take("tried"), *parts.take("given"), *parts.take("context")]
    values = [piece for piece in pieces if not variables(piece) and not is_statement(piece)]
    named = [] if values else [found for piece in pieces if (found := assignment(piece))]
    used = [*values, *(equation(*each) for each in named)]
    statements = list(dict.fromkeys(piece for piece in pieces if piece not in used))
    if not statements or not used or not all(map(is_statement, statements)):
        raise Unclear
    letters = variables(both(statements))
    if named and {letter for letter, _ in named} != set(letters):
        raise Unclear
    if len(letters) == 1:
        values += [value for _, value in named]
    elif len(named) == len(letters):
        values = [Group("tuple", tuple(dict(named)[letter] for letter in letters))]
    elif named:
        raise Unclear
    return Task.of("is_solution", statements=statements, values=list(dict.fromkeys(values)))


def _about_its_letters(goal: str) -> Callable[[Parts], Task]:
    """Fill a goal whose wording may name the letters too: "the integers n such that ..."."""

    def aim(parts: Parts) -> Task:
        named = parts.take_letters("given") + parts.take_letters("unknown")
        task = fill(goals()[goal], parts)
        if not set(named) <= set(variables(Group("list", task.given))):
            raise Unclear
        return task

    return aim


def whole_solutions(parts: Parts) -> Task:
    among = parts.settings.pop("among", None)
    if parts.settings.pop("positive_only", False):
        among = "positive integer"
    task = _about_its_letters("whole_solutions")(parts)
    return replace(task, choices=(*task.choices, ("among", among or "integer")))


def value_from(parts: Parts) -> Task:
    """Take one expression, and the equations that fix its value."""
    known, wanted = parts.take_statements(sides_of), parts.take_expressions()
    if len(wanted) != 1 or not known or not variables(wanted[0]):
        raise Unclear
    return Task.of("value_from", wanted=wanted[0], known=known)


def rests_on_an_equation(aim: str, parts: Parts) -> str | None:
    """Spot "if x + 1/x = 3, find x² + 1/x²": an equation that gives no letter outright."""
    asked = [piece for piece in parts.slots.get("given", []) if not is_statement(piece)]
    if aim != "find" or len(asked) != 1 or isinstance(asked[0], Var) or not variables(asked[0]):
        return None
    if any(isinstance(part, _NOT_ALGEBRA) for piece in parts.pieces() for part in walk(piece)):
        return None
    equations = filter(sides_of, parts.pieces())
    return "value_from" if any(not (assignment(e) or definition(e)) for e in equations) else None


def gives_logarithms(aim: str, parts: Parts) -> str | None:
    """Spot "given log 2 = 0.301, find log 16"."""
    firsts = [p.sides[0] if isinstance(p, tree.Relation) else p for p in parts.pieces()]
    is_given = any(isinstance(piece, tree.Relation) for piece in parts.pieces())
    is_asked = not all(map(is_statement, parts.pieces()))
    fits = aim == "find" and is_given and is_asked and all(map(is_log_of_number, firsts))
    return "log_from" if fits else None


def log_from(parts: Parts) -> Task:
    known, wanted = parts.take_statements(), parts.take("logarithm") + parts.take_expressions()
    signs = {getattr(each, "signs", ()) for each in known}
    if len(wanted) != 1 or not known or not signs <= {("=",), ("~",)}:
        raise Unclear
    return Task.of("log_from", wanted=wanted, known=known)


def root_between(parts: Parts) -> Task:
    """Take an equation or a function, and the ends of the interval."""
    for span in parts.take("interval"):
        ends = span.items if isinstance(span, Group) else (vars(span)["low"], vars(span)["high"])
        parts.add("low", ends[0])
        parts.add("high", *ends[1:])
    for slot in ("low", "high"):
        parts.add(slot, *map(_value, parts.take(slot)))
    functions = take_definitions(parts, functions_only=True)
    stated = [written_out(each, functions) for each in parts.take_statements(sides_of)]
    stated = stated or [equation(each.body, ZERO) for each in functions.values()]
    if any(map(definition, stated)):
        raise Unclear
    parts.add("equation", *stated)
    return fill(goals()["root_between"], parts)


def _value(end: Node) -> Node:
    return found[1] if (found := assignment(end)) else end


AIMS: dict[str, Callable[[Parts], Task]] = {
    "is_solution": is_solution,
    "whole_solutions": whole_solutions,
    "value_from": value_from,
    "log_from": log_from,
    "root_between": root_between,
    "excluded_values": _about_its_letters("excluded_values"),
    "count_solutions": _about_its_letters("count_solutions"),
}
SPOTTERS = (gives_logarithms, rests_on_an_equation)
