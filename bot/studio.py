"""The graph as LangGraph Studio opens it. Studio brings its own checkpointer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from bot.app import open_services
from bot.settings import load_settings
from core.agent.graph import build_graph
from core.engine.client import start_pool

_shared_pool = cache(start_pool)  # Studio builds the graph afresh for every request


@asynccontextmanager
async def graph() -> AsyncIterator[Any]:
    """Build the real graph, on a store of its own so that experiments touch no student."""
    settings = await asyncio.to_thread(load_settings)
    settings.mathtutor_data_dir /= "studio"
    settings.redis_url = None
    async with open_services(settings, pool=_shared_pool()) as services:
        yield build_graph(services).compile()
