"""Moves on plain numbers: whole numbers, decimals and fractions."""

import math
from fractions import Fraction
from itertools import accumulate, pairwise

from core.maths.build import (
    ONE,
    decimal_places,
    has_decimals,
    integer,
    number,
    numbers,
    numeral,
    over,
    raised,
    root,
    signed,
    times,
    unsigned,
    value_of,
)
from core.maths.notation import plain
from core.maths.rewriting import rules
from core.maths.rewriting.driver import Change, Move, equal
from core.maths.steps import Step
from core.maths.symbolic import from_sympy
from core.maths.tree import Add, Call, Div, Mixed, Mul, Neg, Node, Num, Pow, children

LONGEST_QUOTE = 24  # characters of maths repeated in the words of a step
MOST_FACTORS_SHOWN = 10


def _work_out(node: Node, otherwise: str) -> str:
    text = plain(node)
    return f"Work out {text}" if len(text) <= LONGEST_QUOTE else otherwise


def _is_fraction(node: Node) -> bool:
    return isinstance(unsigned(node), Div) and number(node) is not None


def _top_and_bottom(node: Node) -> tuple[Node, Node]:
    """Split a number as it was written, with its sign on top."""
    size = unsigned(node)
    return (signed(size.top, size != node), size.bottom) if isinstance(size, Div) else (node, ONE)


def _fraction(top: int, bottom: int) -> Node:
    return signed(over(numeral(abs(top)), numeral(bottom)), top < 0)


def double_negative(node: Node) -> Node | None:
    """−(−5) → 5"""
    if not (isinstance(node, Neg) and isinstance(node.arg, Neg)):
        return None
    return double_negative(node.arg.arg) or node.arg.arg


def improper(node: Node) -> Change | None:
    """2 1/2 → 5/2"""
    if not isinstance(node, Mixed):
        return None
    whole, top, bottom = map(numeral, (node.whole, node.top, node.bottom))
    after = Div(numeral(node.whole * node.bottom + node.top), bottom)
    working = Div(Add((times(whole, bottom), top)), bottom)
    how = equal(rules.AS_FRACTION, "Count the parts in the wholes, and add the rest", node, working)
    return Change(after, f"Write {plain(node)} as an improper fraction", (how,))


def percent(node: Node) -> Change | None:
    """15% → 0.15"""
    match node:
        case Call("percent", (amount,)):
            value = number(amount)
            after = Div(amount, Num("100")) if value is None else numeral(value / 100, decimal=True)
            return Change(after, f"{plain(node)} means {plain(amount)} ÷ 100")
    return None


def decimals_to_fractions(node: Node) -> Node | None:
    """0.5 + 1/3 → 1/2 + 1/3"""
    parts = list(children(node))
    values = numbers(parts) if isinstance(node, Add | Mul | Div) else None
    if not values or not (has_decimals(node) and any(map(_is_fraction, parts))):
        return None
    written = tuple(map(numeral, values))
    if isinstance(node, Div):
        return Div(written[0], written[1], "÷")
    return Add(written) if isinstance(node, Add) else times(*written)


def add_numerators(node: Node) -> Change | None:
    """9/18 − 5/18 → 4/18"""
    if not (isinstance(node, Add) and all(map(_is_fraction, node.terms))):
        return None
    tops, bottoms = zip(*map(_top_and_bottom, node.terms), strict=True)
    if len(set(bottoms)) > 1:
        return None
    after = _fraction(sum(integer(top) or 0 for top in tops), integer(bottoms[0]) or 1)
    together = Div(Add(tops), bottoms[0])
    verb = "Subtract" if all(isinstance(top, Neg) for top in tops[1:]) else "Combine"
    verb = verb if any(isinstance(top, Neg) for top in tops[1:]) else "Add"
    how = equal(rules.ADD_FRACTIONS, "Keep the denominator", node, together)
    return Change(after, f"{verb} the numerators", (how,))


def add(node: Node) -> Change | None:
    """7 − 2 + 4 → 9"""
    if not isinstance(node, Add) or any(map(_is_fraction, node.terms)):
        return None
    if not (values := numbers(node.terms)):
        return None
    sums = [numeral(value, decimal=True) for value in accumulate(values)]
    pairs = zip(pairwise(sums), node.terms[1:], strict=True)
    detail = [equal(rules.ADD, "Take the next number", Add((a, term)), b) for (a, b), term in pairs]
    say = _work_out(node, "Add and subtract from left to right")
    return Change(sums[-1], say, tuple(detail) if len(detail) > 1 else ())


