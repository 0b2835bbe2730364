"""One term of a binomial expansion, its coefficient, or its first few terms."""

import sympy as sp

from core.maths.build import integer, numeral, times, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.goals import solution_of
from core.maths.notation import plain
from core.maths.steps import Ask, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.binomial import rules
from core.maths.tree import Add, Call, Neg, Node, Pow, Var, equation

HIGHEST_POWER = 60
WANTED = ("coefficient of", "term in", "term number", "first terms", "constant term")
R = Var("r")


def binomial_term(task: Task) -> Solution:
    power, wanted, working = task.slot("binomial"), task.choice("wanted") or WANTED[0], Working()
    which = task.optional("which") or numeral(1)
    if not (isinstance(power, Pow) and isinstance(power.base, Add) and len(power.base.terms) == 2):
        raise CannotSolve("I need a bracket of two terms, to a power.")
    n, (first, second) = integer(power.exponent), power.base.terms
    if wanted == "first terms" and (n is None or n < 0):
        return solution_of(Task.of("taylor", function=power, terms=which))
    if n is None or not 0 < n <= HIGHEST_POWER:
        raise CannotSolve(f"I need a whole-number power, up to {HIGHEST_POWER}.")

    def term(r: Node, rest: Node) -> Node:
        return times(Call("choose", (numeral(n), r)), Pow(first, rest), Pow(second, r))

    a, b = to_sympy(first), to_sympy(second)
    letters = (a + b).free_symbols
    shapes = [(a ** (n - r) * b**r).as_independent(*letters, as_Add=False)[1] for r in range(n + 1)]
    if len(set(shapes)) <= n:
        raise CannotSolve("The two parts of that bracket are like terms. Collect them first.")
    working.write(rules.GENERAL_TERM, "Write the general term", term(R, Add((numeral(n), Neg(R)))))
    if wanted in ("term number", "first terms"):
        count = integer(which) or 0
        places = range(count) if wanted == "first terms" else [count - 1]
        if not 0 < count <= n + 1:
            raise CannotSolve(f"That expansion has {n + 1} terms.")
    else:
        places = [r for r, shape in enumerate(shapes) if shape == to_sympy(which)]
        if not places:
            raise CannotSolve("No term of the expansion has that power.")
    if wanted != "first terms":
        r = numeral(places[0])
        working.write(
            rules.GENERAL_TERM,
            "Choose r to give that term",
            equation(R, r),
            ask=Ask("Which value of r gives that term?", (r,)),
        )
    found = [
        working.work_out(rules.ONE_TERM, f"Put in r = {r}", term(numeral(r), numeral(n - r)))
        for r in places
    ]
    answer, shown = sp.Add(*(each.answer for each in found)), total(each.shown for each in found)
    multiplied = sp.S.One
    for _ in range(n):
        multiplied = sp.expand(multiplied * (a + b))
    parts = multiplied.as_coefficients_dict(*letters)
    agreed = sp.expand(answer - sum(parts[shapes[r]] * shapes[r] for r in places)) == 0
    if wanted == "coefficient of":
        answer = answer / shapes[places[0]]
        shown = from_sympy(answer)
        working.write(rules.ONE_TERM, f"Take the number in front of {plain(which)}", shown)
    return working.finish(answer, shown, "binomial_theorem", agreed, "multiplying the brackets out")
