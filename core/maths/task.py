"""What a question asks for: the vocabulary produces a Task, and a solver answers it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from core.maths.tree import Node, Relation, Var


class Goal(StrEnum):
    """The comment beside each goal says what `Task.given` holds."""

    # Numbers
    EVALUATE = "evaluate"  # one expression with no free variable; may be complex
    DECIDE = "decide"  # one relation between numbers: true or false?
    IS_PRIME = "is_prime"  # one integer
    IS_COMPOSITE = "is_composite"  # one integer
    PRIME_FACTORS = "prime_factors"  # one integer
    DIVISORS = "divisors"  # one integer
    HCF = "hcf"  # integers or monomials, or one polynomial (the HCF of its terms)
    LCM = "lcm"  # integers or polynomials
    COMMON_DENOMINATOR = "common_denominator"  # fractions
    REMAINDER = "remainder"  # dividend, divisor: integers or polynomials
    PERCENTAGE_OF = "percentage_of"  # part, whole: what percentage is the one of the other?
    PERCENTAGE_CHANGE = "percentage_change"  # old, new
    RECURRING = "recurring"  # the value of a positive recurring decimal, as a fraction
    MEAN = "mean"  # the data, here and below
    GREATEST = "greatest"
    LEAST = "least"
    MEDIAN = "median"
    MODE = "mode"
    RANGE = "range"
    VARIANCE = "variance"
    STANDARD_DEVIATION = "standard_deviation"
    INTERQUARTILE_RANGE = "interquartile_range"
    # Expressions
    SIMPLIFY = "simplify"  # one expression, here and below
    EXPAND = "expand"
    FACTOR = "factor"
    COMPLETE_SQUARE = "complete_square"
    RATIONALISE = "rationalise"
    PARTIAL_FRACTIONS = "partial_fractions"
    DIVIDE = "divide"  # dividend, divisor: polynomial long division
    # Equations
    SOLVE = "solve"  # equations or inequalities; also rearranging, and Logic of them
    DOMAIN = "domain"  # one expression
    INVERSE_FUNCTION = "inverse_function"  # one expression
    # Calculus. `given` is the Derivative, Integral, Limit or Sum, or an expression that holds one.
    DIFFERENTIATE = "differentiate"
    IMPLICIT = "implicit"  # the equation, and the Derivative that is wanted (dy/dx)
    INTEGRATE = "integrate"
    LIMIT = "limit"
    SUM = "sum"
    NTH_TERM = "nth_term"  # a progression's first terms; `count` is n, or None for the formula
    SERIES_SUM = "series_sum"  # its first terms; `count` of them (may be ∞), or up to `last`
    # Graphs. `given` is the formula of a curve.
    FUNCTION_RANGE = "function_range"
    STATIONARY_POINTS = "stationary_points"
    TURNING_POINTS = "turning_points"
    TANGENT = "tangent"  # `at` says where
    AREA = "area"  # between one curve and the axis, or two curves; `conditions` are the limits
    # Matrices and vectors
    MATRIX = "matrix"  # one expression of matrices or vectors: sums, products, dot, cross, abs
    DETERMINANT = "determinant"  # one matrix, here and below
    INVERSE_MATRIX = "inverse_matrix"
    RANK = "rank"
    ROW_REDUCE = "row_reduce"
    EIGENVALUES = "eigenvalues"
    EIGENVECTORS = "eigenvectors"
    UNIT_VECTOR = "unit_vector"  # one vector
    ANGLE_BETWEEN = "angle_between"  # two vectors
    # More than one thing about the same maths
    SEVERAL = "several"  # what all of `Task.parts` are given


class Method(StrEnum):
    """A way of working that the question asks for by name."""

    FACTORING = "factoring"
    FORMULA = "formula"
    COMPLETING_SQUARE = "completing_square"
    SQUARE_ROOTS = "square_roots"
    SUBSTITUTION = "substitution"
    ELIMINATION = "elimination"
    FIRST_PRINCIPLES = "first_principles"
    LOGARITHMIC = "logarithmic"
    BY_PARTS = "by_parts"
    LHOPITAL = "lhopital"
    HALF_ANGLE = "half_angle"
    SAMPLE = "sample"  # a sample's variance or standard deviation
    POPULATION = "population"


@dataclass(frozen=True)
class Rounding:
    digits: int
    kind: Literal["places", "figures"] = "places"


@dataclass(frozen=True)
class Task:
    goal: Goal
    given: tuple[Node, ...]
    unknowns: tuple[Var, ...] = ()  # only those that the question names
    method: Method | None = None
    conditions: tuple[Node, ...] = ()  # relations such as b > 0 or 0 ≤ θ < 2π
    at: tuple[Relation, ...] = ()  # values to put in, as x = 3: after any differentiating
    complex_numbers: bool = False
    rounding: Rounding | None = None
    written_as: Literal["fraction", "decimal", "percent", "mixed", "standard_form"] | None = None
    count: Node | None = None
    last: Node | None = None
    in_degrees: bool = False  # the unknown is an angle, and is wanted in degrees
    unit: str = ""  # of the answer: "£", "kg"
    parts: tuple["Task", ...] = ()
