"""Look up what may help, in code, since a call for strict JSON can use no tools."""

import re

from core.agent import quoting
from core.agent.drafts import EXPLANATIONS
from core.agent.explaining import lesson_for, teach_idea
from core.agent.replies import ask_which
from core.agent.seeking import ORDINARY_ROOM, ROOM, cascade_for, fitted, led_by, with_found
from core.agent.state import Job, State, Update
from core.agent.tailoring import suited
from core.knowledge import queries
from core.knowledge.book import Entry, finding
from core.knowledge.cascade import Cascade
from core.knowledge.lessons.finding import Found
from core.knowledge.passages import Passage
from core.maths.results import Declined, Question, Solved
from core.messages import Line, LineKind
from core.services.services import Services
from core.text import wording

_WANTS_A_REASON = re.compile(r"\b(why|how come)\b", re.IGNORECASE)
_WANTS_A_MEANING = re.compile(r"\bwhat(?:['’]?s| is| are| does) (?!the\b)", re.IGNORECASE)


async def look_up(state: State, services: Services) -> Update:
    assert state.job is not None
    job = suited(state.job, state.request.profile)
    if (
        services.models
        and job.kind not in EXPLANATIONS
        and (solved := await by_engine(job.question, job, services))
    ):
        return {"job": solved}

    cascade = cascade_for(job, state.request, services)
    passages = await _search(job, cascade)
    entry = finding.look_up(job.question) if job.kind == "formula" else None
    notes = [passage for passage in passages if passage.origin in ("notes", "approved")]
    by_lesson = services.models is None and not notes and job.kind != "research"
    found = await lesson_for(job.question, state, services) if by_lesson else None
    if found and _is_ahead_of_the_book(found, entry, job.question):
        return await teach_idea(found, state, services)
    # "What is a vector?" is for the class's notes, where they cover it. A formula is for the book.
    if entry and (not notes or finding.names_a_formula(job.question)):
        return await quoting.card(entry, notes[:1], state, services)
    if services.models is None:
        shown = await _offer(job, state, services) if found else None
        shown = shown or (await teach_idea(found, state, services) if found else None)
        shown = shown or await quoting.best(job, passages, state, services)
        shown = shown or await _offer(job, state, services)
        return shown or quoting.nothing(job, bool(passages), state)

    ordinary = job.kind not in EXPLANATIONS and not job.needs_splitting
    passages = fitted(passages, job.question, ORDINARY_ROOM if ordinary else ROOM)
    return {"job": led_by(with_found(job, passages, cascade, services), passages)}


def _is_ahead_of_the_book(found: Found, entry: Entry | None, question: str) -> bool:
    """Take "what is a logarithm?" for the idea, and "area of a circle" for the formula."""
    if entry is None:
        return found.is_exact or _WANTS_A_REASON.search(question) is not None
    wants_the_idea = _WANTS_A_MEANING.search(question) and not finding.names_a_formula(question)
    return found.is_exact and bool(wants_the_idea)


async def _offer(job: Job, state: State, services: Services) -> Update | None:
    """With no model to read the words, offer what the engine can do with the maths among them."""
    outcome = await services.engine.solve(state.problem.asked) if job.kind == "solve" else None
    if isinstance(outcome, Declined) and outcome.offers:
        asked = Line(say=wording.OFFERS, kind=LineKind.NOT_UNDERSTOOD)
        return ask_which(state.problem, asked, outcome.offers, in_full=True)
    return None


async def by_engine(question: str, job: Job, services: Services) -> Job | None:
    """Give the job the engine's own result for a question, if it has one."""
    solved = await services.engine.solve(Question(question))
    if not (isinstance(solved, Solved) and solved.confirmed_by):
        return None
    services.tools.append("engine")
    answer = solved.answer.maths.text
    return job.but(
        facts=f"Computer algebra gives: {answer}", expected=answer, tier="engine", score=1.0
    )


async def _search(job: Job, cascade: Cascade) -> list[Passage]:
    concept = queries.concept_of(job.question)
    concepts = job.concepts or (concept,)
    if job.kind == "research":
        return [*(await cascade.notes(" ".join(concepts)))[:2], *await cascade.recent(concepts)]
    if job.kind in EXPLANATIONS:
        return await cascade.at_hand(concepts) or await cascade.web(concepts)
    found = await cascade.at_hand(concepts, job.skill)
    # A problem's own words never go to the web, and its parts may need the other two queries.
    return found or await cascade.web(job.concepts[:1] if job.difficulty != "easy" else ())
