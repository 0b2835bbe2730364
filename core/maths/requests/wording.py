"""Says back to the student how a question was read."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

import sympy as sp

from core.maths import notation
from core.maths.errors import CannotSolve, TooBig
from core.maths.results import Formula, Reading
from core.maths.solvers.numbers.recurring import as_recurring
from core.maths.symbolic import to_sympy
from core.maths.task import Goal, Method, Task
from core.maths.tree import Const, Div, Group, Node, Var

GOALS = {
    Goal.EVALUATE: "Work out",
    Goal.DECIDE: "Decide whether this is true",
    Goal.IS_PRIME: "Decide whether this is prime",
    Goal.IS_COMPOSITE: "Decide whether this is composite",
    Goal.PRIME_FACTORS: "Find the prime factors",
    Goal.DIVISORS: "List the factors",
    Goal.HCF: "Find the highest common factor",
    Goal.LCM: "Find the lowest common multiple",
    Goal.COMMON_DENOMINATOR: "Find the lowest common denominator",
    Goal.REMAINDER: "Find the remainder",
    Goal.PERCENTAGE_OF: "Write the first as a percentage of the second",
    Goal.PERCENTAGE_CHANGE: "Find the percentage change from the first to the second",
    Goal.GREATEST: "Find the greatest",
    Goal.LEAST: "Find the least",
    Goal.RECURRING: "Write this recurring decimal as a fraction",
    Goal.MEAN: "Find the mean",
    Goal.MEDIAN: "Find the median",
    Goal.MODE: "Find the mode",
    Goal.RANGE: "Find the range",
    Goal.VARIANCE: "Find the variance",
    Goal.STANDARD_DEVIATION: "Find the standard deviation",
    Goal.INTERQUARTILE_RANGE: "Find the interquartile range",
    Goal.SIMPLIFY: "Simplify",
    Goal.EXPAND: "Expand",
    Goal.FACTOR: "Factorise",
    Goal.COMPLETE_SQUARE: "Complete the square",
    Goal.RATIONALISE: "Rationalise the denominator",
    Goal.PARTIAL_FRACTIONS: "Split into partial fractions",
    Goal.DIVIDE: "Divide",
    Goal.SOLVE: "Solve",
    Goal.DOMAIN: "Find the domain",
    Goal.INVERSE_FUNCTION: "Find the inverse function",
    Goal.DIFFERENTIATE: "Differentiate",
    Goal.IMPLICIT: "Differentiate implicitly",
    Goal.INTEGRATE: "Integrate",
    Goal.LIMIT: "Find the limit",
    Goal.SUM: "Find the sum",
    Goal.NTH_TERM: "Find the nth term",
    Goal.SERIES_SUM: "Find the sum",
    Goal.FUNCTION_RANGE: "Find the range",
    Goal.STATIONARY_POINTS: "Find the stationary points",
    Goal.TURNING_POINTS: "Find the turning points",
    Goal.TANGENT: "Find the tangent",
    Goal.AREA: "Find the area between the curves",
    Goal.MATRIX: "Work out",
    Goal.DETERMINANT: "Find the determinant",
    Goal.INVERSE_MATRIX: "Find the inverse",
    Goal.RANK: "Find the rank",
    Goal.ROW_REDUCE: "Row reduce",
    Goal.EIGENVALUES: "Find the eigenvalues",
    Goal.EIGENVECTORS: "Find the eigenvectors",
    Goal.UNIT_VECTOR: "Find the unit vector",
    Goal.ANGLE_BETWEEN: "Find the angle between the vectors",
}
METHODS = {
    Method.FACTORING: "by factorising",
    Method.FORMULA: "with the quadratic formula",
    Method.COMPLETING_SQUARE: "by completing the square",
    Method.SQUARE_ROOTS: "by taking square roots",
    Method.SUBSTITUTION: "by substitution",
    Method.ELIMINATION: "by elimination",
    Method.FIRST_PRINCIPLES: "from first principles",
    Method.LOGARITHMIC: "by taking logarithms",
    Method.BY_PARTS: "by parts",
    Method.LHOPITAL: "with l'Hôpital's rule",
    Method.HALF_ANGLE: "with the half-angle formulae",
    Method.SAMPLE: "of the sample",
    Method.POPULATION: "of the population",
}
FORMS = {
    "fraction": "as a fraction",
    "decimal": "as a decimal",
    "percent": "as a percentage",
    "mixed": "as a mixed number",
    "standard_form": "in standard form",
}
ROUNDINGS = {"places": "decimal place", "figures": "significant figure"}


def describe(task: Task, assumed: Iterable[str]) -> Reading:
    """Give the instruction in our own words, and the maths with its conditions."""
    if task.parts:
        last = describe(task.parts[-1], assumed)
        names = ", ".join(_goal(part).removeprefix("Find ") for part in task.parts[:-1])
        return replace(last, say=f"Find {names} and {last.say.removeprefix('Find ')}")
    given = task.given
    if task.goal in (Goal.REMAINDER, Goal.DIVIDE):
        given = (Div(given[0], given[1], "÷"),)
    if task.goal is Goal.IMPLICIT:
        given = given[:1]
    maths = _listed(given)
    if task.goal is Goal.RECURRING:
        maths = Formula(*as_recurring(Fraction(to_sympy(given[0]))))
    if task.goal in (Goal.NTH_TERM, Goal.SERIES_SUM):
        maths = _joined(maths, ", …", r",\ \ldots", None)
    if task.last:
        maths = _joined(maths, ", ", r",\ ", _listed([task.last]))
    if extras := (*task.at, *task.conditions):
        maths = _joined(maths, ", where ", r",\quad\text{where }", _listed(extras))
    return Reading(_instruction(task), maths, _srepr(given), tuple(dict.fromkeys(assumed)))


def describe_maths(pieces: Sequence[Node], assumed: Iterable[str]) -> Reading:
    """Give the reading of maths that came with no instruction."""
    return Reading("", _listed(pieces), _srepr(pieces), tuple(dict.fromkeys(assumed)))


def _instruction(task: Task) -> str:
    words = [_goal(task), METHODS[task.method] if task.method else ""]
    if task.complex_numbers and task.goal in (Goal.SOLVE, Goal.FACTOR):
        words.append("over the complex numbers")
    manners = [FORMS[task.written_as]] if task.written_as else []
    if task.rounding:
        digits, unit = task.rounding.digits, ROUNDINGS[task.rounding.kind]
        manners.append(f"to {digits} {unit}{'s' * (digits != 1)}")
        if digits <= 0:
            manners[-1] = f"to the nearest {10**-digits if digits else 'whole number'}"
    return ", ".join([" ".join(filter(None, words)), *manners])


def _goal(task: Task) -> str:
    say = GOALS[task.goal]
    match task.goal, task.count:
        case Goal.SOLVE, _ if task.unknowns:
            *first, last = map(notation.plain, task.unknowns)
            return f"{say} for {', '.join(first)}{' and ' * bool(first)}{last}"
        case Goal.AREA, _ if len(task.given) == 1:
            return "Find the area between the curve and the horizontal axis"
        case Goal.IMPLICIT, _:
            return f"{say} to find {notation.plain(task.given[1])}"
        case Goal.SERIES_SUM, Const():
            return f"{say} to infinity"
        case Goal.SERIES_SUM, Node() as count:
            return f"{say} of the first {notation.plain(count)} terms"
        case Goal.NTH_TERM, Node() as count if not isinstance(count, Var):
            return f"Find term number {notation.plain(count)}"
    return say


def _together(pieces: Sequence[Node]) -> Node:
    return pieces[0] if len(pieces) == 1 else Group("list", tuple(pieces))


def _listed(pieces: Sequence[Node]) -> Formula:
    return notation.formula(_together(pieces))


def _joined(first: Formula, text: str, latex: str, second: Formula | None) -> Formula:
    second = second or Formula("", "")
    return Formula(first.text + text + second.text, first.latex + latex + second.latex)


def _srepr(pieces: Sequence[Node]) -> str:
    """Give the maths for a script to read; nothing if it has no value that SymPy can hold."""
    try:
        return sp.srepr(to_sympy(_together(pieces)))
    except (CannotSolve, TooBig, ValueError):  # Python writes no number of over 4300 digits
        return ""
