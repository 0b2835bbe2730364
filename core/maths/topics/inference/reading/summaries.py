"""Reads a study that is told by its summary numbers."""

import re
from dataclasses import replace

from core.maths.build import TWO
from core.maths.errors import NotMaths
from core.maths.task import Task
from core.maths.topics.inference.goals import GIVEN
from core.maths.topics.inference.reading.study import Story, percentage
from core.maths.topics.inference.reading.words import has, wordings
from core.maths.topics.inference.results import CHANCE, STATISTIC, TAILS
from core.maths.topics.inference.samples import TAIL
from core.maths.topics.probability.sentences import NUMBER, number, size
from core.maths.tree import Node, Pow

_N = f"({NUMBER})"
_OUT_OF = re.compile(r"(?<!\S)(\d+) (?:out of|of the|of|successes in) (\d+)(?!\S)")
_COMPARED = re.compile(rf"(?:than|from|above|below|exceeds?|equal to|[<>≠]) {_N}")
_CLAIMED = re.compile(rf"(?<!\S)({NUMBER[:-1]})(?= of )")
_TWO_KINDS = re.compile(r"(\d+) ([a-z]+) and (\d+) ([a-z]+)")
_VARIANCES = re.compile(rf"variances?(?: [a-z]+){{0,6}}? {_N}(?: and {_N})?")
_DEVIATIONS = re.compile(rf"standard deviations?(?: [a-z]+){{0,6}}? {_N}(?: and {_N})?")
_BOTH = re.compile(
    rf"mean and standard deviation (?:for|of) (?:the )?{_N}(?: [a-z]+){{1,6}} {_N} and {_N}"
)


def from_summary(story: Story) -> Task:
    significance = story.take("significance")
    if re.search(r"\bf (?:statistic|ratio|test|value)", story.whole):
        return _two_variances(story)
    if story.wanted in ("null", "alternative"):
        return _hypothesis(story)
    if two := _two_means(story):
        return story.as_test(two, story.tail(), significance)
    confidence, margin = story.take("confidence"), story.take("margin")
    if story.wanted == "sample size needed" or (story.wanted == GIVEN[0] and margin):
        return _sample_size(story, confidence, margin)
    is_test = story.wanted in ("decision", CHANCE, STATISTIC) or (
        not confidence and has("suspects", story.whole)
    )
    null = _null(story) if is_test else None
    said = _one_sample(story)
    if story.wanted in GIVEN:
        if not said["size"] or re.search("probability|chance", story.whole):
            raise NotMaths
        names = ("size", "mean", "deviation", "population")
        value = _needed(said[names[GIVEN.index(story.wanted)]])
        return replace(Task.of("given_value", value=value), choices=(("which", story.wanted),))
    is_known, choices = said["population"], []
    if spread := is_known or said["deviation"]:
        choices.append(("deviation_of", "population" if is_known else "sample"))
        story.notes.append(f"I took the standard deviation to be the {choices[0][1]}'s.")
    numbers = {name: said[name] for name in ("size", "mean", "successes")} | {"deviation": spread}
    slots = {name: number(n) for name, n in numbers.items() if n}
    if story.wanted == TAIL:
        slots, choices = {}, []
    elif slots.keys() - {"size"} not in ({"mean", "deviation"}, {"successes"}) or not said["size"]:
        raise NotMaths
    if is_test:
        null = null or said["claimed"] or ("0" if has("paired", story.whole) else None)
        task = Task.of("significance_test", **slots, null=_needed(null))
        return story.as_test(replace(task, choices=(*choices,)), story.tail(), significance)
    if margin or (story.wanted in ("interval", TAIL) and not confidence):
        raise NotMaths
    task = Task.of("confidence_interval", **slots, level=percentage(confidence))
    choices += [("measure", story.wanted)] * (story.wanted != "interval")
    return story.finish(replace(task, choices=(*choices,)))


def _needed(said: str | None) -> Node:
    if said is None:
        raise NotMaths
    return number(said)


