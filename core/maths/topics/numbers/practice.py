"""Practice questions on numbers."""

from math import prod

from core.maths.dice import Dice, Questions, practice, remedy

_INDICES = ((-1, 2), (3, 2), (-3, 2), (-1, 3), (2, 3), (-2, 3))


@practice
def negative_numbers(dice: Dice) -> Questions:
    a, b, c, d = dice.sizes(4, 2, 12)
    return (
        f"Work out -{a} + {b} - {c}",
        f"Work out -{a} - (-{b}) + (-{c})",
        f"Work out (-{a}) × (-{b}) - {c * d} ÷ (-{d})",
    )


@practice
def order_of_operations(dice: Dice) -> Questions:
    a, b, c, d = dice.sizes(4)
    return (
        f"Work out {a} + {b} × {c}",
        f"Work out {a} × ({b} + {c}) - {b * d} ÷ {d}",
        f"Work out {a} + ({b + c} - {c})^2 × {d} - {a * c} ÷ {a}",
    )


@practice
def primes(dice: Dice) -> Questions:
    factors = [dice.choices((2, 3, 5, 7, 11, 13), (5, 4, 3, 2, 2, 1), k=k) for k in (3, 4, 5)]
    easy, medium, hard = (f"Find the prime factors of {prod(chosen)}" for chosen in factors)
    return easy, medium, hard


@practice
def hcf_lcm(dice: Dice) -> Questions:
    (a, b, c), shared = dice.sizes(3), dice.randint(2, 8)
    return (
        f"Find the HCF of {shared * a} and {shared * b}",
        f"Find the LCM of {shared * a} and {shared * b}",
        f"Find the LCM of {shared * a}, {shared * b} and {2 * c + 1}",
    )


@practice
def remainders(dice: Dice) -> Questions:
    def question(divisor: int, most: int) -> str:
        dividend = divisor * dice.randint(3, most) + dice.randint(1, divisor - 1)
        return f"Find the remainder when {dividend} is divided by {divisor}"

    return (
        question(dice.randint(3, 9), 11),
        question(dice.randint(11, 19), 30),
        question(dice.randint(21, 59), 200),
    )


@practice
def fractions(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3)
    first, second, third = map(dice.fraction, (a, b, c))
    return (
        f"Work out {first} + {dice.fraction(2 * a)}",
        f"Work out {first} {dice.choice('+×÷')} {second}",
        f"Work out ({dice.randint(2, 4)} {first} - {second}) ÷ {third}",
    )


@practice
def decimals(dice: Dice) -> Questions:
    (a, b), c = dice.sizes(2, 11, 99), dice.randint(2, 9)
    return (
        f"Work out {a / 10:g} + {b / 100:g}",
        f"Work out {a / 10:g} × {c / 10:g}",
        f"Work out {a * c / 100:g} ÷ {c / 10:g} - {b / 100:g}",
    )


@practice
def percentages(dice: Dice) -> Questions:
    whole, rate = 20 * dice.randint(2, 25), dice.choice((5, 15, 30, 35, 45, 60))
    return (
        f"Find {dice.choice((10, 20, 25, 50, 75))}% of {whole}",
        f"Find {rate}% of {whole}",
        f"Find the percentage change from {whole} to {whole + whole * rate // 100}",
    )


@practice
def powers(dice: Dice) -> Questions:
    (a, b, c), root, (top, bottom) = dice.sizes(3), dice.randint(2, 10), dice.choice(_INDICES)
    return (
        f"Simplify x^{a} × x^{b}",
        f"Simplify (x^{a})^{b} ÷ x^{c}",
        f"Work out {root**bottom}^({top}/{bottom})",
    )


@practice
def surds(dice: Dice) -> Questions:
    (a, b), free = dice.sizes(2, 2, 8), dice.choice((2, 3, 5, 6, 7, 10, 11))
    return (
        f"Simplify sqrt({a * a * free})",
        f"Simplify sqrt({a * a * free}) + sqrt({b * b * free})",
        f"Rationalise {abs(a * a - free)}/({a} {dice.choice('+-')} sqrt({free}))",
    )


@remedy("sign_across_bracket", "negative_numbers", "order_of_operations")
def _signs_in_sums(dice: Dice) -> Questions:
    a, b, c, d = dice.sizes(4)
    return (
        f"Work out {a + b + c} - ({a} + {b})",
        f"Work out {a + 10} - ({b + c} - {c} + {d})",
        f"Work out {a} - {d} × ({b} - {c}) - ({a} + {c})",
    )


@remedy("zero_index", "powers")
def _zero_indices(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3)
    return (
        f"Work out {a}^0 + {b}",
        f"Work out {a} × {b}^0 + {c}^2",
        f"Work out ({a} + {b})^0 - {c}^0 × {a}^2",
    )


@practice
def rounding(dice: Dice) -> Questions:
    a, b, c, d = dice.sizes(4, 1, 9)
    return (
        f"Round {a}{b}{c}{d} to the nearest hundred",
        f"Round {a}.{b}{c}{d} to 2 decimal places",
        f"Round 0.00{a}{b}{c}{d} to 2 significant figures",
    )
