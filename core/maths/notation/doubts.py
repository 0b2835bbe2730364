"""The places where notation has two readings, and the record of which one was taken."""

from dataclasses import dataclass, field
from enum import Enum, auto

AS_RECURRING = "as recurring"
SHIFT_IN_RADIANS = "I took angles to be in radians: write ° for degrees."


class Doubt(Enum):
    """The comment beside each doubt gives its usual reading, then the other."""

    DIVISOR = auto()  # 1/2x: (1/2)x, or 1/(2x)
    SPACED_SLASH = auto()  # x+1 / x-1: (x + 1)/(x − 1), or x + 1/x − 1
    RADICAND = auto()  # √2x: (√2)x, or √(2x)
    EXPONENT = auto()  # 2^3x: 2^(3x), or 2³x
    FRACTIONAL_POWER = auto()  # 27^2/3: 27^(2/3), or 27²/3
    ARGUMENT = auto()  # sin x/2: sin(x/2), or (sin x)/2
    LOG_BASE = auto()  # log2x: log(2x), or log₂x
    DERIVATIVE = auto()  # d/dx (x+1)e^x: of the product, or of the bracket
    DECIMAL_COMMA = auto()  # 3,5: 3.5, or 3 and 5
    LIST_COMMA = auto()  # x = 2,3: 2 and 3, or 2.3
    SCIENTIFIC = auto()  # 2e-1: 2 × 10⁻¹, or 2e − 1
    RECURRING = auto()  # 0.1(6): 0.1666..., or 0.1 × 6
    TIMES_X = auto()  # 2x3: 2 × 3, or x is a letter
    TRAILING_DIGIT = auto()  # x2: x², or x₂
    NOT_EQUAL = auto()  # n!=6: n! = 6, or n ≠ 6
    EXCLAMATION = auto()  # 2x = 6!: punctuation, or a factorial
    PLUS_MINUS = auto()  # 1+-√2: 1 ± √2, or 1 + (−√2)
    INNER_BAR = auto()  # |2|x|-1|: the second bar closes, or opens


@dataclass
class Choices:
    """One way through a text's doubts. A writer is consistent, so each kind is settled once."""

    unusual: frozenset[Doubt] = frozenset()
    met: list[Doubt] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)

    def usual(self, doubt: Doubt) -> bool:
        """Say whether to take the usual reading, and note that the other must be tried too."""
        if doubt not in self.met:
            self.met.append(doubt)
        return doubt not in self.unusual

    def assume(self, sentence: str) -> None:
        """Note a reading that is much the likelier, in words for the student."""
        if sentence not in self.assumed:
            self.assumed.append(sentence)
