"""The moves in questions on place value, estimates, bounds and written methods."""

from core.maths.steps import Rule

PLACES = Rule(
    "place_value",
    "What is each column worth?",
    "Name the columns outwards from the ones, and read each digit with its column.",
    "Each column is worth ten times the one on its right.",
)
SAME_FORM = Rule(
    "compare_as_decimals",
    "How could you write them all in the same way?",
    "Write each as a decimal, and compare the columns from the left.",
    "Numbers are easiest to compare when they are written alike.",
)
ROUGHLY = Rule(
    "round_to_estimate",
    "What easy number is each one close to?",
    "Round every number to one significant figure, and then calculate.",
    "Easy numbers give an answer of about the right size.",
)
HALF_A_UNIT = Rule(
    "half_a_unit",
    "How far can a number be from this one, and still round to it?",
    "Go half of the rounding unit each way.",
    "Anything further away would round to a neighbour.",
)
PARTIAL = Rule(
    "partial_products",
    "How could you split the second number by place value?",
    "Multiply by each place in turn, and add the results.",
    "Multiplying by a sum is the same as multiplying by its parts.",
)
BRING_DOWN = Rule(
    "divide_and_bring_down",
    "How many times does the divisor go into the first digits?",
    "Divide, write what is left over, and bring down the next digit.",
    "Each step shares out one column, and passes what is left to the next.",
)
TIMES_TABLE = Rule(
    "list_multiples",
    "What do you get if you count up in that number?",
    "Multiply it by each counting number in turn.",
    "A multiple is a whole number of lots of it.",
)
