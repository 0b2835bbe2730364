"""Decide what one piece of maths claims, given the lines above it, and whether the claim holds."""

from dataclasses import dataclass

from core.maths import tree
from core.maths.equivalence import as_set, as_statement, is_statement
from core.maths.marking.labels import is_name, named, without_subscripts
from core.maths.numeric import holds_at
from core.maths.tree import Group, Logic, Node, Num, Relation
from core.maths.working import chains, definitions, habits, percentages, shapes
from core.maths.working.context import Context
from core.maths.working.findings import Finding, Flaw, Verdict, Written, worst
from core.maths.working.lines import Line, Part
from core.maths.working.misconceptions import explaining
from core.maths.working.names import quadratic_names, without_differentials
from core.maths.working.phrases import Cue
from core.maths.working.shapes import letters


def follow(context: Context, line: Line, part: Part, node: Node, later: list[Node]) -> Finding:
    """Judge one reading of one piece of maths, and move the context on."""
    if context.variable:
        node = without_differentials(node, context.variable)
        definitions.name_implicit_slope(context, node)
    if len(unknowns := context.solving.unknowns) == 1:
        node = without_subscripts(node, *unknowns)
    context.wholes = (*percentages.wholes_in(node), *context.wholes)
    finding = percentages.judge(context, node, line, later)
    if finding is None:
        claim = _in_full(node, context.subject if part.continues else None)
        finding = _Turn(context, line, later).judge(part, node)
        if context.facts and letters(claim):
            unsettled = Verdict.UNREAD if finding is Verdict.GIVEN else finding
            finding = context.facts.judge(claim, line, later) or unsettled
    context.seen |= letters(node)
    context.is_under_way |= finding is Verdict.RIGHT
    return finding


def _in_full(node: Node, subject: Node | None) -> Node:
    """Put back the left side of a line that starts with its equals sign."""
    if subject is None:
        return node
    if isinstance(node, Relation):
        return Relation((subject, *node.sides), ("=", *node.signs))
    return tree.equation(subject, node)


