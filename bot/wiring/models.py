"""What `doctor` finds of the language models. A listing proves nothing, so each is really asked."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.findings import Finding
from bot.settings import Settings
from core.agent.setting_up.prompts import FOR_STORIES
from core.providers.models import Models, size_of
from core.services.services import read_json
from core.values.trouble import ModelTrouble, Trouble

SAMPLE = "A box holds 12 eggs. How many eggs are in 3 boxes?"
REASON_CHARACTERS = 300
_MENDS = {
    Trouble.REJECTED: "Check {}_API_KEY.",
    Trouble.DOWN: "Check {}_BASE_URL, and that this machine can reach it.",
    Trouble.BUSY: "Wait, or use a key with higher limits.",
    Trouble.SLOW: "Raise LLM_TIMEOUT.",
    Trouble.TOO_LONG: "If it is a model that thinks, set LLM_EFFORT or raise LLM_EXTRA_TOKENS.",
    Trouble.GARBLED: "Choose a model and a server that support json_schema replies.",
    Trouble.REFUSED: "Check LLM_EFFORT, and that the model supports json_schema replies.",
}


async def examine_models(models: Models, settings: Settings) -> list[Finding]:
    prefix = "LLM" if settings.llm_base_url else "GROQ"
    served: list[str] = []
    with suppress(ModelTrouble):
        served = await models.server.list_models()
    names = dict.fromkeys(model for listed in models.roles.values() for model in listed)
    troubles = {model: await _ask(models, model) for model in names}
    findings = []
    for model, error in troubles.items():
        roles = [role for role, listed in models.roles.items() if model in listed]
        name = f"To {', '.join(sorted(roles))}: {model}"
        if error is None:
            findings.append(Finding("ok", f"{name} answered a test question."))
        elif error.trouble is Trouble.RETIRED:
            mend = f"Set LLM_MODEL_{roles[0].upper()} to one of: {', '.join(sorted(served))}"
            say = f"The server has no model {model}. It may have been retired."
            findings.append(Finding("problem", say, mend))
        else:
            said = f"{error.detail} {error.reason[:REASON_CHARACTERS]}".strip()
            say = f"{name} failed a test question: {error.trouble}. {said}".strip()
            findings.append(Finding("problem", say, _MENDS[error.trouble].format(prefix)))
    return findings + _capacity(models, settings.llm_tokens_per_minute)


async def _ask(models: Models, model: str) -> ModelTrouble | None:
    way = FOR_STORIES[0]
    prompt = way.prompt(SAMPLE)
    prompt = replace(prompt, max_tokens=prompt.max_tokens + models.extra_tokens)
    try:
        async with asyncio.timeout(models.timeout):
            message = await models.server.chat(model, prompt)
        if message.response_metadata.get("finish_reason") == "length":
            return ModelTrouble(Trouble.TOO_LONG)
        read_json(way.shape, message)
    except ModelTrouble as error:
        return error
    except TimeoutError:
        return ModelTrouble(Trouble.SLOW)
    except ValueError:
        return ModelTrouble(Trouble.GARBLED)
    return None


def _capacity(models: Models, ceiling: int | None) -> list[Finding]:
    if not (limits := models.server.limits.values()):
        return []
    tokens = sum(min(limit, ceiling or limit) for limit in limits)
    stories = tokens // sum(size_of(way.prompt(SAMPLE)) for way in FOR_STORIES)
    say = f"The models allow {tokens:,} tokens a minute: at most {stories:,} stories."
    is_held_back = ceiling is not None and ceiling < max(limits)
    return [
        Finding(
            "note", say, "LLM_TOKENS_PER_MINUTE is below what the server allows." * is_held_back
        )
    ]
