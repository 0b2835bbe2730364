"""Give a message with no maths in it what a kind tutor would."""

from collections.abc import Callable

from core.commands.context import Decision, EventContext
from core.commands.running import CommandCall, run_command
from core.commands.table import BY_NAME
from core.dispatch.intents import intent_of
from core.messages import Line, LineKind, Reply, Status
from core.text import chat_wording
from core.values.acts import Act

_COMMANDS = ("progress", "homework")
_ACTS = {
    "greeting": Act.GREET,
    "thanks": Act.THANK,
    "abilities": Act.HELP,
    "practice": Act.PRACTICE,
}
_SAYINGS = {
    "goodbye": chat_wording.GOODBYE,
    "plea": chat_wording.PLEA,
    "identity": chat_wording.IDENTITY,
    "purpose": chat_wording.PURPOSE,
}
_COMFORTS = {"doubt": chat_wording.DOUBT, "fed_up": chat_wording.FED_UP}


async def small_talk(
    context: EventContext, text: str, as_phrase: Callable[[Act], Decision]
) -> Decision | None:
    """Answer by intent. `as_phrase` decides on an act as if its own phrase had been typed."""
    services, problem = context.services, context.attended
    if context.event.quoted.strip() or context.rules.answers == "locked":
        return None
    intent = await intent_of(text, services.intents)
    if intent in _COMMANDS:
        return await run_command(CommandCall(context, BY_NAME[intent], "", None))
    # A model reads the rest better, and can notice a worry in it.
    if intent is None or (services.models and context.rules.models):
        return None
    is_open = bool(problem and problem.open)
    if intent == "onward":
        return as_phrase(Act.NEXT_STEP if is_open else Act.ANOTHER if problem else Act.PRACTICE)
    if intent == "practice" and problem and problem.solution and problem.solution.general:
        return as_phrase(Act.ANOTHER)
    if intent == "plea" and is_open:
        return as_phrase(Act.HINT)
    if intent in _ACTS:
        return context.start(_ACTS[intent])
    if intent in _COMFORTS:
        step = chat_wording.SMALL_STEP if is_open else chat_wording.START_SMALL
        return guessing(_COMFORTS[intent], step)
    return guessing(_SAYINGS[intent]) if intent in _SAYINGS else None


def guessing(first: str, *rest: str) -> Reply:
    """Any of these could be a worry that was missed, so each keeps the way to reach an adult."""
    return Reply.saying(Status.DONE, Line(say=first, kind=LineKind.NOT_UNDERSTOOD), *rest)
