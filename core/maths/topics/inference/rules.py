"""The moves in intervals and tests."""

from core.maths.steps import Rule

ERROR = Rule(
    "standard_error",
    "How much would the estimate vary from sample to sample?",
    "Find the standard error: the spread, over the square root of the sample's size.",
    "Errors partly cancel in a bigger sample, so its estimate is steadier.",
)
MARGIN = Rule(
    "margin_of_error",
    "How far each side of the estimate must the interval reach?",
    "Multiply the standard error by the critical value, and go that far each way.",
    "That many standard errors catch the true value as often as the confidence level says.",
)
DECIDE = Rule(
    "compare_with_level",
    "Is a result like this rare enough to doubt the null hypothesis?",
    "Reject the null hypothesis if the p-value is below the significance level.",
    "The p-value is how often chance alone would give a result at least this extreme.",
)
SHARE = Rule(
    "sample_proportion",
    "What fraction of the sample are successes?",
    "Divide the successes by the sample's size.",
    "The sample's proportion is the best estimate of the population's.",
)
FREEDOM = Rule(
    "degrees_of_freedom",
    "How many of the values are free to vary?",
    "Count the values, and take off those that the totals fix.",
    "Once a mean or a total is known, the last value can be worked out from the others.",
)
TAILS = Rule(
    "area_in_tails",
    "How much of the curve lies outside the interval?",
    "Take the confidence level from the whole, and halve what is left.",
    "The interval is in the middle, so what it misses is shared by the two tails.",
)
CRITICAL = Rule(
    "critical_score",
    "Which score leaves that much area above it?",
    "Use the table or the calculator backwards, from the area to the score.",
    "The area fixes a place on the standard curve.",
)
SIZE = Rule(
    "size_of_sample",
    "How does the margin of error depend on the sample's size?",
    "Write the margin of error, make the size its subject, and round up.",
    "The margin shrinks with the square root of the size.",
)
STATISTIC = Rule(
    "test_statistic",
    "How many standard errors is the estimate from the claim?",
    "Take the claim from the estimate, and divide by the standard error.",
    "A gap is only surprising when it is large beside the usual variation.",
)
BEYOND = Rule(
    "p_value",
    "Which tail would count against the null hypothesis?",
    "Look up the area beyond the test statistic, in each tail that counts.",
    "That area is the chance of a result at least this extreme, if nothing is going on.",
)
RATIO = Rule(
    "ratio_of_variances",
    "Which two variances are being compared?",
    "Divide the one variance by the other.",
    "If they measure the same spread, their ratio is close to one.",
)
PAIRS = Rule(
    "paired_differences",
    "What one number sums up each pair?",
    "Find the difference in each pair, and treat those as one sample.",
    "Subtracting within a pair removes what the two have in common.",
)
SUMMARY = Rule(
    "summarise_group",
    "What do you need to know about each group?",
    "Find each group's mean and standard deviation.",
    "The test compares the gap between the means with the spread in the groups.",
)
SQUARES = Rule(
    "sums_of_squares",
    "How much of the variation is between the groups, and how much within them?",
    "Add up the squared gaps, and divide by their degrees of freedom.",
    "If the groups differ, their means spread more than the values within them explain.",
)
COUNTS = Rule(
    "observed_and_expected",
    "What count would you expect in each cell, if the null hypothesis were true?",
    "Square each gap between observed and expected, divide by the expected, and add.",
    "A gap matters more where few were expected.",
)
CLAIM = Rule(
    "hypotheses",
    "What is the study looking for evidence of?",
    "Write no change as the null hypothesis, and what is suspected as the alternative.",
    "The null hypothesis is kept unless the data would be a surprise under it.",
)
