"""The first steps after /setup, by buttons: the time zone, the policy, the students, some work."""

from core.classroom import classes
from core.classroom.records import Classroom
from core.commands import wording
from core.commands.running import CommandCall, class_button
from core.messages import Button, Chat, Reply, Status
from core.values.buttons import OpenToken

ZONES = {
    "London": "Europe/London",
    "Paris": "Europe/Paris",
    "Lagos": "Africa/Lagos",
    "India": "Asia/Kolkata",
    "Singapore": "Asia/Singapore",
    "Sydney": "Australia/Sydney",
    "New York": "America/New_York",
    "Chicago": "America/Chicago",
    "Los Angeles": "America/Los_Angeles",
}
POLICY_LABELS = {"hints-first": "A hint first", "hints-only": "Hints only", "open": "Solutions"}
STEPS = ("guide", "zone", "policy", "invite", "work")

WHICH_ZONE = "Step 1 of 4. Which time zone is the class in? For another: /setup zone Nairobi"
WHICH_POLICY = "Step 2 of 4. What should a student get when they ask me a question?"
BRING_THEM = (
    "Step 3 of 4. Bring the students in. I can post a button that joins them, or you can put the"
    " code {} on the board: they just send it to me."
)
POST_IT_THERE = "Send /setup in the class's channel, and I can post the button there."
POSTED = "I'm posting it now."
FIRST_WORK = (
    "Step 4 of 4. Set some work. You see it before the class does. For your own questions, or a"
    " file, send /assign to me directly. For a live quiz, send /quiz 5 fractions in the class."
)
INVITATION = (
    "Join {}, and I can send you your homework and help with it. Your teacher will see your name"
    " and the maths that you do with me, in direct messages too. Press the button, or send me"
    " the code {}"
)


def first_step(call: CommandCall) -> tuple[str, tuple[Button, ...]]:
    """Ask for the zone, unless she has given it."""
    if call.classroom.zone != "UTC":
        return _policies(call)
    zones = (call.button(f"zone{n}", name, name, False) for n, name in enumerate(ZONES, 1))
    return WHICH_ZONE, (*zones, call.button("zone", "Skip", "", False))


async def guide(call: CommandCall, step: str) -> Reply:
    """Carry out the step that was pressed, and give the next."""
    services, room, texts = call.context.services, call.classroom, list[str]()
    if step == "guide":
        ask, buttons = first_step(call)
    elif step == "zone":
        if call.argument in ZONES:
            room = await classes.change(services, room, zone=ZONES[call.argument])
            texts.append(f"The time zone is {room.zone}.")
        ask, buttons = _policies(call)
    elif step == "policy":
        room = await classes.change(services, room, answers=call.argument)
        texts.append(f"Policy: {wording.POLICIES[room.answers]}.")
        ask = BRING_THEM.format(room.code)
        buttons = invite_button(call), call.button("work", "Skip", "", False)
    else:
        texts += [await _invite(call, room)] if step == "invite" else []
        ask, buttons = FIRST_WORK, _first_work(call)
    return Reply.saying(
        Status.DONE if step in STEPS[3:] else Status.ASKS, *texts, ask, buttons=buttons
    )


def invite_button(call: CommandCall) -> Button:
    return call.button("invite", "Post a join button", "", False)


def _policies(call: CommandCall) -> tuple[str, tuple[Button, ...]]:
    meanings = (f"{label}: {wording.POLICIES[name]}." for name, label in POLICY_LABELS.items())
    choices = enumerate(POLICY_LABELS.items(), 1)
    buttons = (call.button(f"policy{n}", label, name, False) for n, (name, label) in choices)
    return "\n".join([WHICH_POLICY, *meanings]), tuple(buttons)


def _first_work(call: CommandCall) -> tuple[Button, ...]:
    """These act as if she had typed it, and then chosen this class."""
    offers = {"5 fractions": "5 on fractions", "5 linear equations": "5 on equations"}
    return tuple(
        class_button(
            call.context.records, call.classroom, "assign", f"class{n}", label, typed, False
        )
        for n, (typed, label) in enumerate((offers | {"topics": "All the topics"}).items(), 1)
    )


async def _invite(call: CommandCall, room: Classroom) -> str:
    services, event, site = call.context.services, call.context.event, room.site
    if site.kind == "channel":
        chat = Chat(id=site.id, direct=False, server=site.group)
    elif not event.chat.direct:
        chat = event.chat
    elif not site.is_server:
        chat = Chat(id=site.group, direct=False)
    else:
        return POST_IT_THERE
    token = str(OpenToken(room.code, "join"))
    join = Button(action="join", label=f"Join {room.name}", token=token, starts=room.code)
    post = Reply.saying(Status.DONE, INVITATION.format(room.name, room.code), buttons=(join,))
    await services.outbox.post(site.platform, chat, await services.gate.admit(post), event.id)
    return POSTED
