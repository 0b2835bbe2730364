"""Working in coordinates: formulas with their numbers put in, and curves as SymPy values."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import sympy as sp

from core.maths import notation
from core.maths.build import total_without_zeros
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.numeric import holds_at
from core.maths.results import Formula
from core.maths.slots import is_statement
from core.maths.steps import Ask, Claim, Rule, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.tree import (
    Apply,
    Comparison,
    Group,
    Node,
    Relation,
    Var,
    children,
    equation,
    substitute,
)

X, Y, Z = (to_sympy(Var(name)) for name in "xyz")
BY_GEOMETRY = "constructing it afresh"
PUT_BACK = "putting it back in"

_EQUALS: tuple[Comparison, ...] = ("=",)
_parsed = cache(notation.parse)


def filled(formula: str, **values: Any) -> Node:
    """Write a formula with values in place of its letters."""
    return substitute(_parsed(formula), {Var(name): written(v) for name, v in values.items()})


def written(value: Any) -> Node:
    """Write a value, a point or an equation."""
    if isinstance(value, sp.Eq):
        return equation(in_order(value.lhs), in_order(value.rhs))
    if isinstance(value, sp.MatrixBase | sp.Point):
        return from_sympy(sp.Tuple(*value))
    return value if isinstance(value, Node) else from_sympy(value)


def in_order(value: Any) -> Node:
    """Write a sum with the highest powers of x, y and z first, whatever their signs."""
    if not value.is_Add or not value.has(X, Y, Z) or not value.is_polynomial(X, Y, Z):
        return from_sympy(value)
    if value != sp.expand(value):
        return from_sympy(value)
    terms = sp.Poly(value, X, Y, Z).terms("grlex")
    return total_without_zeros(from_sympy(n * X**a * Y**b * Z**c) for (a, b, c), n in terms)


def whole(value: Any) -> Any:
    """Scale one side of `value = 0` to the smallest whole coefficients, the first positive."""
    value = sp.expand(value).as_content_primitive()[1]
    return -value if sp.Poly(value, X, Y, Z).LC("grlex").is_negative else value


def point(node: Node, size: int | None = None) -> sp.Matrix:
    """Give a point or a vector as a column."""
    found = sp.Matrix([to_sympy(part) for part in children(node)])
    if size not in (None, len(found)) or found.has(sp.nan, sp.oo, -sp.oo, sp.I):
        raise CannotSolve(f"I need a point with {size or 'real'} coordinates there.")
    return found


def as_equation(node: Node) -> Relation:
    """Write f(t) = 2t, or just 2x, as an equation in x and y."""
    match node:
        case Relation((Apply(_, (Var() as letter,), 0, False), body), ("=",)):
            return equation(Var("y"), substitute(body, {letter: Var("x")}))
        case Relation(_, ("=",)):
            return node
    if is_statement(node) or isinstance(node, Group):
        raise CannotSolve("I need an equation in x and y there.")
    return equation(Var("y"), node)


def curve(node: Node, letters: Iterable[Any] = (X, Y)) -> Any:
    """Give what is zero on a curve."""
    left, right = map(to_sympy, as_equation(node).sides)
    value = sp.expand(left - right)
    if not value.free_symbols or not value.free_symbols <= set(letters):
        raise CannotSolve("I need an equation in x and y, with numbers for any other letters.")
    return value


def degree(value: Any) -> int | None:
    return sp.Poly(value, X, Y, Z).total_degree() if value.is_polynomial(X, Y, Z) else None


def lies_on(statement: Node, place: Iterable[Any]) -> bool | None:
    """Put a point into an equation, by the numeric evaluator."""
    pairs = zip("xyz", place, strict=False)
    values: dict[Node, Node] = {Var(axis): from_sympy(value) for axis, value in pairs}
    return holds_at(substitute(as_equation(statement), values), {})


def near(first: Any, second: Any) -> bool:
    """Compare two numbers as floats."""
    return abs(complex(first) - complex(second)) < 1e-7 * (1 + abs(complex(second)))


def labelled(task: Task) -> Formula:
    """Show what is given, each piece after the name of its slot."""
    names = dict.fromkeys(task.names)
    shown = [(n.replace("_", " "), notation.formula(listed(task.slots(n)))) for n in names]
    return Formula(
        "; ".join(f"{name} {maths.text}" for name, maths in shown),
        r";\quad ".join(rf"\text{{{name} }}{maths.latex}" for name, maths in shown),
    )


def listed(values: Iterable[Any]) -> Node:
    first, *others = map(written, values)
    return Group("list", (first, *others)) if others else first


def in_words(names: Iterable[str]) -> str:
    *others, last = (n.replace("_intercept", "-intercept").replace("_", " ") for n in names)
    return f"{', '.join(others)} and {last}" if others else last


def same_as(left: Any, right: Any) -> sp.Eq:
    return sp.Eq(left, right, evaluate=False)


class Sheet(Working):
    def calculate(self, rule: Rule, say: str, name: str, formula: str, /, **values: Any) -> Any:
        """Write `name = the formula with its numbers in = its value`, and give the value."""
        line = filled(formula, **values)
        value = sp.simplify(to_sympy(line))
        if value.has(sp.nan, sp.zoo):
            raise CannotSolve("That would mean dividing by zero.")
        sides = tuple(dict.fromkeys((*([_parsed(name)] if name else []), line, from_sympy(value))))
        shown = Relation(sides, _EQUALS * (len(sides) - 1)) if sides[1:] else line
        ask = Ask(rule.ask, (from_sympy(value),))
        self.write(rule, say, shown, Claim.ASIDE if name or not sides[1:] else Claim.FACT, ask=ask)
        return value

    def state(self, rule: Rule, say: str, value: Any) -> None:
        """Write a line, unless it is the one just written."""
        if not self.steps or self.steps[-1].after != written(value):
            self.write(rule, say, written(value))

    def conclude(self, value: Any, skill: str, agreed: bool | None, method: str) -> Solution:
        """Finish with one number, point or equation."""
        answer = sp.Tuple(*value) if isinstance(value, sp.MatrixBase) else value
        return self.finish(answer, written(value), skill, agreed, method)

    def verdict(self, answer: bool | str, words: str, skill: str, agreed: bool | None) -> Solution:
        """Finish with a yes or a no, or with a name."""
        value = sp.Symbol(answer) if isinstance(answer, str) else sp.S(answer)
        shown = self.steps[-1].after if isinstance(answer, str) else from_sympy(value)
        return self.finish(value, shown, skill, agreed, BY_GEOMETRY, answer_words=words)

    def report(
        self, found: Mapping[str, list[Any]], skill: str, agreed: bool | None, method: str
    ) -> Solution:
        """Finish with named results, in the order asked. A name may have several, or none."""
        held = [list(map(_value, values)) for values in found.values()]
        answers = [values[0] if len(values) == 1 else sp.FiniteSet(*values) for values in held]
        every = [value for values in found.values() for value in values]
        answer = sp.Tuple(*answers) if answers[1:] else answers[0]
        solution = self.finish(answer, listed(every or [sp.S.EmptySet]), skill, agreed, method)
        if len(found) == 1 and every:
            return solution
        said = (f"{in_words([name])}: {_spoken(values)}" for name, values in found.items())
        return replace(solution, answer_words="; ".join(said))


def _value(found: Any) -> Any:
    if isinstance(found, Relation):
        return same_as(*map(to_sympy, found.sides))
    return sp.Tuple(*found) if isinstance(found, sp.MatrixBase) else found


def _spoken(values: list[Any]) -> str:
    if values == [sp.nan]:
        return "undefined"
    if values and isinstance(values[0], sp.Symbol):
        return str(values[0])
    return notation.formula(listed(values)).text if values else "none"
