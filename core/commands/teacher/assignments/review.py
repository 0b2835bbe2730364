"""Show a teacher an assignment and its key."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.classroom.assignments import wording
from core.classroom.assignments.records import Assignment
from core.classroom.assignments.task import Task
from core.classroom.assignments.times import show_time
from core.classroom.assignments.topics import LEVELS
from core.classroom.statistics.pupils import pupils_of
from core.classroom.statistics.summary import topic_of
from core.commands.running import CommandCall
from core.commands.teacher.assignments.drafts import Draft, keep
from core.commands.teacher.assignments.keys import PICTURE
from core.messages import Button, Reply, Status

MOST_BUTTONS = 10


async def review(call: CommandCall, draft: Draft, name: str, *first: str) -> Reply:
    """Show a draft, with the buttons that set it."""
    assignment, room = draft.assignment, call.classroom
    heading = wording.heading(assignment, room) + ("" if draft.due_chosen else wording.DUE_ASSUMED)
    texts = [*first, heading]
    if draft.students:
        pupils = pupils_of(call.context.services, room.id)
        names = [pupil.name async for pupil in pupils if pupil.handle in draft.students]
        texts.append(f"{'Also' if assignment.set_at else 'Only'} for {', '.join(names)}.")
    cancel = call.button("cancel", "Discard", name)
    if assignment.set_at:
        texts += [_question(assignment.tasks[index]) for index in draft.changed]
        label = "Save and re-mark" if draft.changed else "Save the change"
        return Reply.saying(
            Status.ASKS, *texts, buttons=(call.button("confirm", label, name), cancel)
        )
    texts += [*([] if draft.sure else [wording.MAY_BE_MISREAD]), *_key(assignment), *draft.left_out]
    texts += [f"For example: {each.shown}\n    Answer: {each.answer}" for each in draft.examples]
    differing = [task.label for task in assignment.tasks if task.differs and not task.by_hand]
    keyless = [task.label for task in assignment.tasks if not task.can_be_set]
    choices: list[Button] = []
    if differing:
        texts.append(wording.they_differ(differing))
        choices.append(call.button("confirm", "Set with my answers", name))
        choices.append(call.button("engine", "Set with the tutor's", name))
    elif len(keyless) < len(assignment.tasks):
        choices.append(call.button("confirm", "Set it", name))
    if keyless:
        texts.append(wording.need_keys(keyless))
    if choices:
        choices.append(call.button("print", "Print", name, once=False))
    else:
        texts.append(wording.NOTHING_TO_SET)
    texts.append(wording.how_to_change(assignment))
    return Reply.saying(Status.ASKS, *texts, buttons=(*choices, cancel))


def as_set(call: CommandCall, assignment: Assignment) -> Reply:
    """Show an assignment that the class has, and take it in hand."""
    name, live = keep(call, Draft(assignment=assignment)), assignment.due > call.context.now
    choices = [call.button("unlock", "Unlock solutions now", assignment.id)] if live else []
    choices.append(call.button("print", "Print", name, once=False))
    others = [room for room in call.context.standing.teaches if room.id != assignment.classroom]
    source = f"{assignment.classroom}/{assignment.id}"
    for n, room in enumerate(others[:MOST_BUTTONS], 1):
        choices.append(call.about(room).button(f"copy{n}", f"Copy to {room.name}", source, False))
    return Reply.saying(
        Status.DONE,
        wording.heading(assignment, call.classroom),
        *_key(assignment),
        ("" if live else "Its solutions are unlocked. ") + wording.how_to_change(assignment),
        buttons=(*choices, call.button("withdraw", "Withdraw", assignment.id, once=False)),
    )


def overview(call: CommandCall, assignments: Sequence[Assignment]) -> Reply:
    """List a class's assignments, the latest first, and say how to set another."""
    latest, zone = assignments[::-1], call.classroom.zone
    listed = "\n".join(f"{each.title}: due {show_time(each.due, zone)}" for each in latest)
    return Reply.saying(
        Status.DONE if latest else Status.ASKS,
        *([listed, wording.OPEN_BY_NAME] if latest else []),
        *wording.HOW_TO_ASSIGN,
        buttons=tuple(
            call.button(f"open{n}", each.title, each.id, once=False)
            for n, each in enumerate(latest[:MOST_BUTTONS], 1)
        ),
    )


def _key(assignment: Assignment) -> Iterator[str]:
    kinds = Counter(_kind(assignment, task) for task in assignment.tasks if task.is_variant)
    if kinds:
        yield "Each student gets their own questions, which I solve and verify."
        yield "\n".join(f"{count} × {kind}" for kind, count in kinds.items())
    yield from (_question(task) for task in assignment.tasks if not task.is_variant)


def _kind(assignment: Assignment, task: Task) -> str:
    level = task.level or (None if task.weakest else assignment.level)
    named = f"{topic_of(task)}, {LEVELS[level - 1] if level else 'at their own level'}"
    return f"{named} {wording.conditions(task)}".rstrip()


def _question(task: Task) -> str:
    lines = [f"{task.label}. {task.shown or topic_of(task)} {wording.conditions(task)}".rstrip()]
    if task.options:
        lines.append("   ".join(f"{each.label}) {each.text}" for each in task.options))
    if task.picture:
        lines.append("With a picture.")
    elif PICTURE in task.text:
        lines.append(wording.no_picture(task.label))
    if task.read and task.heading is None:
        lines.append(f"Read as: {task.read}")
    if not task.is_variant:
        both = "With your key, both count." if task.both and task.differs else ""
        remarks = () if task.by_hand else (task.remark, both)
        lines.append(" ".join(filter(None, (_verdict(task), *remarks))))
    if task.also_right:
        lines.append(f"Also right: {'; '.join(task.also_right)}")
    return "\n    ".join(lines)


def _verdict(task: Task) -> str:
    key, answer = task.with_value(task.key), task.with_value(task.answer)
    if task.tolerance:
        key += f" ± {wording.figure(task.tolerance, 12)}"
    if task.by_hand:
        return "You mark this one, in /review."
    if task.odd_key:
        return wording.odd_key(task)
    if task.differs:
        return f"⚠️ We differ. Yours: {key}. Mine: {answer}."
    if task.answer:
        shown = f"Answer: {key if task.tolerance else answer}"
        return shown + (" ✓ as yours" if task.key else "") + "." * bool(task.remark)
    if task.key:
        return f"Your answer: {key}. I can't check it."
    return "❓ I can't solve this one."
