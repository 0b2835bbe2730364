"""What a solution shows of its sources."""

from core.knowledge import wording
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
