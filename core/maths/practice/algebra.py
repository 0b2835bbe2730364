"""Practice with expressions, functions and sequences."""

from core.maths.practice.dice import Dice, Questions, listed, poly, product, terms, topic


@topic
def like_terms(dice: Dice) -> Questions:
    (a, b), (c, d, e, f) = dice.sizes(2), dice.signed(4)
    return (
        f"Simplify {terms((a, 'x'), (c, ''), (b, 'x'))}",
        f"Simplify {terms((a, 'x'), (c, 'y'), (-b, 'x'), (d, 'y'))}",
        f"Simplify {poly(a, c, e)} - ({poly(b, d, f)})",
    )


@topic
def expanding(dice: Dice) -> Questions:
    (a, b), (c, d) = dice.sizes(2, 2, 5), dice.signed(2, 7)
    return (
        f"Expand {a}({poly(b, c)})",
        f"Expand ({poly(1, c)})({poly(1, d)})",
        f"Expand ({poly(a, c)})^2 - {b}x({poly(1, d)})",
    )


@topic
def factorising(dice: Dice) -> Questions:
    (p, q), a = dice.signed(2, 7), dice.choice((2, 3, 5))
    return (
        f"Factorise {product((a, 0), (1, p))}",
        f"Factorise {product((1, p), (1, q))}",
        f"Factorise {product((a, p + (p % a == 0)), (1, q))}",
    )


@topic
def algebraic_fractions(dice: Dice) -> Questions:
    (p, q, r), (a, b), k = dice.signed(3, 6), dice.sizes(2, 2, 5), dice.randint(1, 4)
    return (
        f"Simplify ({poly(k, 0, -k * p * p)})/({poly(1, p)})",
        f"Simplify ({product((1, p), (1, q))})/({product((1, p), (1, r))})",
        f"Simplify {a}/({poly(1, p)}) - {b}/({poly(1, q)})",
    )


@topic
def polynomial_division(dice: Dice) -> Questions:
    p, q, r, s = dice.signed(4, 5)
    return (
        f"Divide {product((1, p), (1, q))} by {poly(1, p)}",
        f"Find the remainder when {poly(1, q, r, s)} is divided by {poly(1, p)}",
        f"Divide {product((2, 2 * p + 1), (1, q, r))} by {poly(2, 2 * p + 1)}",
    )


@topic
def partial_fractions(dice: Dice) -> Questions:
    (p, q), (a, b) = dice.signed(2, 5), dice.sizes(2, 1, 5)
    top, start = poly(a + b, a * q + b * p), "Find the partial fractions of"
    return (
        f"{start} ({top})/(({poly(1, p)})({poly(1, q)}))",
        f"{start} ({top})/({product((1, p), (1, q))})",
        f"{start} ({poly(a, 2 * a * p + b, a * p * p + b * q)})/(({poly(1, q)})({poly(1, p)})^2)",
    )


@topic
def trig_identities(dice: Dice) -> Questions:
    a, (one, other) = dice.randint(2, 12), dice.sample(("sin", "cos"), 2)
    x = dice.choice("xytθ")
    return (
        f"Simplify {a} tan({x}) cos({x})",
        f"Simplify ({a} - {a} {one}({x})^2)/{other}({x})",
        f"Simplify ({a} sin(2{x}))/(1 + cos(2{x}))",
    )


@topic
def functions(dice: Dice) -> Questions:
    (a, n), (b, c) = dice.sizes(2, 2, 6), dice.signed(2)
    return (
        f"If f(x) = {poly(a, b, c)}, find f(-{n})",
        f"Find the inverse of f(x) = {poly(a, b)}",
        f"Find the domain of f(x) = sqrt({poly(1, abs(b))})/({poly(1, -a)})",
    )


@topic
def progressions(dice: Dice) -> Questions:
    (first, step), n, ratio = dice.sizes(2), dice.randint(12, 19), dice.randint(2, 3)
    arithmetic = listed([first + step * k for k in range(4)])
    geometric = listed([first * ratio**k for k in range(4)])
    return (
        f"Find the {n}th term of {arithmetic}, ...",
        f"Find the sum of the first {n} terms of {arithmetic}, ...",
        f"Find the sum of the first {dice.randint(6, 9)} terms of {geometric}, ...",
    )


@topic
def series(dice: Dice) -> Questions:
    (a, b), n = dice.sizes(2, 2, 6), dice.randint(10, 30)
    return (
        f"Find the sum of {a}k for k = 1 to {n}",
        f"Find the sum of k^2 + {b}k for k = 1 to {n}",
        f"Find the sum of {a}({dice.fraction(b)})^k for k = 0 to infinity",
    )
