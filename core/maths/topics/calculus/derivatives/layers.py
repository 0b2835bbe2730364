"""Differentiate a written line one rule at a time, from the outside in."""

from dataclasses import dataclass

import sympy as sp

from core.maths.build import ONE, ZERO, negative, product_with_signs, total
from core.maths.errors import CannotSolve
from core.maths.steps import Claim, Rule, Trail
from core.maths.topics.calculus.confirming import derivative_of
from core.maths.topics.calculus.derivatives import rules
from core.maths.topics.calculus.lines import fact, value_of, words, written
from core.maths.topics.calculus.reals import DERIVATIVES, slope
from core.maths.topics.calculus.rules import REWRITE
from core.maths.tree import (
    Add,
    Call,
    Const,
    Derivative,
    Div,
    Integral,
    Mul,
    Neg,
    Node,
    Num,
    Pow,
    Var,
    map_children,
    substitute,
    variables,
    walk,
)

INSIDE = Var("□")  # stands for the inner function while the outer one is differentiated
BASIC_WORDS = {
    rules.CONSTANT: "The derivative of a constant is 0",
    rules.POWER: "Use the power rule: multiply by the power, then lower it by 1",
    rules.STANDARD: "Use the standard derivative",
}


@dataclass(frozen=True)
class Layer:
    """One rule applied to the outside of a function; `after` holds the derivatives still to do."""

    rule: Rule
    say: str
    after: Node


