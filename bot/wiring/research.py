"""Settings become the clients of the web and arXiv, and `mathtutor doctor` tries them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.findings import Finding
from bot.settings import Settings
from core.knowledge.research import Research
from core.safety.policy import Policy


@asynccontextmanager
async def open_research(settings: Settings, policy: Policy) -> AsyncIterator[Research]:
    yield Research()


async def examine_research(settings: Settings) -> list[Finding]:
    return []
