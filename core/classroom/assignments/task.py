"""One question of an assignment, and how it is to be marked."""

import re

from core.classroom.assignments.likeness import Likeness, words_before
from core.maths.results import Conventions, Key
from core.media.worksheets import Option
from core.records.problems import Solution
from core.values.record import Record


class Task(Record):
    label: str
    text: str = ""  # in the teacher's words; empty if each student gets a variant
    read: str = ""  # as the engine read it
    reading: str | None = None  # as srepr
    answer: str = ""  # the engine's; for a choice, the option's label
    key: str = ""  # the teacher's; for a choice, the labels: "B" or "A, C"
    differs: bool = False  # the two are not the same, so the teacher's counts
    both: bool = False  # they differ only in form, so the engine's counts as well
    worked: Solution | None = None  # by a model, and so not to be had again for nothing
    remark: str = ""  # for the teacher
    skill: str | None = None
    likeness: Likeness | None = None  # in a draft: a set assignment keeps these apart

    level: int | None = None  # of a variant, if not the assignment's
    weakest: bool = False  # a variant on one of the student's own weakest skills
    part_of: str = ""  # "4", for 4b
    marks: float = 1
    options: tuple[Option, ...] = ()
    picture: str | None = None  # its name among the class's pictures
    also_right: tuple[str, ...] = ()  # other answers that earn the marks
    tolerance: float | None = None  # how far from the teacher's key an answer may be
    tries: int | None = None  # the most that a student may have
    needs_working: bool = False
    by_hand: bool = False  # the teacher marks it herself
    odd_key: bool = False  # only its very words can be matched, so other answers go to her

    @property
    def by_teacher(self) -> bool:
        return bool(self.key) and ((self.differs and not self.both) or not self.answer)

    @property
    def expected(self) -> str:
        return self.key if self.by_teacher else self.answer

    @property
    def is_variant(self) -> bool:
        return not self.text

    @property
    def can_be_set(self) -> bool:
        return bool(self.expected) or self.is_variant or self.by_hand

    @property
    def is_plain(self) -> bool:
        """Whether it is marked like any practice question, as often as a student likes."""
        return not (self.options or self.tries or self.needs_working or self.by_hand)

    @property
    def heading(self) -> str | None:
        """The words to put over its typeset maths; None if the reading is not just as she wrote."""
        ours, _, maths = self.read.partition(": ")
        hers = words_before(self.text, maths) if maths else None
        if hers is None:
            return None
        return re.sub(r"^[a-z](?=[a-z]{3})", lambda first: first[0].upper(), hers) or ours

    @property
    def shown(self) -> str:
        """The question in the teacher's words, with its maths tidied where that is safe."""
        heading = self.heading
        return f"{heading}: {self.read.partition(': ')[2]}" if heading else self.text

    def as_key(self, conventions: Conventions) -> Key:
        """Give the teacher's answer, or else the engine's, with all else that she accepts."""
        return Key(self.key or self.answer, self.text, self.also_right, self.tolerance, conventions)

    def with_value(self, labels: str) -> str:
        """Write "B" as "B (7)". What names no option stays as it is."""
        texts = {option.label: option.text for option in self.options}
        named = labels.split(", ")
        if not all(label in texts for label in named):
            return labels
        return ", ".join(f"{label} ({texts[label]})" for label in named)
