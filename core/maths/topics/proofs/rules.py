"""The moves in a proof."""

from core.maths.steps import Rule

ONE_SIDE = Rule(
    "start_from_one_side",
    "Which side looks easier to change into the other?",
    "Start from one side, and rewrite it until it is the other.",
    "Each line equals the one before, so the first equals the last.",
)
SINES_AND_COSINES = Rule(
    "in_sines_and_cosines",
    "Can you write everything with sines and cosines of one angle?",
    "Replace each other function by its definition, and open up any multiple angle.",
    "With only sines and cosines, ordinary algebra does most of the work.",
)
ONE_FRACTION = Rule(
    "as_one_fraction",
    "What would make the two denominators the same?",
    "Write it as one fraction, over the denominator that you are aiming for.",
    "Multiplying top and bottom by the same thing leaves a fraction's value alone.",
)
SQUARES_MAKE_ONE = Rule(
    "squares_make_one",
    "What do the squares of the sine and the cosine add up to?",
    "Trade the square of one for the square of the other, and factorise.",
    "They are the sides of a right-angled triangle in the unit circle.",
)
COUNTEREXAMPLE = Rule(
    "counterexample",
    "Does it work when you try a simple value?",
    "Try some values, and look for one where it fails.",
    "A single failure shows that a statement is not always true.",
)
TAKE_OUT_MULTIPLE = Rule(
    "take_out_the_multiple",
    "Can you take the number out as a factor?",
    "Write it as that number times a whole number.",
    "That is what it means to be a multiple.",
)
EACH_REMAINDER = Rule(
    "each_remainder",
    "Which remainders can the whole number leave?",
    "Take each possible remainder in turn.",
    "Every whole number falls into one of these cases.",
)
INDUCTION = Rule(
    "induction",
    "Is it true at the start? If it is true for one number, is it true for the next?",
    "Check the first case, and write the next case in terms of this one.",
    "Each case then carries the truth on to the one after it.",
)
SQUARES = Rule(
    "squares_are_not_negative",
    "Can you write the difference between the sides using squares?",
    "Bring everything to one side, and complete the square.",
    "The square of a real number is never negative.",
)
MATCH_TERMS = Rule(
    "match_coefficients",
    "What must be true of the matching terms on the two sides?",
    "Multiply out, and set the coefficients of each power equal.",
    "Polynomials agree for every value only if their coefficients are the same.",
)
