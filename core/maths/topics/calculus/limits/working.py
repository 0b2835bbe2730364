"""Write out the working for a limit whose two sides agree."""

from collections.abc import Sequence

import sympy as sp

from core.maths.lists import in_words
from core.maths.steps import Claim, Trail
from core.maths.topics.calculus.limits import algebra, rules, theorems
from core.maths.topics.calculus.limits.approach import JUMPS, Approach
from core.maths.topics.calculus.limits.moves import Method
from core.maths.topics.calculus.lines import neatest, value_of, words, written
from core.maths.topics.calculus.reals import put
from core.maths.topics.calculus.rules import TIDY
from core.maths.tree import Const, Limit, Node, Pow, Var, substitute

WITHOUT_DERIVATIVES: tuple[Method, ...] = (
    algebra.remove_jumps,
    theorems.squeeze,
    algebra.dominant_term,
    algebra.one_logarithm,
    theorems.standard_limits,
    theorems.term_by_term,
    algebra.one_fraction,
    algebra.cancel,
    algebra.conjugate,
    algebra.addition_formula,
)
METHODS = (*WITHOUT_DERIVATIVES, theorems.lhopital)
MAX_MOVES = 7
SIDE_MARKS = {"+": "⁺", "-": "⁻", "+-": ""}


def work_out_limit(
    trail: Trail, to: Approach, f: sp.Expr, methods: Sequence[Method] = METHODS
) -> sp.Expr | None:
    """Extend a trail that stands at the limit of f. Give its value, or None with no method."""
    for _ in range(MAX_MOVES):
        if (end := to.plainly(f)) is not None:
            return _conclude(trail, to, f, neatest(end))
        if f.is_Pow and f.exp.has(to.x):
            return _by_logarithms(trail, to, f, methods)
        move = next(filter(None, (method(f, to) for method in methods)), None)
        if move is None:
            return None
        for rule, say, body in move.lines[:-1]:
            trail.go(rule, say, to.of(body), Claim.EQUAL)
        rule, say, body = move.lines[-1]
        f = move.rest
        if not f.has(to.x) and body == written(f):
            trail.go(rule, say, body, Claim.EQUAL)
            return f
        trail.go(rule, say, to.of(body), Claim.EQUAL)
    return None


def _has_cancelled(limit: Limit, f: sp.Expr, to: Approach) -> bool:
    """Tell whether SymPy has already cancelled the factor that made the line 0/0."""
    if to.point.is_infinite or put(f, {to.x: to.point}) is sp.nan:
        return False
    return value_of(substitute(limit.body, {limit.variable: limit.point})) is sp.nan


def _conclude(trail: Trail, to: Approach, f: sp.Expr, end: sp.Expr) -> sp.Expr:
    assert isinstance(trail.line, Limit)
    x, point = Var(to.x.name), written(to.point)
    if _has_cancelled(trail.line, f, to):
        trail.go(rules.CANCEL, "Simplify, and cancel", to.of(written(f)), Claim.EQUAL)
    if not f.has(to.x):
        trail.go(rules.LAWS, "The limit of a constant is that constant", written(end), Claim.EQUAL)
    elif to.point.is_finite and not f.has(*JUMPS[1:]) and put(f, {to.x: to.point}) is not sp.nan:
        filled = substitute(trail.line.body, {x: point})
        trail.go(rules.DIRECT, words("Put in {} = {}", x, point), filled, Claim.EQUAL)
        trail.go(TIDY, "Work it out", written(end), Claim.EQUAL)
    else:
        say = words("As {} → {}", x, point) + f"{SIDE_MARKS[to.side]}, {_reason(f, to)}"
        trail.go(rules.LAWS, say, written(end), Claim.EQUAL)
    return end


def _reason(f: sp.Expr, to: Approach) -> str:
    """Say what the parts of a function approach."""
    top, bottom = sp.fraction(f)
    if to.plainly(bottom) == 0:
        sign = "negative" if to.nearby(bottom).is_negative else "positive"
        ends = words("the top approaches {}", to.plainly(top))
        return f"{ends} while the bottom shrinks to 0 through {sign} values"
    parts = dict.fromkeys(part for part in _parts(f, to.x) if part != to.x) or [f]
    return in_words(words("{} → {}", part, to.plainly(part)) for part in parts)


def _parts(f: sp.Expr, x: sp.Symbol) -> list[sp.Expr]:
    """Break a function into the terms whose limits are plain to see."""
    if f.is_Pow and f.base.has(x) and f.exp.has(x):
        return list(f.args)
    if not any(part.has(x) for part in f.atoms(sp.Add)):
        return [-f if f.could_extract_minus_sign() else f] if f.has(x) else []
    return [part for arg in f.args for part in _parts(arg, x)]


def _by_logarithms(
    trail: Trail, to: Approach, f: sp.Expr, methods: Sequence[Method]
) -> sp.Expr | None:
    power = f.exp * sp.log(f.base)
    inner = Trail(to.of(written(power)))
    end = work_out_limit(inner, to, power, methods)
    if end is None:
        return None

    def e_to(exponent: Node) -> Node:
        return Pow(Const("e"), exponent)

    say = "Write it as a power of e, and find the limit of that power"
    trail.go(rules.EXPONENTIAL, say, e_to(to.of(written(power))), Claim.EQUAL)
    for step in inner.steps:
        trail.go(step.rule, step.say, e_to(step.after), step.claim)
    trail.go(TIDY, "Simplify", written(sp.exp(end)), Claim.EQUAL)
    return sp.exp(end)
