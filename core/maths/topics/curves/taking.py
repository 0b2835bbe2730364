"""Takes a curve, an interval or a place from a request, however the book has written it."""

from core.maths.build import ZERO, product
from core.maths.notation.operands import AS_PERMUTATIONS
from core.maths.numeric import holds_at
from core.maths.requests.definitions import assignment, definition
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.topics.calculus.aims import take_ends
from core.maths.tree import (
    Apply,
    Call,
    Derivative,
    Group,
    Interval,
    Logic,
    Mul,
    Node,
    Relation,
    Var,
    equation,
    substitute,
    variables,
    walk,
)

X, Y, THETA = Var("x"), Var("y"), Var("theta")
A, B = Var("a"), Var("b")


def _is_name(node: Node) -> bool:
    """Tell whether the maths only names something: f, f′(x), L(x), dy/dx, [a, b]."""
    match node:
        case Var() | Derivative(Var()) | Mul((Var("L" | "P" | "p" | "T" | "d"), Var())):
            return True
        case Apply(_, inside, inverse=False) | Group("tuple", inside):
            return all(isinstance(each, Var) for each in inside)
        case Interval(Var(), Var()):
            return True
    return False


def _only_names(node: Node) -> bool:
    match node:
        case Relation((Var("y"), Apply() as name), ("=",)):
            return _is_name(name) and not name.primes
        case Relation((Var("x"), Var("a" | "b" | "c")), ("=",)):
            return True
        case Relation((Var("a"), Var(), Var("b"))):
            return True
    return _is_name(node)


def drop_names(parts: Parts) -> None:
    """Leave out the y = f(x) and [a, b] of an instruction, if there is a formula besides."""
    formulas = (piece for piece in parts.slots.get("given", []) + parts.slots.get("context", []))
    if any(variables(piece) and not _only_names(piece) and _is_curve(piece) for piece in formulas):
        for slot in ("given", "context", "unknown", "point", "interval"):
            parts.take(slot, _only_names)


def _is_curve(piece: Node) -> bool:
    is_bound = isinstance(piece, Relation | Logic) and not sides_of(piece)
    return not (is_bound or assignment(piece) or _span_in(piece))


def take_curves(parts: Parts) -> list[Node]:
    """Take each formula or equation with a letter in it. f(x) = … becomes y = …."""
    for piece in parts.take_statements(lambda piece: isinstance(piece, Logic)):
        match piece:  # the notation takes "y = x², [1, 5]" for two values of y
            case Logic("or", (curve, Relation((_, Interval() | Group() as span)))):
                parts.add("given", curve, span)
            case _:
                parts.add("given", piece)
    drop_names(parts)
    curves = parts.take_statements(lambda piece: variables(piece) and _is_curve(piece))
    return list(dict.fromkeys(map(_unnamed, curves)))


def _unnamed(curve: Node) -> Node:
    found = definition(curve)
    if found and found.letters:
        name = found.name if found.name in "xyr" else "x" if found.letters == (Y,) else "y"
        return equation(Var(name), found.body)
    return curve


def take_formula(parts: Parts) -> tuple[Node, Var]:
    """Take the one function of one letter."""
    match take_curves(parts):
        case [curve]:
            return formula_of(curve)
    raise Unclear


def formula_of(curve: Node) -> tuple[Node, Var]:
    found = definition(curve)
    formula = found.body if found else curve
    letters = variables(formula)
    if len(letters) != 1 or letters == [Y] or any(isinstance(p, Relation) for p in walk(formula)):
        raise Unclear
    if any(isinstance(part, Derivative) for part in walk(formula)):
        raise Unclear
    return formula, letters[0]


def as_path(curves: list[Node]) -> tuple[Node, Node] | None:
    """Give x and y in terms of a parameter, for a parametric or a polar curve."""
    named = {found.name: found.body for found in map(definition, curves) if found}
    if len(named) != len(curves) or {X, Y} & set(variables(Group("list", (*named.values(),)))):
        return None
    if named.keys() == {"r"} and variables(named["r"]) == [THETA]:
        across, up = (product((named["r"], Call(name, (THETA,)))) for name in ("cos", "sin"))
        return across, up
    return (named["x"], named["y"]) if named.keys() == {"x", "y"} else None


