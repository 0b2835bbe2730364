"""The second check: put every answer back in the first line, and search afresh for others."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice

from core.maths.checking import without_counter
from core.maths.equivalence import all_of, overlap
from core.maths.equivalence.statements import put_in
from core.maths.errors import CannotSolve
from core.maths.numeric import Point, sample_points
from core.maths.solvers.equations.lines import both
from core.maths.solvers.equations.work import Work
from core.maths.tree import Group, Mul, Node, Num, Var, substitute, variables

PUT_BACK = "putting it back in and searching for other solutions"
TESTED = "testing values on and either side of each boundary"
SAMPLES = 6


def confirmed(verdict: bool | None, method: str) -> str | None:
    """Name the method if it agreed, and refuse to answer if it did not."""
    if verdict is False:
        raise CannotSolve("My two methods gave different answers, so I won't guess.")
    return method if verdict else None


def same_solutions(work: Work, answer: Node, unknowns: Sequence[Var], zoom: int = 1) -> bool | None:
    """Compare an answer with the first line, for several values of any other letters.

    The search for the zeros of a wave looks near the origin: `zoom` widens it.
    """
    setting = work.setting
    lines = [work.start, without_counter(answer), *setting.conditions, *setting.needs]
    if zoom > 1:
        wider: dict[Node, Node] = {work.unknown: Mul((Num(str(zoom)), work.unknown))}
        lines = [substitute(line, wider) for line in lines]

    def compare(values: Point) -> bool | None:
        first, second, *conditions = (put_in(line, values) for line in lines)
        conditions = [each for each in conditions if variables(each)]
        if conditions:
            first = both([first, *conditions])
            second = both([second, *conditions])
        return overlap(first, second, complex_numbers=not setting.real).same

    samples = list(_other_letters(lines, unknowns))
    return all_of(map(compare, samples)) if samples else None


def _other_letters(lines: list[Node], unknowns: Sequence[Var]) -> Iterator[dict[str, Fraction]]:
    letters = [v for v in variables(Group("list", tuple(lines))) if v not in unknowns]
    conditions = [line for line in lines[2:] if not set(variables(line)) & set(unknowns)]
    points = list(sample_points(letters, conditions))
    points = points or list(islice(sample_points(letters, conditions, search=True), SAMPLES))
    # The first points give every letter one sign, and the last mix the signs.
    chosen = points if len(points) <= SAMPLES else points[: SAMPLES // 2] + points[-SAMPLES // 2 :]
    yield from map(dict, chosen)
