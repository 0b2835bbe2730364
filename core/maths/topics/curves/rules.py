"""The moves in questions about a graph."""

from core.maths.steps import Rule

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
DERIVE = Rule(
    "find_the_rate",
    "Which function gives the rate of change?",
    "Differentiate.",
    "The derivative is the gradient of the graph at each point.",
)
INTEGRATE = Rule(
    "work_out_the_integral",
    "Which function has this as its derivative?",
    "Integrate, then subtract the values at the two limits.",
    "The change in an antiderivative is the total of all the thin pieces.",
)
GRADIENT_AT = Rule(
    "gradient_at_a_point",
    "How steep is the curve there?",
    "Put the value into the derivative.",
    "The derivative gives the gradient at every point, so it gives it at this one.",
)
GRADIENT_IS = Rule(
    "gradient_equals",
    "Which equation says that the curve has that gradient?",
    "Set the derivative equal to the gradient, and solve.",
    "The derivative gives the gradient at every point.",
)
NORMAL = Rule(
    "normal_gradient",
    "How are the gradients of perpendicular lines related?",
    "Turn the tangent's gradient upside down, and change its sign.",
    "A quarter turn swaps the rise and the run, and reverses one of them.",
)
PARAMETRIC = Rule(
    "divide_the_rates",
    "You know how fast y and x each change. How fast does y change with x?",
    "Divide the derivative of y by the derivative of x.",
    "By the chain rule, the parameter's change cancels out.",
)
ESTIMATE = Rule(
    "along_the_tangent",
    "What does the tangent give, a little way along?",
    "Use the tangent in place of the curve.",
    "Close to where they touch, a curve and its tangent are nearly the same.",
)
CHORD = Rule(
    "chord_gradient",
    "How steep is the straight line between the two ends?",
    "Divide the change in height by the distance across.",
    "Somewhere between its ends, a smooth curve is exactly as steep as its chord.",
)
INVERSE = Rule(
    "inverse_gradient",
    "Which input gives that output, and how steep is the curve there?",
    "Find the input, then take the reciprocal of the gradient there.",
    "An inverse swaps the axes, so it swaps the rise and the run.",
)
BEND = Rule(
    "bend_changes",
    "What is the second derivative where a curve changes its bend?",
    "Find where the second derivative is zero or has no value.",
    "Its sign tells which way the curve bends, and can only change at such a place.",
)
SIGNS = Rule(
    "sign_of_derivative",
    "Is the derivative positive or negative between those places?",
    "Try one value from each interval.",
    "The sign can only change where the derivative is zero or has no value.",
)
NATURE = Rule(
    "nature_of_point",
    "Does the curve rise or fall on each side of the point?",
    "Up then down is a maximum, and down then up is a minimum.",
    "The sign of the gradient tells which way the curve is going.",
)
EXTREME = Rule(
    "compare_heights",
    "Where could the curve be highest or lowest?",
    "Compare the heights at the critical numbers and at the ends.",
    "Anywhere else, a small move one way goes higher and the other way lower.",
)
NEWTON = Rule(
    "newton_step",
    "Where does the tangent at your guess meet the axis?",
    "From the guess, take away the function's value over its gradient.",
    "Near a root the tangent is close to the curve, so it crosses close to the root.",
)
AT_REST = Rule(
    "at_rest",
    "What is the velocity when something stops or turns round?",
    "Set the velocity equal to zero, and solve.",
    "To change direction, it must stop for an instant.",
)
AT_TIME = Rule(
    "at_that_time",
    "What does the formula give at that time?",
    "Put the time in, after differentiating.",
    "The formula holds at every moment.",
)
TRAVEL = Rule(
    "add_up_the_motion",
    "How do you get from a velocity to how far it has gone?",
    "Integrate. For distance, count the backward stretches as positive.",
    "In each instant it moves by its velocity times that short time.",
)
SPLIT_INTEGRAL = Rule(
    "split_the_integral",
    "Can you build it from the integrals that you know?",
    "Take out constants, split sums, and join or part the intervals.",
    "An integral is a total, so totals over neighbouring intervals add.",
)
USE_FACTS = Rule(
    "use_the_facts",
    "Which of those values are you told?",
    "Put each known value in.",
    "The rules need only the values at these places, and not the whole function.",
)
RELATED = Rule(
    "related_rates",
    "If the quantities are tied together, how are their rates?",
    "Differentiate the whole equation with respect to time, by the chain rule.",
    "The equation holds at every moment, so its two sides change equally fast.",
)
