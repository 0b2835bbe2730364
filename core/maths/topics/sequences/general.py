"""Finds a sequence's nth term from whatever is known of it."""

import re
from fractions import Fraction
from itertools import pairwise, product

from core.maths.build import ONE, TWO, both, has_decimals, number, numeral, over, signed, times
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.sequences import rules
from core.maths.tree import (
    Add,
    Div,
    Group,
    Mul,
    Neg,
    Node,
    Pow,
    Var,
    children,
    equation,
)

N, FIRST = Var("n"), Var("a")
STEPS = {"arithmetic": Var("d"), "geometric": Var("r")}


def place_of(name: Node) -> tuple[str, int] | None:
    """Read a_6 as ("a", 6), and S_10 likewise."""
    found = re.fullmatch(r"([A-Za-z])_(\d{1,4})", name.name) if isinstance(name, Var) else None
    return (found[1], int(found[2])) if found else None


def known_terms(task: Task) -> dict[int, Node]:
    known = dict(enumerate(task.slots("terms"), 1))
    for name, value in map(children, task.slots("facts")):
        if (place := place_of(name)) and place[0] != "S":
            known[place[1]] = value
    return known


def nth(task: Task, working: Working) -> Node:
    """Give the formula, writing how it was found."""
    if formula := task.optional("formula"):
        return formula
    kind, terms = task.choice("kind"), task.slots("terms")
    if task.slots("facts") or (kind and len(terms) == 2):
        if kind is None:
            raise CannotSolve("Tell me whether the sequence is arithmetic or geometric.")
        return _from_facts(task, kind, working)
    try:
        return working.show(Task.of("nth_term", terms=terms)).shown
    except CannotSolve:
        if (formula := _of_fractions(terms, working)) is None:
            raise
        return formula


def _term(kind: str, first: Node, step: Node, earlier: Node) -> Node:
    if kind == "arithmetic":
        return Add((first, Mul((earlier, step), explicit=not isinstance(step, Var))))
    return Mul((first, Pow(step, earlier)), explicit=not isinstance(first, Var))


def _sum(kind: str, count: int) -> Node:
    size, step = numeral(count), STEPS[kind]
    if kind == "arithmetic":
        return times(Div(size, TWO), Add((Mul((TWO, FIRST)), Mul((numeral(count - 1), step)))))
    return Div(Mul((FIRST, Add((Pow(step, size), Neg(ONE))))), Add((step, Neg(ONE))))


def _from_facts(task: Task, kind: str, working: Working) -> Node:
    step, facts = STEPS[kind], [tuple(children(fact)) for fact in task.slots("facts")]
    lines = [equation(*fact) for fact in facts if fact[0] in (step, FIRST)]
    lines += (
        equation(_term(kind, FIRST, step, numeral(place - 1)) if place > 1 else FIRST, value)
        for place, value in known_terms(task).items()
    )
    sums = ((place_of(name), value) for name, value in facts)
    lines += (equation(_sum(kind, place[1]), v) for place, v in sums if place and place[0] == "S")
    if len(lines) != 2 or len(facts) + len(task.slots("terms")) != 2:
        raise CannotSolve("I need just two facts about the sequence.")
    called = "difference d" if kind == "arithmetic" else "ratio r"
    say = f"Call the first term a and the common {called}"
    working.write(rules.FACTS, say, both(lines))
    if {line.sides[0] for line in lines} == {FIRST, step}:
        stated = {line.sides[0]: line.sides[1] for line in lines}
        found = [[to_sympy(stated[letter]) for letter in (FIRST, step)]]
    else:
        found = list(working.solve(lines, [FIRST, step]).answer)
    if len(found) > 1:
        found = [values for values in found if values[1].is_positive]
        working.assumed.append("I took the common ratio to be positive.")
    if len(found) != 1:
        raise CannotSolve("Those facts don't fix one sequence.")
    first, size = (_as_given(value, task) for value in found[0])
    formula = _term(kind, first, size, Add((N, Neg(ONE))))
    working.write(rules.FACTS, "Write the nth term", formula)
    return formula if kind == "geometric" else working.show(Task("expand", (formula,))).shown


def _as_given(value: object, task: Task) -> Node:
    node = from_sympy(value)
    size = number(node)
    return numeral(size, decimal=any(map(has_decimals, task.given))) if size is not None else node


def _of_fractions(terms: tuple[Node, ...], working: Working) -> Node | None:
    """Try tops and bottoms that each go up steadily. Some may have been cancelled."""
    values = [number(term) for term in terms]
    sizes = [abs(value) for value in values if value]
    signs = [value > 0 for value in values if value]
    if len(sizes) != len(terms) or len(terms) < 4:
        return None
    alternates = all(a != b for a, b in pairwise(signs))
    if not alternates and len(set(signs)) > 1:
        return None
    for one, two in product(range(1, 5), repeat=2):
        top, bottom = (
            (one * a, two * b - one * a)
            for a, b in zip(sizes[0].as_integer_ratio(), sizes[1].as_integer_ratio(), strict=True)
        )
        pairs = [(top[0] + n * top[1], bottom[0] + n * bottom[1]) for n in range(len(sizes))]
        if all(b > 0 and Fraction(a, b) == size for (a, b), size in zip(pairs, sizes, strict=True)):
            n = to_sympy(N)
            above, below = (from_sympy(start + (n - 1) * gap) for start, gap in (top, bottom))
            size = over(above, below)
            sign = Pow(Neg(ONE), Add((N, ONE)) if signs[0] else N)
            formula = times(sign, size) if alternates else signed(size, not signs[0])
            written = Group("list", tuple(Div(numeral(a), numeral(b)) for a, b in pairs))
            working.write(
                rules.SPLIT, "Write the sizes so that the tops and bottoms go up steadily", written
            )
            working.write(rules.SPLIT, "Write a formula for each, with the sign", formula)
            return formula
    return None
