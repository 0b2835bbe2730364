"""Practice questions about solutions."""

from core.maths.dice import Dice, Questions, poly, practice, terms


@practice
def testing_solutions(dice: Dice) -> Questions:
    (a, b, c), (x, y), off = dice.sizes(3), dice.signed(2), dice.choice((0, 0, 1, -2))
    line = f"{terms((a, 'x'), (-b, 'y'))} = {a * x - b * y + off}"
    return (
        f"Is x = {c} a solution of {poly(a, b)} = {a * (c + off) + b}?",
        f"Is ({x}, {y}) a solution of {line}?",
        f"Is ({x}, {y}) a solution of x + y = {x + y} and {line}?",
    )


@practice
def classifying_equations(dice: Dice) -> Questions:
    (a, b, c), off = dice.sizes(3), dice.choice((-1, 0, 1))
    return (
        f"How many solutions does {a}(x + {b}) = {poly(a + abs(off), c)} have?",
        f"How many real solutions does {poly(1, 2 * b, b * b + off * c)} = 0 have?",
        f"How many real solutions does |{poly(a, -b)}| + {c} = {c + off * a} have?",
    )


@practice
def whole_number_solutions(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3, 2, 5)
    return (
        f"List the integers that satisfy {-a} < x ≤ {b}",
        f"Find the greatest integer that satisfies {poly(a, b)} < {a * c + b + 9}",
        f"List the integers that satisfy {-c * a} ≤ {poly(a, b)} < {b + 2 * a}",
    )


@practice
def related_values(dice: Dice) -> Questions:
    a, b, c = dice.sizes(3, 3, 8)
    return (
        f"If {poly(a, b)} = {a * c + b}, find {poly(2 * a, 1)}",
        f"If a + b = {a + b} and ab = {a * b}, find a^2 + b^2",
        f"If x + 1/x = {c}, find x^3 + 1/x^3",
    )


@practice
def numerical_roots(dice: Dice) -> Questions:
    a, n = dice.sizes(2, 1, 4)
    total = n**3 + a * n + dice.randint(2, 6)
    ends = f"between {n} and {n + 1}"
    return (
        f"Find the root of x^2 = {n * n + dice.randint(1, 2 * n)} {ends}, to 1 decimal place",
        f"Find the root of {poly(1, 0, a, 0)} = {total} {ends}, to 1 decimal place",
        f"Find the root of x^3 = {n**3 + dice.randint(1, 6)} {ends}, to 2 decimal places",
    )
