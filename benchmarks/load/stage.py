"""A deployment on loopback: real `mathtutor` processes, on SQLite or on a Redis of their own."""

import asyncio
import os
import signal
import subprocess
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from benchmarks.load.discord_wire import DiscordStudents
from benchmarks.load.stand_ins import SlowModels, Students
from bot.settings import Settings
from tests.rigs.redis import MISSING, RedisServer
from tests.rigs.telegram_api import TOKEN, bot_api

T = TypeVar("T")

ROOT = Path(__file__).parents[2]
NO_RATE: dict[str, Any] = {"mathtutor_messages_per_minute": 100_000}
Process = subprocess.Popen[bytes]


@dataclass
class Stage:
    folder: Path
    students: Any  # Students, or DiscordStudents
    models: SlowModels
    redis: RedisServer | None
    options: dict[str, object]
    processes: list[Process] = field(default_factory=list)

    @property
    def settings(self) -> Settings:
        return Settings(_env_file=None, **self.options)  # type: ignore[arg-type]

    @property
    def log(self) -> Path:
        return self.folder / "log"

    def start(self, *arguments: str) -> Process:
        """Start a command in a process group of its own."""
        with self.log.open("ab") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "benchmarks.load.unpaced", *arguments],
                cwd=self.folder,
                env=environment(self.options),
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(process)
        return process

    async def run(self) -> Process:
        """Start the bot, on Redis as a gateway and a worker. Give the one that runs the turns."""
        if self.redis:
            self.start("run", "--gateway")
        turns = self.start("worker" if self.redis else "run")
        await self.students.write(1, "solve 2x = 8").seconds("x = 4")
        return turns

    def kill(self, process: Process) -> None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        self.processes.remove(process)

    async def drain(self, process: Process) -> int:
        """Send SIGTERM, and give the exit status."""
        process.terminate()
        status = await asyncio.to_thread(process.wait)
        self.processes.remove(process)
        return status

    def close(self) -> None:
        for process in list(self.processes):
            self.kill(process)


@asynccontextmanager
async def staged(
    on_redis: bool, on_discord: bool = False, **changes: object
) -> AsyncIterator[Stage]:
    if on_redis and MISSING:
        raise SystemExit(MISSING)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        if on_discord:
            students = await stack.enter_async_context(DiscordStudents())
            platform = students.settings
        else:
            students = Students(await stack.enter_async_context(bot_api()))
            platform = {"telegram_token": TOKEN, "telegram_base_url": students.api.url}
        models = await stack.enter_async_context(SlowModels())
        redis = stack.enter_context(RedisServer(folder)) if on_redis else None
        options = {
            **models.settings,
            **({"redis_url": redis.url} if redis else {}),
            **platform,
            "arxiv_base_url": "off",
            "embedding_model": os.environ.get("EMBEDDING_MODEL", "off"),
            "mathtutor_data_dir": folder / "data",
            "mathtutor_monitor_port": 0,
            "mathtutor_log_level": "WARNING",
        }
        stage = Stage(folder, students, models, redis, options | changes)
        stack.callback(stage.close)
        try:
            yield stage
        except BaseException:
            print(*stage.log.read_text("utf-8").splitlines()[-5:], sep="\n", file=sys.stderr)
            raise


def perform(benchmark: Coroutine[Any, Any, T]) -> T:
    """Run a benchmark whose processes end with it, on SIGTERM as on Ctrl-C."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    return asyncio.run(benchmark)


def environment(options: dict[str, object]) -> dict[str, str]:
    """Give these settings, and none of the caller's own."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name.lower() not in Settings.model_fields
        and not name.startswith(("LANGSMITH", "LANGCHAIN"))
    }
    return kept | {"PYTHONPATH": str(ROOT)} | {k.upper(): str(v) for k, v in options.items()}
