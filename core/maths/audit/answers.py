"""Whether a model's final answer is the one that its steps reach."""

import re

import sympy as sp

from core.maths import tree
from core.maths.audit.knowledge import Knowledge, is_equation, same_value
from core.maths.equivalence import all_of, any_of, equivalent, members
from core.maths.errors import MathsError
from core.maths.notation import formula, parse
from core.maths.results import Answer
from core.maths.symbolic import to_sympy
from core.maths.tree import Node, Relation

_OPTION = re.compile(r"(?:^|(?<=\s))\(?([A-Ea-e])[).]\s*(.+?)(?=\s+\(?[A-Ea-e][).]\s|\s*$)", re.M)


def values_in(node: Node) -> list[Node]:
    """List what a line arrives at: 2 and 3 for x = 2 or x = 3, and 24 for t = 48/2 = 24."""
    if isinstance(node, Relation) and set(node.signs) <= {"=", "~"}:
        last = node.sides[-1]
        named_last = isinstance(last, tree.Var) and not tree.variables(node.sides[0])
        return members(node.sides[-2] if named_last else last)
    if isinstance(node, tree.Logic | tree.Group):
        return [value for part in tree.children(node) for value in values_in(part)]
    return members(node)


def as_answer(node: Node) -> Answer:
    values = [to_sympy(value).doit() for value in values_in(node)]
    if isinstance(node, tree.Group) and node.kind == "tuple":
        return Answer(formula(node), sp.srepr(sp.Tuple(*values)))
    return Answer(formula(node), sp.srepr(values[0] if len(values) == 1 else sp.FiniteSet(*values)))


def reaches(last: Node, answer: Node, known: Knowledge) -> bool | None:
    """Say whether the last line gives the answer, or is a check that puts the answer back in."""
    named = [
        any_of(_same(way[name], value) for way in known.ways)
        for name, value in (r.sides for r in tree.walk(answer) if is_equation(r))
        if all(name in way for way in known.ways)
    ]
    if False in named:
        return False
    reached = [v for value in values_in(last) for v in (value, *known.values_of(value))]
    solved = [value for way in known.ways for value in way.values()]
    wanted = values_in(answer)
    if not tree.variables(last) or len(wanted) > 1:
        written = set(tree.walk(last))
        reached += [value for value in solved if len(wanted) > 1 or _is_in(value, written)]
    return all_of(any_of(_same(value, want) for value in reached) for want in wanted)


def is_option(question: str, letters: tuple[str, ...], answer: Node) -> bool | None:
    """Say whether the options that were chosen are the answer."""
    offered = {letter.upper(): text for letter, text in _OPTION.findall(question)}
    try:
        chosen = [parse(offered[letter.upper()].rstrip(" .,;")) for letter in letters]
    except (KeyError, MathsError):
        return None
    if any(isinstance(option, Relation) for option in chosen) and len(chosen) > 1:
        return None  # statements to be judged true or false, not values
    wanted = values_in(answer)
    values = [value for option in chosen for value in values_in(option)]
    return all_of(any_of(_same(want, value) for want in wanted) for value in values)


def _same(exact: Node, written: Node) -> bool | None:
    if isinstance(exact, Relation) or isinstance(written, Relation):
        return equivalent(exact, written)
    if isinstance(written, tree.Call) and written.name == "percent":  # 25 may stand for 25%
        return same_value(exact, written.args[0]) or same_value(exact, written)
    return same_value(exact, written)


def _is_in(value: Node, written: set[Node]) -> bool:
    return any(same_value(value, part) for part in written if isinstance(part, tree.Num | tree.Div))
