"""Answer an integral, indefinite or definite."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.maths.build import total, unused_letter
from core.maths.errors import CannotSolve
from core.maths.steps import Claim, Solution, Step
from core.maths.task import Task
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.calculus.confirming import Parameters, is_antiderivative
from core.maths.topics.calculus.integrals import rules
from core.maths.topics.calculus.integrals.definite import integrate_between
from core.maths.topics.calculus.integrals.indefinite import ASKED_FIRST, by_method, by_sympy
from core.maths.topics.calculus.lines import written
from core.maths.topics.calculus.reals import standard
from core.maths.tree import Integral

METHOD_SECONDS = 3.5
SYMPY_SECONDS = 2.5
SKILLS = {
    rules.PARTS: "integration_by_parts",
    rules.SUBSTITUTION: "integration_by_substitution",
    rules.TRIG_SUBSTITUTION: "integration_by_substitution",
}
ASKED_FOR = {
    "by_parts": {rules.PARTS},
    "substitution": {rules.SUBSTITUTION, rules.TRIG_SUBSTITUTION},
}


def integrate(question: Integral, task: Task) -> Solution:
    """Integrate, by the method that is asked for if it applies."""
    if task.method not in ASKED_FIRST:
        raise CannotSolve("That method doesn't apply to an integral.")
    parameters = Parameters.of(question, question.variable, task)
    solution = (_indefinite if question.low is None else integrate_between)(question, parameters)
    used = {step.rule for step in _all_steps(solution.steps)}
    if task.method and used.isdisjoint(ASKED_FOR[task.method]):
        note = "The method that you named isn't needed here, so I used another."
        return replace(solution, assumed=(*solution.assumed, note))
    return solution


def _all_steps(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from _all_steps(step.detail)


def _indefinite(question: Integral, parameters: Parameters) -> Solution:
    found = attempt(METHOD_SECONDS, by_method, question, parameters)
    found = found or attempt(SYMPY_SECONDS, by_sympy, question, parameters)
    if found is None:
        raise CannotSolve("I couldn't find that integral in terms of ordinary functions.")
    line, steps = written(found.value), found.steps
    shown = total((line, unused_letter("CK", question)))
    if steps:
        say = "Add the constant of integration"
        steps += (Step(rules.CONSTANT, say, line, shown, Claim.ANTIDERIVATIVE),)
    skill = next((SKILLS[step.rule] for step in steps if step.rule in SKILLS), "integrals")
    return parameters.confirm(
        Solution(standard(found.value), shown, steps, skill, None),
        lambda conditions: is_antiderivative(line, question.body, question.variable, conditions),
        "differentiating the answer numerically",
    )
