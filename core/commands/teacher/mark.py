"""/mark: the teacher's own mark for one student's answer, which nothing else changes."""

import re

from core.classroom.assignments import wording
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.records import Assignment, digest, titled
from core.classroom.assignments.task import Task
from core.classroom.statistics.pupils import Pupil
from core.classroom.statistics.work import Work
from core.commands.running import CommandCall
from core.commands.student.set_question import blank_problem
from core.commands.teacher.assignments.drafts import store_of
from core.commands.teacher.assignments.editing import pupils_called
from core.commands.teacher.assignments.remarking import Marker, revise
from core.messages import Reply, Status

_ORDER = re.compile(
    r"(?P<name>.+?)[\s,]+(?:question |q)?(?P<label>\d[\w()]*|[A-Z]\d+)(?::\s*|\s+)"
    r"(?P<mark>right|correct|wrong|auto|\d{1,3}(?:[.,]\d{1,2})?)(?: ?/ ?(?P<of>\d{1,3})| marks?)?",
    re.IGNORECASE,
)
_SHARES = {"right": 1.0, "correct": 1.0, "wrong": 0.0, "auto": None}


async def mark(call: CommandCall) -> Reply:
    try:
        return await _mark(call)
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error))


async def _mark(call: CommandCall) -> Reply:
    every = await store_of(call).every()
    if call.pressed:
        id_, _, text = call.argument.partition(" ")
        every = [each for each in every if each.id == id_]
    else:
        named, text = titled(call.argument, every)
        every = [named] if named else every
    order = _ORDER.fullmatch(text)
    if order is None or not every:
        raise BadInput(wording.HOW_TO_MARK if every else wording.NOTHING_TO_MARK)
    (pupil,), label = await pupils_called(call, [order["name"]]), order["label"]
    theirs = [each for each in every[::-1] if pupil.as_set(each) and each.parts(label)]
    if not theirs:
        raise BadInput(wording.not_theirs(pupil.name, label))
    if len(theirs) > 1:
        choices = (
            call.button(f"pick{n}", each.title, f"{each.id} {text}")
            for n, each in enumerate(theirs[:10], 1)
        )
        return Reply.saying(Status.ASKS, wording.IN_WHICH_ONE, buttons=tuple(choices))
    (assignment,) = theirs
    index, *others = assignment.parts(label)
    if others:
        raise BadInput(wording.which_part([assignment.tasks[n].label for n in (index, *others)]))
    share = _share(order, assignment.tasks[index])
    before, after = await _override(call, assignment, index, pupil, share)
    return Reply.saying(
        Status.DONE, wording.overridden(pupil.name, assignment, index, before, after)
    )


def _share(order: re.Match[str], task: Task) -> float | None:
    if (word := order["mark"].lower()) in _SHARES:
        return _SHARES[word]
    given, out_of = float(word.replace(",", ".")), float(order["of"] or round(task.marks, 2))
    if given > out_of or not out_of:
        raise BadInput(f"Question {task.label} is out of {wording.marks(task.marks)}.")
    return given / out_of


async def _override(
    call: CommandCall, assignment: Assignment, index: int, pupil: Pupil, share: float | None
) -> tuple[Work, Work]:
    now, task, place = call.context.now, assignment.tasks[index], assignment.place(index)
    before = pupil.on(assignment)[index] or Work(
        question=task.shown, skill=task.skill, assignment=place, started=now, updated=now
    )
    if share is not None:
        after = before.with_mark(share)
    else:
        after = before.but(given=None, tries=tuple(each.but(ruled=False) for each in before.tries))
        records = call.context.services.records_of(pupil.seat.person)
        own = await records.problem(digest(place))
        if problem := own or (
            None if task.is_variant else await blank_problem(call.context, assignment, index)
        ):
            after = await Marker(call, assignment, index, problem).again(after)
    await revise(call, assignment, index, pupil.seat, before, after)
    return before, after
