"""Whether a series or a sequence converges, and where a power series does."""

from collections.abc import Callable
from dataclasses import replace

import sympy as sp

from core.maths.build import compare
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import undefined_at
from core.maths.steps import Rule, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.curves.working import Calculus, is_near, only_letter
from core.maths.topics.series import rules
from core.maths.topics.series.terms import FAR, Term
from core.maths.tree import Call, Const, Limit, Node, Sum, Var, equation, substitute, variables

FAR_OUT = "watching the terms far out"
NO_TEST = "None of the tests that I know settles that series."
ANOTHER_TEST = "I used the first test that settles it, which may not be the one that you named."
FIRST_TERMS = 30
TRIG = (sp.sin, sp.cos)


def _show(work: Calculus, rule: Rule, say: str, term: Term, value: sp.Expr, limit: sp.Expr) -> None:
    work.write(rule, say, equation(term.limit_line(value), from_sympy(limit)))


def _by_ratio(work: Calculus, term: Term) -> bool | None:
    powers = term.size.atoms(sp.Pow, sp.exp)
    if not (term.size.has(sp.factorial) or any(power.exp.has(term.n) for power in powers)):
        return None
    rule, name, value = rules.RATIO, "ratio of each term's size to the last", term.ratio
    if term.size.is_Pow and term.size.base.has(term.n) and term.size.exp.has(term.n):
        rule, name = rules.ROOT, "nth root of each term's size"
        value = term.size.base ** sp.cancel(term.size.exp / term.n)
    limit = term.limit(value)
    if limit is None or limit == 1:
        return None
    side = "below" if limit < 1 else "above"
    _show(work, rule, f"The {name} ends up {side} 1", term, value, limit)
    return bool(limit < 1)


def _by_comparison(work: Calculus, term: Term) -> bool | None:
    """Compare with 1/nᵖ, or on the border with 1/(n (ln n)ᵖ), whose integral is known."""
    n, size = term.n, term.size
    power = term.limit(-sp.log(size) / sp.log(n))
    if power is None:
        return None
    if power == 1 and term.limit(n * size) == 0:
        logs = term.limit(-sp.log(n * size) / sp.log(sp.log(n)))
        if logs is None or not logs.is_finite:
            return None
        model = 1 / (n * sp.log(n) ** logs)
        if logs == 1 and term.limit(size / model) in (0, None):
            return None
        verdict = "converges" if logs > 1 else "diverges"
        say = f"The terms behave like this, whose integral to infinity {verdict}"
        work.write(rules.INTEGRAL, say, from_sympy(model))
        return bool(logs > 1)
    for p in (power, (power + 1) / 2) if power.is_finite else (sp.S(2) if power > 0 else sp.S.One,):
        limit = term.limit(size * n**p)
        if limit is not None and (limit.is_finite if p > 1 else limit > 0):
            verdict = "converges, as p > 1" if p > 1 else "diverges, as p ≤ 1"
            say = f"Compare with the p-series of {plain(from_sympy(n**-p))}, which {verdict}"
            _show(work, rules.COMPARE, say, term, size * n**p, limit)
            return bool(p > 1)
    return None


def _by_bounding(work: Calculus, term: Term) -> bool | None:
    """Put 1 for a sine or a cosine that multiplies the term."""
    waves, rest = list[sp.Expr](), list[sp.Expr]()
    for factor in sp.Mul.make_args(term.unsigned):
        base, power = factor.as_base_exp()
        base = base.args[0] if isinstance(base, sp.Abs) else base
        (waves if isinstance(base, TRIG) and power.is_positive else rest).append(factor)
    if not waves or sp.Mul(*rest).has(*TRIG):
        return None
    bound = replace(term, value=sp.Mul(*rest))
    line = compare(Call("abs", (from_sympy(term.value),)), "<=", from_sympy(bound.size))
    work.write(rules.COMPARE, "A sine or a cosine is never more than 1 in size", line)
    return _absolutely(work, bound) or None


def _absolutely(work: Calculus, term: Term) -> bool | None:
    tests: tuple[Callable[[Calculus, Term], bool | None], ...] = (_by_ratio, _by_comparison)
    if any(term.limit(abs(wave.args[0])) == sp.oo for wave in term.value.atoms(*TRIG, sp.tan)):
        tests = (_by_bounding,)
    return next((found for test in tests if (found := test(work, term)) is not None), None)


def judge(work: Calculus, term: Term) -> tuple[str, bool | None]:
    """Say "absolutely", "conditionally" or "" if it diverges, and whether numbers agree."""
    limit = None if term.size.has(sp.factorial) else term.limit(term.size)
    if limit is not None and limit != 0:
        _show(work, rules.TERMS, "The terms don't shrink to 0", term, term.size, limit)
        return "", not term.shrinks()
    is_absolute = _absolutely(work, term)
    if is_absolute is None:
        raise CannotSolve(NO_TEST)
    seen = attempt(1, term.shrinks_fast)
    agreed = (
        None
        if seen is None or (term.size.has(*TRIG) and seen != is_absolute)
        else seen == is_absolute
    )
    if is_absolute or not term.alternates:
        if not is_absolute and term.unsigned != sp.powsimp(term.value):
            raise CannotSolve(NO_TEST)
        return "absolutely" * is_absolute, agreed
    if (limit if limit is not None else term.limit(term.size)) != 0:
        return "", agreed and not term.shrinks()
    say = "But the signs alternate, and the sizes fall steadily to 0"
    _show(work, rules.ALTERNATING, say, term, term.size, sp.S.Zero)
    return "conditionally", agreed and term.shrinks()


