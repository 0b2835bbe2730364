"""Run a command that has a handler of its own, whether it was typed or pressed.

Who is a teacher, and of which class, is checked here and nowhere else.
"""

import re
from dataclasses import dataclass, replace

from core.classroom.records import Classroom
from core.classroom.roster import is_among
from core.commands.context import Decision, EventContext
from core.media.transcript import Progress
from core.messages import Button, Reply, Status
from core.records.command_buttons import offer
from core.records.student import StudentRecords
from core.safety.policy import Policy
from core.text import class_wording
from core.values.commands import Command

MOST_CLASS_BUTTONS = 20
_CHOICE = re.compile(r"class\d+")


@dataclass(frozen=True)
class CommandCall:
    """What a handler is given. What it puts in `context.records` is saved with the event's id."""

    context: EventContext
    command: Command
    argument: str
    progress: Progress | None
    pressed: str | None = None  # the action of the button, if it was not typed
    chosen: Classroom | None = None  # only /setup and /review can be called without one
    was_named: bool = False  # the teacher typed the class's name

    @property
    def classroom(self) -> Classroom:
        """The class that a teacher's command is about. The person does teach it."""
        assert self.chosen is not None
        return self.chosen

    def about(self, room: Classroom | None) -> "CommandCall":
        return replace(self, chosen=room)

    def button(self, action: str, label: str, argument: str = "", once: bool = True) -> Button:
        """Offer a button that calls the same handler, about the same class."""
        records, name = self.context.records, self.command.name
        if self.command.teacher:
            return class_button(records, self.chosen, name, action, label, argument, once)
        return offer(records, name, action, label, argument, once)


def class_button(
    records: StudentRecords,
    room: Classroom | None,
    command: str,
    action: str,
    label: str,
    argument: str = "",
    once: bool = True,
) -> Button:
    """Offer a button for a teacher's command. It carries its class wherever it is pressed."""
    return offer(records, command, action, label, f"{room.id if room else ''}:{argument}", once)


async def run_command(call: CommandCall, spends: str | None = None) -> Decision:
    """Run a command's handler, if this person may."""
    assert call.command.handler
    allowed = _for_a_teacher(call) if call.command.teacher else _for_anyone(call)
    if call.command.teacher and (elsewhere := _class_elsewhere(call)):
        allowed = await _in_private(call, *elsewhere)
    if isinstance(allowed, Reply):
        return allowed
    if spends:  # a button that was refused can be pressed again
        call.context.records.put_button(spends, "spent")
    decision: Decision = await call.command.handler(allowed)
    if isinstance(decision, Reply) and call.command.teacher:
        decision = _veiled(decision, call.context.services.policy)
    if isinstance(decision, Reply) and call.command.private:
        return decision.but(private=True)
    return decision


def which_class(call: CommandCall) -> Reply:
    """Ask a teacher of several classes which one is meant."""
    rooms, name = call.context.standing.teaches, call.command.name
    text = class_wording.which_class(name, [room.name for room in rooms])
    if call.context.event.attachments:  # a press would come without the file
        return Reply.saying(Status.ASKS, text, private=True)
    choices = tuple(
        class_button(call.context.records, room, name, f"class{n}", room.name, call.argument)
        for n, room in enumerate(rooms[:MOST_CLASS_BUTTONS], 1)
    )
    return Reply.saying(Status.ASKS, text, buttons=choices, private=True)


def _for_anyone(call: CommandCall) -> CommandCall | Reply:
    context = call.context
    examined = any(
        room.in_exam(context.now) and room not in context.standing.teaches
        for room in context.standing.bound
    )
    if examined and not call.command.open_in_exam:
        return _refusal(class_wording.exam_lock(context.rules.locked_until))
    return call


def _for_a_teacher(call: CommandCall) -> CommandCall | Reply:
    context, name = call.context, call.command.name
    event, teaches = context.event, context.standing.teaches
    manages_here = event.admin and not event.chat.direct
    needs_no_class = (call.command.without_class == "group managers" and manages_here) or (
        call.command.without_class == "safeguarding adults"
        and is_among(event.person, context.services.operator.safeguarding)
    )
    if call.pressed is not None:
        class_id, _, argument = call.argument.partition(":")
        room = next((room for room in teaches if room.id == class_id), None)
        if room is None and (class_id or not needs_no_class):
            return _refusal(class_wording.NOT_ITS_TEACHER)
        pressed = None if _CHOICE.fullmatch(call.pressed) else call.pressed
        return replace(call, argument=argument, pressed=pressed, chosen=room)

    nearest = context.standing.nearest
    usual = nearest[0] if len(nearest) == 1 else None
    loosely = not call.command.free_text or (usual is None and not manages_here)
    if named := _named_class(call.argument, teaches, loosely):
        return replace(call, chosen=named[0], argument=named[1], was_named=True)
    if usual or needs_no_class:
        return replace(call, chosen=usual)
    if teaches:
        return which_class(call)
    if event.chat.direct:
        return _refusal(class_wording.TEACHES_NOTHING)
    is_free = manages_here and not context.standing.here
    return _refusal(class_wording.NO_CLASS_HERE if is_free else class_wording.teachers_only(name))


def _class_elsewhere(call: CommandCall) -> tuple[Classroom, str] | None:
    """Find a class of hers that is named first, but meets in another group than this."""
    standing, loosely = call.context.standing, not call.command.free_text
    if call.pressed is not None or call.command.without_class == "group managers":
        return None
    named = _named_class(call.argument, (*standing.teaches, *standing.elsewhere), loosely)
    return named if named and named[0] in standing.elsewhere else None


async def _in_private(call: CommandCall, room: Classroom, argument: str) -> Reply:
    """Carry on in her direct chat, since only there does a platform vouch for her other groups."""
    context, name = call.context, call.command.name
    if context.event.attachments or not call.command.private:
        return Reply.saying(Status.ASKS, class_wording.meets_elsewhere(room.name), private=True)
    button = class_button(
        context.records, room, name, "class1", f"/{name} for {room.name}", argument
    )
    letter = Reply.saying(Status.ASKS, class_wording.CARRY_ON, buttons=(button,))
    await context.services.outbox.send(
        context.event.person, await context.services.gate.admit(letter), context.event.id
    )
    return Reply.saying(Status.ASKS, class_wording.written_directly(room.name), private=True)


def _named_class(
    argument: str, rooms: tuple[Classroom, ...], loosely: bool
) -> tuple[Classroom, str] | None:
    """Split "9B: hints-only" into the class and the rest, unless two classes have that name."""
    for room in sorted(rooms, key=lambda room: -len(room.name)):
        gap = r"|\s+(?![-−+*×÷/^=<>≤≥\s])" if loosely and not room.name.isdigit() else ""
        pattern = rf"(?:for )?{re.escape(room.name)}(?:$|[ \t]*[:,\n]\s*{gap})"
        if match := re.match(pattern, argument, re.IGNORECASE):
            twins = sum(other.name.casefold() == room.name.casefold() for other in rooms)
            return (room, argument[match.end() :]) if twins == 1 else None
    return None


def _veiled(reply: Reply, policy: Policy) -> Reply:
    """One rude word in a student's name or work must not cost a teacher the whole reply."""
    return reply.but(
        lines=tuple(line.but(say=policy.veil(line.say)) for line in reply.lines),
        buttons=tuple(button.but(label=policy.veil(button.label)) for button in reply.buttons),
    )


def _refusal(text: str) -> Reply:
    return Reply.saying(Status.DECLINED, text, private=True, notice=True)
