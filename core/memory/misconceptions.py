"""The words for the engine's misconceptions, read without loading the algebra."""

import tomllib
from functools import cache
from importlib.resources import files


def name_of(misconception: str) -> str:
    """Give a few words for a label: "Sign across bracket"."""
    return misconception.replace("_", " ").capitalize()


def advice_on(misconception: str) -> str:
    """Give the sentence that corrects it, which holds no digit."""
    return _advice().get(misconception, "")


@cache
def _advice() -> dict[str, str]:
    table = files("core.maths").joinpath("working", "misconceptions.toml").read_text("utf-8")
    return {name: entry["say"] for name, entry in tomllib.loads(table).items()}
