"""Procedural memory: the methods and kinds of help that a student's own success has followed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from core.engine.client import Engine
from core.maths.results import ShownStep, Solved
from core.memory.evidence import Evidence, sittings
from core.records.problems import Problem, Solution
from core.storage.records import DAY

FOLLOWS_WITHIN = 14 * DAY

# The skills that have a choice of method, and the rule that marks each. The first to fit names it.
METHODS = {
    "quadratic_equations": {
        "complete_the_square": "completing_square",
        "quadratic_formula": "formula",
        "factorise_side": "factoring",
    },
    "systems": {"eliminate": "elimination", "substitute": "substitution"},
}

Kind = Literal["method", "aid"]


@dataclass
class Way:
    """A method or a kind of help, and how the student's next attempt went each time."""

    kind: Kind
    name: str
    tries: int = 0
    successes: int = 0
    last: float = 0.0

    @property
    def promise(self) -> float:
        """Estimate the chance of success, by Laplace's rule of succession."""
        return (self.successes + 1) / (self.tries + 2)


def ways_of(rows: Sequence[Evidence]) -> list[Way]:
    """Credit each attempt in one skill to the last method and the last help before it."""
    counted = {id(row) for sitting in sittings(rows) for row in sitting.rows}
    ways: dict[tuple[Kind, str], Way] = {}
    waiting: dict[Kind, tuple[str, float]] = {}
    for row in rows:
        if row.deed in ("right", "wrong", "gave_up") and id(row) in counted:
            for kind, (name, given) in waiting.items():
                if row.at - given <= FOLLOWS_WITHIN:
                    way = ways.setdefault((kind, name), Way(kind, name))
                    way.tries, way.last = way.tries + 1, row.at
                    way.successes += row.deed == "right"
            waiting = {}
        if row.aid:
            waiting["aid"] = row.aid, row.at
        if row.method:
            waiting["method"] = row.method, row.at
    return sorted(ways.values(), key=lambda way: (way.promise, way.last), reverse=True)


def best(ways: Sequence[Way], kind: Kind) -> str | None:
    """Name the most promising way of a kind, if it has worked more often than not."""
    return next((way.name for way in ways if way.kind == kind and way.promise > 0.5), None)


def method_of(solution: Solution) -> str | None:
    """Name a solution's method, if its skill has a choice of them."""
    used = set(_rules(solution.steps))
    marks = METHODS.get(solution.skill or "", {})
    return next((method for rule, method in marks.items() if rule in used), None)


async def by_method(problem: Problem, method: str | None, engine: Engine) -> Problem:
    """Solve a problem again by a method, if that suits it and the question names no other."""
    first = problem.solution
    if method is None or first is None or first.answer is None:
        return problem
    if first.by != "engine" or method_of(first) in (None, method):
        return problem
    solved = await engine.solve(replace(problem.asked, method=method))
    if not isinstance(solved, Solved) or solved.answer.srepr != first.answer.srepr:
        return problem
    second = Solution.from_engine(solved).but(skill=first.skill)
    as_good = (second.check, second.assumed) == (first.check, first.assumed)
    return problem.but(solution=second) if as_good and method_of(second) == method else problem


def _rules(steps: Sequence[ShownStep]) -> Iterator[str]:
    for step in steps:
        yield step.rule
        yield from _rules(step.detail)
