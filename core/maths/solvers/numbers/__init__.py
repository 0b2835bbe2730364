"""Solvers for questions about numbers."""

from collections.abc import Callable

from core.maths.solvers.numbers import calculating, data, multiples, primes, recurring
from core.maths.solvers.numbers.amounts import as_amount
from core.maths.solvers.numbers.presenting import present
from core.maths.steps import Solution
from core.maths.task import Goal, Task

SOLVERS: dict[Goal, Callable[[Task], Solution]] = {
    Goal.EVALUATE: calculating.evaluate,
    Goal.DECIDE: calculating.decide,
    Goal.GREATEST: calculating.extreme,
    Goal.LEAST: calculating.extreme,
    Goal.PERCENTAGE_OF: calculating.percentage_of,
    Goal.PERCENTAGE_CHANGE: calculating.percentage_change,
    Goal.RECURRING: recurring.recurring,
    Goal.IS_PRIME: primes.is_prime,
    Goal.IS_COMPOSITE: primes.is_prime,
    Goal.PRIME_FACTORS: primes.prime_factors,
    Goal.DIVISORS: primes.divisors,
    Goal.HCF: multiples.hcf,
    Goal.LCM: multiples.lcm,
    Goal.COMMON_DENOMINATOR: multiples.common_denominator,
    Goal.REMAINDER: multiples.remainder,
    Goal.MEAN: data.mean,
    Goal.MEDIAN: data.median,
    Goal.MODE: data.mode,
    Goal.RANGE: data.data_range,
    Goal.VARIANCE: data.spread,
    Goal.STANDARD_DEVIATION: data.spread,
    Goal.INTERQUARTILE_RANGE: data.interquartile_range,
}

__all__ = ["SOLVERS", "as_amount", "present"]
