"""What a question asks of its answer, beyond its value: from its goal, or from its wording."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from core.maths.goals import AnswerType, goal_of
from core.maths.marking.quantities import is_money
from core.maths.requests.numerals import CARDINALS
from core.maths.task import Rounding, Task
from core.maths.units import Unit, unit_named, units_at


@dataclass(frozen=True)
class Demands:
    type: AnswerType = "value"
    form: str = ""  # one of those in form.py; if empty, the key's own shape suggests one
    written_as: tuple[str, ...] = ()  # each holds only if the key is written that way too
    rounding: Rounding | None = None
    keeps_unit: bool = False  # the question names the unit, so the same amount in another won't do
    roughly: bool = False  # a sensible decimal is as good as the exact value
    layout: Literal["", "subject", "zero"] = ""  # of an equation: y = …, or … = 0
    wording: str = ""
    task: Task | None = None

    def says(self, pattern: str) -> bool:
        return re.search(pattern, self.wording, re.IGNORECASE) is not None


ORDERED = (
    r"\b(?:order|ascending|descending|arrange|sort|(?:smallest|largest|biggest|lowest|highest) "
    r"(?:first|to)|terms|next \w+ numbers|sequence|respectively|co-?ordinates|shared?|ratio)\b"
)
UNORDERED = (
    r"\b(?:solve|solutions|roots|zeros|factors|multiples|primes?|which|list|all|possible|modes"
    r"|(?:two|three) (?:\w+ )?(?:numbers|integers)|integers|values of|elements|members)\b|[∩∪]"
)
CLOCK = r"\b(?:time|when|clock|arrives?|leaves?|starts?|ends?|finish(?:es)?|[ap]\.?m)\b"
CIRCULAR = r"π|\b(?:pi|(?:semi-?)?circ\w+|radius|diameter|sphere|cylinder|cone|arc|sector)\b"
ALGEBRA = r"simplif|expand|expression|in terms of|factori[sz]e|differentiate|like terms|formula"
REWRITING = r"\b(?:convert|change|express|write|rewrite|simplify|turn)\b"
_PROBABILITY = r"\b(?:probability|chance|likelihood)\b|(?-i:\bP ?\()"
_SIMPLEST = r"simplest|lowest terms|simplif"
_EXACTLY = r"\bexact\b|in terms of|\bsurd|radical form"
_AS = r"\b(?:as|to|into|in) (?:an? )?(?:single |simplified )?"
_WRITTEN_AS = {
    "fraction": r"improper|top.heavy",
    "any_fraction": rf"{_AS}fraction|what fraction|{_SIMPLEST}",
    "decimal": rf"{_AS}decimal|ordinary number|in (?:figures|digits)",
    "percent": rf"{_AS}percent|(?:what|the) percent",
    "mixed": r"mixed (?:number|fraction)",
    "standard_form": r"standard (?:index )?form|scientific notation",
}
_FORMS = {
    "primes": r"product of (?:its )?prime|prime factori[sz]ation",
    "factorised": r"\bfactori[sz]e|^factor\b",
    "completed_square": r"complete the square|vertex form",
    "expanded": r"\bexpand|multiply out",
    "rationalised": r"rationali[sz]e",
}
_COUNT = rf"(\d{{1,2}}|{'|'.join(list(CARDINALS)[1:10])})"
_PLACES = re.compile(rf"\b{_COUNT} ?(?:d\.? ?p\b|decimal places?)", re.IGNORECASE)
_FIGURES = re.compile(rf"\b{_COUNT} ?(?:s\.? ?f\b|sig\w*\.? (?:fig|digit))", re.IGNORECASE)
_NEAREST = re.compile(r"\bnearest (\w+)", re.IGNORECASE)
_NEAREST_PLACES = {"tenth": 1, "hundredth": 2, "thousandth": 3}
_BEFORE_A_UNIT = re.compile(r"\b(?:in|into|to|as|many) ", re.IGNORECASE)


def of_wording(wording: str, unit: Unit | None = None) -> Demands:
    """Read what a question's words ask of an answer that has this unit."""
    said = Demands(wording=wording)
    is_chance = said.says(_PROBABILITY)
    form = next((form for form, cue in _FORMS.items() if said.says(cue)), "")
    is_subject = said.says(r"subject|y ?= ?mx|slope.intercept|gradient.intercept|solve for")
    return replace(
        said,
        form="any" if is_chance and not said.says(_SIMPLEST) else form,
        written_as=tuple(name for name, cue in _WRITTEN_AS.items() if said.says(cue)),
        rounding=_rounding(wording),
        keeps_unit=_names(wording, unit),
        roughly=bool(unit or is_chance or said.says(CIRCULAR)) and not said.says(_EXACTLY),
        layout="subject" if is_subject else "zero" if said.says(r"by ?\+ ?c ?= ?0") else "",
    )


def of_task(task: Task, wording: str, unit: Unit | None, is_rough: bool) -> Demands:
    """Take the demands from a task's goal. Its wording adds what a task does not record."""
    goal, said = goal_of(task), of_wording(wording, unit)
    given = [unit_named(name).dimensions for _, name in task.units]
    converts = goal.form == "converted" or bool(unit and given == [unit.dimensions])
    is_named = goal.answer == "quantity" and bool(task.unit) and not is_money(unit)
    roughly = is_rough or goal.answer == "quantity" or "any" in (goal.form, said.form)
    return replace(
        said,
        type=goal.answer,
        form="any" if said.form == "any" else goal.form,
        written_as=(task.written_as,) if task.written_as else (),
        rounding=task.rounding,
        keeps_unit=said.keeps_unit or is_named or (converts and len(task.given) == 1),
        roughly=roughly and not said.says(_EXACTLY),
        task=task,
    )


def _rounding(wording: str) -> Rounding | None:
    if found := _PLACES.search(wording) or _FIGURES.search(wording):
        count = CARDINALS.get(found[1].lower()) or int(found[1])
        return Rounding(count, "places" if found.re is _PLACES else "figures")
    nearest = _NEAREST.search(wording)
    return Rounding(_NEAREST_PLACES.get(nearest[1].lower(), 0)) if nearest else None


def _names(wording: str, unit: Unit | None) -> bool:
    """Spot "in kg", "to kg" and "how many minutes", and the two units of "hours and minutes"."""
    named = (u for at in _BEFORE_A_UNIT.finditer(wording) for u in units_at(wording, at.end())[0])
    return bool(unit) and any(unit and each.dimensions == unit.dimensions for each in named)
