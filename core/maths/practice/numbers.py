"""Practice with numbers."""

from math import prod

from core.maths.practice.dice import Dice, Questions, listed, terms, topic

_INDICES = ((-1, 2), (3, 2), (-3, 2), (-1, 3), (2, 3), (-2, 3))


@topic
def negative_numbers(dice: Dice) -> Questions:
    a, b, c, d = dice.sizes(4, 2, 12)
    return (
        f"Work out -{a} + {b} - {c}",
        f"Work out -{a} - (-{b}) + (-{c})",
        f"Work out (-{a}) × (-{b}) - {c * d} ÷ (-{d})",
    )


@topic
def order_of_operations(dice: Dice) -> Questions:
    a, b, c, d = dice.sizes(4)
    return (
        f"Work out {a} + {b} × {c}",
        f"Work out {a} × ({b} + {c}) - {b * d} ÷ {d}",
        f"Work out {a} + ({b + c} - {c})^2 × {d} - {a * c} ÷ {a}",
    )


@topic
def primes(dice: Dice) -> Questions:
    factors = [dice.choices((2, 3, 5, 7, 11, 13), (5, 4, 3, 2, 2, 1), k=k) for k in (3, 4, 5)]
    easy, medium, hard = (f"Find the prime factors of {prod(chosen)}" for chosen in factors)
    return easy, medium, hard


@topic
def hcf_lcm(dice: Dice) -> Questions:
    (a, b, c), shared = dice.sizes(3), dice.randint(2, 8)
    return (
        f"Find the HCF of {shared * a} and {shared * b}",
        f"Find the LCM of {shared * a} and {shared * b}",
        f"Find the LCM of {shared * a}, {shared * b} and {2 * c + 1}",
    )


@topic
def remainders(dice: Dice) -> Questions:
    def question(divisor: int, most: int) -> str:
        dividend = divisor * dice.randint(3, most) + dice.randint(1, divisor - 1)
        return f"Find the remainder when {dividend} is divided by {divisor}"

    return (
        question(dice.randint(3, 9), 11),
        question(dice.randint(11, 19), 30),
        question(dice.randint(21, 59), 200),
    )


@topic
def fractions(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3)
    first, second, third = map(dice.fraction, (a, b, c))
    return (
        f"Work out {first} + {dice.fraction(2 * a)}",
        f"Work out {first} {dice.choice('+×÷')} {second}",
        f"Work out ({dice.randint(2, 4)} {first} - {second}) ÷ {third}",
    )


@topic
def decimals(dice: Dice) -> Questions:
    (a, b), c = dice.sizes(2, 11, 99), dice.randint(2, 9)
    return (
        f"Work out {a / 10:g} + {b / 100:g}",
        f"Work out {a / 10:g} × {c / 10:g}",
        f"Work out {a * c / 100:g} ÷ {c / 10:g} - {b / 100:g}",
    )


@topic
def percentages(dice: Dice) -> Questions:
    whole, rate = 20 * dice.randint(2, 25), dice.choice((5, 15, 30, 35, 45, 60))
    return (
        f"Find {dice.choice((10, 20, 25, 50, 75))}% of {whole}",
        f"Find {rate}% of {whole}",
        f"Find the percentage change from {whole} to {whole + whole * rate // 100}",
    )


@topic
def powers(dice: Dice) -> Questions:
    (a, b, c), root, (top, bottom) = dice.sizes(3), dice.randint(2, 10), dice.choice(_INDICES)
    return (
        f"Simplify x^{a} × x^{b}",
        f"Simplify (x^{a})^{b} ÷ x^{c}",
        f"Work out {root**bottom}^({top}/{bottom})",
    )


@topic
def surds(dice: Dice) -> Questions:
    (a, b), free = dice.sizes(2, 2, 8), dice.choice((2, 3, 5, 6, 7, 10, 11))
    return (
        f"Simplify sqrt({a * a * free})",
        f"Simplify sqrt({a * a * free}) + sqrt({b * b * free})",
        f"Rationalise {abs(a * a - free)}/({a} {dice.choice('+-')} sqrt({free}))",
    )


@topic
def counting(dice: Dice) -> Questions:
    n, r, k = dice.randint(5, 19), dice.randint(2, 4), dice.randint(4, 7)
    return f"Work out {n}P{r}", f"Work out {n}C{r}", f"Work out {n}C{r} × {k}C2"


@topic
def averages(dice: Dice) -> Questions:
    few, many = dice.sizes(3, 2, 15), dice.sizes(6, 12, 80)
    return (
        f"Find the mean of {listed([*few, 8 - sum(few) % 4])}",
        f"Find the median of {listed(many)}",
        f"Find the mean of {listed([*many, -7 - sum(many) % 7])}",
    )


@topic
def spread(dice: Dice) -> Questions:
    mean, scale = dice.randint(12, 30), dice.randint(1, 3)
    data = [mean + scale * offset for offset in dice.sample((-3, -1, 0, 1, 3), 5)]
    return (
        f"Find the range of {listed(dice.sizes(6, 2, 40))}",
        f"Find the population variance of {listed(data)}",
        f"Find the population standard deviation of {listed(data)}",
    )


@topic
def complex_numbers(dice: Dice) -> Questions:
    def number(real: int, imaginary: int) -> str:
        return f"({terms((real, ''), (imaginary, 'i'))})"

    a, b, c, d = dice.signed(4, 6)
    return (
        f"Simplify {number(a, b)} - {number(c, d)}",
        f"Simplify {number(a, b)}{number(c, d)}",
        f"Simplify {number(a * c - b * d, a * d + b * c)}/{number(c, d)}",
    )


@topic
def logarithms(dice: Dice) -> Questions:
    base, other = dice.randint(2, 12), dice.choice((7, 11, 13))
    power, root = dice.randint(2, 9 if base < 4 else 5 if base < 6 else 4), dice.randint(2, 3)
    odd = dice.choice([n for n in (1, 2, 3, 4, 5, 7) if n % root and base**n < 20_000])
    return (
        f"Work out log_{base}({base**power})",
        f"Work out log_{base}({other * base**power}) - log_{base}({other})",
        f"Work out log_{base**root}({base**odd})",
    )


@topic
def trig_values(dice: Dice) -> Questions:
    name, part = dice.choice(("sin", "cos", "tan")), dice.choice((3, 4, 6))
    angle, times = 180 // part, dice.choice(("", "2 ", "4 ", "6 ", "8 "))
    beyond = dice.choice((180 - angle, 180 + angle, 360 - angle, 360 + angle, -angle))
    parts = dice.choice((part - 1, part + 1, 2 * part - 1, 2 * part + 1, 3 * part - 1))
    return (
        f"Find the exact value of {times}{name}({angle}°)",
        f"Find the exact value of {name}({beyond}°)",
        f"Find the exact value of {dice.choice(('sec', 'csc', 'cot'))}({parts}pi/{part})",
    )
