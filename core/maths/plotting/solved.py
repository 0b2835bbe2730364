"""The graph that explains a solved question."""

from collections.abc import Callable
from dataclasses import replace
from math import isfinite, isnan
from typing import Any

import sympy as sp

from core.maths import tree
from core.maths.errors import CannotSolve
from core.maths.goals import goal_of
from core.maths.notation import formula
from core.maths.plottable import plottable
from core.maths.plotting.contours import outline
from core.maths.plotting.floats import X, Y, constant, function, surface
from core.maths.plotting.labels import snap
from core.maths.plotting.scene import (
    Explicit,
    Implicit,
    Scene,
    angles,
    graph_of,
    limited,
    on_axes,
    scene_of,
)
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.coordinates.sheet import as_equation, written
from core.maths.tree import Apply, equation


def scene_for(task: Task, answer: Any) -> Scene:
    """Set out what to draw for a task, given its answer from SymPy."""
    if not plottable(task):
        raise CannotSolve("A graph wouldn't help with that one.")
    return limited(
        _SCENES[goal_of(task).graph](task, answer), task.conditions, degrees=task.in_degrees
    )


def _solutions(task: Task, answer: Any) -> Scene:
    """Draw the sides of an equation or an inequality, or each equation of a system."""
    scene = replace(scene_of(task.given), solving=True)
    one_unknown = len(tree.variables(tree.Group("list", task.given))) == 1
    # An angle in an answer may be in either unit, so a search finds those.
    if not (one_unknown and isinstance(answer, sp.FiniteSet)) or angles(scene):
        return scene
    f = function(scene.shapes[0].expression)
    roots = [float(root) for root in answer if root.is_real]
    return replace(scene, points=tuple((x, snap(f(x)) if scene.shapes[1:] else 0) for x in roots))


def _function(task: Task, _answer: Any) -> Scene:
    return scene_of(task.given)


def _gradient(task: Task, answer: Any) -> Scene:
    """Draw a function with its derivative, or with its tangent if a point is given."""
    match task.given, task.at:
        case (tree.Derivative(body, variable, 1),), (tree.Relation((_, place)),):
            scene = scene_of([body])
            height = to_sympy(tree.substitute(body, {variable: place}))
            tangent = sp.expand(height + answer * (to_sympy(variable) - to_sympy(place)))
            x = constant(place)
            return replace(
                scene,
                shapes=(*scene.shapes, graph_of(from_sympy(tangent), scene.axes)),
                points=((x, function(scene.shapes[0].expression)(x)),),
                comparing=True,
            )
        case (tree.Derivative(body, variable, order),), at:
            scene = scene_of([body])
            slope = from_sympy(to_sympy(task.given[0]).doit() if at else answer)
            shapes = (
                Explicit(formula(equation(Apply("f", (variable,), n), f)), on_axes(f, scene.axes))
                for n, f in ((0, body), (order, slope))
            )
            return replace(scene, shapes=tuple(shapes), comparing=True)
    raise AssertionError(task)


def _area(task: Task, _answer: Any) -> Scene:
    (integral,) = task.given
    assert isinstance(integral, tree.Integral) and integral.low and integral.high
    return replace(
        scene_of([integral.body]), area=(constant(integral.low), constant(integral.high))
    )


def _approach(task: Task, answer: Any) -> Scene:
    """Draw a function near the point, or a long way out with the level that it tends to."""
    (limit,) = task.given
    assert isinstance(limit, tree.Limit)
    scene, x = scene_of([limit.body]), constant(limit.point)
    if isfinite(x):
        y = function(scene.shapes[0].expression)(x)
        return replace(scene, in_view=(x,), points=() if isnan(y) else ((x, y),))
    level = (graph_of(from_sympy(answer), scene.axes, dashed=True),) if answer.is_real else ()
    far = _FAR_OUT if x > 0 else -_FAR_OUT
    return replace(scene, shapes=scene.shapes + level, in_view=(0, far), comparing=True)


def _curves(task: Task, answer: Any) -> Scene:
    """Draw each equation in the question and its answer, and mark each point."""
    found = list(sp.preorder_traversal(answer))
    given = [as_equation(node) for node in task.given if isinstance(node, tree.Relation)]
    own = [written(part) for part in found if isinstance(part, sp.Eq)]
    own = [node for node in own if set(tree.variables(node)) <= {X, Y}]
    places = [to_sympy(node) for node in task.given if isinstance(node, tree.Group)]
    places += [
        part
        for part in found
        if isinstance(part, sp.Tuple) and (part is not answer or len(task.find) == 1)
    ]
    points = [tuple(p) for p in places if len(p) == 2 and all(n.is_number for n in p)]
    scene = scene_of([*given, *own] or [_through(*points[:2])])
    if task.goal == "conic_features":  # a directrix or an asymptote is a guide, not the curve
        guides = (replace(shape, dashed=True) for shape in scene.shapes[1:])
        scene = replace(scene, shapes=(scene.shapes[0], *guides), comparing=True)
    marked = tuple((float(x), float(y)) for x, y in points)
    return replace(scene, points=marked, in_view=_extent(scene) if marked else ())


def _through(first: tuple[Any, ...], second: tuple[Any, ...]) -> tree.Node:
    (a, b), (c, d) = first, second
    return equation(
        from_sympy((c - a) * (to_sympy(Y) - b)), from_sympy((d - b) * (to_sympy(X) - a))
    )


def _extent(scene: Scene) -> tuple[float, ...]:
    implicit = (shape for shape in scene.shapes if isinstance(shape, Implicit))
    return tuple(x for shape in implicit for x, _ in outline(surface(shape.expression)))


_FAR_OUT = 24

_SCENES: dict[str, Callable[[Task, Any], Scene]] = {
    "solutions": _solutions,
    "function": _function,
    "curves": _curves,
    "gradient": _gradient,
    "area": _area,
    "approach": _approach,
}
