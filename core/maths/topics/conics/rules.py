"""The moves in questions about conics."""

from core.maths.steps import Rule

COMPLETE_SQUARES = Rule(
    "complete_both_squares",
    "How could you gather the terms in each letter into one square?",
    "Complete each square, and balance what you add on the other side.",
    "The brackets then show how far the curve has moved from the origin.",
)
STANDARD_FORM = Rule(
    "conic_standard_form",
    "What is the standard form for this kind of curve?",
    "Arrange the equation to match the standard form.",
    "In standard form the position and the sizes can be read off.",
)
READ_CONIC = Rule(
    "read_conic",
    "Which numbers in the standard form tell you that?",
    "Start from the centre or the vertex, and use the sizes in the equation.",
    "The curve is symmetrical about its axis.",
)
FOCAL_DISTANCE = Rule(
    "focal_distance",
    "How far along the axis is a focus?",
    "Use the link between the sizes for this kind of curve.",
    "The focus is where the distances that define the curve are measured from.",
)
DISCRIMINANT = Rule(
    "conic_discriminant",
    "What do the terms of the second degree tell you?",
    "Work out the discriminant, and see whether it is negative, zero or positive.",
    "It counts the directions in which the curve goes on for ever.",
)
CENTRE = Rule(
    "conic_centre",
    "Where must the centre be?",
    "Use the symmetry of the curve.",
    "Matching features lie equally far from the centre, on opposite sides.",
)
FACTS = Rule(
    "conic_facts",
    "What does each fact tell you about the sizes?",
    "Write one equation for each fact, and solve them.",
    "The standard form needs only a position and the sizes.",
)
FOCAL_FORM = Rule(
    "focal_form",
    "What is the polar form of a conic with a focus at the pole?",
    "Match the equation to that form.",
    "Distance from the focus is the eccentricity times distance from the directrix.",
)
