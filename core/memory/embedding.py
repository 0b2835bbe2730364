"""The episodes' embeddings. They are made after the reply, so that direct maths never waits."""

import asyncio
from collections.abc import Mapping, Sequence
from zlib import crc32

from core.agent.kit import Kit
from core.knowledge.search.vectors import Embedding
from core.memory.episodes import EPISODES, Episode
from core.memory.notebook import STUDENTS, Notebook
from core.record import Record
from core.storage.shelf import DAY
from core.storage.store import Entry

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


def queue_embedding(notebook: Notebook, problem: str) -> None:
    for prefix in (VECTORS, UNEMBEDDED):
        notebook.put(prefix + problem, Slot(), notebook.work_days)


async def embed_new(kit: Kit) -> int:
    """Embed the episodes that wait for it, many students' to a call, and count them."""
    if kit.library.model is None:
        return 0
    wanted = []
    for namespace in await kit.store.namespaces(STUDENTS):
        shelf = kit.shelf(namespace)
        for problem in await shelf.read_all(UNEMBEDDED, Slot):
            if episode := await shelf.read(EPISODES + problem, Episode):
                wanted.append(_Wanted(namespace=namespace, problem=problem, episode=episode))
    for start in range(0, len(wanted), BATCH):
        batch = wanted[start : start + BATCH]
        embeddings = await _embed([each.episode.question for each in batch], kit)
        if embeddings is None:
            return start
        await _keep(batch, embeddings, kit)
    return len(wanted)


async def cosines(
    text: str, episodes: Mapping[str, Episode], notebook: Notebook, kit: Kit, count: int
) -> dict[str, float]:
    """Find the episodes nearest in meaning. With no embedder, or a slow one, there are none."""
    if kit.library.model is None or not episodes:
        return {}
    slots = await notebook.read_all(VECTORS, Slot)
    held = {
        problem: slot.embedding
        for problem, slot in slots.items()
        if problem in episodes and slot.embedding and slot.embedding.model == kit.library.model
    }
    missing = [
        _Wanted(namespace=notebook.namespace, problem=problem, episode=episode)
        for problem, episode in episodes.items()
        if problem in slots and problem not in held
    ][:CATCH_UP]
    try:
        async with asyncio.timeout(WAIT_SECONDS):
            made = await _embed([text, *(each.episode.question for each in missing)], kit)
    except TimeoutError:
        return {}
    if made is None:
        return {}
    query, *rest = made
    await _keep(missing, rest, kit)
    held |= {each.problem: embedding for each, embedding in zip(missing, rest, strict=True)}

    # The index syncs by id, so an id must change when its vector does.
    ids = {f"{p}.{_edition(e)}": p for p, e in held.items() if e.model == query.model}
    vectors = {name: held[problem].array for name, problem in ids.items()}
    if not vectors:
        return {}
    hits = await kit.store.vectors.nearest(
        notebook.namespace, "episodes", vectors, query.array, count
    )
    return {ids[name]: cosine for name, cosine in hits}


def _edition(embedding: Embedding) -> str:
    return f"{crc32(embedding.vector):08x}"


async def _embed(texts: Sequence[str], kit: Kit) -> list[Embedding] | None:
    return await kit.library.embed([kit.policy.mask(text) for text in texts])


async def _keep(wanted: Sequence[_Wanted], embeddings: Sequence[Embedding], kit: Kit) -> None:
    """Fill each slot by a swap, which writes nothing for a student who was erased meanwhile."""
    for each, embedding in zip(wanted, embeddings, strict=True):
        key, filled = VECTORS + each.problem, Slot(embedding=embedding).model_dump_json()
        expires = each.episode.at + kit.terms.retention_days * DAY
        before = await kit.store.get(each.namespace, key)
        if before and await kit.store.swap(each.namespace, Entry(key, filled, expires), before):
            await kit.store.write(each.namespace, [Entry(UNEMBEDDED + each.problem, None)])
