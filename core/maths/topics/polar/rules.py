"""The moves in changing from one kind of coordinates to another."""

from core.maths.steps import Rule

LENGTH = Rule(
    "distance_from_origin",
    "How far is the point from the origin?",
    "Square both parts, add, and take the root.",
    "The two parts are the short sides of a right-angled triangle.",
)
DIRECTION = Rule(
    "direction_from_origin",
    "Which quadrant is it in, and what angle does it make with the horizontal?",
    "Find the acute angle from its tangent, then allow for the quadrant.",
    "Opposite directions have the same tangent, so the signs must decide.",
)
RESOLVE = Rule(
    "resolve_along_axes",
    "Which ratio gives the distance across, and which the distance up?",
    "Multiply the length by the cosine, and by the sine.",
    "The length is the hypotenuse of a right-angled triangle.",
)
TO_CARTESIAN = Rule(
    "to_cartesian",
    "How are r and θ linked to x and y?",
    "Replace the ratios first, and then the square of r.",
    "Both pairs describe the same right-angled triangle.",
)
TO_POLAR = Rule(
    "to_polar",
    "What are x and y in terms of r and θ?",
    "Substitute for both, and make r the subject.",
    "Both pairs describe the same right-angled triangle.",
)
IDENTITY = Rule(
    "parameter_by_identity",
    "Which identity links these two functions?",
    "Get each function on its own, and put them into the identity.",
    "The identity holds for every value of the parameter.",
)
ELIMINATE = Rule(
    "parameter_by_substitution",
    "Which equation is easier to rearrange?",
    "Rearrange that one, and substitute into the other.",
    "The parameter has the same value in both equations.",
)
SWEEP = Rule(
    "swept_area",
    "Between which angles does each curve bound the region?",
    "Sketch the curves, split the turn where the boundary changes, and integrate.",
    "A thin sector has half the square of its radius times its angle for its area.",
)
