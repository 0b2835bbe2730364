"""/homework: a student's assignments, their questions, and answers to them."""

import re
from dataclasses import replace

from core.agent.replies import about
from core.classroom.assignments import wording
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.numbered import numbered_answers
from core.classroom.assignments.records import AssignmentStore, Place
from core.classroom.assignments.times import show_time
from core.classroom.standing import enrol
from core.commands.attempts import mark_attempt
from core.commands.context import Decision, EventContext
from core.commands.running import CommandCall
from core.commands.student.handing_in import (
    MOST_PICKS,
    as_read,
    hand_in,
    needs_no_more,
    option_buttons,
)
from core.commands.student.homework_sheets import Sheet, button, meant, note_viewed, sheets_of
from core.commands.student.set_question import problem_for
from core.media.transcript import MediaError
from core.messages import MOST_CHARACTERS, Line, Reply, Status
from core.records.problems import Problem
from core.values.acts import Act

MOST_BUTTONS = 20
_REQUEST = re.compile(r"(?:question |q ?)?(\S+?)[.:]?(?:\s+|:|$)(.*)", re.IGNORECASE | re.DOTALL)
_ACTS = {"hint": Act.HINT, "solution": Act.SOLUTION}


async def homework(call: CommandCall) -> Decision:
    context = replace(call.context, rules=call.context.rules.but(replies="private"))
    await enrol(context.event, context.services, context.standing)
    sheets = await sheets_of(context)
    if not sheets:
        has_a_class = context.standing.learns_here or context.standing.studies
        return Reply.saying(Status.DONE, wording.NO_HOMEWORK if has_a_class else wording.NO_CLASS)
    call = replace(call, context=context)
    try:
        return await (_pressed(call, sheets) if call.pressed else _typed(call, sheets))
    except (BadInput, MediaError) as error:
        return Reply.saying(Status.ASKS, str(error))


async def _typed(call: CommandCall, sheets: list[Sheet]) -> Decision:
    context, has_more = call.context, bool(call.argument or call.context.event.attachments)
    if not has_more:
        return _list(context, sheets[0]) if len(sheets) == 1 else _choose(context, sheets, False)
    sheet = await meant(context, sheets)
    if sheet is None:
        return _choose(context, sheets, True)
    if context.event.attachments:
        return await _from_a_photo(call, sheet)
    return await _answered(context, sheet, call.argument)


async def _answered(context: EventContext, sheet: Sheet, text: str) -> Decision:
    if len(answers := numbered_answers(text, sheet.assignment)) > 1:
        return await hand_in(context, sheet, answers)
    index, rest = _split(sheet, text)
    return await _take_up(context, sheet, index, rest)


def _split(sheet: Sheet, text: str) -> tuple[int, str]:
    """Split "2 x = 4" into the index of the question and the rest."""
    request, assignment = _REQUEST.fullmatch(text), sheet.assignment
    label, rest = (request[1], request[2].strip()) if request else (text, "")
    index, *others = assignment.parts(label) or [-1]
    if index < 0:
        raise BadInput(wording.no_such_question(label, assignment))
    if others and rest:
        raise BadInput(wording.which_part([assignment.tasks[n].label for n in (index, *others)]))
    return index, rest


async def _from_a_photo(call: CommandCall, sheet: Sheet) -> Decision:
    """Read a numbered page, or one that is all for the question that is named beside it."""
    context, assignment = call.context, sheet.assignment
    read = await context.services.intake.read(context.event.attachments, call.progress)
    text = read.text[:MOST_CHARACTERS]
    if context.services.policy.concern(text) or await context.services.care.worry(text):
        return context.start(Act.ASK, text)
    if call.argument:
        answers = {_split(sheet, call.argument)[0]: text}
    elif not (answers := numbered_answers(text, assignment)):
        raise BadInput(wording.NO_NUMBERS)
    return as_read(context, sheet, answers)


async def _pressed(call: CommandCall, sheets: list[Sheet]) -> Decision:
    context, (where, _, text) = call.context, call.argument.partition(" ")
    place = Place.parse(where) if where else None
    sheet = next((s for s in sheets if place and s.assignment.id == place.assignment), None)
    if place is None or sheet is None:
        return Reply.saying(Status.DECLINED, wording.GONE)
    assert call.pressed
    index = place.number
    if call.pressed == "next":
        others = sorted(set(sheet.left) - {index}, key=lambda n: (n < place.number, n))
        return await _take_up(context, sheet, others[0], "") if others else _list(context, sheet)
    if call.pressed.startswith("sheet"):
        return _list(context, sheet)
    if call.pressed == "send":
        return await _answered(context, sheet, text)
    return await _take_up(context, sheet, index, call.pressed if call.pressed in _ACTS else text)


