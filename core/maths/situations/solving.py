"""Answers a task on a situation, and checks it by putting it back and by measuring its figure."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import sympy as sp

from core.maths.build import ZERO, compare
from core.maths.composing import Working
from core.maths.equivalence import all_of
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.presenting import ROUND
from core.maths.situations import rules
from core.maths.situations.definitions import Situation, maths
from core.maths.situations.figures import draw
from core.maths.situations.links import Values, explain, roots
from core.maths.situations.measures import converted, working_units
from core.maths.situations.planning import PI, Link, Plan, all_links, facts_of, needed, plan
from core.maths.situations.values import as_answer, in_working
from core.maths.steps import Solution, Step
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.tree import Const, Group, Node, equation, substitute, variables
from core.maths.units import Unit, unit_named, with_unit

IMPOSSIBLE = "Those measurements can't all be true at once. Check them against the question."
TWO_ANSWERS = "There is more than one answer that fits those measurements."


def solve(situation: Situation, task: Task) -> Solution:
    """Find the quantities that are wanted, in the order asked."""
    chain, units, working = plan(situation, task), working_units(situation, task), Working()
    given = _givens(situation, task, units, working)
    cases = _cases(situation, task, chain.links, given)
    solved = [_solved(situation, task, chain, given, each, working.steps) for each in cases]
    return solved[0] if len(solved) == 1 else _either(*solved)


def _either(first: Solution, second: Solution) -> Solution:
    """Give both of the triangles that two sides and an angle outside them can make."""
    fresh = [step for step in second.steps if step.after not in [s.after for s in first.steps]]
    fresh[0] = replace(fresh[0], say="The obtuse angle with the same sine fits too")
    return replace(
        first,
        answer=sp.FiniteSet(first.answer, second.answer),
        shown=Group("set", (first.shown, second.shown)),
        steps=(*first.steps, *fresh),
        confirmed_by=second.confirmed_by and first.confirmed_by,
        assumed=(*first.assumed, "Two triangles fit these measurements."),
        answer_words=f"{first.answer_words}, or {second.answer_words}",
        diagram=None,
    )


def _solved(
    situation: Situation,
    task: Task,
    chain: Plan,
    given: Values,
    values: Values,
    opening: Sequence[Step],
) -> Solution:
    units, working = working_units(situation, task), Working(list(opening))
    limits = limits_of(situation)
    known = dict(given)
    for link in chain.links:
        found: Values = {letter: values[letter] for letter in link.unknowns}
        explain(working, link, known, found, limits)
        known |= found
    working.assumed = [f"The {situation.name_of(name)} isn't needed." for name in chain.unused]

    answers = [_answer(situation, task, name, values, units[name], working) for name in task.find]
    exact, shown, words, answer_units = zip(*answers, strict=True)
    if len(answers) > 1:
        names = (name[0].upper() + name[1:] for name in map(situation.name_of, task.find))
        words = tuple(f"{name}: {said}" for name, said in zip(names, words, strict=True))
    lines = [relation.line for relation in (*facts_of(task), *situation.relations)]
    used = [relation for link in chain.links for relation in link.relations if relation.of]
    if PI in task.names:  # the rest hold for the true π
        lines = [relation.line for link in chain.links for relation in link.relations]
    if _holds(lines, values) is False:
        raise CannotSolve(IMPOSSIBLE)
    diagram, measured = draw(situation, task, _completed(situation, values))
    is_measured = measured is not None and PI not in task.names
    main = next((r for r in used if situation.quantities[task.find[0]].var in r.letters), None)
    return working.finish(
        exact[0] if len(exact) == 1 else sp.Tuple(*exact),
        shown[0] if len(shown) == 1 else Group("list", shown),
        (main and main.skill) or situation.skill,
        _holds(lines, values) and (measured if is_measured else True),
        "putting it back in" + " and measuring the figure" * is_measured,
        answer_words=". ".join(words),
        formula=main and main.line,
        units=answer_units,
        diagram=diagram,
    )


def limits_of(situation: Situation) -> list[Node]:
    """List the conditions on a situation's letters."""
    positive = (compare(q.var, ">", ZERO) for q in situation.quantities.values() if not q.signed)
    return [*positive, *map(maths, situation.requires)]


