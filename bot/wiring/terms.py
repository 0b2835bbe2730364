"""Settings become the terms that students are told of."""

from bot.settings import Settings
from core.terms import Terms


def build_terms(settings: Settings) -> Terms:
    return Terms(
        retention_days=settings.mathtutor_retention_days,
        may_set_up=settings.mathtutor_teachers,
        safeguarding=settings.mathtutor_safeguarding,
        encrypted=settings.mathtutor_storage_key is not None,
    )
