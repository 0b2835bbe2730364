"""Wordings, and the task that each must become."""

import pytest

from core.maths.notation import parse
from core.maths.requests.understanding import understand
from core.maths.task import Rounding, Task
from core.maths.tree import Var

# The message, its goal, and what the task is given.
GOALS = [
    ("which is bigger, 3/7 or 0.4", "greatest", ["3/7", "0.4"]),
    ("which is the smallest: 3, -1 or 2", "least", ["3", "-1", "2"]),
    ("write 0.(3) as a fraction", "recurring", ["1/3"]),
    ("hcf and lcm of 12 and 18", "several", ["12", "18"]),
    ("range of f(x) = x^2", "function_range", ["x^2"]),
    ("stationary points of y = x^3", "stationary_points", ["x^3"]),
    ("vertex of the parabola y = x^2", "turning_points", ["x^2"]),
    ("tangent to y = x^2 at x = 1", "tangent", ["x^2"]),
    ("area between y = x and y = x^2", "area", ["y = x", "y = x^2"]),
    ("Work out 7 + 2 × 3", "evaluate", ["7 + 2 × 3"]),
    ("Put together -6 and 0.4.", "evaluate", ["-6 + 0.4"]),
    ("Subtract -4 from -9.", "evaluate", ["-9 - (-4)"]),
    ("What is the difference between 2 and 9?", "evaluate", ["|2 - 9|"]),
    ("increase 60 by 5%", "change_by_percentage", ["60", "5%"]),
    ("convert pi/5 to degrees", "evaluate", ["(pi/5) × (180/pi)"]),
    ("factorial(2 + 3)", "evaluate", ["(2 + 3)!"]),
    ("simplify radical 50", "simplify", ["√50"]),
    ("convert 40 degrees to radians", "evaluate", ["40 × (pi/180)"]),
    ("arctan 1 in degrees", "evaluate", ["arctan(1) × (180/pi)"]),
    ("sin 1 in degrees", "evaluate", ["sin 1°"]),
    ("f(x) = 2x + 1, find f^-1(5)", "solve", ["2x + 1 = 5"]),
    ("is 3/4 > 2/3?", "decide", ["3/4 > 2/3"]),
    ("Is 6 a factor of 42?", "decide", ["42 mod 6 = 0"]),
    ("is 44 even", "decide", ["44 mod 2 = 0"]),
    ("is 97 a prime", "is_prime", ["97"]),
    ("Is 91 a composite number?", "is_composite", ["91"]),
    ("Express 156 as a product of its prime factors", "prime_factors", ["156"]),
    ("factorise 90", "prime_factors", ["90"]),
    ("list all the factors of 36", "divisors", ["36"]),
    ("H.C.F. of 12, 18", "hcf", ["12", "18"]),
    ("gcd(12,18)", "hcf", ["12", "18"]),
    ("lcm of 1,000 and 250", "lcm", ["1000", "250"]),
    ("Find the LCD of 1/4 and 5/6", "common_denominator", ["1/4", "5/6"]),
    ("remainder when x^3 + 1 is divided by x - 2", "remainder", ["x^3 + 1", "x - 2"]),
    ("what percent of 80 is 12", "percentage_of", ["12", "80"]),
    ("percentage change from 50 to 60", "percentage_change", ["50", "60"]),
    ("average of 3, 5 and 9", "mean", ["3", "5", "9"]),
    ("median of 100,200,300", "median", ["100", "200", "300"]),
    ("mode of 2 -2 2", "mode", ["2", "-2", "2"]),
    ("Find the range of the data: 3, 9, 4", "range", ["3", "9", "4"]),
    ("variance of {1, 2, 6}", "variance", ["1", "2", "6"]),
    ("std dev of 1 2 6", "standard_deviation", ["1", "2", "6"]),
    ("IQR of 1 2 6 7", "interquartile_range", ["1", "2", "6", "7"]),
    ("3a + 2a", "simplify", ["3a + 2a"]),
    ("Express 2/x + 3/y as a single fraction", "simplify", ["2/x + 3/y"]),
    ("Multiply out and simplify (x+2)(x-3)", "expand", ["(x+2)(x-3)"]),
    ("Find the product. $(x+7)(x-1)$", "expand", ["(x+7)(x-1)"]),
    ("Factorize completely: 2x^2 - 18", "factor", ["2x^2 - 18"]),
    ("write x^2+6x in the form (x+a)^2+b", "complete_square", ["x^2+6x"]),
    ("Rationalise the denominator of 1/√7", "rationalise", ["1/√7"]),
    ("Resolve 5/(x^2-1) into partial fractions", "partial_fractions", ["5/(x^2-1)"]),
    ("divide x^3-1 by x-1", "divide", ["x^3-1", "x-1"]),
    ("x + y = 9\nx - y = 1", "solve", ["x + y = 9", "x - y = 1"]),
    ("solve x < 1 or 2x > 6", "solve", ["x < 1 or 2x > 6"]),
    ("find the zeroes of the polynomial x^2 - 3", "solve", ["x^2 - 3 = 0"]),
    ("f(x) = 2x+1, solve f(x) = 7", "solve", ["2x+1 = 7"]),
    ("State the domain of g(t) = 1/t", "domain", ["1/t"]),
    ("f(x) = 3x - 1, find f^-1(x)", "inverse_function", ["3x - 1"]),
    ("find dy/dx: y = x^3 + 2x", "differentiate", ["d/dx (x^3 + 2x)"]),
    ("y = x^4, find y''", "differentiate", ["d^2/dx^2 (x^4)"]),
    ("3rd derivative of a^4 b w.r.t. a", "differentiate", ["d^3/da^3 (a^4 b)"]),
    ("Find dy/dx if x y = 4 + y", "implicit", ["x y = 4 + y", "dy/dx"]),
    ("intergrate t^2 dt from 0 to 1", "integrate", [r"\int_0^1 t^2 dt"]),
    ("limit of 1/x as x tends to 0 from the right", "limit", [r"\lim_{x\to 0^+} 1/x"]),
    ("sum from r=1 to 10 of r^3", "sum", [r"\sum_{r=1}^{10} r^3"]),
    ("nth term of 3, 7, 11, ...", "nth_term", ["3", "7", "11"]),
    (
        "10th term of the AP with first term 3 and common difference 4",
        "nth_term",
        ["3", "7", "11", "10"],
    ),
    ("1 - 1/2 + 1/4 - ...", "series_sum", ["1", "-1/2", "1/4", "∞"]),
    ("A = [[1,2],[0,4]], find A^2", "matrix", ["[[1,2],[0,4]]^2"]),
    ("magnitude of 3i + 4j", "matrix", ["|(3, 4)|"]),
    ("det [[1,2],[0,4]]", "determinant", ["[[1,2],[0,4]]"]),
    ("invert [[1,2],[0,4]]", "inverse_matrix", ["[[1,2],[0,4]]"]),
    ("rank of [[1,2],[0,4]]", "rank", ["[[1,2],[0,4]]"]),
    ("row reduce [[1,2],[0,4]]", "row_reduce", ["[[1,2],[0,4]]"]),
    ("eigen values of [[1,2],[0,4]]", "eigenvalues", ["[[1,2],[0,4]]"]),
    ("eigenvalues and eigenvectors of [[1,2],[0,4]]", "eigenvectors", ["[[1,2],[0,4]]"]),
    ("unit vector along 2i - k", "unit_vector", ["(2, 0, -1)"]),
    ("angle between (1, 0) and (1, 1)", "angle_between", ["(1, 0)", "(1, 1)"]),
    (
        "f(x) = 2x+1 and g(x) = x^2. Find fg(x)",
        "composite",
        ["f(g(x))", "f(x) = 2x+1", "g(x) = x^2"],
    ),
    (
        "f(x) = 2x+1 and g(x) = x^2. Find (g∘f)(x)",
        "composite",
        ["g(f(x))", "g(x) = x^2", "f(x) = 2x+1"],
    ),
    ("f(x) = 2x and g(x) = x^2. Find (f - g)(x)", "simplify", ["2x - x^2"]),
]

