"""What a method of integration proposes, and the plan that the search builds from proposals."""

from collections.abc import Callable
from dataclasses import dataclass

import sympy as sp

from core.maths.steps import Rule

Fact = tuple[str, sp.Expr, sp.Expr]  # what to say, and the two sides of a true equation


@dataclass(frozen=True)
class Change:
    """A new variable, and the way back from it."""

    variable: sp.Symbol
    back: Callable[[sp.Expr], sp.Expr]
    say: str


@dataclass(frozen=True)
class Move:
    """The claim that ∫f = found + ∫rest. Each {} in `say` is filled from `about`."""

    rule: Rule
    say: str
    about: tuple[sp.Expr, ...] = ()
    found: sp.Expr = sp.S.Zero
    rest: sp.Expr = sp.S.Zero
    change: Change | None = None
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class Plan:
    """An integral worked out: its first move, and a constant and a plan for each integral left."""

    integrand: sp.Expr
    x: sp.Symbol
    move: Move
    parts: tuple[tuple[sp.Expr, "Plan"], ...]
    value: sp.Expr


@dataclass(frozen=True)
class Problem:
    """An integral to find, and what a method may need from the search."""

    f: sp.Expr
    x: sp.Symbol
    letters: frozenset[str]  # the names in use, here or further out
    antiderivative: Callable[[sp.Expr], sp.Expr | None]  # of an easy function of x

    def new_letter(self, choices: str = "u w v z p q", **assumptions: bool) -> sp.Symbol:
        """Make a variable whose name is not in use."""
        spare = (f"u_{number}" for number in range(len(self.letters) + 1))
        name = next(n for n in (*choices.split(), *spare) if n not in self.letters)
        return sp.Symbol(name, real=True, **assumptions)


def scaled(constant: sp.Expr, value: sp.Expr) -> sp.Expr:
    """Multiply each term by a constant."""
    return sp.Add(*(constant * term for term in sp.Add.make_args(value)))


def gradient(value: sp.Expr, x: sp.Symbol) -> sp.Expr | None:
    """Give the a of ax + b, or None if the value is not linear."""
    if not (value.has(x) and value.is_polynomial(x)):
        return None
    rate = value.diff(x)
    return None if rate.has(x) else rate


def quadratic(value: sp.Expr, x: sp.Symbol) -> tuple[sp.Expr, sp.Expr, sp.Expr] | None:
    """Give a, h and k where the value is a(x + h)² + k, or None if it is no such quadratic."""
    if not (value.is_Add and value.is_polynomial(x) and sp.degree(value, x) == 2):
        return None
    a, b, c = sp.Poly(value, x).all_coeffs()
    k = sp.factor(c - b**2 / (4 * a))
    return None if k == 0 else (a, b / (2 * a), k)


def square_form(value: sp.Expr, x: sp.Symbol) -> tuple[sp.Expr, sp.Expr, sp.Expr] | None:
    """Give a, L and k if the value is written as aL² + k, with L linear."""
    k, square = value.as_independent(x, as_Add=True)
    a, square = square.as_independent(x, as_Add=False)
    is_square = square.is_Pow and square.exp == 2 and gradient(square.base, x) is not None
    return (a, square.base, k) if is_square and k != 0 else None
