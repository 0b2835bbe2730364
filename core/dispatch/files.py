"""What a photo, a voice note or a worksheet asks for, once it is text."""

import re
from dataclasses import replace
from uuid import uuid4

from core.agent.state import Turn
from core.commands.context import Decision, EventContext, new_problem
from core.commands.parsing import split_command
from core.commands.student.typed_homework import several_answers
from core.dispatch.corrections import changed, changes_in
from core.dispatch.phrases import recognise
from core.dispatch.typed import typed
from core.media import worksheets
from core.media.documents.kinds import is_pdf
from core.media.documents.ranges import pages_asked
from core.media.transcript import UNREAD, MediaError, Progress, Transcript, rows_of
from core.media.worksheets import Item
from core.media.worksheets.pictures import SHOWN
from core.messages import MOST_CHARACTERS, Reply, Status
from core.records.problems import Problem, Source
from core.text import wording
from core.values.acts import Act, Pause

MOST_ITEMS = 150
_ASKS_FOR_A_CHECK = re.compile(
    r"\b(check|mark) (my|this|it|these|please|pls)\b|^\W*check\W*$|\b(go|went|did|do) wrong\b"
    r"|\b(is|are|am|did) [\w ]{1,25}(right|correct|ok|okay|wrong)\W*$|\bmy (mistake|error)\b",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"[\d.,\s]+")


async def files(context: EventContext, caption: str, progress: Progress | None) -> Decision:
    """Read an event's files, and go on as if their text had been typed, or ask about it first."""
    attachments = context.event.attachments
    has_a_pdf = any(is_pdf(file.data or b"") for file in attachments)
    pages, caption = pages_asked(caption) if has_a_pdf else ((), caption)
    try:
        read = await context.services.intake.read_sheet(attachments, progress, pages=pages)
    except MediaError as error:
        return Reply.saying(Status.ASKS, str(error))
    transcript, (name, rest) = read.transcript, _as_command(caption)
    as_sheet = name not in ("check", "tex") and not context.services.policy.concern(transcript.text)
    if as_sheet and not caption and (page := await several_answers(context, transcript.text, True)):
        return page
    if as_sheet and len(read.items) > MOST_ITEMS:
        return Reply.saying(Status.DECLINED, wording.too_many_questions(MOST_ITEMS))
    if not as_sheet or len(read.items) < 2:
        figure = read.picture or next((item.picture for item in read.items), None)
        picture = uuid4().hex if figure else None
        if figure and picture:
            context.records.put_picture(picture, figure)
            transcript = await _described(context, transcript, figure)
        return await _take(
            context, transcript, f"/{name} {rest}".strip() if name else rest, picture
        )

    # The list is kept without its keys: the tutor works each answer out.
    items = tuple(Item(item.label, item.in_full) for item in read.items)
    source = Source(
        transcript=replace(transcript, text="", alternatives=()),
        caption=f"/{name}" if name else "",
        items=items,
        left_out=read.left_out,
    )
    sheet = new_problem(wants=Act.READ, source=source)
    for each in read.items:
        if each.picture:
            context.records.put_picture(f"{sheet.id}/{each.label}", each.picture)
    await context.records.save()
    item = worksheets.pick(items, rest)
    decision = await picked(context, sheet, item) if item else context.turn(sheet, Act.READ)
    if isinstance(decision, Reply):
        return decision
    return Turn(request=decision.request.but(worksheet=sheet), problem=decision.problem)


async def corrected(context: EventContext, text: str) -> Decision | None:
    """Take "line 2: ..." as a correction to the reading that waits, and show it back."""
    problem, changes = context.attended, changes_in(text)
    if not (changes and problem and problem.source and problem.unconfirmed):
        return None
    source = problem.source
    rows = rows_of(source.transcript.text)
    if len(rows) < 2 and "line" not in text.lower():  # 2: 3 = x: 12 is a ratio
        return None
    for number, new in changes.items():
        if not 0 < number <= len(rows) + bool(new):
            return Reply.saying(Status.ASKS, wording.no_such_line(number, len(rows)))
        if new is None:
            return Reply.saying(Status.ASKS, wording.type_the_line(number))
    if not (rows := changed(rows, changes)):
        return Reply.saying(Status.ASKS, wording.NOTHING_LEFT)
    transcript = replace(source.transcript, text="\n".join(rows), alternatives=(), sure=False)
    earlier = replace(context, in_hand=await context.records.problem(source.follows))
    return await _take(earlier, transcript, source.caption, source.picture)


