"""The moves in measuring with an integral."""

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
MOMENT = Rule(
    "moment_of_strips",
    "How far from the axis is the middle of a thin strip?",
    "Integrate each strip's area times that distance, then divide by the whole area.",
    "The centroid is the mean position of all the area.",
)
DISCS = Rule(
    "discs",
    "What shape is a thin slice across the axis, and what is its radius?",
    "Square the radius, take away the square of any hole, and integrate. Multiply by π.",
    "The solid is a stack of thin discs.",
)
SHELLS = Rule(
    "shells",
    "What does a thin strip beside the axis sweep out?",
    "Integrate the circumference times the height.",
    "A thin shell unrolls into a flat sheet.",
)
STEP_ALONG = Rule(
    "step_along_curve",
    "How long is a tiny step along the curve?",
    "Square the rates across and up, add them, and take the root.",
    "A tiny piece of a curve is the hypotenuse of a right-angled triangle.",
)
LENGTH = Rule(
    "length_as_integral",
    "How do you add up all the tiny steps?",
    "Integrate between the ends.",
    "An integral is the total of many tiny pieces.",
)
BANDS = Rule(
    "bands",
    "What does a tiny step sweep out as it turns?",
    "Integrate the circumference times the length of the step.",
    "The surface is made of thin bands.",
)
MEAN = Rule(
    "mean_height",
    "Which rectangle on the same base has the same area?",
    "Integrate, then divide by the width of the interval.",
    "The mean is the height at which the area would lie level.",
)
SECTORS = Rule(
    "thin_sectors",
    "What shape does the radius sweep out in a tiny turn?",
    "Integrate half the square of the radius.",
    "The region is a fan of thin sectors.",
)
WIDTH = Rule(
    "strip_width",
    "How wide is each strip?",
    "Divide the length of the interval by the number of strips.",
    "The strips share the interval equally.",
)
HEIGHTS = Rule(
    "strip_heights",
    "Where do you need the height of the curve?",
    "Put each of those values into the function.",
    "Each strip's area is estimated from its heights.",
)
WEIGH = Rule(
    "weigh_the_heights",
    "How many times does the rule count each height?",
    "Add the heights as the rule says, and scale by the width.",
    "A height that two strips share is counted for both.",
)
SECTIONS = Rule(
    "cross_sections",
    "What is the area of one slice?",
    "Write it using the width of the base there, and integrate.",
    "The solid is a stack of thin slices.",
)
