"""Tasks for "factorise" and "factors", which suit numbers too."""

from core.maths.requests.definitions import take_subject
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import of_subject
from core.maths.task import Task
from core.maths.tree import Num, Pow, variables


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


def square(parts: Parts) -> Task:
    """Multiply out a square, whether it is written as one or is still to be squared."""
    subject = take_subject(parts)
    return Task("expand", (subject if isinstance(subject, Pow) else Pow(subject, Num("2")),))


def find_index(parts: Parts) -> Task:
    stated, named = parts.take_statements(sides_of), parts.take_letters("given")
    if len(stated) != 1 or not set(named) <= set(variables(stated[0])):
        raise Unclear
    return Task("find_index", (stated[0],))


AIMS = {"factor": factor, "factors": factors, "square_out": square, "find_index": find_index}
