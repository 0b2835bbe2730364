"""Follow working line by line, deciding what each line claims and whether the claim holds."""

from dataclasses import dataclass, field, replace

from core.maths import tree
from core.maths.equivalence import as_set, as_statement, equivalent, is_statement
from core.maths.equivalence.statements import FALSE
from core.maths.marking.labels import is_name, without_subscripts
from core.maths.numeric import agree, holds_at
from core.maths.tree import Derivative, Group, Logic, Node, Num, Relation, Var
from core.maths.working import shapes
from core.maths.working.findings import Finding, Flaw, Verdict, Written
from core.maths.working.lines import Line, Part
from core.maths.working.misconceptions import explaining
from core.maths.working.names import Names, implicit_slope, without_differentials
from core.maths.working.phrases import Cue
from core.maths.working.shapes import letters
from core.maths.working.solving import Solving
from core.maths.working.values import Fit, fit

CONSTANTS = {Var(name) for name in ("C", "c", "K", "k", "C_1", "C_2", "c_1", "c_2")}


@dataclass
class Follower:
    """What the lines so far have set up."""

    solving: Solving
    variable: Var | None = None  # what the calculus is with respect to, if there is any
    names: Names = field(default_factory=Names)
    at: tuple[Node, ...] = ()  # values that the question puts in
    chain: tuple[Written, ...] = ()  # expressions that are equal, the latest last
    subject: Node | None = None  # the left side, if the chain is the right side of an equation
    main: tuple[Written, ...] = ()  # the chain that side work broke off from
    seen: frozenset[Var] = frozenset()
    is_under_way: bool = False

    def fork(self) -> "Follower":
        return replace(self, solving=self.solving.fork())

    def forget(self) -> None:
        """Start afresh, since words may have changed the subject."""
        self.solving = Solving(self.solving.complex_numbers)
        self.names, self.at, self.chain, self.main, self.subject = Names(), (), (), (), None

    def take(self, line: Line, part: Part, node: Node, later: list[Node]) -> Finding:
        """Judge one reading of one piece of maths."""
        if self.variable:
            node = without_differentials(node, self.variable)
        if len(unknowns := self.solving.unknowns) == 1:
            node = without_subscripts(node, *unknowns)
        finding = _Turn(self, line, later).judge(part, node)
        self.seen |= letters(node)
        self.is_under_way |= finding is Verdict.RIGHT
        return finding


def worst(findings: list[Finding]) -> Finding:
    """Sum up several findings: the first flaw, else any doubt, else whatever was shown."""
    order = (Verdict.UNREAD, Verdict.RIGHT, Verdict.GIVEN)
    return min(findings, key=lambda f: -1 if isinstance(f, Flaw) else order.index(f))


