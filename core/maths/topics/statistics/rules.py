"""The moves in questions about data."""

from core.maths.steps import Rule

MEAN = Rule(
    "mean",
    "If the total were shared out equally, how much would each get?",
    "Add up the values, and divide by how many there are.",
    "The mean is the value that each would have if they were all the same.",
)
SORT = Rule(
    "sort",
    "Would it help to have the values in order?",
    "Write the values from smallest to largest.",
    "The middle and the ends of the data only show once it is in order.",
)
MEDIAN = Rule(
    "median",
    "Which value is in the middle?",
    "Take the middle value, or go halfway between the middle pair.",
    "The median has as many values below it as above it.",
)
MODE = Rule(
    "mode",
    "How often does each value appear?",
    "Count each value, and pick the most frequent.",
    "The mode is the most common value.",
)
RANGE = Rule(
    "range",
    "How far apart are the two ends?",
    "Subtract the lower value from the upper one.",
    "A range measures how spread out the data is.",
)
VARIANCE = Rule(
    "variance",
    "How far is each value from the mean?",
    "Square the distances from the mean and average them. The standard deviation is the root.",
    "Squaring stops the distances above and below the mean from cancelling.",
)
