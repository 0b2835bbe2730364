"""What a model's work is said to rest on, and what is admitted when it rests on nothing."""

from collections.abc import Iterator

from core.agent.citations import source_lines
from core.agent.drafts import EXPLANATIONS
from core.agent.state import Job, Request, Update
from core.knowledge import queries
from core.knowledge import wording as source_wording
from core.knowledge.research import is_online
from core.messages import Line, Reply, Status
from core.records.problems import Problem, Solution
from core.services.schemas import GroundedDraft
from core.services.services import Services
from core.text import wording
from core.text.buttons import buttons
from core.values.acts import Act

DIFFERENCE_CHARACTERS = 300


def with_citations(job: Job, draft: GroundedDraft) -> Job:
    """Note the passages that a draft names. It names them by number, so it can invent none."""
    known = range(1, len(job.passages) + 1)
    cited = [number for number in known if number in (*draft.used, *draft.disagree)]
    at_odds = [place for place, number in enumerate(cited, 1) if number in draft.disagree]
    difference = draft.difference.strip()[:DIFFERENCE_CHARACTERS]
    conflict = source_wording.disagreement(at_odds, difference) if len(at_odds) > 1 else ""
    return job.but(cited=tuple(cited), conflict=conflict)


def grounded(solution: Solution, job: Job, request: Request, services: Services) -> Solution:
    """Give a model's solution its citations, and the remarks that go with them."""
    sources = [job.passages[number - 1].citation for number in job.cited]
    remarks = [job.conflict] if job.conflict else []
    if job.kind in EXPLANATIONS:
        related = [] if sources else [p.citation for p in job.passages if not is_online(p)][:1]
        remarks += _admissions(job, related, request, services)
        sources += related
    elif queries.asks_for_notes(job.question) and not _has_notes(job):
        remarks += _not_in_notes(request)
    return solution.but(sources=tuple(sources), remarks=tuple(remarks))


def nothing_found(job: Job, request: Request) -> list[str]:
    """Say where nothing was found, and what could not be searched."""
    web = ["the web"] if job.web_queries and "the web" not in job.unsearched else []
    places = ["your notes", *(["my formula book"] if job.kind != "research" else []), *web]
    in_a_group = queries.asks_for_notes(job.question) and not request.event.chat.direct
    return [source_wording.nothing_in(places), *[source_wording.OWN_NOTES_IN_PRIVATE] * in_a_group]


def beside(problem: Problem, solution: Solution, lines: list[Line]) -> Update:
    """Answer on the open problem itself, so that the gate holds back what would give it away."""
    # The gate cannot see what is behind a link.
    solution = solution.but(sources=tuple(s for s in solution.sources if "://" not in s))
    label = Line(say=wording.label(solution.check, solution.basis))
    reply = Reply(
        status=Status.HINT,
        lines=(*lines, label, *source_lines(solution)),
        buttons=buttons(Act.HINT, Act.SOLUTION),
        sources=solution.sources,
    )
    return {"reply": reply, "problem": problem.but(pause=None)}


def _admissions(
    job: Job, related: list[str], request: Request, services: Services
) -> Iterator[str]:
    if related:
        yield source_wording.ONLY_RELATED
    if not (job.cited or related):
        yield from nothing_found(job, request)
        yield source_wording.FROM_MEMORY
    elif queries.asks_for_notes(job.question) and not _has_notes(job):
        yield from _not_in_notes(request)
    if job.unsearched:
        yield source_wording.unreachable(job.unsearched)
    if job.kind == "research" and not any(is_online(job.passages[n - 1]) for n in job.cited):
        searched = request.rules.web and (services.research.web or services.research.arxiv)
        yield source_wording.MAY_BE_OLD if searched else source_wording.NO_WEB


def _has_notes(job: Job) -> bool:
    return any(not is_online(passage) and passage.origin != "book" for passage in job.passages)


def _not_in_notes(request: Request) -> list[str]:
    return [
        source_wording.NOT_IN_NOTES,
        *[source_wording.OWN_NOTES_IN_PRIVATE] * (not request.event.chat.direct),
    ]
