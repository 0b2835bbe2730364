"""Draws a situation to scale, and measures the drawing as a second check."""

import math
from collections.abc import Iterator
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
RIM = 0.3  # how much a level circle is flattened, in perspective
NARROW = 75  # in degrees: a narrower angle has no room for its label
CLOSE = 2e-3  # an arc is drawn in straight pieces
_CAPTIONS = {"inside": -1, "around": 1}  # below the figure, or above it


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
        rims = list(self._rims())
        curves = (*self.arcs, *(path for path, _ in rims))
        everything = [*self.points.values(), *(p for curve in curves for p in curve)]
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
        strokes += (replace(self._stroke(self._named(a)), style="arrow") for a in figure.arrows)
        strokes += (
            replace(self._stroke(path), style="dashed" if hidden else "solid")
            for path, hidden in rims
        )
        strokes += (self._mark(corner, mark) for corner in figure.right_angles)
        middle = sum(everything) / len(everything)
        said = {
            name: _said(situation, task, name)
            for name in (*task.names, *task.find)
            if name in situation.quantities
        }
        places = {name: at for name in said if (at := (figure.labels | figure.shows).get(name))}
        corners = {at[1] for at in places.values() if len(at) == 3}  # named by their angles
        labels = [
            Label(
                drawing.point(self.points[n]),
                n,
                drawing.point((self.points[n] - middle) / abs(self.points[n] - middle)),
            )
            for n in figure.named
            if n not in corners
        ]
        for name in sorted(places, key=lambda name: places[name] in _CAPTIONS):
            place, text = places[name], said[name]
            if place in _CAPTIONS:
                label = drawing.caption(text, everything, labels, _CAPTIONS[place], mark)
            else:
                label = self._label(place, text, mark)
            labels.append(replace(label, wanted=name in task.find))
            if len(place) == 3 and place.isupper():
                strokes.append(self._mark(place, mark))
        unplaced = [name for name in said if name not in places]
        for name in unplaced:
            label = drawing.caption(said[name], everything, labels, -1, mark)
            labels.append(replace(label, wanted=name in task.find))
        dots = tuple(Dot(drawing.point(self.points[name])) for name in figure.dots)
        description = f"Diagram{situation.called and ' of '}{situation.called}: "
        description += ", ".join(said.values())
        return Diagram(description, tuple(strokes), tuple(labels), dots, shows_answer=False)

    def _rims(self) -> Iterator[tuple[list[complex], bool]]:
        """Yield the near and far halves of each level circle, and whether they are hidden."""
        for name, start, far_half in self.figure.rims:
            centre = self.points[name]
            for turn in (-180, 180):
                offsets = (p - centre for p in drawing.arc(centre, self.points[start], turn))
                path = [centre + complex(p.real, RIM * p.imag) for p in offsets]
                yield path, turn > 0 and far_half == "behind"

    def _named(self, names: str) -> list[complex]:
        return [self.points[name] for name in names]

    def _mark(self, angle: str, size: float) -> Stroke:
        first, corner, last = self._named(angle)
        return drawing.angle_mark(first, corner, last, size)

    @staticmethod
    def _stroke(path: list[complex], filled: bool = False) -> Stroke:
        return Stroke(tuple(map(drawing.point, path)), filled=filled)

    def _label(self, place: str, text: str, mark: float) -> Label:
        if place == "arc":
            half = len(self.arcs[0]) // 2
            return drawing.side_label(self.arcs[0][half - 1], self.arcs[0][half + 1], text)
        if len(place) == 3:
            first, corner, last = self._named(place)
            label, turn = drawing.angle_label(first, corner, last, mark, text), self.measure(place)
            across, up = label.towards
            if place[1] in self.figure.outline and turn < 180:  # outside the corner
                return Label(drawing.point(corner), text, (-across, -up))
            if turn < NARROW:  # out where the arms are far enough apart
                reach = min(abs(first - corner), abs(last - corner))
                return drawing.angle_label(first, corner, last, reach * (1 - turn / 120), text)
            return label
        start, end = self._named(place)
        return drawing.side_label(start, end, text)


def _said(situation: Situation, task: Task, name: str) -> str:
    """Write "r = 5 cm" as it was given, or "A = ?"."""
    letter = plain(situation.quantities[name].var)
    if name in task.find:
        return f"{letter} = ?"
    unit = dict(task.units).get(name) or "°" * (situation.quantities[name].kind == "angle")
    return f"{letter} = {with_unit(plain(task.slot(name)), unit_named(unit))}"
