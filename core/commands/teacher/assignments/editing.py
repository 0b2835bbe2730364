"""Change a draft as a teacher asks."""

import asyncio
from collections.abc import Sequence

from core.classroom.assignments import wording
from core.classroom.assignments.brief import Brief, Edit
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.marking import only_number, value_of
from core.classroom.assignments.pictures import as_figure
from core.classroom.assignments.records import Assignment
from core.classroom.assignments.task import Task
from core.classroom.statistics.pupils import Pupil, called, pupils_of
from core.commands.running import CommandCall
from core.commands.teacher.assignments.drafting import task_from, with_picture
from core.commands.teacher.assignments.drafts import Draft, store_of
from core.media.worksheets import Item
from core.media.worksheets.keys import keyed, split_key

TITLE_CHARACTERS = 60
MOST_MARKS = 100
MOST_TRIES = 20
_OFF = ("off", "unlimited", "not required")
_FOR_VARIANTS_TOO = ("marks", "tries", "working", "drop")


async def amended(call: CommandCall, draft: Draft, brief: Brief) -> Draft:
    before = assignment = draft.assignment
    for edit in brief.edits:
        assignment = assignment.but(tasks=await _edited(call, assignment, edit))
    title = " ".join((brief.title or assignment.title).split())[:TITLE_CHARACTERS]
    if call.context.services.policy.blocks(title):
        raise BadInput("That title has words that I may not show to students.")
    assignment = assignment.but(title=title, due=brief.due or assignment.due)
    if assignment.set_at:
        changed = (n for n, task in enumerate(assignment.tasks) if task != before.tasks[n])
        draft = draft.but(changed=tuple(sorted({*draft.changed, *changed})))
    if brief.students:
        if assignment.set_at and not before.for_some:
            raise BadInput(wording.EVERYONE_HAS_IT)
        is_all = [name.lower() for name in brief.students] in (["all"], ["everyone"])
        pupils = [] if is_all else await pupils_called(call, brief.students)
        draft = draft.but(students=tuple(pupil.handle for pupil in pupils))
        assignment = assignment.but(for_some=not is_all)
    return draft.but(assignment=assignment, due_chosen=draft.due_chosen or bool(brief.due))


async def pupils_called(call: CommandCall, names: Sequence[str]) -> list[Pupil]:
    """Find one student for each name, or say which name is at fault."""
    everyone = pupils_of(call.context.services, call.classroom.id)
    pupils, found = [pupil async for pupil in everyone if not pupil.seat.left], []
    for name in names:
        meant = called(name, pupils)
        if len(meant) != 1:
            raise BadInput(wording.which_student(name, [pupil.name for pupil in meant]))
        found += meant
    return found


async def _edited(call: CommandCall, assignment: Assignment, edit: Edit) -> tuple[Task, ...]:
    tasks = list(assignment.tasks)
    if assignment.set_at and edit.setting in ("change", "drop"):
        raise BadInput(wording.ALREADY_OUT)
    groups = _groups(assignment, edit)
    if edit.setting == "drop":
        return tuple(task for n, task in enumerate(tasks) if not any(n in g for g in groups))
    picture = await _picture(call, edit) if edit.setting == "picture" else None
    for group in groups:
        if len(group) > 1 and edit.setting in ("change", "key"):
            raise BadInput(wording.which_part([tasks[n].label for n in group]))
        for index in group:
            task = tasks[index]
            if task.is_variant and edit.setting not in _FOR_VARIANTS_TOO:
                raise BadInput(wording.VARIANTS_ARE_FIXED)
            if edit.setting in ("change", "key"):
                tasks[index] = await _rewritten(call, assignment, task, edit)
            elif edit.setting == "picture":
                tasks[index] = with_picture(task, picture) if picture else task.but(picture=None)
            else:
                tasks[index] = _with_setting(task, edit, len(group))
    return tuple(tasks)


def _groups(assignment: Assignment, edit: Edit) -> list[list[int]]:
    """List the questions that an edit is for, each as the indices of its parts."""
    wholes = dict.fromkeys(task.part_of or task.label for task in assignment.tasks)
    if edit.setting == "picture" and not edit.labels and len(wholes) > 1:
        raise BadInput(wording.WHICH_PICTURE)
    for label in edit.labels:
        if not assignment.parts(label):
            raise BadInput(wording.no_such_question(label, assignment))
    return [assignment.parts(label) for label in edit.labels or wholes]


def _with_setting(task: Task, edit: Edit, parts: int) -> Task:
    is_on, value = edit.value.lower() not in _OFF, edit.value.replace(",", ".")
    if edit.setting == "marks":
        if float(value) > MOST_MARKS:
            raise BadInput(f"A question can carry up to {MOST_MARKS} marks.")
        return task.but(marks=float(value) / parts)
    if edit.setting == "tolerance":
        return _with_tolerance(task, value, is_on, is_named=bool(edit.labels))
    if edit.setting == "manual":
        if not (is_on or task.expected):
            raise BadInput(wording.needs_a_key(task.label))
        return task.but(by_hand=is_on)
    if task.options and not (edit.labels and edit.setting == "tries"):
        return task  # a choice has no working, and more tries only if she names it
    if edit.setting == "working":
        return task.but(needs_working=is_on)
    if is_on and not 0 < int(value[:9]) <= MOST_TRIES:
        raise BadInput(f"Give from 1 to {MOST_TRIES} tries, or: tries unlimited")
    return task.but(tries=int(value[:9]) if is_on else None)


def _with_tolerance(task: Task, value: str, is_on: bool, is_named: bool) -> Task:
    if not is_on:
        return task.but(tolerance=None)
    key = task.key or task.answer
    number = None if task.options else only_number(key)
    if number is None and is_named:
        raise BadInput(wording.needs_a_number(task.label))
    if number is None:
        return task
    size = float(value.strip("% ")[:20])
    tolerance = size * abs(float(value_of(number))) / 100 if "%" in value else size
    return task.but(key=key, tolerance=round(tolerance, 12))


async def _rewritten(call: CommandCall, assignment: Assignment, task: Task, edit: Edit) -> Task:
    """Work a question out again, with new words or a new key, and keep its settings."""
    if edit.setting == "change":
        text, key = split_key(edit.value)
        key = key or task.key
    else:
        text, key = task.text, "" if edit.value.lower() == "yours" else edit.value
    written = keyed(Item(task.label, text, task.options, tolerance=task.tolerance), key)
    fresh = await task_from(call, written, assignment, task.worked if text == task.text else None)
    if assignment.set_at and not fresh.expected:
        raise BadInput(wording.needs_a_key(task.label))
    kept = {"part_of", "marks", "picture", "tries", "needs_working"}
    return fresh.but(**{name: getattr(task, name) for name in kept})


async def _picture(call: CommandCall, edit: Edit) -> str | None:
    files = call.context.event.attachments
    if edit.value.lower() in _OFF:
        return None
    if len(files) != 1:
        raise BadInput(wording.ONE_PICTURE)
    return await store_of(call).keep_picture(await asyncio.to_thread(as_figure, files[0]))