def solutions(situation: Situation, links: Sequence[Link], known: Values) -> Iterator[Values]:
    """Yield each way through the links that the situation allows."""
    counts = (q.var for q in situation.quantities.values() if q.kind == "count" and q.var in known)
    if _holds(limits_of(situation), known) is False or not all(known[n].is_Integer for n in counts):
        return
    if not links:
        yield known
        return
    for found in roots(links[0], known):
        yield from solutions(situation, links[1:], known | found)


def _completed(situation: Situation, values: Values) -> Values:
    """Find, roughly, the rest of what a figure needs before it can be drawn."""
    if not any(figure.completes for figure in situation.figures):
        return values
    rough: Values = {letter: sp.Float(value.evalf()) for letter, value in values.items()}
    known = {letter for letter in situation.by_letter if letter in values}
    places = (part for f in situation.figures for place in f.points.values() for part in place)
    needs = {letter for part in places for letter in variables(maths(part))}
    for link in needed(list(all_links(situation.relations, known, needs)), needs):
        fitting = (found for found in roots(link, rough) if min(found.values()) > 0)
        if not (found := next(fitting, None)):
            break
        rough |= found
    return rough


def _cases(situation: Situation, task: Task, links: Sequence[Link], given: Values) -> list[Values]:
    found = list(solutions(situation, links, given))
    preferred = [each for each in found if _holds(map(maths, situation.prefers), each)] or found
    wanted = [situation.quantities[name].var for name in task.find]
    cases = {tuple(each[letter] for letter in wanted): each for each in preferred[::-1]}
    if not 1 <= len(cases) <= 1 + situation.two_cases:
        raise CannotSolve(TWO_ANSWERS if found else IMPOSSIBLE)
    return list(cases.values())[::-1]


def _holds(lines: Iterable[Node], values: Values) -> bool | None:
    """Test, with numbers alone, each line whose letters are all known."""
    written = {letter: from_sympy(value) for letter, value in values.items()}
    ready = (line for line in lines if set(variables(line)) <= written.keys())
    return all_of(holds_at(substitute(line, written), {}) for line in ready)


def _givens(situation: Situation, task: Task, units: dict[str, Unit], working: Working) -> Values:
    values: Values = {Const("pi"): to_sympy(pi) for pi in task.slots(PI)}
    for name in (name for name in task.names if name in situation.quantities):
        letter, value = situation.quantities[name].var, to_sympy(task.slot(name))
        unit = unit_named(dict(task.units).get(name, ""))
        if unit and unit != units[name]:
            value = converted(value, unit, units[name])
            say = f"Change {with_unit(plain(task.slot(name)), unit)} into {units[name]}"
            working.write(rules.SAME_UNITS, say, equation(letter, in_working(value)))
        values[letter] = value
    return values


def _answer(
    situation: Situation, task: Task, name: str, values: Values, unit: Unit, working: Working
) -> tuple[sp.Expr, Node, str, str]:
    letter, asked = situation.quantities[name].var, unit_named(task.unit)
    value = values[letter]
    if asked and asked != unit and asked.dimensions == unit.dimensions:
        value, unit = converted(value, unit, asked), asked
        working.write(
            rules.ANSWER_UNIT, f"Change it into {unit}", equation(letter, in_working(value))
        )
    elif asked and not unit:
        raise CannotSolve(f"To answer in {asked}, I need the units of the measurements.")
    shown, words = as_answer(value, unit, task.rounding)
    if task.rounding and to_sympy(shown) != value:
        working.write(ROUND, "Round it", compare(letter, "~", shown))
    return to_sympy(shown) if task.rounding else value, shown, words, str(unit)
