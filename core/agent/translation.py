"""Put the tutor's own words into the student's language. The maths is never sent back changed."""

import re
from collections import Counter

from pydantic import BaseModel

from core.agent.state import State
from core.messages import Line, Reply, Status
from core.providers.models import Role
from core.services.services import Services
from core.values.trouble import ModelTrouble

MOST_CHARACTERS = 4000
REPLY_TOKENS = 2500
_MATHS = re.compile(r"\d+|[⁰¹²³⁴⁵⁶⁷⁸⁹+−×÷=<>≤≥±√π∫✅☑⚠]")
_TEACHING = (Status.ANSWERED, Status.HINT, Status.MARKED, Status.DONE)


class Translation(BaseModel):
    lines: list[str]


async def translated(reply: Reply, state: State, services: Services) -> Reply | None:
    """Translate a reply about a problem; None if there is no need, or no model can."""
    language, request = state.request.profile.language, state.request
    if language in ("", "English") or services.models is None or not _is_ours(reply, state):
        return None

    def is_prose(line: Line) -> bool:
        quoted = line.say in request.text or line.say in request.heard or line.say in reply.sources
        return not quoted and any(map(str.isalpha, line.say))

    texts = list(dict.fromkeys(line.say for line in reply.lines if is_prose(line)))
    if not 0 < sum(map(len, texts)) <= MOST_CHARACTERS:
        return None
    system = (
        f"Translate each of a maths tutor's lines into {language}, for a child. Keep every number,"
        " symbol and /command as it is, and add nothing. Reply in JSON, as lines, in order."
    )
    sent = Translation(lines=texts).model_dump_json()
    try:
        answer = await services.ask(Role.UNDERSTAND, Translation, system, sent, REPLY_TOKENS)
    except ModelTrouble:
        return None
    if len(answer.lines) != len(texts):
        return None
    pairs = zip(texts, answer.lines, strict=True)
    said = {ours: theirs for ours, theirs in pairs if _is_faithful(ours, theirs)}
    return reply.but(lines=tuple(x.but(say=said.get(x.say, x.say)) for x in reply.lines))


def _is_ours(reply: Reply, state: State) -> bool:
    """Leave out what a model wrote, which is in the language already, and all but the teaching."""
    if reply.status is Status.MARKED:
        return True
    solution = state.problem.solution
    by_engine = solution is not None and solution.by == "engine" and state.job is None
    return by_engine and reply.status in _TEACHING and bool(reply.reading or reply.buttons)


def _is_faithful(ours: str, theirs: str) -> bool:
    same_maths = Counter(_MATHS.findall(ours)) == Counter(_MATHS.findall(theirs))
    return same_maths and 0 < len(theirs.strip()) <= 3 * len(ours) + 20
