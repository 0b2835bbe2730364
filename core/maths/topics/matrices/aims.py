"""Tasks on matrices and vectors."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import sympy as sp

from core.maths import tree
from core.maths.requests.assembly import OTHER_METHOD
from core.maths.requests.definitions import (
    definition,
    take_definitions,
    take_subject,
    written_out,
)
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import arrays, by_shape
from core.maths.slots import has_array
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.topics.coordinates.givens import choosing, loose, only, points_in, values, wanted
from core.maths.topics.matrices.components import axes_used, read_unit_vectors
from core.maths.topics.matrices.systems import has_one_solution
from core.maths.tree import Call, Group, Node


def _operation(name: str, count: int, parts: Parts) -> Task:
    return by_shape(Call(name, arrays(parts, count)), parts)


def _determinant(parts: Parts) -> Task:
    subject = take_subject(parts)
    is_written = isinstance(subject, Call) and subject.name in ("det", "abs")
    return Task("determinant", tuple(tree.children(subject)) if is_written else (subject,))


def _vectors(parts: Parts) -> list[Node]:
    """Take each vector that is given, with its name written out wherever it is used."""
    read_unit_vectors(parts)
    known = take_definitions(parts)
    used = [written_out(node, known) for node in loose(parts)]
    return points_in(used or [each.body for each in known.values()])


def _vector_sum(parts: Parts) -> Task:
    read_unit_vectors(parts)
    subject = take_subject(parts)
    products = (part for part in tree.walk(subject) if isinstance(part, tree.Mul))
    if any(
        sum(isinstance(f, Group | tree.Add) and has_array(f) for f in p.factors) > 1
        for p in products
    ):
        raise Unclear  # only the text says whether it is a dot or a cross
    return by_shape(subject, parts)


def _spot_vectors(aim: str, parts: Parts) -> str | None:
    """Spot a sum of named vectors."""
    bodies = [found.body for found in map(definition, parts.pieces()) if found]
    has_tuples = any(isinstance(body, Group) and body.kind == "tuple" for body in bodies)
    letters = {letter for body in bodies for letter in tree.variables(body)}
    has_axes = len(axes_used(parts)) > 1 and bodies and letters <= axes_used(parts)
    return "vector_sum" if aim in ("", "find", "simplify") and (has_tuples or has_axes) else None


def _a_vector(parts: Parts) -> Task:
    """Build a vector from its ends, or from its size and its direction."""
    read_unit_vectors(parts)
    size = [_unnamed(n) for n in parts.take("vector_size") + loose(parts, _names_a_size)]
    angle, along = values(parts, "vector_angle", "theta"), parts.take("vector_along")
    if size and angle:
        return Task("vector_from_angle", (Group("tuple", (only(size), only(angle))),))
    if size:
        return Task("vector_with_length", (only(points_in(along)), only(size)))
    ends = points_in(
        n for slot in ("vector_start", "low", "vector_end", "high") for n in parts.take(slot)
    )
    if len(ends) != 2 or along:
        raise Unclear
    return Task("vector_between", tuple(ends))


def _names_a_size(node: Node) -> bool:
    sides = sides_of(node)
    return bool(sides and isinstance(sides[0], Call) and sides[0].name == "abs")


def _unnamed(node: Node) -> Node:
    return sides[1] if (sides := sides_of(node)) else node


def _of_vector(parts: Parts) -> Task:
    asked, vector = wanted(parts), only(_vectors(parts))
    if asked == ("magnitude",):
        return by_shape(Call("abs", (vector,)), parts)
    task = choosing(Task("vector_direction", (vector,), find=asked), parts, "angles")
    return task if task.choices else replace(task, choices=(("angles", "degrees"),))


def _projection(parts: Parts) -> Task:
    read_unit_vectors(parts)
    known = take_definitions(parts)
    pair = (only(parts.take(slot)) for slot in ("projected", "projected_on"))
    vectors = points_in(written_out(node, known) for node in pair)
    if "as" not in parts.settings:
        parts.assumed.append(
            "I gave the projection as a vector. Ask for the scalar projection for its size."
        )
    return choosing(Task("vector_projection", tuple(vectors)), parts, "as")


def _perpendicular(parts: Parts) -> Task:
    if len(vectors := tuple(_vectors(parts))) != 2:
        raise Unclear
    return Task("vectors_perpendicular", vectors)


def _augmented(parts: Parts) -> Task:
    if equations := loose(parts, lambda node: sides_of(node) and not has_array(node)):
        return Task("augmented_matrix", tuple(equations))
    return Task("system_of_matrix", (only(loose(parts, has_array)),))


def _with_identity(task: Task, _parts: Parts) -> Task:
    """Read the I of A² − 5A + 2I as the identity."""
    sizes = {
        len(p.rows) for node in task.given for p in tree.walk(node) if isinstance(p, tree.Matrix)
    }
    if task.goal != "matrix" or len(sizes) != 1:
        return task
    identity = from_sympy(sp.eye(*sizes))
    return replace(
        task, given=tuple(tree.substitute(n, {tree.Var("I"): identity}) for n in task.given)
    )


def _by_cramer(task: Task, parts: Parts) -> Task:
    if not parts.settings.pop("by_cramer", False):
        return task
    if (
        task == Task("solve", task.given)
        and all(map(sides_of, task.given))
        and has_one_solution(task.given)
    ):
        return Task("cramer", task.given)
    parts.assumed.append(OTHER_METHOD)
    return task


SPOTTERS = (_spot_vectors,)
NARROWINGS = (_with_identity, _by_cramer)
AIMS: dict[str, Callable[[Parts], Task]] = {
    "determinant": _determinant,
    "adjoint": partial(_operation, "adj", 1),
    "vector_sum": _vector_sum,
    "a_vector": _a_vector,
    "of_a_vector": _of_vector,
    "vector_projection": _projection,
    "vectors_perpendicular": _perpendicular,
    "vectors_span": lambda parts: choosing(
        Task("vectors_span", tuple(_vectors(parts))), parts, "shape"
    ),
    "augmented": _augmented,
    "transpose": partial(_operation, "transpose", 1),
    "trace": partial(_operation, "trace", 1),
    "magnitude": partial(_operation, "abs", 1),
    "dot": partial(_operation, "dot", 2),
    "cross": partial(_operation, "cross", 2),
    "angle_between": lambda parts: Task("angle_between", arrays(parts, 2)),
}
