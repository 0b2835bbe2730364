"""The moves in questions about points and lines."""

from core.maths.steps import Rule

RISE_OVER_RUN = Rule(
    "rise_over_run",
    "How far up does the line go between the points, and how far across?",
    "Divide the change in y by the change in x, taking the points in the same order.",
    "The gradient is how far the line rises for each step to the right.",
)
ON_THE_AXIS = Rule(
    "on_the_y_axis",
    "What is x at every point on the y-axis?",
    "Put in zero for x.",
    "A point on the y-axis is no distance across.",
)
HALFWAY = Rule(
    "halfway",
    "Which number is halfway between the x-coordinates? And between the y-coordinates?",
    "Add each pair of coordinates, and halve the total.",
    "Halfway along the line is halfway across and halfway up.",
)
DISTANCE = Rule(
    "distance_by_pythagoras",
    "How far apart are the points across, and how far up?",
    "Square each gap, add them, and take the square root.",
    "The gaps are the short sides of a right-angled triangle, and the distance is its hypotenuse.",
)
