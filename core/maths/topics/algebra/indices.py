"""Between roots and fractional indices."""

from collections.abc import Callable

import sympy as sp

from core.maths.build import (
    ONE,
    ZERO,
    compare,
    number,
    numeral,
    over,
    radicand_and_degree,
    raised,
    root,
)
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.numeric import agree
from core.maths.steps import Claim, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.algebra import rules
from core.maths.tree import Node, Pow, children, equation, map_children, variables

POSITIVE = "I took the letters to be positive."


def with_indices(task: Task) -> Solution:
    return _rewritten(task, _as_index, "The root becomes the bottom of the index")


def with_roots(task: Task) -> Solution:
    return _rewritten(task, _as_root, "The bottom of the index becomes the root")


def _as_index(node: Node) -> Node:
    is_raised_root = isinstance(node, Pow) and radicand_and_degree(node.base)
    is_root, node = radicand_and_degree(node), map_children(node, _as_index)
    if is_root and (taken := radicand_and_degree(node)):
        node = Pow(taken[0], over(ONE, numeral(taken[1])))
    if (is_root or is_raised_root) and isinstance(node, Pow) and isinstance(node.base, Pow):
        return raised(
            node.base.base, from_sympy(to_sympy(node.base.exponent) * to_sympy(node.exponent))
        )
    return node


def _as_root(node: Node) -> Node:
    node = map_children(node, _as_root)
    if not isinstance(node, Pow) or not (index := number(node.exponent)) or index.denominator == 1:
        return node
    written = root(raised(node.base, numeral(abs(index.numerator))), index.denominator)
    return written if index > 0 else over(ONE, written)


def _positive(node: Node) -> tuple[Node, ...]:
    return tuple(compare(letter, ">", ZERO) for letter in variables(node))


def _rewritten(task: Task, rewrite: Callable[[Node], Node], say: str) -> Solution:
    given, working = task.slot("expression"), Working()
    shown, limits = rewrite(given), _positive(given)
    if shown == given:
        raise CannotSolve("That is in that form already.")
    working.write(rules.ROOT_AS_INDEX, say, equation(given, shown), Claim.FACT)
    working.assumed += [POSITIVE] * bool(limits)
    agreed, method = agree(given, shown, conditions=limits), "trying numbers in both forms"
    return working.finish(to_sympy(shown), shown, "powers", agreed, method, conditions=limits)


def find_index(task: Task) -> Solution:
    """Find the n of √x · x² = xⁿ, by writing the left side as one power."""
    (given, power), working = children(task.slot("equation")), Working()
    if (
        not isinstance(power, Pow)
        or variables(given) != [power.base]
        or not variables(power.exponent)
    ):
        raise CannotSolve("I need powers of one letter, and that letter to an unknown power.")
    x, limits = sp.Dummy(positive=True), _positive(given)
    base, index = sp.powsimp(to_sympy(given).subs(to_sympy(power.base), x)).as_base_exp()
    if base not in (x, 1) or not index.is_number:
        raise CannotSolve("That is not a single power of the letter.")
    index = index if base == x else sp.S.Zero
    single = Pow(power.base, from_sympy(index))
    if _as_index(given) not in (given, single):
        line = equation(given, _as_index(given))
        working.write(rules.ROOT_AS_INDEX, "Write each root as an index", line, Claim.FACT)
    say = "Use the laws of indices to make one power"
    working.write(rules.ONE_POWER, say, equation(_as_index(given), single), Claim.FACT)
    working.write(rules.ONE_POWER, "Compare the indices", equation(power.exponent, single.exponent))
    solved = working.solve([equation(power.exponent, single.exponent)], ())
    working.assumed.append(POSITIVE)
    agreed, method = agree(given, single, conditions=limits), "trying numbers in both forms"
    return working.finish(solved.answer, solved.shown, "powers", agreed, method, conditions=limits)
