"""The tutor's front door: it orders, deduplicates and limits events, and runs the graph on them."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command

from core import wording
from core.agent.graph import RECURSION_LIMIT, build_graph
from core.agent.kit import Kit
from core.agent.state import Turn
from core.classroom.standing import groups_of
from core.dispatch import dispatch
from core.media.transcript import Progress
from core.memory.notebook import Notebook, namespace_of
from core.messages import MOST_CHARACTERS, Chat, Event, Person, Reply, Status
from core.privacy.erasure import erase

log = logging.getLogger(__name__)

MOST_WAITING = 10  # of one student's events


class Tutor:
    """A student's events run in order, once each. Different students run side by side."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.post = kit.post
        self._graph = build_graph(kit).compile(checkpointer=kit.store.checkpointer)
        self._locks: dict[str, asyncio.Lock] = {}
        self._waiting: Counter[str] = Counter()

    async def handle(self, event: Event, progress: Progress | None = None) -> Reply:
        """Answer an event. This never raises: a failure is a kind reply."""
        student = namespace_of(event.person)
        try:
            if refusal := self._refusal(event, student):
                return await self._kit.gate.admit(Reply.saying(Status.DECLINED, refusal))
            async with self._in_order(student):
                reply = await self._answer(event, progress)
        except Exception:
            log.exception("A turn failed")
            return Reply.saying(Status.FAILED, wording.FAILED)
        log.info("A turn ended", extra={"status": reply.status, "model_calls": reply.model_calls})
        return reply

    async def sent(self, event: Event, reply: Reply, message_ids: Iterable[str]) -> None:
        """Note the messages that carried a reply, so that a reply to one finds its problem."""
        if reply.problem is None:
            return
        notebook = self._kit.notebook(event.person)
        notebook.put_messages(event.chat, message_ids, reply.problem)
        try:
            await notebook.save()
        except Exception:
            log.exception("A sent message could not be noted")

    async def forget(self, person: Person) -> None:
        """Erase all that is stored about a person."""
        student = namespace_of(person)
        async with self._in_order(student):
            await erase(person, self._kit, self._kit.notebook(person))

    async def groups_of(self, person: Person) -> list[Chat]:
        """List the groups in which a person's standing as a teacher rests on managing them."""
        return await groups_of(person, self._kit)

    def _refusal(self, event: Event, student: str) -> str | None:
        if max(len(event.text), len(event.quoted), len(event.key or "")) > MOST_CHARACTERS:
            return wording.too_long(MOST_CHARACTERS)
        return wording.TOO_MANY if self._waiting[student] >= MOST_WAITING else None

    @asynccontextmanager
    async def _in_order(self, student: str) -> AsyncIterator[None]:
        lock = self._locks.setdefault(student, asyncio.Lock())
        self._waiting[student] += 1
        try:
            async with lock:
                yield
        finally:
            self._waiting[student] -= 1
            if not self._waiting[student]:
                del self._waiting[student], self._locks[student]

    async def _answer(self, event: Event, progress: Progress | None) -> Reply:
        notebook = self._kit.notebook(event.person)
        if await notebook.has_seen(event.id):
            return Reply(status=Status.DONE)
        turn = await dispatch(event, self._kit, notebook, partial(_show, progress))
        if isinstance(turn, Turn):
            await notebook.save()  # what dispatch noted, such as a place on a roster
            return await self._run(turn, notebook, progress)
        notebook.put_seen(event.id)
        await notebook.save()
        return await self._kit.gate.admit(turn)

    async def _run(self, turn: Turn, notebook: Notebook, progress: Progress | None) -> Reply:
        thread = notebook.thread_of(turn.problem)
        config = RunnableConfig(configurable={"thread_id": thread}, recursion_limit=RECURSION_LIMIT)
        checkpoints = self._kit.store.checkpointer
        start: Any = await self._resumption(turn, config)
        if start is None:
            start = turn
            if turn.problem.turn:
                await checkpoints.adelete_thread(thread)
        state: Any = {}
        paused = False
        try:
            async for mode, chunk in self._graph.astream(
                start, config, stream_mode=["custom", "values"], durability="exit"
            ):
                if mode == "values":
                    state = chunk
                else:
                    await _show(progress, str(chunk))
            paused = state["problem"].pause is not None
        finally:
            if not paused:
                await checkpoints.adelete_thread(thread)
        return state["reply"]

    async def _resumption(self, turn: Turn, config: RunnableConfig) -> Command[Any] | None:
        """Resume the pause that this turn answers. Any other turn starts from the record."""
        if turn.request.answers is None:
            return None
        for pending in (await self._graph.aget_state(config)).interrupts:
            if pending.value["pause"] == turn.request.answers:
                return Command(resume={pending.id: turn})
        return None


async def _show(progress: Progress | None, text: str) -> None:
    try:
        if progress:
            await progress(text)
    except Exception:
        log.exception("Progress could not be shown")
