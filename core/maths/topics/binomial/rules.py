"""The moves in picking terms out of a binomial expansion."""

from core.maths.steps import Rule

GENERAL_TERM = Rule(
    "general_binomial_term",
    "What does a typical term of the expansion look like?",
    "Write the general term, and find which one has the power that you want.",
    "Each term takes the second part from some of the brackets, and the first from the rest.",
)
ONE_TERM = Rule(
    "one_binomial_term",
    "How many ways are there to choose those brackets, and what does each part contribute?",
    "Multiply the binomial coefficient by both parts, each to its own power.",
    "The coefficient counts the ways to choose which brackets give the second part.",
)
