"""Tasks on progressions."""

from dataclasses import replace

from core.maths.build import unsigned
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.tree import (
    Const,
    Div,
    Node,
    Num,
    Sum,
)

TERMS_TO_SHOW = 3


def _terms(parts: Parts) -> tuple[Node, ...]:
    """Take a progression's first terms, or write them out from its first term and its step."""
    if first := parts.take_one("first_term"):
        start, places = to_sympy(first), range(TERMS_TO_SHOW)
        if difference := parts.take_one("difference"):
            return tuple(from_sympy(start + n * to_sympy(difference)) for n in places)
        if ratio := parts.take_one("ratio"):
            return tuple(from_sympy(start * to_sympy(ratio) ** n) for n in places)
    terms = parts.take_expressions()
    if first or len(terms) < (2 if parts.slots.get("last") else TERMS_TO_SHOW):
        raise Unclear
    return tuple(terms)


def nth_term(parts: Parts) -> Task:
    """Find one term of a progression, or the formula for them all."""
    terms, place = _terms(parts), parts.take_one("position")
    if sum(isinstance(unsigned(term), Div) for term in terms) > TERMS_TO_SHOW:
        task = Task.of("sequence", terms=terms, count=place)  # which tries tops and bottoms apart
        return replace(task, choices=(("wanted", "term" if place else "nth term"),))
    return Task.of("nth_term", terms=terms, count=place)


def next_term(parts: Parts) -> Task:
    """Find the term after those that are listed."""
    terms = _terms(parts)
    return Task.of("nth_term", terms=terms, count=Num(str(len(terms) + 1)))


def series_sum(parts: Parts) -> Task:
    """Add up so many terms of a progression, all of them, or those up to a last one."""
    match parts.slots.get("given"):
        case [Sum() as written]:  # its sign says all that the words do
            parts.settings.pop("infinite", None)
            return Task("sum", tuple(parts.take("given", lambda piece: piece == written)))
    terms = _terms(parts)
    count, last = parts.take_one("count"), parts.take_one("last")
    endless = Const("oo") if parts.settings.pop("infinite", False) else None
    if [count, last, endless].count(None) != 2:
        raise Unclear
    return Task.of("series_sum", terms=terms, count=count or endless, last=last)


AIMS = {"nth_term": nth_term, "next_term": next_term, "series_sum": series_sum}
