"""The moves in questions about polynomials."""

from core.maths.steps import Rule

DESCENDING = Rule(
    "descending_powers",
    "Which term has the highest power?",
    "Collect like terms, and write them from the highest power down.",
    "In this order the leading term comes first and the constant comes last.",
)
READ_OFF = Rule(
    "read_off_polynomial",
    "Which term is the question about, and which part of it?",
    "Look at each term with the sign in front of it: its number, and the powers of its letters.",
    "A term's coefficient is its number, and its degree is the total of its powers.",
)
HALF_SQUARED = Rule(
    "half_and_square",
    "What is half of the middle coefficient? What is its square?",
    "Halve the middle coefficient, square the result, and add that on.",
    "A squared bracket has twice its number in the middle, and that number's square at the end.",
)
SUM_AND_PRODUCT = Rule(
    "sum_and_product_of_roots",
    "What do the coefficients tell you about the sum and the product of the roots?",
    "Divide each coefficient by the leading one, and change the sign of every other result.",
    "Multiplying out the factors puts the sum and the product of the roots into the coefficients.",
)
SYMMETRIC = Rule(
    "in_sum_and_product",
    "Can you write it using only the sum and the product of the roots?",
    "Rewrite it in terms of the sum and the product, and then put in their values.",
    "Anything that is unchanged by swapping the roots can be written this way.",
)
FROM_ROOTS = Rule(
    "polynomial_from_roots",
    "Which factor does each root give?",
    "Take each root away from the letter, and multiply these brackets together.",
    "A product is zero exactly when one of its factors is.",
)
COUNT_ROOTS = Rule(
    "discriminant_condition",
    "What must be true of the discriminant?",
    "It is positive for different real roots, zero for equal roots, and negative for no real root.",
    "The quadratic formula takes the square root of the discriminant.",
)
REMAINDER_THEOREM = Rule(
    "remainder_theorem",
    "Which value makes the divisor zero? What is the polynomial there?",
    "Put in the value that makes the divisor zero. The result is the remainder.",
    "The polynomial is the divisor times the quotient, plus the remainder. A factor leaves none.",
)
DIVIDE_OUT = Rule(
    "divide_out_factor",
    "What is left when you divide by the factor that you know?",
    "Divide by the factor, and then set each factor to zero.",
    "A factor divides exactly, and leaves a polynomial of lower degree that has the other zeros.",
)
CANDIDATES = Rule(
    "rational_candidates",
    "What are the factors of the constant term, and of the leading coefficient?",
    "Put each factor of the constant term over each factor of the leading coefficient.",
    "A rational zero's top divides the constant term, and its bottom the leading coefficient.",
)
TRY_CANDIDATES = Rule(
    "try_candidates",
    "Which of those make the polynomial zero?",
    "Put each one in, starting with the simplest.",
    "The list holds every rational zero, but most of what is on it is no zero.",
)
