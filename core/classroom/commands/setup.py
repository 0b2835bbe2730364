"""/setup: make a class, change its details, or archive it."""

import asyncio

from core.classroom import register
from core.classroom.assignments.errors import BadInput
from core.classroom.commands import people, words
from core.classroom.details import DETAILS, Changes, keyed, pieces, read_name, read_rule, zones
from core.classroom.records import Classroom, Seat, Site
from core.classroom.roster import everyone, is_among, name_of, put_seat
from core.dispatch.desk import Call, which_class
from core.messages import Event, Person, Reply, Status

_NEW_CODE = ("new code", "code new")
_ADDS_A_TEACHER = ("teacher", "co-teacher", "coteacher")
_BY_ITSELF = ("remove", "archive", *_ADDS_A_TEACHER)


async def setup(call: Call) -> Reply:
    try:
        return await _setup(call)
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error))


async def _setup(call: Call) -> Reply:
    event, room = call.scene.event, call.chosen
    if call.pressed == "confirm":
        return await _archive(call)
    parts = pieces(_without_names(call.argument, event))
    is_settled = call.pressed or (call.was_named and not event.places)
    if event.admin and not event.chat.direct and not is_settled:
        if call.was_named:
            raise BadInput(words.name_in_use(call.classroom.name))
        is_in_its_channel = (
            room in call.scene.standing.here and room and room.site.kind == "channel"
        )
        if event.places or room is None or not (is_in_its_channel or _are_details(parts)):
            return await _at_site(call, _site(event), parts)
    if room is None:
        return Reply.saying(Status.ASKS, words.NEEDS_A_NAME)
    return await _alter(call, parts)


async def _at_site(call: Call, site: Site, parts: list[str]) -> Reply:
    """A manager has named a place, or a new name: what follows depends on what is there."""
    standing, places = call.scene.standing, call.scene.event.places
    rooms = await register.classes_in(call.scene.kit, site.platform, site.group)
    there = next((r for r in rooms if (r.site.kind, r.site.id) == (site.kind, site.id)), None)
    if not places and _are_details(parts) and standing.teaches:
        return which_class(call)
    if not places:  # a channel's class is not covered over from inside its own channel
        there = next((room for room in standing.here if room.site.kind == "channel"), there)
    if there in standing.teaches:
        return await _alter(call.about(there), parts)
    if there:
        return _archive_first(call.about(None), there, words.TAKEN)
    if not parts or parts[0].lower() in (*_BY_ITSELF, *_NEW_CODE):
        raise BadInput(words.NEEDS_A_NAME)
    return await _create(call, site, rooms, parts)


async def _create(call: Call, site: Site, neighbours: list[Classroom], parts: list[str]) -> Reply:
    kit, event = call.scene.kit, call.scene.event
    if kit.terms.may_set_up and not is_among(event.person, kit.terms.may_set_up):
        refusal = words.NOT_ANONYMOUSLY if event.anonymous else words.NOT_ALLOWED
        return Reply.saying(Status.DECLINED, refusal)
    name = _fit_name(call, read_name(parts[0]), neighbours)
    draft = Classroom(id="", name=name, site=site, code="")
    room = await register.found(kit, draft.but(**await _changes(parts[1:], draft)))
    if room is None:
        return Reply.saying(Status.DECLINED, words.TAKEN)
    if not event.anonymous:
        await put_seat(kit, room.id, Seat(person=event.person, role="manager", founder=True))
    added = await people.add_teachers(call.about(room), _named(call))
    zone = [words.SET_THE_ZONE] if room.zone == draft.zone else []
    texts = words.created(name), *added, await _summary(call, room), *zone, words.NEXT_STEPS
    return Reply.saying(Status.DONE, *texts)


