"""The one place where settings become objects."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from bot.settings import Settings
from bot.wiring.care import help_contacts, open_care
from bot.wiring.meanings import open_meanings
from bot.wiring.notes import build_local_embedder, open_library
from bot.wiring.operator import build_operator_rules
from bot.wiring.photos import build_photo_reader
from bot.wiring.queue import build_limits
from bot.wiring.research import open_research
from bot.wiring.storage import open_store
from bot.wiring.voice import build_listener
from core.commands.table import COMMANDS
from core.engine.client import Engine, idle_pool
from core.engine.pool import Pool
from core.inbox.chores import do_chores
from core.media.intake import Intake
from core.outbox.letters import Outbox
from core.privacy.wording import statement
from core.providers.chat import ChatServer
from core.providers.models import Models, Role
from core.safety.gate import Gate
from core.safety.policy import Policy, load_policy
from core.services.services import Services
from core.storage.records import Records
from core.tutor import Tutor

Clock = Callable[[], float]

_SMALL, _LARGE = "openai/gpt-oss-20b", "openai/gpt-oss-120b"
GROQ_MODELS = {
    Role.UNDERSTAND: (_SMALL, _LARGE),
    Role.SOLVE: (_LARGE, _SMALL),
    Role.CRITIC: (_LARGE, _SMALL),
}
GROQ_FREE_TOKENS_PER_MINUTE = 8000


@asynccontextmanager
async def open_tutor(
    settings: Settings, *, clock: Clock = time.time, pool: Pool | None = None
) -> AsyncIterator[Tutor]:
    """Start a tutor. A pool that is passed in is left running afterwards."""
    async with open_services(settings, clock, pool) as services:
        chores = asyncio.create_task(do_chores(services))
        try:
            yield Tutor(services, build_limits(settings))
        finally:
            chores.cancel()
            await asyncio.wait([chores])


@asynccontextmanager
async def open_services(
    settings: Settings, clock: Clock = time.time, pool: Pool | None = None
) -> AsyncIterator[Services]:
    """Start all that the graph works with."""
    async with AsyncExitStack() as stack:
        policy = load_policy(settings.mathtutor_policy_file)
        store = await stack.enter_async_context(open_store(settings, clock))
        if pool is None:
            pool = idle_pool()
            stack.push_async_callback(asyncio.to_thread, pool.close)
        if models := build_models(settings, policy):
            stack.push_async_callback(models.server.close)
            if settings.redis_url:
                models.share_budgets(Records(store, "limits", clock))
        intake = Intake(build_photo_reader(settings), build_listener(settings))
        stack.push_async_callback(intake.close)
        engine = Engine(pool)
        contacts, operator = help_contacts(settings), build_operator_rules(settings)
        gate = Gate(policy, engine, contacts, *statement(operator))
        embedder = build_local_embedder(settings)
        intents, lessons = await stack.enter_async_context(open_meanings(settings, embedder))
        yield Services(
            store=store,
            engine=engine,
            intake=intake,
            policy=policy,
            care=await stack.enter_async_context(open_care(settings, policy, embedder)),
            gate=gate,
            help_contacts=contacts,
            clock=clock,
            models=models,
            retries=settings.llm_retries,
            library=await stack.enter_async_context(
                open_library(settings, store, policy, clock, embedder)
            ),
            research=await stack.enter_async_context(open_research(settings, policy)),
            outbox=Outbox(store, clock, settings.mathtutor_retention_days),
            operator=operator,
            commands=COMMANDS,
            intents=intents,
            lessons=lessons,
        )


def build_models(settings: Settings, policy: Policy) -> Models | None:
    """Connect to the configured model server, if any. An SDK is imported only if it is used."""
    server: ChatServer
    assumed = None
    if settings.llm_base_url:
        from core.providers.compatible import CompatibleServer

        server = CompatibleServer(
            settings.llm_api_key, settings.llm_base_url, settings.llm_timeout, settings.llm_effort
        )
    elif settings.groq_api_key:
        from core.providers.groq import GroqServer

        server = GroqServer(settings.groq_api_key, settings.groq_base_url, settings.llm_timeout)
        assumed = GROQ_FREE_TOKENS_PER_MINUTE
    else:
        return None
    chosen = {
        Role.UNDERSTAND: settings.llm_model_understand,
        Role.SOLVE: settings.llm_model_solve,
        Role.CRITIC: settings.llm_model_critic,
    }
    roles = {role: chosen[role] or settings.llm_model or GROQ_MODELS[role] for role in Role}
    return Models(
        server,
        roles,
        mask=policy.mask,
        timeout=settings.llm_timeout,
        tokens_per_minute=settings.llm_tokens_per_minute,
        assumed_limit=assumed,
        extra_tokens=settings.llm_extra_tokens,
    )
