"""The moves that all of calculus shares."""

from core.maths.steps import Rule

TIDY = Rule(
    "simplify",
    "Can you write this more simply?",
    "Multiply the numbers together, cancel, and collect like terms.",
    "Tidying changes how the answer looks, not its value.",
)
REWRITE = Rule(
    "rewrite",
    "Can you write it in a form that suits a rule you know?",
    "Rewrite it first, using algebra or an identity.",
    "The same function in another form can be much easier to work with.",
)
PUT_IN = Rule(
    "substitute",
    "Which value can you put in now?",
    "Replace the letter with its value, then work it out.",
    "A formula holds for every value for which it is defined.",
)
INSIDE_FIRST = Rule(
    "inside_first",
    "Which part can you work out on its own?",
    "Work from the inside out, a piece at a time.",
    "Any part can be replaced by something equal to it.",
)
PARTIAL_FRACTIONS = Rule(
    "partial_fractions",
    "Can you split the fraction into simpler ones?",
    "Factorise the bottom and write a fraction for each factor.",
    "Each simple fraction is easy to deal with on its own.",
)
