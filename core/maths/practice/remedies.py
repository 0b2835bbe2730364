"""Questions for the slips that a skill's usual questions seldom invite, or only when hard."""

from core.maths.practice.dice import Dice, Generator, Questions, poly


def _signs_in_sums(dice: Dice) -> Questions:
    a, b, c, d = dice.sizes(4)
    return (
        f"Work out {a + b + c} - ({a} + {b})",
        f"Work out {a + 10} - ({b + c} - {c} + {d})",
        f"Work out {a} - {d} × ({b} - {c}) - ({a} + {c})",
    )


def _signs_in_terms(dice: Dice) -> Questions:
    (a, b), (c, d) = dice.sizes(2), dice.signed(2)
    return (
        f"Simplify {a + b}x - ({poly(b, c)})",
        f"Simplify {poly(a, d)} - ({poly(b, c)})",
        f"Simplify {poly(a, c, d)} - ({poly(b, d, c)})",
    )


def _signs_in_products(dice: Dice) -> Questions:
    (a, b), (c, d) = dice.sizes(2, 2, 6), dice.signed(2, 7)
    return (
        f"Expand -{a}({poly(b, c)})",
        f"Expand {a}({poly(1, c)}) - {b}({poly(1, d)})",
        f"Expand ({poly(a, c)})^2 - {b}x({poly(1, d)})",
    )


def _signs_in_equations(dice: Dice) -> Questions:
    (a, b, x), (c, d) = dice.sizes(3), dice.signed(2)
    return (
        f"Solve {a + b + x} - (x + {b}) = {a}",
        f"Solve {a + b}x - ({poly(b, c)}) = {a * x - c}",
        f"Solve {a}({poly(1, c)}) - {b}({poly(1, d)}) = {a * (x + c) - b * (x + d)}",
    )


def _both_roots(dice: Dice) -> Questions:
    a, b, root = dice.sizes(3)
    return (
        f"Solve x^2 = {root**2}",
        f"Solve {a}x^2 = {a * root**2}",
        f"Solve (x - {b})^2 = {root**2}",
    )


def _cleared_fractions(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3, 2, 7)
    return (
        f"Solve x/{a} + {b} = {b + c}",
        f"Solve (x + {c})/{a} + {b} = {b + c}",
        f"Solve x/{a} + x/{b} = {c * (a + b)}",
    )


def _zero_indices(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3)
    return (
        f"Work out {a}^0 + {b}",
        f"Work out {a} × {b}^0 + {c}^2",
        f"Work out ({a} + {b})^0 - {c}^0 × {a}^2",
    )


# By misconception and skill.
REMEDIES: dict[tuple[str, str], Generator] = {
    ("sign_across_bracket", "negative_numbers"): _signs_in_sums,
    ("sign_across_bracket", "order_of_operations"): _signs_in_sums,
    ("sign_across_bracket", "like_terms"): _signs_in_terms,
    ("sign_across_bracket", "expanding"): _signs_in_products,
    ("sign_across_bracket", "linear_equations"): _signs_in_equations,
    ("forgot_plus_minus", "quadratic_equations"): _both_roots,
    ("multiplied_one_term", "linear_equations"): _cleared_fractions,
    ("zero_index", "powers"): _zero_indices,
}
