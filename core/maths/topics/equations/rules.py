"""The moves used in solving, with the words that teach them."""

from core.maths.steps import Rule

# Tidying and balancing
CLEAR_FRACTIONS = Rule(
    "clear_fractions",
    "What could you multiply every term by to get rid of the fractions?",
    "Multiply every term by the lowest common denominator.",
    "Each denominator divides into it, so every fraction cancels.",
)
EXPAND = Rule(
    "expand_brackets",
    "Are there any brackets to deal with first?",
    "Multiply each term inside a bracket by what is outside it.",
    "Once the brackets are gone, like terms can be put together.",
)
COLLECT = Rule(
    "collect_like_terms",
    "Can any terms on the same side be put together?",
    "Add up the terms of the same kind on each side.",
    "Terms of the same kind count the same thing, so they can be added.",
)
SIMPLIFY = Rule(
    "simplify",
    "Is there anything you can work out or write more simply?",
    "Do the arithmetic and cancel what you can.",
    "The value stays the same, but it is easier to use.",
)
BALANCE = Rule(
    "balance",
    "What could you add to or take from both sides to get the unknown on its own?",
    "Undo adding by subtracting, and subtracting by adding, on both sides.",
    "It works like a balance: the same change to both sides keeps it true.",
)
SCALE = Rule(
    "scale",
    "What is the unknown being multiplied or divided by, and how could you undo that?",
    "Undo multiplying by dividing, and dividing by multiplying, on both sides.",
    "Scaling both sides by the same amount keeps the balance.",
)
SCALE_BY_NEGATIVE = Rule(
    "scale_by_negative",
    "What happens to an inequality when you multiply or divide by a negative number?",
    "Multiply or divide as usual, and turn the inequality sign round.",
    "Changing signs reflects the number line, so the bigger side becomes the smaller.",
)
SWAP = Rule(
    "swap_sides",
    "Would it be easier to read with the unknown on the left?",
    "Swap the sides over. An inequality sign turns round with them.",
    "It says the same thing, read from the other end.",
)
COMMON_FACTOR = Rule(
    "common_factor",
    "The unknown is in more than one term. How could you make it appear just once?",
    "Take it outside a bracket as a common factor.",
    "Then you can divide by the bracket to leave it on its own.",
)
PUT_IN = Rule(
    "put_in_values",
    "Which letters do you know the values of?",
    "Replace each of those letters with its value.",
    "That leaves fewer letters to find.",
)
ALWAYS = Rule(
    "always_true",
    "Is there any value that would make this line false?",
    "If a line is true whatever the unknown is, every allowed value is a solution.",
    "Each line has the same solutions as the one before.",
)
NEVER = Rule(
    "never_true",
    "Is there any value that could make this line true?",
    "If a line is false whatever the unknown is, nothing solves it.",
    "Each line keeps all the solutions of the one before.",
)

