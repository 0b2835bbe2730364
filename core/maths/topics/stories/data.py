"""A model's translation of a question, and what the engine made of it, as plain data."""

from dataclasses import dataclass

from core.maths.results import Solved


@dataclass(frozen=True)
class SetUp:
    """A story's quantities and relations. A quantity's name may be words: figs_left = 30 - 4."""

    equations: tuple[str, ...]
    find: tuple[str, ...]
    unit: str = ""  # of the answer: a measure, or the thing that is counted
    meanings: tuple[tuple[str, str], ...] = ()  # of names that are mere letters: ("x", "vans")


@dataclass(frozen=True)
class Tried:
    solved: Solved | None
    fault: str = ""  # why it is not to be trusted, in the engine's own words
    values: tuple[str, ...] = ()  # the answer, in a form to compare with another's
    story: bool = False  # and not a wording that was restated

    @property
    def sound(self) -> bool:
        return self.solved is not None and not self.fault

    def agrees_with(self, other: "Tried") -> bool:
        return bool(self.values) and self.values == other.values
