"""Reads questions that name a distribution, or describe one."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core.maths import notation
from core.maths.build import numeral, root
from core.maths.errors import MathsError
from core.maths.results import Conventions
from core.maths.situations.story import pieces_of
from core.maths.slots import is_statement
from core.maths.task import Task
from core.maths.topics.distributions.implied import implied
from core.maths.topics.probability.reading.experiment import Readings, taken
from core.maths.topics.probability.sentences import (
    ASKING,
    NUMBER,
    X,
    number,
    numbers_in,
    sentences_of,
    take_comparison,
    without_scenery,
)
from core.maths.tree import Node, Pow, substitute, variables
from core.maths.units import unit_named

_N = f"({NUMBER})"
_IS = r"(?: (?!and )[a-z]+){0,6}?(?: [=,])? (?:about |approximately )?"
_WRITTEN = re.compile(
    r"\b[A-Z]\s*(?:~|∼|\\sim|is|follows)\s*\\?(?:text\{|mathrm\{)?(B|Bin|Po|Pois|Poisson|P|Geo|G|N)\}?\s*\(([^()]*)\)"
)
_EVENT = re.compile(r"\bPr?\s*\(([^()]*[<>=≤≥\\][^()]*)\)")
_FAMILIES = {"B": "binomial", "P": "poisson", "G": "geometric", "N": "normal_distribution"}
_SLOTS = {"binomial": ("trials", "chance"), "poisson": ("mean",), "geometric": ("chance",)}
_MEAN = rf"(?:mean|average|μ|mu|λ|lambda|rate){_IS}{_N}"
_DEVIATION = rf"(?:standard deviation|sd|σ|sigma){_IS}{_N}"
_SAYS = {
    "mean": _MEAN,
    "deviation": _DEVIATION,
    "variance": rf"variance{_IS}{_N}",
    "trials": rf"n = {_N}|{_N} (?:independent )?trials",
    "chance": rf"p = {_N}|(?:probability|chance) of success{_IS}{_N}",
}
_NAMED = {
    "binomial": "binomial",
    "poisson": "poisson",
    "geometric distribution": "geometric",
    "normal": "normal_distribution",
}
_MEASURES = {
    "standard deviation": "standard deviation|sd",
    "variance": "variance|var",
    "mean": "mean|expected(?: value)?|expect|expectation|e , x",
}
_PLACES = {"(?:lower|first|1 st) quartile": 25, "(?:upper|third|3 rd) quartile": 75}
# With one of these, the question is about some other variable than X.
_OTHER_VARIABLE = re.compile(
    r"\b(?:sample|total|sum|given|both|each|all|or|not|average|mean|combined|how many|expected)\b"
)


def read_distribution(text: str, _conventions: Conventions) -> Readings:
    text = notation.clean(text).replace("$", " ").replace(r"\left", "").replace(r"\right", "")
    written, events = _WRITTEN.search(text), _EVENT.findall(text)
    sentences, rounding = sentences_of(_EVENT.sub(" probability ", _WRITTEN.sub(" . ", text)))
    words, notes = without_scenery(" . ".join(sentences)), []
    try:
        models = list(_as_written(written)) if written else []
        if not written and (described := _as_described(words)):
            models, words = [described[0]], described[1]
        elif not written and sentences and "normal" not in words:
            story, _, question = words.rpartition(" . ")
            if found := implied(story, question):
                models, words, notes = [found[0]], found[1], [found[2]]
        asked = _asked(words, events, models[0]) if models else None
    except MathsError:
        return
    if asked and (notes or not _mixes_units(text)):
        for model in models:
            yield replace(model.with_slots(asked[0]), choices=asked[1], rounding=rounding), notes


def _mixes_units(text: str) -> bool:
    return len({piece.units[0] for piece in pieces_of(text) if piece.units} - {unit_named("%")}) > 1


def _as_written(found: re.Match[str]) -> Iterator[Task]:
    """Books differ on whether the 4 of N(50, 4) is the variance, so both are offered."""
    goal, values = _FAMILIES[found[1][0]], [notation.parse(part) for part in found[2].split(",")]
    if goal in _SLOTS and len(values) == len(_SLOTS[goal]):
        yield Task.of(goal, **dict(zip(_SLOTS[goal], values, strict=True)))
    elif goal not in _SLOTS and len(values) == 2:
        mean, second = values
        is_square = isinstance(second, Pow) and second.exponent == numeral(2)
        spreads = [second.base] if isinstance(second, Pow) and is_square else [root(second), second]
        yield from (Task.of(goal, mean=mean, deviation=each) for each in dict.fromkeys(spreads))


def _as_described(words: str) -> tuple[Task, str] | None:
    goals = [goal for name, goal in _NAMED.items() if re.search(rf"\b{name}", words)]
    if len(goals) != 1:
        return None
    slots: dict[str, Node] = {}
    if "standard normal" in words:
        slots = {"mean": numeral(0), "deviation": numeral(1)}
    for name in _SLOTS.get(goals[0], ("mean", "deviation", "variance")):
        found, words = taken(_SAYS[name], words)
        if found:
            slots[name] = number(next(filter(None, found.groups())))
    if "variance" in slots and "deviation" not in slots:
        slots["deviation"] = root(slots.pop("variance"))
    wanted = _SLOTS.get(goals[0], ("mean", "deviation"))
    return (Task.of(goals[0], **slots), words) if slots.keys() == set(wanted) else None


def _asked(
    words: str, events: list[str], model: Task
) -> tuple[dict[str, Node], tuple[tuple[str, str], ...]] | None:
    """Read the one thing that is asked, which must use up every number that is left."""
    words = re.sub(
        r"\b1 (?=(?:[a-z]+ ){1,2}is (?:randomly )?(?:chosen|selected|picked))", "", words
    )
    words = re.sub(r"\bto (?:find|determine|calculate|work out)\b", "to", words)
    start = ASKING.search(words) or re.search("probability|percentile|\\d+ th\\b", words)
    if not start or len(ASKING.findall(words)) > 1 or events[1:]:
        return None
    before, question = words[: start.start()], words[start.start() :]
    is_normal = model.goal not in _SLOTS
    if numbers_in(before) or re.search(r"\bsample\b", before):
        return None
    for says, place in _PLACES.items():
        question = re.sub(rf"\b(?:{says})\b", f"{place} th percentile", question)
    percentile, rest = taken(r"(\d+) (?:th|st|nd|rd) percentile", question)
    if events:
        event = notation.parse(events[0])
        if (
            len(letters := variables(event)) == 1
            and is_statement(event)
            and not numbers_in(question)
        ):
            return {"event": substitute(event, {letters[0]: X})}, ()
    elif percentile and is_normal and not numbers_in(rest):
        return {"below": number(f"{percentile[1]}%")}, ()
    elif re.search("probability|chance|proportion", question):
        question = question if is_normal else _counted(question)
        found = take_comparison(question, whole=not is_normal)
        if found and not numbers_in(found[1]) and not _OTHER_VARIABLE.search(found[1]):
            return {"event": found[0]}, ()
    elif not is_normal and not numbers_in(question):
        named = [name for name, says in _MEASURES.items() if taken(says, question)[0]]
        if len(named) == 1:
            return {}, (("measure", named[0]),)
    return None


def _counted(question: str) -> str:
    """Among whole numbers, a bare "3" is exactly 3, and "none" is exactly 0."""
    question = re.sub(r"\b(?:none|no(?! more| less| fewer| greater))\b", "0", question)
    is_bare = len(numbers_in(question)) == 1 and not take_comparison(question, whole=True)
    is_plain = not re.search(r"\d (?:th|st|nd|rd)\b|\b(?:than|within|by|before|after)\b", question)
    return re.sub(r"\b(?=\d)", "exactly ", question, count=1) if is_bare and is_plain else question


READERS = (read_distribution,)
