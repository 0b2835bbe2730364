"""What a solution's lines have established so far, and whether a new line follows from that."""

from contextlib import suppress
from enum import Enum, auto
from fractions import Fraction
from itertools import pairwise
from typing import TypeGuard

import sympy as sp

from core.maths import tree
from core.maths.budget import OutOfTime, budget
from core.maths.equivalence import all_of, any_of, as_statement, implies
from core.maths.equivalence.statements import cases
from core.maths.errors import MathsError
from core.maths.figures import real
from core.maths.numeric import agree, holds_at
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.tree import Node, Relation

SOLVING_SECONDS = 1.0
CARRIED_ROUNDING = 0.005  # a result this close may come from a value that was rounded earlier

Values = dict[Node, Node]


class Standing(Enum):
    CONFIRMED = auto()
    NAMED = auto()  # it only names a number, or repeats itself
    ASSUMED = auto()  # a set-up, a formula, or a choice among roots: for a critic to judge
    UNDECIDED = auto()
    FALSE = auto()


class Knowledge:
    """Holds each way in which the lines so far can all be true, as values for their unknowns."""

    def __init__(self) -> None:
        self.ways: list[Values] = [{}]
        self._lines: list[Node] = []
        self._seen: set[tree.Var] = set()
        self._complete = True  # every line so far is reflected in `ways`
        self._rounded = False

    def take(self, line: Node, given: bool) -> list[tuple[Node, Standing]]:
        """Judge each claim in a line, and learn from those that stand."""
        judged = []
        for claim in _claims(line):
            standing = self._judge(claim, given)
            judged.append((claim, standing))
            if standing is not Standing.FALSE and tree.variables(claim):
                self._lines.append(claim)
                self._seen.update(tree.variables(claim))
        return judged

    def values_of(self, node: Node) -> list[Node]:
        """Put what is known into an expression, once for each way."""
        return [tree.substitute(node, way) for way in self.ways]

    def _judge(self, claim: Node, given: bool) -> Standing:
        if claim in self._lines or (isinstance(claim, Relation) and len(set(claim.sides)) == 1):
            return Standing.NAMED
        self._rounded |= any("." in n.digits for n in tree.walk(claim) if isinstance(n, tree.Num))
        options = cases(as_statement(claim))
        grid = [[_all_true(option, way) for option in options] for way in self.ways]
        holds = [any_of(row) for row in grid]
        # In "x = 2 or x = 3", each alternative must really occur.
        invented = any(any_of(column) is False for column in zip(*grid, strict=True))
        if any(holds) and invented and all(is_equation(r) for option in options for r in option):
            return Standing.FALSE
        if all(holds):
            return Standing.CONFIRMED
        if any(holds):
            self.ways = [way for way, held in zip(self.ways, holds, strict=True) if held]
            return Standing.ASSUMED
        if standing := self._define(claim):
            return standing
        return self._constrain(claim, given, decided=None not in holds)

    def _define(self, claim: Node) -> Standing | None:
        """Take `t = 48/2` or `A = πr²` as the meaning of a letter that is new."""
        if not is_equation(claim):
            return None
        for name, meaning in (claim.sides, reversed(claim.sides)):
            used = tree.variables(meaning)
            if isinstance(name, tree.Var) and name not in self._seen and name not in used:
                self.ways = [way | {name: tree.substitute(meaning, way)} for way in self.ways]
                return Standing.ASSUMED if used else Standing.NAMED
        return None

    def _constrain(self, claim: Node, given: bool, decided: bool) -> Standing:
        """Judge a line that is not simply true of what is known."""
        unknowns = tree.variables(claim)
        if not any(map(tree.variables, self.values_of(claim))):
            sure = decided and not (unknowns and self._nearly(claim))
            return Standing.FALSE if sure else Standing.UNDECIDED
        if not given and self._seen.issuperset(unknowns):
            follows = implies(tree.Logic("and", tuple(self._lines)), claim)
            if follows is not None and (follows or self._complete):
                return Standing.CONFIRMED if follows else Standing.FALSE
            return Standing.UNDECIDED
        if not self._solve_with(claim):
            return Standing.FALSE
        return Standing.ASSUMED if given else Standing.UNDECIDED

    def _solve_with(self, claim: Node) -> bool:
        """Narrow the ways by a new condition. Return False if it leaves none."""
        with suppress(OutOfTime, MathsError, NotImplementedError), budget(SOLVING_SECONDS):
            options = cases(as_statement(claim))
            if all(is_equation(relation) for option in options for relation in option):
                ways = [w for way in self.ways for option in options for w in _solved(option, way)]
                if ways or not self._lines:
                    self._complete &= bool(ways)
                    self.ways = ways or self.ways
                    return True
                return False
        # An inequality is left to `implies`. An equation that could not be solved leaves a gap.
        self._complete &= not any(map(is_equation, tree.walk(claim)))
        return True

    def _nearly(self, claim: Node) -> bool:
        if not (self._rounded and is_equation(claim)):
            return False
        left, right = (real(self.values_of(side)[0]) for side in claim.sides)
        return left is not None and right is not None and _close(left, right)


