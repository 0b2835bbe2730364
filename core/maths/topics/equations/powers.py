"""Undoing powers and roots."""

import sympy as sp

from core.maths.build import ONE, TWO, ZERO, all_terms, compare, contains, raised
from core.maths.steps import Claim
from core.maths.topics.equations import rules
from core.maths.topics.equations.linear import is_only_inside, isolate
from core.maths.topics.equations.lines import degree, nothing
from core.maths.topics.equations.tidying import as_one_fraction, gathered, scaled
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Call, Div, Node, Num, PlusMinus, Pow, equation, variables, walk

ROOT_NAMES = {2: "the square root", 3: "the cube root"}
POWER_NAMES = {2: "Square both sides", 3: "Cube both sides"}


def as_power(work: Work, node: Node) -> tuple[Node, sp.Expr] | None:
    """Read a power or root of the unknown as its base and a constant exponent."""
    match node:
        case Call("sqrt", (base,)) if work.varies(base):
            return base, sp.S.Half
        case Call("root", (base, index)) if work.varies(base) and not work.varies(index):
            return base, 1 / work.exact(index)
        case Pow(base, exponent) if work.varies(base) and not work.varies(exponent):
            return base, work.exact(exponent)
    return None


def radicals(work: Work, node: Node) -> dict[Node, tuple[Node, sp.Rational]]:
    """Find the roots and fractional powers of the unknown, outermost first."""
    powers = ((part, as_power(work, part)) for part in walk(node))
    return {part: p for part, p in powers if p and p[1].is_Rational and not p[1].is_Integer}


def undo_power(work: Work) -> bool:
    """Solve a line with the unknown inside one power: 2(x + 1)² − 18 = 0."""
    for block in walk(work.line):
        power = as_power(work, block)
        if not power or degree(work.line, block) != 1 or not is_only_inside(work, block):
            continue
        exponent = power[1]
        if exponent.is_Rational and (exponent.q > 1 or exponent < 2):
            continue
        if exponent != 2 and not work.setting.real:
            continue
        if isolate(work, block):
            take_root(work)
        return True
    return False


def take_root(work: Work) -> None:
    """Take the root of both sides of power = constant."""
    left, right = work.relation.sides
    assert isinstance(left, Pow)
    index, value = work.exact(left.exponent), work.exact(right)
    work.setting.methods_used.add("square_roots")
    if index.is_even and work.setting.real and value.is_negative:
        work.setting.has_unreal_roots = True
        say = f"{'A square' if index == 2 else 'An even power'} is never negative"
        work.go(rules.NO_REAL_ROOT, f"{say}, so this has no real solution", nothing(work.unknown))
        return
    if not index.is_Integer:
        work.need(compare(left.base, ">", ZERO))
    elif index.is_even and work.setting.real and value.is_nonnegative is None:
        work.need(compare(right, ">=", ZERO))
    root = _root(work, right, left.exponent)
    name = ROOT_NAMES.get(index, "the matching root")
    if index.is_even and value != 0:
        say = f"Take {name} of both sides, allowing for both signs"
        work.go(rules.TAKE_ROOT, say, equation(left.base, PlusMinus(root)))
    else:
        work.go(rules.TAKE_ROOT, f"Take {name} of both sides", equation(left.base, root))


def _root(work: Work, radicand: Node, index: Node) -> Node:
    if not isinstance(index, Num):
        return Pow(radicand, Div(ONE, index))
    root = Call("sqrt", (radicand,)) if index == TWO else Call("root", (radicand, index))
    if variables(root):
        return root
    return as_one_fraction(View(work), sp.sqrtdenest(work.exact(root)))


def undo_radical(work: Work) -> bool:
    """Get one root on its own and raise both sides to the power that removes it."""
    found = radicals(work, work.line)
    usable = [block for block in found if degree(work.line, block) == 1 and found[block][1] > 0]
    if not usable:
        return False
    block = next((side for side in work.relation.sides if side in usable), usable[0])
    sides = work.relation.sides
    is_ready = all(len(all_terms(side)) == 1 and radicals(work, side) for side in sides)
    if (is_ready and len(found) > 1) or isolate(work, block):
        _raise_sides(
            work, block, sp.ilcm(1, *(found[b][1].q for b in (found if is_ready else [block])))
        )
    return True


def _raise_sides(work: Work, block: Node, index: int) -> None:
    left, right = work.relation.sides
    if index % 2 == 0 and left == block and not work.varies(right):
        if work.exact(right).is_negative:
            say = "An even root is never negative, so this has no solution"
            work.go(rules.NO_REAL_ROOT, say, nothing(work.unknown))
            return
        if work.exact(right).is_nonnegative is None:
            work.need(compare(right, ">=", ZERO))
    say = POWER_NAMES.get(index, f"Raise both sides to the power {index}")
    powered = equation(*(_power_of(work, side, index) for side in (left, right)))
    work.go(rules.RAISE, say, powered, Claim.EQUIVALENT if index % 2 else Claim.IMPLIES)
    if any(radicals(work, side) and len(all_terms(side)) > 1 for side in (left, right)):
        expanded = work.with_sides(_multiplied_out(work, side) for side in powered.sides)
        work.go(rules.EXPAND, "Expand the brackets", expanded)


def _power_of(work: Work, side: Node, index: int) -> Node:
    view = View(work)
    if len(all_terms(side)) > 1:
        return Pow(side, Num(str(index)))
    value, freed = view.value(side) ** index, []
    for block, (base, exponent) in radicals(work, side).items():
        letter = view.value(block)
        power = value.as_powers_dict().get(letter, sp.S.Zero)
        if power > 0 and (power * exponent).is_Integer:
            value /= letter**power
            freed.append(raised(base, view.node(power * exponent)))
    return scaled(view, value, freed)


def _multiplied_out(work: Work, side: Node) -> Node:
    """Expand a side, using (√a)² = a."""
    view = View(work)
    value = sp.expand(view.value(side))
    for block, (base, exponent) in radicals(work, side).items():
        if contains(side, block):
            letter, whole = view.value(block), view.value(base) ** exponent.p
            value = sp.expand(sp.rem(value, letter**exponent.q - whole, letter))
    return gathered(view, [value])
