"""The second check: put every answer back in the first line, and search afresh for others."""

from collections.abc import Sequence

from core.maths.build import both, product_minus_first
from core.maths.checking import held_still, without_counter
from core.maths.equivalence import all_of, overlap
from core.maths.topics.equations.work import Work
from core.maths.tree import Node, Num, Var, substitute

PUT_BACK = "putting it back in and searching for other solutions"
TESTED = "testing values on and either side of each boundary"


def same_solutions(work: Work, answer: Node, unknowns: Sequence[Var], zoom: int = 1) -> bool | None:
    """Compare an answer with the first line, for several values of any other letters.

    The search for the zeros of a wave looks near the origin: `zoom` widens it.
    """
    setting = work.setting
    lines, limits = [work.start, without_counter(answer)], [*setting.conditions, *setting.needs]
    wider: dict[Node, Node] = {work.unknown: product_minus_first([Num(str(zoom)), work.unknown])}

    def compare(held: list[Node]) -> bool | None:
        first, second, *conditions = (substitute(line, wider) for line in held)
        statements = both([first, *conditions]), both([second, *conditions])
        return overlap(*statements, complex_numbers=not setting.real).same

    return all_of(map(compare, held_still(lines, limits, unknowns)))
