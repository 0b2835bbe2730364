"""Words that mark a question as one about maths, and say what it is about."""

from functools import cache

from core.knowledge.search.tokens import tokenize

_WORDS = """
absolute acute algebra algebraic altitude amplitude angle arc area argand arithmetic associative
asymptote asymptotic axiom axis bayes bearing binomial bisector calculus cartesian centroid chord
circle circumference coefficient cofactor collinear combination commutative complex composite
concave cone congruent conic conjugate constant continuity converge convergence convex coordinate
coplanar corollary correlation cosecant cosine cotangent cube cubic cuboid curve cylinder decimal
denominator derivative determinant deviation diagonal diameter differential digit directrix
discriminant distributive diverge divide divisible division divisor domain eccentricity eigenvalue
eigenvector ellipse equation equilateral exponent exponential expression factor factorial formula
fraction function gcd geometric geometry graph hexagon histogram hyperbola hyperbolic hypotenuse
hypothesis identity imaginary induction inequality infinity inflection integer integral intercept
intersection interval inverse irrational isosceles lcm lemma limit linear locus logarithm
maclaurin magnitude matrix maximum median midpoint minimum modulo modulus monomial multiplication
multiply normal notation numerator obtuse orthogonal parabola parallel parallelepiped
parallelogram parametric pentagon perimeter permutation perpendicular pi plane polar polygon
polynomial prime prism probability progression proof proportion pyramid pythagoras quadrant
quadratic quadrilateral quartile quotient radian radical radius ratio rational reciprocal
rectangle recurrence recursive regression remainder rhombus root scalar secant sector segment
sequence series simplify simultaneous sine sinusoidal skew slope sphere square subset substitution
subtract sum surd symmetry tangent taylor tetrahedron theorem transformation transpose trapezium
trapezoid triangle trigonometry trinomial variable variance vector venn vertex volume zero
"""


@cache
def maths_terms() -> frozenset[str]:
    return frozenset(tokenize(_WORDS))
