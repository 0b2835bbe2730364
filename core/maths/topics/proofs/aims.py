"""Tasks for "show that", whose claim may be in signs or in words."""

from dataclasses import replace

from core.maths.build import TWO, ZERO, compare
from core.maths.numeric import agree
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.slots import is_statement
from core.maths.task import Task
from core.maths.tree import Call, Derivative, Integral, Limit, Node, Sum, Var, variables, walk


def show(parts: Parts) -> Task:
    claimed = parts.take("claim") or parts.take_statements()
    if len(claimed) != 1:
        raise Unclear
    (claim,), multiple = claimed, parts.take_one("multiple_of")
    is_whole = parts.settings.pop("for_integers", False)
    parity, sign = parts.settings.pop("parity", None), parts.settings.pop("always", None)
    if is_statement(claim) == bool(multiple or parity or sign):
        raise Unclear
    if multiple or parity:
        task = Task.of("show_multiple", subject=claim, of=multiple or TWO)
        return replace(task, choices=(("leaves", "one"),) * (parity == "odd"))
    if not (sides := sides_of(claim)):
        if is_whole:
            raise Unclear
        if not variables(claim) and not sign:
            return Task("decide", (claim,))
        return Task.of("show_inequality", claim=compare(claim, sign, ZERO) if sign else claim)
    if _leans_on_more(*sides):
        raise Unclear
    return Task.of("show_identity", claim=claim)


def _leans_on_more(left: Node, right: Node) -> bool:
    """Spot "show that y = 2x" or "that x² − 3x = 10", which follow from something not given."""
    if any(
        isinstance(p, Derivative | Integral | Limit | Sum) for s in (left, right) for p in walk(s)
    ):
        return True
    same_letters = variables(left) == variables(right)
    return (
        not same_letters
        and not agree(left, right)
        and not any(isinstance(part, Call) for side in (left, right) for part in walk(side))
    )


def match_coefficients(parts: Parts) -> Task:
    claims = parts.take("claim") or parts.take_statements(sides_of)
    named = parts.take_letters("given") + parts.take_letters("unknown")
    if len(claims) != 1 or not sides_of(claims[0]):
        raise Unclear
    constants = [each for each in variables(claims[0]) if each != Var("x")]
    if not named or not set(named) <= set(constants):
        raise Unclear
    task = Task.of("match_coefficients", claim=claims[0], wanted=named)
    return replace(task, unknowns=tuple(constants))


def has_general_side(aim: str, parts: Parts) -> str | None:
    """Spot "(x + 1)(x + 4) = ax² + bx + c, find b": one equation cannot fix so many letters."""
    stated = [sides for piece in parts.pieces() if (sides := sides_of(piece))]
    if aim != "find" or len(stated) != 1 or len(parts.pieces()) < 2:
        return None
    x, (known, general) = Var("x"), stated[0]
    constants = set(variables(general)) - {x}
    asked = [piece for piece in parts.pieces() if not sides_of(piece)]
    is_general = variables(known) == [x] and x in variables(general) and len(constants) > 1
    if not is_general or not set(asked) <= constants or Var("y") in constants:
        return None
    parts.assumed.append("I took the two sides to be equal for every x.")
    return "match_coefficients"


AIMS = {"show": show, "match_coefficients": match_coefficients}
SPOTTERS = (has_general_side,)
