"""Practice questions on matrices."""

from core.maths.dice import Dice, Questions, listed, practice


def _matrix(dice: Dice, size: int, most: int = 6) -> list[list[int]]:
    return [dice.signed(size, most) for _ in range(size)]


@practice
def matrices(dice: Dice) -> Questions:
    a, b = dice.sizes(2, 1, 7)
    return (
        f"Work out {_matrix(dice, 2)} + {_matrix(dice, 2)}",
        f"Work out {_matrix(dice, 2)} × {_matrix(dice, 2)}",
        f"Find the inverse of {[[a, a * b - 1], [1, b]]}",
    )


@practice
def determinants(dice: Dice) -> Questions:
    return (
        f"Find the determinant of {[dice.sizes(2), dice.sizes(2)]}",
        f"Find the determinant of {_matrix(dice, 2, 9)}",
        f"Find the determinant of {_matrix(dice, 3, 5)}",
    )


@practice
def eigenvalues(dice: Dice) -> Questions:
    (a, b, c), k = dice.sizes(3, 1, 7), dice.choice((2, 3))
    start = "Find the eigenvalues of"
    return (
        f"{start} {[[a, b], [b, a]]}",
        f"{start} {[[a + k, b], [k, a + b]]}",
        f"{start} {[[a, 0, b], [0, c, 0], [b, 0, a]]}",
    )


@practice
def vectors(dice: Dice) -> Questions:
    scale, sides = dice.randint(1, 4), dice.choice(((3, 4), (5, 12), (1, 2, 2), (2, 3, 6)))
    u, v = (f"({listed(dice.signed(3, 6))})" for _ in range(2))
    scaled = [scale * side for side in dice.sample(sides, len(sides))]
    return (
        f"Find the magnitude of ({listed(scaled)})",
        f"Find the dot product of {u} and {v}",
        f"Find the cross product of {u} and {v}",
    )
