"""Send an event to the part that can decide on it, and honour only the buttons that we offered."""

import re

from core.classroom.classes import move
from core.classroom.merge_rules import rules_for
from core.classroom.standing import standing_of
from core.commands.attempts import option_pressed
from core.commands.context import Decision, EventContext
from core.commands.parsing import is_for_teachers, split_command
from core.commands.running import CommandCall, run_command
from core.commands.table import BY_NAME
from core.dispatch.class_rules import under_rules
from core.dispatch.files import confirmed, corrected, files, from_worksheet, past_reading, picked
from core.dispatch.open_buttons import joined_by_code, pressed_by_anyone
from core.dispatch.phrases import reading_chosen
from core.dispatch.typed import typed
from core.media.transcript import Progress
from core.messages import AS_TEXT, Event, Reply, Status
from core.outbox.held import is_opener
from core.outbox.in_words import kept_words
from core.records.command_buttons import read_command_button
from core.records.profile import read_profile
from core.records.student import StudentRecords
from core.services.services import Services
from core.text import wording
from core.values.acts import Act, Pause
from core.values.buttons import OpenToken, Token, owner_tag

_WHICH_TEACHER = re.compile(rf"{Act.TEACHER}(\d+)")


async def dispatch(
    event: Event, services: Services, records: StudentRecords, progress: Progress | None
) -> Decision:
    """Turn an event into a turn for the graph, or into a reply if there is nothing to run."""
    if event.moved_from:
        await move(services, event.person.platform, event.moved_from, event.chat.id)
        return Reply(status=Status.DONE)
    context = await _context(event, services, records)
    if is_opener(event.press):
        opened = await services.outbox.held.open(
            event, context.rules.answers, context.withholds, is_for_teachers
        )
        if isinstance(opened, Reply):
            return opened
        return await dispatch(opened, services, records, progress)
    return await under_rules(context, await _decide(context, progress))


async def _decide(context: EventContext, progress: Progress | None) -> Decision:
    event, services, text = context.event, context.services, context.event.text.strip()
    if event.press is not None:
        return await _press(context, event.press, progress)
    if services.policy.is_injection(text):
        return context.start(Act.ASK, text)  # straight to the guard, whatever else it holds
    if event.key is None and (joined := await joined_by_code(context, text)):
        return joined
    name, argument = split_command(text)
    if (command := BY_NAME.get(name)) and command.handler:
        return await run_command(CommandCall(context, command, argument.strip(), progress))
    if event.key is not None and event.attachments:
        return Reply.saying(Status.DECLINED, wording.TYPE_THE_ANSWER)
    if event.key is not None:
        return context.start(Act.MARK, text)
    if event.attachments:
        return await files(*await past_reading(context, text), progress)
    if decision := await _typed_press(context, text) or await corrected(context, text):
        return decision
    context, text = await past_reading(context, text)
    return await from_worksheet(context, text) or await typed(context, text)


async def _context(event: Event, services: Services, records: StudentRecords) -> EventContext:
    conversation = await records.conversation(event.chat)
    replied = await records.problem_of_message(event.chat, event.reply_to)
    in_hand = replied or await records.problem(conversation.latest)
    is_sheet = replied and replied.source and replied.source.items
    worksheet = replied if is_sheet else await records.problem(conversation.worksheet)
    standing, now = await standing_of(event, services, records), services.clock()
    rules, profile = await rules_for(event, standing, records, now), await read_profile(records)
    return EventContext(event, services, records, now, in_hand, worksheet, rules, profile, standing)


async def _press(context: EventContext, pressed: str, progress: Progress | None) -> Decision:
    if anyones := OpenToken.parse(pressed):
        return await pressed_by_anyone(context, anyones)
    token, records = Token.parse(pressed), context.records
    if token and token.owner != owner_tag(records.namespace):
        return _notice(wording.NOT_YOUR_BUTTON)
    if token and token.action == AS_TEXT:
        return await kept_words(token, records)
    state = await records.button(pressed) if token else None
    if state == "spent":
        return _notice(wording.ALREADY_PRESSED)
    if token and state and (button := await read_command_button(records, pressed)):
        call = CommandCall(
            context, BY_NAME[button.command], button.argument, progress, token.action
        )
        return await run_command(call, spends=pressed if button.once else None)
    problem = await records.problem(token.problem) if token and state else None
    if token is None or problem is None:
        return _notice(wording.EXPIRED)

    if which := _WHICH_TEACHER.fullmatch(token.action):
        return context.follow(problem, Act.TEACHER, int(which[1]) - 1)
    act, number = token.meaning()
    if act is Act.HOMEWORK:
        place = problem.assignment or ""
        return await run_command(CommandCall(context, BY_NAME["homework"], place, progress, "next"))
    if act is Act.OPTION:
        return await option_pressed(context, problem, number or 0, token.turn)
    source = problem.source
    if source and act is Act.PICK:
        return await picked(context, problem, source.items[number or 0])
    if source and act is Act.CHOOSE and token.turn == source.asked_at:
        return await confirmed(context, problem, number or 0)
    return context.follow(problem, act, number)


async def _typed_press(context: EventContext, text: str) -> Decision | None:
    """Take "yes" or "B" in place of a press, while a reading waits to be confirmed."""
    problem, choice = context.attended, reading_chosen(text)
    if problem is None or problem.pause is not Pause.READING or choice is None:
        return None
    if not problem.unconfirmed:
        retype = Reply.saying(Status.ASKS, wording.IF_MISREAD)
        return retype if choice == "none" else context.follow(problem, Act.CHOOSE, choice)
    if choice == "none":
        return context.follow(problem, Act.EDIT)
    offered = len(problem.source.readings) if problem.source else 0
    return await confirmed(context, problem, choice) if choice < offered else None


def _notice(text: str) -> Reply:
    return Reply.saying(Status.DECLINED, text, notice=True, private=True)
