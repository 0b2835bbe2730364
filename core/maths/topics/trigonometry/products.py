"""Products of sines and cosines as sums, sums as products, and powers as first powers."""

import sympy as sp
from sympy.simplify.fu import TR8

from core.maths.build import product, signed, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.situations.definitions import maths
from core.maths.steps import Claim, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.trigonometry import rules
from core.maths.topics.trigonometry.turns import Angle
from core.maths.tree import Call, Node, Var, children, substitute, variables, walk

AS_SUMS = (
    "sin(A) cos(B) = (sin(A + B) + sin(A - B))/2",
    "cos(A) cos(B) = (cos(A - B) + cos(A + B))/2",
    "sin(A) sin(B) = (cos(A - B) - cos(A + B))/2",
)
AS_PRODUCTS = (
    "sin(A) + sin(B) = 2 sin((A + B)/2) cos((A - B)/2)",
    "sin(A) - sin(B) = 2 sin((A - B)/2) cos((A + B)/2)",
    "cos(A) + cos(B) = 2 cos((A + B)/2) cos((A - B)/2)",
    "cos(A) - cos(B) = -2 sin((A + B)/2) sin((A - B)/2)",
)
SQUARES = ("sin(A)^2 = (1 - cos(2A))/2", "cos(A)^2 = (1 + cos(2A))/2")
_A, _B = Var("A"), Var("B")


def _waves(node: Node) -> list[Call]:
    calls = (part for part in walk(node) if isinstance(part, Call) and part.name in ("sin", "cos"))
    return list(dict.fromkeys(calls))


def _held(node: Node, names: dict[Node, Node]) -> sp.Expr:
    """Give the maths to SymPy with a letter for each wave, so that none is worked out."""
    for wave in _waves(node):
        names.setdefault(wave, Var(f"w_{len(names)}"))
    return to_sympy(substitute(node, names))


def _tidied(node: Node, as_sum: bool) -> Node:
    """Work out each angle, take its minus sign outside, and gather the numbers."""
    tidy: dict[Node, Node] = {}
    for wave in _waves(node):
        size = sp.expand(to_sympy(wave.args[0]))
        is_negative = size.could_extract_minus_sign()
        inside = from_sympy(-size if is_negative else size)
        if size.is_number and "degrees" in {getattr(part, "name", "") for part in walk(wave)}:
            angle = Angle.of(wave.args[0])
            inside = angle.written(abs(angle.size))
        turned = signed(Call(wave.name, (inside,)), is_negative and wave.name == "sin")
        tidy[wave] = turned if size else from_sympy(to_sympy(wave))
    names: dict[Node, Node] = {}
    held = _held(substitute(node, tidy), names)
    back: dict[Node, Node] = {letter: wave for wave, letter in names.items()}
    parts = sp.Add.make_args(sp.expand(held)) if as_sum else (held,)
    return total(substitute(from_sympy(part), back) for part in parts)


def _by_formula(written: Node, formulas: tuple[str, ...]) -> Solution | None:
    waves, working = _waves(written), Working()
    orders: tuple[list[Call], ...] = (waves, waves[::-1]) if len(waves) == 2 else ()
    for line, (first, second) in ((maths(f), order) for f in formulas for order in orders):
        angles: dict[Node, Node] = {_A: first.args[0], _B: second.args[0]}
        left, right = (substitute(side, angles) for side in children(line))
        names: dict[Node, Node] = {}
        factor = sp.cancel(_held(written, names) / _held(left, names))
        if factor.is_number:
            working.write(rules.SUM_AND_PRODUCT, "Pick the formula", line, Claim.FACT)
            filled = right if factor == 1 else product((from_sympy(factor), right))
            say = f"Put in A = {plain(angles[_A])} and B = {plain(angles[_B])}"
            working.write(rules.SUM_AND_PRODUCT, say, filled)
            shown = _tidied(filled, formulas is AS_SUMS)
            working.write(rules.SUM_AND_PRODUCT, "Work out the angles, and tidy up", shown)
            return _finished(working, written, shown)
    return None


def _finished(working: Working, written: Node, shown: Node) -> Solution:
    agreed = agree(written, shown)
    return working.finish(to_sympy(shown), shown, "trig_identities", agreed, "trying values")


def sum_or_product(task: Task) -> Solution:
    written = task.slot("expression")
    ways: dict[str, list[tuple[str, ...]]] = {"sum": [AS_SUMS], "product": [AS_PRODUCTS]}
    either: list[tuple[str, ...]] = [AS_SUMS, AS_PRODUCTS]
    for formulas in ways.get(task.choice("into") or "", either):
        if solution := _by_formula(written, formulas):
            return solution
    raise CannotSolve("None of the sum and product formulas fits that.")


def first_powers(task: Task) -> Solution:
    written, working = task.slot("expression"), Working()
    expression = to_sympy(written).replace(sp.tan, lambda angle: sp.sin(angle) / sp.cos(angle))
    if not variables(written) or expression.has(sp.sec, sp.csc, sp.cot):
        raise CannotSolve("I can lower the powers of sines, cosines and tangents.")
    for square in SQUARES:
        working.write(rules.LOWER_POWER, "Use a double angle formula", maths(square), Claim.FACT)

    def lowered(part: sp.Expr) -> sp.Expr:
        for _ in range(4):  # each pass halves the powers
            part = sp.expand(TR8(part))
        return part

    top, bottom = map(lowered, sp.fraction(sp.together(expression)))
    shown = from_sympy(top / bottom if bottom.is_number else sp.factor_terms(top / bottom))
    working.write(rules.LOWER_POWER, "Replace each square and product, and collect terms", shown)
    return _finished(working, written, shown)
