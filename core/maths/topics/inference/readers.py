"""Whole questions on intervals and tests."""

from core.maths import notation
from core.maths.errors import MathsError
from core.maths.goals import goal_of
from core.maths.results import Conventions
from core.maths.topics.inference.reading.data import from_tables
from core.maths.topics.inference.reading.study import Story
from core.maths.topics.inference.reading.summaries import from_summary
from core.maths.topics.probability.reading.experiment import Readings
from core.maths.topics.statistics.layout import tables_in


def read_study(text: str, _conventions: Conventions) -> Readings:
    tables, prose = tables_in(notation.clean(text))
    try:
        story = Story.of(prose)
        task = from_tables(story, tables) if tables else from_summary(story)
    except MathsError:
        return
    if all(value in goal_of(task).choices[name] for name, value in task.choices):
        yield task, story.notes


READERS = (read_study,)
