"""The moves that every situation shares. Writing a formula is its relation's own rule."""

from core.maths.steps import Rule

SAME_UNITS = Rule(
    "same_units",
    "Are all the measurements in units that go together?",
    "Convert first, so that the formula has one unit for each kind of measurement.",
    "A formula only counts units: it cannot tell centimetres from metres.",
)
TRANSLATE = Rule(
    "words_to_equation",
    "How would you write what the question tells you as an equation?",
    "Give each quantity a letter, and write the comparison with signs in place of words.",
    "Words that compare two quantities are an equation in disguise.",
)
PUT_IN = Rule(
    "put_in_measurements",
    "Which number goes in place of each letter?",
    "Replace each letter that you know with its value.",
    "A formula holds for every case, so it holds for these numbers.",
)
WORK_OUT = Rule(
    "work_out_formula",
    "What does that come to?",
    "Work out brackets and powers first, then multiply and divide, then add and subtract.",
    "With every letter replaced, only arithmetic is left.",
)
REARRANGE = Rule(
    "rearrange_formula",
    "How can you get the unknown on its own?",
    "Undo what has been done to the unknown, on both sides.",
    "The same change to both sides keeps an equation true.",
)
CALCULATE = Rule(
    "use_calculator",
    "What does your calculator give for that?",
    "Type it in as one calculation, and round only at the end.",
    "Rounding early makes the final answer drift.",
)
ANSWER_UNIT = Rule(
    "answer_unit",
    "Which unit does the question want?",
    "Convert the result to the unit that was asked for.",
    "The amount stays the same: a bigger unit just needs a smaller number.",
)
