"""Reads a story that gives its own maths: "Solve the equation … to find the width"."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from core.maths import notation
from core.maths.build import ZERO, compare
from core.maths.errors import MathsError
from core.maths.goals import solution_of
from core.maths.requests.parts import sides_of
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.tree import variables

_ENDING = re.compile(
    r"\b[Ss]olv(?:e|ing) the equation,? (?:\$(?P<marked>[^$]+)\$|(?P<plain>[^$]+?))"
    r"(?:,? for \$?(?P<letter>[A-Za-z])\$?)?"
    r"(?P<purpose>,? (?:to (?:find|see|determine)|the) (?:[^.?$=]|\$[a-z]\$)+)?\.?\s*$"
)
_OTHER_DEMANDS = re.compile(r"\b(?:round|nearest|places?|and then|other)\b", re.IGNORECASE)
_LENGTHS = re.compile(r"\b(?:length|width|height|side|radius|distance)s?\b")
NOTE = "I solved the equation that the story gives."


def read_given_equation(
    text: str, conventions: Conventions
) -> Iterator[tuple[Task, Sequence[str]]]:
    found = _ENDING.search(text)
    if not found or _OTHER_DEMANDS.search(text) or "=" in text[: found.start()]:
        return
    if not found["purpose"] and "by solving" not in text:
        return
    with suppress(MathsError):
        first, *others = notation.read(found["marked"] or found["plain"], conventions)
        letters = variables(first.node)
        if others or not sides_of(first.node) or len(letters) != 1:
            return
        task = Task("solve", (first.node,))
        if _LENGTHS.search(found["purpose"] or ""):
            task = replace(task, conditions=(compare(letters[0], ">", ZERO),))
        roots = solution_of(task).answer
        if found["letter"] in (None, letters[0].name) and roots.is_FiniteSet and len(roots) == 1:
            yield task, [NOTE, *first.assumed]
