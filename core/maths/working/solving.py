"""Decide the part that a statement plays: the problem, a further given, or a step from them."""

from copy import copy
from dataclasses import dataclass, replace

import sympy as sp

from core.maths import tree
from core.maths.equivalence import each_sign
from core.maths.equivalence.statements import FALSE, gap, relations
from core.maths.figures import real
from core.maths.solvers import solver_for
from core.maths.symbolic import to_sympy
from core.maths.task import Goal, Task
from core.maths.tree import Node, Num, Relation, Var
from core.maths.working import shapes
from core.maths.working.argument import Argument
from core.maths.working.findings import Finding, Flaw, Verdict, Written
from core.maths.working.lines import Line
from core.maths.working.misconceptions import explaining
from core.maths.working.phrases import Cue
from core.maths.working.shapes import letters
from core.maths.working.values import Fit, fit


@dataclass
class Solving:
    complex_numbers: bool = False
    argument: Argument | None = None
    is_set: bool = False  # the question gave every equation, so no line can add one
    curve: Node | None = None  # the equation that is being differentiated implicitly
    inexact: Written | None = None  # the last line, if it was rounded or could not be judged

    @property
    def unknowns(self) -> set[Var]:
        return self.argument.unknowns if self.argument else set()

    @property
    def conditions(self) -> tuple[Node, ...]:
        return self.argument.conditions if self.argument else ()

    def fork(self) -> "Solving":
        return replace(self, argument=copy(self.argument))

    def assume(self, premise: Written) -> None:
        if self.argument:
            self.argument.assume(premise)
        else:
            self.argument = Argument((premise,), premise, self.complex_numbers)
        if shapes.is_pythagoras(premise.node) and len(letters(premise.node)) == 1:
            self.argument.conditions += (Relation((*letters(premise.node), Num("0")), (">",)),)

    def take(self, new: Written, line: Line, later: list[Node], must_follow: bool) -> Finding:
        """Judge a statement with letters in it."""
        argument = self.argument
        if argument is None:
            if not letters(new.node):
                return Verdict.UNREAD
            self.assume(new)
            return Verdict.GIVEN
        if Cue.CHECKS in line.cues:
            return Verdict.GIVEN
        if not must_follow and self._is_further_given(new, line, later):
            is_opening = not (argument.steps or self.is_set)
            self.assume(new)
            return Verdict.GIVEN if is_opening else Verdict.UNREAD
        if not letters(new.node) <= argument.unknowns:
            return Verdict.UNREAD
        return self._step(new, line)

    def evaluate(self, new: Written) -> Finding:
        """Judge y = 4, where y was defined by x and x has since been found."""
        if self.argument is None:
            self.assume(new)
            return Verdict.UNREAD
        allowed = self.argument.allows(new.node)
        if allowed is False and self.argument.steps and not shapes.holds(new.node, tree.Derivative):
            return self.argument.flaw(new)
        return Verdict.RIGHT if allowed else Verdict.UNREAD

    def reject(self, value: Written) -> Finding:
        """Rule a value out. If it was a true solution, there may be a reason that we cannot see."""
        argument, node = self.argument, value.node
        if not letters(node) and isinstance(node, Relation):
            return Verdict.GIVEN
        if argument is None or (len(argument.unknowns) > 1 and not isinstance(node, Relation)):
            return Verdict.UNREAD
        sides = node.sides[:2] if isinstance(node, Relation) else (*argument.unknowns, node)
        other = Relation(sides, ("!=",))
        argument.bounds += (other,)
        if argument.implies(other):
            return Verdict.RIGHT
        argument.conditions += (other,)
        return Verdict.UNREAD

    def contradiction(self, flaw: Flaw, line: Line) -> Finding:
        """Judge a false line such as 6 = 13, which is right if it shows that nothing fits."""
        argument = self.argument
        if line.cues & {Cue.CHECKS, Cue.REJECTS, Cue.SUPPOSES}:
            return Verdict.GIVEN if Cue.REJECTS in line.cues else Verdict.UNREAD
        if argument is None:
            return flaw
        if argument.widened and argument.answers:
            return Verdict.UNREAD
        if argument.answers and not argument.branches and argument.answers[-1].node != FALSE:
            return flaw
        return self._step(Written(line.number, FALSE), line)

    def has_coefficient(self, name: Node, value: Node) -> bool:
        """Say whether this is the a, b, c or discriminant of the quadratic being solved."""
        whole = self.argument.whole.node if self.argument else None
        if not isinstance(whole, Relation) or len(self.unknowns) != 1 or letters(value):
            return False
        quadratic = to_sympy(gap(whole)).as_poly(*map(to_sympy, self.unknowns))
        if quadratic is None or quadratic.degree() != 2 or not isinstance(name, Var):
            return False
        usual = dict(zip("abc", quadratic.all_coeffs(), strict=True))
        return bool(usual.get(name.name, sp.discriminant(quadratic)) == to_sympy(value))

    def _is_further_given(self, new: Written, line: Line, later: list[Node]) -> bool:
        """Tell the second equation of a system from a wrong rearrangement of the first."""
        argument = self.argument
        assert argument is not None
        own, known = letters(new.node), argument.unknowns
        if self.is_set or not shapes.has_equation(new.node) or not own:
            return False
        if not own <= known:
            return True
        if not argument.has_freedom or argument.implies(new.node) is not False:
            return False
        if own < known:
            return not explaining([argument.whole.node], new.node)
        if any(letters(node) < known and shapes.has_equation(node) for node in later):
            return not argument.steps or bool(argument.allows(new.node))
        if any(len(relations(node)) >= len(known) and _gives_values(node) for node in later):
            return True
        if argument.steps or Cue.FOLLOWS in line.cues or later:
            return False
        return not _is_reworking(argument, new.node)

    def _step(self, new: Written, line: Line) -> Finding:
        argument, previous = self.argument, self.inexact
        assert argument is not None
        trial = copy(argument)
        finding = trial.take(new)
        if isinstance(finding, Flaw) and shapes.is_periodic(argument.known):
            trial = copy(argument)
            if not isinstance(found := trial.take(_in_degrees(new)), Flaw):
                finding = found
        if isinstance(finding, Flaw):
            return self._allowing_for_rounding(new, line, previous) or finding
        self.argument, self.inexact = trial, new if finding is Verdict.UNREAD else None
        return finding

    def _allowing_for_rounding(
        self, new: Written, line: Line, previous: Written | None
    ) -> Finding | None:
        argument = self.argument
        assert argument is not None
        self.inexact = new
        if previous and argument.compare(previous.node, new.node).same:
            return Verdict.RIGHT
        if not (Cue.ROUNDS in line.cues or any("." in n for n in _numbers(new.node))):
            return None
        exact = _exact_values(argument)
        if exact is None:
            return Verdict.UNREAD if argument.compare(argument.known, FALSE).lost else None
        swaps, fits = _roundings(new.node, exact, line)
        if Fit.MISROUNDED in fits and previous is None:
            return Flaw("misrounded", argument.whole, new)
        if not swaps:
            is_rough = not shapes.is_answer(new.node) and _is_near(argument, new.node, exact)
            return Verdict.UNREAD if is_rough else None
        finding = argument.take(Written(new.line, tree.substitute(new.node, swaps)))
        if isinstance(finding, Flaw):
            return None
        return finding if fits == {Fit.ROUNDED} else Verdict.UNREAD


