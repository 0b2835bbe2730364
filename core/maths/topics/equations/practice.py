"""Practice questions on equations."""

from core.maths.dice import Dice, Questions, poly, practice, product, remedy, terms


@practice
def linear_equations(dice: Dice) -> Questions:
    (a, b), (c, d, x) = dice.sizes(2), dice.signed(3)
    return (
        f"Solve {poly(a, c)} = {a * abs(x) + c}",
        f"Solve {poly(a, c)} = {poly(b, (a - b) * x + c)}",
        f"Solve {a}({poly(1, c)}) - {b}({poly(1, d)}) = {a * (x + c) - b * (x + d)}",
    )


@practice
def rearranging(dice: Dice) -> Questions:
    (a, b), c = dice.sizes(2), dice.randint(1, 9)
    start = "Make x the subject of y ="
    return (
        f"{start} {poly(a, c)}",
        f"{start} ({poly(a, -c)})/{b}",
        f"{start} ({poly(a, c)})/(x - {b})",
    )


@practice
def inequalities(dice: Dice) -> Questions:
    a, (c, p, q), sign = dice.randint(2, 9), dice.signed(3), dice.choice("<>≤≥")
    return (
        f"Solve {poly(a, c)} {sign} {a * p + c}",
        f"Solve {abs(c)} - {a}x {sign} {abs(c) - a * p}",
        f"Solve {product((1, p), (1, q))} {sign} 0",
    )


@practice
def systems(dice: Dice) -> Questions:
    solution, (a, b, c, d) = dice.signed(3, 7), dice.sizes(4, 2, 6)

    def system(*rows: tuple[int, ...]) -> str:
        sums = [sum(k * v for k, v in zip(row, solution, strict=False)) for row in rows]
        sides = [terms(*zip(row, "xyz", strict=False)) for row in rows]
        return "Solve " + ", ".join(f"{s} = {n}" for s, n in zip(sides, sums, strict=True))

    return (
        system((a, 1), (1, -1)),
        system((a, b), (c, -d)),
        system((1, 1, 1), (a, -1, 1), (1, b, -1)),
    )


@practice
def quadratic_equations(dice: Dice) -> Questions:
    (p, q), free = dice.signed(2, 8), dice.choice((2, 3, 5, 6, 7))
    return (
        f"Solve {product((1, p), (1, q))} = 0",
        f"Solve {product((2, 2 * p + 1), (1, q))} = 0",
        f"Solve {poly(1, 2 * p, p * p - free)} = 0",
    )


@practice
def polynomial_equations(dice: Dice) -> Questions:
    (p, q, r), (m, n) = dice.signed(3, 5), dice.sizes(2, 1, 10)
    return (
        f"Solve {product((1, 0), (1, p), (1, q))} = 0",
        f"Solve {product((1, 0, -m * m), (1, 0, -n * n))} = 0",
        f"Solve {product((1, p), (1, q), (1, r))} = 0",
    )


@practice
def rational_equations(dice: Dice) -> Questions:
    (a, b), (p, q), k = dice.sizes(2), dice.signed(2, 6), dice.randint(2, 4)
    return (
        f"Solve {a * b}/({poly(1, p)}) = {a}",
        f"Solve {a}/({poly(1, p)}) = {b}/({poly(1, p + k * (b - a))})",
        f"Solve x {'+' if p * q > 0 else '-'} {abs(p * q)}/x = {p + q}",
    )


@practice
def radical_equations(dice: Dice) -> Questions:
    (a, root), c = dice.sizes(2, 3, 8), dice.choice((-5, -3, -2, 1, 4, 6))
    shift = dice.randint(-3, 4)
    return (
        f"Solve sqrt({poly(1, c)}) = {root}",
        f"Solve sqrt({poly(2, root * root - 2 * c)}) + {a} = {a + root}",
        f"Solve sqrt({poly(1, root * root - root + shift)}) = {poly(1, shift)}",
    )


@practice
def absolute_value(dice: Dice) -> Questions:
    (a, b), (p, q) = dice.sizes(2, 2, 7), dice.signed(2, 6)
    return (
        f"Solve |{poly(1, p)}| = {a}",
        f"Solve |{poly(2, 2 * p + 1)}| + {b} = {2 * a + 1 + b}",
        f"Solve |{poly(2, 3 * p)}| = |{poly(1, 3 * q)}|",
    )


@practice
def exponential_equations(dice: Dice) -> Questions:
    base, (m, n), c = dice.randint(2, 5), dice.sizes(2, 1, 3), dice.randint(1, 5)
    wide = dice.randint(2, 9)
    low, high = (wide**k for k in dice.sizes(2, 0, 5 if wide < 4 else 3 if wide < 6 else 2))
    return (
        f"Solve {base}^(x - {c}) = {base ** (m + 1)}",
        f"Solve {base**2}^(x + {c}) = {base**3}^(x - {n})",
        f"Solve {wide**2}^x - {low + high} × {wide}^x + {low * high} = 0",
    )


@practice
def log_equations(dice: Dice) -> Questions:
    base, (m, n), c = dice.randint(2, 3), sorted(dice.sizes(2, 1, 3)), dice.randint(1, 9)
    log, shift = f"log_{base}", dice.randint(-4, 4)
    return (
        f"Solve {log}(x + {c}) = {n}",
        f"Solve {log}(x) + {log}({c + 1}) = {log}({(c + 1) * (m + n)})",
        f"Solve {log}({poly(1, shift)}) + {log}({poly(1, shift - base**n + base**m)}) = {m + n}",
    )


@practice
def trig_equations(dice: Dice) -> Questions:
    name, free, k = dice.choice(("sin", "cos")), dice.randint(1, 3), dice.randint(1, 7)
    value = terms((k, f" sqrt({free})" if free > 1 else "")).strip()
    half, other = dice.choice((1, -1)), dice.choice((1, -1)) * dice.randint(1, 6)
    quadratic = product((2, half), (1, other)).replace("x", f" {name}(x)")
    return (
        f"Solve {2 * k} {name}(x) = {value} for 0° ≤ x < 360°",
        f"Solve {2 * k} {name}(x) + {value} = 0 for 0 ≤ x < 2pi",
        f"Solve {' '.join(quadratic.split())} = 0 for 0 ≤ x < 2pi",
    )


@remedy("sign_across_bracket", "linear_equations")
def _signs_in_equations(dice: Dice) -> Questions:
    (a, b, x), (c, d) = dice.sizes(3), dice.signed(2)
    return (
        f"Solve {a + b + x} - (x + {b}) = {a}",
        f"Solve {a + b}x - ({poly(b, c)}) = {a * x - c}",
        f"Solve {a}({poly(1, c)}) - {b}({poly(1, d)}) = {a * (x + c) - b * (x + d)}",
    )


@remedy("forgot_plus_minus", "quadratic_equations")
def _both_roots(dice: Dice) -> Questions:
    a, b, root = dice.sizes(3)
    return (
        f"Solve x^2 = {root**2}",
        f"Solve {a}x^2 = {a * root**2}",
        f"Solve (x - {b})^2 = {root**2}",
    )


@remedy("multiplied_one_term", "linear_equations")
def _cleared_fractions(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3, 2, 7)
    return (
        f"Solve x/{a} + {b} = {b + c}",
        f"Solve (x + {c})/{a} + {b} = {b + c}",
        f"Solve x/{a} + x/{b} = {c * (a + b)}",
    )
