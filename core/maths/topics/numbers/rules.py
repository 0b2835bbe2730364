"""The rules of the number solvers, beyond those for rewriting a line."""

from core.maths.steps import Rule

COMPARE = Rule(
    "compare",
    "What is each side worth?",
    "Work out each side on its own, then compare them.",
    "Two sides are easiest to compare once each is a single number.",
)
PERCENTAGE = Rule(
    "percentage",
    "Which amount counts as the whole here?",
    "Divide by the whole, or by the original amount, then multiply by a hundred.",
    "A percentage says how many hundredths of the whole something is.",
)
TRIAL_DIVISION = Rule(
    "trial_division",
    "Does any small prime divide it exactly?",
    "Try dividing by each prime in turn, up to the square root.",
    "Factors come in pairs, and one of each pair is no bigger than the square root.",
)
PRIME_FACTORS = Rule(
    "prime_factors",
    "What is the smallest prime that divides it?",
    "Keep dividing by primes until only a prime is left.",
    "Every whole number above one is a product of primes in just one way.",
)
FACTOR_PAIRS = Rule(
    "factor_pairs",
    "Which pairs of whole numbers multiply to make it?",
    "Try each number in turn, writing down pairs, until the pairs meet.",
    "Factors come in pairs, so working upwards in order misses none.",
)
HCF = Rule(
    "highest_common_factor",
    "Which factors do they all share?",
    "Multiply the lowest power of each factor that appears in all of them.",
    "A common factor can only use factors that every one of them has.",
)
EUCLID = Rule(
    "euclid",
    "What is left when you divide the larger number by the smaller?",
    "Divide, then divide the divisor by the remainder, and so on until nothing is left.",
    "Whatever divides two numbers also divides the remainder when one is divided by the other.",
)
LCM = Rule(
    "lowest_common_multiple",
    "Which factors must a multiple of all of them contain?",
    "Multiply the highest power of each factor that appears in any of them.",
    "A common multiple must hold each number's factors, and the lowest holds nothing more.",
)
REMAINDER_THEOREM = Rule(
    "remainder_theorem",
    "Which value makes the divisor zero?",
    "Put that value into the polynomial. The result is the remainder.",
    "At that value the divisor times the quotient vanishes, which leaves just the remainder.",
)
POWER_REMAINDER = Rule(
    "power_remainder",
    "Can you build up the power while keeping only remainders?",
    "Square repeatedly, taking the remainder each time.",
    "The remainder of a product depends only on the remainders of its factors.",
)
RECURRING = Rule(
    "recurring_decimal",
    "Which multiples of this decimal have exactly the same digits after the point?",
    "Multiply by powers of ten to line up the repeats, then subtract.",
    "Two endless tails that are the same cancel, which leaves a whole number.",
)
MULTIPLIER = Rule(
    "percentage_multiplier",
    "What percentage of the old amount is the new one?",
    "Add the change to the whole, or take it off, and multiply by that percentage.",
    "The old amount is the whole, so one multiplication finds the change and applies it.",
)
