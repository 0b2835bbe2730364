"""Solves a story's equations in the order that a person would, and writes the steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import sympy as sp

from core.maths.build import both, number
from core.maths.composing import Working
from core.maths.equivalence import all_of
from core.maths.errors import CannotSolve
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.situations.definitions import Relation as Fact
from core.maths.situations.links import Values, roots, with_numbers
from core.maths.situations.planning import Link, all_links, needed
from core.maths.situations.rules import CALCULATE, PUT_IN
from core.maths.situations.values import as_answer, exactly, in_working
from core.maths.steps import Ask, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.stories import rules
from core.maths.topics.stories.bars import bar_model
from core.maths.tree import Group, Node, Relation, Var, children, substitute, variables
from core.maths.units import Unit, units_at

NOT_ENOUGH = "The equations are not enough to find what is asked."
NO_FIT = "No numbers fit all the equations."
SEVERAL_FIT = "More than one answer fits the equations."


@dataclass(frozen=True)
class Route:
    """The way from a story's numbers to what it asks."""

    given: dict[Node, Node]  # the letters that only name a number
    links: list[Link]
    values: Values

    @property
    def lines(self) -> list[Node]:
        return [fact.line for link in self.links for fact in link.relations]


def route(task: Task) -> Route:
    """Raises CannotSolve unless just one answer fits every equation."""
    lines, wanted = list(task.slots("equations")), set(variables(both(task.slots("wanted"))))
    given: dict[Node, Node] = {}
    for left, right in map(children, lines):
        if isinstance(left, Var) and left not in wanted and _is_bare(right):
            given.setdefault(left, right)
    facts = [with_numbers(line, given) for line in lines]
    links = _chain([fact for fact in facts if variables(fact)], wanted)
    found = [each for each in _solutions(links, {}) if _holds(facts, each)]
    if task.unit:  # of real things, so a negative root is the equation's and not the story's
        found = [each for each in found if all(v >= 0 for v in each.values())] or found
    if len({tuple(sorted(each[x] for x in wanted)) for each in found}) != 1:
        raise CannotSolve(SEVERAL_FIT if found else NO_FIT)
    used = {letter for line in lines if _leads_to(line, links, given) for letter in variables(line)}
    return Route({x: n for x, n in given.items() if x in used}, links, found[0])


def solve(task: Task) -> Solution:
    """Nothing here can vouch for the equations, so the result is never confirmed."""
    way, working, wanted = route(task), Working(), task.slots("wanted")
    names = {Var(letter): words for letter, words in task.meanings if words}
    _name(working, way, wanted, names)
    known: Values = {}
    skills = []
    for link in way.links:
        skills.append(_explain(working, link, known, way.values, names))
        known |= {letter: way.values[letter] for letter in link.unknowns}

    exact = [way.values[letter] for letter in wanted]
    shown, words = zip(*(_amount(value, task.unit) for value in exact), strict=True)
    if len(wanted) > 1:
        labels = (names.get(x, plain(x)) for x in variables_in_order(wanted))
        words = tuple(f"{a[0].upper()}{a[1:]}: {b}" for a, b in zip(labels, words, strict=True))
    return Solution(
        exact[0] if len(exact) == 1 else sp.Tuple(*exact),
        shown[0] if len(shown) == 1 else Group("list", shown),
        tuple(working.steps),
        "number_problems" if None in skills else skills[-1] or "",
        None,
        answer_words=". ".join(words),
        units=(str(measure(task.unit)),) * len(exact),
        diagram=bar_model(way.lines, way.values),
    )


def variables_in_order(nodes: Sequence[Node]) -> list[Var]:
    return [letter for node in nodes for letter in variables(node)]


def measure(unit: str) -> Unit:
    """Read a unit of measure. A thing that is counted has none."""
    units, end = units_at(unit)
    return units[0] if len(units) == 1 and end == len(unit) else Unit()


def _is_bare(node: Node) -> bool:
    return number(node) is not None and not any(sign in plain(node)[1:] for sign in "+−×÷/")


def _leads_to(line: Node, links: Sequence[Link], given: dict[Node, Node]) -> bool:
    letters = set(variables(line)) - given.keys()
    return bool(letters) and letters <= {x for link in links for x in link.unknowns}


