"""How the solutions of two statements lie against each other, with a witness to each difference."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from sympy import signsimp

from core.maths import tree
from core.maths.budget import OutOfTime, budget
from core.maths.equivalence.probes import Probes
from core.maths.equivalence.statements import as_statement, gap, put_in, relations
from core.maths.equivalence.verdicts import all_of
from core.maths.numeric import Point, agree, holds_at, sample_points, undefined_at, value_at
from core.maths.symbolic import restrictions, to_sympy
from core.maths.tree import Node, Relation

CPU_SECONDS = 2.5
MIRRORED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
GAVE_UP = (OutOfTime, Exception)  # SymPy and mpmath give up with errors of almost every type


@dataclass(frozen=True)
class Overlap:
    """What a search for differences between a first statement and a second one found."""

    lost: Point | None = None  # a solution of the first that the second lacks
    gained: Point | None = None  # a solution of the second that the first lacks
    complete: bool = False  # where no witness was found, there is none

    @property
    def forwards(self) -> bool | None:
        """Say whether the first implies the second."""
        return False if self.lost is not None else self.complete or None

    @property
    def backwards(self) -> bool | None:
        """Say whether the second implies the first."""
        return False if self.gained is not None else self.complete or None

    @property
    def same(self) -> bool | None:
        return all_of((self.forwards, self.backwards))


def implies(
    first: Node,
    second: Node,
    *,
    conditions: Sequence[Node] = (),
    complex_numbers: bool = False,
    where_defined: bool = False,
) -> bool | None:
    """Say whether every solution of the first statement is a solution of the second."""
    return overlap(
        first,
        second,
        conditions=conditions,
        complex_numbers=complex_numbers,
        where_defined=where_defined,
    ).forwards


def overlap(
    first: Node,
    second: Node,
    *,
    conditions: Sequence[Node] = (),
    complex_numbers: bool = False,
    where_defined: bool = False,
) -> Overlap:
    """Compare the solutions of two statements, among the points that meet the conditions.

    A point at which a statement is undefined is no solution of it; with `where_defined` such
    points are left out. Between formulas in several letters a zero denominator is always left
    out, so that v = d/t is the same as d = vt.
    """
    search = _Search(complex_numbers, where_defined)
    try:
        with budget(CPU_SECONDS):
            statements = _with_plain_unknowns(
                [as_statement(s) for s in (first, second, *conditions)]
            )
            search.run(*statements)
    except GAVE_UP:
        return replace(search.found, complete=False)
    return search.found


def _with_plain_unknowns(statements: list[Node]) -> list[Node]:
    """Treat f(x) and dy/dx as unknowns in their own right."""
    names: dict[Node, Node] = {}
    for part in tree.walk(tree.Group("list", tuple(statements))):
        match part:
            case tree.Apply() | tree.Derivative(body=tree.Var()):
                names.setdefault(part, tree.Var(f"unknown_{len(names)}"))
    return [tree.substitute(statement, names) for statement in statements]


class _Search:
    """Keeps what it has found so far, since the time may run out."""

    def __init__(self, complex_numbers: bool, where_defined: bool) -> None:
        self.complex_numbers = complex_numbers
        self.where_defined = where_defined
        self.found = Overlap()

    def run(self, first: Node, second: Node, *conditions: Node) -> None:
        both = tree.Group("list", (first, second))
        self.complex_numbers |= tree.Const("i") in tree.walk(both)
        formulas = len(tree.variables(both)) > 1 and all(r.signs == ("=",) for r in relations(both))
        same_domain = formulas or {*restrictions(first)} == {*restrictions(second)}
        if (self.where_defined or same_domain) and self._restated(first, second):
            self.found = Overlap(complete=True)
            return
        divisors = [r for r in restrictions(both) if formulas and r.signs == ("!=",)]
        probes = Probes((first, second, *conditions), self.complex_numbers)
        sure, solved = True, False
        for point in probes:
            if not all(self._holds(condition, point) for condition in (*conditions, *divisors)):
                continue
            if self.where_defined and self._undefined(both, point):
                continue
            before, after = (self._truth(statement, point) for statement in (first, second))
            sure &= before is not None and after is not None
            solved |= bool(before or after)
            if before and after is False and self.found.lost is None:
                self.found = replace(self.found, lost=point)
            if after and before is False and self.found.gained is None:
                self.found = replace(self.found, gained=point)
            if self.found.lost is not None and self.found.gained is not None:
                return
        complete = sure and probes.complete and (solved or probes.exhaustive)
        self.found = replace(self.found, complete=complete)

    def _holds(self, statement: Node, point: Point) -> bool | None:
        return holds_at(statement, point, complex_numbers=self.complex_numbers)

    def _undefined(self, statement: Node, point: Point) -> bool:
        sides = (side for relation in relations(statement) for side in relation.sides)
        return any(undefined_at(s, point, complex_numbers=self.complex_numbers) for s in sides)

    def _truth(self, statement: Node, point: Point) -> bool | None:
        truth = self._holds(statement, point)
        return False if truth is None and self._undefined(statement, point) else truth

    def _restated(self, first: Node, second: Node) -> bool:
        """Spot the quick case: each relation is only rearranged or scaled."""
        match first, second:
            case Relation(), Relation():
                ways = (self._same_sides, self._scaled, self._terms_moved)
                return first == second or any(way(first, second) for way in ways)
            case tree.Logic(word, ours), tree.Logic(other, theirs) if word == other:
                return len(ours) == len(theirs) and all(map(self._restated, ours, theirs))
        return first == second

    def _agree(self, a: Node, b: Node) -> bool | None:
        return a == b or agree(a, b, complex_numbers=self.complex_numbers)

    def _same_sides(self, a: Relation, b: Relation) -> bool:
        ways = ((b.signs[0], b.sides), (MIRRORED[b.signs[0]], b.sides[::-1]))
        return any(s == a.signs[0] and all(map(self._agree, a.sides, sides)) for s, sides in ways)

    def _scaled(self, a: Relation, b: Relation) -> bool:
        ratio = tree.Div(gap(a), gap(b))
        for point in islice(sample_points([ratio]), 8):
            if scale := value_at(ratio, point, complex_numbers=self.complex_numbers):
                sign = b.signs[0] if scale.real > 0 else MIRRORED[b.signs[0]]
                scaled = tree.Mul((put_in(ratio, point), gap(b)))
                return sign == a.signs[0] and bool(self._agree(gap(a), scaled))
        return False

    def _terms_moved(self, a: Relation, b: Relation) -> bool:
        """Cancel term by term, which copes with powers too huge to add up."""
        ours, theirs = (to_sympy(gap(r), real=not self.complex_numbers) for r in (a, b))
        ways = ((b.signs[0], theirs), (MIRRORED[b.signs[0]], -theirs))
        return any(sign == a.signs[0] and signsimp(ours - other) == 0 for sign, other in ways)
