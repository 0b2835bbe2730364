"""An identity, as a chain from its left side to its right; and the constants that make one."""

from contextlib import suppress
from itertools import product

import sympy as sp

from core.maths.build import ZERO, both, compare, either, numeral, over, times
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree, holds_at, value_at
from core.maths.rewriting import Lost, expanding, simplifying
from core.maths.steps import Claim, Solution, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.symbolic.sizes import check_expansion
from core.maths.task import Task
from core.maths.topics.proofs import rules
from core.maths.tree import Const, Node, Relation, children, equation, substitute, variables

SKILL, TRIED = "identities", "trying numbers in both sides"
NO_PROOF = "I can't find a proof of that."
SIMPLE_VALUES = (1, 2, 0, -1, 3, -2)
DEFINITIONS = {
    sp.tan: lambda a: sp.sin(a) / sp.cos(a),
    sp.cot: lambda a: sp.cos(a) / sp.sin(a),
    sp.sec: lambda a: 1 / sp.cos(a),
    sp.csc: lambda a: 1 / sp.sin(a),
}


def proved(working: Working, agreed: bool | None, method: str, words: str) -> Solution:
    return working.finish(sp.true, Const("true"), SKILL, agreed, method, answer_words=words)


def disproved(claim: Relation, conditions: tuple[Node, ...] = ()) -> Solution:
    """Give simple values at which a claim fails, where both of its sides have a value."""
    letters, working = variables(claim), Working()
    for values in product(SIMPLE_VALUES, repeat=min(len(letters), 3)):
        at: dict[Node, Node] = dict(zip(letters, map(numeral, values), strict=False))
        line = substitute(claim, at)
        is_allowed = all(holds_at(substitute(each, at), {}) for each in conditions)
        has_values = not variables(line) and None not in (value_at(s, {}) for s in children(line))
        if is_allowed and has_values and holds_at(line, {}) is False:
            said = plain(both(equation(*pair) for pair in at.items())) if at else ""
            working.write(rules.COUNTEREXAMPLE, f"Try {said}" if at else "Test it", line)
            agreed = working.show(Task("decide", (line,))).answer is sp.false
            words = f"That is not always true: it fails when {said}" if at else "That is not true"
            return working.finish(
                sp.false, Const("false"), SKILL, agreed, "recalculating", answer_words=words
            )
    raise CannotSolve(NO_PROOF)


def show_identity(task: Task) -> Solution:
    claim = task.slot("claim")
    left, right = children(claim)
    agreed = agree(left, right, conditions=task.conditions, complex_numbers=task.complex_numbers)
    if agreed is False:
        return disproved(equation(left, right), task.conditions)
    for side in (left, right):
        check_expansion(to_sympy(side))
    working = Working()
    working.write(rules.ONE_SIDE, "Start from the left side", left)
    working.steps += _chain(left, right).steps
    return proved(working, agreed, TRIED, "Shown: the left side equals the right side")


def _chain(left: Node, right: Node) -> Trail:
    """Rewrite both sides until they meet, and take the shortest way that does."""
    found = []
    for rewritten in (expanding, simplifying):
        with suppress(Lost, CannotSolve):
            found.append(_joined(rewritten(left), rewritten(right), left, right))
    found.append(_through_fractions(left, right))
    chains = [chain for chain in found if chain]
    if not chains:
        raise CannotSolve(NO_PROOF)
    return chains[0]


def _joined(down: Trail, up: Trail, left: Node, right: Node) -> Trail | None:
    """Follow the left side down to the first line that the right reaches, and that one back up."""
    ours = [left, *(step.after for step in down.steps)]
    theirs = [right, *(step.after for step in up.steps)]
    if to_sympy(ours[-1]) != to_sympy(theirs[-1]):
        return None
    texts = [plain(line) for line in theirs]
    meets = ((n, texts.index(plain(line))) for n, line in enumerate(ours) if plain(line) in texts)
    mine, other = next(meets, (len(down.steps), len(up.steps)))
    chain = Trail(ours[mine])
    chain.steps = down.steps[:mine]
    if plain(chain.line) != texts[other]:
        chain.go(rules.ONE_SIDE, "Rearrange", theirs[other], Claim.EQUAL)
    for step in reversed(up.steps[:other]):
        chain.go(step.rule, f"{step.say}, in reverse", step.before, Claim.EQUAL)
    return chain