METHODS = [
    ("Solve x^2 = x by factorisation", "factoring"),
    ("factorise and solve x^2 - 4 = 0", "factoring"),
    ("Using the quadratic formula, solve x^2 = x + 1", "formula"),
    ("complete the square: x^2 + 4x + 1 = 0", "completing_square"),
    ("solve x^2 = 7 by taking square roots", "square_roots"),
    ("solve by substitution: y = 2x, x + y = 3", "substitution"),
    ("Solve each system by addition. x + y = 3; x - y = 1", "elimination"),
    ("differentiate x^2 from first principles", "first_principles"),
    ("differentiate x^x using logarithmic differentiation", "logarithmic"),
    ("x e^x by parts", "by_parts"),
    ("use L’Hôpital’s rule to find lim x->0 tanx/x", "lhopital"),
    ("use a half-angle formula to find cos 15°", "half_angle"),
    ("sample variance of 1 2 6", "sample"),
    ("population variance of 1 2 6", "population"),
    ("sample mean of 1 2 6", None),
    ("differentiate x sin x with the product rule", None),
]

# The message, a field of its task, and that field's value.
DETAILS = [
    ("make r the subject of A = pi r^2", "unknowns", (Var("r"),)),
    ("solve for y y + 2x = 5", "unknowns", (Var("y"),)),
    ("Suppose 3*a = 6. What is a?", "unknowns", (Var("a"),)),
    ("solve ax + by = c for y", "unknowns", (Var("y"),)),
    ("solve 2y = x in terms of x", "unknowns", (Var("y"),)),
    ("solve x^2 = 2 (2 d.p.)", "rounding", Rounding(2)),
    (
        "√7, giving your answer correct to three significant figures",
        "rounding",
        Rounding(3, "figures"),
    ),
    ("round 4567 to the nearest hundred", "rounding", Rounding(-2)),
    ("convert 0.75 to a fraction", "written_as", "fraction"),
    ("write 3/8 as a decimal", "written_as", "decimal"),
    ("3/8 as a percentage", "written_as", "percent"),
    ("7/3 as a mixed number", "written_as", "mixed"),
    ("Express 45000 in scientific notation", "written_as", "standard_form"),
    ("solve x^2 + 4 = 0 over the complex numbers", "complex_numbers", True),
    ("solve z^2 = 2i", "complex_numbers", True),
    ("expand (2 + 3i)(1 - i)", "complex_numbers", True),
    ("solve 2i + 3 = 7", "complex_numbers", False),
    ("Let c(i) = i**2 + 1. Give c(-2).", "complex_numbers", False),
    ("Collect the terms in 3*i**2 - i**2", "complex_numbers", False),
    ("simplify i^3/i assuming i is positive", "complex_numbers", False),
]

