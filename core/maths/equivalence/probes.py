"""The points that decide whether two statements agree: on each edge, and between the edges."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, pairwise

import mpmath
import sympy as sp

from core.maths import tree
from core.maths.equivalence import roots
from core.maths.equivalence.scanning import scan
from core.maths.equivalence.statements import as_statement, cases, gap, put_in, relations
from core.maths.numeric import Point, Scalar, sample_points
from core.maths.symbolic import restrictions, to_sympy
from core.maths.tree import Node

MAX_PROJECTED_DEGREE = 6
SAME = Fraction(1, 10**35)


class Probes:
    """Yields the points. Afterwards `complete` says whether any edge may have been missed."""

    def __init__(self, statements: Sequence[Node], complex_numbers: bool) -> None:
        self.statements = statements
        self.complex_numbers = complex_numbers
        self.names = [v.name for v in tree.variables(tree.Group("list", tuple(statements)))]
        needs = [] if complex_numbers else [r for s in statements for r in restrictions(s)]
        edges = [r for s in (*map(as_statement, needs), *statements) for r in relations(s)]
        self.edges = list(dict.fromkeys(map(gap, edges)))
        self.complete = True
        self.exhaustive = len(self.names) < 2  # so that finding no solution shows there is none

    def __iter__(self) -> Iterator[Point]:
        if len(self.names) < 2:
            yield from self._along(self.names[0], {}) if self.names else [{}]
            return
        systems = [
            [gap(relation) for relation in case if relation.signs == ("=",)]
            for statement in self.statements
            for case in cases(statement)
        ]
        for system in systems:
            if len(system) > 1:
                yield from self._solutions(system)
        if all(len(system) > 1 for system in systems):
            self.exhaustive = True
            return
        for name in self.names:
            for others in self._lines(name):
                yield from self._along(name, others)

    def _sympy(self, node: Node) -> sp.Expr:
        return to_sympy(node, real=not self.complex_numbers)

    def _along(self, name: str, others: dict[str, Fraction]) -> Iterator[Point]:
        """Walk along one unknown, with the others held still."""
        marks: list[Scalar] = []
        hard = []
        for edge in (put_in(edge, others) for edge in self.edges):
            if tree.variables(edge):
                found = roots.zeros(self._sympy(edge), self.complex_numbers)
                marks += found or []
                hard += [edge] if found is None else []
        for edge in hard:
            scanned = list(scan(edge, name, marks))
            marks += [zero for zero in scanned if zero is not None]
            self.complete &= None not in scanned and not self.complex_numbers
        for value in _on_and_between(marks):
            yield {**others, name: value}

    def _lines(self, name: str) -> Iterator[dict[str, Fraction]]:
        """Choose values for the other unknowns: where the picture changes, or else at random."""
        others = [other for other in self.names if other != name]
        if len(others) == 1 and (turning := self._turning_values(name)) is not None:
            self.exhaustive = True
            values = [v for v in _on_and_between(turning) if isinstance(v, Fraction)]
            yield from ({others[0]: value} for value in values)
            return
        samples = list(sample_points(self.statements))
        for point in samples[:4] + samples[-4:]:
            yield {other: point[other] for other in others}

    def _turning_values(self, name: str) -> list[Scalar] | None:
        """Project two curves' crossings, folds and ends onto the other unknown's axis."""
        symbol = self._sympy(tree.Var(name))
        curves = set()
        for edge in self.edges:
            found = roots.polynomials(self._sympy(edge))
            if found is None or any(sp.total_degree(p) > MAX_PROJECTED_DEGREE for p in found):
                return None
            curves |= {sp.Poly(f, symbol) for p in found for f, _ in sp.factor_list(p)[1]}
        shadows = [curve.LC() for curve in curves]
        shadows += [curve.discriminant() for curve in curves if curve.degree() > 1]
        shadows += [a.resultant(b) for a, b in combinations(curves, 2) if a.degree() * b.degree()]
        values = [roots.zeros(shadow.as_expr(), complex_numbers=False) for shadow in shadows]
        return None if None in values else [value for found in values for value in found or []]

    def _solutions(self, system: list[Node]) -> Iterator[Point]:
        """Solve simultaneous equations, and sample whatever they leave free."""
        symbols = {name: self._sympy(tree.Var(name)) for name in self.names}
        equations = [self._sympy(edge) for edge in system]
        self.complete &= all(roots.polynomials(equation) is not None for equation in equations)
        for solution in sp.solve(equations, list(symbols.values()), dict=True, simplify=False):
            free = [tree.Var(name) for name, symbol in symbols.items() if symbol not in solution]
            for sample in sample_points(free):
                chosen = {symbols[name]: sp.Rational(value) for name, value in sample.items()}
                values = {n: solution.get(s, s).subs(chosen) for n, s in symbols.items()}
                if all(
                    v.is_finite and (self.complex_numbers or v.is_real) for v in values.values()
                ):
                    yield {name: roots.as_scalar(value) for name, value in values.items()}


def _on_and_between(marks: list[Scalar]) -> list[Scalar]:
    """Give the marks, then a simple number in each stretch between and beyond them."""
    distinct: dict[Fraction, Scalar] = {}
    reals = [mark for mark in marks if not isinstance(mark, mpmath.mpc)]
    for mark in sorted(reals, key=lambda mark: not isinstance(mark, Fraction)):
        place = _fraction(mark)
        if all(abs(place - seen) > SAME * abs(place) for seen in distinct):
            distinct[place] = mark
    places = sorted(distinct) or [Fraction(0)]
    between = [_simplest(low, high) for low, high in pairwise(places)]
    beyond = [Fraction(math.floor(places[-1]) + 1), Fraction(math.ceil(places[0]) - 1)]
    unreal = [mark for mark in marks if isinstance(mark, mpmath.mpc)]
    return [*distinct.values(), *unreal, *sorted(between + beyond, key=abs)]


def _fraction(mark: Scalar) -> Fraction:
    return mark if isinstance(mark, Fraction) else Fraction(*mpmath.libmp.to_rational(mark._mpf_))


def _simplest(low: Fraction, high: Fraction) -> Fraction:
    """Pick a number with few digits well inside a stretch."""
    margin, middle = (high - low) / 100, (low + high) / 2
    if low + margin < 0 < high - margin:
        return Fraction(0)
    places = 0
    while not low + margin < round(middle, places) < high - margin:
        places += 1
    return round(middle, places)
