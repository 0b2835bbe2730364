"""From a message to each task that it may be asking for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice, zip_longest
from typing import Any

from core.maths import catalogue, notation
from core.maths.errors import MathsError, NotMaths, TooBig
from core.maths.options import Options
from core.maths.requests.amounts import take_amounts
from core.maths.requests.assembly import NOTES, assemble, likely_aims
from core.maths.requests.clauses import Clause, find_clauses
from core.maths.requests.describing import describe, describe_maths
from core.maths.requests.doubt import Found, judged
from core.maths.requests.exercises import own_questions
from core.maths.requests.items import split_items
from core.maths.requests.labels import without_labels
from core.maths.requests.multiple_choice import has_options, plain_questions, read_choice
from core.maths.requests.offers import offers
from core.maths.requests.operators import apply_operators
from core.maths.requests.parts import Parts
from core.maths.requests.patterns import Token
from core.maths.requests.pieces import MAX_READINGS, BrokenMaths, read_pieces
from core.maths.requests.questions import Questions, labelled_questions, unlabelled_questions
from core.maths.requests.request import Request, Unclear, gather
from core.maths.requests.shorthand import spell_out
from core.maths.requests.tokens import tokenise
from core.maths.results import Conventions, Reading
from core.maths.situations.reading import read_situation
from core.maths.task import Task

MAX_LENGTH = 3000
MAX_PASTED = 4 * MAX_LENGTH  # MathML is long
MAX_TOKENS = 250
UNREAD_PART = "I can't read every part of that."
NO_OPTIONS = "I left out the options."
TOO_LONG = "That is too long for me. Please send one question at a time."
_USUAL = Conventions()

# Gives each task that a whole message may be, with what it assumed; none unless it is sure.
Reader = Callable[[str, Conventions], Iterable[tuple[Task, Sequence[str]]]]


@dataclass(frozen=True)
class Understood:
    task: Task
    reading: Reading
    options: Options | None = None  # that its answer is to be found among
    is_one_of_several: bool = False  # the message holds other questions too


def understand(text: str, conventions: Conventions = _USUAL) -> tuple[Understood, ...]:
    """Give the task that a message asks for; several, likeliest first, if we must ask which.

    Raises NotMaths if any word or piece of maths is left over, BrokenMaths, or TooBig.
    """
    text, read = _prepared(text), partial(_one_question, conventions=conventions)
    if items := split_items(text):
        if has_options(items):
            try:
                found, options = read_choice(items, conventions, read)
                return _described(found, options=options)
            except NotMaths:
                if items.labels[0].isupper():
                    raise
        questions: Questions | None = labelled_questions(items, read)
    else:
        questions = unlabelled_questions(text, read)
    if questions is None:
        return _described(read(text))
    if not questions.all_read:
        raise NotMaths(UNREAD_PART)
    whole = questions.as_one()
    several = not whole and len(questions.readings) > 1
    return _described(whole or questions.each(), is_one_of_several=several)


def offered(text: str, conventions: Conventions) -> tuple[Understood, ...]:
    """Give what we could do with a message that was not understood, for the student to pick."""
    text, read = _prepared(text), partial(_one_question, conventions=conventions)
    items = split_items(text)
    if items and not has_options(items):
        return _described(labelled_questions(items, read).each())
    for question in plain_questions(items.stem) if items else ():
        with suppress(MathsError):
            return _described({task: [*n, NO_OPTIONS] for task, n in read(question).items()})
    return _described(offers(items.stem if items else text, read))


def _prepared(text: str) -> str:
    _check_length(text, MAX_PASTED)
    text = notation.restored(text)
    _check_length(text, MAX_LENGTH)
    return without_labels(notation.clean(text))


def _check_length(text: str, most: int) -> None:
    if len(text) > most:
        is_prose = 2 * sum(map(str.isalpha, text)) > len(text)
        raise Unclear(TOO_LONG) if is_prose else TooBig(TOO_LONG)


def _described(found: Found, **fields: Any) -> tuple[Understood, ...]:
    return tuple(Understood(task, describe(task, found[task]), **fields) for task in found)


def _one_question(text: str, conventions: Conventions) -> Found:
    found = judged(text, conventions, partial(_literally, conventions=conventions))
    return dict(islice(found.items(), MAX_READINGS))


def _literally(text: str, conventions: Conventions) -> Found:
    try:
        return _as_worded(text, conventions)
    except (NotMaths, BrokenMaths):
        if not (found := _without_asides(text, conventions)):
            raise
        return found


def _as_worded(text: str, conventions: Conventions, *, instructed: bool = False) -> Found:
    try:
        return _by_phrasebook(text, conventions, instructed)
    except (NotMaths, BrokenMaths):
        for read in _readers():  # a reader speaks only when it is sure, so the first will do
            if found := dict(read(text, conventions)):
                return found
        raise


def _without_asides(text: str, conventions: Conventions) -> Found:
    """Pass over what cannot change the answer. What is left must still say what to do."""
    for trimmed in own_questions(text):
        with suppress(NotMaths, BrokenMaths):
            found = _as_worded(trimmed.text, conventions, instructed=True)
            said = [NOTES[note] for note in sorted(trimmed.notes)]
            return {task: [*notes, *said] for task, notes in found.items()}
    return {}


def _by_phrasebook(text: str, conventions: Conventions, instructed: bool) -> Found:
    """Take the first meaning of the words that makes a task."""
    faults: list[MathsError] = []
    for meaning in zip_longest(*map(find_clauses, _wordings(text))):
        found: Found = {}
        try:
            for request, parts in _readings(text, filter(None, meaning), conventions):
                if instructed and not request.aim and not request.settings:
                    raise Unclear
                for aim in likely_aims(request.aim, parts):
                    used = parts.copy()
                    try:
                        found.setdefault(assemble(aim, used), used.assumed)
                    except Unclear as unclear:
                        faults.append(unclear)
        except (NotMaths, BrokenMaths) as fault:
            faults, found = [fault, *faults], {}
        if found:
            return found
    raise faults[0]


@cache
def _readers() -> list[Reader]:
    topics = catalogue.modules("readers")
    return [read_situation, *(reader for module in topics for reader in module.READERS)]


def transcribe(text: str, conventions: Conventions) -> tuple[Reading, ...]:
    """Give the readings of a message, whether or not it asks for anything."""
    text = _prepared(text)
    covers = [next(find_clauses(wording)) for wording in _wordings(text)]
    readings = list(_readings(text, covers, conventions))
    request = readings[0][0]
    if request.aim or request.settings or set(request.slots) != {"given"}:
        try:
            return tuple(each.reading for each in understand(text, conventions))
        except Unclear:
            if set(request.slots) - {"given", "context"}:
                raise
    described = (describe_maths(parts.pieces(), parts.assumed) for _, parts in readings)
    return tuple(dict.fromkeys(described))[:MAX_READINGS]


def _wordings(text: str) -> list[tuple[Token, ...]]:
    """Split a message, with arithmetic in words reaching as far as it can and as little."""
    tokens = tokenise(take_amounts(notation.clean(text))[0])
    if not any(token.maths for token in tokens):
        raise NotMaths("There is no maths in this.")
    if len(tokens) > MAX_TOKENS:
        raise Unclear(TOO_LONG)
    return list(dict.fromkeys(tuple(apply_operators(tokens, wide=wide)) for wide in (True, False)))


def _readings(
    text: str, covers: Iterable[Sequence[Clause]], conventions: Conventions
) -> Iterator[tuple[Request, Parts]]:
    _, amounts = take_amounts(notation.clean(text))
    for clauses in covers:
        request = gather(clauses)
        spell_out(request)
        if amounts:
            request.settings["amounts"] = amounts
        if not any(request.slots.values()):
            raise NotMaths("There is no maths in this.")
        for parts in read_pieces(request, conventions):
            yield request, parts
