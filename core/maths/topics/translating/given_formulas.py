"""Reads a story that gives a formula, and asks for a value, an extreme or a landing time.

The story must say what the formula gives, and the question must be about that very thing.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from core.maths import notation
from core.maths.build import ZERO, compare
from core.maths.errors import MathsError, NotMaths
from core.maths.goals import solution_of
from core.maths.requests.definitions import definition
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.topics.probability.sentences import NUMBER, numbers_in, sentences_of
from core.maths.tree import Call, Node, Var, equation, variables, walk

_FORMULA = re.compile(
    r"\$(?P<marked>[^$]*[a-z][^$]*[-+^][^$]*|[A-Za-z](?:\([a-z]\))? ?=[^$]*[a-z][^$]*)\$(?!\d)"
    r"|(?<![\w$])(?P<plain>[A-Za-z](?:\([a-z]\))? ?= ?(?:(?! [A-Za-z]{2,}\b|[.,]\s|\.$)[^$])+)"
)
_THING = r"(?:total )?(?:(?:number|amount) of )?(?P<thing>[a-z]{3,})"
_GIVES = (
    rf"theformula (?:, )?(?:gives|models|represents|describes|shows) (?:the|its) {_THING}",
    rf"(?:^|\. )(?:the|its|[a-z]+s) {_THING}\b[^.]*"
    r"\b(?:given|modell?ed|described|represented|found)"
    r" (?:by|using|with|as)\b[^.]*theformula",
    rf"\b{{name}} (?:, {{letter}} , )?(?:is|represents|gives) (?:the )?{_THING}",
)
_TIME = "(?:second|minute|hour|day|week|month|year)s?|s"
_INPUTS = (
    r"\b{letter} (?:is|represents) (?:the )?"
    r"(?:number of|time (?:, )?in|measured in|in) (?P<unit>[a-z]+)",
    rf"\b(?:after|time) {{letter}} (?:, )?(?:in )?(?P<unit>{_TIME})\b",
    rf"\b{{letter}} (?P<unit>{_TIME}) after\b",
    rf"\btime (?:, )?in (?P<unit>{_TIME})\b",
    r"\b(?:producing|making|selling|for) {letter} (?P<unit>[a-z]{3,}s)\b",
)
_WHAT = r"(?:find|what (?:is|was|will be)|calculate|determine|work out) (?:the|its) "
_WHEN = r"(?:when|at what time|(?:after )?how (?:long|many (?:{unit}))|find (?:the time|when))\b"
_EXTREMES = {
    "maximum value": "maximum|greatest|highest",
    "minimum value": "minimum|least|lowest",
}
# Any other word of the question must be in the story, or it is about something else.
_ASKING_WORDS = """
find what is was will be calculate determine work out the its it total number amount of how high
much far many long when at time after for does did take to reach reaches hit hits strike ground land
maximum greatest highest minimum least lowest point producing making selling second
""".split()
# With one of these, more is asked than a value of the formula.
_MORE = re.compile(
    r"\b(?:and|or|than|rate|change\w*|average|between|first|last|again|twice|half|double[sd]?"
    r"|not|per|each|difference|increase\w*|decrease\w*|before|above|below|over|under|within|back)\b"
)


@dataclass(frozen=True)
class Model:
    formula: Node
    letter: Var
    thing: str  # what the formula gives: "height"
    unit: str  # what its letter counts: "second"


def read_given_formula(text: str, conventions: Conventions) -> Iterator[tuple[Task, Sequence[str]]]:
    found = _FORMULA.search(text)
    if not found or len(text) < len(found[0]) + 40:
        return
    sentences, rounding = sentences_of(text.replace(found[0], " theformula ").replace("$", " "))
    *story, question = sentences
    with suppress(MathsError):
        first, *others = notation.read(found["marked"] or found["plain"], conventions)
        model = _model(first.node, " . ".join(story))
        own = re.findall(r"\d*\.?\d+", found[0].replace(",", ""))
        if not others and set(numbers_in(" ".join(story))) <= set(own):
            task = _asked(model, question.replace(" , ", " "))
            known = {word.removesuffix("s") for word in (*" ".join(story).split(), *_ASKING_WORDS)}
            if not {word.removesuffix("s") for word in re.findall("[a-z]{2,}", question)} <= known:
                return
            note = f"I took the formula to give the {model.thing}."
            yield replace(task, rounding=rounding), [note, *first.assumed]


def _model(written: Node, story: str) -> Model:
    defined = definition(written)
    formula, name = (defined.body, defined.name.lower()) if defined else (written, "theformula")
    is_a_wave = any(isinstance(p, Call) and p.name in ("sin", "cos", "tan") for p in walk(formula))
    if len(variables(formula)) != 1 or is_a_wave or "=" in story:
        raise NotMaths
    (letter,) = variables(formula)
    names = {"name": name, "letter": letter.name.lower()}
    things = {m["thing"] for shape in _GIVES if (m := re.search(_filled(shape, names), story))}
    units = [m["unit"] for shape in _INPUTS if (m := re.search(_filled(shape, names), story))]
    if len(things) != 1 or re.search(r"\b(?:hundreds|thousands|millions|billions|since)\b", story):
        raise NotMaths
    unit = next(iter(units), "none").removesuffix("s") or "second"
    return Model(formula, letter, things.pop(), unit)


def _filled(shape: str, names: dict[str, str]) -> str:
    return re.sub(r"\{(name|letter)\}", lambda slot: names[slot[1]], shape)


def _asked(model: Model, question: str) -> Task:
    unit = "seconds?|s" if model.unit == "second" else f"{model.unit}s?"
    thing, numbers = model.thing, numbers_in(question)
    if _MORE.search(question):
        raise NotMaths
    how = {"height": "how high", "cost": "how much", "distance": "how far"}.get(thing, "how many")
    what = rf"(?:{_WHAT}(?:total |number of |amount of )?{thing}|{how}(?<!many)|how many {thing})\b"
    asks_when = re.match(_WHEN.format(unit=unit), question) and re.fullmatch(_TIME, model.unit)
    at = re.search(
        rf"\b{model.letter.name.lower()} = ({NUMBER})(?: (?:{unit}))?$"
        rf"|\b(?:after|at|for|producing|making|selling) ({NUMBER}) (?:{unit})$",
        question,
    )
    if re.match(what, question) and at and len(numbers) == 1:
        value = equation(model.letter, notation.parse(at[1] or at[2]))
        return Task("evaluate", (model.formula,), at=(value,))
    for wanted, says in _EXTREMES.items():
        extreme = Task("of_the_vertex", (model.formula,), choices=(("wanted", wanted),))
        if not numbers and re.match(rf"{_WHAT}(?:{says}) {thing}\b", question):
            return extreme
        if not numbers and asks_when and re.search(rf"\b(?:{says}) (?:{thing}|point)$", question):
            solution_of(extreme)  # which declines if it has no such extreme
            return replace(extreme, choices=(("wanted", "axis of symmetry"),))
    lands = re.search(r"\b(?:(?:hits?|reach(?:es)?|strikes?) the ground|lands?)$", question)
    if asks_when and lands and thing == "height" and not numbers:
        later = compare(model.letter, ">", ZERO)
        return Task("solve", (equation(model.formula, ZERO),), conditions=(later,))
    raise NotMaths
