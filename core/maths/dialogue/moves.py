"""Doing the same to both sides: as a step does it, and as a student says it."""

import re
from dataclasses import dataclass
from typing import Any

import sympy as sp

from core.maths import tree
from core.maths.build import all_terms, is_bracket, unsigned
from core.maths.dialogue import wording, words
from core.maths.dialogue.shapes import alike
from core.maths.engine import guarded
from core.maths.notation import plain
from core.maths.steps import Claim, Rule, Step
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.tree import Comparison, Node, Relation

OWN_MOVE = Rule(
    "own_move",
    wording.WHAT_YOU_GET,
    "Do it to every term, on both sides.",
    "An equation is a balance: the same change to both sides keeps it true.",
)
EXPANDING = "expand"
OPPOSITE = {"+": "-", "-": "+", "*": "/", "/": "*"}
_SIGNS = {"−": "-", "×": "*", "x": "*", "÷": "/"}
_BY_SIGN = re.compile(r"([-+*/−×÷]|x(?= ?\d+$)) ?([\w./ ]+)")
_TURNED: dict[Comparison, Comparison] = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}


@dataclass(frozen=True)
class Move:
    sign: str  # one of + - * /
    operand: Node

    def __str__(self) -> str:
        return f"{self.sign}({plain(self.operand)})"

    @property
    def say(self) -> str:
        return wording.MOVES[self.sign].format(plain(self.operand))

    @property
    def effect(self) -> tuple[bool, Any]:
        """Whether it scales, and by how much: dividing by 3 is multiplying by 1/3."""
        value = to_sympy(self.operand)
        amount = -value if self.sign == "-" else 1 / value if self.sign == "/" else value
        return self.sign in "*/", amount


def is_balance(line: Node) -> bool:
    return isinstance(line, Relation) and len(line.sides) == 2 and bool(tree.variables(line))


def move_of(step: Step) -> Move | None:
    """Find what a step does to both sides, if it is that kind of step."""
    if not (is_balance(step.before) and is_balance(step.after)) or step.claim is Claim.FACT:
        return None
    move = guarded(lambda: _move_between(_sides(step.before), _sides(step.after)))
    return move if isinstance(move, Move) else None


def move_in(text: str, line: Node) -> Move | None:
    """Read "take away 5", "÷ 3" or "move the 5 over" as a move on a line."""
    if not is_balance(line):
        return None
    text = words.usual(text)
    said, maths = words.stems(text) - {"term", "equat"}, words.maths_in(text)
    short = re.sub(r"\s*(?:(?:to|from|on) )?(?:both|each) sides?$", "", text)
    if (signed := _BY_SIGN.fullmatch(short)) and not said and (operand := words.read(signed[2])):
        return Move(_SIGNS.get(signed[1], signed[1]), operand)
    if len(said) != 1 or len(maths) != 1 or isinstance(maths[0], Relation):
        return None
    if sign := words.OPERATIONS.get(min(said)):
        return Move(sign, maths[0])
    terms = (term for side in tree.children(line) for term in all_terms(side))
    term = next((t for t in terms if alike(unsigned(t), unsigned(maths[0]))), None)
    if said != {"move"} or term is None:
        return None
    return Move("+" if isinstance(term, tree.Neg) else "-", unsigned(term))


def step_by(move: str, line: Node) -> Step | None:
    """Carry out a move, written as `Place.move` holds it; None unless it is sound, and helps."""
    step = guarded(lambda: _expanded(line) if move == EXPANDING else _step_by(move, line))
    return step if isinstance(step, Step) else None


def _expanded(line: Node) -> Step | None:
    products = (part for part in tree.walk(line) if isinstance(part, tree.Mul))
    if not is_balance(line) or not any(is_bracket(f) for each in products for f in each.factors):
        return None
    after = tree.map_children(line, lambda side: from_sympy(sp.expand(to_sympy(side))))
    return Step(OWN_MOVE, wording.EXPAND, line, after, Claim.EQUIVALENT)


def _step_by(written: str, line: Node) -> Step | None:
    operand = words.read(written[1:])
    if operand is None or not isinstance(line, Relation):
        return None
    move, before = Move(written[0], operand), _sides(line)
    scales, amount = move.effect
    if scales and not (amount.is_number and amount.is_finite and amount != 0):
        return None
    after = [sp.expand(side * amount if scales else side + amount) for side in before]
    if not (_is_simpler(before, after) if scales else len(_terms(after)) < len(_terms(before))):
        return None
    signs = tuple(_TURNED.get(s, s) if scales and amount < 0 else s for s in line.signs)
    reached = Relation(tuple(map(from_sympy, after)), signs)
    return Step(OWN_MOVE, move.say, line, reached, Claim.EQUIVALENT)


def _is_simpler(before: list[Any], after: list[Any]) -> bool:
    """Say whether scaling frees an unknown, clears a fraction or takes out a common factor."""
    old, new = ([t.as_coeff_Mul(rational=True) for t in _terms(each)] for each in (before, after))
    freed = [sum(n == 1 and bool(of.free_symbols) for n, of in each) for each in (old, new)]
    bottoms = [sp.ilcm(1, 1, *(n.q for n, _ in each)) for each in (old, new)]
    sizes = [sum(abs(n) for n, _ in each) for each in (old, new)]
    is_smaller = bottoms[1] == 1 and sizes[1] < sizes[0]
    return bool(freed[1] > freed[0] or bottoms[1] < bottoms[0] or is_smaller)


def _move_between(before: list[Any], after: list[Any]) -> Move | None:
    gaps = {sp.expand(new - old) for old, new in zip(before, after, strict=True)}
    if len(gaps) == 1:
        gap = gaps.pop()
        is_taken = gap.could_extract_minus_sign()
        return (
            Move("-" if is_taken else "+", from_sympy(-gap if is_taken else gap)) if gap else None
        )
    ratios = {sp.cancel(new / old) for old, new in zip(before, after, strict=True) if old or new}
    if len(ratios) != 1 or not (ratio := ratios.pop()) or ratio.has(sp.zoo):
        return None
    is_division = abs(sp.numer(ratio)) == 1
    return Move("/" if is_division else "*", from_sympy(1 / ratio if is_division else ratio))


def _sides(line: Node) -> list[Any]:
    return [to_sympy(side) for side in tree.children(line)]


def _terms(sides: list[Any]) -> list[Any]:
    return [term for side in sides for term in sp.Add.make_args(sp.expand(side)) if term != 0]