# Polynomials
STANDARD_FORM = Rule(
    "standard_form",
    "Can you get everything on one side?",
    "Move every term to one side, highest power first.",
    "With nothing left on the other side, you can factorise or use a formula.",
)
FACTORISE = Rule(
    "factorise_side",
    "Can you write that side as a product?",
    "Look for a common factor first, then for brackets that multiply to give it.",
    "A product is easy to compare with zero, one factor at a time.",
)
ZERO_PRODUCT = Rule(
    "zero_product",
    "If a product comes to zero, what must be true of its factors?",
    "Set each factor equal to zero in turn.",
    "A product can only be zero when at least one of its factors is.",
)
EACH_CASE = Rule(
    "each_case",
    "You now have simpler problems. Can you solve each of them?",
    "Solve each one separately, then put the results together.",
    "The full answer has to take account of every case.",
)
DISCRIMINANT = Rule(
    "discriminant",
    "What are a, b and c here, and what is the discriminant?",
    "Read off a, b and c with their signs, then work out the part under the formula's root.",
    "The sign of the discriminant tells you how many real solutions there are.",
)
FORMULA = Rule(
    "quadratic_formula",
    "Which formula solves any quadratic?",
    "Put a, b and the discriminant into the quadratic formula.",
    "The formula comes from completing the square on a general quadratic.",
)
EACH_SIGN = Rule(
    "each_sign",
    "What does the ± sign stand for?",
    "Write it out once with the minus and once with the plus.",
    "The ± sign is a short way to write both cases at once.",
)
COMPLETE_SQUARE = Rule(
    "complete_the_square",
    "What could you add to both sides to make the left a perfect square?",
    "Halve the number in front of the unknown, square it, and add that to both sides.",
    "That is exactly the term that a squared bracket has and this side is missing.",
)
PERFECT_SQUARE = Rule(
    "perfect_square",
    "Which bracket, squared, gives the left side?",
    "Write the left side as a squared bracket, and add up the right.",
    "The unknown then appears only once, so you can undo the square.",
)
TAKE_ROOT = Rule(
    "take_root",
    "What undoes the power?",
    "Take the root of both sides. An even root needs a ± sign.",
    "A number and its negative have the same even powers.",
)
NO_REAL_ROOT = Rule(
    "out_of_range",
    "What values can that side take? Is the other side among them?",
    "Compare the values that each side can take before going further.",
    "If one side can never reach the other, no real number works.",
)
NUMERICAL = Rule(
    "numerical_roots",
    "Where does the graph cross the axis?",
    "Look for a change of sign, then close in on it.",
    "A smooth curve must pass through zero to change sign.",
)
LET = Rule(
    "substitute_letter",
    "Does the same piece appear more than once? What if you called it by a new letter?",
    "Replace the repeated piece with a new letter, and solve for that first.",
    "It uncovers a simpler equation hiding inside this one.",
)
PUT_BACK = Rule(
    "substitute_back",
    "You have found the new letter. What did it stand for?",
    "Replace the new letter with what it stood for.",
    "The question asks for the original unknown.",
)

# Roots, moduli, exponentials and logarithms
RAISE = Rule(
    "raise_both_sides",
    "What would undo the root?",
    "Raise both whole sides to the power that removes the root.",
    "Equal things have equal powers. An even power can let false answers in, so check at the end.",
)
SPLIT_MODULUS = Rule(
    "split_modulus",
    "What could the inside of the modulus be?",
    "Write one case for a positive inside and one for a negative inside.",
    "The modulus is the distance from zero, which can be in either direction.",
)
SQUARE_SIZES = Rule(
    "square_sizes",
    "What could you do to both sides to remove both moduli at once?",
    "Square both sides, and keep the sign between them.",
    "Numbers that are not negative stay in the same order when they are squared.",
)
SAME_BASE = Rule(
    "same_base",
    "Can you write everything as a power of the same number?",
    "Use the laws of indices to rewrite each part with the same base.",
    "Powers of the same base are easy to compare.",
)
EQUATE_POWERS = Rule(
    "compare_exponents",
    "The bases match. What does that tell you about the exponents?",
    "Drop the bases and compare the exponents.",
    "Different exponents on the same base always give different values.",
)
TAKE_LOGS = Rule(
    "take_logs",
    "What would bring the unknown down from the exponent?",
    "Take logarithms of both sides.",
    "The logarithm of a power is the exponent times the logarithm of the base.",
)
LOG_LAWS = Rule(
    "log_laws",
    "Which laws of logarithms could help here?",
    "Adding logs multiplies their insides, subtracting divides, and a multiple becomes a power.",
    "Logarithms are exponents, so they follow the laws of indices.",
)
CHANGE_BASE = Rule(
    "change_of_base",
    "Do the logarithms all have the same base?",
    "Use the change of base rule to give them the same base.",
    "The laws of logarithms only combine logs with the same base.",
)
UNDO_LOG = Rule(
    "undo_log",
    "What undoes a logarithm?",
    "Raise the base to the power of each side.",
    "A logarithm tells you which power of the base gives the number inside it.",
)
UNDO_FUNCTION = Rule(
    "undo_function",
    "Which function undoes this one?",
    "Apply the inverse function to both sides.",
    "A function and its inverse cancel each other out.",
)
REJECT = Rule(
    "reject_extraneous",
    "Does every value you found work in the original question?",
    "Put each value back into the first line, and keep only those that work.",
    "Squaring, clearing fractions and combining logs can all let false answers in.",
)
KEEP_ALLOWED = Rule(
    "keep_allowed",
    "Which of these values does the question allow?",
    "Keep only the values in the range that you were given.",
    "A value outside that range solves the equation but not the question.",
)

