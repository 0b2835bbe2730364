"""The moves in questions on distributions."""

from core.maths.steps import Rule

VALUES = Rule(
    "values_in_event",
    "Which whole-number values does that include?",
    "List the values that fit, or those that don't if there are fewer.",
    "The variable takes only one value at a time, so the chances of the values add.",
)
MASS = Rule(
    "chance_of_value",
    "Which formula gives the chance of one value?",
    "Put the value and the distribution's own numbers into its formula.",
    "The formula multiplies the chance of one way by the number of ways.",
)
MOMENT = Rule(
    "standard_result",
    "What is the standard result for this kind of distribution?",
    "Put the distribution's own numbers into the standard result.",
    "It is what the long sum over every value always comes to.",
)
STANDARDISE = Rule(
    "standardise",
    "How many standard deviations from the mean is that?",
    "Take off the mean, and divide by the standard deviation.",
    "Every normal curve is the same curve, shifted and stretched.",
)
AREA = Rule(
    "normal_area",
    "Which part of the bell curve do you want?",
    "Look up the area to the left, then add or subtract to get the part that you want.",
    "A probability is an area under the curve, and the whole area is certain.",
)
CRITICAL = Rule(
    "critical_value",
    "Which standard score leaves that much area to its left?",
    "Use the table or the calculator backwards, from the area to the score.",
    "The area fixes a place on the standard curve, which then stretches to fit this one.",
)
