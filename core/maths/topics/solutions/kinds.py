"""What solving shows: the kind of an equation or a system, and the values that are ruled out."""

from dataclasses import replace

import sympy as sp

from core.maths.build import ZERO, both, either
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import undefined_at
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.equations.lines import nothing
from core.maths.topics.solutions import rules
from core.maths.tree import Div, Node, Relation, equation, substitute, variables, walk

SKILL = "classifying_equations"
# For no solution, finitely many, and endlessly many.
EQUATIONS = ("A contradiction", "A conditional equation", "An identity")
SYSTEMS = ("Inconsistent", "Consistent and independent", "Consistent and dependent")


def classify(task: Task) -> Solution:
    """Name the kind of an equation or a system, and give its solution."""
    working, found, size = _solved(task)
    kind = (SYSTEMS if len(task.given) > 1 else EQUATIONS)[0 if not size else 1 + (size == sp.oo)]
    said = found.answer_words.lower() or plain(found.shown)
    if size == sp.oo and len(task.given) > 1:
        said = f"infinitely many solutions, with {said}"
    working.write(rules.CLASSIFY, kind, found.shown)
    return replace(found, steps=tuple(working.steps), skill=SKILL, answer_words=f"{kind}: {said}")


def count_solutions(task: Task) -> Solution:
    working, found, size = _solved(task)
    working.write(rules.CLASSIFY, "Count the different solutions", from_sympy(size))
    many = {0: "No", sp.oo: "Infinitely many"}.get(size, size)
    words = f"{many} {'' if task.complex_numbers else 'real '}solution{'s' * (size != 1)}"
    steps = tuple(working.steps)
    return Solution(size, from_sympy(size), steps, SKILL, found.confirmed_by, answer_words=words)


def _solved(task: Task) -> tuple[Working, Solution, sp.Expr]:
    if len(task.given) == 1 and len(variables(task.given[0])) != 1:
        raise CannotSolve("I need an equation in one letter, or a system.")
    working = Working()
    found = working.show(replace(task, goal="solve", names=()))
    roots = found.answer
    is_finite = roots is sp.S.EmptySet or (
        isinstance(roots, sp.FiniteSet) and not roots.free_symbols
    )
    is_one_kind = task.goal == "classify_equations" and len(task.given) == 1
    if is_one_kind and not is_finite and (roots.has(sp.ImageSet) or (sp.S.Reals - roots).measure):
        raise CannotSolve("That is true for endlessly many values, but not for all.")
    return working, found, sp.S(len(roots)) if is_finite else sp.oo


def excluded_values(task: Task) -> Solution:
    """Find where a rational expression, or an equation of them, has no value."""
    (subject,), working = task.given, Working()
    sides = subject.sides if isinstance(subject, Relation) else (subject,)
    parts = [part for part in walk(subject) if isinstance(part, Div)]
    bottoms = list(dict.fromkeys(part.bottom for part in parts if variables(part.bottom)))
    is_rational = all(to_sympy(side).is_rational_function() for side in sides)
    if not bottoms or len(variables(both(bottoms))) != 1 or not is_rational:
        raise CannotSolve("I need a fraction with one letter in its denominator.")
    (letter,), values = variables(both(bottoms)), sp.S.EmptySet
    for bottom in bottoms:
        working.write(rules.ZERO_BELOW, "Set the denominator to zero", equation(bottom, ZERO))
        values |= working.solve([equation(bottom, ZERO)], [letter]).answer
    roots = [from_sympy(value) for value in sorted(values)]
    shown = either(equation(letter, root) for root in roots) if roots else nothing(letter)
    others: dict[Node, Node] = {each: from_sympy(sp.Rational(7, 3)) for each in variables(subject)}
    agreed = all(
        any(undefined_at(substitute(side, {**others, letter: root}), {}) for side in sides)
        for root in roots
    )
    words = "" if roots else "It is defined for every real number"
    method = "trying each value in the fraction"
    return working.finish(values, shown, "algebraic_fractions", agreed, method, answer_words=words)
