"""Reads each piece of a request's maths, in the light of the rest of the message."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from core.maths import notation
from core.maths.errors import Malformed, MathsError
from core.maths.requests.functions import (
    differentiated_names,
    function_names,
    spell_out_combinations,
)
from core.maths.requests.parts import Parts, sides_of, unlisted
from core.maths.requests.request import Request
from core.maths.requests.vectors import with_unit_vectors
from core.maths.results import Conventions
from core.maths.tree import Apply, Call, Const, Node, Var, substitute, variables, walk

MAX_READINGS = 4
CALCULUS_AIMS = ("differentiate", "integrate", "limit")
VECTOR_AIMS = ("dot", "cross", "unit_vector", "angle_between")
EXCERPT_REACH = 20  # characters shown on each side of a fault

_CALCULUS = re.compile(r"∫|\\int|lim|d[a-z]?\}?[/{]d[a-z]|[a-z]['′]")
_I, _IMAGINARY = Var("i"), Const("i")


class BrokenMaths(MathsError):
    """A piece of maths is malformed, at the place that the excerpt marks."""

    def __init__(self, fault: Malformed, text: str) -> None:
        super().__init__(str(fault))
        at = min(fault.position, len(text))
        start, end = max(0, at - EXCERPT_REACH), at + EXCERPT_REACH
        self.excerpt = (
            f"{'…' * (start > 0)}{text[start:at]}▸{text[at:end]}{'…' * (end < len(text))}"
        )


def read_pieces(request: Request, conventions: Conventions) -> Iterator[Parts]:
    """Yield the request with its maths read, once for each likely reading, likeliest first."""
    placed = [(slot, text) for slot, texts in request.slots.items() for text in texts]
    for choice in islice(product(*_candidates(request, conventions)), MAX_READINGS):
        parts = Parts(dict(request.settings), {}, conventions=conventions)
        for (slot, _), candidate in zip(placed, choice, strict=True):
            parts.add(slot, *unlisted(candidate.node))
            parts.assumed += candidate.assumed
        _settle_i(parts, request)
        yield parts


def _candidates(request: Request, conventions: Conventions) -> list[tuple[notation.Candidate, ...]]:
    texts = [text for texts in request.slots.values() for text in texts]
    if angles := request.settings.get("angles"):
        conventions = replace(conventions, angles=angles)
    calculus = request.aim in CALCULUS_AIMS or any(map(_CALCULUS.search, texts))
    functions = function_names(texts)
    readings, broken = [], []
    for text in texts:
        try:
            readings.append(
                notation.read(
                    spell_out_combinations(text, functions),
                    conventions,
                    calculus=calculus,
                    complex_numbers=request.settings.get("complex", False),
                    functions=functions | differentiated_names(text, texts),
                )
            )
        except Malformed as fault:  # held back, since a stray word further on matters more
            broken.append(BrokenMaths(fault, text))
    if broken:
        raise broken[0]
    return readings


def _settle_i(parts: Parts, request: Request) -> None:
    """Decide, once for the whole message, whether i is a variable or the imaginary unit."""
    parts.settings.pop("letter_i", None)
    if not any(part in (_I, _IMAGINARY) for piece in parts.pieces() for part in walk(piece)):
        return
    _respell(parts, _IMAGINARY, _I)
    if _is_about_vectors(parts, request):
        dimensions = 3 if any(Var("k") in variables(piece) for piece in parts.pieces()) else 2
        for pieces in parts.slots.values():
            pieces[:] = [with_unit_vectors(piece, dimensions) for piece in pieces]
    elif not _i_is_a_letter(parts, request):
        _respell(parts, _I, _IMAGINARY)
        parts.settings["complex"] = True


def _is_about_vectors(parts: Parts, request: Request) -> bool:
    has_j = any(Var("j") in variables(piece) for piece in parts.pieces())
    asks_length = request.aim == "magnitude" or any(
        isinstance(piece, Call) and piece.name == "abs" for piece in parts.pieces()
    )
    return request.aim in VECTOR_AIMS or (has_j and asks_length)


def _respell(parts: Parts, old: Node, new: Node) -> None:
    for pieces in parts.slots.values():
        pieces[:] = [substitute(piece, {old: new}) for piece in pieces]


def _i_is_a_letter(parts: Parts, request: Request) -> bool:
    if request.settings.get("complex"):
        return False
    pieces = parts.pieces()
    equations = [sides for piece in pieces if (sides := sides_of(piece))]
    letters = {letter for piece in pieces for letter in variables(piece)}
    is_named = len(pieces) > 1 and _I in pieces
    is_defined = any(
        left == _I or (isinstance(left, Apply) and _I in left.args) for left, _ in equations
    )
    is_bound = any(getattr(part, "variable", None) == _I for p in pieces for part in walk(p))
    if is_named or is_defined or is_bound or request.settings.get("letter_i"):
        return True
    if request.aim in (*CALCULUS_AIMS, "factor") or (equations and len(letters) <= len(equations)):
        return True
    if request.aim == "expand" and any("*" in text for text in request.slots.get("given", [])):
        parts.assumed.append("I took i to be a variable, not the imaginary unit.")
        return True
    return False
