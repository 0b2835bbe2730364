"""Practice questions from a situation's own entry."""

import re
from functools import partial

import sympy as sp

from core.maths.dice import Dice, Generator, Questions
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.situations.definitions import Practice, Situation, maths, situations
from core.maths.situations.links import Values
from core.maths.situations.planning import all_links, needed
from core.maths.situations.solving import solutions
from core.maths.situations.values import in_working
from core.maths.symbolic import to_sympy
from core.maths.tree import variables
from core.maths.units import Unit, dimensions, unit_named, with_unit

DRAWS = 50
_USUAL_UNITS = {
    "length": "cm",
    "angle": "°",
    "percent": "%",
    "money": "£",
    "mass": "g",
    "time": "s",
}


def from_situations() -> dict[str, Generator]:
    """Give a generator for each skill that some situation practises."""
    found: dict[str, list[tuple[Situation, Practice]]] = {}
    for situation in situations().values():
        for skill, practice in situation.practice.items():
            found.setdefault(skill, []).append((situation, practice))
    return {skill: partial(_questions, sources) for skill, sources in found.items()}


def _questions(sources: list[tuple[Situation, Practice]], dice: Dice) -> Questions:
    easy, medium, hard = (
        question(*dice.choice([(s, p, line) for s, p in sources for line in p.levels[level]]), dice)
        for level in range(3)
    )
    return easy, medium, hard


def question(situation: Situation, practice: Practice, line: str, dice: Dice) -> str:
    """Draw the simple quantities, find the rest from them, and word the question."""
    quantities = situation.quantities
    given, _, wanted = (part.split() for part in line.partition("->"))
    holes = re.findall(r"\{(.+?)\}", line)
    needs = {v for hole in holes for v in variables(maths(hole))} or {
        quantities[q].var for q in given
    }
    for _ in range(DRAWS):
        drawn = _drawn(practice, dice)
        known = {letter for letter in situation.by_letter if letter in drawn}
        links = needed(
            list(all_links(situation.relations, known, needs & situation.by_letter.keys())), needs
        )
        if values := next(solutions(situation, links, drawn), None):
            break
    else:
        raise ValueError(f"Nothing that {situation.id} draws meets its conditions")

    def size(text: str) -> str:
        numbers = {to_sympy(letter): value for letter, value in values.items()}
        return plain(in_working(to_sympy(maths(text)).xreplace(numbers)))

    if holes:
        return re.sub(r"\{(.+?)\}", lambda hole: size(hole[1]), line)
    facts = [
        f"{situation.name_of(q)} {with_unit(size(quantities[q].letter), _unit(quantities[q].kind))}"
        for q in given
    ]
    thing = situation.called.removeprefix("the ")
    opening = f"{'An' if thing[0] in 'aeiou' else 'A'} {thing} has {in_words(facts)}"
    return f"{opening}. Find its {in_words([situation.name_of(name) for name in wanted])}."


def _drawn(practice: Practice, dice: Dice) -> Values:
    values: Values = {}
    for letters, choices in practice.draw.items():
        if isinstance(choices, str):
            low, high = map(int, choices.split(".."))
            choices = list(range(low, high + 1))
        choice = dice.choice(choices)
        sizes = choice if isinstance(choice, list) else [choice]
        values |= {
            maths(n): sp.Rational(str(size)) for n, size in zip(letters.split(), sizes, strict=True)
        }
    return values


def _unit(kind: str) -> Unit:
    unit = Unit()
    for basic, index in sorted(dimensions(kind), key=lambda pair: -pair[1]):
        unit *= unit_named(_USUAL_UNITS.get(basic, "")) ** index
    return unit
