"""/setup: make a class, change its details, or archive it."""

import asyncio

from core.classroom import classes
from core.classroom.assignments.errors import BadInput
from core.classroom.details import DETAILS, Changes, keyed, pieces, read_name, read_rule, zones
from core.classroom.records import Classroom, Seat, Site
from core.classroom.roster import everyone, is_among, name_of, put_seat
from core.commands import wording
from core.commands.running import CommandCall, which_class
from core.commands.teacher import guide, people
from core.messages import Event, Person, Reply, Status

_NEW_CODE = ("new code", "code new")
_ADDS_A_TEACHER = ("teacher", "co-teacher", "coteacher")
_BY_ITSELF = ("remove", "archive", *_ADDS_A_TEACHER)


async def setup(call: CommandCall) -> Reply:
    try:
        return await _setup(call)
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error))


async def _setup(call: CommandCall) -> Reply:
    event, room = call.context.event, call.chosen
    if call.pressed == "confirm":
        return await _archive(call)
    if room and (step := (call.pressed or "").rstrip("0123456789")) in guide.STEPS:
        return await guide.guide(call, step)
    parts = pieces(_without_names(call.argument, event))
    is_settled = call.pressed or (call.was_named and not event.places)
    if event.admin and not event.chat.direct and not is_settled:
        if call.was_named:
            raise BadInput(wording.name_in_use(call.classroom.name))
        is_in_its_channel = (
            room in call.context.standing.here and room and room.site.kind == "channel"
        )
        if event.places or room is None or not (is_in_its_channel or _are_details(parts)):
            return await _at_site(call, _site(event), parts)
    if room is None:
        return Reply.saying(Status.ASKS, wording.NEEDS_A_NAME)
    return await _alter(call, parts)


async def _at_site(call: CommandCall, site: Site, parts: list[str]) -> Reply:
    """A manager has named a place, or a new name: what follows depends on what is there."""
    standing, places = call.context.standing, call.context.event.places
    rooms = await classes.classes_in(call.context.services, site.platform, site.group)
    there = next((r for r in rooms if (r.site.kind, r.site.id) == (site.kind, site.id)), None)
    if not places and _are_details(parts) and standing.teaches:
        return which_class(call)
    if not places:  # a channel's class is not covered over from inside its own channel
        there = next((room for room in standing.here if room.site.kind == "channel"), there)
    if there in standing.teaches:
        return await _alter(call.about(there), parts)
    if there:
        return _archive_first(call.about(None), there, wording.TAKEN)
    if not parts or parts[0].lower() in (*_BY_ITSELF, *_NEW_CODE):
        raise BadInput(wording.NEEDS_A_NAME)
    return await _create(call, site, rooms, parts)


async def _create(
    call: CommandCall, site: Site, neighbours: list[Classroom], parts: list[str]
) -> Reply:
    services, event = call.context.services, call.context.event
    if services.operator.may_set_up and not is_among(event.person, services.operator.may_set_up):
        refusal = wording.NOT_ANONYMOUSLY if event.anonymous else wording.NOT_ALLOWED
        return Reply.saying(Status.DECLINED, refusal)
    name = _fit_name(call, read_name(parts[0]), neighbours)
    draft = Classroom(id="", name=name, site=site, code="")
    room = await classes.found(services, draft.but(**await _changes(parts[1:], draft)))
    if room is None:
        return Reply.saying(Status.DECLINED, wording.TAKEN)
    if not event.anonymous:
        await put_seat(services, room.id, Seat(person=event.person, role="manager", founder=True))
    added = await people.add_teachers(call.about(room), _named(call))
    ask, buttons = guide.first_step(call.about(room))
    texts = wording.created(name), *added, await _summary(call, room), ask
    return Reply.saying(Status.DONE, *texts, buttons=buttons)


