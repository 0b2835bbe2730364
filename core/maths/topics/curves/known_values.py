"""Derivatives and integrals of functions that are known only by a few facts, and related rates."""

from collections.abc import Sequence
from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef

from core.maths.errors import CannotSolve
from core.maths.requests.parts import sides_of
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.curves import rules
from core.maths.topics.curves.working import Calculus, X, is_near, number_at
from core.maths.tree import (
    Add,
    Apply,
    Derivative,
    Integral,
    Mul,
    Neg,
    Node,
    Relation,
    Var,
    children,
    equation,
    map_children,
    substitute,
    variables,
    walk,
)

NOT_ENOUGH = "Those facts aren't enough to fix that value."


def _name(name: str, order: int) -> Any:
    """Give a function for a derivative, or at order −1 for an antiderivative."""
    return sp.Function(f"{name}|{order}", real=True)


def _rate(value: sp.Expr, x: sp.Symbol) -> sp.Expr:
    """Differentiate by the chain rule, keeping each unknown function's derivative as a function."""
    calls = [call for call in value.atoms(AppliedUndef) if call.has(x)]
    marks = {call: sp.Dummy(real=True) for call in calls}
    plain, back = value.xreplace(marks), {mark: call for call, mark in marks.items()}
    found = plain.diff(x)
    for call, mark in marks.items():
        name, order = call.name.split("|")
        found += plain.diff(mark) * _name(name, int(order) + 1)(*call.args) * _rate(call.args[0], x)
    return found.xreplace(back)


def _value(node: Node) -> sp.Expr:
    """Give a line's value, in terms of the unknown functions at single places."""
    match node:
        case Apply(name, (place,), primes, False):
            return _name(name, primes)(_value(place))
        case Derivative(body, x, 1):
            return _rate(_value(body), to_sympy(x))
        case Integral(body, x, Node() as low, Node() as high):
            return _area(sp.expand(_value(body)), to_sympy(x), to_sympy(low), to_sympy(high))
    inner = {child: Var(f"u_{k}") for k, child in enumerate(children(node)) if _is_unknown(child)}
    outer = to_sympy(map_children(node, lambda child: inner.get(child, child)))
    return outer.xreplace({to_sympy(mark): _value(child) for child, mark in inner.items()})


def _is_unknown(node: Node) -> bool:
    return any(isinstance(part, Apply) for part in walk(node))


def _area(body: sp.Expr, x: sp.Symbol, low: sp.Expr, high: sp.Expr) -> sp.Expr:
    found = sp.S.Zero
    for term in sp.Add.make_args(body):
        factor, rest = term.as_independent(x, as_Add=False)
        if isinstance(rest, AppliedUndef) and rest.args == (x,):
            name, order = rest.name.split("|")
            whole = _name(name, int(order) - 1)
            found += factor * (whole(high) - whole(low))
        elif rest.atoms(AppliedUndef):
            raise CannotSolve(NOT_ENOUGH)
        else:
            found += sp.integrate(term, (x, low, high))
    return found


def _written(value: sp.Expr) -> Node:
    calls = {call: Var(f"u_{k}") for k, call in enumerate(value.atoms(AppliedUndef))}
    names: dict[Node, Node] = {}
    for call, mark in calls.items():
        name, order = call.name.split("|")
        letter = name.upper() if order == "-1" else name
        names[mark] = Apply(letter, (_written(call.args[0]),), max(0, int(order)))
    return substitute(from_sympy(value.xreplace({c: to_sympy(m) for c, m in calls.items()})), names)


def from_values(task: Task) -> Solution:
    """Write what is wanted in terms of single values, and get those from the facts."""
    work, wanted, facts = Calculus(), task.slot("wanted"), task.slots("facts")
    value = _value(wanted)
    has_integral = any(isinstance(part, Integral) for part in walk(wanted))
    rule = rules.SPLIT_INTEGRAL if has_integral else rules.DERIVE
    say = "Split it up, with capitals for antiderivatives" if has_integral else "Differentiate"
    work.write(rule, say, equation(wanted, _written(value)))
    value = value.xreplace({to_sympy(at.sides[0]): to_sympy(at.sides[1]) for at in task.at})
    gaps = [_value(Add((left, Neg(right)))) for left, right in map(children, facts)]
    calls = set().union(*(gap.atoms(AppliedUndef) for gap in gaps))
    solved = sp.solve(gaps, sorted(calls, key=str), dict=True)
    if len(solved) != 1:
        raise CannotSolve("Those facts can't all be true.")
    for _ in range(3):  # f(g(2)) needs g(2) first
        value = sp.expand(value.xreplace(solved[0]))
    if not (value.is_number and value.is_real):
        raise CannotSolve(NOT_ENOUGH)
    work.write(rules.USE_FACTS, "Put in the values that you know", from_sympy(value))
    agreed = _by_example(wanted, facts, task.at, value)
    method = "trying functions that fit the facts"
    skill = "definite_integrals" if has_integral else "chain_rule"
    return work.finish(value, from_sympy(value), skill, agreed, method)


