"""The one place where settings become objects."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from bot.settings import Settings
from bot.wiring.photos import build_photo_reader
from bot.wiring.voice import build_listener
from core import wording
from core.agent.kit import Kit
from core.agent.state import CHECKPOINTED
from core.engine import Engine, start_pool
from core.media.intake import Intake
from core.pool import Pool
from core.providers.chat import ChatServer
from core.providers.models import Models, Role
from core.safety.gate import Gate
from core.safety.policy import Policy, load_policy
from core.storage.sqlite import open_sqlite
from core.storage.store import Store
from core.tutor import Tutor

log = logging.getLogger(__name__)

Clock = Callable[[], float]

_SMALL, _LARGE = "openai/gpt-oss-20b", "openai/gpt-oss-120b"
GROQ_MODELS = {
    Role.UNDERSTAND: (_SMALL, _LARGE),
    Role.SOLVE: (_LARGE, _SMALL),
    Role.CRITIC: (_LARGE, _SMALL),
}
GROQ_FREE_TOKENS_PER_MINUTE = 8000
PURGE_SECONDS = 3600


@asynccontextmanager
async def open_tutor(
    settings: Settings, *, clock: Clock = time.time, pool: Pool | None = None
) -> AsyncIterator[Tutor]:
    """Start a tutor. A pool that is passed in is left running afterwards."""
    async with open_kit(settings, clock, pool) as kit:
        purging = asyncio.create_task(_purge_regularly(kit.store))
        try:
            yield Tutor(kit)
        finally:
            purging.cancel()
            await asyncio.wait([purging])


@asynccontextmanager
async def open_kit(
    settings: Settings, clock: Clock = time.time, pool: Pool | None = None
) -> AsyncIterator[Kit]:
    """Start all that the graph works with."""
    async with AsyncExitStack() as stack:
        policy = load_policy(settings.mathtutor_policy_file)
        store = await stack.enter_async_context(open_store(settings, clock))
        if pool is None:
            pool = start_pool()
            stack.push_async_callback(asyncio.to_thread, pool.close)
        if models := build_models(settings, policy):
            stack.push_async_callback(models.server.close)
        intake = Intake(build_photo_reader(settings), build_listener(settings))
        stack.push_async_callback(intake.close)
        engine = Engine(pool)
        contacts = settings.mathtutor_help_contacts or wording.DEFAULT_HELP_CONTACTS
        gate = Gate(policy, engine, contacts)
        yield Kit(
            store, engine, intake, policy, gate, contacts, clock, models, settings.llm_retries
        )


def open_store(settings: Settings, clock: Clock = time.time) -> AbstractAsyncContextManager[Store]:
    """Open the store alone."""
    allowed = [(kind.__module__, kind.__name__) for kind in CHECKPOINTED]
    serializer = JsonPlusSerializer(allowed_msgpack_modules=allowed)
    return open_sqlite(settings.mathtutor_data_dir, serializer, clock)


def build_models(settings: Settings, policy: Policy) -> Models | None:
    """Connect to the configured model server, if any. An SDK is imported only if it is used."""
    server: ChatServer
    budget = settings.llm_tokens_per_minute
    if settings.llm_base_url:
        from core.providers.compatible import CompatibleServer

        server = CompatibleServer(settings.llm_api_key, settings.llm_base_url, settings.llm_timeout)
    elif settings.groq_api_key:
        from core.providers.groq import GroqServer

        server = GroqServer(settings.groq_api_key, settings.groq_base_url, settings.llm_timeout)
        budget = budget or GROQ_FREE_TOKENS_PER_MINUTE
    else:
        return None
    chosen = {
        Role.UNDERSTAND: settings.llm_model_understand,
        Role.SOLVE: settings.llm_model_solve,
        Role.CRITIC: settings.llm_model_critic,
    }
    roles = {role: chosen[role] or settings.llm_model or GROQ_MODELS[role] for role in Role}
    return Models(
        server, roles, mask=policy.mask, timeout=settings.llm_timeout, tokens_per_minute=budget
    )


async def _purge_regularly(store: Store) -> None:
    while True:
        try:
            await store.purge()
        except Exception:
            log.exception("Expired records could not be deleted")
        await asyncio.sleep(PURGE_SECONDS)
