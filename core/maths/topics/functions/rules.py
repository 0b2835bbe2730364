"""The moves in questions about functions."""

from core.maths.steps import Rule

INSIDE_FIRST = Rule(
    "inside_first",
    "Which function acts first?",
    "Start with the function that is nearest the input, and work outwards.",
    "The output of the inner function is the input of the outer one.",
)
