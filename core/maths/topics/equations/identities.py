"""Trig identities that bring an equation closer to one function of one angle."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import sympy as sp
from sympy.simplify.fu import TR9, TR10i

from core.maths.build import (
    ONE,
    TWO,
    ZERO,
    negative,
    product_minus_first,
    raised,
    total_without_zeros,
)
from core.maths.notation import plain
from core.maths.steps import Claim
from core.maths.topics.equations import rules
from core.maths.topics.equations.factors import varying_factors
from core.maths.topics.equations.linear import isolate
from core.maths.topics.equations.lines import calls, degree, gap
from core.maths.topics.equations.polynomial import standard_form
from core.maths.topics.equations.tidying import collect, expand_brackets
from core.maths.topics.equations.trigonometric import TRIG
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Call, Div, Neg, Node, Num, Pow, equation, substitute, walk

# f² = constant + sign × g²
SQUARES = {
    "sin": (1, -1, "cos"),
    "cos": (1, -1, "sin"),
    "sec": (1, 1, "tan"),
    "tan": (-1, 1, "sec"),
    "csc": (1, 1, "cot"),
    "cot": (-1, 1, "csc"),
}
QUOTIENTS = {"tan": ("sin", "cos"), "cot": ("cos", "sin"), "sec": ("", "cos"), "csc": ("", "sin")}
LARGEST_MULTIPLE = 4


@dataclass(frozen=True)
class Rewrite:
    say: str
    line: Node


def use_identity(work: Work) -> bool:
    """Apply the first identity that helps."""
    found = calls(work.line, TRIG, work.unknown)
    if not found or work.varies(substitute(work.line, dict.fromkeys(found, ONE))):
        return False
    rewrite = next((each for search in SEARCHES for each in search(work, found)), None)
    if rewrite is None:
        return _combine_sine_and_cosine(work, found)
    work.go(rules.IDENTITY, rewrite.say, rewrite.line)
    if work.relation.sides[1] != ZERO or not _factorises(work, work.line):
        expand_brackets(work, View(work))
        collect(work, View(work))
    return True


def _replacing(work: Work, changes: dict[Node, Node]) -> Rewrite:
    used = " and ".join(plain(equation(old, new)) for old, new in changes.items())
    return Rewrite(f"Use {used}", substitute(work.line, changes))


def _functions_left(work: Work, line: Node) -> int:
    view = View(work)
    value = sp.expand(view.value(gap(work.branch(line).relation)))
    return sum(map(view.varies, value.free_symbols))


def _factorises(work: Work, line: Node) -> bool:
    view = View(work)
    return varying_factors(view, view.value(gap(work.branch(line).relation))) > 1


def _helps(work: Work, rewrite: Rewrite) -> bool:
    is_simpler = _functions_left(work, rewrite.line) < _functions_left(work, work.line)
    return is_simpler or _factorises(work, rewrite.line)


def _negative_angles(work: Work, found: list[Call]) -> Iterator[Rewrite]:
    for call in found:
        if isinstance(angle := call.args[0], Neg):
            same = Call(call.name, (angle.arg,))
            yield _replacing(work, {call: same if call.name in ("cos", "sec") else Neg(same)})


def _pythagoras(work: Work, found: list[Call]) -> Iterator[Rewrite]:
    for call in found if len(found) > 1 else []:
        constant, sign, partner = SQUARES[call.name]
        other = Pow(Call(partner, call.args), TWO)
        square = total_without_zeros(
            [ONE, other if sign > 0 else Neg(other)] if constant > 0 else [other, Neg(ONE)]
        )
        changes: dict[Node, Node] = {}
        for part in walk(work.line):
            match part:
                case Pow(base, Num(digits)) if base == call and digits in ("2", "4", "6"):
                    changes[part] = raised(square, Num(str(int(digits) // 2)))
        if changes and _helps(work, rewrite := _replacing(work, changes)):
            yield rewrite


def _one_compound_angle(work: Work, found: list[Call]) -> Iterator[Rewrite]:
    """Spot sin A cos B + cos A sin B, and its like."""
    if len(found) == 4 and {call.name for call in found} == {"sin", "cos"}:
        line = work.with_sides(work.write(TR10i(work.exact(side))) for side in work.relation.sides)
        if len(calls(line, TRIG, work.unknown)) < len(found):
            yield Rewrite("Use a compound-angle formula", line)


def _double_angle_backwards(work: Work, found: list[Call]) -> Iterator[Rewrite]:
    if sorted(call.name for call in found) != ["cos", "sin"] or found[0].args != found[1].args:
        return
    view, angle = View(work), found[0].args[0]
    pair = view.value(found[0]) * view.value(found[1])
    double = Call("sin", (work.write(2 * work.exact(angle)),))
    sides = [sp.expand(view.value(side)) for side in work.relation.sides]
    line = work.with_sides(view.node(side.subs(pair, view.value(double) / 2)) for side in sides)
    if calls(line, TRIG, work.unknown) == [double]:
        twice = product_minus_first([TWO, Call("sin", (angle,)), Call("cos", (angle,))])
        yield Rewrite(f"Use {plain(equation(twice, double))}", line)


def _multiples(work: Work, found: list[Call]) -> dict[Call, sp.Expr]:
    """Give each angle as a multiple of the smallest, or nothing if they are not so related."""
    angles = {call: work.exact(call.args[0]) for call in found}
    for unit in angles.values():
        times = {call: sp.cancel(angle / unit) for call, angle in angles.items()}
        if all(each.is_Integer and each > 0 for each in times.values()):
            return times
    return {}


def _double_angles(work: Work, found: list[Call]) -> Iterator[Rewrite]:
    times = _multiples(work, found)
    if set(times.values()) != {1, 2}:
        return
    angle = next(call.args for call in found if times[call] == 1)
    sin, cos, tan = (Call(name, angle) for name in ("sin", "cos", "tan"))
    sin2, cos2, tan2 = (Pow(call, TWO) for call in (sin, cos, tan))
    rewrites = []
    for cosine in (
        total_without_zeros([ONE, Neg(product_minus_first([TWO, sin2]))]),
        total_without_zeros([product_minus_first([TWO, cos2]), Neg(ONE)]),
        total_without_zeros([cos2, Neg(sin2)]),
    ):
        forms = {"sin": product_minus_first([TWO, sin, cos]), "cos": cosine}
        if all(call.name == "tan" for call in found):
            forms["tan"] = Div(
                product_minus_first([TWO, tan]), total_without_zeros([ONE, Neg(tan2)])
            )
        doubled = [call for call in found if times[call] == 2]
        if all(call.name in forms for call in doubled):
            rewrites.append(_replacing(work, {call: forms[call.name] for call in doubled}))
    yield from sorted(
        rewrites,
        key=lambda each: (_functions_left(work, each.line) > 1, not _factorises(work, each.line)),
    )


def _sum_to_product(work: Work, found: list[Call]) -> Iterator[Rewrite]:
    if len({call.args for call in found}) > 1 and len({call.name for call in found}) == 1:
        value = sp.factor(TR9(work.exact(gap(work.relation))))
        if sum(map(bool, (factor.free_symbols for factor in sp.Mul.make_args(value)))) > 1:
            say = "Get zero on one side, and use a sum-to-product formula"
            yield Rewrite(say, equation(work.write(value), ZERO))


def _cofunction(work: Work, _: list[Call]) -> Iterator[Rewrite]:
    sides = work.relation.sides
    pair = {side.name: side for side in sides if isinstance(side, Call)}
    if set(pair) == {"sin", "cos"} and pair["sin"].args != pair["cos"].args:
        complement = total_without_zeros([work.write(sp.pi / 2), negative(pair["sin"].args[0])])
        yield _replacing(work, {pair["sin"]: Call("cos", (complement,))})


def _reciprocals(work: Work, found: list[Call]) -> Iterator[Rewrite]:
    cotangents = [call for call in found if call.name == "cot"]
    if len(found) == 2 and cotangents and Call("tan", cotangents[0].args) in found:
        yield _replacing(work, {cotangents[0]: Div(ONE, Call("tan", cotangents[0].args))})


def _sines_and_cosines(work: Work, found: list[Call]) -> Iterator[Rewrite]:
    changes: dict[Node, Node] = {}
    for call in found:
        if call.name in QUOTIENTS:
            top, bottom = QUOTIENTS[call.name]
            changes[call] = Div(Call(top, call.args) if top else ONE, Call(bottom, call.args))
    if changes and len(found) > 1:
        yield _replacing(work, changes)


def _expanded_angles(work: Work, found: list[Call]) -> Iterator[Rewrite]:
    if len({call.args for call in found}) < 2:
        return
    x = work.exact(work.unknown)
    if all(abs(work.exact(call.args[0]).diff(x)) in range(LARGEST_MULTIPLE + 1) for call in found):
        expanded = {call: work.write(sp.expand_trig(work.exact(call))) for call in found}
        if changes := {old: new for old, new in expanded.items() if old != new}:
            yield _replacing(work, dict(changes.items()))


SEARCHES: tuple[Callable[[Work, list[Call]], Iterator[Rewrite]], ...] = (
    _negative_angles,
    _pythagoras,
    _one_compound_angle,
    _double_angle_backwards,
    _double_angles,
    _sum_to_product,
    _cofunction,
    _reciprocals,
    _sines_and_cosines,
    _expanded_angles,
)


def _combine_sine_and_cosine(work: Work, found: list[Call]) -> bool:
    """Solve a polynomial in the sine and cosine of one angle."""
    sin, cos = Call("sin", found[0].args), Call("cos", found[0].args)
    if set(found) != {sin, cos} or None in (degree(work.line, sin), degree(work.line, cos)):
        return False
    view = View(work)
    form = sp.Poly(view.value(gap(work.relation)), view.value(sin), view.value(cos))
    if form.is_homogeneous and form.degree(0) == form.total_degree():
        _divide_by_cosine(work, view, form, sin)
    elif form.total_degree() == 1:
        _one_wave(work, view, sin, cos)
    else:
        return _square_away(work, sin, cos) or _square_away(work, cos, sin)
    return True


def _divide_by_cosine(work: Work, view: View, form: sp.Poly, sin: Call) -> None:
    tangent = view.value(Call("tan", sin.args))
    divisor = raised(Call("cos", sin.args), Num(str(form.total_degree())))
    sides = (view.value(side).subs(form.gens[1], 1) for side in work.relation.sides)
    if not all(sp.Poly(view.value(s), *form.gens).is_homogeneous for s in work.relation.sides):
        standard_form(work, view)
        sides = (view.value(side).subs(form.gens[1], 1) for side in work.relation.sides)
    divided = work.with_sides(view.node(side.subs(form.gens[0], tangent)) for side in sides)
    say = f"Divide both sides by {plain(divisor)}, which is not zero at any solution"
    work.go(rules.IDENTITY, say, divided)


def _one_wave(work: Work, view: View, sin: Call, cos: Call) -> None:
    """Write a sin x + b cos x as R sin(x + α)."""
    value = sp.expand(view.value(gap(work.relation)))
    a, b = (value.coeff(view.value(call)) for call in (sin, cos))
    level = sp.expand(a * view.value(sin) + b * view.value(cos) - value)
    if a.could_extract_minus_sign():
        a, b, level = -a, -b, -level
    waves = total_without_zeros([view.node(a * view.value(sin)), view.node(b * view.value(cos))])
    if waves not in work.relation.sides and view.value(work.relation.sides[1]) != level:
        say = "Get the sine and cosine on one side"
        work.go(rules.BALANCE, say, equation(waves, view.node(level)))
    size, shift = view.node(sp.sqrt(a**2 + b**2)), view.node(sp.atan(b / a))
    wave = product_minus_first([size, Call("sin", (total_without_zeros([sin.args[0], shift]),))])
    say = (
        f"Write them as one wave, R sin({plain(sin.args[0])} + α), "
        f"with R = {plain(size)} and tan α = {plain(view.node(b / a))}"
    )
    work.go(rules.IDENTITY, say, equation(wave, view.node(level)))


def _square_away(work: Work, call: Call, other: Call) -> bool:
    if degree(work.line, call) != 1:
        return False
    if isolate(work, call):
        view = View(work, work.relation.sides[1])
        left, right = (view.node(view.value(side) ** 2) for side in work.relation.sides)
        work.go(rules.RAISE, "Square both sides", equation(left, right), Claim.IMPLIES)
        rewrite = _replacing(
            work, {Pow(call, TWO): total_without_zeros([ONE, Neg(Pow(other, TWO))])}
        )
        work.go(rules.IDENTITY, rewrite.say, rewrite.line)
    return True
