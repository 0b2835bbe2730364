"""Two events, A and B: any of their chances from enough of the others."""

import re
from dataclasses import dataclass
from fractions import Fraction

import sympy as sp

from core.maths.build import both, numeral
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.situations.definitions import Relation
from core.maths.situations.planning import all_links, needed
from core.maths.steps import Rule, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.probability import rules
from core.maths.tree import Node, Var, children, substitute


@dataclass(frozen=True)
class Chance:
    written: str
    letter: str
    regions: str  # of the Venn diagram: 0 is both, 1 only A, 2 only B and 3 neither
    among: str = "0123"


CHANCES = {
    "a": Chance("P(A)", "a", "01"),
    "b": Chance("P(B)", "b", "02"),
    "not_a": Chance("P(A′)", "c", "23"),
    "not_b": Chance("P(B′)", "d", "13"),
    "both": Chance("P(A ∩ B)", "k", "0"),
    "either": Chance("P(A ∪ B)", "u", "012"),
    "neither": Chance("P(A′ ∩ B′)", "n", "3"),
    "only_a": Chance("P(A ∩ B′)", "r", "1"),
    "only_b": Chance("P(A′ ∩ B)", "s", "2"),
    "a_given_b": Chance("P(A | B)", "v", "0", "02"),
    "b_given_a": Chance("P(B | A)", "w", "0", "01"),
    "a_given_not_b": Chance("P(A | B′)", "x", "1", "13"),
    "b_given_not_a": Chance("P(B | A′)", "y", "2", "23"),
}
LAWS: dict[str, Rule] = {
    "c = 1 - a": rules.COMPLEMENT,
    "d = 1 - b": rules.COMPLEMENT,
    "u = a + b - k": rules.ADDITION,
    "n = 1 - u": rules.COMPLEMENT,
    "v = k/b": rules.CONDITION,
    "w = k/a": rules.CONDITION,
    "x = r/d": rules.CONDITION,
    "y = s/c": rules.CONDITION,
    "a = k + r": rules.SPLIT,
    "b = k + s": rules.SPLIT,
}
LINKED = {
    "independent": {"k = a * b": rules.BRANCH},
    "mutually exclusive": {"k = 0": rules.ADDITION},
}
_WRITTEN = {chance.letter: chance.written for chance in CHANCES.values()}


def events(task: Task) -> Solution:
    laws = LINKED.get(task.choice("link") or "", {}) | LAWS
    known: dict[Node, Node] = {Var(CHANCES[name].letter): task.slot(name) for name in task.names}
    if len(task.find) != 1:
        raise CannotSolve("Ask me for one probability at a time.")
    wanted = Var(CHANCES[task.find[0]].letter)
    relations = [Relation(formula=law, of="", why="") for law in laws]
    given = {letter for letter in known if isinstance(letter, Var)}
    links, working = needed(list(all_links(relations, given, {wanted})), {wanted}), Working()
    if not links:
        raise CannotSolve("That isn't enough to find it. Are the events independent?")
    for link in links:
        lines = [substitute(relation.line, known) for relation in link.relations]
        law, unknown = link.relations[0].formula, link.unknowns[0]
        said = " and ".join(_in_symbols(relation.formula) for relation in link.relations)
        left, right = children(lines[0])
        if len(lines) == 1 and left == unknown:
            known[unknown] = working.work_out(laws[law], f"Use {said}", right).shown
            continue
        names = ", ".join(f"{letter.name} is {_WRITTEN[letter.name]}" for letter in link.unknowns)
        working.write(laws[law], f"Use {said}, where {names}", both(lines))
        found = list(working.solve(lines, link.unknowns).answer)
        if len(found) != 1:
            raise CannotSolve("Those probabilities don't fix one answer.")
        values = found[0] if link.unknowns[1:] else found
        known |= {u: _written(value) for u, value in zip(link.unknowns, values, strict=True)}
    if not all(0 <= to_sympy(value) <= 1 for value in known.values() if to_sympy(value).is_real):
        raise CannotSolve("Those probabilities can't all be true: one would be outside 0 to 1.")
    answer = to_sympy(known[wanted])
    agreed = _by_regions(task, answer)
    return working.finish(
        answer, known[wanted], "conditional_probability", agreed, "filling in a Venn diagram"
    )


def _written(value: sp.Expr) -> Node:
    if not value.is_Rational:
        raise CannotSolve("Those probabilities don't fix one answer.")
    return numeral(Fraction(value), decimal=True)


def _in_symbols(law: str) -> str:
    return re.sub(
        "[a-z]", lambda letter: _WRITTEN[letter[0]], law.replace("-", "−").replace("*", "×")
    )


def _by_regions(task: Task, answer: sp.Expr) -> bool:
    """Solve for the four regions, and read the answer off them."""
    regions = sp.symbols("region0:4")

    def gap(name: str, value: sp.Expr) -> sp.Expr:
        part, whole = (
            sum(regions[int(n)] for n in each)
            for each in (CHANCES[name].regions, CHANCES[name].among)
        )
        return part - value * whole

    facts = [sum(regions) - 1, *(gap(name, to_sympy(task.slot(name))) for name in task.names)]
    link = {
        "independent": [regions[0] * regions[3] - regions[1] * regions[2]],
        "mutually exclusive": [regions[0]],
    }
    found = sp.solve(facts + link.get(task.choice("link") or "", []), regions, dict=True)
    possible = [each for each in found if not any(size.is_negative for size in each.values())]
    return bool(possible) and all(
        sp.simplify(gap(task.find[0], answer).subs(each)) == 0 for each in possible
    )
