"""Hand in answers: several at once, a choice, one with a limit, or one that cannot be marked."""

from dataclasses import dataclass

from core.classroom.assignments import wording
from core.classroom.assignments.evidence import follow
from core.classroom.assignments.marking import options_in, outcome_of, shows_working
from core.classroom.assignments.task import Task
from core.classroom.review.cases import remind
from core.classroom.statistics.work import ANSWER_CHARACTERS, Try, Work, add_work
from core.commands.attempts import mark_attempt
from core.commands.context import EventContext
from core.commands.student.homework_sheets import Sheet, button, note_viewed
from core.commands.student.set_question import problem_for
from core.maths.results import Mark
from core.messages import Button, Reply, Status
from core.records.problems import Problem

MOST_PICKS = 12
LABEL_CHARACTERS = 24  # of an option, for its words to go on its button


@dataclass(frozen=True)
class Verdict:
    say: str
    mark: Mark | None = None


def needs_no_more(task: Task, work: Work | None, mark: Mark | None) -> bool:
    """Say whether a try is like one at any other question, which the agent can answer."""
    is_open = work is None or work.given is None
    return task.is_plain and is_open and mark is not None and mark.correct is not None


async def hand_in(context: EventContext, sheet: Sheet, answers: dict[int, str]) -> Reply:
    """Mark and store some answers, and give the one reply to them all."""
    note_viewed(context, sheet)
    tasks = sheet.assignment.tasks
    verdicts = {n: await _hand_in(context, sheet, n, text) for n, text in answers.items()}
    if len(verdicts) > 1:
        texts = [f"{tasks[n].label}. {verdict.say}" for n, verdict in verdicts.items()]
        texts.append(wording.score(sheet.assignment, sheet.marks))
        picks = (
            button(context, f"pick{n + 1}", tasks[n].label, sheet, n)
            for n in sheet.left[:MOST_PICKS]
        )
        return Reply.saying(Status.MARKED, *texts, buttons=tuple(picks), private=True)
    ((index, verdict),) = verdicts.items()
    mark = verdict.mark
    return Reply.saying(
        Status.MARKED,
        verdict.say,
        buttons=(
            *option_buttons(context, sheet, index),
            button(context, "next", "Next question", sheet, index),
        ),
        correct=mark.correct if mark else None,
        form=mark.form if mark else None,
        credit=mark.credit if mark and mark.correct is not None else None,
        private=True,
    )


def as_read(context: EventContext, sheet: Sheet, answers: dict[int, str]) -> Reply:
    """Show how a page was read, before it can cost a try."""
    note_viewed(context, sheet)
    listed = "\n".join(f"{sheet.assignment.tasks[n].label}) {text}" for n, text in answers.items())
    (index, first), *others = answers.items()
    action, handed = ("send", listed) if others else ("answer", first)
    send = button(context, action, "Hand it in", sheet, index, handed)
    texts = wording.AS_READ, listed, wording.IF_MISREAD
    return Reply.saying(Status.ASKS, *texts, buttons=(send,), private=True)


def option_buttons(context: EventContext, sheet: Sheet, index: int) -> list[Button]:
    """Give a button for each option, unless several must be chosen, or it is too late to choose."""
    task = sheet.assignment.tasks[index]
    if index not in sheet.left or ", " in task.expected:
        return []
    fits = all(len(each.text) <= LABEL_CHARACTERS for each in task.options)
    return [
        button(
            context,
            f"option{n}",
            f"{each.label}) {each.text}" if fits else each.label,
            sheet,
            index,
            f"({each.label})",
        )
        for n, each in enumerate(task.options, 1)
    ]


async def _hand_in(context: EventContext, sheet: Sheet, index: int, text: str) -> Verdict:
    """Mark one answer. The sheet's work is brought up to date."""
    task, work = sheet.assignment.tasks[index], sheet.work.get(index)
    problem = await problem_for(context, sheet.assignment, index)
    if work and (work.is_closed(task) or work.shown):
        return Verdict(wording.closed(task, work))
    if task.options:
        if not (labels := await options_in(text, task, context.services.engine)):
            return Verdict(wording.choose_one(task))
        text = ", ".join(labels)
    if task.needs_working:
        text = "\n".join(map(str.strip, text.split(";")))
    mark = None if task.by_hand else await mark_attempt(context, problem, text)
    if task.odd_key and not (mark and mark.credit):
        mark = None
    if mark and mark.credit and task.needs_working and not _has_worked(text, problem, work):
        return Verdict(wording.SHOW_WORKING)
    mark = await _diagnosed(context, problem, task, text, mark)
    answer = text if ", " in text else task.with_value(text)
    work = sheet.work[index] = await _store(context, problem, answer, mark)
    if outcome_of(mark) == "unmarked":
        await remind(context.services, sheet.room)
        return Verdict(wording.HANDED_IN if task.by_hand else wording.KEPT_FOR_TEACHER)
    assert mark
    slip = mark.slip.say if mark.slip else ""
    return Verdict(wording.marked(task, work, mark, slip), mark)


def _has_worked(text: str, problem: Problem, work: Work | None) -> bool:
    has_stepped = work is not None and any(each.outcome == "unfinished" for each in work.tries)
    return has_stepped or shows_working(text, problem.question)


async def _diagnosed(
    context: EventContext, problem: Problem, task: Task, labels: str, mark: Mark | None
) -> Mark | None:
    """Name the slip behind a wrong option, by marking its value."""
    value = next((each.text for each in task.options if each.label == labels), None)
    if value is None or mark is None or mark.credit or task.by_teacher:
        return mark
    as_value = await context.services.engine.attempt(problem.asked, value)
    return Mark(False, None, False, mark.say, as_value.slip if as_value else None)


async def _store(context: EventContext, problem: Problem, text: str, mark: Mark | None) -> Work:
    services, records, outcome = context.services, context.records, outcome_of(mark)
    answer = services.policy.mask(text)[:ANSWER_CHARACTERS]
    slip = mark.slip.misconception if mark and mark.slip else None
    tried = Try(at=context.now, outcome=outcome, answer=answer, misconception=slip)
    assert problem.assignment
    work = await add_work(problem.assignment, problem, services, records, (tried,))
    problem = problem.but(
        solved=work.right_at is not None,
        tried=True,
        last_attempt="" if outcome == "unmarked" else answer,
        updated=context.now,
    )
    records.put_problem(problem)
    await follow(records, [problem], work)
    conversation = await records.conversation(context.event.chat)
    records.put_conversation(context.event.chat, conversation.but(latest=problem.id))
    return work
