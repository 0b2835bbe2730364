"""The classes themselves: by id, by where they meet, and by code."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from typing import Any

from core.agent.kit import Kit
from core.classroom.records import Classroom, Site
from core.record import Record
from core.storage.shelf import Shelf, path
from core.storage.store import Entry

CLASSES = "class/"
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none looks like another
CODE_LENGTH = 8
INVITATION_DAYS = 7
_CODES = "codes"


class Sites(Record):
    """The classes of one server or group."""

    classes: dict[str, str]  # each one's id, by its part of the server


class Code(Record):
    classroom: str
    teacher: bool = False  # it makes a co-teacher, and works once


def class_shelf(kit: Kit, class_id: str) -> Shelf:
    return kit.shelf(CLASSES + path(class_id))


async def read_class(kit: Kit, class_id: str) -> Classroom | None:
    """Fetch a class, even an archived one."""
    return await class_shelf(kit, class_id).read("class", Classroom)


async def live_classes(kit: Kit, class_ids: Iterable[str]) -> list[Classroom]:
    """Fetch those of some classes that are not archived."""
    found = [await read_class(kit, class_id) for class_id in dict.fromkeys(class_ids)]
    return [room for room in found if room and room.archived is None]


async def classes_in(kit: Kit, platform: str, group: str) -> list[Classroom]:
    """List the classes of a server or a group."""
    sites = await _sites(kit, platform, group).read("sites", Sites)
    return await live_classes(kit, sites.classes.values()) if sites else []


async def change(kit: Kit, room: Classroom, **changes: Any) -> Classroom:
    """Change some details of a class, losing no co-teacher's change to the others."""
    shelf = class_shelf(kit, room.id)
    return await shelf.update("class", Classroom, lambda now: (now or room).but(**changes), None)


async def found(kit: Kit, draft: Classroom) -> Classroom | None:
    """Give a class its id, its code and its place; None if someone has just taken the place."""
    room, site = draft.but(id=secrets.token_hex(6), code=_fresh_code()), draft.site
    await change(kit, room)

    def claim(sites: Sites | None) -> Sites:
        return Sites(classes={_part(site): room.id} | (sites.classes if sites else {}))

    sites = await _sites(kit, site.platform, site.group).update("sites", Sites, claim, None)
    if sites.classes[_part(site)] != room.id:
        await kit.store.erase(class_shelf(kit, room.id).namespace)
        return None
    await _list_code(kit, room.code, Code(classroom=room.id), None)
    return room


async def archive(kit: Kit, room: Classroom) -> None:
    """End a class, and free its place for another."""

    def release(sites: Sites | None) -> Sites:
        held = sites.classes if sites else {}
        return Sites(classes={part: id_ for part, id_ in held.items() if id_ != room.id})

    await _sites(kit, room.site.platform, room.site.group).update("sites", Sites, release, None)
    await change(kit, room, archived=kit.clock(), exam=None)
    await drop_code(kit, room.code)


async def move(kit: Kit, platform: str, old: str, new: str) -> None:
    """Follow a group to its new id. A class that was already set up there keeps the place."""
    rooms = await classes_in(kit, platform, old)
    if not rooms:
        return
    moved = {_part(room.site): room.id for room in rooms}

    def arrive(sites: Sites | None) -> Sites:
        return Sites(classes=moved | (sites.classes if sites else {}))

    await _sites(kit, platform, new).update("sites", Sites, arrive, None)
    for room in rooms:
        await change(kit, room, site=room.site.but(group=new))
    await kit.store.erase(_sites(kit, platform, old).namespace)


async def renew_code(kit: Kit, room: Classroom) -> Classroom:
    """Give a class a new join code, and end the old one."""
    code = _fresh_code()
    await _list_code(kit, code, Code(classroom=room.id), None)
    await drop_code(kit, room.code)
    return await change(kit, room, code=code)


async def invite(kit: Kit, room: Classroom) -> str:
    """Make a code with which one person becomes a co-teacher."""
    code = _fresh_code()
    await _list_code(kit, code, Code(classroom=room.id, teacher=True), INVITATION_DAYS)
    return code


async def redeem(kit: Kit, typed: str) -> tuple[Classroom, Code] | None:
    """Find what a code is for, however it was spaced. An invitation is used up by this."""
    stored = await kit.store.get(_CODES, _code_key(typed))
    if stored is None:
        return None
    code = Code.model_validate_json(stored)
    if code.teacher and not await kit.store.swap(_CODES, Entry(_code_key(typed), None), stored):
        return None
    rooms = await live_classes(kit, [code.classroom])
    return (rooms[0], code) if rooms else None


async def class_with_code(kit: Kit, typed: str) -> Classroom | None:
    """Find the class that has a join code. An invitation is neither accepted nor used up."""
    code = await kit.shelf(_CODES).read(_code_key(typed), Code)
    rooms = await live_classes(kit, [code.classroom]) if code and not code.teacher else []
    return next(iter(rooms), None)


async def drop_code(kit: Kit, code: str) -> None:
    await kit.store.write(_CODES, [Entry(_code_key(code), None)])


async def _list_code(kit: Kit, code: str, meaning: Code, days: float | None) -> None:
    shelf = kit.shelf(_CODES)
    shelf.put(_code_key(code), meaning, days)
    await shelf.save()


def _fresh_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def _code_key(code: str) -> str:
    """Hash a code, since keys are not encrypted."""
    return hashlib.sha256(re.sub(r"[\W_]", "", code).upper().encode()).hexdigest()


def _sites(kit: Kit, platform: str, group: str) -> Shelf:
    return kit.shelf("group/" + path(platform, group))


def _part(site: Site) -> str:
    return path(site.kind, site.id)
