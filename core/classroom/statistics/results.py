"""How a class did on one assignment: by student, by question, and by wrong answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from core.classroom.assignments.marking import gist
from core.classroom.assignments.records import Assignment
from core.classroom.statistics.pupils import Pupil
from core.classroom.statistics.work import Try, Work


@dataclass
class SharedAnswer:
    """One answer to one question that did not earn the mark, and all who gave it."""

    index: int  # of the question
    question: str
    answer: str  # as the first of them wrote it
    givers: list[tuple[Pupil, Work, Try]] = field(default_factory=list)

    @property
    def misconception(self) -> str | None:
        named = Counter(each.misconception for *_, each in self.givers if each.misconception)
        return named.most_common(1)[0][0] if named else None

    @property
    def is_unmarked(self) -> bool:
        return any(each.outcome == "unmarked" for *_, each in self.givers)


@dataclass(frozen=True)
class Results:
    assignment: Assignment
    pupils: tuple[Pupil, ...]  # those for whom it was set

    @classmethod
    def of(cls, assignment: Assignment, pupils: Sequence[Pupil]) -> Self:
        return cls(assignment, tuple(pupil for pupil in pupils if pupil.as_set(assignment)))

    @property
    def started(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.has_begun(self.assignment)]

    @property
    def mean(self) -> float | None:
        """The mean mark of those who started."""
        marks = [pupil.marks(self.assignment) for pupil in self.started]
        return sum(marks) / len(marks) if marks else None

    @property
    def waiting(self) -> int:
        """Count the answers that wait for the teacher."""
        return sum(work.waits for p in self.pupils for work in p.on(self.assignment) if work)

    def share(self, index: int) -> float | None:
        """The share of a question's marks that those who started have earned."""
        works = [pupil.on(self.assignment)[index] for pupil in self.started]
        return sum(work.share for work in works if work) / len(works) if works else None

    def shared_answers(self) -> list[SharedAnswer]:
        """List the answers that are wrong or unmarked, the commonest first."""
        found: dict[tuple[int, str, str], SharedAnswer] = {}
        for pupil in self.pupils:
            for index, work in enumerate(pupil.on(self.assignment)):
                task = self.assignment.tasks[index]
                tries = (work.tries[-1:] if task.by_hand else work.tries) if work else ()
                missed = (each for each in tries if each.outcome in ("wrong", "unmarked"))
                for same, each in {gist(each.answer): each for each in missed}.items():
                    assert work
                    question = task.shown or work.question
                    shared = SharedAnswer(index, question, each.answer)
                    found.setdefault((index, question, same), shared).givers.append(
                        (pupil, work, each)
                    )
        return sorted(found.values(), key=lambda each: (-len(each.givers), each.index))