@dataclass
class _Turn:
    context: Context
    line: Line
    later: list[Node]

    def judge(self, part: Part, node: Node) -> Finding:
        if part.rejected:
            return self.context.solving.reject(self._written(node))
        if self._is_list_of_claims(node):
            return worst([self.judge(Part((item,)), item) for item in tree.children(node)])
        if self._fits_quadratic_formula(node):
            return Verdict.RIGHT
        match node:
            case Group("list", (value, Relation(_, ("!=",)), *_)) if not is_statement(value):
                return self.judge(part, value)
            case Relation(sides, signs) if set(signs) <= {"=", "~"}:
                return self._continued(sides) if part.continues else self._equalities(sides)
            case _ if is_statement(node):
                return Verdict.UNREAD if part.continues else self._statement(node)
        return self._continued((node,)) if part.continues else self._expression(node)

    def _written(self, node: Node) -> Written:
        return Written(self.line.number, self.context.names.resolve(node))

    def _link(self, new: Written) -> Finding:
        return chains.link(self.context, new, self.line)

    def _is_list_of_claims(self, node: Node) -> bool:
        """Spot "u = x, v = sin x" and "2 × 3 = 6, 2 + 3 = 5", which are not one statement."""
        context = self.context
        match node:
            case Group("list", items) | Logic("and", items):
                lefts = {item.sides[0] for item in items if isinstance(item, Relation)}
                is_new = context.seen and not letters(*lefts) & context.solving.unknowns
                is_apart = context.variable or not letters(node) or is_new
                return bool(is_apart) and len(lefts) == len(items)
        return False

    def _fits_quadratic_formula(self, node: Node) -> bool:
        """Try a, b, c and D as the parts of the quadratic that is being solved."""
        context, argument = self.context, self.context.solving.argument
        if argument is None or not is_statement(node) or letters(node) <= argument.unknowns:
            return False
        filled = tree.substitute(node, quadratic_names(argument.whole.node))
        if filled == node or not letters(filled) <= argument.unknowns:
            return False
        trial = context.fork()
        if _Turn(trial, self.line, self.later).judge(Part(()), filled) is not Verdict.RIGHT:
            return False
        context.solving, context.chain, context.subject = trial.solving, trial.chain, trial.subject
        return True

    def _expression(self, node: Node) -> Finding:
        context, new = self.context, self._written(node)
        if Cue.NAMES not in self.line.cues:
            if context.solving.argument and (context.subject is not None or not context.chain):
                return self._bare_answer(node)
            if context.chain or context.main:
                return chains.link_without_sign(context, new, self.line, self.later)
        context.start_chain(new)
        return Verdict.GIVEN

    def _bare_answer(self, node: Node) -> Finding:
        """Take a lone 4 for x = 4, and a lone (x − 2)(x − 3) for the left side."""
        trial = self.context.solving.fork()
        unknowns = tuple(sorted(trial.unknowns, key=lambda letter: letter.name))
        if letters(node):
            statement: Node = tree.equation(node, Num("0"))
        elif len(unknowns) > 1:
            statement = tree.equation(Group("tuple", unknowns), node)
        else:
            statement = Logic("in", (unknowns[0], as_set(node) or node))
        finding = trial.step(self._written(as_statement(statement)), self.line)
        is_final = not (self.later or letters(node) or isinstance(node, tree.Add | tree.Mul))
        if finding is Verdict.RIGHT or is_final:
            self.context.solving = trial
            return finding
        self.context.start_chain(self._written(node))
        return Verdict.UNREAD

    def _continued(self, sides: tuple[Node, ...]) -> Finding:
        context, first = self.context, self._written(sides[0])
        context.writes_equals = True
        chains.rejoin(context, first.node)
        if context.chain:
            return worst([self._next_side(side) for side in sides])
        context.start_chain(first)
        return worst([Verdict.UNREAD, *(self._next_side(side) for side in sides[1:])])

    def _equalities(self, sides: tuple[Node, ...]) -> Finding:
        self.context.writes_equals |= not letters(*sides)
        first = self._first_link(sides[0], sides[1])
        return worst([first, *(self._next_side(side) for side in sides[2:])])

    def _next_side(self, side: Node) -> Finding:
        """Judge a further "= side", which may use what has been found about the unknowns."""
        context, new = self.context, self._written(side)
        last, solving = context.chain[-1].node, context.solving
        finding = self._link(new)
        if finding is Verdict.RIGHT or not letters(last, new.node):
            return finding
        if context.subject is None or shapes.holds(last, shapes.CALCULUS):
            is_true_here = solving.is_known(tree.equation(last, new.node))
            return Verdict.RIGHT if is_true_here else finding
        if solving.argument is None:
            return finding
        equation = self._written(tree.equation(context.subject, side))
        is_filled_in = is_name(context.subject) and letters(new.node) < letters(last)
        if is_filled_in and solving.argument.has_freedom:
            solving.assume(equation)
            return Verdict.UNREAD
        by_equation = solving.step(equation, self.line)
        return (
            finding if isinstance(by_equation, Flaw) and isinstance(finding, Flaw) else by_equation
        )

    def _first_link(self, left: Node, right: Node) -> Finding:
        context = self.context
        before, after = self._written(left), self._written(right)
        running = context.chain if context.subject is None else ()
        carries_on = bool(running and context.same(running[-1].node, before.node))
        if not carries_on:
            context.main = context.main or running
            if definitions.is_definition(context, left, right, self.later):
                return definitions.define(context, left, right, self.line, not self.later)
        context.chain, context.subject = (*(running if carries_on else ()), before), None
        if not letters(before.node, after.node):
            finding = self._link(after)
            if isinstance(finding, Flaw):
                return context.solving.contradiction(finding, self.line)
            return finding
        if context.same(before.node, after.node):
            context.chain += (after,)
            context.identity = self._written(tree.equation(left, right))
            return Verdict.RIGHT
        if self._claims_equality(left, before.node, after.node, carries_on):
            return self._link(after)
        context.start_chain(after, left)
        if context.variable and is_name(left) and before.node != left:
            return context.solving.evaluate(self._written(tree.equation(left, right)))
        return self._statement(tree.equation(left, right))

    def _claims_equality(self, left: Node, before: Node, after: Node, carries_on: bool) -> bool:
        """Tell "these are the same" from an equation to solve."""
        solving, later = self.context.solving, self.later
        if shapes.has_unknown_function(before, after) or solving.is_on_curve(before, after):
            return False
        if not letters(after) and (solving.argument or after == Num("0") or later):
            return solving.curve is not None and not is_name(left)
        if carries_on or solving.curve or shapes.holds(before, shapes.CALCULUS):
            return True
        if solving.argument or any(map(is_statement, later)):
            return isinstance(left, tree.Apply)
        if is_name(left):
            return before != left
        # Nothing below solves it, so it is a line of simplifying if it goes on or is a known slip.
        goes_on = bool(later and letters(later[0]))
        return bool(letters(before) and letters(after)) and (
            goes_on or bool(explaining([before], after))
        )

    def _statement(self, node: Node) -> Finding:
        context = self.context
        new = self._written(as_statement(_as_alternatives(node)))
        if not (isinstance(node, Relation) and node.signs == ("=",)):
            context.chain, context.subject = (), None
        if not letters(new.node) and not isinstance(node, tree.Const):
            truth = holds_at(new.node, {})
            if truth is False:
                return context.solving.contradiction(Flaw("untrue", new, new), self.line)
            return Verdict.RIGHT if truth else Verdict.UNREAD
        if context.solving.starts_afresh(new, self.line, self.later):
            context.forget()
        if context.solving.argument:
            return context.solving.take(new, self.line, self.later)
        if context.identity and explaining([context.identity.node], new.node):
            return Flaw("unjustified", context.identity, new)
        if _is_condition(new.node, self.later):
            context.solving.supposed += (new.node,)
        elif letters(new.node):
            context.solving.supposed += habits.angle_in_a_triangle(new.node, self.later)
            context.solving.assume(new)
        is_opening = letters(new.node) and not (context.is_under_way or context.main)
        return Verdict.GIVEN if is_opening else Verdict.UNREAD


def _is_condition(statement: Node, later: list[Node]) -> bool:
    """Spot x > 0 or x ≠ 2 on a line before the equation that it is a condition on."""
    if not (shapes.is_inequality(statement) and shapes.is_answer(statement)):
        return False
    rest = (n for n in later if not (shapes.is_inequality(n) and shapes.is_answer(n)))
    first = next(rest, None)
    is_equation = first is not None and shapes.has_equation(first) and not shapes.is_answer(first)
    return is_equation and letters(statement) <= letters(*later)


def _as_alternatives(node: Node) -> Node:
    """Take "x = 4 and x = −1" for a list of solutions."""
    values = named(node) if isinstance(node, Logic) and node.word == "and" else None
    is_list = values is not None and len(values.names) == 1
    return Logic("or", tuple(tree.children(node))) if is_list else node