def common_denominator(node: Node) -> Change | None:
    """1/2 + 1/3 → 3/6 + 2/6"""
    if not (isinstance(node, Add) and (values := numbers(node.terms))):
        return None
    bottom = math.lcm(*(value.denominator for value in values))
    after = Add(tuple(_fraction(int(value * bottom), bottom) for value in values))
    return Change(after, f"Use the common denominator {bottom}")


def multiply(node: Node) -> Change | None:
    """2/3 × 9/4 → 18/12"""
    if not (isinstance(node, Mul) and (values := numbers(node.factors))):
        return None
    if not any(map(_is_fraction, node.factors)) or 0 in values:
        after = numeral(math.prod(values), decimal=True)
        return Change(after, _work_out(times(*node.factors), "Multiply"))
    tops, bottoms = zip(*map(_top_and_bottom, node.factors), strict=True)
    top, bottom = (math.prod(integer(n) or 0 for n in side) for side in (tops, bottoms))
    say = "Multiply the tops, and multiply the bottoms"
    how = equal(rules.MULTIPLY, say, node, Div(times(*tops), times(*bottoms)))
    return Change(_fraction(top, bottom), say, (how,))


def reciprocal(node: Node) -> Change | None:
    """1/2 ÷ 3/4 → 1/2 × 4/3"""
    if not (isinstance(node, Div) and (values := numbers((node.top, node.bottom))) and values[1]):
        return None
    if not (_is_fraction(node.top) or _is_fraction(node.bottom)):
        return None
    flipped = numeral(1 / values[1])
    if node.top == ONE:
        return Change(flipped, f"Turn {plain(node.bottom)} upside down")
    say = f"Dividing by {plain(node.bottom)} is multiplying by {plain(flipped)}"
    return Change(times(node.top, flipped), say)


def divide(node: Node) -> Change | None:
    """12 ÷ 4 → 3, and 1 ÷ 0.3 → 10/3"""
    if not (isinstance(node, Div) and (values := numbers((node.top, node.bottom))) and values[1]):
        return None
    quotient, decimal = values[0] / values[1], has_decimals(node)
    scale = 10 ** max(decimal_places(value) or 0 for value in values)
    top, bottom = (abs(int(value * scale)) for value in values)
    fraction = _fraction(-top if quotient < 0 else top, bottom)
    clear = f"Multiply the top and bottom by {scale}"
    if quotient.denominator == 1 or (decimal and decimal_places(quotient)):
        say = _work_out(Div(node.top, node.bottom, "÷"), "Divide")
        detail = (equal(rules.DIVIDE, clear, node, fraction),) if scale > 1 else ()
        return Change(numeral(quotient, decimal=True), say, detail)
    if number(node) is not None:
        return None
    say = "Write it as a fraction" if node.sign != "/" else "Work out the sign of the fraction"
    return Change(fraction, clear if scale > 1 else say)


def cancel(node: Node) -> Change | None:
    """18/12 → 3/2"""
    if not isinstance(node, Div) or (value := number(node)) is None:
        return None
    shared = (integer(node.bottom) or 1) // value.denominator
    return Change(numeral(value), f"Divide the top and bottom by {shared}") if shared > 1 else None


def power(node: Node) -> Change | None:
    """2³ → 8"""
    if not isinstance(node, Pow) or number(node.base) is None:
        return None
    count = integer(node.exponent)
    if count is None or count < 1:
        return None
    after = numeral(Fraction(value_of(node)), decimal=has_decimals(node.base))
    detail = []
    if 1 < count <= MOST_FACTORS_SHOWN:
        detail.append(
            equal(rules.POWER, "Write out the factors", node, times(*[node.base] * count))
        )
    return Change(after, _work_out(node, "Work out the power"), tuple(detail))


