"""The entries of the formula book, from each topic's glossary.toml."""

from functools import cache

from pydantic import ConfigDict

from core.knowledge.passages import Passage
from core.maths import catalogue, notation, tree
from core.maths.results import Formula
from core.values.record import Record


class Entry(Record):
    model_config = ConfigDict(extra="forbid")

    name: str
    words: tuple[str, ...] = ()  # other names for it
    key_for: tuple[str, ...] = ()  # the skills that rest on it
    says: str
    formulas: tuple[str, ...]
    when: str
    example: tuple[str, str]  # words, and then maths

    # How the tests check the formulas. With none of these, each must be an identity.
    let: tuple[str, ...] = ()  # what its letters mean, put in one after another
    figure: str = ""  # one whose lengths and angles its letters are
    given: tuple[str, ...] = ()  # conditions
    whole: str = ""  # the letters that are whole numbers
    unproved: bool = False  # a definition, or the like: only its example can be checked

    @property
    def citation(self) -> str:
        return f"Formula book: {self.name}"

    def as_passage(self, score: float) -> Passage:
        text = f"{self.says} {'; '.join(typeset(f).text for f in self.formulas)}. {self.when}"
        return Passage(
            origin="book", text=text, citation=self.citation, score=score, heading=self.name
        )


@cache
def entries() -> dict[str, Entry]:
    """List the entries by name."""
    tables = (table for _, table in catalogue.tables("glossary"))
    return {entry["name"]: Entry(**entry) for table in tables for entry in table.values()}


def key_entry(skill: str | None) -> Entry | None:
    """Find the entry that a skill rests on."""
    return next((entry for entry in entries().values() if skill in entry.key_for), None)


def read(maths: str) -> tree.Node:
    return notation.parse(maths, complex_numbers=True, functions=frozenset("fgF"))


def has_letters(maths: str) -> bool:
    return bool(tree.variables(read(maths)))


@cache
def typeset(maths: str) -> Formula:
    """Print the book's own maths. The grammar needs no SymPy, so this needs no worker."""
    return notation.formula(read(maths))