# The same, where the value is maths.
MATHS_DETAILS = [
    ("evaluate 2a + b when a = 3, b = 1", "at", {"a = 3", "b = 1"}),
    ("Let p(w) = w**2 - w. Determine p(-4).", "at", {"w = -4"}),
    ("f(x) = x^3, find f'(2)", "at", {"x = 2"}),
    ("x^2 + y^2 = 25, find dy/dx at (3, 4)", "at", {"x = 3", "y = 4"}),
    ("v = u + at. Find a when v = 9, u = 1 and t = 4", "at", {"v = 9", "u = 1", "t = 4"}),
    ("simplify √(b^2) assuming b is positive", "conditions", {"b > 0"}),
    ("find the positive solution of x^2 = 4", "conditions", {"x > 0"}),
    ("solve cos t = 0 on [0, 2π)", "conditions", {"0 ≤ t < 2π"}),
    ("solve cos x = 0 for 0 ≤ θ < 2π", "conditions", {"0 ≤ x < 2π"}),
    ("solve cos x = 0 for 0 <= x <= 360", "conditions", {"0° ≤ x ≤ 360°"}),
    ("solve x^2 = 9, x ∈ R", "conditions", set()),
]

CHAT = [
    "hey can u do 5x+3=13 thx",
    "Q3. Solve 5x+3=13 (3 marks)",
    "(b) 5x+3=13",
    "i dont get 5x+3=13 can someone help 😭",
    "how do i slove 5x+3=13??",
    "I need help with question 4: 5x+3=13",
    "Help! solve:5x+3=13 :(",
    "**Solve** the following linear equation, showing all your working.\n$$5x+3=13.$$",
    "5x plus three equals thirteen",
]


def task_for(text):
    (understood,) = understand(text)
    return understood.task


@pytest.mark.parametrize(("text", "goal", "given"), GOALS)
def test_goal_and_given(text, goal, given):
    task = task_for(text)
    assert (task.goal, task.given) == (goal, tuple(map(parse, given)))


@pytest.mark.parametrize(("text", "method"), METHODS)
def test_method(text, method):
    assert task_for(text).method == method


@pytest.mark.parametrize(("text", "field", "value"), DETAILS)
def test_detail(text, field, value):
    assert getattr(task_for(text), field) == value


@pytest.mark.parametrize(("text", "field", "maths"), MATHS_DETAILS)
def test_values_and_conditions(text, field, maths):
    assert set(getattr(task_for(text), field)) == set(map(parse, maths))


@pytest.mark.parametrize(
    ("text", "count", "last"),
    [
        ("sum of the first 20 terms of 2, 5, 8", "20", None),
        ("sum to infinity of 9, 3, 1", "∞", None),
        ("2 + 4 + 6 + ... + 50", None, "50"),
        ("what comes next: 2, 4, 8, 16", "5", None),
    ],
)
def test_how_far_a_progression_runs(text, count, last):
    task = task_for(text)
    assert (task.optional("count"), task.optional("last")) == (
        count and parse(count),
        last and parse(last),
    )


@pytest.mark.parametrize("text", CHAT)
def test_chat_and_boilerplate_change_nothing(text):
    assert task_for(text) == Task("solve", (parse("5x+3=13"),))
