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
WEIGHT = Rule(
    "weighted_total",
    "How much does each row of the table add to the total?",
    "Multiply each value by its frequency or its chance, and add these up.",
    "A value counts once for every time that it happens.",
)
RUNNING = Rule(
    "running_total",
    "In which row does the middle of the data fall?",
    "Keep a running total of the frequencies, until it reaches the middle place.",
    "The table lists the data in order, so the running total numbers the places.",
)
WHOLE = Rule(
    "chances_make_a_whole",
    "What must all of the probabilities add up to?",
    "Take the probabilities that you know from the whole.",
    "One of the values is certain to happen.",
)
SUMS = Rule(
    "sums_of_products",
    "How far is each point from the mean, across and up?",
    "Find the means, then add up the squares and the products of the gaps from them.",
    "Products of gaps are positive where the variables rise together, and negative where not.",
)
FIT = Rule(
    "least_squares",
    "Which point must the line of best fit pass through?",
    "Find the gradient from the sums, and put the line through the mean point.",
    "That line makes the total of the squared vertical gaps as small as it can be.",
)