def _choose(context: EventContext, sheets: list[Sheet], has_an_answer: bool) -> Reply:
    texts, choices = [], []
    for n, sheet in enumerate(sheets[:99], 1):
        assignment = sheet.assignment
        if n > MOST_BUTTONS and not sheet.left:
            continue
        score = f"{wording.figure(sheet.marks)} of {wording.marks(assignment.marks)}."
        texts.append(f"{n}. {wording.heading(assignment, sheet.room)} {score}")
        choices.append(button(context, f"sheet{n}", f"{n}. {assignment.title}", sheet, 0))
    ask = wording.FOR_WHICH_ONE if has_an_answer else wording.WHICH_ONE
    return Reply.saying(Status.ASKS, *texts, ask, buttons=tuple(choices))


def _list(context: EventContext, sheet: Sheet) -> Reply:
    note_viewed(context, sheet)
    assignment, left = sheet.assignment, sheet.left
    tasks, texts = assignment.tasks, [wording.heading(assignment, sheet.room)]
    for index, task in enumerate(tasks):
        work = sheet.work.get(index)
        question = task.shown or (work and work.question) or "Your own question"
        line = [f"{task.label}.", question, wording.conditions(task), wording.state(task, work)]
        options = "   ".join(f"{each.label}) {each.text}" for each in task.options)
        picture = "Open it to see its picture." if task.picture else ""
        texts.append("\n    ".join(filter(None, [" ".join(filter(None, line)), options, picture])))
    is_due = assignment.due <= context.now
    offered = range(len(tasks)) if is_due else left
    if offered:
        what = "Solutions are unlocked. " if is_due else ""
        texts.append(what + wording.how_to_begin([tasks[n].label for n in offered]))
    if sheet.marks == assignment.marks:
        texts.append(wording.ALL_DONE)
    else:
        texts.append(wording.TEACHER_SEES if left else wording.score(assignment, sheet.marks))
    picks = (
        button(context, f"pick{n + 1}", tasks[n].label, sheet, n) for n in offered[:MOST_PICKS]
    )
    return Reply.saying(Status.DONE, *texts, buttons=tuple(picks))


async def _take_up(context: EventContext, sheet: Sheet, index: int, text: str) -> Decision:
    """Show a question, or give a hint, a mark or the solution for it, privately."""
    note_viewed(context, sheet)
    task, work = sheet.assignment.tasks[index], sheet.work.get(index)
    problem = await problem_for(context, sheet.assignment, index)
    if act := _ACTS.get(text.lower()):
        return context.follow(problem, act)
    if not text or (work and work.right_at is not None):
        return await _show(context, sheet, index, problem)
    mark = await mark_attempt(context, problem, text) if task.is_plain else None
    if needs_no_more(task, work, mark):
        return context.turn(problem, Act.ATTEMPT, text, mark=mark)
    return await hand_in(context, sheet, {index: text})


async def _show(context: EventContext, sheet: Sheet, index: int, problem: Problem) -> Reply:
    assignment, solution, chat = sheet.assignment, problem.solution, context.event.chat
    assert solution is not None
    task, work, is_open = assignment.tasks[index], sheet.work.get(index), index in sheet.left
    texts = ["\n".join(f"{each.label}) {each.text}" for each in task.options)]
    if work and work.is_closed(task):
        texts.append(wording.closed(task, work))
    else:
        texts.append(wording.how_to_answer(task, chat.direct))
    if not any(each.begun for each in sheet.work.values()):
        texts.append(wording.TEACHER_SEES)
    offered = {"hint": "💡 Hint"} if solution.has_hints and is_open else {}
    if assignment.due <= context.now and solution.answer:
        offered["solution"] = "Show solution"
    offered["next"] = "Next question"
    others = (button(context, *pair, sheet, index) for pair in offered.items())
    picture = await AssignmentStore(context.services, sheet.room.id).picture(task.picture)
    diagram = solution.diagram
    reply = about(
        solution,
        Status.DONE,
        [Line(say=each) for each in texts if each],
        buttons=(*option_buttons(context, sheet, index), *others),
        problem=problem.id,
        files=(picture,) if picture else (),
        diagram=diagram if diagram and not (picture or diagram.shows_answer) else None,
    )
    conversation = await context.records.conversation(chat)
    context.records.put_problem(problem.but(updated=context.now))
    context.records.put_conversation(chat, conversation.but(latest=problem.id))
    due, rules = show_time(assignment.due, sheet.room.zone), wording.conditions(task)
    heading = f"“{assignment.title}”, question {task.label}{' ' * bool(rules)}{rules}. Due {due}."
    return reply.but(lines=(Line(say=heading), *reply.lines))
