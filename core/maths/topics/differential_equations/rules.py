"""The moves in questions about differential equations."""

from core.maths.steps import Rule

DIRECT = Rule(
    "integrate_both_sides",
    "What undoes a derivative?",
    "Integrate both sides, and add a constant.",
    "Functions with the same derivative differ only by a constant.",
)
SEPARATE = Rule(
    "separate_variables",
    "Can you get each letter on a side of its own?",
    "Divide by the part that holds the function, and integrate each side.",
    "By the chain rule, each side can be integrated in its own letter.",
)
UNDO_LOG = Rule(
    "undo_the_logarithm",
    "What undoes a logarithm?",
    "Make each side a power of e.",
    "A constant added to a power becomes a constant that multiplies.",
)
SUBJECT = Rule(
    "function_as_subject",
    "How can you get the function by itself?",
    "Rearrange, doing the same to both sides.",
    "A solution is most useful as a formula for the function.",
)
STANDARD = Rule(
    "linear_standard_form",
    "Can you write it with the derivative by itself at the front?",
    "Gather the terms in the function on the left, and divide through.",
    "The integrating factor is read from this form.",
)
FACTOR = Rule(
    "integrating_factor",
    "What could you multiply by, to make the left side one derivative?",
    "Use e to the integral of what multiplies the function.",
    "The left side is then just what the product rule gives.",
)
AUXILIARY = Rule(
    "auxiliary_equation",
    "What happens if you try an exponential?",
    "Write a power of m for each derivative, and solve.",
    "Differentiating an exponential only multiplies it by a number.",
)
COMPLEMENTARY = Rule(
    "form_from_roots",
    "Are the roots different, repeated or complex?",
    "Real roots give exponentials, and complex roots give sines and cosines.",
    "Any sum of multiples of those solutions is a solution too.",
)
PARTICULAR = Rule(
    "particular_integral",
    "What kind of function could give the right side?",
    "Try one of the same kind, match coefficients, and add it on.",
    "Any two solutions differ by one that makes the right side zero.",
)
FIT = Rule(
    "fit_the_constants",
    "Which values are you told?",
    "Put them into the general solution, and solve for the constants.",
    "The starting values pick one curve from the whole family.",
)
PUT_IN = Rule(
    "try_in_the_equation",
    "Do the two sides match when you put it in?",
    "Put in the function and its derivatives, and simplify each side.",
    "A solution makes the equation true for every value.",
)
HIGHEST = Rule(
    "highest_derivative",
    "Which is the highest derivative?",
    "Count how many times the function is differentiated there.",
    "The order is about derivatives, and not about powers.",
)
LINEAR = Rule(
    "linear_in_the_function",
    "Is the function or a derivative squared, multiplied by another, or inside a function?",
    "If none is, the equation is linear.",
    "What multiplies them may depend on the variable in any way.",
)
STEADY = Rule(
    "steady_values",
    "What is the rate when nothing changes?",
    "Set the rate equal to zero, and solve.",
    "A solution that starts there never moves.",
)
EULER = Rule(
    "euler_step",
    "What is the gradient where you are now?",
    "Add the step size times the gradient, and repeat from the new point.",
    "Over a short step, a curve stays close to its tangent.",
)
