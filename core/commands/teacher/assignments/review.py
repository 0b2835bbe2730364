"""Show a teacher an assignment and its key."""

from collections.abc import Iterator, Sequence

from core.classroom.assignments import wording
from core.classroom.assignments.brief import LEVELS
from core.classroom.assignments.records import Assignment, Task
from core.classroom.assignments.times import show_time
from core.commands.running import CommandCall
from core.commands.teacher.assignments.drafting import Draft
from core.messages import Button, Reply, Status

MOST_LISTED = 10


def review(call: CommandCall, draft: Draft, name: str) -> Reply:
    """Show a draft, with the buttons that set it."""
    assignment, room = draft.assignment, call.classroom
    heading = wording.heading(assignment, room) + ("" if draft.due_chosen else wording.DUE_ASSUMED)
    if assignment.set_at:
        save = call.button("confirm", "Save the change", name)
        return Reply.saying(Status.ASKS, heading, buttons=(save,))
    texts = [heading, *([] if draft.sure else [wording.MAY_BE_MISREAD]), *_key(assignment)]
    texts += draft.left_out
    if example := draft.example:
        texts.append(f"For example: {example.read}\n    Answer: {example.answer}")
    differing = [task.label for task in assignment.tasks if task.differs]
    keyless = [task.label for task in assignment.tasks if task.text and not task.expected]
    choices: list[Button] = []
    if differing:
        texts.append(wording.they_differ(differing))
        choices.append(call.button("confirm", "Set with my answers", name))
        choices.append(call.button("engine", "Set with the tutor's", name))
    elif len(keyless) < len(assignment.tasks):
        choices.append(call.button("confirm", "Set it", name))
    if keyless:
        texts.append(wording.need_keys(keyless))
    if not choices:
        texts.append(wording.NOTHING_TO_SET)
    texts.append(wording.CHANGE_THE_DUE if assignment.skill else wording.how_to_change(assignment))
    cancel = call.button("cancel", "Discard", name)
    return Reply.saying(Status.ASKS, *texts, buttons=(*choices, cancel))


def as_set(call: CommandCall, assignment: Assignment) -> Reply:
    """Show an assignment that the class has."""
    live = assignment.due > call.context.now
    choices = [call.button("unlock", "Unlock solutions now", assignment.id)] if live else []
    return Reply.saying(
        Status.DONE,
        wording.heading(assignment, call.classroom),
        *_key(assignment),
        wording.CHANGE_THE_DUE if live else f"Its solutions are unlocked. {wording.CHANGE_THE_DUE}",
        buttons=(*choices, call.button("withdraw", "Withdraw", assignment.id, once=False)),
    )


def overview(call: CommandCall, assignments: Sequence[Assignment]) -> Reply:
    """List a class's latest assignments, and say how to set another."""
    latest, zone = assignments[::-1][:MOST_LISTED], call.classroom.zone
    return Reply.saying(
        Status.DONE if latest else Status.ASKS,
        *(f"{each.title}: due {show_time(each.due, zone)}" for each in latest),
        *wording.HOW_TO_ASSIGN,
        buttons=tuple(
            call.button(f"open{n}", each.title, each.id, once=False)
            for n, each in enumerate(latest, 1)
        ),
    )


def _key(assignment: Assignment) -> Iterator[str]:
    if assignment.skill:
        count = wording.counted(len(assignment.tasks), f"{LEVELS[assignment.level - 1]} question")
        yield f"Each student gets {count} of their own, which I solve and verify."
        return
    for task in assignment.tasks:
        remark = f"{task.remark} With your key, both count." if task.both else task.remark
        yield f"{task.label}. {task.read or task.text}\n    {_verdict(task)} {remark}".rstrip()


def _verdict(task: Task) -> str:
    if task.differs:
        return f"⚠️ We differ. Yours: {task.key}. Mine: {task.answer}."
    if task.answer:
        return (
            f"Answer: {task.answer}" + (" ✓ as yours" if task.key else "") + "." * bool(task.remark)
        )
    if task.key:
        return f"Your answer: {task.key}. I can't check it."
    return "❓ I can't solve this one."
