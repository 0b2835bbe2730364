"""The ways of finding a limit."""

from core.maths.steps import Rule

DIRECT = Rule(
    "direct_substitution",
    "What happens if you put the value straight in?",
    "If the function is defined and has no jump there, put the value in.",
    "For a continuous function, the limit is the same as the value.",
)
LAWS = Rule(
    "limit_laws",
    "What does each part approach?",
    "Find what each part approaches, then combine the results.",
    "Limits respect sums, products and quotients, unless the form is indeterminate.",
)
CANCEL = Rule(
    "factor_and_cancel",
    "Do the top and the bottom share a factor?",
    "Factorise the top and the bottom, and cancel what they share.",
    "A limit looks near the point, never at it, so the shared factor is not zero.",
)
CONJUGATE = Rule(
    "conjugate",
    "What could you multiply by to clear the square root?",
    "Multiply the top and the bottom by the conjugate.",
    "A difference times its conjugate is a difference of squares, which has no root.",
)
STANDARD = Rule(
    "standard_limit",
    "Can you spot a standard limit inside this one?",
    "Rearrange so that a standard limit appears as a factor.",
    "The limit of a product is the product of the limits.",
)
DOMINANT = Rule(
    "dominant_term",
    "Which term grows fastest?",
    "Compare every term with the one that grows fastest.",
    "Far out, the other terms are tiny beside it.",
)
LHOPITAL = Rule(
    "lhopital",
    "Do the top and the bottom both vanish, or both grow without bound?",
    "Use L’Hôpital’s rule: differentiate the top and the bottom separately.",
    "When both vanish or both blow up, their ratio follows the ratio of their rates of change.",
)
EXPONENTIAL = Rule(
    "limit_by_logarithms",
    "How could you bring the power down?",
    "Write the function as e to the power of its logarithm, and find the limit of that power.",
    "The exponential function is continuous, so the limit can move inside it.",
)
SQUEEZE = Rule(
    "squeeze",
    "Is one factor trapped between fixed bounds?",
    "Trap the function between others that have the same limit.",
    "Something bounded, times something that shrinks to nothing, shrinks to nothing.",
)
SIDES = Rule(
    "one_sided_limits",
    "Does it behave in the same way on both sides?",
    "Look at the left and the right separately.",
    "A limit exists only if both sides approach the same value.",
)
