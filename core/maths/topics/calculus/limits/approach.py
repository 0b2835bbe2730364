"""What a function does as its variable closes in on a point."""

from dataclasses import dataclass, replace
from typing import Literal

import sympy as sp

from core.maths.topics.calculus.lines import written
from core.maths.topics.calculus.reals import put, with_bars
from core.maths.tree import Limit, Node, Var

Side = Literal["+", "-", "+-"]

JUMPS = (sp.Abs, sp.sign, sp.floor, sp.ceiling)
GAP = sp.Float("1e-15", 120)


@dataclass(frozen=True)
class Approach:
    x: sp.Symbol
    point: sp.Expr
    side: Side = "+-"

    def sides(self) -> list["Approach"]:
        """Split a two-sided approach into left and right."""
        if self.side != "+-" or self.point.is_infinite:
            return [self]
        return [replace(self, side="-"), replace(self, side="+")]

    def of(self, body: Node) -> Limit:
        """Write the limit of a line."""
        return Limit(body, Var(self.x.name), written(self.point), self.side)

    def nearby(self, value: sp.Expr) -> sp.Expr:
        """Give the value very close to the point; nan if it is not real there."""
        if self.point.is_infinite:
            return put(value, {self.x: sp.sign(self.point) / sp.sqrt(GAP)})
        point = self.point.evalf(120)
        return put(value, {self.x: point - GAP if self.side == "-" else point + GAP})

    def without_jumps(self, value: sp.Expr) -> sp.Expr:
        """Replace bars, signs and floors by what they come to on this side."""
        return value.replace(lambda part: isinstance(part, JUMPS), self._smooth)

    def _smooth(self, part: sp.Expr) -> sp.Expr:
        inside = part.args[0]
        end, near = self.plainly(inside), self.nearby(inside)
        if end is None or not near.is_comparable:
            return part
        if isinstance(part, sp.Abs):
            return -inside if near < 0 else inside
        return part.func(near) if end.is_finite or isinstance(part, sp.sign) else part

    def limit(self, value: sp.Expr) -> sp.Expr:
        """Ask SymPy for the limit from one side, with odd roots kept real."""
        value = self.without_jumps(with_bars(value))
        value = value.replace(
            lambda part: part.is_Pow and part.exp.is_Rational and self._is_negative_root(part),
            lambda part: sp.S.NegativeOne**part.exp.p * (-part.base) ** part.exp,
        )
        return sp.limit(value, self.x, self.point, "-" if self.side == "-" else "+")

    def _is_negative_root(self, root: sp.Pow) -> bool:
        return bool(root.exp.q % 2 and root.exp.q > 1 and self.nearby(root.base).is_negative)

    def plainly(self, value: sp.Expr) -> sp.Expr | None:
        """Give the limit if the limit laws alone settle it; None for 0/0, ∞ − ∞ and the like."""
        if not value.has(self.x):
            return value
        if value == self.x:
            return self.point
        ends = [end for end in map(self.plainly, value.args) if end is not None]
        if len(ends) < len(value.args):
            return None
        if value.is_Pow and value.exp.has(self.x) and _is_indeterminate_power(*ends):
            return None
        if value.is_Add or value.is_Mul:
            end = value.func(*ends)
            end = sp.expand(end) if value.is_Add and end.is_finite else end
        else:
            end = put(value, dict(zip(value.args, ends, strict=True)))
            if end is sp.nan or isinstance(value, JUMPS) or any(e.is_infinite for e in ends):
                end = self.limit(value)
        return None if end.has(sp.nan, sp.zoo, sp.AccumBounds, sp.I, sp.Limit) else end


def _is_indeterminate_power(base: sp.Expr, exponent: sp.Expr) -> bool:
    if exponent == 0:
        return bool(base == 0 or base.is_infinite)
    return bool(base == 1 and exponent.is_infinite)
