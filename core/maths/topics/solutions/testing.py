"""Whether a value, or an ordered pair, is a solution."""

import sympy as sp

from core.maths.build import both
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Ask, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.solutions import rules
from core.maths.tree import Group, Node, Var, equation, substitute, variables

VERDICTS = {True: "yes, {} is a solution", False: "no, {} is not a solution"}


def values_of(candidate: Node, statements: tuple[Node, ...]) -> dict[Node, Node]:
    """Match a number or a point with the letters, in alphabetical order."""
    values = candidate.items if isinstance(candidate, Group) else (candidate,)
    letters, axes = variables(both(statements)), [*map(Var, "xyz"[: len(values)])]
    if len(letters) < len(values) and set(letters) <= set(axes):
        letters = axes
    if len(letters) != len(values) or variables(candidate):
        raise CannotSolve("I need one number for each letter.")
    return dict(zip(letters, values, strict=True))


def is_solution(task: Task) -> Solution:
    statements, candidates, working = task.slots("statements"), task.slots("values"), Working()
    verdicts = [_fits(working, statements, values_of(each, statements)) for each in candidates]
    words = "; ".join(
        VERDICTS[fits].format(_named(each, statements))
        for each, fits in zip(candidates, verdicts, strict=True)
    )
    answer = sp.Tuple(*verdicts) if len(verdicts) > 1 else sp.S(verdicts[0])
    shown = [from_sympy(fits) for fits in verdicts]
    return working.finish(
        answer,
        shown[0] if len(shown) == 1 else Group("list", tuple(shown)),
        "testing_solutions",
        True,  # each statement was recalculated as it was decided
        "recalculating",
        answer_words=words[0].upper() + words[1:],
    )


def _named(candidate: Node, statements: tuple[Node, ...]) -> str:
    letter, *others = values_of(candidate, statements)
    return plain(candidate if others else equation(letter, candidate))


def _fits(working: Working, statements: tuple[Node, ...], values: dict[Node, Node]) -> bool:
    said = plain(both(equation(*pair) for pair in values.items()))
    for statement in statements:
        line = substitute(statement, values)
        ask = Ask(f"What do you get when you put {said} into {plain(statement)}?")
        working.write(rules.TRY_IT, f"Try {said} in {plain(statement)}", line, ask=ask)
        if any(_is_undefined(side) for side in getattr(line, "sides", ())):
            working.write(rules.ZERO_BELOW, "One side has no value there", line)
            return False
        if working.show(Task("decide", (line,))).answer is not sp.true:
            return False
    return True


def _is_undefined(side: Node) -> bool:
    return bool(to_sympy(side).has(sp.nan, sp.zoo))
