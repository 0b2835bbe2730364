"""Run one event through dispatch and the graph. However often it is run, it acts once."""

import asyncio
import logging
import time
from functools import partial
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command

from core.agent.graph import RECURSION_LIMIT, build_graph
from core.agent.state import Turn
from core.dispatch import dispatch
from core.inbox.care import less_aside, with_care
from core.media.transcript import Progress
from core.messages import Event, Reply, Status
from core.privacy.notice import introduce
from core.records.problems import Problem
from core.records.replies import keep_reply, kept_reply
from core.records.student import StudentRecords
from core.services.services import Services
from core.values import metrics

log = logging.getLogger(__name__)

LONGEST_TURN_SECONDS = 900  # every service has a shorter time-out; this is for the unforeseen


class Runner:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._graph = build_graph(services).compile(checkpointer=services.store.checkpointer)

    async def answer(self, event: Event, progress: Progress | None, owed: bool) -> Reply:
        """Give the reply. One that is owed is stored, and is given again until it is dropped."""
        records, started = self._services.records_of(event.person), time.perf_counter()
        if await records.has_seen(event.id):
            kept = await kept_reply(records, event.id) if owed else None
            return await self._finish(kept or Reply(status=Status.DONE), event, records)
        async with asyncio.timeout(LONGEST_TURN_SECONDS):
            asked = await less_aside(event, self._services)
            reply, heard = await self._decide(asked, records, progress, owed)
        metrics.TURNS.labels(reply.status).inc()
        metrics.TURN_SECONDS.observe(time.perf_counter() - started)
        metrics.MODEL_CALLS.inc(reply.model_calls)
        log.info("A turn ended", extra={"status": reply.status, "model_calls": reply.model_calls})
        return await self._finish(reply, event, records, heard)

    async def _finish(
        self, reply: Reply, event: Event, records: StudentRecords, heard: str = ""
    ) -> Reply:
        reply = await with_care(reply, event, self._services, heard)
        return await introduce(reply, event, self._services, records)

    async def _decide(
        self, event: Event, records: StudentRecords, progress: Progress | None, owed: bool
    ) -> tuple[Reply, str]:
        """Give the reply, and the text of any file that was read for it."""
        turn = await dispatch(event, self._services, records, partial(_show, progress))
        if isinstance(turn, Turn):
            if event.press and await records.button(event.press) == "live":
                records.put_button(event.press, "live")  # it is spent with the turn, not before
            await records.save()  # what dispatch noted, such as a place on a roster
            turn = Turn(request=turn.request.but(owed=owed), problem=turn.problem)
            heard = turn.request.text if event.attachments else ""
            return await self._run(turn, records, progress), heard
        reply = await self._services.gate.admit(turn)
        records.put_seen(event.id)
        if owed:
            keep_reply(records, event.id, reply)
        await records.save()
        return reply, ""

    async def _run(self, turn: Turn, records: StudentRecords, progress: Progress | None) -> Reply:
        thread = records.thread_of(turn.problem)
        config = RunnableConfig(configurable={"thread_id": thread}, recursion_limit=RECURSION_LIMIT)
        checkpoints = self._services.store.checkpointer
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
        # A checkpoint only saves work, so one that cannot be loaded whole counts as gone.
        try:
            paused = await self._graph.aget_state(config)
        except Exception as error:
            log.warning("A checkpoint could not be loaded: %s", type(error).__name__)
            return None
        if not isinstance(paused.values.get("problem"), Problem):  # its module has since moved
            return None
        for pending in paused.interrupts:
            if pending.value["pause"] == turn.request.answers:
                return Command(resume={pending.id: turn})
        return None


async def _show(progress: Progress | None, text: str) -> None:
    try:
        if progress:
            await progress(text)
    except Exception:
        log.exception("Progress could not be shown")
