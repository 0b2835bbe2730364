"""Random numbers for questions, and the writing of polynomials from them."""

import random
from collections.abc import Callable
from math import gcd


class Dice(random.Random):
    def sizes(self, count: int, low: int = 2, high: int = 9) -> list[int]:
        """Draw different whole numbers."""
        return self.sample(range(low, high + 1), count)

    def signed(self, count: int, high: int = 9) -> list[int]:
        """Draw whole numbers of different sizes and either sign."""
        return [size * self.choice((1, -1)) for size in self.sizes(count, 1, high)]

    def fraction(self, bottom: int) -> str:
        """Draw a proper fraction in its lowest terms."""
        return f"{self.choice([top for top in range(1, bottom) if gcd(top, bottom) == 1])}/{bottom}"


# An easy, a medium and a hard question, built backwards from tidy answers.
Questions = tuple[str, str, str]
Generator = Callable[[Dice], Questions]

GENERATORS: dict[str, Generator] = {}
REMEDIES: dict[tuple[str, str], Generator] = {}  # by misconception and skill


def practice(generator: Generator) -> Generator:
    """Make a function the generator for the skill whose id is its name."""
    GENERATORS[generator.__name__] = generator
    return generator


def remedy(misconception: str, *skills: str) -> Callable[[Generator], Generator]:
    """Make a function the generator for a slip that these skills' usual questions seldom invite."""

    def register(generator: Generator) -> Generator:
        REMEDIES.update({(misconception, skill): generator for skill in skills})
        return generator

    return register


def terms(*pairs: tuple[int, str]) -> str:
    """Write a sum of multiples: (2, "x"), (-1, "y"), (3, "") gives 2x - y + 3."""
    written = ""
    for factor, name in pairs:
        if factor:
            size = "" if abs(factor) == 1 and name else abs(factor)
            written += f" {'-' if factor < 0 else '+'} {size}{name}"
    return written.replace(" - ", "-", 1) if written[1:2] == "-" else written[3:] or "0"


def poly(*coefficients: int) -> str:
    """Write a polynomial in x from its coefficients, highest power first."""
    powers = ["", "x", *(f"x^{n}" for n in range(2, len(coefficients)))][: len(coefficients)]
    return terms(*zip(coefficients, reversed(powers), strict=True))


def product(*factors: tuple[int, ...]) -> str:
    """Write the expanded product of polynomials that are given by their coefficients."""
    result = [1]
    for factor in factors:
        grown = [0] * (len(result) + len(factor) - 1)
        for i, a in enumerate(result):
            for j, b in enumerate(factor):
                grown[i + j] += a * b
        result = grown
    return poly(*result)


def listed(values: list[int]) -> str:
    return ", ".join(map(str, values))
