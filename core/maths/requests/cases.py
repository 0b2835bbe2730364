"""Reads a function that is defined in pieces, which the grammar has no one node for."""

import re
from dataclasses import dataclass

from core.maths import notation
from core.maths.errors import MathsError
from core.maths.slots import is_statement
from core.maths.tree import Node

_NAME = r"(?P<name>[A-Za-z]\([a-z]\)|[a-z]_\{?n\}?|y)\s*=\s*"
_LATEX = re.compile(
    rf"{_NAME}(?:\\left\\\{{\s*)?\\begin\{{(?:cases|array)\}}(?:\{{[lcr]+\}})?(?P<rows>.+?)"
    r"\\end\{(?:cases|array)\}(?:\s*\\right\.)?",
    re.DOTALL,
)
_IF = r"(?:if|for|when|where)"
_ROW = rf"[^;\n$]+?,? {_IF} (?:(?! {_IF} )[-−\w.<>=≤≥≠/ ])+?"
_PLAIN = re.compile(
    rf"{_NAME}\{{?\s*(?P<rows>{_ROW}(?:(?:[,;\n]|,? and) *{_ROW})+)\s*\}}?"
    r"(?=\.\s|[.,]? *(?i:find|what|evaluate)|\.?$)"
)
_NEXT_ROW = re.compile(
    r"\\\\|[;\n]|(?<=[\w)]),? and (?=.* (?:if|for|when) )|(?<=\d), (?=.* (?:if|for|when) )"
)


@dataclass(frozen=True)
class Cases:
    name: Node  # f(x)
    pieces: tuple[tuple[Node, Node], ...]  # each formula, and where it holds
    rest: str  # of the message


def cases_in(text: str) -> Cases | None:
    """Read LaTeX's cases, or "f(x) = x^2 if x < 0, 2x if x ≥ 0"."""
    if not (found := _LATEX.search(text) or _PLAIN.search(text)):
        return None
    rows = re.sub(r"\\text\{([^}]*)\}", r" \1 ", found["rows"])
    pieces = []
    try:
        for row in filter(str.strip, _NEXT_ROW.split(rows)):
            parts = [part.strip(" ,") for part in re.split(rf"&|\b{_IF}\b", row)]
            formula, condition = map(notation.parse, filter(None, parts))
            pieces.append((formula, condition))
        name = notation.parse(found["name"], functions=frozenset(found["name"][0]))
    except (MathsError, ValueError):
        return None
    if len(pieces) < 2 or not all(is_statement(condition) for _, condition in pieces):
        return None
    return Cases(name, tuple(pieces), f"{text[: found.start()]} {text[found.end() :]}")
