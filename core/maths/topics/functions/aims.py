"""Tasks on functions."""

from dataclasses import replace

from core.maths import tree
from core.maths.goals import goals
from core.maths.requests.angles import TRIG
from core.maths.requests.assembly import assemble
from core.maths.requests.definitions import (
    definition,
    own_variable,
    take_definitions,
    take_subject,
)
from core.maths.requests.filling import fill
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import by_shape, coefficients
from core.maths.slots import has_array
from core.maths.task import SEVERAL, Task
from core.maths.topics.equations.aims import solve
from core.maths.topics.functions.pairs import PARTS
from core.maths.tree import Apply, Var, equation, variables, walk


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
        return Task("inverse_matrix", (subject,))
    is_derivative = any(isinstance(part, tree.Derivative) for part in walk(subject))
    if is_derivative or not variables(subject) or (isinstance(subject, Var) and not is_defined):
        raise Unclear
    return Task("inverse_function", (subject,))


def composite(parts: Parts) -> Task:
    """Keep f(g(x)) as it was asked, with the definitions that it uses."""
    functions = take_definitions(parts.copy())
    wanted = next(piece for piece in parts.slots["given"] if isinstance(piece, Apply))
    used = [part for part in walk(wanted) if isinstance(part, Apply)]
    is_plain = all(len(part.args) == 1 and not (part.primes or part.inverse) for part in used)
    defined = [functions.get(name) for name in dict.fromkeys(part.name for part in used)]
    lines = [equation(Apply(f.name, f.letters), f.body) for f in defined if f and f.letters]
    is_direct = not any(isinstance(p, Apply) for line in lines for p in walk(line.sides[1]))
    written = take_subject(parts)
    if not (is_plain and is_direct and len(lines) == len(defined)) or parts.pieces():
        return by_shape(written, parts)
    if by_shape(written, parts).goal not in ("evaluate", "simplify"):
        return by_shape(written, parts)
    return Task.of("composite", wanted=wanted, functions=lines)


def from_vertex(parts: Parts) -> Task:
    """Take the points as they are, or as "(h, k) = (2, 3)" and "(x, y) = (5, 12)"."""
    for piece in parts.take_statements():
        match sides_of(piece):
            case (tree.Group(_, (Var("h" | "x") as first, Var())), tree.Group() as point):
                parts.add("vertex" if first.name == "h" else "through", point)
            case _:
                raise Unclear
    return fill(goals()["quadratic_from_vertex"], parts)


def of_the_vertex(parts: Parts) -> Task:
    """Take only a quadratic or a wave, and leave any other function to another topic."""
    task = fill(goals()["of_the_vertex"], parts)
    waves = (p for p in walk(task.given[0]) if isinstance(p, tree.Call) and p.name in TRIG)
    if any(map(variables, waves)) and task.choice("wanted") != "axis of symmetry":
        return replace(task, goal="end_of_range")
    coefficients(task.given[0], 2)
    return task


def values(parts: Parts) -> Task:
    """Take "find f(g(x)) and g(f(x))" as one question with a part for each."""
    tasks = []
    for wanted in parts.take("given", lambda piece: isinstance(piece, Apply)):
        own = parts.copy()
        own.add("given", wanted)
        tasks.append(assemble("find", own))
    parts.slots.clear()
    parts.settings.clear()
    return Task(SEVERAL, tasks[0].given, parts=tuple(tasks))


def both_of_inverse(parts: Parts) -> Task:
    """Take "the domain and range of the inverse" as a question with two parts."""
    copies = [Parts(parts.settings | {"part": part}, parts.copy().slots) for part in PARTS]
    tasks = tuple(assemble("of_inverse", own) for own in copies)
    parts.slots.clear()
    parts.settings.clear()
    return Task(SEVERAL, tasks[0].given, parts=tasks)


AIMS = {
    "both_of_inverse": both_of_inverse,
    "of_the_vertex": of_the_vertex,
    "quadratic_from_vertex": from_vertex,
    "function_values": values,
    "inverse": inverse,
    "composite": composite,
}