def _null(story: Story) -> str | None:
    claimed = story.take_all(_COMPARED, "suspects") or story.take_all(_CLAIMED, "claims")
    if len(set(map(size, claimed))) > 1:
        raise NotMaths
    return next(iter(claimed), None)


def _one_sample(story: Story) -> dict[str, str | None]:
    story.sentences = [_OUT_OF.sub(r"x = \1 , n = \2", each) for each in story.sentences]
    names = ("population", "deviation", "mean", "size", "successes")
    said = {name: story.take(name) for name in names}
    said["claimed"] = story.take("some_mean", "claims")
    if not said["mean"]:
        said["mean"] = story.take("some_mean")
    elif not said["claimed"]:
        said["claimed"] = story.take("some_mean")
    if not (said["size"] or said["successes"]) and (kinds := _TWO_KINDS.search(story.whole)):
        counts = {kinds[2]: kinds[1], kinds[4]: kinds[3]}
        about = {*re.findall(r"(?:proportion|percent|percentage) of ([a-z]+)", story.whole)}
        if len(about) == 1 and about < counts.keys():
            story.taken.update(counts.values())
            said |= {"successes": counts[str(*about)], "size": str(sum(map(int, counts.values())))}
    return said


def _sample_size(story: Story, confidence: str | None, margin: str | None) -> Task:
    spread = story.take("population") or story.take("deviation")
    if not confidence or not (spread or re.search("proportion|percent|%", story.whole)):
        raise NotMaths
    if spread and re.search("proportion", story.whole):
        raise NotMaths
    shares = [] if spread else story.take_all(re.compile(rf"(?<!\S)({NUMBER[:-1]})"))
    if shares[1:]:
        raise NotMaths
    given = {"deviation": number(spread)} if spread else {"share": list(map(number, shares))}
    task = Task.of("sample_size", level=percentage(confidence), margin=_needed(margin))
    return story.finish(task.with_slots(given))


def _hypothesis(story: Story) -> Task:
    tail, null = story.tail(), _null(story) or story.take("some_mean", "claims")
    is_two = re.search(r"\bbetween\b.* and ", story.whole) and tail == TAILS[0]
    if not tail or not (null or is_two):
        raise NotMaths
    is_share = null.endswith("%") if null and not is_two else "proportion" in story.whole
    task = Task.of("hypothesis", null=None if is_two else _needed(null))
    about = "proportion" if is_share or "proportion" in story.whole else "mean"
    return replace(task, choices=(("which", story.wanted), ("about", about), ("tail", tail)))


def _two_variances(story: Story) -> Task:
    """The statistic needs only the two spreads, whatever else is said."""
    variances: list[Node] = list(map(number, story.take_all(_VARIANCES)))
    variances += [Pow(number(n), TWO) for n in story.take_all(_DEVIATIONS)]
    if len(variances) != 2 or story.wanted != STATISTIC:
        raise NotMaths
    story.notes.append("I put the first variance on top. Some books put the larger there.")
    task = Task.of("two_variances", variances=variances)
    return replace(task, choices=(("measure", STATISTIC),), rounding=story.rounding)


def _two_means(story: Story) -> Task | None:
    """Read two samples, each with its size, mean and spread. Only a difference has no order."""
    trial = replace(story, sentences=list(story.sentences), taken=set(story.taken))
    if len(both := trial.take_all(_BOTH)) == 6:
        sizes, means, spreads = both[::3], both[1::3], both[2::3]
    else:
        spreads, means, sizes = (
            trial.take_all(wordings("given")[name]) for name in ("deviation", "some_mean", "size")
        )
    if not len(sizes) == len(means) == len(spreads) == 2:
        return None
    if story.tail() != TAILS[0] or re.search("population standard|known", story.whole):
        raise NotMaths
    story.sentences, story.taken = trial.sentences, trial.taken
    slots = {"sizes": sizes, "means": means, "deviations": spreads}
    task = Task.of("two_means", **{name: list(map(number, each)) for name, each in slots.items()})
    return replace(task, choices=(("deviation_of", "sample"),))
