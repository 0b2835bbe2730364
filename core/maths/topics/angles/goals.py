"""Finds the letter in angles whose total is known."""

from core.maths.build import ZERO, compare, numeral, total
from core.maths.composing import Working
from core.maths.equivalence import all_of
from core.maths.errors import CannotSolve
from core.maths.goals import Goal
from core.maths.numeric import holds_at
from core.maths.steps import Rule, Solution
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.tree import equation, substitute, variables

# The total, and how many angles there must be.
TOTALS = {
    "a triangle": (180, 3),
    "a quadrilateral": (360, 4),
    "a straight line": (180, None),
    "a full turn": (360, None),
}
ADD_UP = Rule(
    "angles_add_up",
    "What must these angles add up to?",
    "Add the angles, and make that equal to their total.",
    "Angles that fit together in this way always have the same total.",
)


def angles_total(task: Task) -> Solution:
    making, working = task.choice("making") or "a triangle", Working()
    degrees, count = TOTALS[making]
    line = equation(total(task.given), numeral(degrees))
    if count not in (None, len(task.given)) or len(task.given) < 2 or len(variables(line)) != 1:
        raise CannotSolve(f"I need every angle of {making}, in terms of one letter.")
    (letter,) = variables(line)
    working.write(ADD_UP, f"The angles of {making} add up to {degrees}°", line)
    found = working.solve([line], [letter])
    if not found.answer.is_FiniteSet or len(found.answer) != 1:
        raise CannotSolve("No single value makes those angles fit.")
    sizes = [substitute(angle, {letter: from_sympy(*found.answer)}) for angle in task.given]
    if not all_of(holds_at(compare(size, ">", ZERO), {}) for size in sizes):
        raise CannotSolve("That would leave an angle that is not positive.")
    agreed = holds_at(equation(total(sizes), numeral(degrees)), {})
    return working.finish(found.answer, found.shown, "angle_facts", agreed, "adding the angles up")


GOALS = (
    Goal(
        "angles_total",
        "Find the unknown, if these angles make {making}",
        angles_total,
        {"angles": "expression+"},
        choices={"making": tuple(TOTALS)},
        answer="set",
    ),
)
