"""The part of /review for homework: one verdict for everyone who gave the same answer."""

from core.classroom.assignments import wording
from core.classroom.assignments.marking import gist, options_in
from core.classroom.assignments.records import AssignmentStore
from core.classroom.review import wording as review_wording
from core.classroom.review.answers import WaitingAnswer, waiting_answers
from core.classroom.statistics.pupils import fit_to_show, pupils_of
from core.classroom.statistics.work import Try
from core.commands.running import CommandCall
from core.commands.teacher.assignments.remarking import remark, revise
from core.memory.misconceptions import name_of
from core.messages import Reply, Status

ANSWERS = "answers"
ACTIONS = ("accept", "reject", "later", ANSWERS)


async def waiting(call: CommandCall) -> list[WaitingAnswer]:
    services, room = call.context.services, call.classroom
    assignments = await AssignmentStore(services, room.id).every()
    pupils = [pupil async for pupil in pupils_of(services, room.id)] if assignments else []
    return waiting_answers(pupils, assignments, call.context.now)


async def review_answers(call: CommandCall, *first: str) -> Reply:
    """Carry out a verdict if one was pressed, and show the next answer."""
    items, texts = await waiting(call), list(first)
    chosen = next((each for each in items if call.pressed and each.id == call.argument), None)
    if call.pressed in ("accept", "reject"):
        decide = _accept if call.pressed == "accept" else _reject
        texts.append(await decide(call, chosen) if chosen else review_wording.ALREADY_DECIDED)
        items, chosen = await waiting(call), None
    if not items:
        return Reply.saying(Status.DONE, *texts, review_wording.NO_ANSWERS)
    shown = chosen or items[0]
    is_hers = shown.task.by_hand
    choices = [
        call.button("accept", "Full marks" if is_hers else "Accept it", shown.id),
        call.button("reject", "No marks" if is_hers else "It's wrong", shown.id),
    ]
    if len(items) > 1:
        following = items[(items.index(shown) + 1) % len(items)]
        choices.append(call.button("later", review_wording.SKIP, following.id, once=False))
    texts += [review_wording.answers_waiting(call.classroom.name, len(items)), *_in_full(shown)]
    return Reply.saying(Status.DONE, *texts, buttons=tuple(choices))


def _in_full(item: WaitingAnswer) -> list[str]:
    task, shared, title = item.task, item.shared, item.assignment.title
    names = [pupil.name for pupil, *_ in shared.givers]
    facts = [f"“{title}”, question {task.label}: {shared.question}"]
    if task.expected:
        facts.append(f"Key: {task.with_value(task.expected)}")
    answer = "\n".join(map(fit_to_show, task.with_value(shared.answer).splitlines()))
    facts.append(f"{wording.counted(len(names), 'student')} wrote: {answer}")
    facts.append(f"That is {', '.join(names)}.")
    if task.by_hand:
        why = review_wording.part_marks(title, names[0], task.label, wording.marks(task.marks))
    elif shared.is_unmarked:
        why = review_wording.COULD_NOT_MARK
    else:
        why = review_wording.marked_wrong(name_of(shared.misconception or ""))
    return ["\n".join(facts), why]


async def _accept(call: CommandCall, item: WaitingAnswer) -> str:
    """Credit them all. Unless she marks it by hand, it is right for whoever gives it later too."""
    task, index, answer = item.task, item.shared.index, item.shared.answer
    if task.by_hand or task.is_variant:
        count = await _rule(call, item, is_right=True)
    else:
        services, tasks = call.context.services, list(item.assignment.tasks)
        labels = await options_in(answer, task, services.engine) if task.options else []
        tasks[index] = task.but(also_right=(*task.also_right, ", ".join(labels) or answer))
        assignment = item.assignment.but(tasks=tuple(tasks))
        await AssignmentStore(services, assignment.classroom).file(assignment)
        count, _ = await remark(call, assignment, [index], only_up=True)
    return review_wording.credited(wording.counted(count, "student"))


async def _reject(call: CommandCall, item: WaitingAnswer) -> str:
    await _rule(call, item, is_right=False)
    return review_wording.REJECTED


async def _rule(call: CommandCall, item: WaitingAnswer, is_right: bool) -> int:
    """Give the verdict to each who gave the answer, and count the marks that rose."""
    rose = 0

    def ruled(each: Try) -> Try:
        if gist(each.answer) != gist(item.shared.answer) or each.ruled:
            return each
        if is_right:
            return each.but(outcome="right", misconception=None, ruled=True)
        return each.but(outcome="wrong", ruled=True)

    for pupil, work, _ in item.shared.givers:
        if work.given is None:
            after = work.but(tries=tuple(map(ruled, work.tries)))
            after = work.with_mark(float(is_right)) if item.task.by_hand else after
            await revise(call, item.assignment, item.shared.index, pupil.seat, work, after)
            rose += after.share > work.share
    return rose
