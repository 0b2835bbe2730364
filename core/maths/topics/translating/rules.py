"""The moves that turn words into algebra."""

from core.maths.steps import Rule

TRANSLATE = Rule(
    "words_to_symbols",
    "Which operation does each word stand for, and what does it act on?",
    "Use a letter for what is unknown, and replace the words by signs, piece by piece.",
    "Algebra says the same thing as the words, in a form that can be worked on.",
)
SET_UP = Rule(
    "facts_to_equations",
    "What is unknown, and which facts does the story give about it?",
    "Give each unknown a letter, and write each fact as an equation.",
    "With as many facts as unknowns, the equations can be solved.",
)
ANSWER_IT = Rule(
    "back_to_the_words",
    "What did the question ask for?",
    "Use the solution to work out each thing that was asked for.",
    "The letter's value is only a step on the way to the answer.",
)