def _by_example(
    wanted: Node, facts: Sequence[Node], at: Sequence[Relation], value: sp.Expr
) -> bool | None:
    """Fit a polynomial to each function's facts, and work the question out by numbers."""
    x, names = to_sympy(X), {p.name for fact in facts for p in walk(fact) if isinstance(p, Apply)}
    knobs = {name: sp.symbols(f"{name}_:{len(facts) + 1}", real=True) for name in names}
    shapes = {name: sp.Poly(knobs[name], x).as_expr() for name in names}

    def concrete(node: Node) -> Node:
        node = map_children(node, concrete)
        if isinstance(node, Apply) and node.name in shapes:
            return substitute(from_sympy(shapes[node.name].diff(x, node.primes)), {X: node.args[0]})
        return node

    gaps = [to_sympy(concrete(Add((a, Neg(b))))).doit() for a, b in map(children, facts)]
    every = [knob for name in sorted(names) for knob in knobs[name]]
    if len(fits := sp.solve(gaps, every, dict=True)) != 1:
        return None
    spare = dict.fromkeys(every, sp.Rational(1, 7))
    shapes = {name: shape.subs(fits[0]).subs(spare) for name, shape in shapes.items()}
    point = {getattr(each.sides[0], "name", ""): number_at(each.sides[1]) for each in at}
    return is_near(number_at(concrete(wanted), **point), float(value))


def related_rate(task: Task) -> Solution:
    """Differentiate a relation with respect to time, put in what is known, and solve."""
    work, link, wanted = Calculus(), task.slot("equation"), task.slot("wanted")
    known = dict(filter(None, map(sides_of, (*task.slots("rates"), *task.at))))
    if not isinstance(wanted, Derivative):
        raise CannotSolve("I need to know which rate you want.")
    t, letters = wanted.variable, variables(link)
    marks = {Derivative(each, t): Var(f"u_{k}") for k, each in enumerate(letters)}
    rates: list[sp.Expr] = [
        sum(to_sympy(side).diff(to_sympy(r.body)) * to_sympy(mark) for r, mark in marks.items())
        for side in children(link)
    ]
    line = substitute(equation(*map(from_sympy, rates)), {m: r for r, m in marks.items()})
    work.write(rules.RELATED, f"Differentiate both sides with respect to {t.name}", line)
    needed = [
        each for each in letters if each not in known and (rates[0] - rates[1]).has(to_sympy(each))
    ]
    if (
        len(needed) == 1
        and variables(rest := substitute(link, known)) == needed
        and isinstance(rest, Relation)
    ):
        found = work.meet(rules.RELATED, rest, needed[0], task.conditions)
        known |= {needed[0]: from_sympy(found[0])} if len(found) == 1 else {}
    unknown = {r: known.get(r, mark) for r, mark in marks.items()} | known
    gap = to_sympy(substitute(Add((line.sides[0], Neg(line.sides[1]))), unknown))  # type: ignore[attr-defined]
    if wanted not in marks or gap.free_symbols != {to_sympy(marks[wanted])}:
        raise CannotSolve(NOT_ENOUGH)
    (answer,) = sp.solve(gap)
    work.write(
        rules.USE_FACTS, "Put in what you know, and solve", equation(wanted, from_sympy(answer))
    )
    known[wanted] = from_sympy(answer)
    moving: dict[Node, Node] = {
        each: Add((known.get(each, X), Mul((known[Derivative(each, t)], t)))) for each in letters
    }
    drift = (Derivative(Add((substitute(side, moving),)), t) for side in children(link))
    agreed = is_near(*(number_at(each, **{t.name: 0, "x": 1}) for each in drift))
    return work.finish(answer, from_sympy(answer), "chain_rule", agreed, "moving on a moment")
