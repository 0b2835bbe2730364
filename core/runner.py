"""Run one event through dispatch and the graph. However often it is run, it acts once."""

import asyncio
import logging
import time
from functools import partial
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command

from core import metrics
from core.agent.graph import RECURSION_LIMIT, build_graph
from core.agent.kit import Kit
from core.agent.state import Turn
from core.dispatch import dispatch
from core.inbox.replies import keep_reply, kept_reply
from core.media.transcript import Progress
from core.memory.notebook import Notebook
from core.messages import Event, Reply, Status
from core.privacy.notice import introduce

log = logging.getLogger(__name__)

LONGEST_TURN_SECONDS = 900  # every service has a shorter time-out; this is for the unforeseen


class Runner:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._graph = build_graph(kit).compile(checkpointer=kit.store.checkpointer)

    async def answer(self, event: Event, progress: Progress | None, owed: bool) -> Reply:
        """Give the reply. One that is owed is stored, and is given again until it is dropped."""
        notebook, started = self._kit.notebook(event.person), time.perf_counter()
        if await notebook.has_seen(event.id):
            kept = await kept_reply(notebook, event.id) if owed else None
            return await introduce(kept or Reply(status=Status.DONE), event, self._kit, notebook)
        async with asyncio.timeout(LONGEST_TURN_SECONDS):
            reply = await self._decide(event, notebook, progress, owed)
        metrics.TURNS.labels(reply.status).inc()
        metrics.TURN_SECONDS.observe(time.perf_counter() - started)
        metrics.MODEL_CALLS.inc(reply.model_calls)
        log.info("A turn ended", extra={"status": reply.status, "model_calls": reply.model_calls})
        return await introduce(reply, event, self._kit, notebook)

    async def _decide(
        self, event: Event, notebook: Notebook, progress: Progress | None, owed: bool
    ) -> Reply:
        turn = await dispatch(event, self._kit, notebook, partial(_show, progress))
        if isinstance(turn, Turn):
            if event.press and await notebook.button(event.press) == "live":
                notebook.put_button(event.press, "live")  # it is spent with the turn, not before
            await notebook.save()  # what dispatch noted, such as a place on a roster
            turn = Turn(request=turn.request.but(owed=owed), problem=turn.problem)
            return await self._run(turn, notebook, progress)
        reply = await self._kit.gate.admit(turn)
        notebook.put_seen(event.id)
        if owed:
            keep_reply(notebook, event.id, reply)
        await notebook.save()
        return reply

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
