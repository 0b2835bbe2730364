"""Tasks on derivatives, integrals, limits and sums."""

from collections.abc import Callable
from dataclasses import replace

from core.maths.numeric import agree
from core.maths.requests.definitions import assignment, definition, own_variable, take_subject
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import by_shape
from core.maths.task import Task
from core.maths.tree import (
    Apply,
    Derivative,
    Integral,
    Limit,
    Node,
    Num,
    Sum,
    Var,
    equation,
    variables,
    walk,
)

X, Y = Var("x"), Var("y")


def _named_variable(parts: Parts) -> Var | None:
    named = parts.take_letters("wrt")
    if len(named) > 1:
        raise Unclear
    return named[0] if named else own_variable(parts)


def _likeliest_variable(body: Node, parts: Parts) -> Var:
    letters = variables(body) or [X]
    if len(letters) == 1:
        return letters[0]
    usual = next((Var(name) for name in ("x", "t", "theta") if Var(name) in letters), None)
    if usual is None:
        raise Unclear("I can't tell which letter is the variable.")
    parts.assumed.append(f"I took {usual.name} as the variable, and other letters as constants.")
    return usual


def _whole_number(parts: Parts, slot: str) -> int | None:
    number = parts.take_one(slot)
    return int(number.digits) if isinstance(number, Num) else None


def differentiate(parts: Parts) -> Task:
    """Differentiate an expression, or an equation implicitly."""
    _pass_over_general_names(parts)
    order = _whole_number(parts, "order")
    order = 2 if parts.settings.pop("twice", False) and order is None else order
    variable, implicit = _named_variable(parts), parts.settings.pop("implicit", False)
    wanted = _take_wanted(parts, variable)
    if order == 0 or (wanted and (order or wanted.order) != wanted.order):
        raise Unclear
    if wanted and variable not in (None, wanted.variable):
        raise Unclear
    curves = parts.take_statements(lambda piece: _is_implicit(piece, wanted, implicit))
    if curves:
        wanted = wanted or Derivative(Y, variable or X, order or 1)
        if len(curves) > 1 or not {wanted.body, wanted.variable} & {*variables(curves[0])}:
            raise Unclear
        return Task("implicit", (curves[0], wanted))
    if wanted:
        if not any(map(definition, parts.pieces())):
            raise Unclear
        others = {v for piece in parts.pieces() for v in variables(piece)} - {wanted.body}
        if others and wanted.variable not in others:
            raise Unclear("I can't tell which letter is the variable.")
        parts.add("given", wanted)
    is_written = any(_is_derivative(piece) for piece in parts.slots.get("given", []))
    subject = take_subject(parts)
    if is_written:
        if order not in (None, getattr(subject, "order", None)):
            raise Unclear
        return by_shape(subject, parts)
    variable = variable or _likeliest_variable(subject, parts)
    return Task("differentiate", (Derivative(subject, variable, order or 1),))


def _pass_over_general_names(parts: Parts) -> None:
    """Take an instruction's y = f(x) and "at x = a", once f and the place have been given."""
    pieces, general, place = parts.pieces(), equation(Y, Apply("f", (X,))), equation(X, Var("a"))
    asks_for_y = any(isinstance(piece, Derivative) and piece.body == Y for piece in pieces)
    if not asks_for_y and sum(bool(definition(piece)) for piece in pieces if piece != place) > 1:
        parts.take_statements(lambda piece: piece == general)
    values = [found for found in map(assignment, pieces) if found and found[0] in place.sides]
    if len(values) == 1 and place in pieces:
        parts.take_statements(lambda piece: piece in (place, equation(*values[0])))
        parts.take("point", lambda piece: piece == place)
        parts.add("context", equation(X, values[0][1]))


def _is_derivative(node: Node) -> bool:
    return isinstance(node, Derivative) or (isinstance(node, Apply) and node.primes > 0)


