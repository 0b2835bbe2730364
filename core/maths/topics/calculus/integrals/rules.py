"""The methods of integration."""

from core.maths.steps import Rule

POWER = Rule(
    "power_rule_integral",
    "What happens to a power when you integrate it?",
    "Raise the power by one, then divide by the new power.",
    "That undoes the power rule for derivatives.",
)
STANDARD = Rule(
    "standard_integral",
    "Which function has this as its derivative?",
    "Use a standard integral, dividing by the coefficient of the variable inside it.",
    "Each standard integral is a standard derivative read backwards.",
)
TERM_BY_TERM = Rule(
    "sum_rule_integral",
    "Can you deal with each term on its own?",
    "Integrate term by term, keeping constant factors outside.",
    "Areas add, and stretching a graph stretches its area.",
)
SUBSTITUTION = Rule(
    "integration_by_substitution",
    "Is there a part that you could call by a new letter?",
    "Choose a new variable, and rewrite the whole integral in it, dx included.",
    "Substitution is the chain rule in reverse.",
)
TRIG_SUBSTITUTION = Rule(
    "trig_substitution",
    "Which trig identity would turn what is under the root into a square?",
    "Substitute a sine, a tangent or a secant for the variable.",
    "A Pythagorean identity makes a perfect square, and so the root disappears.",
)
BACK = Rule(
    "substitute_back",
    "Which variable did the question use?",
    "Write the result in the original variable.",
    "The new variable was only a tool.",
)
PARTS = Rule(
    "integration_by_parts",
    "Which factor gets simpler when you differentiate it?",
    "Integrate by parts: ∫u dv = uv − ∫v du.",
    "Integration by parts is the product rule in reverse.",
)
RETURNS = Rule(
    "integral_returns",
    "Have you seen the integral that is left before?",
    "Call the original integral I, and solve the equation for I.",
    "An integral that appears on both sides is an unknown like any other.",
)
IDENTITY = Rule(
    "trig_identity_integral",
    "Which trig identity would make this easier to integrate?",
    "Rewrite it with an identity until you reach forms that you can integrate.",
    "An identity changes the form of a function, not its values.",
)
REDUCTION = Rule(
    "reduction_formula",
    "Could you link this to the same integral with a lower power?",
    "Use the reduction formula, which comes from integrating by parts.",
    "Each use lowers the power, until a standard integral is left.",
)
DIVIDE = Rule(
    "divide_first",
    "Is the degree of the top lower than that of the bottom?",
    "Divide first, to get a polynomial and a proper fraction.",
    "A polynomial is easy to integrate, and a proper fraction can be split up.",
)
COMPLETE_SQUARE = Rule(
    "complete_square_integral",
    "Can you write the quadratic as a square plus or minus a constant?",
    "Complete the square to reach a standard form.",
    "The standard integrals have no middle term in their quadratics.",
)
CONSTANT = Rule(
    "constant_of_integration",
    "Is that the only function with this derivative?",
    "Add a constant of integration.",
    "A constant has no slope, so adding any constant gives another antiderivative.",
)
FUNDAMENTAL = Rule(
    "fundamental_theorem",
    "How does an antiderivative give you the value?",
    "Find an antiderivative, then subtract its value at the lower limit from that at the upper.",
    "Adding up a rate of change gives the total change.",
)
SPLIT = Rule(
    "split_interval",
    "Does anything happen to the function inside the interval?",
    "Split the interval wherever the function breaks or changes its formula.",
    "An antiderivative can only be used across an interval where it has no break.",
)
IMPROPER = Rule(
    "improper_integral",
    "Can you put both limits straight in?",
    "Replace the awkward end with a letter, and take a limit.",
    "An improper integral is defined as the limit of ordinary ones.",
)
SYMMETRY = Rule(
    "symmetry",
    "What happens if you reflect the function in the middle of the interval?",
    "Replace x with a + b − x, and add the new integral to the old.",
    "Reflecting a region does not change its area.",
)
