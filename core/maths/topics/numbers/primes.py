"""Primes, prime factors and divisors."""

import math

import sympy as sp

from core.maths.budget import OutOfTime, budget
from core.maths.build import numeral, raised, times
from core.maths.confirming import confirmed
from core.maths.errors import CannotSolve, TooBig
from core.maths.steps import Claim, Solution, Step, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.numbers import rules
from core.maths.tree import Call, Group, Node, Relation, equation

MAX_DIGITS = 300
FACTORISING_SECONDS = 3
LARGEST_FOR_TRIAL_DIVISION = 10**13
MOST_PRIMES_LISTED = 15
MOST_DIVISIONS_SHOWN = 12
MOST_DIVISORS = 500


def whole_number(node: Node) -> int:
    """Insist on a whole number that is short enough to test."""
    value = to_sympy(node)
    if not isinstance(value, sp.Integer):
        raise CannotSolve("I need a whole number for that.")
    if abs(value) >= 10**MAX_DIGITS:
        raise TooBig(f"I look for factors of numbers with up to {MAX_DIGITS} digits.")
    return int(value)


def factorisation(n: int) -> dict[int, int]:
    """Map each prime factor to its power, smallest first."""
    try:
        with budget(FACTORISING_SECONDS):
            return {int(prime): int(count) for prime, count in sorted(sp.factorint(n).items())}
    except OutOfTime:
        raise TooBig("That number's factors are too big for me to find.") from None


def index_form(powers: dict[int, int]) -> Node:
    """Write 2² × 3."""
    return times(
        *[raised(numeral(p), numeral(count)) for p, count in powers.items()] or [numeral(1)]
    )


def _survives_trial_division(n: int) -> bool | None:
    if n > LARGEST_FOR_TRIAL_DIVISION:
        return None
    return n == 2 or (n > 2 and n % 2 == 1 and all(n % d for d in range(3, math.isqrt(n) + 1, 2)))


def is_prime(task: Task) -> Solution:
    """Say whether a number is prime, or whether it is composite."""
    (node,) = task.given
    n, trail = whole_number(node), Trail(node)
    prime, check = bool(sp.isprime(n)), _survives_trial_division(n)
    method = confirmed(None if check is None else check == prime, "trial division")
    if n < 2:
        words = f"{n} is neither prime nor composite, since both kinds are whole numbers above 1"
    elif prime:
        words = f"{n} is prime"
        if check:
            _show_trials(trail, n)
    else:
        words = f"{n} is composite, not prime"
        factor = min(sp.factorint(n, limit=math.isqrt(LARGEST_FOR_TRIAL_DIVISION) // 10))
        if factor < n:
            pair = equation(node, times(numeral(factor), numeral(n // factor)))
            trail.note(
                rules.TRIAL_DIVISION, f"Try the primes in turn: {factor} divides it exactly", pair
            )
            method = confirmed(n % factor == 0, "multiplying the factors back")
    truth = prime if task.goal == "is_prime" else n > 1 and not prime
    words = f"{'Yes' if truth else 'No'}: {words}"
    answer = sp.true if truth else sp.false
    return Solution(answer, from_sympy(answer), tuple(trail.steps), "primes", method, (), words)


def _show_trials(trail: Trail, n: int) -> None:
    limit = math.isqrt(n)
    bound = Relation((Call("sqrt", (numeral(n),)), numeral(limit + 1)), ("<",))
    if limit < 2:
        trail.note(
            rules.TRIAL_DIVISION,
            "Its only factors are 1 and itself",
            equation(numeral(n), times(numeral(1), numeral(n))),
        )
        return
    trail.note(rules.TRIAL_DIVISION, "Only primes up to the square root need trying", bound)
    last = int(sp.prevprime(limit + 1))
    if last <= sp.prime(MOST_PRIMES_LISTED):
        tried = Group("list", tuple(numeral(p) for p in sp.primerange(last + 1)))
        trail.note(rules.TRIAL_DIVISION, "None of these primes divides it", tried, Claim.ASIDE)
    else:
        left = equation(Call("mod", (numeral(n), numeral(last))), numeral(n % last))
        trail.note(
            rules.TRIAL_DIVISION, f"Every prime from 2 leaves a remainder, right up to {last}", left
        )


def splitting(node: Node, powers: dict[int, int]) -> tuple[Step, ...]:
    """Divide out one prime at a time; or all of each prime at once, if there are many."""
    trail, left = Trail(node), whole_number(node)
    singly = sum(powers.values()) <= MOST_DIVISIONS_SHOWN // 2
    rounds = [(p, 1) for p in powers for _ in range(powers[p])] if singly else list(powers.items())
    found: list[Node] = []
    for prime, count in rounds:
        left //= prime**count
        if left == 1 and count == 1:
            break
        found.append(raised(numeral(prime), numeral(count)))
        say = f"Divide by {prime}" + (f", {count} times" if count > 1 else "")
        line = times(*found, numeral(left)) if left > 1 else times(*found)
        trail.go(rules.PRIME_FACTORS, say, line, Claim.EQUAL)
    trail.go(
        rules.PRIME_FACTORS, "Write repeated primes as powers", index_form(powers), Claim.EQUAL
    )
    return tuple(trail.steps)


def prime_factors(task: Task) -> Solution:
    """Write a number as a product of primes. The answer is the set of those primes."""
    (node,) = task.given
    if (n := whole_number(node)) < 2:
        raise CannotSolve("Only whole numbers above 1 have prime factors.")
    powers, trail = factorisation(n), Trail(node)
    checks = [_survives_trial_division(prime) for prime in powers]
    multiplies_back = math.prod(prime**count for prime, count in powers.items()) == n
    agreed = multiplies_back and False not in checks and (None if None in checks else True)
    trail.steps += splitting(node, powers)
    if n in powers and checks[0]:
        _show_trials(trail, n)
    method = confirmed(agreed, "multiplying the factors back")
    return Solution(sp.FiniteSet(*powers), index_form(powers), tuple(trail.steps), "primes", method)


def divisors(task: Task) -> Solution:
    """List the positive factors of a number."""
    (node,) = task.given
    if (n := whole_number(node)) < 1:
        raise CannotSolve("I list the factors of whole numbers from 1 up.")
    if math.prod(count + 1 for count in factorisation(n).values()) > MOST_DIVISORS:
        raise TooBig(f"That number has more than {MOST_DIVISORS} factors, too many to list.")
    found, trail = [int(d) for d in sp.divisors(n)], Trail(node)
    small = [d for d in found if d * d <= n]
    pairs = Group("list", tuple(times(numeral(d), numeral(n // d)) for d in small))
    trail.note(rules.FACTOR_PAIRS, f"Find the pairs that multiply to {n}", pairs, Claim.ASIDE)
    trail.go(
        rules.FACTOR_PAIRS,
        "List them in order",
        Group("list", tuple(map(numeral, found))),
        Claim.ASIDE,
    )
    agreed = None
    if n <= LARGEST_FOR_TRIAL_DIVISION:
        agreed = small == [d for d in range(1, math.isqrt(n) + 1) if n % d == 0]
    method = confirmed(agreed, "trial division")
    return Solution(sp.FiniteSet(*found), trail.line, tuple(trail.steps), "primes", method)