def _series(task: Task) -> Sum:
    series = task.slot("series")
    if not isinstance(series, Sum) or series.high != Const("oo"):
        raise CannotSolve("I need an infinite series, in sigma notation.")
    return series


def converges(task: Task) -> Solution:
    work, series = Calculus(), _series(task)
    if variables(series):
        raise CannotSolve("Whether that converges depends on its other letters.")
    term = Term.of(series.body, series.variable)
    for k in range(FIRST_TERMS):
        place = from_sympy(to_sympy(series.low) + k)
        if undefined_at(substitute(series.body, {series.variable: place}), {}):
            raise CannotSolve(f"The term for {series.variable.name} = {plain(place)} has no value.")
    how, agreed = judge(work, term)
    is_signed = term.unsigned != sp.powsimp(term.value)
    words = f"It converges{f' {how}' * is_signed}" if how else "It diverges"
    work.assumed += [ANOTHER_TEST] * bool(task.choice("test"))
    if task.choice("give") == "sum" and how:
        return replace(work.show(Task("sum", (series,))), steps=tuple(work.steps))
    answer = sp.true if how else sp.false
    return work.finish(
        answer, from_sympy(answer), "convergence", agreed, FAR_OUT, answer_words=words
    )


def power_series(task: Task) -> Solution:
    """Find the radius by the ratio test; and for the interval, try each end."""
    work, series = Calculus(), _series(task)
    whole, x = Term.of(series.body, series.variable), to_sympy(only_letter(series))
    bases = {p.base for p in whole.value.atoms(sp.Pow) if p.base.has(x) and p.exp.has(whole.n)}
    centres = sp.solve(bases.pop(), x) if len(bases) == 1 else []
    if len(centres) != 1:
        raise CannotSolve("I need a power series, with terms in (x − a)ⁿ.")
    centre, gap = centres[0], sp.Symbol("d", positive=True)
    term = replace(whole, value=sp.expand_power_base(whole.value.subs(x, centre + gap)))
    order = sp.simplify(gap * sp.diff(sp.log(term.unsigned), gap)).diff(whole.n)
    at_one = replace(term, value=term.value.subs(gap, 1))
    limit = at_one.limit(at_one.ratio)
    if limit is None or not (order.is_Integer and order > 0):
        raise CannotSolve(NO_TEST)
    distance = sp.Abs(x - centre, evaluate=False) ** order
    line = equation(at_one.limit_line(at_one.ratio), from_sympy(limit))
    say = f"Each term's size over the last is {plain(from_sympy(distance))} times this"
    work.write(rules.RATIO, say, line)
    radius = sp.oo if limit == 0 else limit ** (-1 / order)
    work.write(rules.RADIUS, "The ratio must be below 1", equation(Var("R"), from_sympy(radius)))
    far = [at_one.at(FAR[0] + k, at_one.size) for k in (0, 1)]
    seen = float(far[1] / far[0])
    agreed = (
        seen > 1e3
        if limit == sp.oo
        else seen < 1e-3
        if limit == 0
        else is_near(seen, float(limit), 1e-3)
    )
    answer = radius
    if task.goal == "interval_of_convergence":
        answer = sp.S.Reals if radius == sp.oo else sp.FiniteSet(centre)
        if radius.is_positive:
            ends, is_open = (centre - radius, centre + radius), list[bool]()
            for end in ends:
                there = replace(
                    whole, value=sp.powsimp(sp.expand_power_base(whole.value.subs(x, end)))
                )
                aside = Calculus()
                how, seen_too = judge(aside, there)
                say = f"At {x} = {plain(from_sympy(end))} it {'converges' if how else 'diverges'}"
                line_there = replace(series, body=from_sympy(there.value))
                work.write(rules.ENDS, say, line_there, detail=aside.steps)
                agreed, is_open = agreed and seen_too, [*is_open, not how]
            answer = sp.Interval(*ends, *is_open)
        work.write(rules.ENDS, "Write the interval", from_sympy(answer))
    return work.finish(answer, from_sympy(answer), "convergence", agreed, FAR_OUT)


def sequence_limit(task: Task) -> Solution:
    work, formula = Calculus(), task.slot("term")
    n = only_letter(formula)
    term = Term.of(formula, n)
    is_plain = term.unsigned == sp.powsimp(term.value)
    if is_plain and not term.value.has(sp.factorial):
        found = work.within(3, Task("limit", (Limit(formula, n, Const("oo")),)))
        if found and found.answer.is_extended_real:
            return found
    limit = term.limit(term.unsigned)
    if limit is None:
        raise CannotSolve("I couldn't find that limit.")
    say = "Compare how fast the parts grow" if is_plain else "Look at the sizes, without the signs"
    _show(work, rules.FAR_OUT, say, term, term.unsigned, limit)
    seen = term.at(FAR[-1], term.unsigned)
    agreed = bool(abs(seen - limit) < 0.02 if limit.is_finite else abs(seen) > 50)
    if not is_plain and limit != 0:
        if not term.alternates:
            raise CannotSolve("I couldn't find that limit.")
        words = "It diverges: the terms keep changing sign"
        shown: Node = Const("undefined")
        return work.finish(sp.nan, shown, "convergence", agreed, FAR_OUT, answer_words=words)
    return work.finish(limit, from_sympy(limit), "convergence", agreed, FAR_OUT)
