"""What can be asked about equations."""

from core.maths.goals import Goal
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.task import Task
from core.maths.topics.equations.discriminant import discriminant
from core.maths.topics.equations.solving import solve


def _say(task: Task) -> str:
    return f"Solve for {in_words(map(plain, task.unknowns))}" if task.unknowns else "Solve"


GOALS = (
    Goal(
        "solve",
        _say,
        solve,
        {"statements": "statement+"},
        handles=("unknowns", "conditions", "at", "complex_numbers", "in_degrees"),
        methods={
            "factoring": "by factorising",
            "formula": "with the quadratic formula",
            "completing_square": "by completing the square",
            "square_roots": "by taking square roots",
            "substitution": "by substitution",
            "elimination": "by elimination",
            "logarithmic": "by taking logarithms",
        },
        answer="set",
        graph="solutions",
    ),
    Goal(
        "discriminant",
        "Find the discriminant",
        discriminant,
        {"quadratic": "expression"},
        form="worked_out",
        graph="function",
    ),
)
