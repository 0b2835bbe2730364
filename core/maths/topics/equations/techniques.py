"""Takes one equation, technique by technique, to a list of candidate values."""

from collections.abc import Callable, Sequence

import sympy as sp

from core.maths.build import contains, either, negative, unused_letter
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.steps import Claim
from core.maths.topics.equations import rules
from core.maths.topics.equations.absolute import split_modulus
from core.maths.topics.equations.disguises import find_disguise
from core.maths.topics.equations.exponential import undo_exponential
from core.maths.topics.equations.identities import use_identity
from core.maths.topics.equations.linear import is_only_inside, isolate, settle, solve_linear
from core.maths.topics.equations.lines import (
    alternatives,
    anything,
    degree,
    for_any_integer,
    nothing,
)
from core.maths.topics.equations.logarithmic import (
    change_base,
    combine_logarithms,
    expand_logarithms,
    undo_logarithm,
)
from core.maths.topics.equations.polynomial import (
    clear_denominators,
    factorise_blocks,
    solve_polynomial,
    split_product,
    use_named_method,
)
from core.maths.topics.equations.powers import undo_power, undo_radical
from core.maths.topics.equations.tidying import collect, expand_brackets, finished
from core.maths.topics.equations.trigonometric import compare_angles, undo_function, undo_trig
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Node, PlusMinus, Relation, equation, substitute, variables, walk

NEW_LETTERS = "utwvz"
NO_METHOD = "I don't have a sure method for that equation."


def reduce_equation(work: Work) -> None:
    """Work until the line is x = a or x = b ..., x ∈ ∅ or x ∈ ℝ. Some values may be false."""
    while not _is_done(work):
        work.setting.count_move()
        if not isinstance(work.line, Relation):
            solve_cases(work, alternatives(work.line), reduce_equation)
            return
        if not any(technique(work) for technique in TECHNIQUES):
            raise CannotSolve(NO_METHOD)
    if isinstance(work.line, Relation):
        view, written = View(work), work.line.sides[1]
        value = _hidden_fraction(work, written) or finished(work, view, view.value(written))
        is_formula = variables(written) and not contains(written, work.setting.turns)
        if not is_formula or len(plain(value)) < len(plain(written)):
            work.go(rules.SIMPLIFY, "Simplify", equation(work.unknown, value))


def _hidden_fraction(work: Work, written: Node) -> Node | None:
    """Spot logs that come to a simple fraction, as ln 9/(ln 6 − ln 2) does."""
    value = work.exact(written)
    if not (value.is_number and value.has(sp.log) and value.is_extended_real):
        return None
    guess = sp.Rational(value.evalf(20)).limit_denominator(1000)
    return work.write(guess) if holds_at(equation(written, work.write(guess)), {}) else None


def _is_done(work: Work) -> bool:
    match work.line:
        case Relation((left, right), _) if left == work.unknown:
            return not work.varies(right) and not _double_sign(right)
    return work.line in (nothing(work.unknown), anything(work.unknown))


def values_in(work: Work) -> list[Node]:
    """List the values on a finished line."""
    return [part.sides[1] for part in alternatives(work.line) if isinstance(part, Relation)]


def solve_cases(work: Work, cases: Sequence[Node], solve: Callable[[Work], None]) -> None:
    """Solve each part of an "or", and put the results together."""
    branches = [work.branch(case) for case in cases]
    for branch in branches:
        solve(branch)
    results = [part for branch in branches for part in alternatives(branch.line)]
    if anything(work.unknown) in results:
        work.setting.has_open_case = True
        results = [part for part in results if isinstance(part, Relation)] or results
    kept = [part for part in results if part != nothing(work.unknown)] or results
    together = for_any_integer(either(kept), work.setting.turns)
    work.join(branches, together)


def _double_sign(node: Node) -> PlusMinus | None:
    return next((part for part in walk(node) if isinstance(part, PlusMinus)), None)


def _take_each_sign(work: Work) -> bool:
    sign = _double_sign(work.line)
    if sign:
        cases = (substitute(work.line, {sign: each}) for each in (negative(sign.arg), sign.arg))
        work.go(rules.EACH_SIGN, "Take each sign in turn", either(cases))
    return sign is not None


def _substitute(work: Work) -> bool:
    letter = unused_letter(NEW_LETTERS, work.line)
    disguise = find_disguise(work, letter)
    if disguise is None:
        return False
    back: dict[Node, Node] = {letter: disguise.piece}
    work.setting.methods_used.add("substitution")
    say = f"Write everything in terms of {plain(disguise.piece)}"
    work.go(rules.LET, say, substitute(disguise.line, back))
    if degree(disguise.line, letter) == 1 and is_only_inside(work, disguise.piece):
        isolate(work, disguise.piece)
        return True
    work.go(rules.LET, f"Let {letter.name} = {plain(disguise.piece)}", disguise.line, Claim.ASIDE)
    inner = work.branch(disguise.line, letter)
    reduce_equation(inner)
    work.follow(inner)
    if isinstance(alternatives(inner.line)[0], Relation):
        say = f"Put {plain(disguise.piece)} back in place of {letter.name}"
        work.go(rules.PUT_BACK, say, substitute(inner.line, back), Claim.ASIDE)
    else:
        work.line = substitute(inner.line, {letter: work.unknown})
    return True


def _substitute_early(work: Work) -> bool:
    """Substitute before multiplying out, if asked to or if that leaves a quadratic."""
    setting = work.setting
    if setting.method == "substitution" and setting.method not in setting.methods_used:
        return _substitute(work)
    if setting.method == "factoring" or (degree(work.line, work.unknown) or 0) < 4:
        return False
    letter = unused_letter(NEW_LETTERS, work.line)
    disguise = find_disguise(work, letter)
    return bool(disguise and degree(disguise.line, letter) == 2 and _substitute(work))


def _tidy_blocks(work: Work) -> bool:
    """Cancel blocks that only seem to be there: sin²x + x = sin²x + 1."""
    start, view = work.line, View(work)
    expand_brackets(work, view)
    collect(work, view)
    return work.line != start


def _rearrange_whole_turns(work: Work) -> bool:
    """Reject a case such as x = x + π + 2πn, which no whole number of turns makes true."""
    turns = work.setting.turns
    if work.varies(work.line) or not contains(work.line, turns):
        return False
    left, right = map(work.exact, work.relation.sides)
    if any(n.is_integer is not False for n in sp.solve(left - right, work.exact(turns))):
        raise CannotSolve(NO_METHOD)
    say = f"No whole number {turns.name} makes this true"
    work.go(rules.NEVER, say, nothing(work.unknown), Claim.ASIDE)
    return True


# Each is tried in turn, and says whether it moved the line on.
TECHNIQUES: tuple[Callable[[Work], bool], ...] = (
    _take_each_sign,
    _rearrange_whole_turns,
    settle,
    solve_linear,
    use_named_method,
    split_product,
    undo_power,
    _substitute_early,
    solve_polynomial,
    undo_exponential,
    combine_logarithms,
    undo_logarithm,
    undo_trig,
    undo_function,
    clear_denominators,
    compare_angles,
    factorise_blocks,
    _substitute,
    undo_radical,
    split_modulus,
    change_base,
    expand_logarithms,
    use_identity,
    _tidy_blocks,
)
