"""Worker processes, where SymPy runs under limits on time and memory."""

import asyncio
import logging
import multiprocessing
import os
import pkgutil
import signal
import sys
import traceback
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

from pebble import ProcessExpired, ProcessPool

from core.values.collector import collect_less_often

log = logging.getLogger(__name__)

CPU_SECONDS = 10.0
MEMORY_BYTES = 1 << 30
JOBS_PER_WORKER = 2000  # then it is replaced, since SymPy's caches only grow
_POSIX = sys.platform != "win32"


class OverLimit(Exception):
    """A job ran out of time or memory."""


class JobFailed(Exception):
    """A job raised. This says what and where, and never holds what a student wrote."""

    def __init__(self, where: str) -> None:
        super().__init__(where)
        self.where = where


class Pool:
    """Runs functions named as "module:function", so that this process need not import them."""

    def __init__(self, workers: int, preload: Sequence[str], cpu_seconds: float = CPU_SECONDS):
        self._cpu_seconds = cpu_seconds
        self._launch = partial(_start, workers, preload)
        self._pool: Future[ProcessPool] | None = None

    def start(self) -> Future[ProcessPool]:
        """Start the workers now, beside the rest of the start-up, and not with the first job."""
        if self._pool is None:
            starter = ThreadPoolExecutor(1)
            self._pool = starter.submit(self._launch)
            starter.shutdown(wait=False)
        return self._pool

    async def run(self, function: str, *args: object) -> Any:
        """Run one job in a worker."""
        if not (starting := self.start()).done():
            await asyncio.shield(asyncio.wrap_future(starting))
        pool = starting.result()
        # CPU time is the real limit where it can be set, so that a busy machine refuses no more.
        wall_seconds = self._cpu_seconds * (6 if _POSIX else 1)
        job = pool.schedule(_job, [function, args, self._cpu_seconds], timeout=wall_seconds)
        try:
            return await asyncio.wrap_future(job)
        except (TimeoutError, ProcessExpired, MemoryError, RecursionError) as error:
            log.warning("A job passed its limits", extra={"job": function})
            raise OverLimit from error

    def close(self) -> None:
        """Stop the workers."""
        if self._pool:
            pool = self._pool.result()
            pool.stop()
            pool.join()


def default_workers() -> int:
    """Choose at least two, so that one student's slow question never holds up the rest."""
    return min(max(os.cpu_count() or 2, 2), 4)


def _start(workers: int, preload: Sequence[str]) -> ProcessPool:
    context: Any = multiprocessing.get_context("forkserver" if _POSIX else "spawn")
    if _POSIX:
        context.set_forkserver_preload([__name__, *preload])
    pool = ProcessPool(workers, JOBS_PER_WORKER, _prepare_worker, context=context)
    pool.schedule(int).result()
    return pool


def _prepare_worker() -> None:
    collect_less_often()
    if sys.platform == "linux":  # macOS refuses this limit, and Windows has none
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_AS)
        if hard == resource.RLIM_INFINITY or hard > MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, hard))


def _job(function: str, args: tuple[object, ...], cpu_seconds: float) -> Any:
    # Its signal has no handler, so it ends the process even inside one huge multiplication.
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, cpu_seconds)
    try:
        return pkgutil.resolve_name(function)(*args)
    except (MemoryError, RecursionError):
        raise
    except Exception as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        raise JobFailed(f"{type(error).__name__} at {last.filename}:{last.lineno}") from None
    finally:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
