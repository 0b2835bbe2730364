"""The page that a solution is written on, and the view of it that polynomial algebra gets."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal

import sympy as sp

from core.maths.build import (
    all_terms,
    contains,
    negative,
    over,
    product_minus_first,
    total_without_zeros,
)
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Claim, Rule, Step, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Rounding
from core.maths.topics.equations import rules
from core.maths.tree import (
    Call,
    Div,
    Node,
    Num,
    Pow,
    Relation,
    Var,
    map_children,
    substitute,
    variables,
)

MOST_DECIMAL_PLACES = 12
MOST_MOVES = 120
BRIEF_RULES = (rules.BALANCE, rules.SCALE, rules.SCALE_BY_NEGATIVE, rules.SIMPLIFY, rules.SWAP)


@dataclass
class Setting:
    """What all the branches of one solution share."""

    turns: Var  # the letter for any whole number, in a general solution
    method: str | None = None
    conditions: tuple[Node, ...] = ()
    real: bool = True
    decimals: bool = False  # the question uses decimals, so the working does too
    degrees: bool = False
    rounding: Rounding | None = None  # applied afterwards, to the answer as it is shown
    needs: list[Relation] = field(default_factory=list)  # what the other letters must satisfy
    methods_used: set[str] = field(default_factory=set)
    has_open_case: bool = False  # some case was true for every value, so no list is complete
    spellings: dict[sp.Expr, Node] = field(default_factory=dict)  # how each value was written
    has_unreal_roots: bool = False
    moves: int = 0

    def count_move(self) -> None:
        """Give up on working that goes round in circles."""
        self.moves += 1
        if self.moves > MOST_MOVES:
            raise CannotSolve("I couldn't find a way through that one.")


class Work(Trail):
    """A trail of statements about one unknown."""

    def __init__(self, start: Node, unknown: Var, setting: Setting) -> None:
        super().__init__(start)
        self.start = start
        self.unknown = unknown
        self.setting = setting

    @property
    def relation(self) -> Relation:
        """Return the current line, which is an equation or an inequality."""
        assert isinstance(self.line, Relation)
        return self.line

    def go(
        self,
        rule: Rule,
        say: str,
        after: Node,
        claim: Claim = Claim.EQUIVALENT,
        detail: tuple[Step, ...] = (),
    ) -> None:
        """Move on to a new line, with no step if it would only be written differently."""
        if self.looks_same(after, self.line):
            self.line = after
        else:
            super().go(rule, say, after, claim, detail)

    @staticmethod
    def looks_same(first: Node, second: Node) -> bool:
        """Tell whether two lines differ only in their spaces and times signs."""
        return first == second or _look(first) == _look(second)

    def restyle(self, line: Node) -> None:
        """Write the current line another way, in the step that reached it."""
        if self.steps and self.steps[-1].after == self.line:
            self.steps[-1] = replace(self.steps[-1], after=line)
        self.line = line

    def follow(self, branch: Work) -> None:
        """Carry on from the end of a separate piece of working."""
        self.steps += branch.steps
        self.line = branch.line

    def join(self, branches: list[Work], together: Node) -> None:
        """Show the working for several cases, folded into one step if it is routine."""
        steps = tuple(step for branch in branches for step in branch.introduced())
        if len(branches) == 1:
            self.follow(branches[0])
            self.line = together
        elif all(step.rule in BRIEF_RULES for step in steps):
            self.go(rules.EACH_CASE, "Solve each one", together, detail=steps)
        else:
            self.steps += steps
            if together == steps[-1].after:
                self.line = together
            else:
                self.go(rules.EACH_CASE, "Put the cases together", together, Claim.ASIDE)

    def introduced(self) -> list[Step]:
        """List the steps, with the first saying which line it starts from."""
        if not self.steps:
            return []
        first = self.steps[0]
        say = f"For {plain(first.before)}: {first.say[0].lower()}{first.say[1:]}"
        return [replace(first, say=say), *self.steps[1:]]

    def with_sides(self, sides: Iterable[Node]) -> Relation:
        """Put new sides round the signs of the current line."""
        return Relation(tuple(sides), self.relation.signs)

    def branch(self, start: Node, unknown: Var | None = None) -> Work:
        """Start a separate piece of working."""
        return Work(start, unknown or self.unknown, self.setting)

    def varies(self, node: Node) -> bool:
        """Tell whether a node holds the unknown."""
        return contains(node, self.unknown)

    def exact(self, node: Node) -> sp.Expr:
        """Find the exact value of a node."""
        return to_sympy(node, real=self.setting.real)

    def write(self, value: sp.Expr) -> Node:
        """Write a value in the style of the question."""
        return View(self).node(value)

    def remember(self, node: Node) -> sp.Expr:
        """Find a node's exact value, and keep the way that it was written."""
        value = self.exact(node)
        self.setting.spellings.setdefault(value, node)
        return value

    def recall(self, value: sp.Expr) -> Node:
        """Write a value as it was written before, if it was."""
        return self.setting.spellings.get(value) or self.write(value)

    def need(self, condition: Relation) -> None:
        """Record what a move took for granted about the other letters."""
        if condition not in self.setting.needs:
            self.setting.needs.append(condition)


