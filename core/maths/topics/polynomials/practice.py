"""Practice questions on polynomials."""

from core.maths.dice import Dice, Questions, poly, practice, product, terms


@practice
def polynomial_parts(dice: Dice) -> Questions:
    (a, b, c), (m, n) = dice.signed(3), dice.sizes(2, 2, 6)
    mixed = terms((a, "x"), (b, f"x^{m}"), (c, f"x^{n}"), (m, ""))
    return (
        f"Find the degree of {mixed}",
        f"Find the leading coefficient of {mixed}",
        f"Find the degree of (x^{m} + {n})({terms((a, f'x^{n}'), (b, 'x'))})",
    )


@practice
def roots_and_coefficients(dice: Dice) -> Questions:
    a, (b, c) = dice.randint(2, 5), dice.signed(2)
    named = "If α and β are the roots of"
    return (
        f"Find the sum of the roots of {poly(a, b, -abs(c))} = 0",
        f"{named} {poly(1, b, c)} = 0, find α^2 + β^2",
        f"{named} {poly(a, b, c)} = 0, find α/β + β/α",
    )


@practice
def root_conditions(dice: Dice) -> Questions:
    a, b = dice.sizes(2, 2, 7)
    return (
        f"Find k if x^2 + {2 * a}x + k = 0 has equal roots",
        f"Find k if x^2 + kx + {b * b} = 0 has equal roots",
        f"Find k if {a}x^2 + kx + {a * b * b} = 0 has no real roots",
    )


@practice
def factor_theorem(dice: Dice) -> Questions:
    (p, q, r), left = dice.signed(3, 4), dice.randint(2, 9)
    return (
        f"Is {poly(1, dice.choice((p, -p)))} a factor of {product((1, p), (1, q), (1, r))}?",
        f"Find k if {poly(1, p)} is a factor of x^3 + kx + {abs(p) * left}",
        f"Find a and b if {poly(1, p)} and {poly(1, q)} are factors of "
        f"x^3 + ax^2 + bx + {abs(p * q * r)}",
    )
