"""Find a limit from each side, show its working and confirm it."""

from collections.abc import Sequence
from dataclasses import replace

import sympy as sp

from core.maths import task as tasks
from core.maths.errors import CannotSolve
from core.maths.numeric import agree, sample_points, value_at
from core.maths.steps import Claim, Solution, Step, Trail
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.calculus.confirming import Parameters
from core.maths.topics.calculus.limits import rules
from core.maths.topics.calculus.limits.approach import Approach
from core.maths.topics.calculus.limits.moves import Method
from core.maths.topics.calculus.limits.theorems import lhopital
from core.maths.topics.calculus.limits.working import METHODS, work_out_limit
from core.maths.topics.calculus.lines import neatest, written
from core.maths.topics.calculus.reals import standard
from core.maths.tree import Limit, Node, equation

WORKING_SECONDS = 2.0
SIDE_NAMES = {"-": "left", "+": "right"}
ORDERS: dict[str | None, Sequence[Method]] = {
    None: METHODS,
    "substitution": METHODS,
    "factoring": METHODS,
    "lhopital": (lhopital, *METHODS),
}
ASKED_FOR = {
    "substitution": rules.DIRECT,
    "factoring": rules.CANCEL,
    "lhopital": rules.LHOPITAL,
}


def find_limit(question: Limit, task: tasks.Task) -> Solution:
    """Find a limit. One that does not exist is nan."""
    if task.method not in ORDERS:
        raise CannotSolve("That method doesn't apply to a limit.")
    parameters = Parameters.of(question, question.variable, task)
    f, point = parameters.value(question.body), parameters.value(question.point)
    to = Approach(parameters.value(question.variable), point, question.side)
    ends = {side: _one_sided(f, side) for side in to.sides() if side.nearby(f) is not sp.nan}
    if not ends:
        raise CannotSolve("The function has no real values near that point.")
    assumed = []
    if len(ends) < len(to.sides()):
        (to,) = ends
        question = replace(question, side=to.side)
        assumed.append(f"The function is only defined on the {SIDE_NAMES[to.side]} of that point.")
    values = list(ends.values())
    answer = values[0] if len(set(values)) == 1 else sp.nan
    steps = attempt(WORKING_SECONDS, _steps, question, to, f, ends, ORDERS[task.method]) or ()
    if task.method and all(step.rule != ASKED_FOR[task.method] for step in steps):
        assumed.append("The method that you named doesn't suit this limit, so I used another.")
    solution = Solution(standard(answer), written(answer), steps, "limits", None, tuple(assumed))

    def check(conditions: Sequence[Node]) -> bool | None:
        verdicts = {_approaches(s.of(question.body), end, conditions) for s, end in ends.items()}
        return False if False in verdicts else None if None in verdicts else True

    solution = parameters.confirm(solution, check, "closing in on the point with numbers")
    return replace(solution, answer_words="The limit does not exist" if answer is sp.nan else "")


def _one_sided(f: sp.Expr, to: Approach) -> sp.Expr:
    end = to.limit(f)
    # sin(πn) swings for real n, but a sequence is meant, and SymPy cannot tell.
    if end.has(sp.AccumBounds) and not (to.x.name == "n" and f.has(sp.pi)):
        return sp.nan
    is_settled = end.is_infinite or not end.has(sp.oo, -sp.oo)
    if end.has(sp.Limit, sp.AccumBounds, sp.I, sp.zoo, sp.nan, sp.sign, to.x) or not is_settled:
        raise CannotSolve("I can't find that limit.")
    return neatest(end)


def _approaches(limit: Limit, end: sp.Expr, conditions: Sequence[Node]) -> bool | None:
    if end is not sp.nan:
        return agree(limit, written(end), conditions=conditions)
    point = next(sample_points((limit,), conditions), {})
    return None if value_at(limit, point) is None else False


def _steps(
    question: Limit,
    to: Approach,
    f: sp.Expr,
    ends: dict[Approach, sp.Expr],
    methods: Sequence[Method],
) -> tuple[Step, ...]:
    def working(approach: Approach, end: sp.Expr) -> tuple[Step, ...]:
        trail = Trail(replace(question, side=approach.side))
        if end is sp.nan:
            say = "The function keeps swinging to and fro, and never settles on one value"
            return (Step(rules.LAWS, say, trail.line, written(end), Claim.ASIDE),)
        found = work_out_limit(trail, approach, f, methods)
        is_right = found is not None and (found == end or sp.simplify(found - end) == 0)
        return tuple(trail.steps) if is_right else ()

    values = list(ends.values())
    agreed = len(set(values)) == 1
    if (agreed and (steps := working(to, values[0]))) or len(ends) == 1:
        return steps
    trail = Trail(question)
    for side, end in ends.items():
        if not (detail := working(side, end)):
            return ()
        line = equation(replace(question, side=side.side), written(end))
        reasons = "; ".join(step.say[0].lower() + step.say[1:] for step in detail)
        say = f"From the {SIDE_NAMES[side.side]}: {reasons}"
        trail.steps.append(Step(rules.SIDES, say, question, line, Claim.FACT, detail))
    if agreed:
        trail.go(rules.SIDES, "The two sides agree", written(values[0]), Claim.EQUAL)
    else:
        trail.go(
            rules.SIDES, "The two sides differ, so there is no limit", written(sp.nan), Claim.ASIDE
        )
    return tuple(trail.steps)
