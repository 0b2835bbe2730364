"""The rules of differentiation."""

from core.maths.steps import Rule

TERM_BY_TERM = Rule(
    "sum_rule",
    "Can you deal with each term on its own?",
    "Differentiate term by term.",
    "The rate of change of a sum is the sum of the rates of change.",
)
CONSTANT = Rule(
    "constant_rule",
    "Does this change at all when the variable does?",
    "The derivative of a constant is zero.",
    "A constant has a flat graph.",
)
MULTIPLE = Rule(
    "constant_multiple",
    "Is there a constant factor that can wait outside?",
    "Keep the constant factor and differentiate the rest.",
    "Stretching a graph stretches its gradient by the same factor.",
)
POWER = Rule(
    "power_rule",
    "What happens to a power when you differentiate it?",
    "Multiply by the power, then lower the power by one.",
    "The derivative of xⁿ is n times the next power down, for any constant n.",
)
STANDARD = Rule(
    "standard_derivative",
    "Which standard derivatives do you need here?",
    "Replace each basic function with its standard derivative.",
    "Each standard derivative is proved once, from first principles, and then reused.",
)
PRODUCT = Rule(
    "product_rule",
    "Which functions are multiplied together here?",
    "Use the product rule: (uv)′ = u′v + uv′.",
    "Each factor changes in turn while the other stays as it is.",
)
QUOTIENT = Rule(
    "quotient_rule",
    "What is on top of the fraction, and what is underneath?",
    "Use the quotient rule: u′v − uv′, all over v squared.",
    "It is the product rule, applied to the top times the reciprocal of the bottom.",
)
CHAIN = Rule(
    "chain_rule",
    "Which function is inside which?",
    "Differentiate the outside, leave the inside alone, then multiply by the inside's derivative.",
    "When one change drives another, their rates multiply.",
)
AGAIN = Rule(
    "higher_derivative",
    "How many times do you need to differentiate?",
    "Differentiate, tidy up, and differentiate the result.",
    "Each derivative is the rate of change of the one before.",
)
FUNDAMENTAL = Rule(
    "fundamental_theorem_derivative",
    "What does differentiating do to an integral?",
    "Put the limit into the integrand, and multiply by the derivative of that limit.",
    "An area grows at a rate equal to the height at its moving edge.",
)
LOGARITHMS = Rule(
    "logarithmic_differentiation",
    "What would taking logarithms do to this?",
    "Take logarithms, use the log laws, then differentiate.",
    "Logarithms turn powers into products and products into sums, and y′ = y × (ln y)′.",
)
DEFINITION = Rule(
    "first_principles",
    "What is the gradient of the chord from x to x + h?",
    "Write (f(x + h) − f(x))/h, simplify it, and let h shrink to nothing.",
    "As the chord gets shorter, its gradient approaches that of the tangent.",
)
BOTH_SIDES = Rule(
    "implicit_differentiation",
    "What do you get if you differentiate both sides?",
    "Differentiate both sides, treating y as a function of x.",
    "The sides are equal all along the curve, so they change at the same rate.",
)
ISOLATE = Rule(
    "isolate_derivative",
    "How can you get the derivative on its own?",
    "Collect its terms on one side, take it out as a factor, and divide.",
    "The equation is linear in the derivative, so it solves like any linear equation.",
)