# Trigonometry
IDENTITY = Rule(
    "trig_identity",
    "Is there an identity that would leave fewer different functions or angles?",
    "Use an identity to rewrite it, aiming for a single function of a single angle.",
    "An identity is true for every angle, so the solutions stay the same.",
)
PRINCIPAL_ANGLE = Rule(
    "principal_angle",
    "Can you think of one angle that works?",
    "Use the exact values that you know, or the inverse function.",
    "Once you have one angle, symmetry gives all the others.",
)
ALL_ANGLES = Rule(
    "all_angles",
    "Which other angles give the same value?",
    "Use the symmetry of the graph, then add whole periods.",
    "The graph repeats, so each solution comes round again in every period.",
)

# Inequalities and functions
CRITICAL_VALUES = Rule(
    "critical_values",
    "Where could this change from true to false?",
    "Find where the sides are equal, and where either stops being defined.",
    "Between those values nothing crosses over, so each stretch is all true or all false.",
)
TEST_INTERVAL = Rule(
    "test_interval",
    "What happens between the critical values?",
    "Try an easy number from each stretch of the number line.",
    "One number settles its whole stretch.",
)
READ_CHART = Rule(
    "read_sign_chart",
    "Which stretches worked, and do their ends count?",
    "Keep the stretches that worked, and check each end separately.",
    "An end counts only if the question is defined and true there.",
)
COMBINE = Rule(
    "combine_ranges",
    "What do the results look like together on a number line?",
    'For "and", keep the overlap. For "or", keep everything covered.',
    '"And" needs every part to be true, while "or" needs only one.',
)
RESTRICT = Rule(
    "restriction",
    "Is there any value that would make part of this undefined?",
    "Look at denominators, even roots and logarithms.",
    "You cannot divide by zero, and even roots and logarithms do not take negatives.",
)
SWAP_LETTERS = Rule(
    "swap_letters",
    "An inverse swaps inputs and outputs. How could you show that in an equation?",
    "Call the output y, swap the letters over, then rearrange.",
    "The inverse takes each output back to the input that it came from.",
)

# Systems
LINE_UP = Rule(
    "line_up",
    "Are the equations set out in the same way?",
    "Put the unknowns on the left in the same order, and the numbers on the right.",
    "With like terms lined up, you can add or subtract whole equations.",
)
MATCH = Rule(
    "match_coefficients",
    "Could you scale the equations so that one unknown has matching coefficients?",
    "Multiply every term of an equation by the same number.",
    "Matching terms cancel when you add or subtract the equations.",
)
ELIMINATE = Rule(
    "eliminate",
    "Would adding or subtracting the equations make an unknown disappear?",
    "Subtract if the matching terms have the same sign, and add if their signs differ.",
    "Adding or subtracting equal things keeps an equation true.",
)
MAKE_SUBJECT = Rule(
    "make_subject",
    "Which unknown is easiest to get on its own?",
    "Rearrange one equation to give that unknown in terms of the rest.",
    "You can then replace it everywhere else.",
)
SUBSTITUTE = Rule(
    "substitute",
    "Can you use what you know about one unknown in another equation?",
    "Replace that unknown with what it equals.",
    "The equations hold together, so it has the same value in all of them.",
)
READ_OFF = Rule(
    "find_discriminant",
    "What are a, b and c in this quadratic?",
    "Read off a, b and c with their signs, and put them into the discriminant.",
    "It is the part under the root in the quadratic formula, so its sign counts the real roots.",
)
