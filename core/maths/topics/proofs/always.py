"""Claims about every number: that something is a multiple, or is never negative."""

from fractions import Fraction
from itertools import product

import sympy as sp

from core.maths.build import ONE, TWO, ZERO, compare, integer, numeral, total, unused_letter
from core.maths.build import product as side_by_side
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at, value_at
from core.maths.steps import Claim, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.proofs import rules
from core.maths.topics.proofs.identities import NO_PROOF, SKILL, disproved, proved
from core.maths.tree import Add, Const, Mul, Neg, Node, Pow, Relation, equation, substitute
from core.maths.tree import variables as letters_of

MOST_CASES = 9
MOST_LETTERS = 3
TRIED_UP_TO = {1: 40, 2: 8, 3: 4}  # by the number of letters


def show_multiple(task: Task) -> Solution:
    """Show that an expression is a multiple of a number, or is odd, for all whole numbers."""
    subject, divisor, working = task.slot("subject"), integer(task.slot("of")) or 0, Working()
    left, letters = int(task.choice("leaves") == "one"), letters_of(subject)
    if divisor < 2 or not 0 < len(letters) <= MOST_LETTERS:
        raise CannotSolve("I need an expression in whole numbers, and a number to divide it by.")
    for values in product(range(1, TRIED_UP_TO[len(letters)]), repeat=len(letters)):
        at: dict[Node, Node] = dict(zip(letters, map(numeral, values), strict=True))
        value = value_at(substitute(subject, at), {})
        if not isinstance(value, Fraction):
            break
        if value % divisor != left:
            return _fails(subject, at, divisor, left)
    agreed = True if values[0] > 1 else None
    expanded = sp.expand(to_sympy(subject))
    if not expanded.is_polynomial():
        _by_induction(working, subject, divisor, left)
    else:
        line = working.show(Task("expand", (subject,))).shown
        if factored := _as_multiple(expanded, divisor, left):
            say = f"Take out {divisor}. The bracket is a whole number"
            working.write(rules.TAKE_OUT_MULTIPLE, say, equation(line, factored), Claim.FACT)
        else:
            _by_cases(working, subject, divisor, left)
    working.assumed.append("I took the letters to stand for whole numbers.")
    claim = "odd" if left else "even" if divisor == 2 else f"a multiple of {divisor}"
    return proved(working, agreed, "trying whole numbers", f"Shown: it is always {claim}")


def _fails(subject: Node, at: dict[Node, Node], divisor: int, left: int) -> Solution:
    working, said = Working(), ", ".join(plain(equation(*pair)) for pair in at.items())
    found = working.work_out(rules.COUNTEREXAMPLE, f"Try {said}", substitute(subject, at))
    working.assumed.append("I took the letters to stand for any positive whole numbers.")
    words = f"That is not always true: when {said}, it is {plain(found.shown)}"
    agreed = bool(found.answer % divisor != left)
    return working.finish(
        sp.false, Const("false"), SKILL, agreed, "recalculating", answer_words=words
    )


def _as_multiple(value: sp.Expr, divisor: int, left: int) -> Node | None:
    """Write 8n + 5 as 4(2n + 1) + 1, if the bracket's coefficients are whole."""
    inside = sp.expand((value - left) / divisor)
    if not all(each.is_Integer for each in inside.as_coefficients_dict().values()):
        return None
    multiple = Mul((numeral(divisor), from_sympy(inside)), explicit=not inside.is_Add)
    return Add((multiple, ONE)) if left else multiple


def _by_cases(working: Working, subject: Node, divisor: int, left: int) -> None:
    (n, *others), k = letters_of(subject), unused_letter("kmq", subject)
    parts = [prime**power for prime, power in sp.factorint(divisor).items()]
    if others or max(parts) > MOST_CASES:
        raise CannotSolve(NO_PROOF)
    for part in parts:
        for remainder in range(part):
            case = from_sympy(part * to_sympy(k) + remainder)
            line = substitute(subject, {n: case})
            if not (factored := _as_multiple(to_sympy(line), part, left)):
                raise CannotSolve(NO_PROOF)
            say = f"If {plain(equation(n, case))}"
            working.write(rules.EACH_REMAINDER, say, equation(line, factored), Claim.FACT)
    if len(parts) > 1:
        line = equation(Mul(tuple(map(numeral, parts)), explicit=True), numeral(divisor))
        say = "It is a multiple of each of these, and they share no factor"
        working.write(rules.EACH_REMAINDER, say, line, Claim.FACT)


