"""The moves in questions about angles, ratios and waves."""

from core.maths.steps import Rule

WHOLE_TURNS = Rule(
    "whole_turns",
    "How many full turns can you add or take away?",
    "Add or take away full turns until the angle is in the range that you want.",
    "A full turn brings you back to the same direction.",
)
WHICH_QUADRANT = Rule(
    "which_quadrant",
    "Which two axes does the angle lie between?",
    "Compare the angle with a quarter, a half and three quarters of a turn.",
    "The quadrants are counted anticlockwise from the positive x-axis.",
)
TO_THE_AXIS = Rule(
    "angle_to_the_axis",
    "How far is the angle from the nearest part of the x-axis?",
    "Find the gap between the angle and the nearest whole number of half turns.",
    "The reference angle is the acute angle made with the x-axis.",
)
MISSING_SIDE = Rule(
    "side_from_ratio",
    "If you draw a right-angled triangle for that ratio, how long is its other side?",
    "Take the ratio as two of x, y and r, and find the last with Pythagoras.",
    "A point at distance r along the angle's arm has coordinates x and y.",
)
SIGNED_RATIOS = Rule(
    "signs_in_quadrant",
    "Which of sine and cosine are positive in that quadrant?",
    "Give x and y their signs. Then sine is y over r, and cosine is x over r.",
    "Cosine has the sign of x, and sine has the sign of y.",
)
IN_KNOWN_RATIOS = Rule(
    "in_known_ratios",
    "Which identity writes that with the sine and cosine that you know?",
    "Use an identity to leave only the sine and cosine of the angle, and put in their values.",
    "Every ratio of the angle, its double or its half follows from its sine and cosine.",
)
READ_THE_WAVE = Rule(
    "read_the_wave",
    "Which number in the formula stretches or moves the graph in that way?",
    "Compare the formula with a sin(b(x − c)) + d.",
    "Numbers outside the function act up and down, and those inside it act across.",
)
MATCH_COEFFICIENTS = Rule(
    "match_harmonic_form",
    "When you expand the form that you want, what must R cos α and R sin α be?",
    "Expand with the compound angle formula, and match the terms in sine and in cosine.",
    "The two sides agree for every angle only if their coefficients do.",
)
SIZE_AND_SHIFT = Rule(
    "size_and_shift",
    "How can you get R alone from those two equations? And α alone?",
    "Square and add to find R. Divide to find tan α.",
    "The squares of a sine and a cosine add up to one, and their quotient is the tangent.",
)
SUM_AND_PRODUCT = Rule(
    "sum_and_product_formula",
    "Which formula turns a product of sines and cosines into a sum, or a sum into a product?",
    "Pick the formula that matches, and put in the two angles.",
    "Each comes from adding or subtracting a pair of compound angle formulas.",
)
LOWER_POWER = Rule(
    "lower_the_power",
    "Which double angle formula has that square in it?",
    "Replace each square by its form in the cosine of the double angle, until none is left.",
    "The double angle formula for cosine can be rearranged for either square.",
)
