"""The moves in questions about solutions."""

from core.maths.steps import Rule

TRY_IT = Rule(
    "try_the_value",
    "What does each side come to when you put the value in?",
    "Put the value in place of its letter, and work out each side separately.",
    "A solution is a value that makes the statement true.",
)
CLASSIFY = Rule(
    "classify_by_solutions",
    "Is what is left always true, never true, or true only for some values?",
    "Solve as usual, and look at how many solutions there are.",
    "If the letters cancel, the line that is left is true for every value or for none.",
)
ZERO_BELOW = Rule(
    "zero_denominator",
    "What must a denominator never be?",
    "Set each denominator equal to zero, and solve.",
    "Dividing by zero has no meaning.",
)
WHOLE_NUMBERS = Rule(
    "pick_whole_numbers",
    "Which whole numbers lie in that range? Are its ends included?",
    "Solve first, and then count along the number line.",
    "An end belongs to the range only if its sign allows the two sides to be equal.",
)
IN_TERMS_OF_KNOWN = Rule(
    "in_terms_of_known",
    "Can you build what is wanted out of what you are given?",
    "Write what is wanted in terms of the expressions whose values you know.",
    "Then their values can go straight in, and the letters need never be found.",
)
PUT_IN_KNOWN = Rule(
    "put_in_known",
    "Which values do you know now?",
    "Replace each part by its value, and work out the result.",
    "Equal things can stand in for each other.",
)
SIGN_CHANGE = Rule(
    "sign_change",
    "Between which two values does the expression change sign?",
    "Bring everything to one side, and close in on the place where its sign changes.",
    "An unbroken graph cannot pass from below the axis to above it without crossing it.",
)