@dataclass
class _Turn:
    state: Follower
    line: Line
    later: list[Node]

    def judge(self, part: Part, node: Node) -> Finding:
        if part.rejected:
            return self.state.solving.reject(self._written(node))
        if self._is_list_of_claims(node):
            return worst([self.judge(Part((item,)), item) for item in tree.children(node)])
        match node:
            case Group("list", (value, Relation(_, ("!=",)), *_)) if not is_statement(value):
                return self.judge(part, value)
            case Relation(sides, signs) if set(signs) <= {"=", "~"}:
                return self._equalities(sides, part.continues)
            case _ if is_statement(node):
                return Verdict.UNREAD if part.continues else self._statement(node)
        return self._equalities((node,), True) if part.continues else self._expression(node)

    def _written(self, node: Node) -> Written:
        return Written(self.line.number, self.state.names.resolve(node))

    def _is_list_of_claims(self, node: Node) -> bool:
        """Spot "u = x, v = sin x" and "2 × 3 = 6, 2 + 3 = 5", which are not one statement."""
        if not (isinstance(node, Group | Logic) and is_statement(node)):
            return False
        items = list(tree.children(node))
        if getattr(node, "word", "and") != "and" or not all(isinstance(i, Relation) for i in items):
            return False
        lefts = [item.sides[0] for item in items if isinstance(item, Relation)]
        is_new = self.state.seen and not letters(*lefts) & self.state.solving.unknowns
        return bool(self.state.variable or not letters(node) or (is_new and len(set(lefts)) > 1))

    # Expressions

    def _expression(self, node: Node) -> Finding:
        """Judge an expression that stands on a line with no equals sign."""
        state, new = self.state, self._written(node)
        if state.solving.argument and (state.subject is not None or not state.chain):
            return self._bare_answer(node)
        if not (state.chain or state.main) or Cue.NAMES in self.line.cues:
            return self._start_chain(new)
        if state.main and self._same(state.main[0].node, new.node):
            state.chain, state.main = (*state.main, new), ()
            return Verdict.RIGHT
        is_aside = state.subject is not None or bool(state.main)
        before = state.chain or state.main
        state.chain, state.subject = before, None
        finding = self._link(new)
        if isinstance(finding, Flaw) and (
            is_aside or self._may_be_aside(before[-1].node, new.node)
        ):
            state.chain, state.main = (new,), state.main or before
            return Verdict.UNREAD
        return finding

    def _start_chain(self, new: Written) -> Finding:
        self.state.chain, self.state.subject = (new,), None
        return Verdict.GIVEN

    def _bare_answer(self, node: Node) -> Finding:
        """Take a lone 4 for x = 4, and a lone (x − 2)(x − 3) for the left side."""
        solving = self.state.solving
        unknowns = sorted(solving.unknowns, key=lambda letter: letter.name)
        if letters(node):
            statement: Node = tree.equation(node, Num("0"))
        elif len(unknowns) > 1:
            statement = tree.equation(Group("tuple", tuple(unknowns)), node)
        else:
            statement = Logic("in", (unknowns[0], as_set(node) or node))
        trial = solving.fork()
        finding = trial.take(self._written(as_statement(statement)), self.line, self.later, True)
        if finding is Verdict.RIGHT or not (self.later or letters(node) or _is_sum(node)):
            self.state.solving = trial
            return finding
        self._start_chain(self._written(node))
        return Verdict.UNREAD

    def _may_be_aside(self, before: Node, after: Node) -> bool:
        """Allow for one term worked out by itself, and for calculus that was not announced."""
        if self.later and any(agree(part, after) for part in list(tree.walk(before))[1:]):
            return True
        both = letters(before) | (letters(after) - CONSTANTS)
        if len(both) != 1 or shapes.holds(before, shapes.CALCULUS) or not letters(after):
            return False
        pairs = ((before, after), (after, before))
        return any(agree(Derivative(tree.Add((a,)), *both), b) for a, b in pairs)

    def _same(self, before: Node, after: Node) -> bool | None:
        """Compare values, also under what the question supposes."""
        complex_numbers = self.state.solving.complex_numbers
        supposed = (*self.state.at, *self.state.solving.conditions)
        verdict = equivalent(before, after)
        if verdict is not True and (supposed or complex_numbers):
            return equivalent(before, after, conditions=supposed, complex_numbers=complex_numbers)
        return verdict

    def _link(self, new: Written) -> Finding:
        """Add an expression to the chain, which claims that it equals the one before."""
        chain = self.state.chain
        self.state.chain += (new,)
        last = chain[-1]
        same = self._same(last.node, new.node)
        if same or (len(chain) > 1 and self._same(chain[0].node, new.node)):
            return Verdict.RIGHT
        # After a line in letters that were never explained, go back to one that can be compared.
        comparable = [each for each in chain if letters(new.node) - CONSTANTS <= _letters_in(each)]
        if not comparable and letters(new.node) & letters(last.node) and not self.state.variable:
            comparable = [last]
        if not comparable or self._same(comparable[-1].node, new.node) is not False:
            return Verdict.UNREAD
        last = comparable[-1]
        if letters(last.node) - letters(new.node) and shapes.is_instance(last.node, new.node):
            return Verdict.UNREAD
        return self._inexact(last, new, chain)

    def _inexact(self, last: Written, new: Written, chain: tuple[Written, ...]) -> Finding:
        announced = Cue.ROUNDS in self.line.cues
        fits = {fit(e.node, new.node, self.line.rounding, announced) for e in (chain[0], last)}
        if Fit.ROUNDED in fits:
            return Verdict.RIGHT
        if Fit.NEAR in fits:
            return Verdict.UNREAD
        return Flaw("misrounded" if Fit.MISROUNDED in fits else "unequal", last, new)

    # Lines with equals signs

    def _equalities(self, sides: tuple[Node, ...], continues: bool) -> Finding:
        state = self.state
        if continues and not state.chain:
            state.chain, state.main = state.main, ()
        if continues and state.chain:
            self._return_from_side_work(sides[0])
            return worst([self._next_side(side) for side in sides])
        if len(sides) == 1:
            self._start_chain(self._written(sides[0]))
            return Verdict.UNREAD
        first = self._first_link(sides[0], sides[1])
        return worst([first, *(self._next_side(side) for side in sides[2:])])

    def _return_from_side_work(self, side: Node) -> None:
        """Let "= ..." carry on from the chain above a "let u = ..." or a sum at the side."""
        state, new = self.state, self._written(side).node
        if state.main and not self._same(state.chain[-1].node, new):
            if state.subject is not None or self._same(state.main[0].node, new):
                state.chain, state.main, state.subject = state.main, (), None

    def _next_side(self, side: Node) -> Finding:
        """Judge a further "= side". In an equation, it may use the equation itself."""
        state, new = self.state, self._written(side)
        last = state.chain[-1].node
        finding = self._link(new)
        if finding is Verdict.RIGHT or state.subject is None or not state.solving.argument:
            return finding
        if not letters(last, new.node) or shapes.holds(last, shapes.CALCULUS):
            return finding
        is_filled_in = is_name(state.subject) and letters(new.node) < letters(last)
        equation = self._written(tree.equation(state.subject, side))
        by_equation = state.solving.take(equation, self.line, self.later, not is_filled_in)
        is_flaw = isinstance(by_equation, Flaw) and isinstance(finding, Flaw)
        return finding if is_flaw else by_equation

    def _first_link(self, left: Node, right: Node) -> Finding:
        state = self.state
        self._note_implicit_slope(left, right)
        before, after = self._written(left), self._written(right)
        running = state.chain if state.subject is None else ()
        carries_on = bool(running and self._same(running[-1].node, before.node))
        if running and not carries_on and (letters(running[0].node) or not state.main):
            state.main = state.main or running
        state.chain, state.subject = (*running * carries_on, before), None
        if self._is_definition(left, right) and not carries_on:
            return self._define(left, right)
        if not letters(before.node, after.node) and not is_name(left):
            return self._arithmetic(before, after)
        if self._claims_equality(left, before.node, after.node, carries_on):
            return self._link(after)
        if self._same(before.node, after.node) and not is_name(left):
            state.chain += (after,)
            return Verdict.RIGHT
        state.chain, state.subject = (after,), left
        if slip := self._false_identity(before, after):
            return slip
        if state.names.resolve(left) != left and is_name(left) and state.variable:
            return state.solving.evaluate(self._written(tree.equation(left, right)))
        return self._statement(tree.equation(left, right))

    def _claims_equality(self, left: Node, before: Node, after: Node, carries_on: bool) -> bool:
        """Tell "these are the same" from an equation to solve."""
        state = self.state
        is_constant = bool(letters(before)) and not letters(after)
        if shapes.holds(Group("list", (before, after)), tree.Apply) or _has_unknown_slope(before):
            return False
        if self._same(before, after) and (is_name(left) or carries_on):
            return True
        if is_constant and (state.solving.argument or after == Num("0") or self.later):
            return False
        if shapes.holds(before, shapes.CALCULUS) or carries_on:
            return not (state.solving.argument and _has_slope(left))
        return isinstance(left, tree.Apply) or (before != left and not state.solving.argument)

    def _false_identity(self, before: Written, after: Written) -> Flaw | None:
        """Catch (x + 3)² = x² + 9, when nothing below treats it as an equation to solve."""
        if self.state.solving.argument or any(map(is_statement, self.later)):
            return None
        if is_name(before.node) or not letters(before.node) or not letters(after.node):
            return None
        return Flaw("unequal", before, after) if explaining([before.node], after.node) else None

    def _arithmetic(self, before: Written, after: Written) -> Finding:
        finding = self._link(after)
        if not isinstance(finding, Flaw):
            return finding
        return self.state.solving.contradiction(finding, self.line)

    def _statement(self, node: Node) -> Finding:
        state = self.state
        new = self._written(as_statement(node))
        if not isinstance(node, Relation) or node.signs != ("=",):
            state.chain, state.subject = (), None
        if not letters(new.node) and node not in (FALSE, tree.Const("true")):
            truth = holds_at(new.node, {})
            if truth is False:
                return state.solving.contradiction(Flaw("untrue", new, new), self.line)
            return Verdict.RIGHT if truth else Verdict.UNREAD
        is_first = state.solving.argument is None
        finding = state.solving.take(new, self.line, self.later, False)
        return Verdict.UNREAD if is_first and (state.is_under_way or state.main) else finding

    # Names

    def _is_definition(self, name: Node, meaning: Node) -> bool:
        state = self.state
        if not state.names.can_define(name, meaning):
            return False
        if isinstance(name, tree.Apply):
            return True
        if state.variable:
            return name != state.variable and name not in state.solving.unknowns
        if name in state.seen:
            return not letters(meaning) and not state.solving.argument and bool(state.main)
        return bool(state.seen) or not letters(meaning) and not self._is_solved_below(name)

    def _is_solved_below(self, name: Node) -> bool:
        return all(letters(node) <= {name} for node in self.later)

    def _define(self, name: Node, meaning: Node) -> Finding:
        state, new = self.state, self._written(meaning)
        slopes = {k: v for k, v in state.names.meanings.items() if getattr(k, "body", 0) == name}
        state.names = state.names.defining(name, meaning)
        state.chain, state.subject = (new,), name
        for slope, given in slopes.items():
            assert isinstance(slope, Derivative)
            state.chain = (self._written(tree.Integral(given, slope.variable)),)
            return self._link(new)
        if state.solving.has_coefficient(name, new.node):
            return Verdict.RIGHT
        is_choice = Cue.NAMES in self.line.cues or state.variable or not state.is_under_way
        is_result = isinstance(name, Derivative) and not self.later
        return Verdict.GIVEN if is_choice and not is_result else Verdict.UNREAD

    def _note_implicit_slope(self, *sides: Node) -> None:
        """On meeting dy/dx after a curve in x and y, work out what it must be."""
        state = self.state
        curve = state.solving.argument.known if state.solving.argument else None
        for part in tree.walk(Group("list", sides)):
            match curve, part:
                case Relation(_, ("=",)), Derivative(Var() as y, x, 1):
                    if letters(curve) >= {x, y} and not state.names.knows(part):
                        state.names = state.names.defining(part, implicit_slope(curve, part))
                        state.solving = Solving(state.solving.complex_numbers, curve=curve)


def _letters_in(written: Written) -> set[Var]:
    return {part for part in tree.walk(written.node) if isinstance(part, Var)}


def _is_sum(node: Node) -> bool:
    return isinstance(node, tree.Add | tree.Mul)


def _has_slope(node: Node) -> bool:
    return any(isinstance(p, Derivative) or getattr(p, "primes", 0) for p in tree.walk(node))


def _has_unknown_slope(node: Node) -> bool:
    return any(isinstance(p, Derivative) and isinstance(p.body, Var) for p in tree.walk(node))
