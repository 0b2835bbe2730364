"""What every store must do. Each test runs on SQLite and on a real Redis."""

import asyncio
import operator
import random
from typing import Annotated, TypedDict

import numpy as np
import pytest
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from bot.wiring.storage import open_store
from core.storage.records import Records
from core.storage.store import FOREVER, Entry, thread_id
from core.values.errors import StoreFull
from core.values.record import Record
from tests.rigs.stores import no_room


class Count(Record):
    value: int


class Said(TypedDict):
    words: Annotated[list[str], operator.add]


def asking(store):
    graph = StateGraph(Said)
    graph.add_node("ask", lambda state: {"words": [interrupt("Which?")]})
    return graph.add_edge(START, "ask").compile(checkpointer=store.checkpointer)


async def pause(store, namespace, key, expires=FOREVER):
    config = {"configurable": {"thread_id": thread_id(namespace, key)}}
    await store.write(namespace, [Entry(key, "{}", expires)])
    await asking(store).ainvoke({"words": [namespace]}, config)
    return config


async def threads(store):
    return {c.config["configurable"]["thread_id"] async for c in store.checkpointer.alist(None)}


async def test_values_are_kept_by_namespace_until_they_expire(store, clock):
    await store.write("ann", [Entry("a/1", "1", 200), Entry("a/2", "2", 100), Entry("b/1", "3")])
    await store.write("bob", [Entry("a/1", "4", 200.25)])
    assert await store.scan("ann", "a/") == {"a/1": "1"}
    assert await store.get("ann", "a/2") is None
    assert await store.entries("ann") == [Entry("a/1", "1", 200), Entry("b/1", "3")]
    assert await store.namespaces("a") == ["ann"]
    clock.now = 200
    assert [await store.get(name, "a/1") for name in ("ann", "bob")] == [None, "4"]


async def test_a_swap_needs_the_value_that_get_would_give(store, clock):
    assert not await store.swap("ann", Entry("k", "1"), "")
    assert await store.swap("ann", Entry("k", "1", 150), None)
    assert not await store.swap("ann", Entry("k", "2"), None)
    clock.now = 150
    assert not await store.swap("ann", Entry("k", "2"), "1")
    assert await store.swap("ann", Entry("k", "2"), None)
    assert await store.swap("ann", Entry("k", None), "2")
    assert await store.namespaces("ann") == []


async def test_updates_from_two_processes_are_all_kept(store, either, clock):
    def add_one(count):
        return Count(value=count.value + 1 if count else 1)

    async with open_store(either, clock) as other:
        shelves = [Records(each, "class", clock) for each in (store, other)] * 8
        await asyncio.gather(*(records.update("count", Count, add_one, 1) for records in shelves))
    assert await shelves[0].read("count", Count) == Count(value=16)


async def test_random_work_leaves_what_a_dictionary_would_hold(store, clock):
    draw, expected = random.Random(1), {}
    names = ["x", "x/y", "x*", "x:[%_", "xé", "x😀"]
    for _ in range(150):
        namespace, choice = draw.choice(names), draw.random()
        if choice < 0.05:
            await store.erase(namespace)
            expected = {place: e for place, e in expected.items() if place[0] != namespace}
        elif choice < 0.2:
            clock.now += 1
            await store.purge()
            expected = {place: e for place, e in expected.items() if e.expires > clock.now}
        else:
            values, ends = [None, "", '"π\n"', "=1"], [clock.now + 1, clock.now + 3, FOREVER]
            entries = [Entry(*map(draw.choice, (names, values, ends))) for _ in range(3)]
            await store.write(namespace, entries)
            expected |= {(namespace, entry.key): entry for entry in entries}
            expected = {place: e for place, e in expected.items() if e.value is not None}
        prefix = draw.choice(names)
        assert list((await store.scan(namespace, prefix)).items()) == [
            (key, entry.value)
            for (name, key), entry in sorted(expected.items())
            if name == namespace and key.startswith(prefix)
        ]
        assert await store.namespaces("x") == sorted({name for name, _ in expected})


async def test_with_no_room_a_write_is_all_or_nothing(store):
    await store.write("ann", [Entry("old", "1")])
    entries = [Entry("old", None), Entry("small", "2"), Entry("large", "3" * 100_000)]
    async with no_room(store):
        with pytest.raises(StoreFull):
            await store.write("ann", entries)
        assert await store.scan("ann") == {"old": "1"}
    await store.write("ann", entries)
    assert list(await store.scan("ann")) == ["large", "small"]


async def test_a_pause_is_resumed_by_another_process(store, either, clock):
    config = await pause(store, "ann", "problem/1")
    async with open_store(either, clock) as other:
        graph = asking(other)
        (pending,) = (await graph.aget_state(config)).interrupts
        done = await graph.ainvoke(Command(resume={pending.id: "that"}), config)
        history = [state async for state in graph.aget_state_history(config)]
    assert done == {"words": ["ann", "that"]}
    assert [state.metadata["step"] for state in history] == [1, 0, -1]
    assert history[0].parent_config == history[1].config


async def test_checkpoints_go_with_their_entry(store, clock):
    await pause(store, "ann", "deleted")
    await pause(store, "ann", "expired", expires=150)
    await pause(store, "ann", "kept", expires=151)
    await pause(store, "an", "erased")
    assert len(await threads(store)) == 4
    clock.now = 150
    await store.write("ann", [Entry("deleted", None)])
    await store.purge()
    await store.erase("an")
    assert await threads(store) == {"ann/kept"}


async def test_the_nearest_vectors_come_from_the_collection_as_it_is_now(store):
    rows = np.random.default_rng(1).normal(size=(301, 16)).astype(np.float32)
    query, vectors = rows[0], {f"id/{n}": row for n, row in enumerate(rows[1:])}
    cosines = {n: v @ query / np.linalg.norm(v) / np.linalg.norm(query) for n, v in vectors.items()}
    best = sorted(cosines, key=cosines.get, reverse=True)

    await store.vectors.nearest("bob", "notes", {"his": query}, query, 1)
    hits = await store.vectors.nearest("ann", "notes", vectors, query, 5)
    assert hits == [(name, pytest.approx(cosines[name], abs=1e-4)) for name in best[:5]]
    del vectors[best[0]]
    hits = await store.vectors.nearest("ann", "notes", vectors | {"new": query * 3}, query, 2)
    assert [name for name, _ in hits] == ["new", best[1]]
    assert len(await store.vectors.nearest("ann", "episodes", {"one": query}, query, 9)) == 1
    assert await store.vectors.nearest("ann", "notes", {}, query, 9) == []
