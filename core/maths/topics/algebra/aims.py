"""Tasks for "factorise" and "factors", which suit numbers too."""

from core.maths.requests.definitions import take_subject
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.subjects import of_subject
from core.maths.task import Task
from core.maths.tree import Num, variables


def factor(parts: Parts) -> Task:
    """Factorise an expression, the left of "... = 0", or a whole number into primes."""
    match parts.slots.get("given"):
        case [piece] if (sides := sides_of(piece)) and sides[1] == Num("0"):
            parts.slots["given"] = [sides[0]]
            parts.assumed.append("I factorised the left side, and have not solved the equation.")
        case [Num()]:
            return of_subject("prime_factors", parts)
    return of_subject("factor", parts)


def factors(parts: Parts) -> Task:
    """List a number's factors, or factorise an expression."""
    subject = take_subject(parts)
    return Task("factor" if variables(subject) else "divisors", (subject,))


AIMS = {"factor": factor, "factors": factors}