def _by_induction(working: Working, subject: Node, divisor: int, left: int) -> None:
    """Write f(n + 1) as a whole number times f(n), plus a multiple of the divisor."""
    (n, *others), value = letters_of(subject), sp.expand(to_sympy(subject))
    x, powers = to_sympy(n), [each for each in value.atoms(sp.Pow) if each.exp.free_symbols]
    growth = [sp.simplify(each.subs(x, x + 1) / each) for each in powers]
    is_whole = all(
        g.is_Integer and p.subs(x, 1).is_Integer for g, p in zip(growth, powers, strict=True)
    )
    if others or left or not is_whole:
        raise CannotSolve(NO_PROOF)
    if not value.xreplace({each: sp.Dummy() for each in powers}).is_polynomial():
        raise CannotSolve(NO_PROOF)
    following = substitute(subject, {n: Add((n, ONE))})
    for ratio in sorted(growth):
        rest = _as_multiple(sp.expand(to_sympy(following)) - ratio * value, divisor, 0)
        if rest and value.subs(x, 1) % divisor == 0:
            first = equation(substitute(subject, {n: ONE}), from_sympy(value.subs(x, 1)))
            working.write(rules.INDUCTION, f"It is true when {n.name} = 1", first, Claim.FACT)
            line = equation(following, Add((Mul((from_sympy(ratio), subject)), rest)))
            say = f"If it is true for {n.name}, both parts of the next case are multiples"
            working.write(rules.INDUCTION, say, line, Claim.FACT)
            working.assumed.append(f"This is for {n.name} = 1, 2, 3 and so on.")
            return
    raise CannotSolve(NO_PROOF)


def show_inequality(task: Task) -> Solution:
    """Show that one side is always the greater, by writing the difference as a sum of squares."""
    claim, working = task.slot("claim"), Working()
    if not isinstance(claim, Relation) or claim.signs[0] not in ("<", "<=", ">", ">="):
        raise CannotSolve(NO_PROOF)
    if len(claim.signs) > 1 or len(letters_of(claim)) > MOST_LETTERS:
        raise CannotSolve(NO_PROOF)
    big, small = claim.sides if ">" in claim.signs[0] else claim.sides[::-1]
    gap, is_strict = big if small == ZERO else Add((big, Neg(small))), "=" not in claim.signs[0]
    squares, rest = _as_squares(sp.expand(to_sympy(gap)))
    if not rest.is_number or rest < 0 or (is_strict and rest == 0) or not squares:
        return disproved(claim, task.conditions)
    line = total([*squares, *([from_sympy(rest)] if rest else [])])
    say = "Start from the greater side" if small == ZERO else "Take the smaller side from the other"
    working.write(rules.SQUARES, say, gap)
    working.write(rules.SQUARES, "Complete the square", equation(gap, line), Claim.FACT)
    least = compare(line, ">=", from_sympy(rest))
    working.write(rules.SQUARES, "A square is never negative", least, Claim.FACT)
    letters = letters_of(claim)
    grid = product([numeral(Fraction(n, 2)) for n in range(-5, 6, 2)], repeat=len(letters))
    agreed = all(
        holds_at(substitute(claim, dict(zip(letters, at, strict=True))), {}) for at in grid
    )
    return proved(working, agreed, "trying numbers", f"Shown: {plain(claim)} for all real values")


def _as_squares(value: sp.Expr) -> tuple[list[Node], sp.Expr]:
    """Complete the square in each letter in turn, and give what is left over."""
    squares: list[Node] = []
    for x in sorted(value.free_symbols, key=str):
        while (shape := value.as_poly(x)) and shape.degree() > 0 and shape.degree() % 2 == 0:
            half, lead = shape.degree() // 2, shape.LC()
            if not (lead.is_number and lead > 0):
                break
            inside = x**half + shape.nth(2 * half - 1) / (2 * lead) * x ** (half - 1)
            if half > 1 and shape.nth(2 * half - 1) == 0 and shape.nth(half).is_negative:
                inside += shape.nth(half) / (2 * lead)
            squares.append(side_by_side([from_sympy(lead), Pow(from_sympy(inside), TWO)]))
            value = sp.expand(value - lead * inside**2)
    return squares, value
