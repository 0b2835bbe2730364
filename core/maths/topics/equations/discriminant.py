"""The discriminant of a quadratic."""

import sympy as sp

from core.maths.build import TWO, both, times
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import parse
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import coefficients
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.equations import rules
from core.maths.tree import Add, Neg, Num, Pow, Var, equation


def discriminant(task: Task) -> Solution:
    """Work out b² − 4ac, and check it against the gap between the roots."""
    quadratic, working = task.slot("quadratic"), Working()
    try:
        a, b, c = coefficients(quadratic, 2)
    except Unclear:
        raise CannotSolve("I need a quadratic in one letter.") from None
    named = both(map(equation, map(Var, "abc"), (a, b, c)))
    working.write(rules.READ_OFF, "Read off a, b and c", named)
    line = Add((Pow(b, TWO), Neg(times(Num("4"), a, c))))
    found = working.work_out(rules.READ_OFF, "Put them into b² − 4ac", line)
    first, second = sp.Poly(to_sympy(quadratic)).nroots(n=40, maxsteps=500)
    gap = complex((to_sympy(a) * (first - second)) ** 2 - found.answer)
    agreed = abs(gap) <= 1e-9 * (1 + abs(found.answer))
    return working.finish(
        found.answer,
        found.shown,
        "quadratic_equations",
        bool(agreed),
        "measuring the gap between the roots",
        formula=parse("D = b^2 - 4a c"),
    )
