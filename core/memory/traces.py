"""The models' reasoning turns, for an operator to study. No row says whose it is."""

import time
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import Any

from core.records.student import STUDENTS, StudentRecords
from core.storage.store import Store


async def reasoning_turns(store: Store) -> AsyncIterator[dict[str, Any]]:
    """Yield each question or sub-question that a model worked on, with how it turned out."""
    for namespace in await store.namespaces(STUDENTS):
        for problem in await StudentRecords(store, namespace, time.time).problems():
            for turn in problem.reasoning:
                yield {
                    "problem": problem.id,
                    "date": datetime.fromtimestamp(problem.updated, UTC).date().isoformat(),
                    **turn.model_dump(),
                    "check": problem.solution.check if problem.solution else None,
                    "feedback": list(problem.feedback),
                }
