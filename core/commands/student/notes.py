"""/notes: add files, list them, remove them, and add papers from arXiv."""

import re

from core.classroom.records import Classroom
from core.commands.running import CommandCall
from core.commands.student.note_list import SHOWN, list_notes, remove_notes
from core.knowledge.library import class_namespace
from core.knowledge.notes import names, wording
from core.media.transcript import MediaError
from core.messages import MOST_FILE_BYTES, MOST_FILES, Attachment, Reply, Status

_VERB = re.compile(r"(?:(remove|delete|list|arxiv)(?:[\s:]+|$))?(.*)", re.IGNORECASE | re.DOTALL)
_FOR_ME = re.compile(r"(add )?(for )?(mine|me|myself|private)\b", re.IGNORECASE)
_FOR_A_CLASS = re.compile(r"(add )?((for|to) )?((the|my) )?class\b[\s:]*", re.IGNORECASE)


async def notes(call: CommandCall) -> Reply:
    rooms, is_asked_for, request = _classes_meant(call)
    verb, rest = _VERB.fullmatch(request).groups("")  # type: ignore[union-attr]
    verb, files = verb.lower(), call.context.event.attachments
    if files and verb in ("remove", "delete", "arxiv"):
        return Reply.saying(Status.ASKS, wording.ONE_THING)
    if verb in ("remove", "delete"):
        return await remove_notes(call.context, rest)
    if not files and verb != "arxiv":
        if rest.lower().startswith(("add", "upload")):
            return Reply.saying(Status.ASKS, wording.ATTACH_IT)
        if rest and not verb:
            usage = (wording.NOT_UNDERSTOOD, wording.HOW_TO_ADD, wording.HOW_TO_REMOVE)
            return Reply.saying(Status.ASKS, *usage)
        return await list_notes(call.context)

    if verb == "arxiv":
        rooms, is_asked_for = rooms or call.context.standing.nearest, True
    if is_asked_for and not rooms:
        return Reply.saying(Status.DECLINED, wording.TEACHERS_ONLY)
    names_another = files and rest and _FOR_A_CLASS.fullmatch(call.argument.removesuffix(rest))
    if len(rooms) > 1 or names_another:
        return Reply.saying(Status.ASKS, wording.which_class([room.name for room in rooms]))
    if verb == "arxiv":
        return await _add_papers(call, rooms[0], rest)
    return await _add_files(call, rooms[0] if rooms else None)


def _classes_meant(call: CommandCall) -> tuple[tuple[Classroom, ...], bool, str]:
    """Find which classes a file may be for, whether one was asked for, and the other words.

    A teacher's file is for the class in a class's chat, and is their own in a direct message.
    """
    standing, request = call.context.standing, call.argument
    if mine := _FOR_ME.match(request):
        return (), False, request[mine.end() :].strip()
    for_a_class = _FOR_A_CLASS.match(request)
    rest = request[for_a_class.end() :] if for_a_class else request
    for room in sorted(standing.teaches, key=lambda room: -len(room.name)):
        ends = r"(?:[\s:,]+|$)" if for_a_class else r"\s*(?::\s*|$)"
        typed = re.compile(re.escape(room.name) + ends, re.IGNORECASE)
        if named := typed.match(request) or typed.match(rest):
            twins = tuple(r for r in standing.teaches if r.name.casefold() == room.name.casefold())
            return twins, True, named.string[named.end() :]
    if for_a_class or not call.context.event.chat.direct:
        return standing.nearest, bool(for_a_class), rest
    return (), False, rest


async def _add_files(call: CommandCall, room: Classroom | None) -> Reply:
    context, files = call.context, call.context.event.attachments
    if len(files) > MOST_FILES:
        return Reply.saying(Status.DECLINED, wording.too_many_files(MOST_FILES))
    if context.event.anonymous and room is None:
        return Reply.saying(Status.DECLINED, wording.NOT_ANONYMOUSLY)
    owner = class_namespace(room.id) if room else context.records.namespace
    said, is_any_held = [], False
    for file in files:
        name = names.fit_to_show(file.name, context.services.policy)
        try:
            added = await context.services.library.add_file(
                owner, name, _content(file), context.services.intake, call.progress
            )
        except MediaError as error:
            said.append(wording.not_added(name, str(error)))
        else:
            said.append(wording.added(added, room.name if room else None))
            is_any_held = True
    if not is_any_held:
        return Reply.saying(Status.ASKS, *said)
    context.records.remove(SHOWN)
    said.append(wording.CLASS_MAY_ASK if room else wording.ONLY_YOURS)
    if room is None and context.standing.teaches:
        said.append(wording.KEPT_TO_YOURSELF)
    return Reply.saying(Status.DONE, *said)


def _content(file: Attachment) -> bytes:
    if max(file.size, len(file.data or b"")) > MOST_FILE_BYTES:
        raise MediaError(wording.too_big(MOST_FILE_BYTES))
    if file.data is None:
        raise MediaError(wording.NOT_DOWNLOADED)
    return file.data


async def _add_papers(call: CommandCall, room: Classroom, request: str) -> Reply:
    from core.commands.student.papers import add_papers

    if not request:
        return Reply.saying(Status.ASKS, wording.WHICH_PAPERS)
    added = await add_papers(
        call.context.services, class_namespace(room.id), request, call.progress
    )
    return Reply.saying(Status.DONE, *added.lines)