def _span_in(piece: Node, letter: Var = X) -> Relation | None:
    match piece:
        case Interval(low, high, low_open, high_open):
            signs = ("<" if low_open else "<=", "<" if high_open else "<=")
            return Relation((low, letter, high), signs)  # type: ignore[arg-type]
        case Group("tuple", (low, high)):
            return Relation((low, letter, high), ("<", "<"))
        case Relation((Var() as own, Interval() | Group() as span), ("=",)):
            return _span_in(span, own)
        case Logic("in", (Var() as own, span)):
            return _span_in(span, own)
        case Relation((_, Var(), _), ("<" | "<=", "<" | "<=")):
            return piece
    return None


def take_span(parts: Parts, letter: Var, *, any_letter: bool = False) -> Relation | None:
    """Take [0, 2], 0 ≤ x ≤ 2, from 0 to 2, or a = 0 and b = 2."""
    written = [*parts.take("interval"), *parts.take_statements(_span_in)]
    spans = [_span_in(piece, letter) for piece in written]
    named, low, high = take_ends(parts, None if any_letter else letter)
    if low and high and isinstance(low, Group) and isinstance(high, Group):
        low, high = low.items[0], high.items[0]  # from one point of the curve to another
    if not (low or spans) and len(values_for(parts, A, B, keep=True)) == 2:
        low, high = values_for(parts, A, B)
    if low and high:
        is_reversed = holds_at(Relation((low, high), (">",)), {})
        low, high = (high, low) if is_reversed else (low, high)
        spans.append(Relation((low, named or letter, high), ("<=", "<=")))
    found = list(dict.fromkeys(spans))
    if len(found) > 1 or None in found or (low and not high):
        raise Unclear
    if found and found[0] and not any_letter and found[0].sides[1] != letter:
        raise Unclear
    return found[0] if found else None


def need_span(parts: Parts, letter: Var) -> tuple[Relation]:
    if span := take_span(parts, letter):
        return (span,)
    if len(ends := values_for(parts, letter)) == 2:
        return (Relation((ends[0], letter, ends[1]), ("<=", "<=")),)
    raise Unclear("I need an interval for that, such as from 0 to 2.")


def values_for(parts: Parts, *letters: Var, keep: bool = False) -> list[Node]:
    """Take the numbers of "a = 2", for each of these letters in turn."""
    found = []
    for letter in letters:
        for slot in ("given", "context", "point"):
            for piece in list(parts.slots.get(slot, [])):
                if (pair := assignment(piece)) and pair[0] == letter:
                    found.append(pair[1])
                    if not keep:
                        parts.slots[slot].remove(piece)
    return found


def take_place(parts: Parts, letter: Var) -> tuple[Node, ...]:
    """Take "at 2", x = 2, a = 2, (2, 5) or "the origin": one coordinate, both, or none."""
    places: list[tuple[Node, ...]] = [
        (value,) for value in values_for(parts, letter, A, Var("c"), Var(f"{letter.name}_0"))
    ]
    if len(places) == 1 and letter != Y:
        places[0] += tuple(values_for(parts, Y))
    named = parts.take_statements(lambda piece: _point_in(piece) is not None)
    for piece in (*parts.take("point"), *named):
        places.append(_point_in(piece) or (piece,))
    parts.assumed[:] = [note for note in parts.assumed if note != AS_PERMUTATIONS]  # it is point P
    places += [(ZERO, ZERO)] * bool(parts.settings.pop("origin", False))
    if len(set(places)) > 1:
        raise Unclear
    return places[0] if places else ()


def _point_in(piece: Node) -> tuple[Node, ...] | None:
    match piece:
        case Group("tuple", items) | Apply(args=(_, _) as items) | Mul((Var(), Group(_, items))):
            return items if len(items) == 2 else None
        case Relation((Var(), Group("tuple", items)), ("=",)) | Call("permute", items):
            return items
    return None


def place_on(parts: Parts, formula: Node, letter: Var) -> tuple[Relation, ...]:
    """Take a place on y = f(x). A point that is given in full must be on the curve."""
    place = take_place(parts, letter)
    if len(place) == 2 and not holds_at(
        substitute(equation(formula, place[1]), {letter: place[0]}), {}
    ):
        raise Unclear("That point isn't on the curve.")
    return (equation(letter, place[0]),) if place else ()
