"""Deliver the letters that the tutor starts: in a direct chat, or else at the next contact."""

import asyncio
import logging
from uuid import uuid4

from bot.audience import present
from bot.delivery import Delivery, attempt
from bot.outlet import Outlet
from bot.service import Service
from core.messages import Chat, Event, Person, Reply, Status
from core.tutor import ClaimedLetter, Tutor

log = logging.getLogger(__name__)

ROUND_SECONDS = 3  # a letter may be written by another process, so the outbox is polled
READERS_AT_ONCE = 8

WAITING = "I also have a message for you that I couldn't send privately."
HERE_IT_IS = "Here is what was waiting for you."


class Courier:
    def __init__(self, tutor: Tutor, service: Service) -> None:
        self._tutor = tutor
        self._service = service
        self._on_round = asyncio.Lock()
        self._hands = asyncio.Semaphore(READERS_AT_ONCE)

    async def run(self) -> None:
        """Go on rounds until cancelled."""
        while True:
            await self.round()
            await asyncio.sleep(ROUND_SECONDS)

    async def round(self) -> None:
        """Try to send every letter that is due."""
        async with self._on_round:
            with attempt("look for letters"):
                readers = await self._tutor.outbox.due(self._service.name)
                await asyncio.gather(*map(self._visit, readers))

    async def meet(self, event: Event, outlet: Outlet) -> None:
        """Hand over what waits for a person who has just been answered, or point it out."""
        outbox = self._tutor.outbox
        if event.anonymous:
            return
        if not (outlet.secluded or outlet.can_whisper):
            # A whole class presses a quiz's buttons at once, and a note for each would flood it.
            is_open = event.press and not Tutor.belongs_to(event.press, event.person)
            if not is_open and await outbox.point_out(event.person):
                about = Event(id=f"{event.id}/letters", person=event.person, chat=event.chat)
                note = await self._tutor.hold(about, Reply.saying(Status.DONE, HERE_IT_IS), WAITING)
                await present(about, note, outlet, self._tutor)
            return
        # In a server, a whisper does not last, so it is only for those whom nothing else reaches.
        claimed = await outbox.take(event.person, if_returned=not event.chat.direct)
        while claimed and await self._hand(claimed, event.chat, await outlet.privately()):
            claimed = await outbox.take(event.person)

    async def _visit(self, person: Person) -> None:
        async with self._hands:
            with attempt("deliver letters"):
                while (claimed := await self._tutor.outbox.take(person)) and await self._hand(
                    claimed
                ):
                    pass

    async def _hand(
        self, claimed: ClaimedLetter, chat: Chat | None = None, outlet: Outlet | None = None
    ) -> bool:
        outbox, reply = self._tutor.outbox, claimed.letter.reply
        try:
            if group := claimed.letter.chat:
                chat, outlet = group, self._service.group(group)
            elif chat is None or outlet is None:
                chat, outlet = await self._service.direct(claimed.person)
            delivery = Delivery(outlet, patient=False)
            occasion = Event(id=uuid4().hex, person=claimed.person, chat=chat)
            await delivery.send(reply if group else await self._tutor.for_reader(occasion, reply))
        except Exception as error:
            log.info("A letter could not be sent: %s", type(error).__name__)
            await outbox.returned(claimed, try_again=self._service.may_pass(error))
            return False
        await outbox.delivered(claimed)
        if reply.problem:
            await self._tutor.sent(occasion, reply, delivery.message_ids)
        return True
