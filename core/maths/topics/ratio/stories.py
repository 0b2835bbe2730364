"""Reads a story of things in a ratio, in which one amount is known and one other is wanted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.maths import notation
from core.maths.build import numeral
from core.maths.results import Conventions
from core.maths.situations.mentions import is_plain
from core.maths.situations.story import is_readable, pieces_of
from core.maths.task import Task

_RATIO = re.compile(r"\d+(?: ?: ?\d+)+")
_SHARES = r"(?:shares?d?|splits?|divides?d?)"
_NAMES = (
    r"\bratio of (\w+(?: to \w+)+)",
    rf"(\w+(?: , \w+)* and \w+) {_SHARES}\b",
    r"\b(?:between|among) (\w+(?: , \w+)* and \w+)",
)
_GETS = "(?:gets?|got|receives?|received|has|have|had)"
_QUESTION = re.compile(r"\b(?:how (?:much|many)|what|find|work out|calculate)\b.*")
# Beside one of these, the ratio may be of a part to the whole.
_WHOLES = frozenset("all total whole pupils students children people members animals".split())
_ASKING_WORDS = """
how much many what is was are were find work out calculate the does did will get receive have there
more than larger largest smaller smallest share part amount number of money altogether in they .
""".split()
_OURS = frozenset(
    "ratio between . , more than altogether how what larger largest smaller smallest".split()
)


def read_ratio_story(text: str, _conventions: Conventions) -> Iterator[tuple[Task, Sequence[str]]]:
    ratios = _RATIO.findall(text := notation.clean(text))
    pieces = pieces_of(_RATIO.sub(" ", text)) if len(ratios) == 1 else []
    amounts = [piece for piece in pieces if piece.maths]
    if len(amounts) != 1 or not is_readable(pieces):
        return
    said = " ".join("#" if piece.maths else piece.word.lower() for piece in pieces)
    is_understood = all(is_plain(p) or p.maths or p.word in _OURS for p in pieces)
    if not (is_understood and "ratio" in said and (question := _QUESTION.search(said))):
        return
    sizes, story = list(map(int, ratios[0].split(":"))), said[: question.start()]
    listed = next(filter(None, (re.search(shape, story) for shape in _NAMES)), None)
    names = re.split(" to | , | and ", listed[1]) if listed else []
    if not _WHOLES.isdisjoint(names):
        return
    parts = dict(zip(names, sizes, strict=True)) if len(set(names)) == len(sizes) else {}
    known = _known(story.replace(listed[1], "") if listed else story, parts, sizes)
    wanted = _wanted(question[0].strip(" ."), parts, sizes)
    spoken_of = {*story.split(), *(f"{name}s" for name in parts), *_ASKING_WORDS, *_WHOLES}
    is_about_them = set(question[0].split()) <= spoken_of
    if is_about_them and known and wanted and min(known, wanted, *sizes) > 0:
        counts = {"known": numeral(known), "wanted": numeral(wanted)}
        task = Task.of("so_many_parts", parts=list(map(numeral, sizes)), amount=amounts[0].value)
        unit = str(amounts[0].units[-1]) if amounts[0].units else ""
        yield replace(task.with_slots(counts), unit=unit), ()


def _known(story: str, parts: dict[str, int], sizes: list[int]) -> int | None:
    """Count the parts that the amount stands for."""
    name = f"({'|'.join(parts) or '#$^'})"
    more = re.search(rf"{name} {_GETS} # (?:\w+ )?more (?:\w+ )?than {name}", story)
    if more := more or re.search(rf"there (?:are|were) # more {name} than {name}", story):
        return parts[more[1]] - parts[more[2]]
    if re.search(r"\b(?:more|than|larger|largest|smaller|smallest)\b", story):
        return None
    own = re.search(rf"{name} {_GETS} #|there (?:are|were) # {name}(?: \.| ,|$)", story.strip())
    if own:
        return parts[own[1] or own[2]]
    is_whole = (
        rf"{_SHARES} #|# (?:\w+ )?(?:is|are|was|were) {_SHARES}|# \w+ (?:in total|altogether)"
    )
    return sum(sizes) if re.search(is_whole, story) and not re.search(name, story) else None


def _wanted(question: str, parts: dict[str, int], sizes: list[int]) -> int | None:
    name, start = f"({'|'.join(parts) or '#$^'})", "(?:what (?:is|was)|find|work out|calculate) "
    how = r"how (?:much|many)"
    if more := re.fullmatch(
        rf"{how} more (?:\w+ )?(?:does |did )?{name} (?:{_GETS} )?than {name}(?: are there)?",
        question,
    ):
        return parts[more[1]] - parts[more[2]]
    if re.search(r"\b(?:more|than)\b", question):
        return None
    if own := re.fullmatch(
        rf"{how} (?:\w+ )?(?:does|did|will) {name} {_GETS}|{how} {name}(?: (?:are|were) there)?"
        rf"|{start}(?:the number of {name}|{name}s share)",
        question,
    ):
        return parts[next(filter(None, own.groups()))]
    if extreme := re.fullmatch(
        rf"(?:{start}|{how} is )the (larg|small)(?:er|est) (?:share|part|amount)", question
    ):
        return max(sizes) if extreme[1] == "larg" else min(sizes)
    whole = rf"{how} (?!{name})(?:\w+ ){{0,4}}(?:altogether|in total)|{start}the total(?: amount)?"
    return sum(sizes) if re.fullmatch(whole, question) and "each" not in question else None
