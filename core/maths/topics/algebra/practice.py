"""Practice questions on algebra."""

from core.maths.dice import Dice, Questions, poly, practice, product, remedy, terms


@practice
def like_terms(dice: Dice) -> Questions:
    (a, b), (c, d, e, f) = dice.sizes(2), dice.signed(4)
    return (
        f"Simplify {terms((a, 'x'), (c, ''), (b, 'x'))}",
        f"Simplify {terms((a, 'x'), (c, 'y'), (-b, 'x'), (d, 'y'))}",
        f"Simplify {poly(a, c, e)} - ({poly(b, d, f)})",
    )


@practice
def expanding(dice: Dice) -> Questions:
    (a, b), (c, d) = dice.sizes(2, 2, 5), dice.signed(2, 7)
    return (
        f"Expand {a}({poly(b, c)})",
        f"Expand ({poly(1, c)})({poly(1, d)})",
        f"Expand ({poly(a, c)})^2 - {b}x({poly(1, d)})",
    )


@practice
def factorising(dice: Dice) -> Questions:
    (p, q), a = dice.signed(2, 7), dice.choice((2, 3, 5))
    return (
        f"Factorise {product((a, 0), (1, p))}",
        f"Factorise {product((1, p), (1, q))}",
        f"Factorise {product((a, p + (p % a == 0)), (1, q))}",
    )


@practice
def algebraic_fractions(dice: Dice) -> Questions:
    (p, q, r), (a, b), k = dice.signed(3, 6), dice.sizes(2, 2, 5), dice.randint(1, 4)
    return (
        f"Simplify ({poly(k, 0, -k * p * p)})/({poly(1, p)})",
        f"Simplify ({product((1, p), (1, q))})/({product((1, p), (1, r))})",
        f"Simplify {a}/({poly(1, p)}) - {b}/({poly(1, q)})",
    )


@practice
def polynomial_division(dice: Dice) -> Questions:
    p, q, r, s = dice.signed(4, 5)
    return (
        f"Divide {product((1, p), (1, q))} by {poly(1, p)}",
        f"Find the remainder when {poly(1, q, r, s)} is divided by {poly(1, p)}",
        f"Divide {product((2, 2 * p + 1), (1, q, r))} by {poly(2, 2 * p + 1)}",
    )


@practice
def partial_fractions(dice: Dice) -> Questions:
    (p, q), (a, b) = dice.signed(2, 5), dice.sizes(2, 1, 5)
    top, start = poly(a + b, a * q + b * p), "Find the partial fractions of"
    return (
        f"{start} ({top})/(({poly(1, p)})({poly(1, q)}))",
        f"{start} ({top})/({product((1, p), (1, q))})",
        f"{start} ({poly(a, 2 * a * p + b, a * p * p + b * q)})/(({poly(1, q)})({poly(1, p)})^2)",
    )


@practice
def logarithms(dice: Dice) -> Questions:
    base, other = dice.randint(2, 12), dice.choice((7, 11, 13))
    power, root = dice.randint(2, 9 if base < 4 else 5 if base < 6 else 4), dice.randint(2, 3)
    odd = dice.choice([n for n in (1, 2, 3, 4, 5, 7) if n % root and base**n < 20_000])
    return (
        f"Work out log_{base}({base**power})",
        f"Work out log_{base}({other * base**power}) - log_{base}({other})",
        f"Work out log_{base**root}({base**odd})",
    )


@remedy("sign_across_bracket", "like_terms")
def _signs_in_terms(dice: Dice) -> Questions:
    (a, b), (c, d) = dice.sizes(2), dice.signed(2)
    return (
        f"Simplify {a + b}x - ({poly(b, c)})",
        f"Simplify {poly(a, d)} - ({poly(b, c)})",
        f"Simplify {poly(a, c, d)} - ({poly(b, d, c)})",
    )


@remedy("sign_across_bracket", "expanding")
def _signs_in_products(dice: Dice) -> Questions:
    (a, b), (c, d) = dice.sizes(2, 2, 6), dice.signed(2, 7)
    return (
        f"Expand -{a}({poly(b, c)})",
        f"Expand {a}({poly(1, c)}) - {b}({poly(1, d)})",
        f"Expand ({poly(a, c)})^2 - {b}x({poly(1, d)})",
    )
