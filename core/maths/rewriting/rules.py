"""The rules for rewriting an expression, with the words that teach them."""

from core.maths.steps import Rule

SIGNS = Rule(
    "signs",
    "What happens when two minus signs meet?",
    "Replace each pair of minus signs with a plus.",
    "The opposite of an opposite is the number you started with.",
)
ADD = Rule(
    "add_or_subtract",
    "Which part comes first in the order of operations?",
    "Add and subtract from left to right, starting inside any brackets.",
    "Brackets come first; adding and subtracting outside them come last.",
)
MULTIPLY = Rule(
    "multiply",
    "Is there anything to multiply before you add or subtract?",
    "Multiply the numbers, then settle the sign. With fractions, multiply tops and bottoms.",
    "Multiplying and dividing come before adding and subtracting.",
)
DIVIDE = Rule(
    "divide",
    "How many times does the second number go into the first?",
    "Divide, moving both decimal points first if that helps, then settle the sign.",
    "Dividing undoes multiplying, so you can check by multiplying back.",
)
POWER = Rule(
    "power",
    "What does the index tell you to do?",
    "Multiply the base by itself as many times as the index says.",
    "Powers come before multiplying, dividing, adding and subtracting.",
)
AS_FRACTION = Rule(
    "write_as_fraction",
    "Would this be easier with every number written as a plain fraction?",
    "Turn mixed numbers and decimals into fractions with only a top and a bottom.",
    "The rules for fractions need a single top and a single bottom.",
)
PERCENT = Rule(
    "percent",
    "What does ‘per cent’ mean?",
    "Divide the percentage by a hundred to get a decimal or a fraction.",
    "Per cent means ‘out of a hundred’.",
)
COMMON_DENOMINATOR = Rule(
    "common_denominator",
    "What do fractions need before you can add or subtract them?",
    "Find the lowest common denominator, and rewrite each fraction over it.",
    "Multiplying the top and bottom by the same thing keeps a fraction's value.",
)
ADD_FRACTIONS = Rule(
    "add_fractions",
    "The denominators match. What can you do with the numerators?",
    "Add or subtract the numerators, and keep the denominator.",
    "Pieces of the same size can be counted together.",
)
RECIPROCAL = Rule(
    "reciprocal",
    "How can you turn dividing by a fraction into multiplying?",
    "Turn the fraction you are dividing by upside down, and multiply.",
    "Dividing by a number is the same as multiplying by its reciprocal.",
)
CANCEL = Rule(
    "cancel",
    "Do the top and bottom have a factor in common?",
    "Divide the top and the bottom by their common factor.",
    "A factor divided by itself makes no difference to the value.",
)
CLEAR_FRACTIONS = Rule(
    "clear_fractions",
    "What could you multiply the top and bottom by to clear the small fractions?",
    "Multiply every term, above and below, by the common denominator of the small fractions.",
    "Multiplying the top and bottom by the same thing keeps a fraction's value.",
)
SPLIT_FRACTION = Rule(
    "split_fraction",
    "Can each term on top be divided on its own?",
    "Put each term of the numerator over the denominator.",
    "Dividing a sum means dividing every term in it.",
)
FACTORISE_FRACTION = Rule(
    "factorise_fraction",
    "Can any numerator or denominator be factorised?",
    "Factorise first, so that shared factors show.",
    "Only whole factors can be cancelled or shared, never single terms of a sum.",
)
COUNTING = Rule(
    "counting",
    "Which product does this notation stand for?",
    "Write it as a product of whole numbers, counting down.",
    "Each choice leaves fewer things to choose from next time.",
)
KNOWN_VALUE = Rule(
    "known_value",
    "What does this function do to the number inside it?",
    "Use the meaning of the function to write down its value.",
    "A function can be worked out once you know what is inside it.",
)
INDEX_LAWS = Rule(
    "index_laws",
    "Which numbers can be combined, and which powers share a base?",
    "Combine the numbers. For the same base, add indices to multiply and subtract to divide.",
    "An index counts factors, so multiplying adds to the count and dividing takes from it.",
)
POWER_OF_PRODUCT = Rule(
    "power_of_product",
    "What does the index outside the bracket do to each factor inside?",
    "Raise every factor to the power. For a power of a power, multiply the indices.",
    "Repeating a product repeats each of its factors.",
)
SPECIAL_INDEX = Rule(
    "special_index",
    "What does an index mean when it is zero, negative or a fraction?",
    "A negative index means a reciprocal, and a fractional index means a root.",
    "These meanings are the only ones that keep the laws of indices true.",
)
REMOVE_BRACKETS = Rule(
    "remove_brackets",
    "What does the sign in front of the bracket do to the terms inside?",
    "Drop the brackets. If a minus is in front, change every sign inside.",
    "Taking away a sum means taking away each of its terms.",
)
COLLECT = Rule(
    "collect_like_terms",
    "Which terms are alike?",
    "Add up the coefficients of terms that have exactly the same letters, powers or roots.",
    "Like terms count the same thing, so their counts can be added.",
)
ORDER = Rule(
    "usual_order",
    "How is this usually written?",
    "Write numbers before letters, and the highest power first.",
    "The order in which you add, or multiply, makes no difference to the value.",
)
EXPAND = Rule(
    "expand",
    "What does each term in the bracket get multiplied by?",
    "Multiply every term in the bracket by every term that multiplies it.",
    "Multiplying a sum means multiplying each of its parts.",
)
SIMPLIFY_ROOT = Rule(
    "simplify_root",
    "Is there a perfect square, or other perfect power, inside the root?",
    "Split off the largest perfect power, and take its root.",
    "The root of a product is the product of the roots.",
)
COMBINE_ROOTS = Rule(
    "combine_roots",
    "Can the roots be put together?",
    "Multiply or divide under a single root. A power undoes the matching root.",
    "Roots are powers, so they follow the laws of indices.",
)
RATIONALISE = Rule(
    "rationalise",
    "What could you multiply the top and bottom by to make the bottom rational?",
    "Multiply above and below by the root, or by the conjugate if there are two terms.",
    "A sum times the matching difference is a difference of squares, which has no square root.",
)
IMAGINARY = Rule(
    "imaginary_unit",
    "What do you get when you square i?",
    "Use the fact that i squared is minus one.",
    "The number i is defined as a square root of minus one.",
)
LOG_VALUE = Rule(
    "log_value",
    "What power of the base gives the number inside the logarithm?",
    "Write what is inside as a power of the base, and read off the index.",
    "A logarithm is an index: it undoes raising the base to a power.",
)
LOG_LAWS = Rule(
    "log_laws",
    "Which law of logarithms fits here?",
    "Sums of logs go with products, differences with quotients, and multiples with powers.",
    "Logarithms are indices, so they follow the laws of indices.",
)
REFERENCE_ANGLE = Rule(
    "reference_angle",
    "Which quadrant is the angle in, and what acute angle does it make with the x-axis?",
    "Use the acute reference angle, and take the sign from the quadrant.",
    "The unit circle is symmetrical, so only the sign changes between quadrants.",
)
EXACT_VALUE = Rule(
    "exact_value",
    "Is this one of the angles whose ratios you know exactly?",
    "Use the special triangles or the unit circle.",
    "Half a square and half an equilateral triangle give these ratios exactly.",
)
COMPOUND_ANGLE = Rule(
    "compound_angle",
    "Is the angle a sum, a difference, a double or a half of simpler angles?",
    "Use the addition, double-angle or half-angle formula.",
    "These formulae give the ratios of a combined angle from the ratios of its parts.",
)
TRIG_RATIOS = Rule(
    "trig_ratios",
    "How are these ratios related to sine and cosine?",
    "Tangent is sine over cosine; secant, cosecant and cotangent are reciprocals.",
    "Every trigonometric ratio can be written with just sine and cosine.",
)
TRIG_IDENTITY = Rule(
    "trig_identity",
    "Does part of this look like one side of an identity that you know?",
    "Replace it with the other side of the identity.",
    "An identity is true for every angle, so either side can stand for the other.",
)
COMMON_FACTOR = Rule(
    "common_factor",
    "Is there a factor that every term shares?",
    "Take the highest common factor outside a bracket.",
    "Factorising undoes expanding, so you can check by multiplying out.",
)
SPECIAL_PRODUCT = Rule(
    "special_product",
    "Are any of the terms perfect squares or cubes?",
    "Look for a difference of squares, a perfect square, or a sum or difference of cubes.",
    "These patterns come from expansions whose middle terms cancel or double up.",
)
SUM_AND_PRODUCT = Rule(
    "sum_and_product",
    "Which pair of numbers has the right product and the right sum?",
    "Find two numbers that add to the middle coefficient and multiply to the first times the last.",
    "Expanding two brackets gives that sum in the middle and that product at the ends.",
)
GROUPING = Rule(
    "grouping",
    "Can you pair up the terms so that each pair has a common factor?",
    "Factorise each group, then take out the bracket that they share.",
    "A bracket can be a common factor, just as a number or a letter can.",
)
FACTOR_THEOREM = Rule(
    "factor_theorem",
    "Can you find a value that makes the polynomial zero?",
    "Try factors of the constant term. Each zero gives a factor that you can divide by.",
    "A polynomial is zero at a value exactly when it has the matching linear factor.",
)
