"""What words can be turned into."""

from core.maths.goals import Goal
from core.maths.results import Formula
from core.maths.topics.translating import solving
from core.maths.topics.translating.setups import setups
from core.maths.topics.translating.unknowns import KINDS
from core.maths.tree import Group

GOALS = (
    Goal(
        "translate",
        "Write as algebra",
        solving.translate,
        {"algebra": "anything+"},
        form="tidy",
        show=lambda task: Formula("your words", r"\text{your words}"),  # the maths is the answer
    ),
    Goal(
        "number_problem",
        "Find {wanted}, if",
        solving.number_problem,
        {"equations": "equation+", "wanted": "expression+"},
        handles=("conditions",),
        choices={"among": KINDS},
        answer="set",
    ),
    *(
        Goal(
            name,
            setup.say,
            solving.set_up,
            dict.fromkeys("".join(setup.numbers.values()), "number"),
            choices={"wanted": tuple(setup.asks) or ("x", "y", "xy")},
            answer="list",
            show=lambda task: Group("list", tuple(solving.equations_of(task))),
        )
        for name, setup in setups().items()
    ),
)