class View:
    """Turns nodes into polynomials and back, with a stand-in letter for each block.

    A block is a part that must be left as written: √(x + 1), 2^x, sin x, or one named as `whole`.
    """

    def __init__(self, work: Work, *whole: Node) -> None:
        self._work = work
        self._whole = set(whole) - {work.unknown}
        self._stand_ins: dict[Node, Var] = {}

    def value(self, node: Node) -> sp.Expr:
        """Find a node's value in terms of the stand-ins."""
        return self._work.exact(self._hide(node))

    def node(self, value: sp.Expr) -> Node:
        """Write a value, with the blocks put back."""
        written = from_sympy(value)
        if self._work.setting.decimals or self._work.setting.degrees:
            written = total_without_zeros(self._styled(term) for term in all_terms(written))
        return substitute(written, {letter: block for block, letter in self._stand_ins.items()})

    def varies(self, value: sp.Expr) -> bool:
        """Tell whether a value depends on the unknown."""
        return self._work.varies(self.node(value))

    def _hide(self, node: Node) -> Node:
        if node in self._whole or self._is_block(node):
            return self._stand_ins.setdefault(node, Var(f"zz_{len(self._stand_ins)}"))
        return map_children(node, self._hide)

    def _is_block(self, node: Node) -> bool:
        work = self._work
        if isinstance(node, Call):
            if isinstance(node.args[0], Div) and variables(node):
                return True
            # SymPy would write log₂ 7 as a quotient of natural logarithms.
            return work.varies(node) or (node.name == "log" and not work.exact(node).is_Rational)
        if isinstance(node, Pow) and work.varies(node):
            return work.varies(node.exponent) or not work.exact(node.exponent).is_Integer
        return (
            isinstance(node, Pow) and isinstance(node.base, Div) and bool(variables(node.exponent))
        )

    def _styled(self, term: Node) -> Node:
        size, rest = self._work.exact(term).as_coeff_Mul()
        if self._work.setting.degrees and sp.pi in sp.Mul.make_args(rest):
            angle = Call("degrees", (_decimal(abs(size) * 180) or from_sympy(abs(size) * 180),))
            styled = product_minus_first([angle, from_sympy(rest / sp.pi)])
        elif self._work.setting.decimals and (digits := _decimal(abs(size))):
            top, bottom = sp.fraction(rest)
            styled = over(product_minus_first([digits, from_sympy(top)]), from_sympy(bottom))
        else:
            return term
        return negative(styled) if size < 0 else styled


def _decimal(size: sp.Rational) -> Num | None:
    for places in range(MOST_DECIMAL_PLACES + 1):
        if (size * 10**places).is_Integer:
            return Num(f"{Decimal(f'{size * 10**places}e-{places}'):f}")
    return None


def _look(line: Node) -> str:
    return plain(line).replace(" ", "").replace("×", "")
