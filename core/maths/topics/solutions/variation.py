"""Direct, inverse and joint variation: the constant, the formula, and a new value from it."""

from core.maths.build import ONE, both, over, product, unused_letter
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.requests.parts import sides_of
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.solutions import rules
from core.maths.tree import Node, children, equation, substitute, variables

SKILL, METHOD = "variation", "checking that the ratio stays the same"


def law(task: Task, constant: Node | None = None) -> Node:
    top = product([constant or unused_letter("kc", *task.given), *task.slots("directly")])
    return equation(task.slot("quantity"), over(top, product(task.slots("inversely"))))


def say(task: Task) -> str:
    wanted = f"the value when {plain(both(new))}" if (new := task.slots("new")) else "the formula"
    return f"Find {wanted}, if {plain(both(task.slots('known')))} fits"


def _values(equations: tuple[Node, ...]) -> dict[Node, Node]:
    return dict(filter(None, map(sides_of, equations)))


def variation(task: Task) -> Solution:
    working, k = Working(), unused_letter("kc", *task.given)
    known, new = (_values(task.slots(s)) for s in ("known", "new"))
    letters = {*variables(law(task, ONE))}
    if known.keys() != letters or (new and (len(letters - {*new}) != 1 or {*new} - letters)):
        raise CannotSolve("I need a value for every letter, and then for all but one.")
    working.write(rules.CONSTANT_RATIO, f"Write it with a constant {k.name}", law(task))
    working.write(rules.CONSTANT_RATIO, "Put in the known values", substitute(law(task), known))
    constants = working.solve([substitute(law(task), known)], [k]).answer
    if not constants.is_FiniteSet or len(constants) != 1:
        raise CannotSolve("Those values don't fix the constant.")
    formula = law(task, from_sympy(*constants))
    working.write(rules.CONSTANT_RATIO, "Write the formula", formula)
    ratio, (quantity, value) = over(*children(law(task, ONE))), children(formula)
    if not new:
        agreed = agree(substitute(ratio, known), substitute(ratio, {quantity: value}))
        return working.finish(to_sympy(formula), formula, SKILL, agreed, METHOD)
    (sought,) = letters - {*new}
    working.write(rules.PUT_IN_KNOWN, "Put in the new values", substitute(formula, new))
    found = working.solve([substitute(formula, new)], (), task.conditions)
    if not found.answer.is_FiniteSet or not found.answer:
        raise CannotSolve("No value fits that.")
    agreed = all(
        agree(substitute(ratio, known), substitute(ratio, new | {sought: from_sympy(each)}))
        for each in found.answer
    )
    return working.finish(found.answer, found.shown, SKILL, agreed, METHOD)
