"""Where a solution's numbers come from. A true sum of the wrong numbers proves nothing."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from core.maths import tree
from core.maths.audit.answers import values_in
from core.maths.audit.knowledge import CARRIED_ROUNDING
from core.maths.figures import numbers_in, real, spelt_numbers_in
from core.maths.notation import plain
from core.maths.results import Proposal
from core.maths.tree import Node, Relation

EVERYDAY_NUMBERS = 12  # a number up to this may be used without being worked out
COMMON_KNOWLEDGE = frozenset((16, 24, 30, 31, 52, 60, 90, 100, 180, 360, 365, 1000, 3600))


def unfounded_steps(proposal: Proposal, lines: Sequence[Node | None]) -> Iterator[int]:
    """Yield the steps that compute with a number from nowhere, or with a rough rounding."""
    known = {*numbers_in(proposal.question), *spelt_numbers_in(proposal.question)}
    if not known:
        return  # an example in an explanation may use any numbers
    known |= {100 + sign * number for number in known for sign in (1, -1)}  # of percentages
    rough: set[Fraction] = set()
    for number, (step, line) in enumerate(zip(proposal.steps, lines, strict=True), 1):
        sides = line.sides if isinstance(line, Relation) else ()
        sums = [side for side in sides if not tree.variables(side)]
        if len(sums) > 1 and not step.given:
            used = set(numbers_in(plain(sums[0])))
            if used & rough or any(_needs_a_source(n) for n in used - known):
                yield number
        rough |= _rough_result(sums) - known
        known |= _reached(step.maths, line)


def unfounded_words(proposal: Proposal, lines: Sequence[Node | None], last: int) -> list[Fraction]:
    """List the numbers in the closing words that are not what the steps reach."""
    stated = {*numbers_in(proposal.question), *numbers_in(proposal.answer)}
    steps = list(zip(proposal.steps, lines, strict=True))
    worked = stated.union(*(_reached(step.maths, line) for step, line in steps[:last]))
    strays = [n for n in numbers_in(proposal.steps[last - 1].say) if n not in worked]
    for step in proposal.steps[last:]:
        said = list(numbers_in(f"{step.say} {step.maths}"))
        concludes = any(n in said for n in numbers_in(proposal.answer))
        strays += [n for n in said if n not in (worked if concludes else stated)]
    return [number for number in dict.fromkeys(strays) if number > EVERYDAY_NUMBERS]


def _needs_a_source(number: Fraction) -> bool:
    return number > EVERYDAY_NUMBERS and number not in COMMON_KNOWLEDGE


def _reached(written: str, line: Node | None) -> set[Fraction]:
    values = map(real, values_in(line)) if line else ()
    return {*numbers_in(written), *(abs(value) for value in values if value is not None)}


def _rough_result(sums: Sequence[Node]) -> set[Fraction]:
    exact, written = (real(sums[0]), real(sums[-1])) if sums else (None, None)
    if exact is None or written is None or abs(exact - written) <= CARRIED_ROUNDING * abs(exact):
        return set()
    return {abs(written)}
