"""Settings become the library of notes, and `mathtutor doctor` tries its models."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.findings import Finding
from bot.settings import Settings
from core.knowledge.library import Library
from core.safety.policy import Policy
from core.storage.store import Store


@asynccontextmanager
async def open_library(
    settings: Settings, store: Store, policy: Policy, clock: Callable[[], float]
) -> AsyncIterator[Library]:
    yield Library()


async def examine_notes(settings: Settings) -> list[Finding]:
    return []
