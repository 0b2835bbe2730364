"""Hold working to a question that was put in words, by the values that its letters must have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice, product

import sympy as sp

from core.maths import tree
from core.maths.engine import Worked
from core.maths.figures import real
from core.maths.notation import plain
from core.maths.results import Conventions
from core.maths.situations.definitions import situations
from core.maths.symbolic import from_sympy
from core.maths.tree import Node, Num, Relation, Var
from core.maths.working import shapes
from core.maths.working.findings import Finding, Flaw, Verdict, Written
from core.maths.working.lines import Line, read_lines
from core.maths.working.values import CARRIED_ERROR, ROUGH_PI

MOST_CHOICES = 16
INTERCHANGEABLE = ("length", "width", "height", "base", "breadth", "depth")


@dataclass(frozen=True)
class Facts:
    values: dict[Var, tuple[Node, ...]]  # several where a letter has a value in each of two units
    answers: tuple[Node, ...]  # what a letter of the student's own may stand for
    certain: frozenset[Var]  # letters that can mean nothing else here: the r of a circle
    names: dict[str, Var]  # "area" -> A

    def judge(self, node: Node, line: Line, later: list[Node]) -> Finding | None:
        """Judge an equation by whether it is true here; None if that does not settle it."""
        if not (isinstance(node, Relation) and set(node.signs) <= {"=", "~"}):
            return None
        letters = tree.variables(node)
        if not letters or sum(letter not in self.values for letter in letters) > 1:
            return None
        choices = product(
            *((*self.values.get(v, ()), *self.answers * (v not in self.certain)) for v in letters)
        )
        errors = [
            _error(node, dict(zip(letters, each, strict=True)))
            for each in islice(choices, MOST_CHOICES)
        ]
        if 0 in errors:
            return Verdict.RIGHT
        is_off = bool(errors) and all(each is not None and each > CARRIED_ERROR for each in errors)
        has_sign = any(
            isinstance(p, tree.Call)
            and p.name != "sqrt"
            and (shapes.letters(p) or p.name == "percent")
            for p in tree.walk(node)
        )
        if not is_off or has_sign or not set(letters) <= self.certain:
            return None
        if any(map(self._reaches_answer, later)):
            return Verdict.UNREAD  # the letter may have stood for one piece of the whole
        return Flaw("answer", Written(line.number, node), Written(line.number, node))

    def _reaches_answer(self, node: Node) -> bool:
        last = node.sides[-1] if isinstance(node, Relation) else node
        return any(_error(tree.equation(answer, last), {}) == 0 for answer in self.answers)

    def with_letters(self, lines: list[Line], conventions: Conventions) -> list[Line]:
        """Read "area = π × 5²" as A = π × 5²."""
        return [self._lettered(line, conventions) if line.is_prose else line for line in lines]

    def _lettered(self, line: Line, conventions: Conventions) -> Line:
        text = line.text
        for name in sorted(self.names, key=len, reverse=True):
            called = rf"\b(?:the )?{re.escape(name)}\b(?: of (?:the |a )?[a-z]+(?= ?=))?"
            text = re.sub(called, plain(self.names[name]), text, flags=re.IGNORECASE)
        again = read_lines(re.sub(r"(?<=\b\w) is ", " = ", text), conventions)[0]
        return replace(again, number=line.number, text=line.text)


def facts_of(worked: Worked) -> Facts:
    """Collect what a solved question shows to be true."""
    task, solution = worked.task, worked.solution
    found = solution.answer if isinstance(solution.answer, sp.Tuple) else (solution.answer,)
    numbers = [each for each in found if isinstance(each, sp.Expr) and each.is_number]
    answers = tuple(from_sympy(each) for each in numbers if each.is_finite)
    values: dict[Var, tuple[Node, ...]] = {}
    for letter, value in _known(worked):
        values[letter] = (*values.get(letter, ()), value)
    quantities = situations()[task.goal].quantities if task.goal in situations() else {}
    names = {
        name: each.var
        for key, each in quantities.items()
        if len(name := situations()[task.goal].name_of(key).lower()) > 2
    }
    is_in_one_unit = len({unit for _, unit in task.units} | {task.unit} - {""}) < 2
    certain = frozenset(
        letter
        for name, letter in names.items()
        if letter.name.lower() == name[0]
        if letter in values and is_in_one_unit and name not in INTERCHANGEABLE
    )
    return Facts(values, answers, certain, names)


def _known(worked: Worked) -> Iterator[tuple[Var, Node]]:
    task = worked.task
    if task.goal not in situations():
        return
    quantities = situations()[task.goal].quantities
    given = zip(task.names, task.given, strict=False)
    yield from ((quantities[name].var, node) for name, node in given if name in quantities)
    for step in worked.solution.steps:
        match step.after:
            case Relation((Var() as letter, *_, value), signs) if set(signs) <= {"=", "~"}:
                if isinstance(value, Node) and real(value) is not None:
                    yield letter, shapes.without_degrees(value)


def _error(line: Relation, values: dict[Var, Node]) -> Fraction | None:
    """Give how far out a line is, as a share; none at all if rounding or 3.14 explains it."""
    swaps: dict[Node, Node] = dict(values.items())
    sides = [shapes.without_degrees(side) for side in line.sides]
    exact = real(tree.substitute(sides[0], swaps))
    errors = [Fraction(0)]
    for side in sides[1:]:
        size = real(tree.substitute(side, swaps))
        if exact is None or size is None:
            return None
        allowed = abs(exact) / 10**12
        if (exact * 10**4).denominator > 1:
            places = len(side.digits.partition(".")[2]) if isinstance(side, Num) else 0
            is_fine = isinstance(side, Num) and (places or size >= 100)
            allowed = ROUGH_PI * abs(exact) + Fraction(bool(is_fine), 2 * 10**places)
        if abs(size - exact) > allowed:
            errors.append(abs(size - exact) / max(abs(exact), abs(size)))
    return max(errors)
