"""Settings become the terms that students are told of."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from bot.settings import Settings
from core.services.operator import OperatorRules

_MESSAGES = (
    "questions that I can't do by algebra alone, with our latest messages, passages of notes and"
    " what you find hard, and my replies if I translate them. I first take out the phone numbers,"
    " e-mail addresses and other personal details that I can spot"
)


def build_operator_rules(settings: Settings) -> OperatorRules:
    return OperatorRules(
        retention_days=settings.mathtutor_retention_days,
        may_set_up=settings.mathtutor_teachers,
        safeguarding=settings.mathtutor_safeguarding,
        admitted=settings.mathtutor_admit,
        services=tuple(_services(settings)),
        encrypted=settings.mathtutor_storage_key is not None,
    )


def _services(settings: Settings) -> Iterator[tuple[str, str]]:
    if settings.llm_base_url:
        host = urlsplit(settings.llm_base_url).hostname
        local = host in ("localhost", "127.0.0.1", "::1")
        yield f"A language model {'on my own computer' if local else f'at {host}'}", _MESSAGES
    elif settings.groq_api_key:
        yield "Groq's language models", _MESSAGES
    if settings.groq_api_key:
        yield "Groq", "your photos, scanned pages and voice notes"
    if settings.google_application_credentials or settings.google_credentials_json:
        yield "Google Cloud Vision", "your photos and scanned pages"
    if settings.cohere_api_key:
        yield "Cohere", "your questions and notes, so that I can search them"
    has_model = settings.llm_base_url or settings.groq_api_key  # the web's words need its check
    if has_model and settings.tavily_api_key:
        yield "Tavily", "a few words about the maths, when I search the web"
    if has_model and settings.arxiv_base_url != "off":
        yield "arXiv", "a few words about the maths, when you ask about research"