def _in_degrees(written: Written) -> Written:
    return Written(written.line, shapes.in_degrees(written.node))


def _gives_values(node: Node) -> bool:
    return all(len(letters(relation)) == 1 for relation in relations(node))


def _numbers(node: Node) -> set[str]:
    return {part.digits for part in tree.walk(node) if isinstance(part, Num)}


def _is_reworking(argument: Argument, statement: Node) -> bool:
    """Say whether a second and last line looks made from the first, and not set beside it."""
    known = argument.known
    if len(argument.unknowns) > 2 or argument.compare(statement, known).forwards:
        return True
    return _numbers(statement) <= _numbers(known) or bool(explaining([known], statement))


def _exact_values(argument: Argument) -> list[Node] | None:
    """List the numbers in the exact answer, including any that squaring brought in."""
    solver = solver_for(Goal.SOLVE)
    assert solver is not None
    given = (
        tuple(p.node for p in argument.premises) if argument.is_system else (argument.whole.node,)
    )
    try:
        shown = solver(Task(Goal.SOLVE, given, conditions=argument.conditions)).shown
    except Exception:  # SymPy gives up with errors of almost every type
        return None
    sides = (side for relation in relations(shown) for side in relation.sides)
    return [value for side in sides if not letters(side) for value in each_sign(side)]


def _roundings(statement: Node, exact: list[Node], line: Line) -> tuple[dict[Node, Node], set[Fit]]:
    """Pair each inexact value in an answer with the exact one that it stands for."""
    swaps: dict[Node, Node] = {}
    fits = set()
    sizes = {value: size for value in exact if (size := real(value)) is not None}
    answers = relations(statement) if shapes.is_answer(statement) and sizes else []
    for side in (side for relation in answers for side in relation.sides):
        if (written := real(side)) is None:
            continue
        nearest = min(sizes, key=lambda value: abs(sizes[value] - written))
        ours, theirs = _without_degrees(nearest, side)
        found = fit(ours, theirs, line.rounding, Cue.ROUNDS in line.cues)
        if sizes[nearest] != written and found is not Fit.FAR:
            swaps[side] = nearest
            fits.add(found)
    return swaps, fits


def _without_degrees(exact: Node, written: Node) -> tuple[Node, Node]:
    if isinstance(written, tree.Call) and written.name == "degrees":
        return tree.Div(exact, tree.Call("degrees", (Num("1"),))), written.args[0]
    return exact, written


def _is_near(argument: Argument, statement: Node, exact: list[Node]) -> bool:
    """Say whether a true solution all but fits a line that holds rounded numbers."""
    if len(argument.unknowns) > 1:
        return any(len(number.partition(".")[2]) > 1 for number in _numbers(statement))
    (unknown,) = argument.unknowns
    for relation in relations(statement):
        for value in exact:
            left, right = (real(tree.substitute(side, {unknown: value})) for side in relation.sides)
            if left is not None and right is not None:
                if 0 < abs(left - right) * 100 <= max(abs(left), abs(right), 1):
                    return True
    return False
