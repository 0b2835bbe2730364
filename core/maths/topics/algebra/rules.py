"""The rules of the algebra solvers, beyond those for rewriting a line."""

from core.maths.steps import Rule

SUBSTITUTE = Rule(
    "substitute",
    "What does the expression look like with the given values in place of the letters?",
    "Replace each letter with its value, in brackets if it is negative.",
    "A letter stands for the same number everywhere it appears.",
)
UNDEFINED = Rule(
    "undefined",
    "Can every part of this actually be worked out?",
    "Look for a division by zero, or a number that a function cannot take.",
    "If one part has no value, then neither does the whole expression.",
)
COMPLETE_SQUARE = Rule(
    "complete_the_square",
    "Which squared bracket starts with the same two terms?",
    "Halve the middle coefficient to make the bracket, then take away its square.",
    "Squaring the bracket brings in an extra number, which must be taken away again.",
)
ROOTS_TO_FACTORS = Rule(
    "roots_to_factors",
    "What are the roots of each quadratic that is left?",
    "Find the roots with the quadratic formula. Each root gives a factor.",
    "A polynomial is zero at a value exactly when it has the matching linear factor.",
)
LONG_DIVISION = Rule(
    "long_division",
    "What must you multiply the divisor by to match the leading term?",
    "Divide the leading terms, multiply back, subtract, and repeat with what is left.",
    "Each round removes the highest power, until what is left is smaller than the divisor.",
)
PARTIAL_FORM = Rule(
    "partial_fraction_form",
    "Which simpler fractions could add up to this one?",
    "Give each factor of the denominator, and each power of it, a fraction with an unknown top.",
    "Adding those fractions would give exactly this denominator.",
)
FIND_CONSTANTS = Rule(
    "find_constants",
    "Which values would make some of the brackets vanish?",
    "Clear the fractions, then put in helpful values or compare coefficients.",
    "The two sides are equal for every value, so you may choose the easiest ones.",
)
REMAINDER = Rule(
    "remainder",
    "How many whole times does the divisor fit?",
    "Find the largest multiple of the divisor that fits, and subtract it.",
    "The remainder is what is left when no more whole lots can be taken away.",
)
RATIO = Rule(
    "ratio",
    "What divides both parts of the ratio?",
    "Cancel a ratio just as you would a fraction.",
    "Dividing both parts by the same amount keeps them in the same proportion.",
)
ROOT_AS_INDEX = Rule(
    "root_as_index",
    "Which part of a fractional index gives the root, and which gives the power?",
    "The bottom of the index is the root, and the top is the power.",
    "Raising a root to its own order gives the number back, just as multiplying the indices does.",
)
ONE_POWER = Rule(
    "as_one_power",
    "Can you write it as a single power of the same base?",
    "Add indices to multiply, subtract them to divide, and multiply them for a power of a power.",
    "Equal powers of the same base have equal indices.",
)
