"""One logarithm from the values of others: log 12 from log 2 and log 3."""

import math

import sympy as sp

from core.maths.build import number
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.steps import Claim, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.solutions import rules
from core.maths.tree import Call, Node, Var, children, equation, substitute

LARGEST = 10**9


def is_log_of_number(node: Node) -> bool:
    value = number(node.args[0]) if isinstance(node, Call) and node.name in ("log", "ln") else None
    return value is not None and value > 0 and max(value.as_integer_ratio()) < LARGEST


def log_from(task: Task) -> Solution:
    """Write the number as a product of powers of the known numbers and of the base."""
    wanted, working = task.slot("wanted"), Working()
    logs, values = zip(*map(children, task.slots("known")), strict=True)
    (target, *base), *others = (list(children(each)) for each in (wanted, *logs))
    if not all(map(is_log_of_number, (wanted, *logs))) or any(o[1:] != base for o in others):
        raise CannotSolve("I need logarithms of numbers, all to one base.")
    blocks = [to_sympy(o[0]) for o in others] + [to_sympy(b) for b in base if number(b)]
    size, powers = to_sympy(target), sp.symbols(f"p:{len(blocks)}")
    primes = {prime for each in (size, *blocks) for prime in sp.factorrat(each)}
    counts = [
        sum(p * sp.multiplicity(prime, b) for p, b in zip(powers, blocks, strict=True))
        - sp.multiplicity(prime, size)
        for prime in primes
    ]
    if not (solved := sp.linsolve(counts, powers)):
        raise CannotSolve("That number can't be made from the ones that are given.")
    found = [each.subs(dict.fromkeys(powers, 0)) for each in next(iter(solved))]
    marks = [Var(f"known_{n}") for n in range(len(logs))]
    terms = zip(found, [*map(to_sympy, marks), 1], strict=False)
    formula = from_sympy(sum(power * mark for power, mark in terms))
    in_logs, in_values = (
        substitute(formula, dict(zip(marks, column, strict=True))) for column in (logs, values)
    )
    say = "Split it up with the laws of logarithms"
    working.write(rules.IN_TERMS_OF_KNOWN, say, equation(wanted, in_logs), Claim.FACT)
    result = working.work_out(rules.PUT_IN_KNOWN, "Put in the values", in_values)
    rebuilt = math.prod(float(b) ** float(p) for b, p in zip(blocks, found, strict=True))
    agreed, method = math.isclose(rebuilt, size), "multiplying the powers back together"
    return working.finish(result.answer, result.shown, "logarithms", agreed, method)
