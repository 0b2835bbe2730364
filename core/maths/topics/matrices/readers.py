"""Respells augmented matrices and products of named vectors, for the grammar to read."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from core.maths.errors import MathsError
from core.maths.requests.understanding import understand
from core.maths.results import Conventions
from core.maths.task import Task

_GRID = r"\\begin\{(?:aligned|array|matrix)\}(?:\{[lcr]+\})?([^=|]+?)\\end\{[a-z]+\}"
_AUGMENTED = re.compile(
    rf"(?:\\left)?\[ ?{_GRID}(?: ?(?:\\left|\\right|\\middle)?\| ?{_GRID})? ?(?:\\right)?\]"
)
_BARS = re.compile(rf"(?:\\left)?\| ?{_GRID} ?(?:\\right)?\|")
_BOLD = re.compile(r"\\(?:mathbf|vec|boldsymbol|hat|overrightarrow) ?(?:\{ ?([a-z]) ?\}|([a-z])\b)")
_NAMED_VECTOR = re.compile(r"\b([a-hl-w])\$? ?= ?\$?(?:\\langle|[<⟨]|\([^()]*,|[-−+\d./ ]*[ijk]\b)")


def _rows(grid: str) -> list[list[str]]:
    return [[cell.strip() for cell in row.split("&")] for row in grid.split("\\\\") if row.strip()]


def _as_matrix(found: re.Match[str], solving: bool) -> str:
    rows, constants = _rows(found[1]), _rows(found[2] or "")
    if constants and len(constants) != len(rows):
        return found[0]
    if solving and constants and len(rows[0]) <= len("xyz"):
        sums = ("+".join(f"({n}){x}" for n, x in zip(row, "xyz", strict=False)) for row in rows)
        return ", ".join(
            f"{left}={right}" for left, (right, *_) in zip(sums, constants, strict=True)
        )
    rows = [row + more for row, more in zip(rows, constants or [[]] * len(rows), strict=True)]
    return f"[{', '.join('[' + ', '.join(row) + ']' for row in rows)}]"


def _with_products(text: str) -> str:
    plain = _BOLD.sub(r" \1\2", text)
    if not (names := "".join(_NAMED_VECTOR.findall(plain))):
        return text
    letter = rf"(?<![A-Za-z\\])[{names}](?![A-Za-z])"
    single = rf"(?:{letter}|(?:cross)?\([^()=]*{letter}[^()=]*\))"
    for name, sign in (("cross", r"(?:×|\\times| x )"), ("dot", r"(?:[·⋅•]|\\cdot|\.(?! )| \. )")):
        plain = re.sub(rf"({single}) *{sign} *({single})", rf"{name}(\1, \2)", plain)
        plain = re.sub(r"\((cross\([^()]*\))\)", r"\1", plain)
    return plain


def read_respelt(text: str, conventions: Conventions) -> Iterator[tuple[Task, Sequence[str]]]:
    solving = bool(re.search(r"\bsolve\b", text, re.IGNORECASE))
    respelt = _AUGMENTED.sub(lambda found: _as_matrix(found, solving), text)
    respelt = _with_products(_BARS.sub(r"\\begin{vmatrix}\1\\end{vmatrix}", respelt))
    if respelt != text:
        with suppress(MathsError):
            for each in understand(respelt, conventions):
                yield each.task, each.reading.assumed


READERS = (read_respelt,)
