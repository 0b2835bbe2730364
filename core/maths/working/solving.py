"""Decide the part that a statement plays: a further given, a step, or a value ruled out."""

from copy import copy
from dataclasses import dataclass, replace

from core.maths import tree
from core.maths.equivalence import implies, is_statement
from core.maths.equivalence.statements import FALSE, relations
from core.maths.tree import Node, Num, Relation, Var
from core.maths.working import roundings, shapes
from core.maths.working.argument import Argument
from core.maths.working.findings import Finding, Flaw, Verdict, Written
from core.maths.working.lines import Line
from core.maths.working.misconceptions import explaining
from core.maths.working.phrases import Cue
from core.maths.working.shapes import letters


@dataclass
class Solving:
    complex_numbers: bool = False
    argument: Argument | None = None
    is_set: bool = False  # the question gave every equation, so no line can add one
    curve: Node | None = None  # the equation that is being differentiated implicitly
    inexact: Written | None = None  # the last line, if it was rounded
    supposed: tuple[Node, ...] = ()  # conditions that came before the first equation

    @property
    def unknowns(self) -> set[Var]:
        return self.argument.unknowns if self.argument else set()

    @property
    def conditions(self) -> tuple[Node, ...]:
        return self.argument.conditions if self.argument else ()

    def fork(self) -> "Solving":
        return replace(self, argument=copy(self.argument))

    def assume(self, premise: Written) -> None:
        """Take a statement as given."""
        if self.argument:
            self.argument.assume(premise)
        else:
            self.argument = Argument((premise,), premise, self.complex_numbers, self.supposed)
        if shapes.is_pythagoras(premise.node) and len(letters(premise.node)) == 1:
            self.argument.conditions += (Relation((*letters(premise.node), Num("0")), (">",)),)

    def keep_positive(self) -> None:
        """Rule out a negative value of the one unknown, which is said to be a length."""
        if self.argument and len(self.unknowns) == 1:
            positive = Relation((*self.unknowns, Num("0")), (">",))
            self.argument.conditions += (positive,) * bool(self.argument.allows(positive))

    def is_known(self, statement: Node) -> bool:
        """Say whether a statement is true of the values that have been found."""
        return bool(self.argument and self.argument.answers and self.argument.allows(statement))

    def is_on_curve(self, left: Node, right: Node) -> bool:
        """Say whether two sides may be equal on the curve, though not everywhere."""
        claim = tree.equation(left, right)
        return self.curve is not None and implies(self.curve, claim) is not False

    def starts_afresh(self, new: Written, line: Line, later: list[Node]) -> bool:
        """Spot the next problem after a final answer, or x and y swapped for an inverse."""
        argument = self.argument
        if argument and argument.has_freedom and _is_swapped(argument.whole.node, new.node):
            return True
        if not (argument and argument.is_solved) or self.is_set or shapes.is_answer(new.node):
            return False
        if line.cues & {Cue.CHECKS, Cue.FOLLOWS} or not any(map(is_statement, later)):
            return False
        return argument.allows(new.node) is False or not letters(new.node) & argument.unknowns

    def take(self, new: Written, line: Line, later: list[Node]) -> Finding:
        """Judge a statement that comes after the first."""
        argument = self.argument
        assert argument is not None
        if Cue.CHECKS in line.cues:
            return Verdict.GIVEN
        if self.is_set or not _is_further_given(argument, new.node, line, later):
            return self.step(new, line)
        is_opening = not argument.steps and bool(letters(new.node) & argument.unknowns)
        self.assume(new)
        return Verdict.GIVEN if is_opening else Verdict.UNREAD

    def step(self, new: Written, line: Line) -> Finding:
        """Judge a statement that must follow from what is given."""
        argument, previous, self.inexact = self.argument, self.inexact, None
        assert argument is not None
        if not letters(new.node) <= argument.unknowns:
            return Verdict.UNREAD
        if shapes.is_periodic(argument.known) and shapes.means_degrees(new.node, self.conditions):
            new = Written(new.line, shapes.in_degrees(new.node))
        trial = copy(argument)
        finding = trial.take(new)
        is_exact = trial.whole == new and trial.widened == argument.widened
        if not is_exact and (rounded := roundings.judge(argument, new, line, previous, finding)):
            self.inexact = new
            return rounded
        if not isinstance(finding, Flaw):
            self.argument = trial
        return finding

    def evaluate(self, new: Written) -> Finding:
        """Judge y = 4, where y was defined by x: it follows from x, or it is a new demand."""
        if self.argument is None:
            self.assume(new)
            return Verdict.UNREAD
        allowed = self.argument.allows(new.node)
        is_exact = not any("." in digits for digits in shapes.numbers(new.node))
        if allowed is False and self.argument.answers and is_exact:
            return self.argument.flaw(new)
        return Verdict.RIGHT if allowed else Verdict.UNREAD

    def reject(self, value: Written) -> Finding:
        """Rule a value out. If it was a true solution, there may be a reason that we cannot see."""
        argument, node = self.argument, value.node
        if not letters(node) and isinstance(node, Relation):
            return Verdict.GIVEN
        if argument is None or (len(argument.unknowns) > 1 and not isinstance(node, Relation)):
            return Verdict.UNREAD
        if isinstance(node, Relation):
            other = Relation((node.sides[0], node.sides[-1]), ("!=",))
        else:
            other = Relation((*argument.unknowns, node), ("!=",))
        argument.bounds += (other,)
        if argument.implies(other):
            return Verdict.RIGHT
        argument.conditions += (other,)
        return Verdict.UNREAD

    def contradiction(self, flaw: Flaw, line: Line) -> Finding:
        """Judge a false line such as 6 = 13, which is right if it shows that nothing fits."""
        argument = self.argument
        if Cue.REJECTS in line.cues:
            return Verdict.GIVEN
        if argument is None:
            return flaw
        if Cue.CHECKS in line.cues or (argument.widened and argument.answers):
            return Verdict.UNREAD
        if argument.implies(FALSE) is not False or argument.has_empty_case():
            return self.step(Written(line.number, FALSE), line)
        return flaw


def _is_further_given(argument: Argument, new: Node, line: Line, later: list[Node]) -> bool:
    """Tell the second equation of a system from a wrong rearrangement of the first."""
    own, known = letters(new), argument.unknowns
    if not own or not shapes.has_equation(new):
        return False
    if not own <= known:
        return len(own - known) == 1 or bool(own & known and argument.has_freedom)
    if not argument.has_freedom or argument.implies(new) is not False:
        return False
    if (argument.steps or own < known) and explaining([argument.whole.node], new):
        return False
    if own < known or any(_eliminates(node, known) for node in later):
        return not argument.steps or bool(argument.allows(new))
    if argument.steps or Cue.FOLLOWS in line.cues or later:
        return False
    return not _is_reworking(argument, new)


def _is_swapped(before: Node, after: Node) -> bool:
    x, y = Var("x"), Var("y")
    is_function = isinstance(before, Relation) and before.sides[0] == y
    return is_function and tree.substitute(before, {x: y, y: x}) == after


def _eliminates(node: Node, unknowns: set[Var]) -> bool:
    found = relations(node)
    return shapes.has_equation(node) and all(letters(each) < unknowns for each in found)


def _is_reworking(argument: Argument, statement: Node) -> bool:
    """Say whether a second and last line looks made from the first, and not set beside it."""
    known = argument.known
    if len(argument.unknowns) > 2 or argument.compare(statement, known).forwards:
        return True
    is_made_of_it = shapes.numbers(statement) <= shapes.numbers(known)
    return is_made_of_it or bool(explaining([known], statement))
