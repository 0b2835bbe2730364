"""The moves in questions about lines and planes in space."""

from core.maths.steps import Rule

JOIN = Rule(
    "point_and_direction",
    "Which vector runs along it?",
    "Subtract one point from another to get a direction.",
    "A line is a starting point and all the multiples of one direction.",
)
NORMAL = Rule(
    "normal_vector",
    "Which direction fixes it?",
    "Use a direction that is given, or the cross product of two that are square to it.",
    "Every vector in a plane is perpendicular to its normal.",
)
ALONG = Rule(
    "along_the_normal",
    "Which product compares those two directions?",
    "Take the product, and divide by the lengths.",
    "A dot product measures how far one vector goes along another.",
)
MEET = Rule(
    "line_meets",
    "Which value of the parameter puts the point on both?",
    "Put the general point into the other equation.",
    "The meeting point must fit both equations.",
)
