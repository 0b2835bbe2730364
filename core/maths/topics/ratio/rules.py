"""The moves in ratio and proportion."""

from core.maths.steps import Rule

WHOLE_PARTS = Rule(
    "whole_parts",
    "What could you multiply every part by, to make them whole numbers?",
    "Multiply every part by the same number.",
    "Scaling every part alike keeps the ratio the same.",
)
CANCEL = Rule(
    "cancel_ratio",
    "What is the biggest number that divides every part?",
    "Divide every part by their highest common factor.",
    "Scaling every part alike keeps the ratio the same.",
)
PARTS = Rule(
    "count_parts",
    "How many equal parts does that amount stand for?",
    "Count the parts of the ratio that the amount stands for.",
    "A ratio cuts an amount into parts that are all the same size.",
)
ONE_PART = Rule(
    "find_one",
    "What is just one worth?",
    "Divide to find what one is worth, and then multiply.",
    "Once you know one, you can scale up to any number.",
)
SCALE_UP = Rule(
    "scale_up",
    "You know what one is worth. How many do you need?",
    "Multiply what one is worth by how many there are.",
    "Equal parts add up by multiplying.",
)
CONSTANT = Rule(
    "constant_of_proportion",
    "How would you write that as an equation with a constant k?",
    "Write the equation with k, and find k from the pair of values that you know.",
    "In a proportion, one constant links every pair of values.",
)