def _chain(lines: list[Node], wanted: set[Var]) -> list[Link]:
    """Find the links. A name that only makes a system bigger gives way to what it stands for."""
    links = needed(list(all_links([_fact(line) for line in lines], set(), wanted)), wanted)
    found = {letter for link in links for letter in link.unknowns}
    alone = {link.unknowns[0] for link in links if len(link.unknowns) == 1}
    if wanted <= found and all(len(link.unknowns) <= max(2, len(wanted)) for link in links):
        return links
    for line in reversed(lines):
        left, right = children(line)
        if isinstance(left, Var) and left not in {*wanted, *alone, *variables(right)}:
            return _chain([substitute(x, {left: right}) for x in lines if x is not line], wanted)
    if not wanted <= found:
        raise CannotSolve(NOT_ENOUGH)
    return links


def _fact(line: Node) -> Fact:
    return Fact(formula=plain(line), of="", why="")


def _solutions(links: Sequence[Link], known: Values) -> Iterator[Values]:
    if not links:
        yield known
        return
    for found in roots(links[0], known):
        yield from _solutions(links[1:], known | found)


def _holds(lines: Sequence[Node], values: Values) -> bool | None:
    """Put the values back, by the numeric evaluator, in each line whose letters are all known."""
    written = {letter: from_sympy(value) for letter, value in values.items()}
    ready = (line for line in lines if set(variables(line)) <= written.keys())
    return all_of(holds_at(substitute(line, written), {}) for line in ready)


def _name(working: Working, way: Route, wanted: Sequence[Node], names: dict[Var, str]) -> None:
    facts = [f"{names[x]}: {plain(n)}" for x, n in way.given.items() if x in names]
    others = (x for link in way.links for x in link.unknowns)
    letters = list(dict.fromkeys([*variables_in_order(wanted), *others]))
    unnamed = ("what is asked for" if x in wanted else "an amount on the way" for x in letters)
    meanings = (
        f"“{names[x]}”" if x in names else words for x, words in zip(letters, unnamed, strict=True)
    )
    say = f"Let {in_words(f'{x.name} be {m}' for x, m in zip(letters, meanings, strict=True))}"
    say = f"We know {'; '.join(facts)}. {say}" if facts else say
    line = letters[0] if len(letters) == 1 else Group("list", tuple(letters))
    working.write(rules.NAME_IT, say, line, ask=Ask(rules.NAME_IT.ask))


def _explain(
    working: Working, link: Link, known: Values, values: Values, names: dict[Var, str]
) -> str | None:
    """Write one link's steps. If it is only a sum, give the skill that it takes."""
    lines = [fact.line for fact in link.relations]
    shown: dict[Node, Node] = {letter: in_working(value) for letter, value in known.items()}
    filled = [with_numbers(line, shown) for line in lines]
    letter, (left, right) = link.unknowns[0], children(filled[0])
    about = in_words(f"{x.name} ({names[x]})" if x in names else x.name for x in link.unknowns)
    is_exact = all(exactly(values[x]) for x in link.letters)
    trial = Working(working.steps[-1:])
    try:
        if is_exact and len(lines) == 1 and left == letter and not variables(right):
            ask = Ask(f"Which calculation gives {about}?", (right,))
            say = f"Write the calculation for {about}"
            skill = trial.work_out(rules.WRITE_A_FACT, say, right, letter, ask).skill
            working.steps += trial.steps[1:]
            return skill
    except CannotSolve:
        is_exact = False

    ask = Ask(f"What does the story tell you about {about}? Write it as maths.", tuple(lines))
    say = "Write the fact as an equation" if len(lines) == 1 else "Write each fact as an equation"
    working.write(rules.WRITE_A_FACT, say, both(lines), ask=ask)
    if filled != lines:
        working.write(PUT_IN, "Put in what you have found", both(filled))
    results = both(
        Relation((x, in_working(values[x])), ("=" if exactly(values[x]) else "~",))
        for x in link.unknowns
    )
    try:
        solved = working.solve(filled, link.unknowns).answer if is_exact else None
    except CannotSolve:
        solved = None
    if solved is None:
        working.write(CALCULATE, "Work it out", results)
    elif not isinstance(solved, sp.FiniteSet) or len(solved) > 1:
        working.write(rules.CHOOSE, "Keep the result that fits the story", results)
    return None


def _amount(value: sp.Expr, unit: str) -> tuple[Node, str]:
    shown, words = as_answer(value, measure(unit), None)
    if to_sympy(shown) != value:
        shown = from_sympy(value) if value.is_Rational else shown
    return shown, words if measure(unit) else f"{words} {unit}".strip()
