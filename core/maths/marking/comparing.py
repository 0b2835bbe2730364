"""Whether an answer means what its key means, however each of them is dressed."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.maths import tree
from core.maths.equivalence import (
    all_of,
    any_of,
    as_set,
    equivalent,
    implies,
    is_statement,
    members,
)
from core.maths.marking import families, marks
from core.maths.marking.labels import Named, is_name, named, without_subscripts
from core.maths.marking.phrases import ALL_REALS, NO, NO_SOLUTION, YES
from core.maths.results import Mark
from core.maths.tree import Group, Interval, Logic, Node, Relation

EXTREMES: dict[Node, Node] = {ALL_REALS: YES, NO_SOLUTION: NO}  # what 0 = 0 and 0 = 5 show


@dataclass(frozen=True)
class Comparer:
    """Marks by meaning alone, under the question's conditions."""

    conditions: Sequence[Node] = ()
    complex_numbers: bool = False

    def mark(self, answer: Node, key: Node) -> Mark:
        answer, key = families.without_counter(answer), families.without_counter(key)
        if {answer, key} & {YES, NO}:
            return marks.of(self.same(answer, key))
        if is_statement(answer) and is_statement(key):
            return self._statements(answer, key)
        if is_statement(key):
            return self._value_for_statement(answer, key)
        if is_statement(answer):
            return self._statement_for_value(answer, key)
        return self._values(answer, key)

    def same(self, a: Node, b: Node) -> bool | None:
        return equivalent(a, b, conditions=self.conditions, complex_numbers=self.complex_numbers)

    def _statements(self, answer: Node, key: Node) -> Mark:
        theirs = named(key)
        if theirs and len(theirs.names) == 1:
            answer = without_subscripts(answer, theirs.names[0])
        ours = named(answer)
        if ours and theirs:
            if ours.names == theirs.names:
                return self._values(ours.value, theirs.value)
            if set(ours.names) < set(theirs.names) and implies(key, answer):
                return marks.OTHER_UNKNOWN
            if (renamed := _in_same_letters(ours, theirs)) is not None:
                return self._values(renamed, theirs.value)
        answer, key = _as_meant(answer), _as_meant(key)
        verdict = self.same(answer, key)
        if verdict and _only_equations(answer, key) and self.same(key, NO):
            # x² = -1 and x² = -4 share their lack of real solutions, and nothing else.
            verdict = equivalent(answer, key, complex_numbers=True)
        return marks.of(verdict)

    def _value_for_statement(self, answer: Node, key: Node) -> Mark:
        if theirs := named(key):
            return self._values(answer, theirs.value)
        if _only_equations(key) and not isinstance(answer, Group | Logic):
            return marks.WRONG
        return marks.of(self._solves(key, answer))

    def _statement_for_value(self, answer: Node, key: Node) -> Mark:
        for name in tree.variables(answer)[:1]:
            answer = without_subscripts(answer, tree.Var(name.name.partition("_")[0]))
        if ours := named(answer):
            return self._values(ours.value, key)
        verdict = self._solves(answer, key)
        ends_right = isinstance(answer, Relation) and self.same(answer.sides[-1], key)
        if not verdict and ends_right and _only_equations(answer):
            return marks.CANNOT_TELL
        return marks.of(verdict)

    def _solves(self, statement: Node, values: Node) -> bool | None:
        """Say whether these values are just the solutions of a statement in one unknown."""
        unknowns = [v for v in tree.variables(statement) if v not in tree.variables(values)]
        collection = as_set(values)
        if not tree.variables(statement) and values in EXTREMES:
            return self.same(statement, EXTREMES[values])
        if len(unknowns) != 1 or collection is None:
            return False
        return self.same(_as_meant(statement), Logic("in", (unknowns[0], collection)))

    def _values(self, answer: Node, key: Node) -> Mark:
        match answer, key:
            case Group("list", items), Group("tuple", wanted) if len(items) == len(wanted):
                return marks.of(self.same(Group("tuple", items), key))
            case Group("tuple", items), Group("list", wanted) if len(items) == len(wanted):
                return marks.of(self.same(Group("list", items), key))
        general = families.angles(key) if tree.variables(key) else None
        if general and (found := families.angles(answer)):
            return _by_inclusion(found <= general, found >= general)
        verdict = self.same(answer, key)
        ours, theirs = members(answer), members(key)
        if verdict is False and ours and theirs and not isinstance(key, Interval):
            partly = _by_inclusion(self._among(ours, theirs), self._among(theirs, ours))
            return marks.WRONG if partly.correct else partly
        return marks.of(verdict)

    def _among(self, values: list[Node], others: list[Node]) -> bool:
        return bool(all_of(any_of(self.same(v, other) for other in others) for v in values))

    def last_link(self, node: Node) -> Node | None:
        """Shorten x = 6/2 = 3 to x = 3, and 2 + 3 = 5 to 5; None if a link does not hold."""
        if not (isinstance(node, Relation) and set(node.signs) <= {"=", "~"}):
            return node
        first, *rest = node.sides
        if len(rest) == 1:
            return rest[0] if not is_name(first) and self.same(first, rest[0]) else node
        values = [side for side in node.sides if not is_name(side)]
        if not values or (not is_name(first) and not self.same(first, rest[0])):
            return node
        if not all(self.same(value, values[-1]) for value in values):
            return None
        return tree.equation(first, values[-1]) if is_name(first) else values[-1]


def _by_inclusion(all_right: bool, all_found: bool) -> Mark:
    if all_right:
        return marks.RIGHT if all_found else marks.TOO_FEW
    return marks.TOO_MANY if all_found else marks.WRONG


def _only_equations(*statements: Node) -> bool:
    parts = [part for statement in statements for part in tree.walk(statement)]
    relations = [part for part in parts if isinstance(part, Relation)]
    return bool(relations) and all(set(relation.signs) <= {"=", "~"} for relation in relations)


def _in_same_letters(ours: Named, theirs: Named) -> Node | None:
    """Rewrite the value of f(t) = t², or of y = x², for a key that calls it f(x)."""
    match ours.names, theirs.names:
        case ((tree.Var("y"),), (tree.Apply() as f,)) | ((tree.Apply() as f,), (tree.Var("y"),)):
            return ours.value if f == tree.Apply(f.name, (tree.Var("x"),)) else None
        case (tree.Apply() as mine,), (tree.Apply() as other,):
            swap = dict(zip(mine.args, other.args, strict=False))
            letters = all(isinstance(arg, tree.Var) for arg in mine.args + other.args)
            if letters and tree.substitute(mine, swap) == other:
                return tree.substitute(ours.value, swap)
    return None


def _as_meant(statement: Node) -> Node:
    """Read "x = 2 and x = 3", and "x < 1, x > 3", as the alternatives that they are meant for."""
    match named(statement), statement:
        case Named((name,), Group("list") as values), _:
            return Logic("in", (name, values))
        case None, Group(_, items) if len(tree.variables(statement)) == 1:
            return Logic("or", items) if equivalent(statement, NO) else statement
    return statement
