"""Reads questions on things in a bag, and on a pack of cards."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from string import ascii_uppercase

from core.maths.build import ONE, numeral
from core.maths.lists import in_words
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.topics.probability.reading.experiment import (
    JOINING,
    UNUSUAL,
    Experiment,
    Readings,
    experiment_in,
    taken,
)
from core.maths.topics.probability.sentences import X, numbers_in, only
from core.maths.tree import Var, equation

_PICKED = "taken|drawn|picked|chosen|selected|pulled"
_PICKS = (
    rf"(\d+) (?:(?!\d|and |, )\S+ ){{0,4}}?(?:is|are) (?:then |randomly"
    rf" )?(?:{_PICKED})(?: out)?|(?:takes?|draws?|picks?|chooses?|selects?)(?: out)? (\d+)"
)
_PUT_BACK = {
    "without": (
        r"without (?:replacement|replacing|being replaced)|(?:not|doesnt|does not) (?:replaced?"
        r"|put (?:it )?back)|together|at the same time|simultaneously|at once|eats it"
    ),
    "with": r"with replacement|replaced|replaces it|put back|puts it back",
}
_ITEM = re.compile(r"(?<!\S)(\d+) ((?:(?!and\b|in\b|on\b|which\b|who\b|that\b)[a-z]+ ?){1,4})")
_DEFINED = re.compile(r"(?:let )?\b([a-z]) = (?:the )?event (?:of|that) ([a-z ]+?)(?= let\b| \.|$)")
_HARMLESS = (
    f"{JOINING} pick picks picking picked draw draws drawing drawn choose chooses choosing chosen "
    "select selects selecting selected take takes taking taken out either colour colours color "
    "colors ones card cards standard pack deck playing well shuffled bag box jar and"
)
_RANKS = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split()
_SUITS = {"heart": "red", "diamond": "red", "club": "black", "spade": "black"}
# Each card is the words that describe it.
_PACK = [
    {rank, suit, _SUITS[suit], *("face", "picture", "court") * (rank in _RANKS[-3:])}
    for rank, suit in product(_RANKS, _SUITS)
]


def read(text: str, _conventions: Conventions) -> Readings:
    found = experiment_in(text)
    if not found or UNUSUAL.search(found.setup.replace("another", "") + found.event):
        return
    if task := _one_of_many(found):
        yield task, ["I took each of them to be equally likely."]
        return
    event = found.event.strip(" ,")
    for letter, meaning in _DEFINED.findall(found.setup):
        event = meaning if event == letter else event
    setup, put_back = _DEFINED.sub("", found.setup), None
    for way, says in _PUT_BACK.items():
        (first, setup), (second, event) = taken(says, setup), taken(says, event)
        put_back = put_back or ((first or second) and way)
    stated, setup = taken(_PICKS, setup)
    picks = int(stated[1] or stated[2]) if stated else 1
    if picks == 1 and re.search(r"\b(?:another|a second)\b", setup):
        picks = 2
    is_pack = re.search(r"\b(?:deck|pack)\b|playing cards", f"{setup} {event}")
    sorted_out = _cards(setup, event) if is_pack else _things(setup, event)
    if sorted_out and (task := _task(*sorted_out[:2], picks, bool(stated))):
        notes = [sorted_out[2]]
        if task.slot("picks") != ONE and not put_back:
            notes.append("I took it that nothing is put back between picks.")
        choices = (*task.choices, ("put_back", put_back or "without"))
        yield replace(task, choices=choices, rounding=found.rounding), notes


def _one_of_many(found: Experiment) -> Task | None:
    """Read "There are 20 members. One is chosen. Find the probability that Sam is chosen"."""
    picked = rf"(?:is|will be) (?:randomly )?(?:{_PICKED})"
    stated, setup = taken(rf"1 (?:[a-z]+ )?{picked}", found.setup)
    someone = re.fullmatch(rf"([a-z]+) {picked}(?: next [a-z]+)?", found.event)
    match numbers_in(setup):
        case [count] if stated and someone and count.isdigit() and int(count) > 1:
            is_among = re.search(rf"\b{someone[1]}s?\b", setup)
            if is_among and not re.search(rf"\d {someone[1]}", setup):
                task = Task.of("dice", sides=numeral(int(count)), event=equation(X, ONE))
                return replace(task, rounding=found.rounding)
    return None


def _stem(word: str) -> str:
    return {"men": "man", "women": "woman"}.get(word, re.sub(r"(?<=[sx])es$|(?<!s)s$", "", word))


def _things(setup: str, event: str) -> tuple[dict[str, int], str, str] | None:
    """List the kinds, and put each one's letter in place of its name in the event."""
    items = [(int(n), [_stem(w) for w in words.split()]) for n, words in _ITEM.findall(setup)]
    if len(items) != len(numbers_in(setup)) or len(items) < 2:
        return None
    rest = re.search(r"the (?:rest|others|remainder) (?:are|is) ([a-z]+)", setup)
    size, *others = (count for count, _ in items)
    has_total = rest or re.search(
        rf"(?<!\S){size} [a-z ]+ (?:contains?|has|of which|consists of)\b", setup
    )
    nouns = {word for _, words in items for word in words}
    if has_total:
        items = [*items[1:], (size - sum(others), [_stem(rest[1])])] if rest else items[1:]
        if sum(count for count, _ in items) != size or items[-1][0] < 0:
            return None
    elif size == sum(others) and len(others) > 1:  # it may be their total
        return None
    names = [
        next(
            (
                w
                for w in words
                if sum(w in each for _, each in items) == 1 and w not in ("are", "is")
            ),
            "",
        )
        for _, words in items
    ]
    if not all(names):
        return None
    letters = dict(zip(names, _letters(names), strict=True))
    words = [letters.get(_stem(word), word) for word in event.split()]
    bag = {letters[name]: count for name, (count, _) in zip(names, items, strict=True)}
    note = in_words(f"{letter} is {name}" for name, letter in letters.items())
    return (
        bag,
        " ".join(word for word in words if _stem(word) not in nouns - {"are", "is"}),
        f"{note}.",
    )


