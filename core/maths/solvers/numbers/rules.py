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
ROUND = Rule(
    "round",
    "Which digit decides whether you round up?",
    "Look at the first digit that you drop. If it is five or more, round up.",
    "Rounding picks the nearest number that has only the digits you want.",
)
CONVERT = Rule(
    "convert",
    "How else can the same number be written?",
    "Use place value, or divide the top by the bottom, to change from one form to another.",
    "Fractions, decimals and percentages are different names for the same number.",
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
SORT = Rule(
    "sort",
    "Would it help to have the values in order?",
    "Write the values from smallest to largest.",
    "The middle and the ends of the data only show once it is in order.",
)
MEAN = Rule(
    "mean",
    "If the total were shared out equally, how much would each get?",
    "Add up the values, and divide by how many there are.",
    "The mean is the value that each would have if they were all the same.",
)
MEDIAN = Rule(
    "median",
    "Which value is in the middle?",
    "Take the middle value, or go halfway between the middle pair.",
    "The median has as many values below it as above it.",
)
MODE = Rule(
    "mode",
    "How often does each value appear?",
    "Count each value, and pick the most frequent.",
    "The mode is the most common value.",
)
RANGE = Rule(
    "range",
    "How far apart are the two ends?",
    "Subtract the lower value from the upper one.",
    "A range measures how spread out the data is.",
)
VARIANCE = Rule(
    "variance",
    "How far is each value from the mean?",
    "Square the distances from the mean and average them. The standard deviation is the root.",
    "Squaring stops the distances above and below the mean from cancelling.",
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
