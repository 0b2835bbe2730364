"""The moves in questions about a graph."""

from core.maths.steps import Rule

CROSSINGS = Rule(
    "crossings",
    "Where do the edges of the region meet?",
    "Set the two formulas equal, and solve. The horizontal axis is where the height is zero.",
    "The edge that is on top can only change where they meet.",
)
AREA = Rule(
    "area_as_integral",
    "Which edge is on top, and between which limits?",
    "Integrate the top edge minus the bottom edge, one piece at a time.",
    "An integral adds up thin strips, and each strip's height is top minus bottom.",
)
INPUTS = Rule(
    "allowed_inputs",
    "Which values can go into the function?",
    "Find the domain first.",
    "The range is what comes out when every allowed value goes in.",
)
LEVEL = Rule(
    "level_points",
    "What is the gradient where a graph is level?",
    "Differentiate, and find where the derivative is zero.",
    "A smooth graph can only turn round where it is level.",
)
OUTPUTS = Rule(
    "follow_outputs",
    "How high and how low does the graph go?",
    "Follow the graph between its turns, gaps and ends.",
    "A graph with no breaks passes through every height between two that it reaches.",
)
HEIGHT = Rule(
    "height_of_point",
    "How high is the curve there?",
    "Put the value into the curve's own formula.",
    "A point on a curve fits its equation.",
)
LINE = Rule(
    "line_through_point",
    "You have a point and a gradient. Which line do they give?",
    "Start from the height of the point, and add the gradient times the distance across.",
    "A tangent has the same height and gradient as the curve where they touch.",
)