def same_value(exact: Node, written: Node) -> bool | None:
    """Compare two expressions. A decimal may be the other, rounded to its own places."""
    verdict = agree(exact, written)
    return verdict or _is_rounding(exact, written) or verdict


def _is_rounding(exact: Node, written: Node, whole_too: bool = False) -> bool:
    number = written.arg if isinstance(written, tree.Neg) else written
    if not isinstance(number, tree.Num) or not (whole_too or "." in number.digits):
        return False
    places, value, shown = len(number.digits.partition(".")[2]), real(exact), real(written)
    return value is not None and shown is not None and abs(value - shown) * 10**places <= 0.5


def _close(a: Fraction, b: Fraction) -> bool:
    return abs(a - b) <= CARRIED_ROUNDING * max(abs(a), abs(b))


def is_equation(node: Node) -> TypeGuard[Relation]:
    return isinstance(node, Relation) and node.signs == ("=",)


def _claims(line: Node) -> list[Node]:
    """Split a line into single claims. A chain's sums come first, and the name it gives last."""
    if isinstance(line, Relation):
        pairs = zip(pairwise(line.sides), line.signs, strict=True)
        links: list[Node] = [Relation(sides, (sign,)) for sides, sign in pairs]
        return sorted(links, key=lambda link: bool(tree.variables(link)))
    spelt = as_statement(line)
    if isinstance(spelt, tree.Logic) and spelt.word == "and":
        return [claim for part in spelt.parts for claim in _claims(part)]
    return [spelt]


def _all_true(relations: tuple[Relation, ...], way: Values) -> bool | None:
    return all_of(_true(relation, way) for relation in relations)


def _true(relation: Relation, way: Values) -> bool | None:
    """Say whether a relation holds whatever the values of the unknowns that are left."""
    left, right = (tree.substitute(side, way) for side in relation.sides)
    if relation.signs == ("=",):
        return same_value(left, right) or same_value(right, left)
    if relation.signs == ("~",):
        return same_value(left, right) or _is_rounding(left, right, whole_too=True) or None
    closed = not (tree.variables(left) or tree.variables(right))
    return holds_at(Relation((left, right), relation.signs), {}) if closed else None


def _solved(equations: tuple[Relation, ...], way: Values) -> list[Values]:
    sides = [[to_sympy(tree.substitute(side, way)) for side in e.sides] for e in equations]
    gaps = [left - right for left, right in sides]
    if any(gap.has(sp.sin, sp.cos, sp.tan, sp.Derivative, sp.Integral) for gap in gaps):
        raise NotImplementedError  # `solve` would give only some of the solutions
    ways = []
    for solution in sp.solve(gaps, dict=True):
        found: Values = {from_sympy(name): from_sympy(value) for name, value in solution.items()}
        ways.append({name: tree.substitute(value, found) for name, value in way.items()} | found)
    return ways
