"""A picture's working as text, to copy, search or hear: at a press, or always by a setting."""

import hashlib

from core.messages import AS_TEXT, Button, Formula, Line, Reply, Status
from core.records.profile import read_profile
from core.records.student import StudentRecords
from core.values.buttons import Token, owner_tag
from core.values.record import Record

KEPT_DAYS = 2
LABEL = "Text"
GONE = "I no longer have that as text. Ask again, or send /settings pictures off."


class InWords(Record):
    lines: tuple[tuple[int | None, str, str], ...]  # each step's number, words and formula
    problem: str
    private: bool


async def for_reader(reply: Reply, event_id: str, records: StudentRecords) -> Reply:
    """Mark a reply as text only if its reader has chosen that, or else offer its text."""
    figures = reply.plot or reply.diagram or reply.chart or reply.network
    if not (reply.pictures and (figures or any(line.maths for line in reply.lines))):
        return reply
    if (await read_profile(records)).pictures == "off":
        return reply.but(pictures=False)
    if not _has_more_to_tell(reply):
        return reply
    token = Token(owner_tag(records.namespace), _name(event_id), 0, AS_TEXT)
    button = Button(action=AS_TEXT, label=LABEL, token=str(token))
    return reply.but(buttons=(*reply.buttons, button))


def keep_words(reply: Reply, event_id: str, records: StudentRecords) -> None:
    """Put what that button will show: the reply as it was sent, so never more than was seen."""
    if not (reply.problem and _has_more_to_tell(reply)):
        return
    drawn = (line for line in reply.lines if line.role != "text")
    lines = [(line.number, line.say, line.maths.text if line.maths else "") for line in drawn]
    lines += [(None, figure.description, "") for figure in (reply.diagram, reply.plot) if figure]
    words = InWords(lines=tuple(lines), problem=reply.problem, private=reply.private)
    records.put(f"words/{_name(event_id)}", words, KEPT_DAYS)


async def kept_words(token: Token, records: StudentRecords) -> Reply:
    words = await records.read(f"words/{token.problem}", InWords)
    if words is None:
        return Reply.saying(Status.DECLINED, GONE, notice=True, private=True)
    lines = (
        Line(role="step" if number else "note", number=number, say=say, maths=_plain(maths))
        for number, say, maths in words.lines
    )
    return Reply.saying(
        Status.DONE, *lines, pictures=False, problem=words.problem, private=words.private
    )


def _plain(maths: str) -> Formula | None:
    return Formula(maths, "") if maths else None


def _has_more_to_tell(reply: Reply) -> bool:
    working = any(line.role in ("step", "note") for line in reply.lines)
    return bool(reply.pictures and reply.problem and (working or reply.plot or reply.diagram))


def _name(event_id: str) -> str:
    return hashlib.sha256(event_id.encode()).hexdigest()[:12]
