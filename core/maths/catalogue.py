"""Finds what the folders in topics/ hold. Every file is optional, and nothing else lists them.

goals.py             GOALS: what can be asked, each with its slots and its solver
vocabulary.toml      the wordings that ask for them
aims.py              AIMS, for a wording whose maths does not fill a goal's slots as it stands; and
                     NARROWINGS, to spot the topic's own goal in a plain sum; and SPOTTERS, to name
                     an aim from the maths before any other is tried, with FIRST_SPOTTERS ahead
readers.py           READERS: for a whole message that the phrasebook declines
situations.toml      quantities and their relations, which need no code at all
rules.py             the moves that the steps are made of
skills.toml          skills, with the approach, formula and usual mistake that frame a solution
practice.py          a generator for each skill that no situation practises
misconceptions.toml  known wrong rules
glossary.toml        pages of the formula book
lessons.toml         short lessons on its ideas

Reading the tables loads no algebra, so the bot's own process can do it.
"""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

TOPICS = Path(__file__).with_name("topics")


def tables(name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each topic that has a data file of this name, with what the file holds."""
    for file in sorted(TOPICS.glob(f"*/{name}.toml")):
        yield file.parent.name, read_table(file)


def read_table(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))


@cache
def entries(name: str) -> dict[str, dict[str, Any]]:
    """Gather the entries of every topic's file of this name. No two may share an id."""
    found: dict[str, dict[str, Any]] = {}
    for topic, table in tables(name):
        if shared := found.keys() & table.keys():
            raise ValueError(f"{topic}/{name}.toml repeats {', '.join(sorted(shared))}")
        found |= table
    return found


def modules(name: str) -> list[ModuleType]:
    """Import the module of this name from each topic that has one."""
    files = sorted(TOPICS.glob(f"*/{name}.py"))
    return [import_module(f"core.maths.topics.{file.parent.name}.{name}") for file in files]
