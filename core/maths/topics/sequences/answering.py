"""Answers a question about a sequence: its terms, its formula, its step, or where a number is."""

import re

import sympy as sp

from core.maths.build import ONE, integer, numeral
from core.maths.composing import Working
from core.maths.equivalence import all_of
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.presenting import without_glimpse
from core.maths.situations.links import with_numbers
from core.maths.steps import Ask, Claim, Rule, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.series.rules import ARITHMETIC, GEOMETRIC
from core.maths.topics.sequences import rules
from core.maths.topics.sequences.general import N, known_terms, nth
from core.maths.tree import Add, Div, Group, Neg, Node, Sum, Var, children, equation, variables

WANTED = (
    "nth term",
    "term",
    "terms",
    "common difference",
    "common ratio",
    "position",
    "whether",
    "sum",
)
MOST_TERMS, MOST_RECURRING = 15, 40
ON_THE_FACTS = "testing it on what is given"


def sequence(task: Task) -> Solution:
    wanted, working = task.choice("wanted") or WANTED[0], Working()
    count = integer(task.optional("count") or ONE) or 0
    if not 0 < count <= (MOST_TERMS if wanted == "terms" else 10**6):
        raise CannotSolve(f"I need a position, or up to {MOST_TERMS} terms to list.")
    if task.optional("recurrence"):
        return _recurring(task, wanted, count, working)
    formula = nth(task, working)

    def term(place: int) -> Node:
        return with_numbers(formula, {N: numeral(place)})

    fits = all_of(agree(term(place), value) for place, value in known_terms(task).items())
    is_geometric = agree(Div(term(2), term(1)), Div(term(3), term(2))) and agree(
        Div(term(2), term(1)), Div(term(6), term(5))
    )
    is_arithmetic = agree(Add((term(1), term(6))), Add((term(2), term(5)))) and agree(
        Add((term(1), term(3))), Add((term(2), term(2)))
    )
    kind = {"common difference": "arithmetic", "common ratio": "geometric"}.get(
        wanted, task.choice("kind")
    )
    if kind and not (is_arithmetic if kind == "arithmetic" else is_geometric):
        raise CannotSolve(f"That sequence isn't {kind}.")

    method = ON_THE_FACTS if known_terms(task) else "recalculating"  # as each term worked out is

    def finish(answer: object, shown: Node, words: str = "") -> Solution:
        return working.finish(answer, shown, "progressions", fits, method, answer_words=words)

    if wanted == "nth term":
        return finish(to_sympy(formula), formula)
    if wanted == "terms":
        values = [
            _worked(working, rules.POSITION, f"Put in n = {n}", term(n))
            for n in range(1, count + 1)
        ]
        return finish(sp.Tuple(*map(to_sympy, values)), Group("list", tuple(values)))
    if wanted in ("position", "whether"):
        return finish(*_position(formula, task.slot("value"), wanted, working))
    if wanted == "term":
        ask = Ask("What is n for this term?", (numeral(count),))
        found = working.work_out(rules.POSITION, f"Put in n = {count}", term(count), ask=ask)
    elif wanted == "sum":
        found = working.show(Task("sum", (Sum(formula, N, ONE, numeral(count)),)))
    else:
        first, second = (working.result(Task("simplify", (term(n),))).shown for n in (1, 2))
        if task.slots("terms"):  # its formula is not needed
            working.steps.clear()
        if wanted == "common ratio":
            found = working.work_out(
                GEOMETRIC, "Divide a term by the one before", Div(second, first, "÷")
            )
        else:
            found = working.work_out(
                ARITHMETIC, "Take a term from the next", Add((second, Neg(first)))
            )
    return finish(found.answer, found.shown)


def _worked(working: Working, rule: Rule, say: str, line: Node) -> Node:
    """Work out one of several terms, in one step."""
    found = working.result(Task("simplify" if variables(line) else "evaluate", (line,)))
    value = without_glimpse(found.shown)
    working.write(rule, say, equation(line, value), Claim.FACT, detail=found.steps)
    return value


def _position(
    formula: Node, value: Node, wanted: str, working: Working
) -> tuple[object, Node, str]:
    line = equation(formula, value)
    working.write(rules.FIND_POSITION, f"Set the nth term equal to {plain(value)}", line)
    roots = working.solve([line], [N]).answer
    if not roots.is_finite_set:
        raise CannotSolve("I can't list the positions of that number.")
    places = [root for root in roots if root.is_Integer and root > 0]
    if wanted == "whether":
        said = (
            f"Yes, it is term number {places[0]}"
            if places
            else "No, since n must be a counting number"
        )
        return sp.true if places else sp.false, from_sympy(bool(places)), said
    if len(places) != 1:
        raise CannotSolve("That number isn't one term of the sequence.")
    return places[0], from_sympy(places[0]), ""


def _offset(name: Node) -> int | None:
    """Read a_(n−1) as −1."""
    found = re.fullmatch(r"[A-Za-z]_n([-+]\d)?", name.name) if isinstance(name, Var) else None
    return int(found[1] or 0) if found else None


def _recurring(task: Task, wanted: str, count: int, working: Working) -> Solution:
    subject, rule = children(task.slot("recurrence"))
    ahead, known = _offset(subject), known_terms(task)
    earlier = {letter: _offset(letter) for letter in variables(rule) if letter != N}
    if wanted not in ("term", "terms") or ahead is None or not known or count > MOST_RECURRING:
        raise CannotSolve("From a recurrence, I list terms or find an early one.")
    start = min(known)
    last = start + count - 1 if wanted == "terms" else count
    unrolled = {place: to_sympy(value) for place, value in known.items()}
    for place in range(max(known) + 1, last + 1):
        n = place - ahead
        needs = {letter: n + back for letter, back in earlier.items() if back is not None}
        if len(needs) < len(earlier) or not set(needs.values()) <= known.keys():
            raise CannotSolve("The rule needs a term that I haven't been given.")
        values: dict[Node, Node] = {letter: known[at] for letter, at in needs.items()}
        line = with_numbers(rule, values | {N: numeral(n)})
        known[place] = _worked(working, rules.RECUR, f"Find term {place}", line)
        numbers = {to_sympy(letter): unrolled[at] for letter, at in needs.items()}
        unrolled[place] = to_sympy(rule).subs(numbers | {to_sympy(N): n})
    places = range(start, last + 1) if wanted == "terms" else [last]
    if not set(places) <= known.keys():
        raise CannotSolve("That term comes before the ones that I was given.")
    agreed = all_of(agree(known[place], from_sympy(unrolled[place])) for place in places)
    shown = (
        Group("list", tuple(known[place] for place in places)) if wanted == "terms" else known[last]
    )
    return working.finish(to_sympy(shown), shown, "recurrences", agreed, "running the rule again")
