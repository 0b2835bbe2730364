"""Show what a file was read as, and ask before anything is made of it."""

import re

from core.agent.replies import say
from core.agent.state import State, Update
from core.maths.results import Ambiguous, Question, Reading
from core.media.transcript import UNREAD, rows_of
from core.messages import Button, Line, Reply, Status
from core.records.problems import Problem, Source
from core.services.services import Services
from core.text import waiting, wording
from core.text.buttons import buttons
from core.values.acts import Act, Pause
from core.values.buttons import item_action, reading_action

MOST_ITEM_BUTTONS = 20
MOST_TYPESET_LINES = 20
ITEM_CHARACTERS = 90
_OPTION = re.compile(r"\(?[A-E][.)] |\([a-h1-8]\) ")


async def read(state: State, services: Services) -> Update:
    problem, act, source = state.problem, state.request.act, state.problem.source
    assert source is not None
    if act is Act.EDIT:
        copy = f"{source.caption} {source.transcript.text}".strip()
        if len(rows_of(source.transcript.text)) > 1:
            return say(Status.ASKS, wording.FIX_A_LINE, wording.OR_COPY_IT, copy)
        return say(Status.ASKS, wording.EDIT_IT, copy)
    if act is Act.RETAKE:
        return say(
            Status.ASKS, wording.SAY_AGAIN if source.transcript.spoken else wording.RETAKE_IT
        )
    services.tools.append(source.transcript.reader)
    if source.items:
        return _pick_list(source)
    update = await _confirmation(problem, source, services)
    records = services.records_of(state.request.event.person)
    if source.picture and (figure := await records.picture(source.picture)):
        update["reply"] = update["reply"].but(files=(figure,))
    return update


def _pick_list(source: Source) -> Update:
    listed = (f"{item.label}. {_shortened(item.question)}" for item in source.items)
    choices = tuple(
        Button(action=item_action(index), label=item.label, token="")
        for index, item in enumerate(source.items[:MOST_ITEM_BUTTONS])
    )
    ask = wording.pick_one(source.items[-1].label)
    return say(Status.ASKS, *listed, *source.left_out, ask, buttons=choices)


async def _confirmation(problem: Problem, source: Source, services: Services) -> Update:
    transcript, several = source.transcript, len(source.readings) > 1
    lines = [
        Line(say=wording.WHICH_READING if several else wording.is_this_right(transcript.spoken))
    ]
    rows = rows_of(transcript.text)
    unread = [number for number, row in enumerate(rows, 1) if UNREAD in row]
    yes = wording.WITHOUT_IT if unread else wording.YES
    choices, sreprs = [], []
    for index, text in enumerate(source.readings):
        letter = chr(ord("A") + index)
        shown, srepr = await _typeset(text, services)
        head = shown[0].but(say=f"{letter}: {shown[0].say}".strip(": ")) if several else shown[0]
        lines += [head, *shown[1:]]
        sreprs.append(srepr)
        choices.append(
            Button(action=reading_action(index), label=letter if several else yes, token="")
        )
    if transcript.diagram:
        lines.append(Line(say=wording.diagram_shows(transcript.diagram)))
    if unread or len(rows) > 1:
        lines.append(Line(say=wording.type_the_line(unread[0]) if unread else wording.FIX_A_LINE))
    if transcript.second_best:
        lines.append(Line(say=waiting.WEAKER_READER))
    if transcript.unseen_diagram:
        lines.append(Line(say=wording.UNSEEN_DIAGRAM))
    reply = Reply(
        status=Status.ASKS,
        lines=tuple(lines),
        buttons=(*choices, *buttons(Act.EDIT, Act.RETAKE)),
        reading=sreprs[0],
    )
    asked = source.but(asked_at=problem.turn + 1)
    return {"reply": reply, "problem": problem.but(pause=Pause.READING, source=asked)}


async def _typeset(text: str, services: Services) -> tuple[list[Line], str | None]:
    """Typeset each line that is maths, so that a lost power shows. The rest stays as words."""
    rows = rows_of(text) or [""]
    asking = [row for row in rows if not _OPTION.match(row)]
    lines, srepr = [], None
    for place, row in enumerate(rows, 1):
        line = Line(role="reading", say=row.replace(UNREAD, wording.NOT_READ))
        if len(rows) > MOST_TYPESET_LINES:
            line = line.but(role="text")
        elif UNREAD not in row:
            option = _OPTION.match(row) if len(rows) > 1 else None
            label = option[0] if option else ""  # with it, "(2) −3x" would be read as 2 − 3x
            outcome = await services.engine.typeset(Question(row.removeprefix(label)))
            reading = outcome.readings[0] if isinstance(outcome, Ambiguous) else outcome
            if isinstance(reading, Reading):
                line = line.but(say=f"{label}{reading.say}".strip(), maths=reading.maths)
                srepr = reading.srepr if [row] in (asking, rows) else srepr
        lines.append(line.but(number=place) if len(rows) > 1 else line)
    return lines, srepr or None


def _shortened(question: str) -> str:
    flat = " ".join(question.split())
    return flat if len(flat) <= ITEM_CHARACTERS else flat[:ITEM_CHARACTERS] + "…"
