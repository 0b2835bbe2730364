"""LangGraph's checkpoints on plain Redis. A thread is short here, so it is one hash, read whole."""

import json
from collections.abc import AsyncIterator, Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    get_checkpoint_id,
    get_checkpoint_metadata,
)
from langgraph.checkpoint.serde.base import SerializerProtocol
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from core.storage.redis import scripts
from core.storage.redis.link import Link


class RedisSaver(BaseCheckpointSaver[str]):
    """A field is [namespace, checkpoint], and for a pending write also [task's path, task, index].

    Its value is a line of JSON that ends with the serialiser's type, then the serialiser's bytes.
    """

    # Versions as SQLite's saver makes them, so that a thread can be copied either way.
    get_next_version = AsyncSqliteSaver.get_next_version

    def __init__(self, link: Link, serializer: SerializerProtocol) -> None:
        super().__init__(serde=serializer)
        self._link = link

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        thread, space = _thread(config), config["configurable"].get("checkpoint_ns", "")
        about = get_checkpoint_id(config), get_checkpoint_metadata(config, metadata)
        field, value = json.dumps([space, checkpoint["id"]]), self._packed(checkpoint, *about)
        await self._link.run(scripts.PUT_IN_THREAD, thread, "HSET", field, value)
        return _config(thread, space, checkpoint["id"])

    async def aput_writes(
        self,
        config: RunnableConfig,
        writes: Sequence[tuple[str, Any]],
        task_id: str,
        task_path: str = "",
    ) -> None:
        place = config["configurable"].get("checkpoint_ns", ""), get_checkpoint_id(config)
        pairs: list[str | bytes] = []
        for index, (channel, value) in enumerate(writes):
            field = json.dumps([*place, task_path, task_id, WRITES_IDX_MAP.get(channel, index)])
            pairs += field, self._packed(value, channel)
        command = "HSET" if all(channel in WRITES_IDX_MAP for channel, _ in writes) else "HSETNX"
        if pairs:
            await self._link.run(scripts.PUT_IN_THREAD, _thread(config), command, *pairs)

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        wanted = RunnableConfig(configurable={"checkpoint_ns": ""} | config["configurable"])
        found = [each async for each in self.alist(wanted, limit=1)]
        return found[0] if found else None

    async def alist(
        self,
        config: RunnableConfig | None,
        *,
        filter: dict[str, Any] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> AsyncIterator[CheckpointTuple]:
        wanted = config["configurable"] if config else {}
        end, count = get_checkpoint_id(before) if before else None, 0
        for thread in [_thread(config)] if config else await self._threads():
            flat = await self._link.run(scripts.READ_THREAD, thread)
            fields = {tuple(json.loads(f)): v for f, v in zip(flat[::2], flat[1::2], strict=True)}
            places = sorted((field[1], field[0]) for field in fields if len(field) == 2)
            for name, space in reversed(places):
                if wanted.get("checkpoint_ns") not in (None, space) or (end and name >= end):
                    continue
                if wanted.get("checkpoint_id") not in (None, name):
                    continue
                if count == limit:
                    return
                found = self._tuple(thread, space, name, fields)
                if all(found.metadata.get(key) == value for key, value in (filter or {}).items()):
                    count += 1
                    yield found

    async def adelete_thread(self, thread_id: str) -> None:
        await self._link.run(scripts.DROP_THREAD, str(thread_id))

    async def _threads(self) -> list[str]:
        return [name.decode() for name in await self._link.run(scripts.STARTING, "threads", "")]

    def _tuple(
        self, thread: str, space: str, name: str, fields: dict[tuple[Any, ...], bytes]
    ) -> CheckpointTuple:
        checkpoint, parent, metadata = self._unpacked(fields[space, name])
        writes = []
        for field in sorted(f for f in fields if len(f) > 2 and f[:2] == (space, name)):
            value, channel = self._unpacked(fields[field])
            writes.append((field[3], channel, value))
        earlier = _config(thread, space, parent) if parent else None
        return CheckpointTuple(_config(thread, space, name), checkpoint, metadata, earlier, writes)

    def _packed(self, value: object, *about: object) -> bytes:
        kind, data = self.serde.dumps_typed(value)
        return json.dumps([*about, kind]).encode() + b"\n" + data

    def _unpacked(self, packed: bytes) -> list[Any]:
        heading, _, data = packed.partition(b"\n")
        *about, kind = json.loads(heading)
        return [self.serde.loads_typed((kind, data)), *about]


def _thread(config: RunnableConfig) -> str:
    return str(config["configurable"]["thread_id"])


def _config(thread: str, space: str, name: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread, "checkpoint_ns": space, "checkpoint_id": name}}
