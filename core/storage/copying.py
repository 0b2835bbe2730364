"""Copy one store to another, on any two databases, without decrypting it."""

from dataclasses import dataclass
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple

from core.storage.store import Store

BATCH = 500  # entries in one write


@dataclass
class Copied:
    namespaces: int = 0
    records: int = 0
    checkpoints: int = 0


class AsStored:
    """A serialiser that leaves a checkpoint as its bytes. A saver reads only the id from one."""

    def dumps_typed(self, value: Any) -> tuple[str, bytes]:
        return value["stored"]

    def loads_typed(self, stored: tuple[str, bytes]) -> Any:
        return {"stored": stored}


async def copy_store(source: Store, target: Store) -> Copied:
    """Copy all that has not expired. Open both stores with `AsStored`."""
    copied = Copied()
    for namespace in await source.namespaces(""):
        entries = await source.entries(namespace)
        for start in range(0, len(entries), BATCH):
            await target.write(namespace, entries[start : start + BATCH])
        copied.namespaces += bool(entries)
        copied.records += len(entries)
    async for checkpoint in source.checkpointer.alist(None):
        if await _has_an_entry(checkpoint.config["configurable"]["thread_id"], target):
            await _put(checkpoint, target.checkpointer)
            copied.checkpoints += 1
    return copied


async def _has_an_entry(thread: str, store: Store) -> bool:
    """Say whether a thread's entry was copied, without which nothing would ever delete it."""
    for place, character in reversed(list(enumerate(thread))):
        if character == "/" and await store.get(thread[:place], thread[place + 1 :]):
            return True
    return False


async def _put(found: CheckpointTuple, saver: BaseCheckpointSaver[Any]) -> None:
    place = found.config["configurable"]
    first = RunnableConfig(configurable=place | {"checkpoint_id": None})
    checkpoint: Any = {**found.checkpoint, "id": place["checkpoint_id"]}
    await saver.aput(found.parent_config or first, checkpoint, found.metadata, {})
    by_task: dict[str, list[tuple[str, Any]]] = {}
    for task, channel, value in found.pending_writes or ():
        by_task.setdefault(task, []).append((channel, value))
    for task, writes in by_task.items():
        await saver.aput_writes(found.config, writes, task)
