"""Send an event to the part that can decide on it, and honour only the buttons that we offered."""

import re
from functools import partial

from core import wording
from core.acts import Act, Pause
from core.agent.kit import Kit
from core.asides import is_opener
from core.buttons import Token, owner_tag
from core.classroom.policy import withheld
from core.classroom.register import move
from core.classroom.ruling import rules_for
from core.classroom.standing import standing_of
from core.commands.orders import order_of
from core.commands.phrases import reading_chosen
from core.commands.table import BY_NAME
from core.dispatch.desk import Call, attend
from core.dispatch.files import confirmed, files, from_worksheet, past_reading, picked
from core.dispatch.ruled import under_rules
from core.dispatch.scene import Decision, Scene
from core.dispatch.typed import split_command, typed
from core.media.transcript import Progress
from core.memory.notebook import Notebook
from core.memory.profile import read_profile
from core.messages import Event, Reply, Status

_WHICH_TEACHER = re.compile(rf"{Act.TEACHER}(\d+)")


async def dispatch(
    event: Event, kit: Kit, notebook: Notebook, progress: Progress | None
) -> Decision:
    """Turn an event into a turn for the graph, or into a reply if there is nothing to run."""
    if event.moved_from:
        await move(kit, event.person.platform, event.moved_from, event.chat.id)
        return Reply(status=Status.DONE)
    scene = await _scene(event, kit, notebook)
    if is_opener(event.press):
        opened = await kit.post.asides.open(event, scene.rules.answers, partial(withheld, scene))
        if isinstance(opened, Reply):
            return opened
        return await dispatch(opened, kit, notebook, progress)
    return await under_rules(scene, await _decide(scene, progress))


async def _decide(scene: Scene, progress: Progress | None) -> Decision:
    event, kit, text = scene.event, scene.kit, scene.event.text.strip()
    if event.press is not None:
        return await _press(scene, event.press, progress)
    if kit.policy.concern(text):
        return scene.start(Act.ASK, text)  # straight to the guard, whatever else it holds
    name, argument = split_command(text)
    if (command := BY_NAME.get(name)) and command.handler:
        return await attend(Call(scene, command, argument.strip(), progress))
    if event.key is not None and event.attachments:
        return Reply.saying(Status.DECLINED, wording.TYPE_THE_ANSWER)
    if event.key is not None:
        return scene.start(Act.MARK, text)
    if event.attachments:
        return await files(*await past_reading(scene, text), progress)
    if decision := await _typed_press(scene, text):
        return decision
    scene, text = await past_reading(scene, text)
    return await from_worksheet(scene, text) or await typed(scene, text)


async def _scene(event: Event, kit: Kit, notebook: Notebook) -> Scene:
    conversation = await notebook.conversation(event.chat)
    replied = await notebook.problem_of_message(event.chat, event.reply_to)
    in_hand = replied or await notebook.problem(conversation.latest)
    is_sheet = replied and replied.source and replied.source.items
    worksheet = replied if is_sheet else await notebook.problem(conversation.worksheet)
    standing, now = await standing_of(event, kit, notebook), kit.clock()
    rules, profile = await rules_for(event, standing, notebook, now), await read_profile(notebook)
    return Scene(event, kit, notebook, now, in_hand, worksheet, rules, profile, standing)


async def _press(scene: Scene, pressed: str, progress: Progress | None) -> Decision:
    token, notebook = Token.parse(pressed), scene.notebook
    if token and token.owner != owner_tag(notebook.namespace):
        return _notice(wording.NOT_YOUR_BUTTON)
    state = await notebook.button(pressed) if token else None
    if state == "spent":
        return _notice(wording.ALREADY_PRESSED)
    if token and state and (order := await order_of(notebook, pressed)):
        call = Call(scene, BY_NAME[order.command], order.argument, progress, token.action)
        return await attend(call, spends=pressed if order.once else None)
    problem = await notebook.problem(token.problem) if token and state else None
    if token is None or problem is None:
        return _notice(wording.EXPIRED)

    if which := _WHICH_TEACHER.fullmatch(token.action):
        return scene.follow(problem, Act.TEACHER, int(which[1]) - 1)
    act, number = token.meaning()
    if act is Act.HOMEWORK:
        place = problem.assignment or ""
        return await attend(Call(scene, BY_NAME["homework"], place, progress, "next"))
    source = problem.source
    if source and act is Act.PICK:
        return await picked(scene, problem, source.items[number or 0])
    if source and act is Act.CHOOSE and token.turn == source.asked_at:
        return await confirmed(scene, problem, number or 0)
    return scene.follow(problem, act, number)


async def _typed_press(scene: Scene, text: str) -> Decision | None:
    """Take "yes" or "B" in place of a press, while a reading waits to be confirmed."""
    problem, choice = scene.attended, reading_chosen(text)
    if problem is None or problem.pause is not Pause.READING or choice is None:
        return None
    if not problem.unconfirmed:
        retype = Reply.saying(Status.ASKS, wording.IF_MISREAD)
        return retype if choice == "none" else scene.follow(problem, Act.CHOOSE, choice)
    if choice == "none":
        return scene.follow(problem, Act.EDIT)
    offered = len(problem.source.readings) if problem.source else 0
    return await confirmed(scene, problem, choice) if choice < offered else None


def _notice(text: str) -> Reply:
    return Reply.saying(Status.DECLINED, text, notice=True, private=True)