def special_index(node: Node) -> Change | None:
    """2⁻³ → 1/2³, and 8^(2/3) → (∛8)²"""
    values = numbers((node.base, node.exponent)) if isinstance(node, Pow) else None
    if not (isinstance(node, Pow) and values and values[0]):
        return None
    base, index = values
    if index < 0:
        size = signed(node.exponent, True)
        flipped = _is_fraction(node.base)
        after = raised(numeral(1 / base), size) if flipped else Div(ONE, raised(node.base, size))
        return Change(after, "A negative index means the reciprocal")
    degree = index.denominator
    if degree == 1 or (degree > 3 and not value_of(root(node.base, degree)).is_Rational):
        return None
    after = raised(root(node.base, degree), numeral(index.numerator))
    return Change(after, "The bottom of the index is a root, and the top is a power")


def counting(node: Node) -> Change | None:
    """5C2 → (5 × 4)/(2 × 1)"""
    if not (isinstance(node, Call) and node.name in ("factorial", "choose", "permute")):
        return None
    n, r = integer(node.args[0]), integer(node.args[-1])
    if n is None or r is None or not 0 <= r <= n:
        return None
    length = min(r, n - r) if node.name == "choose" else r
    if not 1 < length <= MOST_FACTORS_SHOWN:
        return Change(from_sympy(value_of(node)), detail=_by_factorials(node, n, r))
    falling = times(*(numeral(n - k) for k in range(length)))
    say = f"Multiply {length} numbers, counting down from {n}"
    if node.name != "choose":
        return Change(falling, say, _by_factorials(node, n, r))
    orders = times(*(numeral(length - k) for k in range(length)))
    say = f"{say}, and divide by {length}! as order doesn't matter"
    if length != r:
        say = f"Choosing {r} is the same as leaving out {length}. {say}"
    return Change(Div(falling, orders), say, _by_factorials(node, n, r))


def _by_factorials(node: Call, n: int, r: int) -> tuple[Step, ...]:
    if node.name == "factorial":
        return ()
    everything, chosen, rest = (Call("factorial", (numeral(k),)) for k in (n, r, n - r))
    bottom = times(chosen, rest) if node.name == "choose" else rest
    return (equal(rules.COUNTING, "Use the formula", node, Div(everything, bottom)),)


def cancel_factorials(node: Node) -> Change | None:
    """10!/(8! × 2!) → (10 × 9)/2!"""
    if not isinstance(node, Div):
        return None
    above, below = (list(s.factors) if isinstance(s, Mul) else [s] for s in (node.top, node.bottom))
    gaps = {
        (top, bottom): gap
        for top in _factorials(above)
        for bottom in _factorials(below)
        if (gap := value_of(top.args[0]) - value_of(bottom.args[0])).is_Integer
    }
    if not gaps or min(map(abs, gaps.values())) > MOST_FACTORS_SHOWN:
        return None
    (top, bottom), gap = min(gaps.items(), key=lambda pair: abs(pair[1]))
    above.remove(top)
    below.remove(bottom)
    side, larger, smaller = (above, top, bottom) if gap > 0 else (below, bottom, top)
    side += [from_sympy(value_of(larger.args[0]) - k) for k in range(abs(gap))]
    after = over(times(*above or [ONE]), times(*below or [ONE]))
    return Change(after, f"Cancel {plain(smaller)} from the top and bottom")


def _factorials(factors: list[Node]) -> list[Call]:
    return [f for f in factors if isinstance(f, Call) and f.name == "factorial"]


MOVES = (
    Move(rules.SIGNS, "Two minus signs make a plus", double_negative, eager=True),
    Move(rules.AS_FRACTION, "Write the mixed numbers as improper fractions", improper),
    Move(rules.PERCENT, "Divide each percentage by 100", percent),
    Move(rules.AS_FRACTION, "Write the decimals as fractions", decimals_to_fractions),
    Move(rules.ADD_FRACTIONS, "Combine the numerators", add_numerators, eager=True),
    Move(rules.ADD, "Work out each bracket", add),
    Move(rules.COMMON_DENOMINATOR, "Use common denominators", common_denominator),
    Move(rules.COUNTING, "Cancel the factorials", cancel_factorials, eager=True),
    Move(rules.COUNTING, "Work out the products of whole numbers", counting),
    Move(rules.POWER, "Work out the powers", power),
    Move(rules.SPECIAL_INDEX, "Use the meaning of each index", special_index),
    Move(rules.RECIPROCAL, "To divide, multiply by the reciprocal", reciprocal),
    Move(rules.MULTIPLY, "Do the multiplications", multiply),
    Move(rules.DIVIDE, "Do the divisions", divide),
    Move(rules.CANCEL, "Cancel each fraction down", cancel),
)
