"""Turns a set-up into a task: each name becomes a letter, and the grammar reads each line."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from core.maths import notation
from core.maths.build import number
from core.maths.errors import CannotSolve, Malformed, NotMaths
from core.maths.results import Conventions
from core.maths.slots import KINDS
from core.maths.task import Task
from core.maths.topics.stories.data import SetUp
from core.maths.topics.stories.text import Text
from core.maths.tree import Node, Num, Relation, Var, equation, substitute, variables
from core.maths.units import units_at

LETTERS = "xyzabcdfghkmnpqrstuvw"
MOST_EQUATIONS = 16
UNREADABLE = "Each line must be one equation, with only names, numbers and signs."
_SIGNS = r"\s+\-*/^=(),.%×÷−·<>≤≥:;$£€₹²³√!|\[\]{}"
_WORD = rf"[^\d{_SIGNS}][^{_SIGNS}]*"
_NAME = re.compile(rf"({_WORD}(?: +{_WORD})*)( *\()?")
_OPERAND = r"\w+|\([^()]*\)"
_FUNCTIONS = (
    "ceil",
    "floor",
    "sqrt",
    "abs",
    "min",
    "max",
    "gcd",
    "lcm",
    "mod",
    "sin",
    "cos",
    "tan",
)
_PLAIN = Conventions(angles="degrees", decimal="point")


def task_of(set_up: SetUp, text: Text) -> Task:
    """Raises CannotSolve if it cannot be read. Of the model's words, only vetted ones are kept."""
    names: list[str] = []

    def lettered(found: re.Match[str]) -> str:
        name = found[1].replace(" ", "_")
        if name in ("pi", "π") or (found[2] and name in _FUNCTIONS):
            return found[0]
        if name not in names:
            names.append(name)
        if len(names) > len(LETTERS):
            raise CannotSolve(UNREADABLE)
        return f"({LETTERS[names.index(name)]}){'*(' if found[2] else ''}"

    def read(side: str) -> Node:
        try:
            node = notation.parse(_NAME.sub(lettered, _as_notation(side)), _PLAIN)
        except (Malformed, NotMaths):
            raise CannotSolve(UNREADABLE) from None
        if not KINDS["expression"].fits(node):
            raise CannotSolve(UNREADABLE)
        return node

    if not (set_up.find and 0 < len(set_up.equations) <= MOST_EQUATIONS):
        raise CannotSolve(UNREADABLE)
    wanted = list(dict.fromkeys(read(each.partition("=")[0]) for each in set_up.find))
    chains = ([read(side) for side in line.split("=")] for line in set_up.equations)
    lines = [equation(*pair) for chain in chains for pair in pairwise(chain) if pair[0] != pair[1]]
    for place, each in enumerate(wanted):
        if not isinstance(each, Var):
            wanted[place] = read(f"result_{place}")
            lines.append(equation(wanted[place], each))
    told = dict(set_up.meanings)
    meanings = [text.vetted(told.get(n, "")) or text.vetted(n * (len(n) > 1)) for n in names]
    lines = _less_own_sums(lines, text)
    # A name for a number is never written as a letter, so the unknowns get the first ones.
    given = {line.sides[0] for line in lines if isinstance(line.sides[1], Num)}
    old: dict[Node, str] = dict(zip(map(Var, LETTERS), meanings, strict=False))
    order = sorted(old, key=lambda letter: (letter not in wanted, letter in given))
    new: dict[Node, Node] = dict(zip(order, map(Var, LETTERS), strict=False))
    named = tuple(zip(LETTERS, map(old.__getitem__, order), strict=False))
    task = Task("story", (), unit=_unit(set_up.unit, text), meanings=named)
    slots: dict[str, Sequence[Node]] = {"equations": lines, "wanted": wanted}
    return task.with_slots({slot: [substitute(n, new) for n in slots[slot]] for slot in slots})


def _as_notation(side: str) -> str:
    """Read what a model writes as it would in a program, or with its units left in."""
    side = re.sub(r"[$£€₹]|(?<=\d) +[a-z]{3,}s\b(?![_(])", "", side)
    side = re.sub(rf"^ *({_OPERAND}) *% *(?!of\b)({_OPERAND})", r"mod(\1, \2)", side)
    return re.sub(rf"^ *({_OPERAND}) *// *({_OPERAND})", r"floor(\1/\2)", side)


def _less_own_sums(lines: list[Relation], text: Text) -> list[Relation]:
    """Drop the results that a model works out unasked, as in x = 30 − 4 = 26."""
    lines = list(dict.fromkeys(line for line in lines if variables(line)))
    subjects = Counter(line.sides[0] for line in lines)

    def is_a_result(line: Relation) -> bool:
        left, value = line.sides[0], number(line.sides[1])
        if value is None or not isinstance(line.sides[1], Num):
            return False
        return isinstance(left, Var) and subjects[left] > 1 and not text.gives(value)

    return [line for line in lines if not is_a_result(line)]


def _unit(said: str, text: Text) -> str:
    units, end = units_at(said := said.strip())
    if units and end == len(said):
        return str(units[0]) if len(units) == 1 else said
    return text.vetted(said)
