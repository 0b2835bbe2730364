"""Reads a light story as a situation's task, if every number has its quantity.

Words that we do not know are passed over, since they name the things and the people. A word that
could change the answer is not: words.toml lists those, and each situation's name is one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from core.maths.errors import CannotSolve
from core.maths.goals import solution_of
from core.maths.results import Conventions
from core.maths.situations.binding import bind
from core.maths.situations.definitions import situations
from core.maths.situations.mentions import Mention, ends, is_plain, name_pattern, wordings_of
from core.maths.situations.story import STOP, Piece, is_readable, pieces_of
from core.maths.task import Task

MOST_PIECES = 140
MOST_COVERS = 60
_NEVER_PASSED_OVER = ("names", "asks", "implies", "asking")

Cover = tuple[Mention, ...]


def read_situation(text: str, _conventions: Conventions) -> Iterator[tuple[Task, Sequence[str]]]:
    """Yield each different task that the story is, at its best."""
    pieces = pieces_of(text)
    if len(pieces) > MOST_PIECES or not is_readable(pieces):
        return
    starts = {
        name: [at for at in range(len(pieces)) if ends(name_pattern(name), pieces, at)]
        for name in situations()
    }
    tasks: list[Task] = []
    for name in filter(starts.get, starts):
        rivals = (other for other in starts if other != name and situations()[other].names)
        telling = {at for other in rivals for at in starts[other]}
        calls = wordings_of(name).calls.values()
        telling |= {at for at in range(len(pieces)) if any(ends(c, pieces, at) for c in calls)}
        telling |= {p.place for p in pieces if p.word in situations()[name].telling.split()}
        marked = [replace(piece, telling=piece.place in telling) for piece in pieces]
        tasks += _best_tasks(name, marked)
    if len(set(tasks)) > 1:
        tasks = [task for task in tasks if not isinstance(_answer(task), Task)] or tasks[:1]
        tasks = list({_answer(task): task for task in reversed(tasks)}.values())[::-1]
    yield from ((task, ()) for task in dict.fromkeys(tasks))


@lru_cache(maxsize=16)
def _answer(task: Task) -> object:
    """Two readings that come to the same thing are not worth a question."""
    try:
        return solution_of(task).answer
    except CannotSolve:
        return task


def _best_tasks(name: str, pieces: list[Piece]) -> list[Task]:
    """Take the cheapest covers whose numbers fit their quantities. A dearer one is a guess."""
    named = _implied_by_name(name, pieces)
    for _, equals in groupby(_covers(name, pieces), key=_cost):
        tasks: list[Task] = []
        has_fitted = False
        for cover in equals:
            try:
                tasks += filter(None, [bind(situations()[name], pieces, (*cover, *named))])
            except CannotSolve:
                has_fitted = True
        if tasks or has_fitted:
            most = max((len(task.find) for task in tasks), default=0)
            return [task for task in tasks if len(task.find) == most]
    return []


def _implied_by_name(name: str, pieces: list[Piece]) -> Cover:
    """A hexagon has six sides, even where its name is inside a longer wording."""
    mentions = (
        Mention("implies", at, end, maths=means.maths)
        for pattern, means in wordings_of(name).patterns
        if means.kind == "implies" and name_pattern(name).words & pattern.starts
        for at in range(len(pieces))
        for end, _ in ends(pattern, pieces, at)
    )
    return tuple(mentions)


def _cost(cover: Cover) -> int:
    return sum(mention.cost for mention in cover)


def _covers(name: str, pieces: list[Piece]) -> list[Cover]:
    """List the ways to account for the whole story, cheapest first."""
    wordings = wordings_of(name)
    rest: dict[int, list[Cover]] = {len(pieces): [()]}
    for at in reversed(range(len(pieces))):
        mentions = list(wordings.mentions_at(pieces, at))
        means_something = any(mention.kind in _NEVER_PASSED_OVER for mention in mentions)
        if (is_plain(pieces[at]) and not means_something) or pieces[at].word in (STOP, ","):
            mentions.append(Mention("nothing", at, at + 1))
        found = (
            (*[mention] * (mention.kind != "nothing"), *cover)
            for mention in mentions
            for cover in rest[mention.end]
        )
        rest[at] = sorted(dict.fromkeys(found), key=_cost)[:MOST_COVERS]
    return rest[0]
