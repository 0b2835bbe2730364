"""The episodes' embeddings. They are made after the reply, so that direct maths never waits."""

import asyncio
from collections.abc import Mapping, Sequence
from zlib import crc32

from core.memory.episodes import EPISODES, Episode
from core.records.student import STUDENTS, StudentRecords
from core.services.services import Services
from core.storage.packing import Embedding
from core.storage.records import DAY
from core.storage.store import Entry
from core.values.record import Record

VECTORS = "vector/"
UNEMBEDDED = "unembedded/"
BATCH = 90  # Cohere takes 96 texts in one call
CATCH_UP = 30  # episodes that one search may embed on its way
WAIT_SECONDS = 3


class Slot(Record):
    """The place for an episode's embedding. Only a place that still exists is ever filled."""

    embedding: Embedding | None = None


class _Wanted(Record):
    namespace: str
    problem: str
    episode: Episode


def queue_embedding(records: StudentRecords, problem: str) -> None:
    for prefix in (VECTORS, UNEMBEDDED):
        records.put(prefix + problem, Slot(), records.work_days)


async def embed_new(services: Services) -> int:
    """Embed the episodes that wait for it, many students' to a call, and count them."""
    if services.library.model is None:
        return 0
    wanted = []
    for namespace in await services.store.namespaces(STUDENTS):
        records = services.records_in(namespace)
        for problem in await records.read_all(UNEMBEDDED, Slot):
            if episode := await records.read(EPISODES + problem, Episode):
                wanted.append(_Wanted(namespace=namespace, problem=problem, episode=episode))
    for start in range(0, len(wanted), BATCH):
        batch = wanted[start : start + BATCH]
        embeddings = await _embed([each.episode.question for each in batch], services)
        if embeddings is None:
            return start
        await _keep(batch, embeddings, services)
    return len(wanted)


async def cosines(
    text: str,
    episodes: Mapping[str, Episode],
    records: StudentRecords,
    services: Services,
    count: int,
) -> dict[str, float]:
    """Find the episodes nearest in meaning. With no embedder, or a slow one, there are none."""
    if services.library.model is None or not episodes:
        return {}
    slots = await records.read_all(VECTORS, Slot)
    held = {
        problem: slot.embedding
        for problem, slot in slots.items()
        if problem in episodes and slot.embedding and slot.embedding.model == services.library.model
    }
    missing = [
        _Wanted(namespace=records.namespace, problem=problem, episode=episode)
        for problem, episode in episodes.items()
        if problem in slots and problem not in held
    ][:CATCH_UP]
    try:
        async with asyncio.timeout(WAIT_SECONDS):
            made = await _embed([text, *(each.episode.question for each in missing)], services)
    except TimeoutError:
        return {}
    if made is None:
        return {}
    query, *rest = made
    await _keep(missing, rest, services)
    held |= {each.problem: embedding for each, embedding in zip(missing, rest, strict=True)}

    # The index syncs by id, so an id must change when its vector does.
    ids = {f"{p}.{_edition(e)}": p for p, e in held.items() if e.model == query.model}
    vectors = {name: held[problem].array for name, problem in ids.items()}
    if not vectors:
        return {}
    hits = await services.store.vectors.nearest(
        records.namespace, "episodes", vectors, query.array, count
    )
    return {ids[name]: cosine for name, cosine in hits}


def _edition(embedding: Embedding) -> str:
    return f"{crc32(embedding.vector):08x}"


async def _embed(texts: Sequence[str], services: Services) -> list[Embedding] | None:
    return await services.library.embed([services.policy.mask(text) for text in texts])


async def _keep(
    wanted: Sequence[_Wanted], embeddings: Sequence[Embedding], services: Services
) -> None:
    """Fill each slot by a swap, which writes nothing for a student who was erased meanwhile."""
    for each, embedding in zip(wanted, embeddings, strict=True):
        key, filled = VECTORS + each.problem, Slot(embedding=embedding).model_dump_json()
        expires = each.episode.at + services.operator.retention_days * DAY
        before = await services.store.get(each.namespace, key)
        if before and await services.store.swap(
            each.namespace, Entry(key, filled, expires), before
        ):
            await services.store.write(each.namespace, [Entry(UNEMBEDDED + each.problem, None)])
