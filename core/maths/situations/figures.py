"""Draws a situation to scale, and measures the drawing as a second check."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from core.maths import drawing
from core.maths.diagrams import Diagram, Dot, Label, Stroke
from core.maths.notation import plain
from core.maths.numeric import value_at
from core.maths.situations.definitions import Figure, Situation, maths
from core.maths.situations.links import Values
from core.maths.task import Task
from core.maths.tree import Node, Var, variables
from core.maths.units import unit_named, with_unit

MARK_SIZE = 0.1  # of an angle's mark, as a share of the figure
THINNEST = 1 / 14  # a thinner figure has no room for its labels
CLOSE = 2e-3  # an arc is drawn in straight pieces


class _CannotDraw(Exception):
    """A letter has no value."""


def draw(situation: Situation, task: Task, values: Values) -> tuple[Diagram | None, bool | None]:
    """Give the diagram, and whether it measures as the values say; None if it shows no answer."""
    known = {n.name: float(v) for n, v in values.items() if isinstance(n, Var)}
    in_question = {*task.names, *task.find}
    for figure in situation.figures:
        if not figure.needs or in_question.intersection(figure.needs):
            with suppress(_CannotDraw, ZeroDivisionError):
                drawn = _Drawn.of(figure, known)
                return drawn.diagram(situation, task), drawn.agrees(situation, task, known)
    return None, None


def _size(node: Node, known: dict[str, float]) -> float:
    if not {letter.name for letter in variables(node)} <= known.keys():
        raise _CannotDraw
    value = value_at(node, {name: Fraction(size) for name, size in known.items()})
    try:
        return float(value)  # type: ignore[arg-type]
    except TypeError:
        raise _CannotDraw from None


@dataclass(frozen=True)
class _Drawn:
    figure: Figure
    points: dict[str, complex]
    arcs: list[list[complex]]
    outline: list[complex]

    @classmethod
    def of(cls, figure: Figure, given: dict[str, float]) -> "_Drawn":
        known = dict(given)
        for letter, likely in figure.sketch.items():
            if letter not in known:
                known[letter] = _size(maths(likely), known)
        points = {
            name: complex(*(_size(part, known) for part in map(maths, place)))
            for name, place in figure.points.items()
        }
        arcs = [
            drawing.arc(points[o], points[a], _size(maths(t), known)) for o, a, t in figure.arcs
        ]
        curved = iter(arcs)
        outline = [p for n in figure.outline for p in (next(curved) if n == "~" else [points[n]])]
        return cls(figure, points, arcs, outline)

    def measure(self, place: str) -> float:
        closed = [*self.outline, *self.outline[:1]]
        match place:
            case "inside":
                return abs(sum((a.conjugate() * b).imag for a, b in pairwise(closed))) / 2
            case "around" | "arc":
                path = closed if place == "around" else self.arcs[0]
                return sum(abs(b - a) for a, b in pairwise(path))
        ends = [self.points[name] for name in place]
        return drawing.angle_at(*ends) if len(ends) == 3 else abs(ends[1] - ends[0])

    def agrees(self, situation: Situation, task: Task, known: dict[str, float]) -> bool | None:
        """Measure every quantity that has a value, if what is wanted is among them."""
        letters = {name: situation.quantities[name].var.name for name in self.figure.shows}
        if not set(task.find) <= letters.keys():
            return None
        return all(
            math.isclose(self.measure(place), known[letters[name]], rel_tol=CLOSE)
            for name, place in self.figure.shows.items()
            if letters[name] in known
        )

    def diagram(self, situation: Situation, task: Task) -> Diagram | None:
        everything = [*self.points.values(), *(p for arc in self.arcs for p in arc)]
        across, up = (
            max(sizes) - min(sizes) for sizes in zip(*map(drawing.point, everything), strict=True)
        )
        if min(across, up) < THINNEST * max(across, up):
            return None
        figure, mark = self.figure, MARK_SIZE * max(across, up)
        strokes = [self._stroke(self.outline + self.outline[:1], filled=True)] * bool(self.outline)
        strokes += map(self._stroke, self.arcs[figure.outline.count("~") :])
        strokes += (self._stroke(self._named(line)) for line in figure.lines)
        strokes += (
            replace(self._stroke(self._named(line)), style="dashed") for line in figure.dashed
        )
        strokes += (self._mark(corner, mark) for corner in figure.right_angles)
        middle = sum(everything) / len(everything)
        labels = [
            Label(
                drawing.point(self.points[n]),
                n,
                drawing.point((self.points[n] - middle) / abs(self.points[n] - middle)),
            )
            for n in figure.named
        ]
        said = {
            name: _said(situation, task, name)
            for name in (*task.names, *task.find)
            if name in situation.quantities
        }
        for name, text in said.items():
            place = figure.shows.get(name) or figure.labels.get(name)
            if place:
                labels.append(
                    replace(self._label(place, text, mark, everything), wanted=name in task.find)
                )
                if len(place) == 3 and place.isupper():
                    strokes.append(self._mark(place, mark))
        dots = tuple(Dot(drawing.point(self.points[name])) for name in figure.dots)
        description = f"Diagram of {situation.called}: {', '.join(said.values())}"
        return Diagram(description, tuple(strokes), tuple(labels), dots, shows_answer=False)

    def _named(self, names: str) -> list[complex]:
        return [self.points[name] for name in names]

    def _mark(self, angle: str, size: float) -> Stroke:
        first, corner, last = self._named(angle)
        return drawing.angle_mark(first, corner, last, size)

    @staticmethod
    def _stroke(path: list[complex], filled: bool = False) -> Stroke:
        return Stroke(tuple(map(drawing.point, path)), filled=filled)

    def _label(self, place: str, text: str, mark: float, everything: list[complex]) -> Label:
        left, right = min(p.real for p in everything), max(p.real for p in everything)
        low, high = min(p.imag for p in everything), max(p.imag for p in everything)
        match place:
            case "inside":
                return Label(
                    drawing.point(complex((left + right) / 2, low - 1.6 * mark)), text, (0, -1)
                )
            case "around":
                return Label(
                    drawing.point(complex((left + right) / 2, high + 1.2 * mark)), text, (0, 1)
                )
            case "arc":
                half = len(self.arcs[0]) // 2
                return drawing.side_label(self.arcs[0][half - 1], self.arcs[0][half + 1], text)
        if len(place) == 3:
            first, corner, last = self._named(place)
            return drawing.angle_label(first, corner, last, mark, text)
        start, end = self._named(place)
        return drawing.side_label(start, end, text)


def _said(situation: Situation, task: Task, name: str) -> str:
    """Write "r = 5 cm" as it was given, or "A = ?"."""
    letter = plain(situation.quantities[name].var)
    if name in task.find:
        return f"{letter} = ?"
    unit = dict(task.units).get(name) or "°" * (situation.quantities[name].kind == "angle")
    return f"{letter} = {with_unit(plain(task.slot(name)), unit_named(unit))}"
