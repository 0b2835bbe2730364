"""From a message to each task that it may be asking for."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.maths import notation
from core.maths.errors import NotMaths, TooBig
from core.maths.requests.amounts import take_amounts
from core.maths.requests.assembly import assemble, likely_aims
from core.maths.requests.clauses import find_clauses
from core.maths.requests.operators import apply_operators
from core.maths.requests.parts import Parts
from core.maths.requests.pieces import MAX_READINGS, read_pieces
from core.maths.requests.request import Request, Unclear, gather
from core.maths.requests.shorthand import spell_out
from core.maths.requests.tokens import tokenise
from core.maths.requests.wording import describe, describe_maths
from core.maths.results import Conventions, Reading
from core.maths.task import Task

MAX_LENGTH = 3000
MAX_TOKENS = 250
TOO_LONG = "That is too long for me. Please send one question at a time."
_USUAL = Conventions()


@dataclass(frozen=True)
class Understood:
    task: Task
    reading: Reading


def understand(text: str, conventions: Conventions = _USUAL) -> tuple[Understood, ...]:
    """Give the task that a message asks for; several, likeliest first, if we must ask which.

    Raises NotMaths if any word or piece of maths is left over, BrokenMaths, or TooBig.
    """
    found: dict[Task, Understood] = {}
    doubt = Unclear()
    for request, parts in _readings(text, conventions):
        for aim in likely_aims(request.aim, parts):
            used = parts.copy()
            try:
                task = assemble(aim, used)
            except Unclear as unclear:
                doubt = unclear
            else:
                found.setdefault(task, Understood(task, describe(task, used.assumed)))
    if not found:
        raise doubt
    return tuple(found.values())[:MAX_READINGS]


def transcribe(text: str, conventions: Conventions) -> tuple[Reading, ...]:
    """Give the readings of a message, whether or not it asks for anything."""
    readings = list(_readings(text, conventions))
    request = readings[0][0]
    if request.aim or request.settings or set(request.slots) != {"given"}:
        try:
            return tuple(each.reading for each in understand(text, conventions))
        except Unclear:
            if set(request.slots) - {"given", "context"}:
                raise
    described = (describe_maths(parts.pieces(), parts.assumed) for _, parts in readings)
    return tuple(dict.fromkeys(described))[:MAX_READINGS]


def _readings(text: str, conventions: Conventions) -> Iterator[tuple[Request, Parts]]:
    if len(text) > MAX_LENGTH:
        is_prose = 2 * sum(map(str.isalpha, text)) > len(text)
        raise Unclear(TOO_LONG) if is_prose else TooBig(TOO_LONG)
    bare, amounts = take_amounts(notation.clean(text))
    tokens = tokenise(bare)
    if not any(token.maths for token in tokens):
        raise NotMaths("There is no maths in this.")
    if len(tokens) > MAX_TOKENS:
        raise Unclear(TOO_LONG)
    wordings = (tuple(apply_operators(tokens, wide=wide)) for wide in (True, False))
    for wording in dict.fromkeys(wordings):
        request = gather(find_clauses(wording))
        spell_out(request)
        if amounts:
            request.settings["amounts"] = amounts
        if not any(request.slots.values()):
            raise NotMaths("There is no maths in this.")
        for parts in read_pieces(request, conventions):
            yield request, parts