@dataclass(frozen=True)
class Differentiator:
    """Works out the derivatives in a line. `dependent` is a letter that varies with x."""

    x: Var
    dependent: Var | None = None

    def work(self, trail: Trail, claim: Claim = Claim.EQUAL) -> None:
        """Carry on until no derivative is left to do."""
        start = len(trail.steps)
        while pending := self._pending(trail.line):
            opening = len(trail.steps) == start
            hard = [d for d in pending if not self._is_basic(d.body, sums=not opening)]
            if not hard:
                self._finish(trail, pending, claim)
                continue
            layers = {d: self._outer_layer(d.body) for d in hard}
            first = layers[hard[0]]
            alike = {d: layer.after for d, layer in layers.items() if layer.rule == first.rule}
            name, _, particulars = first.say.partition(", with")
            say = f"{name} on each" if particulars and len(alike) > 1 else first.say
            trail.go(first.rule, say, _replaced(trail.line, alike), claim)

    def _pending(self, line: Node) -> list[Derivative]:
        found = (part for part in walk(line) if isinstance(part, Derivative))
        return list(dict.fromkeys(d for d in found if d.body != self.dependent))

    def _d(self, body: Node) -> Node:
        return Derivative(body, self.x) if body == self.dependent else derivative_of(body, self.x)

    def _varies(self, node: Node) -> bool:
        return not {self.x, self.dependent}.isdisjoint(variables(node))

    def _is_basic(self, body: Node, *, sums: bool = False) -> bool:
        """Tell whether it is a constant, or a multiple of one standard function of x."""
        if not self._varies(body) or body == self.x:
            return True
        match body:
            case Add(terms):
                return (sums or len(terms) == 1) and all(map(self._is_basic, terms))
            case Neg(arg) | Div(arg, Num()):
                return self._is_basic(arg)
            case Mul(factors):
                varying = list(filter(self._varies, factors))
                return len(varying) == 1 and self._is_basic(varying[0])
            case Call("ln", (Call("abs", (inside,)),)):
                return inside == self.x
            case Call("sqrt" | "root", _):
                return False
            case Pow(base, exponent):
                return list(filter(self._varies, (base, exponent))) == [self.x]
            case Call(_, (inside, *others)):
                return inside == self.x and not any(map(self._varies, others))
        return False

    def _finish(self, trail: Trail, pending: list[Derivative], claim: Claim) -> None:
        results = {d: self._basic_derivative(d.body) for d in pending}
        used = {d: self._basic_rule(d.body) for d in pending}
        rule = next(r for r in reversed(BASIC_WORDS) if r in used.values())
        several = len(pending) > 1
        detail = tuple(fact(used[d], BASIC_WORDS[used[d]], d, results[d]) for d in pending)
        say = BASIC_WORDS[rule]
        if several and rule == rules.STANDARD:
            say = "Differentiate each part, using the standard derivatives"
        trail.go(rule, say, _replaced(trail.line, results), claim, detail if several else ())

    def _basic_derivative(self, body: Node) -> Node:
        if not self._varies(body):
            return ZERO
        value, x = value_of(body), value_of(self.x)
        if any(f.has(x) and f.func not in DERIVATIVES for f in value.atoms(sp.Function)):
            raise CannotSolve("I can't differentiate that function.")
        return written(slope(value, x))

    def _basic_rule(self, body: Node) -> Rule:
        if not self._varies(body):
            return rules.CONSTANT
        x = value_of(self.x)
        terms = (term.as_coeff_exponent(x)[0] for term in sp.Add.make_args(value_of(body)))
        return rules.STANDARD if any(term.has(x) for term in terms) else rules.POWER

    def _outer_layer(self, body: Node) -> Layer:
        if (as_power := self._as_power_of_x(body)) is not None:
            return Layer(REWRITE, words("Write it as a power of {}", self.x), self._d(as_power))
        match body:
            case Add(terms):
                each = (Neg(self._d(t.arg)) if isinstance(t, Neg) else self._d(t) for t in terms)
                return Layer(rules.TERM_BY_TERM, "Differentiate term by term", total(each))
            case Neg(arg):
                inner = self._outer_layer(arg) if arg != self.dependent else self._multiple(arg)
                return Layer(inner.rule, inner.say, negative(inner.after))
            case Mul(factors):
                return self._product(factors)
            case Div(top, bottom):
                return self._quotient(top, bottom)
            case Pow(base, exponent) if self._varies(base) and self._varies(exponent):
                as_exp = Pow(Const("e"), product_with_signs(exponent, Call("ln", (base,))))
                return Layer(REWRITE, "Write it as a power of e", self._d(as_exp))
            case Pow(base, exponent):
                if self._varies(base):
                    return self._chain(Pow(INSIDE, exponent), base)
                return self._chain(Pow(base, INSIDE), exponent)
            case Call("log", (inside, base)) if self._varies(base):
                changed = Div(Call("ln", (inside,)), Call("ln", (base,)))
                return Layer(REWRITE, "Change the base to e", self._d(changed))
            case Call("ln", (Call("abs", (inside,)),)):
                return self._chain(Call("ln", (INSIDE,)), inside)
            case Call(name, (inside, *others)) if not any(map(self._varies, others)):
                return self._chain(Call(name, (INSIDE, *others)), inside)
            case Integral():
                return self._integral(body)
        raise CannotSolve("I can't differentiate that.")

    def _as_power_of_x(self, body: Node) -> Node | None:
        """3/√x -> 3x^(−1/2)."""
        if self.dependent in variables(body) or any(
            isinstance(part, Add | Integral) for part in walk(body)
        ):
            return None
        x = value_of(self.x)
        coefficient, exponent = value_of(body).as_coeff_exponent(x)
        if coefficient.has(x):
            return None
        raised = self.x if exponent == 1 else Pow(self.x, written(exponent))
        return (
            product_with_signs(written(coefficient), raised) if exponent else written(coefficient)
        )

    def _multiple(self, body: Node, *constants: Node) -> Layer:
        """Apply the next rule inside a constant factor, which needs no step of its own."""
        if body == self.dependent or self._is_basic(body):
            after = product_with_signs(*constants, self._d(body))
            return Layer(rules.MULTIPLE, "Keep the constant factor outside", after)
        inner = self._outer_layer(body)
        return Layer(inner.rule, inner.say, _flat_product((*constants, inner.after)))

    def _product(self, factors: tuple[Node, ...]) -> Layer:
        varying = [factor for factor in factors if self._varies(factor)]
        constants = [factor for factor in factors if not self._varies(factor)]
        if len(varying) == 1:
            return self._multiple(varying[0], *constants)
        u, v = product_with_signs(*constants, varying[0]), product_with_signs(*varying[1:])
        say = words("Use the product rule, with factors {} and {}", u, v)
        return Layer(
            rules.PRODUCT,
            say,
            Add((product_with_signs(self._d(u), v), product_with_signs(u, self._d(v)))),
        )

    def _quotient(self, top: Node, bottom: Node) -> Layer:
        if not self._varies(bottom):
            return self._multiple(top, Div(ONE, bottom))
        if not self._varies(top):
            base, exponent = (
                (bottom.base, bottom.exponent) if isinstance(bottom, Pow) else (bottom, ONE)
            )
            if isinstance(bottom, Call) and bottom.name == "sqrt":
                base, exponent = bottom.args[0], Div(ONE, Num("2"))
            raised = product_with_signs(top, Pow(base, negative(exponent)))
            return Layer(REWRITE, "Write it with a negative power", self._d(raised))
        above = Add(
            (
                product_with_signs(self._d(top), bottom),
                Neg(product_with_signs(top, self._d(bottom))),
            )
        )
        say = words("Use the quotient rule, with top {} and bottom {}", top, bottom)
        return Layer(rules.QUOTIENT, say, Div(above, Pow(bottom, Num("2"))))

    def _chain(self, outside: Node, inside: Node) -> Layer:
        outer = Differentiator(INSIDE)._basic_derivative(outside)
        after = product_with_signs(substitute(outer, {INSIDE: inside}), self._d(inside))
        return Layer(rules.CHAIN, words("Use the chain rule, with {} inside", inside), after)

    def _integral(self, integral: Integral) -> Layer:
        body, t = integral.body, integral.variable
        if integral.low is None or integral.high is None:
            if t != self.x:
                raise CannotSolve("I can't differentiate that integral.")
            return Layer(rules.FUNDAMENTAL, "Differentiating undoes integrating", body)
        if t != self.x and self._varies(body):
            raise CannotSolve("I can't differentiate under an integral sign.")

        def edge(end: Node) -> Node:
            return product_with_signs(
                substitute(body, {t: end}), ONE if end == self.x else self._d(end)
            )

        edges = [edge(integral.high)] if self._varies(integral.high) else []
        edges += [Neg(edge(integral.low))] if self._varies(integral.low) else []
        return Layer(rules.FUNDAMENTAL, "Use the fundamental theorem of calculus", total(edges))


def _replaced(line: Node, results: dict[Derivative, Node]) -> Node:
    """Put results into a line, mending the brackets and signs around them."""
    if isinstance(line, Derivative):
        return results.get(line, line)
    changed = map_children(line, lambda child: _replaced(child, results))
    match changed:
        case Add(terms) if changed != line:
            return total(terms)
        case Mul(factors) if changed != line:
            return _flat_product(factors)
    return changed


def _flat_product(factors: tuple[Node, ...]) -> Node:
    """cos x × (−sin x × 2) -> −cos x sin x × 2."""
    for place, factor in enumerate(factors):
        before, after = factors[:place], factors[place + 1 :]
        if isinstance(factor, Neg):
            return negative(_flat_product((*before, factor.arg, *after)))
        if isinstance(factor, Mul):
            return _flat_product((*before, *factor.factors, *after))
    return product_with_signs(*factors)