async def past_reading(context: EventContext, text: str) -> tuple[EventContext, str]:
    """Let an edit or a retake stand in for a misread file, with its command and its problem."""
    problem = context.attended
    if problem is None or problem.source is None or not problem.unconfirmed or recognise(text):
        return context, text
    command = split_command(problem.source.caption)[0]
    if command and command != "ask" and not split_command(text)[0]:
        text = f"/{command} {text}".strip()
    return replace(context, in_hand=await context.records.problem(problem.source.follows)), text


async def from_worksheet(context: EventContext, text: str) -> Decision | None:
    """Take "4b" or "/hint 4b" as a choice from the last worksheet, if it is one."""
    name, rest = split_command(text)
    sheet = context.worksheet
    if sheet is None or sheet.source is None or name in ("practice", "practise"):
        return None
    waiting = context.in_hand and (
        context.in_hand.open or context.in_hand.pause is Pause.CLARIFICATION
    )
    if waiting and not name and _BARE_NUMBER.fullmatch(rest):
        return None  # an answer, and not a question's number
    named = worksheets.parts(sheet.source.items, rest)
    if len(named) > 1:
        return Reply.saying(Status.ASKS, wording.which_part([item.label for item in named]))
    return await picked(context, sheet, named[0], name) if named else None


async def picked(context: EventContext, sheet: Problem, item: Item, command: str = "") -> Decision:
    """Take up one question of a worksheet, which is only as sure as the sheet's reading was."""
    assert sheet.source is not None
    caption = f"/{command}" if command else sheet.source.caption or "/ask"
    name = f"{sheet.id}/{item.label}"
    figure = await context.records.picture(name)
    transcript = replace(sheet.source.transcript, text=item.question)
    if figure and figure.data:
        transcript = await _described(context, transcript, figure.data)
    return await _take(context, transcript, caption, name if figure else None)


async def _described(context: EventContext, transcript: Transcript, figure: bytes) -> Transcript:
    """Put a vision model's words for a figure in its place, for the student to confirm."""
    if transcript.text.count(SHOWN) != 1:
        return transcript
    try:
        words = await context.services.intake.photos.describe(figure)
    except MediaError:
        return transcript
    return replace(transcript, text=transcript.text.replace(SHOWN, words or SHOWN))


async def confirmed(context: EventContext, problem: Problem, choice: int) -> Decision:
    """Go on with the reading that the student accepted."""
    source = problem.source
    assert source is not None
    earlier = await context.records.problem(source.follows)
    reading = "\n".join(rows_of(source.readings[choice].replace(UNREAD, "")))
    text = _message(source.caption, reading, source.transcript.diagram)
    decision = await typed(replace(context, in_hand=earlier), text)
    if isinstance(decision, Reply) or decision.problem.turn:
        return decision
    # A new question carries on in the thread that was waiting for this press.
    return Turn(
        request=decision.request.but(answers=Pause.READING),
        problem=decision.problem.but(id=problem.id, turn=problem.turn, source=source),
    )


async def _take(
    context: EventContext, transcript: Transcript, caption: str, picture: str | None
) -> Decision:
    if len(transcript.text) > MOST_CHARACTERS:
        return Reply.saying(Status.DECLINED, wording.too_long(MOST_CHARACTERS))
    follows = context.in_hand.id if context.in_hand else None
    if SHOWN in transcript.text and not transcript.diagram:
        transcript = replace(transcript, unseen_diagram=True)
    source = Source(transcript=transcript, caption=caption, follows=follows, picture=picture)
    if picture or not transcript.sure or transcript.alternatives or transcript.unseen_diagram:
        problem = new_problem(wants=Act.READ, source=source)
        return context.turn(problem, Act.READ, _message(caption, transcript.text))
    decision = await typed(context, _message(caption, transcript.text, transcript.diagram))
    if isinstance(decision, Reply):
        return decision
    problem = decision.problem if decision.problem.turn else decision.problem.but(source=source)
    return Turn(request=decision.request.but(heard=transcript.text), problem=problem)


def _as_command(caption: str) -> tuple[str, str]:
    """Split a caption as a command. "hint please" and "is this right?" are commands too."""
    name, rest = split_command(caption)
    has_maths = bool(re.search(r"[\d=]", rest))
    if name == "check" or (not name and not has_maths and _ASKS_FOR_A_CHECK.search(rest)):
        return "check", rest if has_maths else ""
    if phrase := recognise(rest):
        return name or {Act.HINT: "hint", Act.PLOT: "plot"}.get(phrase[0], ""), ""
    return name, rest


def _message(caption: str, text: str, diagram: str = "") -> str:
    gap = "\n" if "\n" in text or caption.startswith("/check") else " "
    return f"{caption}{gap}{text}".strip() + (f"\n(The diagram: {diagram})" if diagram else "")
