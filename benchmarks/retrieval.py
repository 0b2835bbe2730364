"""Compare the modes of search on a corpus, through the tutor's own library and settings.

    python benchmarks/retrieval.py CORPUS.jsonl QUERIES.jsonl [OFFTOPIC.jsonl] [--split tuning]

A document is {"id", "title", "text"}, a query {"id", "query", "relevant": [ids], "section"}, and
an off-topic message {"id", "text"}. `title` and `section` may be left out. A hash puts each
section, or else each id, in the tuning half or the held-out half.
"""

import argparse
import asyncio
import hashlib
import json
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, get_args

from bot.settings import Settings, load_settings
from bot.wiring.notes import examine_notes, open_library
from bot.wiring.storage import open_store
from core.knowledge.library import Library, class_namespace
from core.knowledge.search.hybrid import Mode
from core.safety.policy import load_policy
from core.storage.store import Store

CLASS = "benchmark"
SPLITS = ("tuning", "held-out", "all")

Case = dict[str, Any]


def read_cases(path: Path, *fields: str) -> list[Case]:
    cases = []
    for number, line in enumerate(path.read_text("utf-8-sig").split("\n"), 1):
        try:
            if line.strip():
                cases.append(json.loads(line))
                if missing := [field for field in fields if field not in cases[-1]]:
                    raise ValueError(f"it has no {missing[0]}")
        except (ValueError, TypeError) as error:
            sys.exit(f"{path}, line {number}: {error}")
    return cases


def is_in(split: str, case: Case) -> bool:
    key = str(case.get("section") or case["id"])
    return split in ("all", SPLITS[hashlib.sha256(key.encode()).digest()[0] % 2])


@asynccontextmanager
async def scratch_store() -> AsyncIterator[tuple[Settings, Store]]:
    """Get the configured models ready, and open a store that is thrown away afterwards."""
    settings = load_settings()
    for finding in await examine_notes(settings):
        print(finding.say)
        if finding.level == "problem":
            sys.exit(finding.mend)
    with tempfile.TemporaryDirectory() as folder:
        elsewhere = {"mathtutor_data_dir": Path(folder), "redis_url": None}
        async with open_store(settings.model_copy(update=elsewhere)) as store:
            yield settings, store


def library_of(settings: Settings, store: Store, **changes: Any) -> Any:
    return open_library(settings.model_copy(update=changes), store, load_policy(), time.time)


async def ingest(library: Library, corpus: list[Case]) -> dict[str, set[str]]:
    """Add each document as a note, and give the ids that each note's name stands for."""
    ids: dict[str, set[str]] = {}
    for number, document in enumerate(corpus):
        title = f"# {document['title']}\n\n" if document.get("title") else ""
        added = await library.add_text(
            class_namespace(CLASS), str(number), title + document["text"]
        )
        ids.setdefault(added.note.name, set()).add(document["id"])
    return ids


async def rank_of(library: Library, ids: dict[str, set[str]], case: Case) -> int | None:
    found = await library.search(case["query"], None, [CLASS], count=5)
    held = (ids[passage.citation.partition(",")[0]] for passage in found)
    return next((rank for rank, of in enumerate(held, 1) if of & set(case["relevant"])), None)


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.3f}" if outcomes else "-"


async def compare(corpus: list[Case], queries: list[Case], others: list[Case], split: str) -> None:
    async with scratch_store() as (settings, store):
        async with library_of(settings, store, search_mode="fusion") as library:
            ids = await ingest(library, corpus)
            modes = get_args(Mode) if library.model else ("bm25",)
        trials = {mode: {"search_mode": mode, "rerank_model": None} for mode in modes}
        if settings.rerank_model:
            trials[f"{settings.search_mode}, re-ranked"] = {}
        print("| Mode | Split | Queries | hit@1 | hit@5 | Off-topic with nothing | ms a query |")
        print("|---" * 7 + "|")
        for name, changes in trials.items():
            async with library_of(settings, store, **changes) as library:
                await library.search("warming up", None, [CLASS])
                started = time.process_time()
                ranks = [(case, await rank_of(library, ids, case)) for case in queries]
                each = 1000 * (time.process_time() - started) / len(queries)
                quiet = [(c, not await library.search(c["text"], None, [CLASS])) for c in others]
            for part in SPLITS if split == "all" else (split,):
                got = [rank for case, rank in ranks if is_in(part, case)]
                hits = (share([rank == 1 for rank in got]), share(list(map(bool, got))))
                empty = share([is_empty for case, is_empty in quiet if is_in(part, case)])
                print(
                    f"| {name} | {part} | {len(got)} | {' | '.join(hits)} | {empty} | {each:.0f} |"
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("queries", type=Path)
    parser.add_argument("offtopic", type=Path, nargs="?")
    parser.add_argument("--split", choices=SPLITS, default="all")
    given = parser.parse_args()
    queries = read_cases(given.queries, "id", "query", "relevant")
    others = read_cases(given.offtopic, "id", "text") if given.offtopic else []
    queries, others = ([c for c in cases if is_in(given.split, c)] for cases in (queries, others))
    if not queries:
        sys.exit(f"{given.queries} has no queries in that split.")
    asyncio.run(compare(read_cases(given.corpus, "id", "text"), queries, others, given.split))


if __name__ == "__main__":
    main()
