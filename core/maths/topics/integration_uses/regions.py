"""Finds the region that some curves and lines close off, as strips between a top and a bottom.

The plane is cut wherever two edges meet or one ends. Between two cuts the edges keep their order,
so each gap between neighbours is a cell. Cells that open into each other make a face, and the
region is the faces that are closed and that touch every edge.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, pairwise
from math import inf, isnan

import sympy as sp

from core.maths.build import ZERO
from core.maths.errors import CannotSolve
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.curves.working import Calculus, number_at
from core.maths.topics.integration_uses import rules
from core.maths.tree import Node, Relation, Var, equation, variables

NOT_CLOSED = "That doesn't close off a region. Give me the limits."
WHICH = "Those close off more than one region. Tell me which, with limits."
HAIR = 1e-9
TOUCHING = 1e-3


@dataclass(frozen=True)
class Edge:
    height: Node
    source: int  # which boundary it is part of: x = y² gives two edges


@dataclass(frozen=True)
class Strip:
    low: sp.Expr
    high: sp.Expr
    bottom: Edge | None  # None where it is open
    top: Edge | None

    @property
    def is_closed(self) -> bool:
        return bool(self.bottom and self.top)

    @property
    def edges(self) -> tuple[Node, Node]:
        assert self.bottom and self.top
        return self.bottom.height, self.top.height

    @property
    def middle(self) -> float:
        low, high = float(self.low), float(self.high)
        return (low + high) / 2 if high - low < inf else min(max(0.37, low + 1), high - 1)

    def reach(self, u: Var, place: float) -> tuple[float, float]:
        """Give the heights of its bottom and top, just inside it."""
        place = min(max(place, float(self.low) + HAIR), float(self.high) - HAIR)
        bottom, top = (
            number_at(edge.height, **{u.name: place}) if edge else missing
            for edge, missing in ((self.bottom, -inf), (self.top, inf))
        )
        return bottom, top


@dataclass(frozen=True)
class Plan:
    """The boundaries, for strips that stand along the axis of u."""

    u: Var
    edges: tuple[Edge, ...]
    walls: tuple[sp.Expr, ...]

    @classmethod
    def along(cls, u: Var, v: Var, boundaries: Sequence[Relation]) -> "Plan | None":
        edges, walls = [], []
        for source, boundary in enumerate(boundaries):
            left, right = boundary.sides
            is_wall = v not in variables(boundary)
            if left == v and v not in variables(right):
                edges.append(Edge(right, source))
                continue
            gap = to_sympy(left) - to_sympy(right)
            solved = attempt(
                0.7, sp.solve, gap.subs(to_sympy(v), _ANY), to_sympy(u) if is_wall else _ANY
            )
            solved = [each for each in solved or () if not each.has(sp.I, sp.LambertW)]
            if not solved or any(each.has(sp.asin, sp.acos, sp.atan) for each in solved):
                return None
            walls += solved if is_wall else []
            edges += [] if is_wall else [Edge(from_sympy(each), source) for each in solved]
        return cls(u, tuple(edges), tuple(sorted(set(walls), key=float)))


_ANY = sp.Dummy("v")


def region(work: Calculus, plan: Plan, *, first_quadrant: bool = False) -> list[Strip]:
    """Find the strips, and show where the edges meet."""
    u, walls = plan.u, plan.walls
    if len(walls) > 2:
        raise CannotSolve("I can't tell which region those lines close off.")
    ends = walls if len(walls) == 2 else (sp.S.Zero if first_quadrant else -sp.oo, sp.oo)
    edges = plan.edges
    if first_quadrant and all(edge.height != ZERO for edge in edges):
        edges += (Edge(ZERO, -1),)
    cuts = _cuts(work, plan, edges, ends)
    cells = [cell for low, high in pairwise(cuts) for cell in _cells(edges, u, low, high)]
    if first_quadrant:
        cells = [cell for cell in cells if cell.reach(u, cell.middle)[0] >= 0]
    closed = [face for face in _faces(cells, plan) if all(cell.is_closed for cell in face)]
    finite = [face for face in closed if all((c.high - c.low).is_finite for c in face)]
    may_be_endless = len(walls) == 2 or first_quadrant
    faces = closed if len(walls) == 2 or (may_be_endless and not finite) else finite
    if len(walls) == 1 or len({edge.source for edge in plan.edges}) > 2 or first_quadrant:
        faces = [face for face in faces if _touches_all(face, plan)]
        faces = _likeliest(faces, plan, work)
    for first, second in combinations(faces, 2):
        if {cell.low for cell in first} & {cell.low for cell in second}:
            raise CannotSolve(WHICH)  # one is on top of the other, as a chord parts a circle
    strips = sorted((cell for face in faces for cell in face), key=lambda cell: cell.middle)
    if not strips:
        raise CannotSolve(NOT_CLOSED)
    if len(walls) == 2 and any(a.high != b.low for a, b in pairwise(strips)):
        raise CannotSolve("The curve has a gap between those limits.")
    if len(walls) == 2 == len(edges) and (strips[0].low, strips[-1].high) != walls:
        raise CannotSolve("The curve has a gap between those limits.")
    return _joined(strips, u)


def _cuts(
    work: Calculus, plan: Plan, edges: Sequence[Edge], ends: Sequence[sp.Expr]
) -> list[sp.Expr]:
    u, (low, high) = plan.u, ends
    inside = Relation((from_sympy(low), u, from_sympy(high)), ("<=", "<="))
    if not high.is_finite:
        inside = Relation((u, from_sympy(low)), (">=",))
    within = (inside,) if low.is_finite else ()
    cuts = {*ends, *plan.walls}
    for edge in edges:
        if variables(edge.height):
            cuts |= set(work.domain(edge.height, u, within).boundary)
    for first, second in combinations(edges, 2):
        cuts |= set(work.meet(rules.CROSSINGS, equation(first.height, second.height), u, within))
    by_place = {round(float(cut), 7): cut for cut in sorted(cuts, key=lambda cut: not cut.is_Float)}
    return [by_place[place] for place in sorted(by_place) if low - 1e-7 <= place <= high + 1e-7]


def _cells(edges: Sequence[Edge], u: Var, low: sp.Expr, high: sp.Expr) -> Iterator[Strip]:
    place = {u.name: Strip(low, high, None, None).middle}
    heights = {edge: number_at(edge.height, **place) for edge in edges}
    present = sorted((edge for edge in edges if not isnan(heights[edge])), key=heights.__getitem__)
    return (Strip(low, high, *pair) for pair in pairwise((None, *present, None)))


def _faces(cells: list[Strip], plan: Plan) -> list[list[Strip]]:
    def opens_into(left: Strip, right: Strip) -> bool:
        if left.high != right.low or left.high in plan.walls:
            return False
        (a, b), (c, d) = (cell.reach(plan.u, float(left.high)) for cell in (left, right))
        return min(b, d) - max(a, c) > TOUCHING

    faces: list[list[Strip]] = []
    for cell in cells:
        near = [face for face in faces if any(opens_into(other, cell) for other in face)]
        faces = [face for face in faces if face not in near] + [[*chain(*near), cell]]
    return faces


def _touches_all(face: list[Strip], plan: Plan) -> bool:
    sources = {edge.source for cell in face for edge in (cell.bottom, cell.top) if edge}
    for cell in face:
        for end in (float(end) for end in (cell.low, cell.high) if end.is_finite):
            corners = cell.reach(plan.u, end)
            for edge in plan.edges:
                height = number_at(edge.height, **{plan.u.name: end})
                if any(abs(height - corner) < TOUCHING for corner in corners):
                    sources.add(edge.source)
    ends = {end for cell in face for end in (cell.low, cell.high)}
    return sources >= {edge.source for edge in plan.edges} and ends >= set(plan.walls)


def _likeliest(faces: list[list[Strip]], plan: Plan, work: Calculus) -> list[list[Strip]]:
    """Prefer a face with a side on every edge, and of mirror images the positive one."""

    def sides(face: list[Strip]) -> int:
        edges = {edge for cell in face for edge in (cell.bottom, cell.top)}
        return len({edge.source for edge in plan.edges if edge in edges})

    faces = [face for face in faces if sides(face) == max(map(sides, faces))]
    if len(faces) < 2:
        return faces
    positive = [
        face
        for face in faces
        if all(cell.middle > 0 and sum(cell.reach(plan.u, cell.middle)) > 0 for cell in face)
    ]
    if len(positive) != 1:
        raise CannotSolve(WHICH)
    work.assumed.append(
        "They close off more than one region. I took the one in the first quadrant."
    )
    return positive


def _joined(strips: list[Strip], u: Var) -> list[Strip]:
    """Make one strip of neighbours that have the same edges, unless an edge breaks between them."""
    joined: list[Strip] = []
    for strip in strips:
        last = joined[-1] if joined else None
        if last and last.high == strip.low and last.edges == strip.edges:
            place = {u.name: float(strip.low)}
            if not any(isnan(number_at(edge, **place)) for edge in strip.edges):
                strip = Strip(joined.pop().low, strip.high, strip.bottom, strip.top)
        joined.append(strip)
    return joined
