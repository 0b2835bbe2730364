"""A class that asks at once, of a stand-in that holds each model to Groq's free limit."""

from collections.abc import AsyncIterator
from statistics import median

from benchmarks.load.baselines import chain_seconds
from benchmarks.load.figures import Figure
from benchmarks.load.stage import staged
from bot.app import GROQ_FREE_TOKENS_PER_MINUTE
from tests.rigs.models import WORD_PROBLEM, facts, story, unknowns

CLASS = 30
GOAL_SECONDS = 180


async def alone(on_redis: bool) -> AsyncIterator[Figure]:
    async with staged(on_redis) as stage:
        stage.models.script(facts=facts(), unknowns=unknowns())
        await stage.run()
        asked = (stage.students.write(number, story(number)) for number in range(100, 112))
        times = [await each.seconds("72 pears") for each in asked]
        chain = await chain_seconds(stage.models)
    yield Figure("A story, against the chain", median(times[3:]), chain, "4.5 times faster")


async def crowd(on_redis: bool) -> AsyncIterator[Figure]:
    async with staged(on_redis, llm_tokens_per_minute="") as stage:
        models = stage.models
        models.script(facts=facts(), unknowns=unknowns())
        models.tokens_per_minute = GROQ_FREE_TOKENS_PER_MINUTE
        await stage.run()

        async def at_once(first: int, texts: list[str]) -> float:
            asked = [stage.students.write(n, text) for n, text in enumerate(texts, first)]
            return max([await each.seconds("72 pears") for each in asked])

        slowest = await at_once(100, [story(number) for number in range(CLASS)])
        tokens, calls = sum(spent for _, _, spent in models.spent) / CLASS, len(models.seen)
        yield Figure(f"The last of {CLASS} stories at once", slowest, GOAL_SECONDS, "at most 1")
        yield Figure("A story's tokens", tokens, 1000, "at most 1", "tokens")
        yield Figure("Their requests, refused ones too", calls, 2 * CLASS, unit="calls")
        await at_once(200, [WORD_PROBLEM] * CLASS)
        yield Figure(f"{CLASS} with one story", len(models.seen) - calls, 2, "at most 1", "calls")
