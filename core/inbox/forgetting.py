"""/forget for one whose turn cannot be run, as on a full disk. It stores nothing."""

from contextlib import suppress

from core.commands.parsing import command_in
from core.messages import Button, Event, Line, LineKind, Reply, Status
from core.outbox.held import belongs_to
from core.privacy import wording
from core.privacy.erasure import erase
from core.records.command_buttons import read_command_button
from core.records.student import namespace_of
from core.records.tickets import inbox_of
from core.services.services import Services
from core.values.buttons import Token, owner_tag
from core.values.errors import StoreFull

CONFIRM_SECONDS = 900
COMMAND, CONFIRM, CANCEL = "forget", "confirm", "cancel"
UNSTORED = 999_999  # in the place of a token's turn. Its problem is then the time of the offer.


def is_unstored(press: str | None) -> bool:
    token = Token.parse(press or "")
    return token is not None and token.turn == UNSTORED


async def forget_without_room(event: Event, services: Services) -> Reply | None:
    """Answer /forget or a press of its buttons. Give None for any other event."""
    if (command := command_in(event.text)) and command.name == COMMAND:
        return _ask(event, services.clock())
    token, records = Token.parse(event.press or ""), services.records_of(event.person)
    if token is None or not belongs_to(event.press, event.person):
        return None
    if token.turn == UNSTORED:
        if services.clock() - int(token.problem, 16) > CONFIRM_SECONDS:
            return _ask(event, services.clock())
    else:
        button = await read_command_button(records, str(token))
        if not button or button.command != COMMAND or await records.button(str(token)) != "live":
            return None
    if token.action != CONFIRM:
        return _saying(Status.DONE, wording.KEPT)
    async with services.store.spare_room():
        await erase(event.person, services, records)
        await services.store.erase(inbox_of(event.person))
        with suppress(StoreFull):  # the rows are zeroed, but there is no room to rewrite the file
            await services.store.scrub()
    return _saying(Status.DONE, wording.ERASED)


def _ask(event: Event, now: float) -> Reply:
    owner = owner_tag(namespace_of(event.person))
    buttons = tuple(
        Button(
            action=action, label=label, token=str(Token(owner, f"{int(now):x}", UNSTORED, action))
        )
        for action, label in ((CONFIRM, wording.CONFIRM), (CANCEL, wording.CANCEL))
    )
    return _saying(Status.ASKS, wording.SURE).but(buttons=buttons)


def _saying(status: Status, words: str) -> Reply:
    return Reply.saying(status, Line(say=words, kind=LineKind.ERASURE), private=True)
