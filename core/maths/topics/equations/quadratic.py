"""The quadratic formula and completing the square. Both start from ax² + bx + c = 0."""

import sympy as sp

from core.maths.build import TWO, compare, either, total_without_zeros
from core.maths.notation import plain
from core.maths.steps import Claim
from core.maths.topics.equations import rules
from core.maths.topics.equations.linear import add_to_sides, scale_sides
from core.maths.topics.equations.lines import nothing
from core.maths.topics.equations.powers import take_root
from core.maths.topics.equations.tidying import as_one_fraction, require_non_zero
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Add, Call, Div, Mul, Neg, Node, Num, PlusMinus, Pow, equation


def use_formula(work: Work, view: View, quadratic: sp.Poly) -> None:
    """Solve by the quadratic formula."""
    work.setting.methods_used.add("formula")
    a, b, c = quadratic.all_coeffs()
    require_non_zero(work, view, a)
    a_is, b_is, c_is = map(view.node, (a, b, c))
    named = f"a = {plain(a_is)}, b = {plain(b_is)} and c = {plain(c_is)}"
    discriminant = sp.expand(b**2 - 4 * a * c)
    worked = view.node(discriminant)
    unworked = Add((Pow(b_is, TWO), Neg(Mul((Num("4"), a_is, c_is), explicit=True))))
    say = f"With {named}, work out the discriminant b² − 4ac"
    work.note(rules.DISCRIMINANT, say, equation(unworked, worked))
    if work.setting.real and work.exact(worked).is_negative:
        work.setting.has_unreal_roots = True
        say = "The discriminant is negative, so there is no real solution"
        work.go(rules.NO_REAL_ROOT, say, nothing(work.unknown))
        return
    if work.setting.real and work.exact(worked).is_nonnegative is None:
        work.need(compare(worked, ">=", Num("0")))

    def formula(root: Node) -> Node:
        top = total_without_zeros([view.node(-b), PlusMinus(root)])
        return equation(work.unknown, Div(top, view.node(2 * a)))

    say = f"Put these into the formula {work.unknown.name} = (−b ± √(b² − 4ac))/(2a)"
    work.go(rules.FORMULA, say, formula(Call("sqrt", (worked,))))
    root = sp.sqrt(discriminant)
    if root.is_number:
        work.go(rules.SIMPLIFY, "Simplify the square root", formula(view.node(root)))
    values = (as_one_fraction(view, (-b + sign * root) / (2 * a)) for sign in (-1, 1))
    roots = either(equation(work.unknown, value) for value in values)
    work.go(rules.EACH_SIGN, "Work it out with each sign in turn", roots)


def complete_square(work: Work, view: View, quadratic: sp.Poly) -> None:
    """Make the left side a perfect square, and take its root."""
    work.setting.methods_used.add("completing_square")
    a, b, c = quadratic.all_coeffs()
    letter, half = quadratic.gen, b / (2 * a)
    add_to_sides(work, view, -c)
    require_non_zero(work, view, a)
    left = total_without_zeros([view.node(letter**2), view.node(2 * half * letter)])
    right = view.node(-c / a)
    if half == 0:
        scale_sides(work, view, a, dividing=True)
    else:
        work.go(rules.SCALE, f"Divide both sides by {plain(view.node(a))}", equation(left, right))
        extra = view.node(half**2)
        say = (
            f"Half of {plain(view.node(2 * half))} is {plain(view.node(half))}. "
            f"Add its square, {plain(extra)}, to both sides"
        )
        work.go(
            rules.COMPLETE_SQUARE,
            say,
            equation(total_without_zeros([left, extra]), total_without_zeros([right, extra])),
        )
        square = Pow(total_without_zeros([work.unknown, view.node(half)]), TWO)
        completed = equation(square, as_one_fraction(view, half**2 - c / a))
        work.go(
            rules.PERFECT_SQUARE, "Write the left side as a square", completed, Claim.EQUIVALENT
        )
    take_root(work)
