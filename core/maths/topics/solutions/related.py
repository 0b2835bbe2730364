"""One expression's value from another's: x² + 1/x² from x + 1/x."""

from collections.abc import Sequence

import sympy as sp

from core.maths.build import both, either
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import value_at
from core.maths.steps import Claim, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.symbolic.sizes import check_expansion
from core.maths.task import Task
from core.maths.topics.solutions import rules
from core.maths.tree import Node, Relation, Var, equation, substitute, variables

SKILL, METHOD = "related_values", "finding the letters and putting them in"
NOT_FIXED = "What is given isn't enough to fix that value."
SPARE_VALUES = (sp.Rational(13, 7), sp.Rational(29, 11))  # for letters that stay free
MOST_LETTERS = 4


def value_from(task: Task) -> Solution:
    wanted, working = task.slot("wanted"), Working()
    facts = [fact for fact in task.slots("known") if isinstance(fact, Relation)]
    letters = variables(both(facts))
    if not set(variables(wanted)) <= set(letters) or len(letters) > MOST_LETTERS:
        raise CannotSolve(NOT_FIXED)
    if not (built := _built_from(wanted, facts)):
        return _by_solving(task, wanted, facts)
    in_parts, in_numbers = built
    say = "Write it in terms of what you know"
    working.write(rules.IN_TERMS_OF_KNOWN, say, equation(wanted, in_parts), Claim.FACT)
    found = working.work_out(rules.PUT_IN_KNOWN, "Put in the values", in_numbers)
    agreed = _agrees(wanted, facts, [found.answer])
    return working.finish(found.answer, found.shown, SKILL, agreed, METHOD)


def _built_from(wanted: Node, facts: Sequence[Relation]) -> tuple[Node, Node] | None:
    """Write what is wanted as a formula in the known sides, by eliminating the letters."""
    pairs = [sorted(fact.sides, key=lambda side: not variables(side)) for fact in facts]
    values = [to_sympy(node) for node in (wanted, *(side for side, _ in pairs))]
    if any(variables(value) for _, value in pairs):
        return None
    if not all(value.is_rational_function() for value in values):
        return None
    for value in values:
        check_expansion(value)
    names = [Var(f"known_{n}") for n in range(len(values))]
    target, *known = symbols = [to_sympy(name) for name in names]
    fractions = [sp.fraction(sp.together(value)) for value in values]
    guard, letters = sp.Dummy(), [to_sympy(each) for each in variables(both(facts))]
    ties = [top - name * bottom for name, (top, bottom) in zip(symbols, fractions, strict=True)]
    ties.append(guard * sp.prod(bottom for _, bottom in fractions) - 1)
    at = {name: to_sympy(value) for name, (_, value) in zip(known, pairs, strict=True)}
    for tie in reversed(sp.groebner(ties, guard, *letters, *symbols, order="lex").exprs):
        if tie.free_symbols <= {*symbols} and sp.degree(tie, target) == 1:
            slope, rest = sp.Poly(tie, target).all_coeffs()
            if slope.subs(at) != 0:
                formula = from_sympy(sp.expand(-rest / slope) if slope.is_number else -rest / slope)
                parts, numbers = (
                    substitute(formula, dict(zip(names[1:], column, strict=True)))
                    for column in zip(*pairs, strict=True)
                )
                return parts, numbers
    return None


def _by_solving(task: Task, wanted: Node, facts: Sequence[Relation]) -> Solution:
    working, letters = Working(), variables(both(facts))
    free = len(letters) > len(facts)
    unknowns = letters[: len(facts)] if free else letters
    solved = working.solve(facts, unknowns, task.conditions).answer
    if not isinstance(solved, sp.FiniteSet):
        raise CannotSolve(NOT_FIXED)
    found: dict[sp.Expr, Node] = {}
    for point in solved:
        values = map(from_sympy, point if isinstance(point, sp.Tuple) else [point])
        at: dict[Node, Node] = dict(zip(unknowns, values, strict=True))
        said = plain(both(equation(*pair) for pair in at.items()))
        each = working.work_out(rules.PUT_IN_KNOWN, f"Put in {said}", substitute(wanted, at))
        if each.answer.free_symbols or each.answer.has(sp.nan, sp.zoo):
            raise CannotSolve(NOT_FIXED)
        found.setdefault(sp.simplify(each.answer), each.shown)
    if len(found) == 1:
        ((answer, shown),) = found.items()
    else:
        answer, shown = sp.FiniteSet(*found), either(equation(wanted, v) for v in found.values())
    # The solving and the working out have each had their own second method.
    return working.finish(answer, shown, SKILL, True, "putting the solutions back in")


def _agrees(wanted: Node, facts: Sequence[Relation], answers: list[sp.Expr]) -> bool | None:
    """Find numbers that fit the facts, complex if need be, and evaluate what is wanted there."""
    letters = variables(both(facts))
    plain_symbols = {to_sympy(each): sp.Symbol(each.name) for each in letters}
    gaps = [(to_sympy(f.sides[0]) - to_sympy(f.sides[1])).subs(plain_symbols) for f in facts]
    symbols = list(plain_symbols.values())
    spare = dict(zip(symbols[len(facts) :], SPARE_VALUES, strict=False))
    points = sp.solve([gap.subs(spare) for gap in gaps], dict=True, simplify=False)
    if not points:
        raise CannotSolve("No values fit what is given.")
    verdicts = []
    for point in points:
        numbers = [(point | spare).get(symbol, symbol).evalf(30) for symbol in symbols]
        if any(number.free_symbols for number in numbers):
            return None
        at: dict[Node, Node] = dict(zip(letters, map(from_sympy, numbers), strict=True))
        value = value_at(substitute(wanted, at), {}, complex_numbers=True)
        if value is None or isinstance(value, tuple):
            return None
        verdicts += [abs(complex(value) - complex(a)) < 1e-9 * (1 + abs(a)) for a in answers]
    return all(verdicts)
