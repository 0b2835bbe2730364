"""The moves in questions about functions."""

from core.maths.steps import Rule

INSIDE_FIRST = Rule(
    "inside_first",
    "Which function acts first?",
    "Start with the function that is nearest the input, and work outwards.",
    "The output of the inner function is the input of the outer one.",
)
WHICH_PIECE = Rule(
    "choose_piece",
    "Which of the conditions does the input meet?",
    "Find the piece whose condition is true, and use only its formula.",
    "Each input belongs to just one piece.",
)
OPPOSITE_INPUT = Rule(
    "opposite_input",
    "What happens when you replace x with its negative?",
    "Simplify the function of the negative, and compare it with the function and with minus it.",
    "An even function is its own mirror image, and an odd one looks the same after a half turn.",
)
NO_BOTTOM = Rule(
    "vertical_asymptote",
    "Where is the denominator zero, once common factors have cancelled?",
    "Cancel, then set the denominator to zero.",
    "Dividing by something tiny gives something huge, unless the top shrinks with it.",
)
FAR_OUT = Rule(
    "end_behaviour",
    "What is left of the function when x is very large?",
    "Divide the top by the bottom, and drop the remainder.",
    "The remainder's share shrinks to nothing as x grows.",
)
MOVE = Rule(
    "transform_graph",
    "Does that change act on the input or on the output?",
    "Change the output for a vertical move, and the input, the opposite way, for a horizontal one.",
    "To reach the same height further right, the input must first be taken back.",
)
FIT = Rule(
    "fit_to_points",
    "What general form does that kind of function have?",
    "Write the general form, and put in each point to find its constants.",
    "A point is on a graph just when it fits the equation.",
)
LOG_FORM = Rule(
    "log_and_power",
    "Which is the base, which is the index, and which is the result?",
    "The logarithm is the index that the base needs, to give the result.",
    "A logarithm and a power state the same fact, each with a different subject.",
)
VERTEX = Rule(
    "read_off_vertex",
    "What is the least that a square can be?",
    "Complete the square, and see what is left when the square is zero.",
    "A square is never negative, so the extreme comes where it is zero.",
)
PAIRS = Rule(
    "inputs_and_outputs",
    "Which number of each pair is the input, and which is the output?",
    "The first numbers make the domain, and the second numbers make the range.",
    "A relation pairs inputs with outputs, always in that order.",
)
ONE_OUTPUT = Rule(
    "one_output",
    "Does any input appear with different outputs?",
    "Look for a first number that is repeated.",
    "A function gives a single output for each input. Outputs may repeat.",
)
SWAP_SETS = Rule(
    "inverse_swaps_sets",
    "What does an inverse do to inputs and outputs?",
    "The inverse's domain is the function's range, and its range is the function's domain.",
    "An inverse takes each output back to its input.",
)
JOIN = Rule(
    "join_pieces",
    "What must be true where one piece ends and the next begins?",
    "Find what each piece comes to at the join, and make them equal.",
    "A continuous graph has no jump.",
)
