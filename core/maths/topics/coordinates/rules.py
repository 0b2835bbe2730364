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
ON_THE_X_AXIS = Rule(
    "on_the_x_axis",
    "What is y at every point on the x-axis?",
    "Put in zero for y, and solve.",
    "A point on the x-axis is no distance up.",
)
LEVEL = Rule(
    "level_or_upright",
    "Which coordinate stays the same all along the line?",
    "Set that coordinate equal to its value.",
    "Along a horizontal line y never changes, and along a vertical line x never does.",
)
READ_OFF = Rule(
    "read_off_gradient",
    "In y = mx + c, which number is the gradient?",
    "Read off the number that multiplies x.",
    "Each step to the right adds that much to y.",
)
Y_ALONE = Rule(
    "y_alone",
    "How could you get y on its own?",
    "Move the other terms across, then divide by the number that multiplies y.",
    "With y as the subject, the gradient and the intercept can be read off.",
)
PARALLEL = Rule(
    "parallel_gradient",
    "What do parallel lines have in common?",
    "Use the same gradient.",
    "Lines that are equally steep never meet.",
)
PERPENDICULAR = Rule(
    "perpendicular_gradient",
    "How are the gradients of perpendicular lines related?",
    "Turn the gradient upside down and change its sign.",
    "A quarter turn swaps the rise with the run, and reverses one of them.",
)
POINT_SLOPE = Rule(
    "point_and_gradient",
    "Which equation uses a gradient and one point?",
    "Put the gradient and the point into the equation of a line.",
    "From the known point to any other on the line, the gradient is the same.",
)
LINE_FORM = Rule(
    "line_in_form",
    "Which terms belong on the left in that form?",
    "Multiply to clear fractions, then move the terms across.",
    "Doing the same to both sides leaves the same line.",
)
TILT = Rule(
    "angle_from_directions",
    "Which formula links the angle to the two directions?",
    "Work out the ratio, then use the inverse function.",
    "The angle depends only on which way each one points.",
)
ON_THE_LINE = Rule(
    "point_on_graph",
    "What must be true of a point that is on the graph?",
    "Put its coordinates into the equation.",
    "A graph is all the points that make its equation true.",
)
SIGNS = Rule(
    "signs_of_coordinates",
    "Is the point left or right of the origin? Above it or below?",
    "Count the quadrants anticlockwise from the top right.",
    "The signs say which side of each axis the point is on.",
)
SHARE_OF_THE_WAY = Rule(
    "share_of_the_way",
    "How far along is the point, on each axis?",
    "Work with one coordinate at a time.",
    "A share of the way along a line is the same share across and up.",
)
SHOELACE = Rule(
    "shoelace",
    "Which formula gives an area from the corners?",
    "Cross-multiply each corner with the next, add, and halve.",
    "Each product is twice a triangle with a corner at the origin.",
)
SHORTEST = Rule(
    "shortest_distance",
    "Which formula gives the perpendicular distance?",
    "Put the point into the equation, and divide by the length of the normal.",
    "The shortest way is along the perpendicular.",
)
MAPPING = Rule(
    "mapping_rule",
    "What does this transformation do to each coordinate?",
    "Write the rule for any point, then put in the numbers.",
    "The same rule moves every point.",
)
