"""From the readings of an answer and of its key to one mark."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from sympy import Rational

from core.maths import tree
from core.maths.budget import budget
from core.maths.equivalence import GAVE_UP, is_statement
from core.maths.goals import goal_of
from core.maths.marking import families, marks
from core.maths.marking.answers import Answer
from core.maths.marking.comparing import EXTREMES, Comparer
from core.maths.marking.demands import Demands
from core.maths.marking.form import mark_form
from core.maths.marking.labels import named
from core.maths.marking.quantities import converted, is_money
from core.maths.marking.rounding import unrounded
from core.maths.numeric import value_at
from core.maths.results import Mark
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.tree import Call, Node
from core.maths.units import Unit

CPU_SECONDS = 6
FORM_CPU_SECONDS = 1.5


def judge(answers: Sequence[Answer], keys: Sequence[Answer], demands: Demands) -> Mark:
    """Give the mark of the reading that does best, or else of the likeliest."""
    found: list[Mark] = []
    try:
        with budget(CPU_SECONDS):
            for answer in answers:
                for key in keys:
                    found.append(_mark_reading(answer, key, demands))
                    if found[-1].credit:
                        return found[-1]
    except GAVE_UP:
        return marks.CANNOT_TELL
    if equal := next((mark for mark in found if mark.correct), None):
        return equal
    close = (mark for mark in found if mark.form or mark == marks.TWO_READINGS)
    return next(close, marks.WRONG_UNIT if marks.WRONG_UNIT in found else found[0])


def _mark_reading(answer: Answer, key: Answer, demands: Demands) -> Mark:
    ours, theirs, marker = answer.meaning, key.meaning, _Marker(demands)
    if isinstance(ours, str) or isinstance(theirs, str):
        both_words = isinstance(ours, str) and isinstance(theirs, str)
        return marks.of(ours == theirs if both_words else None)
    mark = marker.mark(ours, theirs)
    if (answer.may_be_letter and not key.unit) or (key.may_be_letter and not answer.unit):
        # The m of 5m has nothing to show that it is a unit.
        right = mark.correct and answer.unit and not demands.task
        return marks.TWO_READINGS if right else marks.WRONG
    if answer.unit and key.unit and not _is_same_unit(answer.unit, key.unit):
        scaled = _scaled(theirs, key.unit, answer.unit)
        if scaled is None:
            return marks.WRONG_UNIT
        in_own_unit = marker.mark(ours, scaled)
        is_only_the_unit = (mark.correct or mark.form) and not in_own_unit.form
        mark = marks.WRONG_UNIT if is_only_the_unit else in_own_unit
    is_other_unit = (answer.unit, answer.is_mixed) != (key.unit, key.is_mixed)
    if mark.form and demands.keeps_unit and is_other_unit and (answer.unit or key.is_mixed):
        mark = marks.OTHER_UNIT
    return marks.TWO_READINGS if mark.form and (answer.doubtful or key.doubtful) else mark


def _is_same_unit(ours: Unit, theirs: Unit) -> bool:
    """Let £3 stand for £3/kg, too."""
    return ours == theirs or (is_money(theirs) and ours.powers == theirs.powers[:1])


def _scaled(key: Node, old: Unit, new: Unit) -> Node | None:
    """Write a key in another unit; None if that measures something else."""
    if isinstance(key, tree.Relation):
        value = _scaled(key.sides[-1], old, new)
        return value and tree.equation(key.sides[0], value)
    size = value_at(key, {})
    if isinstance(size, Fraction):
        size = converted(size, old, new)
        return None if size is None else from_sympy(Rational(size))
    ratio = converted(Fraction(1), old, new)
    return None if ratio is None else tree.Mul((from_sympy(Rational(ratio)), key))


@dataclass(frozen=True)
class _Marker:
    demands: Demands

    @property
    def task(self) -> Task | None:
        return self.demands.task

    @property
    def comparer(self) -> Comparer:
        return (
            Comparer(self.task.conditions, self.task.complex_numbers) if self.task else Comparer()
        )

    def mark(self, answer: Node, key: Node) -> Mark:
        """Mark by meaning, then by form; failing that, look for a rounding."""
        if _is_chain(key) or not is_statement(answer):
            key = self.comparer.last_link(key) or key
        if not (is_statement(key) or key in EXTREMES) or _is_chain(answer):
            if (last := self.comparer.last_link(answer)) is None:
                return marks.BROKEN_CHAIN
            answer = last
        if mark := self._antiderivative(answer, key):
            return mark
        found = []
        for ours, theirs in self._with_and_without_signs(answer, key):
            found.append(self.comparer.mark(ours, theirs))
            if found[-1].correct:
                return self._form(ours, theirs)
        pairs = self._with_and_without_signs(answer, key)
        return next(filter(None, (self._rounded(*pair) for pair in pairs)), found[0])

    def _form(self, answer: Node, key: Node) -> Mark:
        try:
            with budget(FORM_CPU_SECONDS):
                return marks.RIGHT if answer == key else mark_form(answer, key, self.demands)
        except GAVE_UP:
            return marks.FORM_UNKNOWN

    def _with_and_without_signs(self, answer: Node, key: Node) -> Iterator[tuple[Node, Node]]:
        """Let 30 stand for 30°, and 25 for 25%, where only one side has the sign."""
        yield answer, key
        for sign in ("degrees", "percent"):
            ours, theirs = _without(sign, answer), _without(sign, key)
            if ours == answer and theirs != key:
                yield answer, theirs
            understood = (
                sign == "degrees" or not self.task or goal_of(self.task).amounts == "cancels"
            )
            if ours != answer and theirs == key and understood:
                yield ours, key

    def _rounded(self, answer: Node, key: Node) -> Mark | None:
        exact = unrounded(answer, key)
        return marks.ROUNDED if exact != answer and self.comparer.mark(exact, key).correct else None

    def _antiderivative(self, answer: Node, key: Node) -> Mark | None:
        """Mark against a key that ends in + C; None for any other key."""
        ours, theirs = (given.value if (given := named(n)) else n for n in (answer, key))
        body, wanted = families.without_constant(ours), families.without_constant(theirs)
        if wanted is None:
            hopeful = not self.task and body and tree.Var("C") in tree.variables(ours)
            return marks.CANNOT_TELL if body and hopeful and self.comparer.same(body, key) else None
        variable = self._integrated_over(theirs)
        if variable is None or is_statement(ours):
            return None
        verdict = families.same_slope(body or ours, wanted, variable)
        if not verdict:
            return marks.of(verdict)
        if body:
            return self._form(body, wanted)
        if not self.task:
            return None if self.comparer.same(ours, theirs) else marks.CONSTANT_LEFT_OUT
        form = self._form(ours, wanted)
        return marks.NO_CONSTANT if form.credit else form

    def _integrated_over(self, antiderivative: Node) -> tree.Var | None:
        if not self.task:
            letters = [v for v in tree.variables(antiderivative) if v.name not in ("C", "c")]
            return letters[0] if len(letters) == 1 else None
        parts = (part for given in self.task.given for part in tree.walk(given))
        return next((part.variable for part in parts if isinstance(part, tree.Integral)), None)


def _is_chain(node: Node) -> bool:
    return isinstance(node, tree.Relation) and len(node.signs) > 1


def _without(sign: str, node: Node) -> Node:
    if isinstance(node, Call):
        return node.args[0] if node.name == sign else node
    return tree.map_children(node, lambda child: _without(sign, child))