def _letters(names: Iterable[str]) -> list[str]:
    letters: list[str] = []
    for name in names:
        letters.append(next(c for c in name.upper() + ascii_uppercase if c not in letters))
    return letters


def _cards(setup: str, event: str) -> tuple[dict[str, int], str, str] | None:
    """Part the pack into the cards that the event describes, and the others."""
    event = " ".join(map(_stem, event.split())).replace(" i ", " is ")
    event = taken("(?:of )?52", event)[1]
    word = "|".join(sorted(set().union(*_PACK) - set(_RANKS[1:10])))
    one = rf"(?:{word}|(?<=a )\d+|\d+(?= of (?:{word})))"
    described, _ = taken(rf"{one}(?: (?:(?:or|of|card|a|an) )*{one})*", event)
    if not described or set(numbers_in(setup)) - {"52"}:
        return None
    options = [set(part.split()) - {"of", "card", "a", "an"} for part in described[0].split(" or ")]
    count = sum(any(option <= card for option in options) for card in _PACK)
    marked = f"{event[: described.start()]}W{event[described.end() :]}"
    note = f"W is the cards that you want ({described[0]}), and N is the rest of the 52."
    return ({"W": count, "N": len(_PACK) - count}, marked, note) if count else None


def _task(bag: dict[str, int], event: str, picks: int, is_stated: bool) -> Task | None:
    """Read what must happen, in an event whose kinds are now capital letters."""
    kind = "[A-Z]"
    either = rf"({kind}(?: (?:or|nor) {kind})*)"
    shapes = {
        "all": rf"(?:(both|all)|(?:all )?(\d+))? ?{either}(?: (both))?",
        "none": rf"(?:not|no|none|neither) {either}",
        "exactly": rf"(?:exactly |only |just )?(\d+) {either}",
        "at least": rf"least (\d+) {either}",
        "at most": rf"most (\d+) {either}",
        "in order": (
            rf"(?:first )?{kind}(?: first)?(?: (?:then|followed by"
            rf"|second|third) {kind})+|{kind} first {kind} second"
        ),
        "in any order": rf"(?:1 {kind} ?){{2,}}(?:any order)?|1 each",
        "the same": "(?:both |all )?same",
        "different": "(?:both |all )?different",
    }
    core = " ".join(word for word in event.split() if not only(word, _HARMLESS))
    for name, shape in shapes.items():
        if not (found := re.fullmatch(shape, core)):
            continue
        kinds, number = re.findall(kind, core) or list(bag) * (name == "in any order"), None
        needs = len(kinds) if name.startswith("in ") else None
        if name == "all":
            needs = 2 if "both" in found.groups() else int(found[2]) if found[2] else None
            if (needs and is_stated and needs != picks) or not (needs or found[1] or picks == 1):
                continue
        elif name in ("exactly", "at least", "at most"):
            number = numeral(int(found[1]))
        if needs and picks not in (needs, *[1] * (not is_stated)):
            return None
        if (needs or picks) == 1 and name not in ("all", "none"):
            return None
        contents = [equation(Var(letter), numeral(count)) for letter, count in bag.items()]
        task = Task.of(
            "picks",
            contents=contents,
            picks=numeral(needs or picks),
            kinds=list(map(Var, kinds)),
            number=number,
        )
        return replace(task, choices=(("event", name),))
    return None
