"""A conic in standard form, and all that can be read from it."""

from dataclasses import dataclass
from typing import Any

import sympy as sp

from core.maths.build import ONE, TWO, negative, over, product_minus_first, total_without_zeros
from core.maths.errors import CannotSolve
from core.maths.symbolic import from_sympy
from core.maths.topics.conics import rules
from core.maths.topics.coordinates.sheet import Sheet, X, Y, curve, degree, in_order, same_as
from core.maths.tree import Add, Neg, Node, Pow, Relation, Var, equation, walk

KINDS = ("circle", "parabola", "ellipse", "hyperbola")
NOT_A_CONIC = "That equation gives a point, some lines or nothing at all, and not a curve."


@dataclass(frozen=True)
class Conic:
    kind: str
    centre: Any  # a column; a parabola's vertex
    axis: int  # 0 if the foci are along x, and 1 if along y
    a: Any  # from the centre to a vertex; a parabola's signed distance from vertex to focus
    b: Any = 0

    @property
    def c(self) -> Any:
        """Give the distance from the centre to a focus."""
        if self.kind == "parabola":
            return self.a
        return sp.sqrt(sp.expand(self.a**2 + self.b**2 * (1 if self.kind == "hyperbola" else -1)))

    @property
    def equation(self) -> Relation:
        along, across = (self.shifted(axis) for axis in (self.axis, 1 - self.axis))
        if self.kind == "parabola":
            return equation(Pow(across, TWO), product_minus_first((from_sympy(4 * self.a), along)))
        if self.kind == "circle":
            squares = Add((Pow(self.shifted(0), TWO), Pow(self.shifted(1), TWO)))
            return equation(squares, from_sympy(sp.expand(self.a**2)))
        first, second = (
            over(Pow(term, TWO), from_sympy(sp.expand(size**2)))
            for term, size in ((along, self.a), (across, self.b))
        )
        if self.kind == "hyperbola":
            return equation(Add((first, Neg(second))), ONE)
        return equation(Add((second, first) if self.axis else (first, second)), ONE)

    def shifted(self, axis: int) -> Node:
        return total_without_zeros((Var("xy"[axis]), negative(from_sympy(self.centre[axis]))))

    def _at(self, along: Any, across: Any = 0) -> sp.Tuple:
        step = (across, along) if self.axis else (along, across)
        return sp.Tuple(*(self.centre + sp.Matrix(step)))

    def features(self) -> dict[str, list[Any]]:
        """List everything that this kind of conic has."""
        a, b, c, letter, middle = self.a, self.b, self.c, (X, Y)[self.axis], self.centre[self.axis]
        if self.kind == "circle":
            return {"centre": [self._at(0)], "radius": [a], "diameter": [2 * a]}
        if self.kind == "parabola":
            return {
                "vertices": [self._at(0)],
                "foci": [self._at(a)],
                "directrix": [same_as(letter, middle - a)],
                "axis": [same_as((Y, X)[self.axis], self.centre[1 - self.axis])],
                "latus_rectum": [abs(4 * a)],
                "eccentricity": [sp.S.One],
            }
        found = {
            "centre": [self._at(0)],
            "vertices": [self._at(-a), self._at(a)],
            "covertices": [self._at(0, -b), self._at(0, b)],
            "foci": [self._at(-c), self._at(c)],
            "eccentricity": [sp.radsimp(c / a)],
            "directrix": [
                same_as(letter, middle + side * sp.radsimp(a**2 / c)) for side in (-1, 1)
            ],
            "major_axis": [2 * a],
            "minor_axis": [2 * b],
            "latus_rectum": [sp.radsimp(2 * b**2 / a)],
        }
        if self.kind == "ellipse":
            return found | {"area": [sp.pi * a * b]}
        (h, k), slope = self.centre, sp.radsimp(a / b if self.axis else b / a)
        return found | {
            "asymptotes": [same_as(Y, sp.expand(k + m * (X - h))) for m in (slope, -slope)]
        }


def coefficients(given: Node) -> tuple[Any, ...]:
    """Give A to F of Ax² + Bxy + Cy² + Dx + Ey + F = 0."""
    value = curve(given)
    if degree(value) != 2:
        raise CannotSolve("A conic's equation has a squared term, and nothing higher.")
    terms = sp.Poly(value, X, Y)
    a, b, c, d, e, f = map(terms.coeff_monomial, (X**2, X * Y, Y**2, X, Y, 1))
    if sp.Matrix([[2 * a, b, d], [b, 2 * c, e], [d, e, 2 * f]]).det().equals(0):
        raise CannotSolve(NOT_A_CONIC)
    return tuple(-n if (a or c) < 0 else n for n in (a, b, c, d, e, f))


def standard_form(sheet: Sheet, given: Node) -> Conic:
    """Complete the squares."""
    a, b, c, d, e, f = coefficients(given)
    if b:
        raise CannotSolve("That conic is tilted, by its xy term. I can only name it.")
    squares, linear = (a, c), (d, e)
    if a and c:
        centre = sp.Matrix([-d / (2 * a), -e / (2 * c)])
        rest = a * centre[0] ** 2 + c * centre[1] ** 2 - f
        sizes = (rest / a, rest / c)
        if max(sizes) <= 0:
            raise CannotSolve(NOT_A_CONIC)
        axis = int(bool(sizes[1] > sizes[0]))
        kind = "circle" if a == c else "ellipse" if a * c > 0 else "hyperbola"
        conic = Conic(kind, centre, axis, sp.sqrt(sizes[axis]), sp.sqrt(abs(sizes[1 - axis])))
    else:
        axis = int(bool(a))
        across = -linear[1 - axis] / (2 * squares[1 - axis])
        number = squares[1 - axis] * across**2 - f
        place, rest = (number / linear[axis], across), number - linear[axis] * (X, Y)[axis]
        focal = -linear[axis] / (4 * squares[1 - axis])
        conic = Conic("parabola", sp.Matrix(place[::-1] if axis else place), axis, focal)
    is_expanded = not any(isinstance(p, Pow) and isinstance(p.base, Add) for p in walk(given))
    if is_expanded and any(n and m for n, m in zip(squares, linear, strict=True)):
        completed = (
            product_minus_first((from_sympy(n), Pow(conic.shifted(at), TWO)))
            for at, n in enumerate(squares)
            if n
        )
        line = equation(total_without_zeros(completed), in_order(rest))
        sheet.state(rules.COMPLETE_SQUARES, "Complete the square in each squared letter", line)
    sheet.state(rules.STANDARD_FORM, f"Write the {conic.kind} in standard form", conic.equation)
    return conic
