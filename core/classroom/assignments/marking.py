"""Mark by what the teacher asked for, where that is more than the engine's own answer."""

import re
from fractions import Fraction
from typing import Literal

from core.classroom.assignments.records import AssignmentStore, Place
from core.classroom.assignments.task import Task
from core.engine.client import Engine
from core.maths.results import Mark
from core.media.worksheets import Item
from core.media.worksheets.keys import keyed
from core.records.problems import Outcome, Problem
from core.services.services import Services

RIGHT = Mark(True, "finished", True, "That's right. Well done!")
WRONG_OPTION = Mark(False, None, False, "That's not the one.")
_NUMBER = re.compile(
    r"(?<![A-Za-z^\d.])[-−]?(?:\d+/[1-9]\d*|\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.?\d+)"
)
_OPERATION = re.compile(r"[\w)%] ?[-−+*×÷/^x] ?[\w(£$€]|\bof\b")


async def mark_by_teachers_key(problem: Problem, text: str, services: Services) -> Mark | None:
    """Give the mark for an option, or credit by a key that counts beside the problem's answer."""
    if problem.assignment is None:
        return None
    place = Place.parse(problem.assignment)
    assignment = await AssignmentStore(services, place.classroom).get(place.assignment)
    if assignment is None:
        return None
    task, engine = assignment.tasks[place.number], services.engine
    if task.options:
        picked = await options_in(text, task, engine)
        right = [set(key.split(", ")) for key in (task.expected, *task.also_right)]
        return (RIGHT if set(picked) in right else WRONG_OPTION) if picked else None
    if gist(text) in map(gist, (*task.also_right, *[task.key] * task.odd_key)):
        return RIGHT
    if not (task.both or task.also_right or task.tolerance):
        return None
    mark = await engine.attempt_against(task.as_key(assignment.conventions), text, ())
    return mark if mark and mark.credit else None


def outcome_of(mark: Mark | None) -> Outcome | Literal["unmarked"]:
    if mark and mark.credit:
        return "right"
    if mark and (mark.correct or mark.form in ("rounded", "unfinished")):
        return "unfinished"
    return "unmarked" if mark is None or mark.correct is None else "wrong"


async def options_in(text: str, task: Task, engine: Engine) -> list[str]:
    """List the labels of the options that a text picks, by label or by value."""
    labelled = {each.label: each.text for each in task.options}
    if text in labelled and text in labelled.values() and labelled[text] != text:
        return []  # a bare 3, among options that are numbered
    if stored := [label for label in labelled if text == task.with_value(label)]:
        return stored
    named = keyed(Item("", "", task.options), text)
    if (labels := named.keys[0].split(", ") if named.keys else []) and set(labels) <= {*labelled}:
        return sorted(set(labels))
    equal = [label for label, value in labelled.items() if (await engine.mark(text, value)).credit]
    return equal if len(equal) == 1 else []


def only_number(text: str) -> re.Match[str] | None:
    found = list(_NUMBER.finditer(text))
    return found[0] if len(found) == 1 and len(found[0][0]) < 40 else None


def value_of(number: re.Match[str]) -> Fraction:
    return Fraction(number[0].replace("−", "-").replace(",", ""))


def shows_working(text: str, question: str) -> bool:
    """Say whether there is a step between the question and the answer."""
    steps = [gist(step) for step in re.split(r"\n|;|=>|→|⇒", text) if re.search(r"\d", step)]
    own = {step for step in steps if step not in gist(question) or step == steps[-1]}
    if len(own) > 1:
        return True
    *before, _ = text.split("=")
    return any(_OPERATION.search(side) and gist(side) not in gist(question) for side in before)


def gist(answer: str) -> str:
    """Spell an answer so that "X = −3." and "-3" are the same, but "1 1/2" and "11/2" are not."""
    text = answer.casefold().replace("−", "-").replace("×", "*").strip().rstrip(".")
    text = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(text.split()))
    return text[2:] if re.fullmatch(r"[a-z]=[^=]+", text) else text
