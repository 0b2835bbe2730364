"""The general term of a series or a sequence: its size, its limits, and how it behaves far out."""

from dataclasses import dataclass
from functools import cached_property

import sympy as sp

from core.maths.symbolic import from_sympy, to_sympy
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.curves.working import tidied
from core.maths.tree import Const, Limit, Node, Var

LIMIT_SECONDS = 1.5
FAR = (10**8, 10**16, 10**32)
DIGITS = 120


@dataclass(frozen=True)
class Term:
    value: sp.Expr
    n: sp.Symbol

    @classmethod
    def of(cls, node: Node, index: Var) -> "Term":
        n = sp.Symbol(index.name, integer=True, positive=True)
        return cls(to_sympy(node).xreplace({to_sympy(index): n}), n)

    @cached_property
    def unsigned(self) -> sp.Expr:
        """Give the term without any (−1)ⁿ."""
        return sp.powsimp(self.value).replace(
            lambda part: part.is_Pow and part.base.is_negative and part.exp.has(self.n),
            lambda part: (-part.base) ** part.exp,
        )

    @cached_property
    def size(self) -> sp.Expr:
        return -self.unsigned if self.at(FAR[0], self.unsigned).is_negative else self.unsigned

    @property
    def alternates(self) -> bool:
        signs = [sp.sign(self.value.subs(self.n, k).evalf()) for k in range(40, 44)]
        return signs[0] == -signs[1] == signs[2] == -signs[3] != 0

    def at(self, place: int, value: sp.Expr) -> sp.Expr:
        return value.xreplace({self.n: sp.Float(place, DIGITS)}).evalf(DIGITS)

    def limit(self, value: sp.Expr) -> sp.Expr | None:
        """Find a limit as n grows; None if it has none, or we cannot find it."""
        smooth = sp.Dummy("n", positive=True)
        found = attempt(LIMIT_SECONDS, sp.limit, value.xreplace({self.n: smooth}), smooth, sp.oo)
        if found is None or found.has(sp.AccumBounds, sp.Limit):
            return None
        return found if found.is_extended_real else None

    @cached_property
    def ratio(self) -> sp.Expr:
        """Give the size of the next term over the size of this one."""
        quotient = sp.powsimp(sp.expand_power_exp(self.size.subs(self.n, self.n + 1) / self.size))
        return tidied(sp.combsimp(quotient) if quotient.has(sp.factorial) else quotient)

    def limit_line(self, value: sp.Expr) -> Node:
        index = Var(self.n.name)
        return Limit(from_sympy(value), index, Const("oo"))

    def shrinks_fast(self) -> bool | None:
        """Tell by numbers whether the sizes fall faster than 1/(n ln n), which just diverges."""
        logs = [sp.log(abs(self.at(far, self.size)) * far * sp.log(far)).evalf() for far in FAR]
        if not all(each.is_real for each in logs):
            return None
        return bool(logs[2] < logs[1] - 0.05 and logs[1] < logs[0] - 0.05)

    def shrinks(self) -> bool:
        """Tell by numbers alone whether the sizes are still falling, far out."""
        near, middle, far = (abs(self.at(far, self.size)) for far in FAR)
        return bool(far <= 0.95 * middle and middle <= 0.95 * near)
