"""What anyone in a class's chat may press, and a join code that is sent by itself."""

import re

from core.classroom.classes import CODE_LENGTH, class_with_code
from core.commands.context import Decision, EventContext
from core.commands.running import CommandCall, run_command
from core.commands.student.quiz_answer import answer_quiz
from core.commands.table import BY_NAME
from core.values.buttons import OpenToken

_CODE = re.compile(rf"(/start )?((?:[A-Za-z2-9][ -]?){{{CODE_LENGTH}}})")


async def pressed_by_anyone(context: EventContext, token: OpenToken) -> Decision:
    if token.action == "join":
        return await _join(context, token.subject)
    return await answer_quiz(context, token)


async def joined_by_code(context: EventContext, text: str) -> Decision | None:
    """Take a class's code as /join. A link to the direct chat sends it after /start."""
    found = _CODE.fullmatch(text)
    if found and (found[1] or await class_with_code(context.services, found[2])):
        return await _join(context, found[2])
    return None


async def _join(context: EventContext, code: str) -> Decision:
    return await run_command(CommandCall(context, BY_NAME["join"], code, None))