def _take_wanted(parts: Parts, variable: Var | None) -> Derivative | None:
    """Take the dy/dx or y' that the message asks for."""
    for piece in parts.slots.get("given", []):
        match piece:
            case Derivative(Var() as body, letter) if body != letter:
                wanted = piece
            case Apply(name, (), primes) if primes:
                wanted = Derivative(Var(name), variable or X, primes)
            case _:
                continue
        parts.slots["given"].remove(piece)
        return wanted
    return None


def _is_implicit(piece: Node, wanted: Derivative | None, asked: bool) -> bool:
    if not sides_of(piece) or assignment(piece):
        return False
    found = definition(piece)
    if found is None or (asked and not found.letters):
        return True
    return wanted is not None and wanted.variable == Var(found.name)


def take_ends(parts: Parts, variable: Var | None) -> tuple[Var | None, Node | None, Node | None]:
    """Take "from 0 to 1" or "from k = 1 to 20", and the variable if that names it."""
    ends = []
    for end in (parts.take_one("low"), parts.take_one("high")):
        match sides_of(end) if end else None:
            case (Var() as letter, value) if variable in (None, letter):
                variable, end = letter, value
            case (_, _):
                raise Unclear
        ends.append(end)
    return variable, ends[0], ends[1]


def integrate(parts: Parts) -> Task:
    """Integrate an expression, between limits if there are any."""
    variable, low, high = take_ends(parts, _named_variable(parts))
    _pass_over_substitution(parts)
    if any(isinstance(piece, Integral) for piece in parts.pieces()):
        parts.take_statements(_is_standard_result)
    subject = take_subject(parts)
    if isinstance(subject, Integral) and variable in (None, subject.variable):
        if low and not subject.low:
            subject, low = replace(subject, low=low, high=high), None
        variable = None
    if any(isinstance(part, Integral) for part in walk(subject)):
        if low or variable:
            raise Unclear
        return by_shape(subject, parts)
    variable = variable or _likeliest_variable(subject, parts)
    return Task("integrate", (Integral(subject, variable, low, high),))


def _is_standard_result(piece: Node) -> bool:
    """Spot a true integral that is quoted as a help: ∫₀¹ x dx = 1/2."""
    sides = sides_of(piece)
    if not sides or not isinstance(sides[0], Integral) or (sides[0].low and variables(piece)):
        return False
    return not any(isinstance(part, Apply) for part in walk(piece)) and bool(agree(*sides))


def _pass_over_substitution(parts: Parts) -> None:
    """Take the u = ... that a question suggests, since the solver chooses its own."""
    integrands = [piece for piece in parts.pieces() if not sides_of(piece)]
    if parts.settings.get("method") != "substitution" or len(integrands) != 1:
        return

    def is_suggestion(piece: Node) -> bool:
        found = definition(piece)
        if not found or found.letters:
            return False
        old = set(walk(integrands[0]))
        is_variable = Var(found.name) == getattr(integrands[0], "variable", None)
        return Var(found.name) not in old or (is_variable and old.isdisjoint(variables(found.body)))

    if parts.take_statements(is_suggestion):
        parts.assumed.append("My steps may use a different substitution from yours.")


def limit(parts: Parts) -> Task:
    """Find a limit, from one side if the words say so."""
    approach, subject = parts.take_one("approach"), take_subject(parts)
    if isinstance(approach, Limit):
        subject = replace(approach, body=subject)
    if side := parts.settings.pop("side", None):
        if not isinstance(subject, Limit) or subject.side not in ("+-", side):
            raise Unclear
        subject = replace(subject, side=side)
    if not any(isinstance(part, Limit) for part in walk(subject)):
        raise Unclear
    return by_shape(subject, parts)


def summation(parts: Parts) -> Task:
    """Add up a general term between limits."""
    variable, low, high = take_ends(parts, _named_variable(parts))
    term = take_subject(parts)
    letters = [variable] if variable else variables(term)
    if len(letters) != 1 or low is None or high is None:
        raise Unclear
    return Task("sum", (Sum(term, letters[0], low, high),))


AIMS: dict[str, Callable[[Parts], Task]] = {
    "differentiate": differentiate,
    "integrate": integrate,
    "limit": limit,
    "sum": summation,
}
