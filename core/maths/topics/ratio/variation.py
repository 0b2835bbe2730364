"""Direct, inverse and joint variation."""

import sympy as sp

from core.maths.build import unused_letter
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.situations.links import with_numbers
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.ratio import rules
from core.maths.tree import (
    Div,
    Mul,
    Node,
    Num,
    Relation,
    Var,
    equation,
    substitute,
    variables,
)


def _values(task: Task, slot: str) -> dict[Node, Node]:
    return {line.sides[0]: line.sides[1] for line in task.slots(slot) if isinstance(line, Relation)}


def _times(constant: Node, shape: Node) -> Node:
    if isinstance(shape, Div):
        top = constant if shape.top == Num("1") else _times(constant, shape.top)
        return Div(top, shape.bottom)
    return Mul((constant, *(shape.factors if isinstance(shape, Mul) else (shape,))))


def variation(task: Task) -> Solution:
    """Find the constant, and then the equation or the value that is missing."""
    subject, shape, working = task.slot("subject"), task.slot("proportional_to"), Working()
    known, asked = _values(task, "known"), _values(task, "asked")
    letters = {subject, *variables(shape)}
    missing = [letter for letter in letters - asked.keys() if isinstance(letter, Var)]
    if known.keys() != letters or not asked.keys() <= letters or (asked and len(missing) != 1):
        raise CannotSolve("I need a value for every letter, and then for all but one.")
    k = unused_letter("kc", subject, shape)
    general = equation(subject, _times(k, shape))
    working.write(rules.CONSTANT, f"Write it with a constant, {k.name}", general)
    line = with_numbers(general, known)
    working.write(rules.CONSTANT, f"Put in {in_words(map(plain, task.slots('known')))}", line)
    constants = list(working.solve([line], [k]).answer)
    if len(constants) != 1:
        raise CannotSolve("Those values don't fix the constant.")
    formula = from_sympy(constants[0] * to_sympy(shape))
    law = equation(subject, formula)
    working.write(rules.CONSTANT, "Write the equation", law)
    fits = holds_at(substitute(law, known), {})
    if not asked:
        return working.finish(
            sp.Eq(*map(to_sympy, law.sides)), law, "proportion", fits, "putting the values back in"
        )
    line = with_numbers(law, asked)
    say = f"Put in {in_words(map(plain, task.slots('asked')))}"
    if missing == [subject]:
        found = working.work_out(rules.SCALE_UP, say, with_numbers(formula, asked), subject)
        values = [found.answer]
    else:
        working.write(rules.SCALE_UP, say, line)
        found = working.solve([line], missing)
        values = list(found.answer)
    ratio = Div(subject, shape)
    checks = (
        equation(substitute(ratio, known), substitute(ratio, asked | {missing[0]: from_sympy(v)}))
        for v in values
    )
    agreed = bool(values) and all(holds_at(check, {}) for check in checks)
    return working.finish(
        found.answer, found.shown, "proportion", agreed, "comparing the two ratios"
    )
