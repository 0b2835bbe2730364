"""Tasks on a complex number, which may be named and may be built from others."""

from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.task import Task
from core.maths.topics.coordinates.givens import choosing, loose, only, wanted
from core.maths.tree import Call, Const, Node, Num, Var, substitute, variables

_LAST_ASKED = {"arg": "argument", "abs": "modulus"}


def _number(parts: Parts) -> Node:
    """Take the one number that is asked about, with z, z₁ and z₂ written out."""
    pieces = [substitute(piece, {Var("i"): Const("i")}) for piece in loose(parts)]
    named = dict(filter(None, map(sides_of, pieces)))
    asked = [piece for piece in dict.fromkeys(pieces) if not sides_of(piece)]
    number = substitute(only(asked or list(named)), named)
    if variables(number) or not all(isinstance(name, Var) for name in named):
        raise Unclear
    parts.settings["complex"] = True
    return number


def _polar(parts: Parts) -> Task:
    number, asked = _number(parts), wanted(parts)
    if isinstance(number, Call) and number.name in _LAST_ASKED:  # "… and the argument of z"
        asked = (*asked, _LAST_ASKED[number.name])
        number = number.args[0]
    return choosing(Task("complex_polar", (number,), find=asked), parts, "angles")


def _roots(parts: Parts) -> Task:
    index = Num(parts.settings.pop("root_index"))
    return choosing(Task("complex_roots", (_number(parts), index)), parts, "angles")


AIMS = {
    "complex_polar": _polar,
    "complex_roots": _roots,
    "complex_rectangular": lambda parts: Task("evaluate", (_number(parts),)),
}
