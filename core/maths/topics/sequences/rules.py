"""The moves in finding a sequence from facts about it."""

from core.maths.steps import Rule

FACTS = Rule(
    "facts_as_equations",
    "How would you write each term that you know, from the first term and the step?",
    "Write each fact as an equation, and solve them together.",
    "The first term and the step fix the whole sequence, so two facts are enough.",
)
POSITION = Rule(
    "put_in_position",
    "What is n for the term that you want?",
    "Put the term's position in place of n.",
    "The formula turns a position into the term at that position.",
)
RECUR = Rule(
    "use_previous_term",
    "Which earlier terms does the rule need?",
    "Put the terms that you have into the rule, to get the next one.",
    "A recurrence builds each term from those before it, so they must be found in order.",
)
FIND_POSITION = Rule(
    "find_position",
    "What equation says that the nth term is that number?",
    "Set the formula equal to the number, and solve for n.",
    "It is a term only if its position comes out as a counting number.",
)
SPLIT = Rule(
    "tops_and_bottoms",
    "Do the tops follow a pattern of their own? Do the bottoms?",
    "Find one formula for the numerators, and another for the denominators.",
    "A fraction's top and bottom can each be a simple sequence.",
)
FEED_BACK = Rule(
    "feed_back",
    "Which value goes into the formula next?",
    "Put the latest value into the formula, and keep all of its digits.",
    "Each value is made from the one before it, so an early rounding spoils the rest.",
)
