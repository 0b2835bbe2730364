"""Practice questions on calculus."""

from core.maths.dice import Dice, Questions, poly, practice, product


@practice
def limits(dice: Dice) -> Questions:
    (p, q), (a, b) = dice.signed(2, 6), dice.sizes(2)
    return (
        f"Find the limit of ({product((1, -p), (1, q))})/({poly(1, -p)}) as x -> {p}",
        f"Find the limit of ({poly(a, p, 1)})/({poly(b, 0, q)}) as x -> infinity",
        f"Find the limit of (1 - cos({a}x))/(x sin({b}x)) as x -> 0",
    )


@practice
def derivatives(dice: Dice) -> Questions:
    (a, b), (c, d) = dice.sizes(2), dice.signed(2)
    return (
        f"Differentiate {poly(a, c, d)}",
        f"Differentiate {poly(a, 0, c, d, b)}",
        f"Differentiate {2 * a} sqrt(x) - {b}/x^2",
    )


@practice
def product_rule(dice: Dice) -> Questions:
    (a, n), (c, d) = dice.sizes(2, 2, 6), dice.signed(2)
    return (
        f"Differentiate {a}x^{n} {dice.choice(('sin(x)', 'cos(x)', 'e^x'))}",
        f"Differentiate ({poly(a, abs(c))})/({poly(1, -abs(d))})",
        f"Differentiate e^({a}x) {dice.choice(('sin', 'cos'))}({n}x)",
    )


@practice
def chain_rule(dice: Dice) -> Questions:
    a, b, n = dice.sizes(3, 2, 7)
    return (
        f"Differentiate ({poly(a, b)})^{n}",
        f"Differentiate {dice.choice(('sin', 'cos', 'ln'))}({poly(a, 0, b)})",
        f"Differentiate {dice.choice(('sin', 'cos'))}({a}x)^{n}",
    )


@practice
def implicit_differentiation(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3)
    start = "Find dy/dx by implicit differentiation:"
    return (
        f"{start} x^2 + {a}y^2 = {b * c}",
        f"{start} x^2 + {a}x y + y^2 = {b}",
        f"{start} x^3 + {b}y^3 = {3 * a}x y",
    )


@practice
def integrals(dice: Dice) -> Questions:
    (a, b), (c, d) = dice.sizes(2), dice.signed(2)
    return (
        f"Integrate {poly(3 * a, 2 * c, d)}",
        f"Integrate {a} cos(x) + {b}e^x",
        f"Integrate ({poly(2 * a, 0, c, d)})/x^2",
    )


@practice
def integration_by_substitution(dice: Dice) -> Questions:
    (a, b), n = dice.sizes(2), dice.randint(2, 6)
    return (
        f"Integrate cos({poly(a, b)})",
        f"Integrate {2 * (n + 1)}x (x^2 + {b})^{n}",
        f"Integrate cos(x)/({a} + sin(x))^{n}",
    )


@practice
def integration_by_parts(dice: Dice) -> Questions:
    (a, n), k = dice.sizes(2), dice.randint(2, 15)
    return (
        f"Integrate {k}x {dice.choice(('e^x', 'sin(x)', 'cos(x)'))}",
        f"Integrate {a}x^{n} ln(x)",
        f"Integrate {n}x^2 e^({a}x)",
    )


@practice
def definite_integrals(dice: Dice) -> Questions:
    (a, b), n = dice.sizes(2, 2, 5), dice.randint(3, 9)
    return (
        f"Integrate {poly(2 * a, b)} from 0 to {n}",
        f"Integrate {poly(3, -2 * a, b)} from 1 to {n}",
        f"Integrate {b} sin(x)^{n}/(sin(x)^{n} + cos(x)^{n}) from 0 to pi/2"
        if a % 2
        else f"Integrate ({poly(b, n)}) sin(x) from 0 to pi",
    )
