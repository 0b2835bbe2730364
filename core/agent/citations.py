"""What a solution shows of its sources."""

from core.knowledge import book, wording
from core.maths.results import Formula
from core.messages import Line
from core.records.problems import Solution


def source_lines(solution: Solution) -> list[Line]:
    """List the citations, each alone on its line so that the gate knows it, and then remarks."""
    sources = solution.sources
    heading = [Line(say=wording.sources_heading(len(sources)))] if sources else []
    cited = [
        Line(say=source, number=number if len(sources) > 1 else None)
        for number, source in enumerate(sources, 1)
    ]
    return [*heading, *cited, *(Line(say=remark) for remark in solution.remarks)]


def key_formula(solution: Solution) -> Formula | None:
    """Find the book's formula for what the engine solved. A model only guesses at the skill."""
    return book.key_formula(solution.skill) if solution.by == "engine" else None
