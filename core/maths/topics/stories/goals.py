"""A story, as its quantities and the relations between them."""

from core.maths.build import both
from core.maths.goals import Goal
from core.maths.topics.stories.solving import solve

GOALS = (
    Goal(
        "story",
        "Find {wanted}, if",
        solve,
        {"equations": "equation+", "wanted": "letter+"},
        handles=("meanings",),
        answer="quantity",
        show=lambda task: both(task.slots("equations")),
    ),
)
