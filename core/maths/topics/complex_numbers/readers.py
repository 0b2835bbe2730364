"""Spells out cis θ."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from core.maths.errors import MathsError
from core.maths.requests.understanding import understand
from core.maths.results import Conventions
from core.maths.task import Task

_CIS = re.compile(
    r"(?:\\(?:text|mathrm|operatorname)\{ ?cis ?\}|\\?(?<![A-Za-z])cis) ?"
    r"(?:\\left)?(\((?:[^()]|\([^()]*\))*\)|[\d.]+ ?(?:°|\^\{?\\circ\}?)"
    r"|\\frac\{[^{}]*\}\{\d+\}|\d*(?:π|\\?pi)(?:/\d+)?)"
)


def _spelt_out(found: re.Match[str]) -> str:
    angle = found[1].replace("\\right", "")
    return f"(cos({angle}) + i sin({angle}))"


def read_polar(text: str, conventions: Conventions) -> Iterator[tuple[Task, Sequence[str]]]:
    respelt = _CIS.sub(_spelt_out, text)
    if respelt != text:
        with suppress(MathsError):
            for each in understand(respelt, conventions):
                if each.task.complex_numbers:
                    yield each.task, each.reading.assumed


READERS = (read_polar,)
