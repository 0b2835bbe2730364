"""The moves in questions about infinite series."""

from core.maths.steps import Rule

DERIVATIVES = Rule(
    "derivatives_at_centre",
    "What are the function and its derivatives at the centre?",
    "Differentiate again and again, and put the centre into each.",
    "The polynomial is made to match the function's derivatives there.",
)
COEFFICIENTS = Rule(
    "taylor_coefficients",
    "What do you divide each derivative by?",
    "Divide each by the factorial of its order.",
    "Differentiating a power that many times multiplies it by that factorial.",
)
KNOWN = Rule(
    "standard_series",
    "Which standard series is this built from?",
    "Substitute into the standard series, then multiply or divide them.",
    "A function has only one power series about a point, however you find it.",
)
BUILD = Rule(
    "taylor_terms",
    "Which power goes with each coefficient?",
    "Use rising powers of the distance from the centre.",
    "Near the centre, each power matters less than the one before.",
)
TERMS = Rule(
    "nth_term_test",
    "What happens to the terms, far along?",
    "Find the limit of the general term.",
    "A sum can only settle if what is added shrinks to nothing.",
)
RATIO = Rule(
    "ratio_test",
    "How does each term compare with the one before?",
    "Divide the next term by this one, and find the limit of its size.",
    "With a ratio below one, the terms shrink like a geometric series.",
)
ROOT = Rule(
    "root_test",
    "Is the whole term a power?",
    "Take the nth root of its size, and find the limit.",
    "With a root below one, the terms shrink like a geometric series.",
)
COMPARE = Rule(
    "comparison_test",
    "Which simpler series does this behave like?",
    "Keep only the fastest-growing parts, and compare with a p-series.",
    "Positive series whose terms stay in proportion converge or diverge together.",
)
INTEGRAL = Rule(
    "integral_test",
    "Could you integrate the general term?",
    "See whether its integral to infinity is finite.",
    "Falling terms are strips that fit just under, or just over, the curve.",
)
ALTERNATING = Rule(
    "alternating_test",
    "Do the signs alternate, and do the sizes fall to nothing?",
    "Check both, and the series converges.",
    "Each partial sum lands between the two before it.",
)
RADIUS = Rule(
    "radius_from_ratio",
    "For which values is that ratio less than one?",
    "Solve for the distance from the centre.",
    "The series converges where the ratio is below one, and diverges where it is above.",
)
ENDS = Rule(
    "try_the_ends",
    "What happens at the two ends?",
    "Put each end in, and test that series by itself.",
    "At an end the ratio is one, which settles nothing.",
)
FAR_OUT = Rule(
    "terms_far_out",
    "Which part grows fastest?",
    "Powers beat logarithms, exponentials beat powers, and factorials beat exponentials.",
    "Far out, the fastest-growing part decides.",
)
