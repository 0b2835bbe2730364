"""Moves that find the exact values of trigonometric ratios."""

from collections.abc import Callable
from fractions import Fraction

import sympy as sp

from core.maths.build import (
    EULER,
    IMAGINARY_UNIT,
    ONE,
    TWO,
    base_and_index,
    numeral,
    root,
    signed,
    terms_of,
    total,
    unsigned,
    value_of,
)
from core.maths.notation import plain
from core.maths.rewriting.driver import Change
from core.maths.rewriting.terms import Term
from core.maths.symbolic import from_sympy
from core.maths.tree import Add, Call, Div, Mul, Neg, Node, Pow, variables, walk

RATIOS = ("sin", "cos", "tan", "sec", "csc", "cot")
INVERSES = {
    "asin": "sine",
    "acos": "cosine",
    "atan": "tangent",
    "asec": "secant",
    "acsc": "cosecant",
    "acot": "cotangent",
}
QUADRANTS = ("first", "second", "third", "fourth")
KNOWN_PARTS = (1, 2, 3, 4, 6)  # the ratios of π divided by these are learnt by heart


def sin(angle: Node) -> Node:
    return Call("sin", (angle,))


def cos(angle: Node) -> Node:
    return Call("cos", (angle,))


def tan(angle: Node) -> Node:
    return Call("tan", (angle,))


IN_SINES: dict[str, Callable[[Node], Node]] = {
    "tan": lambda angle: Div(sin(angle), cos(angle)),
    "cot": lambda angle: Div(cos(angle), sin(angle)),
    "sec": lambda angle: Div(ONE, cos(angle)),
    "csc": lambda angle: Div(ONE, sin(angle)),
}


def ratio_and_angle(node: Node) -> tuple[str, Node] | None:
    """Take a trigonometric ratio apart."""
    return (node.name, node.args[0]) if isinstance(node, Call) and node.name in RATIOS else None


def _half_turns(angle: Node) -> sp.Rational | None:
    turns = value_of(angle) / sp.pi
    return turns if turns.is_Rational else None


def _is_in_degrees(node: Node) -> bool:
    return isinstance(node, Call) and node.name == "degrees"


def _written_like(angle: Node, half_turns: sp.Rational) -> Node:
    if any(map(_is_in_degrees, walk(angle))):
        size = numeral(Fraction(abs(half_turns) * 180), decimal=True)
        return signed(Call("degrees", (size,)), bool(half_turns < 0))
    return from_sympy(half_turns * sp.pi)


def combine_degrees(node: Node) -> Change | None:
    """30° + 45° → 75°"""
    terms = [Term.of(term) for term in terms_of(node)]
    in_degrees = all(
        len(term.above) == 1 and not term.below and _is_in_degrees(term.above[0]) for term in terms
    )
    if not in_degrees or isinstance(unsigned(node), Call) or (turns := _half_turns(node)) is None:
        return None
    return Change(_written_like(node, turns), f"Work out {plain(node)}")


def euler(node: Node) -> Node | None:
    """e^(iπ) → cos π + i sin π"""
    base, index = base_and_index(node)
    if base != EULER or not (turns := value_of(index) / (sp.I * sp.pi)).is_Rational or not turns:
        return None
    angle = from_sympy(turns * sp.pi)
    return Add((cos(angle), Mul((IMAGINARY_UNIT, sin(angle)))))


def reference_angle(node: Node) -> Change | None:
    """cos(4π/3) → −cos(π/3)"""
    if not (parts := ratio_and_angle(node)) or (turns := _half_turns(parts[1])) is None:
        return None
    name, angle = parts
    if 24 % turns.q:
        return None
    if not 0 <= turns < 2:
        within = _written_like(angle, turns % 2)
        say = f"Whole turns change nothing, so {plain(angle)} acts like {plain(within)}"
        return Change(Call(name, (within,)), say)
    if turns.q <= 2 or turns < sp.S.Half:
        return None
    acute = _written_like(angle, min(turns % 1, -turns % 1))
    negative = bool(value_of(node).evalf() < 0)
    say = (
        f"{plain(angle)} is in the {QUADRANTS[int(turns * 2)]} quadrant, where {name} is "
        f"{'negative' if negative else 'positive'}; its reference angle is {plain(acute)}"
    )
    return Change(signed(Call(name, (acute,)), negative), say)


def reciprocal_ratio(node: Node) -> Change | None:
    """sec(π/6) → 1/cos(π/6)"""
    parts = ratio_and_angle(node)
    if not parts or parts[0] not in ("sec", "csc", "cot"):
        return None
    name, angle = parts
    if (turns := _half_turns(angle)) is None or 24 % turns.q:
        return None
    after = Div(ONE, tan(angle)) if name == "cot" and turns.q > 2 else IN_SINES[name](angle)
    return Change(after, f"Write {plain(node)} as {plain(after)}")


