"""Highest common factors, lowest common multiples and remainders."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import reduce

import sympy as sp

from core.maths import rewriting
from core.maths.build import integer, numeral, raised, terms_of, times, unsigned
from core.maths.confirming import confirmed
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.rewriting.patterns import highest_common_factor
from core.maths.rewriting.quotients import lowest_common_denominator
from core.maths.rewriting.terms import Term
from core.maths.steps import Claim, Solution, Step, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.algebra import division
from core.maths.topics.numbers import rules
from core.maths.topics.numbers.calculating import calculated
from core.maths.topics.numbers.primes import factorisation, index_form, splitting, whole_number
from core.maths.tree import Add, Call, Div, Group, Mixed, Node, Pow, equation, substitute, variables

LARGEST_TO_FACTORISE = 10**9
LARGEST_EASY_PRIME = 50  # past this, Euclid's method is quicker by hand than finding factors
MOST_DIVISIONS_SHOWN = 25
SMALL_POWER = 10  # up to here a power is simply worked out


def _whole_numbers(nodes: tuple[Node, ...]) -> list[int] | None:
    if all(isinstance(to_sympy(node), sp.Integer) for node in nodes):
        return [abs(whole_number(node)) for node in nodes]
    return None


def _into_primes(trail: Trail, values: list[int]) -> list[dict[int, int]]:
    powers = [factorisation(n) for n in values]
    for n, factors in zip(values, powers, strict=True):
        if n > 1:
            say = f"{n} is already prime" if n in factors else f"Write {n} as a product of primes"
            line = numeral(n) if n in factors else equation(numeral(n), index_form(factors))
            claim = Claim.ASIDE if n in factors else Claim.FACT
            detail = splitting(numeral(n), factors)
            trail.steps.append(Step(rules.PRIME_FACTORS, say, trail.line, line, claim, detail))
    return powers


def _multiplied_out(powers: dict[int, int]) -> tuple[int, Node]:
    value = math.prod(prime**count for prime, count in powers.items())
    form = index_form(powers)
    return value, form if form == numeral(value) else equation(form, numeral(value))


def _euclid(trail: Trail, a: int, b: int) -> int:
    a, b = max(a, b), min(a, b)
    while b:
        quotient, left = divmod(a, b)
        line = equation(numeral(a), Add((times(numeral(quotient), numeral(b)), numeral(left))))
        trail.note(rules.EUCLID, f"Divide {a} by {b}", line)
        a, b = b, left
    trail.note(
        rules.EUCLID, "Nothing is left, so the last divisor is their HCF", numeral(a), Claim.ASIDE
    )
    return a


def _whole_solution(value: int, trail: Trail, agreed: bool) -> Solution:
    steps = tuple(trail.steps) if len(trail.steps) <= MOST_DIVISIONS_SHOWN else ()
    method = confirmed(agreed, "dividing to check")
    return Solution(sp.Integer(value), numeral(value), steps, "hcf_lcm", method)


def hcf(task: Task) -> Solution:
    """Find the highest common factor of numbers, of expressions, or of one polynomial's terms."""
    given = terms_of(task.given[0]) if len(task.given) == 1 else task.given
    trail = Trail(Group("list", given))
    if (values := _whole_numbers(given)) is None:
        return _of_expressions(trail, given, highest=True)
    if not any(values):
        raise CannotSolve("Every number divides 0, so there is no highest common factor.")
    small = min(values) > 0 and max(values) <= LARGEST_TO_FACTORISE
    if small and max(max(factorisation(n), default=1) for n in values) <= LARGEST_EASY_PRIME:
        powers = _into_primes(trail, values)
        shared = {p: min(f[p] for f in powers) for p in powers[0] if all(p in f for f in powers)}
        value, line = _multiplied_out(shared)
        say = "Multiply the lowest power of each shared prime" if shared else "They share no prime"
        trail.note(rules.HCF, say, line, Claim.ASIDE if line == numeral(value) else Claim.FACT)
    else:
        value = reduce(lambda a, b: _euclid(trail, a, b), values)
    divides = all(n % value == 0 for n in values)
    return _whole_solution(value, trail, divides and math.gcd(*(n // value for n in values)) == 1)


def lcm(task: Task) -> Solution:
    """Find the lowest common multiple of numbers or expressions."""
    trail = Trail(Group("list", task.given))
    if (values := _whole_numbers(task.given)) is None:
        return _of_expressions(trail, task.given, highest=False)
    if not all(values):
        raise CannotSolve("The only multiple of 0 is 0, so I need numbers that aren't 0.")
    if max(values) <= LARGEST_TO_FACTORISE:
        powers = _into_primes(trail, values)
        primes = sorted({prime for factors in powers for prime in factors})
        value, line = _multiplied_out({p: max(f.get(p, 0) for f in powers) for p in primes})
        say = "Multiply the highest power of every prime"
        trail.note(rules.LCM, say, line, Claim.ASIDE if line == numeral(value) else Claim.FACT)
    else:
        value = reduce(lambda a, b: _lcm_by_euclid(trail, a, b), values)
    divides = all(value % n == 0 for n in values)
    return _whole_solution(value, trail, divides and math.gcd(*(value // n for n in values)) == 1)


def _lcm_by_euclid(trail: Trail, a: int, b: int) -> int:
    shared = _euclid(trail, a, b)
    formula = Div(times(numeral(a), numeral(b)), numeral(shared))
    trail.note(
        rules.LCM, "Divide their product by their HCF", equation(formula, numeral(a * b // shared))
    )
    return a * b // shared


def _of_expressions(trail: Trail, given: tuple[Node, ...], *, highest: bool) -> Solution:
    values = [to_sympy(node) for node in given]
    if not all(isinstance(v, sp.Expr) and v != 0 and v.is_polynomial() for v in values):
        raise CannotSolve("I need whole numbers or polynomials for that.")
    forms = [rewriting.fully_factorised(node) for node in given]
    for node, form in zip(given, forms, strict=True):
        if isinstance(node, Add) and form != node:
            detail = tuple(rewriting.factorising(node).steps)
            say = f"Factorise {plain(node)}"
            trail.steps.append(
                Step(
                    rules.HCF if highest else rules.LCM,
                    say,
                    node,
                    equation(node, form),
                    Claim.FACT,
                    detail,
                )
            )
    if highest:
        term = highest_common_factor(forms)
    else:
        sizes = [Term.of(form).coefficient for form in forms]
        letters = lowest_common_denominator([Term(below=Term.of(form).above) for form in forms])
        top, bottom = (
            math.lcm(*(n.numerator for n in sizes)),
            math.gcd(*(n.denominator for n in sizes)),
        )
        term = replace(letters, coefficient=Fraction(top, bottom))
    rule, name, which = (
        (rules.HCF, "HCF", "lowest power of each shared factor")
        if highest
        else (rules.LCM, "LCM", "highest power of every factor")
    )
    if term.factors or not variables(trail.line) or term.coefficient != 1:
        trail.note(rule, f"Find the {name} of the numbers", numeral(term.coefficient), Claim.ASIDE)
    if variables(trail.line):
        trail.note(rule, f"Multiply by the {which}", term.node(), Claim.ASIDE)
    answer = to_sympy(term.node())
    quotients = [sp.cancel(v / answer if highest else answer / v) for v in values]
    agreed = all(sp.denom(q) == 1 for q in quotients) and reduce(sp.gcd, quotients) in (1, -1)
    method = confirmed(agreed, "dividing to check")
    return Solution(answer, term.node(), tuple(trail.steps), "hcf_lcm", method)


def common_denominator(task: Task) -> Solution:
    """Find the lowest common multiple of the denominators, as they are written."""
    bottoms = tuple(map(_denominator, task.given))
    solution = lcm(replace(task, given=bottoms))
    say = "Find the lowest common multiple of the denominators"
    first = Step(rules.LCM, say, Group("list", task.given), Group("list", bottoms), Claim.ASIDE)
    return replace(solution, steps=(first, *solution.steps))


def _denominator(node: Node) -> Node:
    match unsigned(node):
        case Div(_, bottom):
            return bottom
        case Mixed(_, _, bottom):
            return numeral(bottom)
    return from_sympy(sp.denom(sp.together(to_sympy(node))))


def remainder(task: Task) -> Solution:
    """Find what is left after dividing whole numbers or polynomials."""
    top, bottom = task.given
    if variables(Div(top, bottom)):
        return _polynomial_remainder(task)
    if isinstance(top, Pow):
        base, index, divisor = (integer(n) or 0 for n in (top.base, top.exponent, bottom))
        if base > 0 and divisor > 0 and index > SMALL_POWER:
            return _power_remainder(top, base, index, divisor)
    result = division.whole_division(top, bottom)
    shown = from_sympy(result.remainder)
    method = confirmed(agree(Call("mod", (top, Call("abs", (bottom,)))), shown), "recalculating")
    return Solution(result.remainder, shown, result.steps, "remainders", method)


def _power_remainder(node: Node, base: int, index: int, divisor: int) -> Solution:
    """Square and multiply, keeping only remainders, so that the power is never written out."""
    trail, left, reached = Trail(node), 1, 0
    for bit in f"{index:b}":
        left, reached = left * left * base ** int(bit) % divisor, 2 * reached + int(bit)
        then = f", multiply by {base}" if int(bit) else ""
        say = f"Square the last remainder{then}, and divide by {divisor}"
        line = equation(
            Call("mod", (raised(numeral(base), numeral(reached)), numeral(divisor))), numeral(left)
        )
        trail.note(
            rules.POWER_REMAINDER,
            say if reached > 1 else "Start with the remainder of the base",
            line,
            Claim.ASIDE,
        )
    steps = tuple(trail.steps) if len(trail.steps) <= MOST_DIVISIONS_SHOWN else ()
    method = confirmed(pow(base, index, divisor) == left, "recalculating")
    return Solution(sp.Integer(left), numeral(left), steps, "remainders", method)


def _polynomial_remainder(task: Task) -> Solution:
    top, bottom = task.given
    x = division.main_letter(task)
    dividend, divisor = (division.polynomial(node, x) for node in task.given)
    result = division.long_division(dividend, divisor)
    if divisor.degree() != 1:
        shown = from_sympy(result.remainder)
        back = Add((times(from_sympy(result.quotient), bottom), shown))
        method = confirmed(agree(top, back), "multiplying back")
        return Solution(result.remainder, shown, result.steps, "polynomial_division", method)
    zero = from_sympy(-divisor.nth(0) / divisor.nth(1))
    say = f"The divisor is 0 when {plain(equation(from_sympy(x), zero))}, so put that in"
    formula = substitute(top, {from_sympy(x): zero})
    solution = calculated(rules.REMAINDER_THEOREM, say, top, formula, "polynomial_division")
    method = confirmed(sp.expand(solution.answer - result.remainder) == 0, "long division")
    return replace(solution, confirmed_by=method)
