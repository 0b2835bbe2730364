"""Read "3 hard fractions, 2 percentages" as topics. What is not a topic is never taken for one."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from core.classroom.assignments import wording
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.task import Task
from core.maths.skills import Skill, find_skill, skills

LEVELS = ("easy", "medium", "hard")
USUAL_COUNT = 5
MOST_VARIANTS = 20
LONGEST_TOPIC = 5  # words
_AROUND = frozenset(
    "skill skills question questions variants different each on about x topic topics their the a"
    " mix student students s".split()
)
_COUNTS = "one two three four five six seven eight nine ten eleven twelve".split()
_WEAKEST = frozenset("weak weakest weakness weaknesses".split())


@dataclass(frozen=True)
class _Piece:
    topic: str
    count: int | None
    level: int | None


def read_topics(text: str) -> tuple[Task, ...] | None:
    """Make a variant's task for each question that is asked for; None if these are no topics."""
    for skill in (each for each in skills().values() if re.search(r"[^\w ]", each.name)):
        name = re.escape(skill.name.rstrip("?")) + r"\??"  # whose comma parts no two topics
        text = re.sub(name, skill.id.replace("_", " "), text, flags=re.IGNORECASE)
    if re.search(r"[=+^/*?()|%]", text):
        return None
    pieces = [each for part in re.split(r"[,;\n]", text) for each in _pieces(part)]
    if not pieces or not all(each and each.topic for each in pieces):
        return None
    asked = [each for each in pieces if each]
    unknown = [each.topic for each in asked if not _is_known(each.topic)]
    if len(unknown) == len(asked) and asked[0].count is None and len(text.split()) > 2:
        return None  # a question in words
    if unknown:
        raise BadInput(wording.no_such_topic(unknown[0], find_skill(unknown[0])))
    return _tasks(asked)


def _pieces(part: str) -> list[_Piece | None]:
    """An "and" may be a part of a topic's name, as in "HCF and LCM"."""
    names = [name for name in re.split(r"\s+(?:and|&)\s+", part) if name.strip()]
    found: list[_Piece | None] = []
    while names:
        joined = _piece(" and ".join(names[:2]))
        is_one = joined is not None and _skill(joined.topic) is not None
        found.append(joined if is_one else _piece(names[0]))
        names = names[2 if is_one else 1 :]
    return found


def _piece(text: str) -> _Piece | None:
    words = re.findall(r"[^\W\d]+|\d+", text.lower())
    words[:1] = [str(_COUNTS.index(word) + 1) if word in _COUNTS else word for word in words[:1]]
    counts = [int(word[:9]) for word in words if word.isdecimal()]
    topic = " ".join(w for w in words if w.isalpha() and w not in _AROUND and w not in LEVELS)
    if len(counts) > 1 or len(topic.split()) > LONGEST_TOPIC:
        return None
    if counts and not (words[0].isdecimal() or _is_known(topic)):
        return None
    level = next((LEVELS.index(word) + 1 for word in words if word in LEVELS), None)
    return _Piece(topic.removeprefix("of "), counts[0] if counts else None, level)


def _is_known(topic: str) -> bool:
    return topic in _WEAKEST or _skill(topic) is not None


def _skill(topic: str) -> Skill | None:
    """Match a whole name, but for a slip in its spelling."""
    every = skills().values()
    names = {_spelt(word): skill for skill in every for word in skill.words}
    names |= {_spelt(name): skill for skill in every for name in (skill.id, skill.name)}
    close = get_close_matches(topic, names, n=1, cutoff=0.88)
    return names[close[0]] if close and len(close[0].split()) == len(topic.split()) else None


def _spelt(name: str) -> str:
    return " ".join(word for word in re.findall(r"[a-z]+", name.lower()) if word not in _AROUND)


def _tasks(pieces: list[_Piece]) -> tuple[Task, ...]:
    """A count and a level also cover the topics after them that have no count of their own."""
    groups: list[list[_Piece]] = []
    for piece in pieces:
        if piece.count is not None or not groups:
            groups.append([])
        groups[-1].append(piece)
    counts = [max(USUAL_COUNT, len(g)) if g[0].count is None else g[0].count for g in groups]
    if not all(counts) or sum(counts) > MOST_VARIANTS:
        raise BadInput(f"I can make from 1 to {MOST_VARIANTS} questions.")
    tasks: list[Task] = []
    for group, count in zip(groups, counts, strict=True):
        if count < len(group):
            raise BadInput(f"That is {len(group)} topics, so ask for at least as many questions.")
        for piece in (group[n % len(group)] for n in range(count)):
            skill, level = _skill(piece.topic), piece.level or group[0].level
            task = Task(label=str(len(tasks) + 1), level=level)
            tasks.append(task.but(skill=skill.id) if skill else task.but(weakest=True))
    return tuple(tasks)