def _through_fractions(left: Node, right: Node) -> Trail | None:
    """Make each side one fraction in sines and cosines, and bring them over one denominator."""
    start, end = (_in_sines_and_cosines(to_sympy(side)) for side in (left, right))
    (top, bottom), (aim_top, aim_bottom) = (sp.fraction(sp.factor(each)) for each in (start, end))
    if _without_squared_sines(top * aim_bottom - aim_top * bottom) != 0:
        return None
    chain, is_trig = Trail(left), start.has(sp.sin, sp.cos)

    def fraction(above: sp.Expr, below: sp.Expr) -> Node:
        return over(from_sympy(above), from_sympy(below))

    if start != to_sympy(left):
        say = "Write it with sines and cosines"
        chain.go(rules.SINES_AND_COSINES, say, from_sympy(start), Claim.EQUAL)
    if top / bottom != start:
        chain.go(rules.ONE_FRACTION, "Combine and factorise", fraction(top, bottom), Claim.EQUAL)
    if sp.expand(top * aim_bottom - aim_top * bottom) != 0:
        extra, spare = sp.fraction(sp.factor(aim_bottom / bottom))
        below = bottom * extra
        if extra != 1:
            wider = over(*(times(from_sympy(each), from_sympy(extra)) for each in (top, bottom)))
            say = f"Multiply top and bottom by {plain(from_sympy(extra))}"
            chain.go(rules.ONE_FRACTION, say, wider, Claim.EQUAL)
            opened = fraction(sp.expand(top * extra), below)
            chain.go(rules.ONE_FRACTION, "Multiply out the top", opened, Claim.EQUAL)
        say = "Use sin² + cos² = 1 on the top" if is_trig else "Factorise the top"
        chain.go(rules.SQUARES_MAKE_ONE, say, fraction(aim_top * spare, below), Claim.EQUAL)
        chain.go(rules.ONE_FRACTION, "Cancel", fraction(aim_top, aim_bottom), Claim.EQUAL)
    if end != to_sympy(right):
        chain.go(rules.ONE_FRACTION, "Arrange it like the right side", from_sympy(end), Claim.EQUAL)
    chain.go(rules.ONE_SIDE, "That is the right side", right, Claim.EQUAL)
    return chain


def _in_sines_and_cosines(value: sp.Expr) -> sp.Expr:
    for function, definition in DEFINITIONS.items():
        value = value.replace(function, definition)
    return sp.expand_trig(value)


def _without_squared_sines(value: sp.Expr) -> sp.Expr:
    value = sp.expand(value)
    for sine in value.atoms(sp.sin):
        if value.is_polynomial(sine):
            value = sp.rem(value, sine**2 + sp.cos(sine.args[0]) ** 2 - 1, sine)
    return sp.expand(value)


def match_coefficients(task: Task) -> Solution:
    """Find the constants that make two sides equal for every value of the other letters."""
    (left, right), working = children(task.slot("claim")), Working()
    constants: list[Node] = [
        each for each in variables(task.slot("claim")) if each in task.unknowns
    ]
    letters = [to_sympy(each) for each in variables(task.slot("claim")) if each not in constants]
    sides = [to_sympy(left), to_sympy(right)]
    check_expansion(sides[0] - sides[1])
    below = sp.lcm([sp.denom(sp.together(side)) for side in sides])
    sides = [sp.expand(sp.cancel(side * below)) for side in sides]
    if not letters or not constants or not all(side.is_polynomial(*letters) for side in sides):
        raise CannotSolve("I need an identity between polynomials, and the constants to find.")
    ours, theirs = (sp.Poly(side, *letters) for side in sides)
    line = equation(*(from_sympy(side.as_expr()) for side in (ours, theirs)))
    say = "Multiply out" if below == 1 else "Clear the fractions, and multiply out"
    working.write(rules.MATCH_TERMS, say, line)
    lines = []
    for powers in sorted({*ours.monoms(), *theirs.monoms()}, reverse=True):
        one, other = ours.coeff_monomial(powers), theirs.coeff_monomial(powers)
        if one != other:
            term = sp.prod(letter**n for letter, n in zip(letters, powers, strict=True))
            lines.append(compare(from_sympy(one), "=", from_sympy(other)))
            named = "constant terms" if term == 1 else f"terms in {plain(from_sympy(term))}"
            working.write(rules.MATCH_TERMS, f"Compare the {named}", lines[-1])
    if len(constants) == 1:
        lines = lines[:1]  # the others are tested with the whole identity
    solved = working.solve(lines or [equation(ZERO, ZERO)], variables(both(constants)))
    if not isinstance(solved.answer, sp.FiniteSet) or solved.answer.free_symbols:
        raise CannotSolve("No single choice of the constants makes that an identity.")
    points = (point if isinstance(point, sp.Tuple) else [point] for point in solved.answer)
    agreed = all(
        agree(substitute(left, {**at}), substitute(right, {**at}))
        for at in (dict(zip(constants, map(from_sympy, point), strict=True)) for point in points)
    )
    answer, shown, wanted = solved.answer, solved.shown, task.slots("wanted")
    if len(wanted) < len(constants):
        asked = [[point[constants.index(each)] for each in wanted] for point in answer]
        answer = sp.FiniteSet(*(sp.Tuple(*case) if len(case) > 1 else case[0] for case in asked))
        shown = either(both(map(equation, wanted, map(from_sympy, case))) for case in asked)
        working.write(rules.MATCH_TERMS, "Give what was asked for", shown)
    return working.finish(answer, shown, SKILL, agreed, TRIED)
