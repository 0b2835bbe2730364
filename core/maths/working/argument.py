"""Follow the solving of an equation, an inequality or a system, by its solutions.

A line may hold too few of them (one case of several) or too many (after squaring). Neither is
wrong until the working ends without putting it right.
"""

from dataclasses import dataclass

from core.maths import tree
from core.maths.equivalence import Overlap, all_of, any_of, overlap
from core.maths.equivalence.statements import FALSE, TRUE, cases, relations
from core.maths.numeric import agree
from core.maths.tree import Logic, Mul, Node, Num, Relation, Var
from core.maths.working import shapes
from core.maths.working.findings import Finding, Flaw, Verdict, Written
from core.maths.working.shapes import joined, letters


@dataclass
class Argument:
    """Its fields are never changed in place, so a shallow copy is a separate argument."""

    premises: tuple[Written, ...]
    whole: Written  # the latest line that keeps every solution
    complex_numbers: bool = False
    conditions: tuple[Node, ...] = ()
    steps: tuple[Written, ...] = ()
    branches: tuple[Written, ...] = ()  # lines since `whole` that keep only some solutions
    bounds: tuple[Node, ...] = ()  # true side remarks, such as x ≠ 2, that narrow the answer
    answers: tuple[Written, ...] = ()
    widened: bool = False
    critical: Written | None = None  # where an inequality was first turned into an equation

    @property
    def known(self) -> Node:
        return joined("and", (premise.node for premise in self.premises))

    @property
    def unknowns(self) -> set[Var]:
        return letters(self.known)

    @property
    def is_system(self) -> bool:
        return len(self.unknowns) > 1 and shapes.equation_count(self.known) > 1

    @property
    def has_freedom(self) -> bool:
        """Say whether there is room for another equation."""
        return len(self.unknowns) > max(1, shapes.equation_count(self.known))

    @property
    def is_solved(self) -> bool:
        """Say whether every unknown has been given its values, with nothing left to work out."""
        values = [a.node for a in self.answers if self._gives_values(a.node)]
        found = letters(*filter(shapes.is_tidy, values))
        return found == self.unknowns or any(value in (TRUE, FALSE) for value in values)

    def _gives_values(self, answer: Node) -> bool:
        return not self.is_system or all(len(letters(each)) == 1 for each in relations(answer))

    def has_empty_case(self) -> bool:
        """Say whether an alternative that is being followed has no solution."""
        options = [joined("and", case) for case in cases(self.whole.node) if case]
        options += [branch.node for branch in self.branches[-1:]]
        return any(self.compare(option, FALSE).forwards for option in options)

    def assume(self, premise: Written) -> None:
        self.premises += (premise,)
        self.whole = Written(premise.line, self.known)
        self.branches = self.answers = ()

    def compare(self, first: Node, second: Node, where_defined: bool = False) -> Overlap:
        both = letters(first, second)
        return overlap(
            first,
            second,
            conditions=[each for each in self.conditions if letters(each) <= both],
            complex_numbers=self.complex_numbers,
            where_defined=where_defined,
        )

    def implies(self, statement: Node) -> bool | None:
        return self.compare(self.known, statement).forwards

    def allows(self, statement: Node) -> bool | None:
        """Say whether some solution of the problem fits a statement."""
        none_fits = self.compare(Logic("and", (self.known, statement)), FALSE).forwards
        return None if none_fits is None else not none_fits

    def take(self, new: Written) -> Finding:
        """Judge the next line."""
        if shapes.is_inequality(new.node) and shapes.has_equation(self.known):
            return self._side_condition(new)
        finding = self._in_system(new) if self.is_system else self._in_turn(new)
        if not isinstance(finding, Flaw):
            self.steps += (new,)
        return finding

    def close(self) -> Finding:
        """Judge the working as it ends: is a solution missing, or a false one kept?"""
        ending = self._missing()
        if ending is not Verdict.RIGHT:
            return ending
        if self.critical and not self.answers and shapes.is_single_value(self.steps[-1].node):
            return Flaw("unjustified", self.whole, self.critical)
        for answer in reversed(self.answers if self.widened else ()):
            fits = self._fits(answer.node)
            if not fits:
                extra = Flaw("extra", self.premises[0], answer, self.premises[1:])
                return Verdict.UNREAD if fits is None else extra
        return Verdict.RIGHT

    def first_flaw(self, later: Flaw) -> Flaw:
        """Blame an earlier loss, unless the student was taking cases in turn."""
        if self.branches and not shapes.invites_cases(self.whole.node):
            earlier = self._missing()
            is_listing = shapes.is_answer(self.branches[0].node)
            if isinstance(earlier, Flaw) and not is_listing:
                return earlier
        return later

    def flaw(self, new: Written) -> Flaw:
        *others, last = (*self.premises, *self.steps)
        return Flaw("unjustified", last, new, tuple(reversed(others)))

    def _in_turn(self, new: Written) -> Finding:
        step = self.compare(self.whole.node, new.node)
        if step.same:
            return self._keeps_all(new)
        if shapes.is_inequality(self.known) and shapes.has_equation(new.node):
            return self._critical_values(new, step)
        if step.gained is None:
            return self._keeps_some(new) if step.lost is not None else Verdict.UNREAD
        if step.lost is None and self._is_one_part(new.node):
            self.bounds += (new.node,)
            self.widened = True
            self._note_answer(new)
            return Verdict.RIGHT
        allowed = all_of(self._reasons_to_widen(new.node))
        if allowed:
            self.widened = True
            return self._keeps_all(new)
        if allowed is False and self.branches and self._widens(self.branches[-1].node, new.node):
            self.widened = True
            return self._keeps_some(new)
        return Verdict.UNREAD if allowed is None else self.flaw(new)

    def _reasons_to_widen(self, statement: Node) -> list[bool | None]:
        kept = self.implies(statement)
        return [kept] if kept is False else [kept, self._widens(self.whole.node, statement)]

    def _widens(self, before: Node, after: Node) -> bool | None:
        """Say whether the new solutions come from squaring, or from leaving a domain behind."""
        if self.compare(before, after, where_defined=True).lost is not None:
            return False
        if _same_done_to_each_side(before, after):
            return True
        return self.compare(after, shapes.with_either_sign(before), where_defined=True).forwards

    def _is_one_part(self, statement: Node) -> bool:
        """Spot one half of 1 < 2x + 1 < 5, or a domain, taken by itself."""
        whole = self.whole.node
        parts = [*whole.parts] if isinstance(whole, Logic) and whole.word == "and" else []
        parts += self.bounds[-1:]
        return bool(any_of(self.compare(part, statement).same for part in parts))

    def _keeps_all(self, new: Written) -> Finding:
        is_summary = shapes.is_answer(new.node) and shapes.invites_cases(self.whole.node)
        if not is_summary and isinstance(lost := self._missing(), Flaw):
            return lost
        self.whole, self.branches, self.answers = new, (), ()
        self._note_answer(new)
        return Verdict.RIGHT

    def _keeps_some(self, new: Written) -> Finding:
        self.branches += (new,)
        self._note_answer(new)
        return Verdict.RIGHT

    def _note_answer(self, new: Written) -> None:
        """Add an answer. One that repeats or narrows an earlier one is the last word."""
        if shapes.is_answer(new.node) and letters(new.node) <= self.unknowns:
            earlier = self.answers if self.widened else ()
            if any(self.compare(new.node, each.node).forwards for each in earlier):
                same = letters(new.node)
                self.answers = tuple(a for a in earlier if not letters(a.node) <= same)
            self.answers += (new,)

    def _critical_values(self, new: Written, step: Overlap) -> Finding:
        edge = self.compare(new.node, shapes.boundary(self.whole.node)).forwards
        if edge is False:
            return self._keeps_some(new) if step.backwards else self.flaw(new)
        is_only_edge = self.compare(shapes.boundary(self.whole.node), new.node).forwards
        self.critical = self.critical or (new if is_only_edge else None)
        return Verdict.RIGHT if edge else Verdict.UNREAD

    def _side_condition(self, new: Written) -> Finding:
        if self.implies(new.node):
            self.bounds += (new.node,)
            return Verdict.RIGHT
        if self.allows(new.node) is False:
            return self.flaw(new)
        self.conditions += (new.node,)
        return Verdict.UNREAD if self.steps else Verdict.GIVEN

    def _in_system(self, new: Written) -> Finding:
        found = self.compare(self.known, new.node)
        if found.same:
            return self._keeps_all(new)
        if found.forwards:
            if self._restates_system(new.node):
                return self.flaw(new) if found.gained is not None else Verdict.UNREAD
            self.widened |= isinstance(new.node, Logic)
            self._note_answer(new)
            return Verdict.RIGHT
        if found.lost is None:
            return Verdict.UNREAD
        allowed = self._each_allowed(new.node)
        if allowed is None:
            return Verdict.UNREAD
        return self._keeps_some(new) if allowed else self.flaw(new)

    def _restates_system(self, statement: Node) -> bool:
        """Say whether a line stands for the whole system, and is not just drawn from it."""
        if not isinstance(statement, Logic) or letters(statement) != self.unknowns:
            return False
        is_whole = statement.word == "or" or len(relations(statement)) >= len(self.unknowns)
        return is_whole and not shapes.holds(self.known, tree.Call)

    def _each_allowed(self, statement: Node) -> bool | None:
        options = [joined("and", case) for case in cases(statement) if case] or [statement]
        return all_of(self.allows(option) for option in options if not self._is_ruled_out(option))

    def _is_ruled_out(self, statement: Node) -> bool:
        narrowed = Logic("and", (statement, *self.bounds))
        return bool(self.bounds and self.compare(narrowed, FALSE).forwards)

    def _fits(self, answer: Node) -> bool | None:
        if self.is_system:
            return self._each_allowed(answer)
        if len(self.unknowns) > 1 and isinstance(answer, Relation) and answer.signs == ("=",):
            return True  # a formula is rearranged by squaring with no word of where it holds
        return self.compare(joined("and", (answer, *self.bounds)), self.known).forwards

    def _missing(self) -> Finding:
        if not self.branches:
            return Verdict.RIGHT
        covered = self.implies(joined("or", (branch.node for branch in self.branches)))
        if covered is not False:
            return Verdict.RIGHT if covered else Verdict.UNREAD
        if self._may_be_meant():
            return Verdict.UNREAD
        first = self.branches[0]
        is_empty = first.node != FALSE and self.compare(first.node, FALSE).forwards
        return Flaw("unjustified" if is_empty else "lost", self.whole, first, self.premises)

    def _may_be_meant(self) -> bool:
        """Allow for an angle with no range given, and for a formula whose letters are sizes."""
        branches = joined("or", (branch.node for branch in self.branches))
        if shapes.is_periodic(self.known) and not self.conditions:
            return bool(self.compare(branches, FALSE).lost)
        is_formula = any(_is_formula(premise.node) for premise in self.premises)
        positive = [Relation((letter, Num("0")), (">",)) for letter in self.unknowns]
        sizes = Logic("and", (self.known, *positive))
        return is_formula and self.compare(sizes, branches).lost is None


def _is_formula(statement: Node) -> bool:
    match statement:
        case Relation((Var() | tree.Pow(Var(), _), meaning), ("=",)):
            is_plain = letters(statement) <= {Var("x"), Var("y")} or len(letters(statement)) < 3
            return not is_plain or (shapes.PI in tree.walk(meaning) and bool(letters(meaning)))
    return False


def _same_done_to_each_side(before: Node, after: Node) -> bool:
    match before, after:
        case Relation((a, b), ("=",)), Relation((c, d), ("=",)) if Num("0") not in (a, b):
            return tree.substitute(c, {a: b}) == d or bool(agree(Mul((a, d)), Mul((b, c))))
    return False