async def _alter(call: CommandCall, parts: list[str]) -> Reply:
    services, room = call.context.services, call.classroom
    key, value = keyed(parts[0]) if parts else ("", "")
    if key in _BY_ITSELF and len(parts) > 1:
        raise BadInput(wording.ONE_AT_A_TIME)
    if (key, value) == ("archive", ""):
        return _archive_first(call, room)
    if key == "remove":
        return await people.remove(call, value)
    if key in _ADDS_A_TEACHER:
        return await people.add_or_invite(call)
    if len(parts) == 1 and not _are_details(parts):
        name = read_name(parts[0])
        rename = call.button("rename", wording.RENAME, f"name {name}")
        texts = wording.already_a_class(room.name, name), wording.HOW_TO_CHANGE
        return Reply.saying(Status.ASKS, *texts, buttons=(rename,))

    changes = await _changes([part for part in parts if part.lower() not in _NEW_CODE], room)
    if "name" in changes:
        rooms = await classes.classes_in(services, room.site.platform, room.site.group)
        _fit_name(call, changes["name"], [other for other in rooms if other.id != room.id])
    added = await people.add_teachers(call, _named(call))
    if changes:
        room = await classes.change(services, room, **changes)
    if any(part.lower() in _NEW_CODE for part in parts):
        room = await classes.renew_code(services, room)
    how = [] if parts or added else [wording.HOW_TO_CHANGE]
    steps = (
        (call.button("guide", "First steps", once=False), guide.invite_button(call)) if how else ()
    )
    return Reply.saying(Status.DONE, *added, await _summary(call, room), *how, buttons=steps)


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
            raise BadInput(wording.unknown_detail(part)) from None
    return changes


def _archive_first(call: CommandCall, room: Classroom, *first: str) -> Reply:
    confirm = call.button("confirm", wording.ARCHIVE, room.id)
    warning = wording.confirm_archive(call.context.services.operator.retention_days)
    return Reply.saying(Status.ASKS, *first, warning, buttons=(confirm,))


async def _archive(call: CommandCall) -> Reply:
    """Any manager may end a class in their server, even one whose work they may not see."""
    services, event = call.context.services, call.context.event
    managed = (event.chat.server or event.chat.id,) if event.admin else event.manages or ()
    for room in await classes.live_classes(services, [call.argument]):
        if room not in call.context.standing.teaches and room.site.group not in managed:
            return Reply.saying(Status.DECLINED, wording.TAKEN)
        await classes.archive(services, room)
    return Reply.saying(Status.DONE, wording.ARCHIVED)


async def _summary(call: CommandCall, room: Classroom) -> str:
    seats = await everyone(call.context.services, room.id)
    teachers = [name_of(seat.person) for seat in seats if seat.role != "student"]
    return wording.summary(room, call.context.now, teachers, sum(seat.studies for seat in seats))


def _site(event: Event) -> Site:
    chat = event.chat
    site = Site(
        platform=event.person.platform, group=chat.server or chat.id, is_server=bool(chat.server)
    )
    if len(event.places) > 1:
        raise BadInput(wording.ONE_PLACE)
    for place in event.places:
        is_everyone = place.kind == "role" and place.id == chat.server  # Discord's @everyone
        site = site if is_everyone else site.but(kind=place.kind, id=place.id, name=place.name)
    return site


def _fit_name(call: CommandCall, name: str, neighbours: list[Classroom]) -> str:
    policy = call.context.services.policy
    if policy.blocks(name) or policy.trim(name) != name:
        raise BadInput(wording.UNFIT_NAME)
    if any(room.name.casefold() == name.casefold() for room in neighbours):
        raise BadInput(wording.name_in_use(name))
    return name


def _are_details(parts: list[str]) -> bool:
    first = parts[0] if parts else ""
    return not first or first.lower() in _NEW_CODE or keyed(first)[0] in (*DETAILS, *_BY_ITSELF)


def _named(call: CommandCall) -> list[Person]:
    """List those named in the text. One who is only replied to is not made a teacher by it."""
    return [one for one in call.context.event.mentions if f"@{name_of(one)}" in call.argument]


def _without_names(text: str, event: Event) -> str:
    names = [f"{'#' if place.kind == 'channel' else '@'}{place.name}" for place in event.places]
    for name in sorted(
        [*names, *(f"@{name_of(p)}" for p in event.mentions)], key=len, reverse=True
    ):
        text = text.replace(name, " ")
    return text
