"""The ways of summing a series and continuing a sequence."""

from core.maths.steps import Rule

WRITE_OUT = Rule(
    "write_out_terms",
    "What are the terms of this sum?",
    "Put in each value of the counter in turn, and add the results.",
    "Sigma notation is only a short way of writing a sum.",
)
SPLIT = Rule(
    "split_sum",
    "Can you break this into sums that you know?",
    "Split the sum term by term, and take constant factors outside.",
    "Terms can be added in any order.",
)
POWER_SUMS = Rule(
    "standard_sums",
    "Which standard formula gives this sum?",
    "Use the formulae for the sums of whole numbers, squares and cubes.",
    "Each formula is proved once, by induction, and then reused.",
)
ARITHMETIC = Rule(
    "arithmetic_progression",
    "What do you add to get from each term to the next?",
    "Find the first term and the common difference, then use the formula.",
    "Equal steps mean that terms paired from the two ends all have the same total.",
)
GEOMETRIC = Rule(
    "geometric_progression",
    "What do you multiply by to get from each term to the next?",
    "Find the first term and the common ratio, then use the formula.",
    "Multiplying the sum by the ratio shifts it along, so subtracting cancels nearly every term.",
)
QUADRATIC = Rule(
    "quadratic_sequence",
    "What do you notice about the differences between the differences?",
    "Halve the second difference to get the squared term, then find the linear part that is left.",
    "A quadratic sequence has a constant second difference.",
)
TELESCOPE = Rule(
    "telescoping",
    "What cancels when you write out the first few terms?",
    "Write each term as a difference, and see what is left at the two ends.",
    "What one term adds, a later term takes away.",
)
DIVERGES = Rule(
    "divergence",
    "Do the terms shrink fast enough for the sum to settle?",
    "Look at what the terms do far along the series.",
    "A series can only converge if its terms shrink to nothing, and fast enough.",
)
