"""The classes themselves: by id, by where they meet, and by code."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from typing import Any

from core.classroom.records import Classroom, Site
from core.services.services import Services
from core.storage.records import Records, path
from core.storage.store import Entry
from core.values.record import Record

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


def class_records(services: Services, class_id: str) -> Records:
    return services.records_in(CLASSES + path(class_id))


async def read_class(services: Services, class_id: str) -> Classroom | None:
    """Fetch a class, even an archived one."""
    return await class_records(services, class_id).read("class", Classroom)


async def live_classes(services: Services, class_ids: Iterable[str]) -> list[Classroom]:
    """Fetch those of some classes that are not archived."""
    found = [await read_class(services, class_id) for class_id in dict.fromkeys(class_ids)]
    return [room for room in found if room and room.archived is None]


async def classes_in(services: Services, platform: str, group: str) -> list[Classroom]:
    """List the classes of a server or a group."""
    sites = await _sites(services, platform, group).read("sites", Sites)
    return await live_classes(services, sites.classes.values()) if sites else []


async def change(services: Services, room: Classroom, **changes: Any) -> Classroom:
    """Change some details of a class, losing no co-teacher's change to the others."""
    records = class_records(services, room.id)
    return await records.update("class", Classroom, lambda now: (now or room).but(**changes), None)


async def found(services: Services, draft: Classroom) -> Classroom | None:
    """Give a class its id, its code and its place; None if someone has just taken the place."""
    room, site = draft.but(id=secrets.token_hex(6), code=_fresh_code()), draft.site
    await change(services, room)

    def claim(sites: Sites | None) -> Sites:
        return Sites(classes={_part(site): room.id} | (sites.classes if sites else {}))

    sites = await _sites(services, site.platform, site.group).update("sites", Sites, claim, None)
    if sites.classes[_part(site)] != room.id:
        await services.store.erase(class_records(services, room.id).namespace)
        return None
    await _list_code(services, room.code, Code(classroom=room.id), None)
    return room


async def archive(services: Services, room: Classroom) -> None:
    """End a class, and free its place for another."""

    def release(sites: Sites | None) -> Sites:
        held = sites.classes if sites else {}
        return Sites(classes={part: id_ for part, id_ in held.items() if id_ != room.id})

    await _sites(services, room.site.platform, room.site.group).update(
        "sites", Sites, release, None
    )
    await change(services, room, archived=services.clock(), exam=None)
    await drop_code(services, room.code)


async def move(services: Services, platform: str, old: str, new: str) -> None:
    """Follow a group to its new id. A class that was already set up there keeps the place."""
    rooms = await classes_in(services, platform, old)
    if not rooms:
        return
    moved = {_part(room.site): room.id for room in rooms}

    def arrive(sites: Sites | None) -> Sites:
        return Sites(classes=moved | (sites.classes if sites else {}))

    await _sites(services, platform, new).update("sites", Sites, arrive, None)
    for room in rooms:
        await change(services, room, site=room.site.but(group=new))
    await services.store.erase(_sites(services, platform, old).namespace)


async def renew_code(services: Services, room: Classroom) -> Classroom:
    """Give a class a new join code, and end the old one."""
    code = _fresh_code()
    await _list_code(services, code, Code(classroom=room.id), None)
    await drop_code(services, room.code)
    return await change(services, room, code=code)


async def invite(services: Services, room: Classroom) -> str:
    """Make a code with which one person becomes a co-teacher."""
    code = _fresh_code()
    await _list_code(services, code, Code(classroom=room.id, teacher=True), INVITATION_DAYS)
    return code


async def redeem(services: Services, typed: str) -> tuple[Classroom, Code] | None:
    """Find what a code is for, however it was spaced. An invitation is used up by this."""
    stored = await services.store.get(_CODES, _code_key(typed))
    if stored is None:
        return None
    code = Code.model_validate_json(stored)
    if code.teacher and not await services.store.swap(
        _CODES, Entry(_code_key(typed), None), stored
    ):
        return None
    rooms = await live_classes(services, [code.classroom])
    return (rooms[0], code) if rooms else None


async def class_with_code(services: Services, typed: str) -> Classroom | None:
    """Find the class that has a join code. An invitation is neither accepted nor used up."""
    code = await services.records_in(_CODES).read(_code_key(typed), Code)
    rooms = await live_classes(services, [code.classroom]) if code and not code.teacher else []
    return next(iter(rooms), None)


async def drop_code(services: Services, code: str) -> None:
    await services.store.write(_CODES, [Entry(_code_key(code), None)])


async def _list_code(services: Services, code: str, meaning: Code, days: float | None) -> None:
    records = services.records_in(_CODES)
    records.put(_code_key(code), meaning, days)
    await records.save()


def _fresh_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def _code_key(code: str) -> str:
    """Hash a code, since keys are not encrypted."""
    return hashlib.sha256(re.sub(r"[\W_]", "", code).upper().encode()).hexdigest()


def _sites(services: Services, platform: str, group: str) -> Records:
    return services.records_in("group/" + path(platform, group))


def _part(site: Site) -> str:
    return path(site.kind, site.id)
