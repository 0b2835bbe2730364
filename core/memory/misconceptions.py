"""The words for the engine's misconceptions, read without loading the algebra."""

from typing import Any

from core.maths import catalogue


def name_of(misconception: str) -> str:
    """Give a few words for a label: "Sign across bracket"."""
    return misconception.replace("_", " ").capitalize()


def advice_on(misconception: str) -> str:
    """Give the rule that corrects it, which holds no digit and accuses no line."""
    entry = _table().get(misconception, {})
    return str(entry.get("advice") or entry.get("say", ""))


def has_pattern(misconception: str) -> bool:
    """Say whether the engine can tell which questions invite it."""
    return "rules" in _table().get(misconception, {})


def _table() -> dict[str, dict[str, Any]]:
    return catalogue.entries("misconceptions")