def exact_value(node: Node) -> Change | None:
    """sin(π/3) → √3/2, and sin⁻¹(1/2) → π/6"""
    if not (isinstance(node, Call) and node.name in (*RATIOS, *INVERSES)):
        return None
    value, (inside,) = value_of(node), node.args
    if node.name in RATIOS and isinstance(inside, Call) and inside.name in INVERSES:
        say = f"Use a right-angled triangle in which the {INVERSES[inside.name]} is"
        return Change(from_sympy(value), f"{say} {plain(inside.args[0])}")
    if variables(node) or not value.is_real:
        return None
    if node.name in INVERSES:
        say = f"Find the principal angle whose {INVERSES[node.name]} is {plain(inside)}"
        return Change(from_sympy(value), say) if (value / sp.pi).is_Rational else None
    if (turns := _half_turns(inside)) is not None and turns.q in (*KNOWN_PARTS, 5, 10):
        return Change(from_sympy(value), f"Use the exact value of {plain(node)}")
    return None


def of_sum(name: str, a: Node, b: Node) -> Node:
    """Apply the addition formula for sin, cos or tan. A minus on `b` makes it a difference."""
    minus, b = isinstance(b, Neg), unsigned(b)
    if name == "sin":
        return Add((Mul((sin(a), cos(b))), signed(Mul((cos(a), sin(b))), minus)))
    if name == "cos":
        return Add((Mul((cos(a), cos(b))), signed(Mul((sin(a), sin(b))), not minus)))
    bottom = Add((ONE, signed(Mul((tan(a), tan(b))), not minus)))
    return Div(Add((tan(a), signed(tan(b), minus))), bottom)


def split_angle(node: Node) -> Change | None:
    """cos(π/12) → cos(π/3) cos(π/4) + sin(π/3) sin(π/4)"""
    parts = ratio_and_angle(node)
    if not parts or (turns := _half_turns(parts[1])) is None or turns.q != 12:
        return None
    name, angle = parts
    a, b = (_written_like(angle, sp.Rational(1, n)) for n in (4, 6))
    b = signed(b, turns == sp.Rational(1, 12))
    say = f"Write {plain(angle)} as {plain(Add((a, b)))}, and use the addition formula"
    return Change(of_sum(name, a, b), say)


def half_angle(node: Node) -> Change | None:
    """cos(π/8) → √((1 + cos(π/4))/2), for an acute angle"""
    parts = ratio_and_angle(node)
    if not parts or (turns := _half_turns(parts[1])) is None or turns.q not in (8, 12, 24):
        return None
    name, double = parts[0], _written_like(parts[1], 2 * turns)
    top = Add((ONE, signed(cos(double), name != "cos")))
    after = Div(top, sin(double)) if name == "tan" else root(Div(top, TWO))
    return Change(
        after, f"{plain(parts[1])} is half of {plain(double)}: use the half-angle formula"
    )


def symmetry(node: Node) -> Change | None:
    """sin(−x) → −sin x, and cos(π/2 − x) → sin x"""
    if not (parts := ratio_and_angle(node)) or not variables(node):
        return None
    name, angle = parts
    if isinstance(angle, Neg):
        after = signed(Call(name, (angle.arg,)), name not in ("cos", "sec"))
        return Change(after, f"Use {plain(node)} = {plain(after)}")
    shifts = [turns for term in terms_of(angle) if (turns := _half_turns(term)) is not None]
    if shifts and sp.Add(*shifts).q <= 2:
        after = from_sympy(value_of(node))
        return Change(after, f"By the symmetry of the graphs, {plain(node)} = {plain(after)}")
    return None


def _is_known(angle: Node) -> bool:
    turns, size = _half_turns(angle), unsigned(angle)
    is_inverse = isinstance(size, Call) and size.name in INVERSES
    return is_inverse or (turns is not None and turns.q in KNOWN_PARTS)


def expand_known_angle(node: Node) -> Change | None:
    """Expand a compound angle if the ratios of one of its parts are known."""
    parts = ratio_and_angle(node)
    if not parts or _half_turns(parts[1]) is not None:
        return None
    doubled = Term.of(parts[1]).above if Term.of(parts[1]).coefficient == 2 else ()
    pieces = terms_of(parts[1]) if isinstance(parts[1], Add) else doubled
    return expand_angle(node) if any(map(_is_known, pieces)) else None


def expand_angle(node: Node) -> Change | None:
    """sin(x + y) → sin x cos y + cos x sin y, and sin 2x → 2 sin x cos x"""
    parts = ratio_and_angle(node)
    if not parts or parts[0] not in ("sin", "cos", "tan"):
        return None
    name, angle = parts
    if isinstance(angle, Add):
        after = of_sum(name, total(angle.terms[:-1]), angle.terms[-1])
        return Change(after, f"Use the addition formula for {name}")
    term = Term.of(angle)
    if term.coefficient not in (2, 3, 4) or not term.factors:
        return None
    if term.coefficient == 3:
        single = (term / Term.of(from_sympy(3))).node()
        after = of_sum(name, (Term.of(single) * Term.of(TWO)).node(), single)
        return Change(after, f"Split {plain(angle)} in two, and use the addition formula")
    half = (term / Term.of(TWO)).node()
    doubles = {
        "sin": Mul((TWO, sin(half), cos(half))),
        "cos": Add((Pow(cos(half), TWO), Neg(Pow(sin(half), TWO)))),
        "tan": Div(Mul((TWO, tan(half))), Add((ONE, Neg(Pow(tan(half), TWO))))),
    }
    return Change(doubles[name], f"Use the double-angle formula for {name}")