async def _alter(call: Call, parts: list[str]) -> Reply:
    kit, room = call.scene.kit, call.classroom
    key, value = keyed(parts[0]) if parts else ("", "")
    if key in _BY_ITSELF and len(parts) > 1:
        raise BadInput(words.ONE_AT_A_TIME)
    if (key, value) == ("archive", ""):
        return _archive_first(call, room)
    if key == "remove":
        return await people.remove(call, value)
    if key in _ADDS_A_TEACHER:
        return await people.add_or_invite(call)
    if len(parts) == 1 and not _are_details(parts):
        name = read_name(parts[0])
        rename = call.button("rename", words.RENAME, f"name {name}")
        texts = words.already_a_class(room.name, name), words.HOW_TO_CHANGE
        return Reply.saying(Status.ASKS, *texts, buttons=(rename,))

    changes = await _changes([part for part in parts if part.lower() not in _NEW_CODE], room)
    if "name" in changes:
        rooms = await register.classes_in(kit, room.site.platform, room.site.group)
        _fit_name(call, changes["name"], [other for other in rooms if other.id != room.id])
    added = await people.add_teachers(call, _named(call))
    if changes:
        room = await register.change(kit, room, **changes)
    if any(part.lower() in _NEW_CODE for part in parts):
        room = await register.renew_code(kit, room)
    how = [] if parts or added else [words.HOW_TO_CHANGE]
    return Reply.saying(Status.DONE, *added, await _summary(call, room), *how)


async def _changes(parts: list[str], room: Classroom) -> Changes:
    """Read every detail before any is stored, so that a mistake changes nothing."""
    changes = Changes()
    for part in parts:
        key, value = keyed(part)
        if key == "zone":
            await asyncio.to_thread(zones)
        if key in DETAILS:
            changes |= DETAILS[key](value, room.but(**changes))
            continue
        try:
            changes |= read_rule(part, room)
        except BadInput:
            raise BadInput(words.unknown_detail(part)) from None
    return changes


def _archive_first(call: Call, room: Classroom, *first: str) -> Reply:
    confirm = call.button("confirm", words.ARCHIVE, room.id)
    warning = words.confirm_archive(call.scene.kit.terms.retention_days)
    return Reply.saying(Status.ASKS, *first, warning, buttons=(confirm,))


async def _archive(call: Call) -> Reply:
    """Any manager may end a class in their server, even one whose work they may not see."""
    kit, event = call.scene.kit, call.scene.event
    managed = (event.chat.server or event.chat.id,) if event.admin else event.manages or ()
    for room in await register.live_classes(kit, [call.argument]):
        if room not in call.scene.standing.teaches and room.site.group not in managed:
            return Reply.saying(Status.DECLINED, words.TAKEN)
        await register.archive(kit, room)
    return Reply.saying(Status.DONE, words.ARCHIVED)


async def _summary(call: Call, room: Classroom) -> str:
    seats = await everyone(call.scene.kit, room.id)
    teachers = [name_of(seat.person) for seat in seats if seat.role != "student"]
    return words.summary(room, call.scene.now, teachers, sum(seat.studies for seat in seats))


def _site(event: Event) -> Site:
    chat = event.chat
    site = Site(
        platform=event.person.platform, group=chat.server or chat.id, is_server=bool(chat.server)
    )
    if len(event.places) > 1:
        raise BadInput(words.ONE_PLACE)
    for place in event.places:
        is_everyone = place.kind == "role" and place.id == chat.server  # Discord's @everyone
        site = site if is_everyone else site.but(kind=place.kind, id=place.id, name=place.name)
    return site


def _fit_name(call: Call, name: str, neighbours: list[Classroom]) -> str:
    policy = call.scene.kit.policy
    if policy.blocks(name) or policy.trim(name) != name:
        raise BadInput(words.UNFIT_NAME)
    if any(room.name.casefold() == name.casefold() for room in neighbours):
        raise BadInput(words.name_in_use(name))
    return name


def _are_details(parts: list[str]) -> bool:
    first = parts[0] if parts else ""
    return not first or first.lower() in _NEW_CODE or keyed(first)[0] in (*DETAILS, *_BY_ITSELF)


def _named(call: Call) -> list[Person]:
    """List those named in the text. One who is only replied to is not made a teacher by it."""
    return [one for one in call.scene.event.mentions if f"@{name_of(one)}" in call.argument]


def _without_names(text: str, event: Event) -> str:
    names = [f"{'#' if place.kind == 'channel' else '@'}{place.name}" for place in event.places]
    for name in sorted(
        [*names, *(f"@{name_of(p)}" for p in event.mentions)], key=len, reverse=True
    ):
        text = text.replace(name, " ")
    return text
