"""Answers that need no model: a card from the formula book, or the best passage as it stands."""

import re
from collections.abc import Sequence

from core.agent import cards
from core.agent.drafts import EXPLANATIONS
from core.agent.explaining import lesson_for, teach_idea
from core.agent.grounding import beside, nothing_found
from core.agent.replies import give_solution, say, step_line
from core.agent.state import Job, State, Update
from core.knowledge import book, material, queries
from core.knowledge import wording as source_wording
from core.knowledge.passages import Passage
from core.knowledge.research import is_online
from core.maths.results import ShownStep
from core.maths.skills import skill_asked_for
from core.messages import Check, Line, Reply, Status
from core.records.problems import Solution
from core.services.services import Services
from core.text import chat_wording, stock_lines, wording
from core.values.acts import Act

QUOTED_CHARACTERS = 1200
LEAST_SHARE = 0.5  # of a question's words that must name an entry, for it to be shown
ASIDE_WORDS = 7  # a message this short is more likely about the last problem than a new one
_ASKS_ABOUT = re.compile(r"\b(explain|define|formula|theorem|what(?:'s| is| are) \w|notes)", re.I)


async def card(
    entry: book.Entry, notes: Sequence[Passage], state: State, services: Services, preface: str = ""
) -> Update:
    """Show an entry of the book."""
    solution = cards.as_solution(entry, notes)
    if earlier := state.request.open_problem:
        return {"reply": await cards.aside(entry, solution, earlier, services)}
    return _show(solution, list(map(step_line, solution.steps)), preface, state, services)


async def best(
    job: Job, passages: Sequence[Passage], state: State, services: Services, why: str = ""
) -> Update | None:
    """Show the best passage that needs no critic, unless it could solve what is kept back."""
    particular = job.kind not in EXPLANATIONS or queries.poses_problem(job.question)
    request = state.request
    wants_hint = state.problem.wants is Act.HINT
    keeps_back = request.rules.answers != "open" or wants_hint or request.open_problem
    passage = next((passage for passage in passages if not is_online(passage)), None)
    if passage is None or state.problem.solution or (particular and keeps_back):
        return None
    if passage.origin == "book":
        if particular or passage.score < LEAST_SHARE:
            return None
        missing = source_wording.NOT_IN_NOTES if queries.asks_for_notes(job.question) else ""
        preface = " ".join(filter(None, [why, missing, source_wording.CLOSEST_ENTRY]))
        return await card(book.entries()[passage.heading], (), state, services, preface)

    text = material.clipped(passage, job.question, QUOTED_CHARACTERS).text
    paragraphs = [line.strip() for line in (passage.heading, *text.splitlines()) if line.strip()]
    solution = Solution(
        by="source",
        heading=job.question,
        steps=tuple(ShownStep(paragraph, None) for paragraph in paragraphs),
        answer=None,
        check=Check.UNCHECKED,
        basis=source_wording.QUOTED,
        skill=job.skill,
        sources=(passage.citation,),
        general=not particular,
    )
    lines = [Line(say=paragraph) for paragraph in paragraphs]
    kind = (
        source_wording.CLOSEST_ANSWER
        if passage.origin == "approved"
        else source_wording.BEST_PASSAGE
    )
    preface = f"{why} {kind}".strip()
    if earlier := request.open_problem:
        return beside(earlier, solution, [Line(say=preface), *lines])
    return _show(solution, lines, preface, state, services)


async def instead(job: Job, why: str, state: State, services: Services) -> Update:
    """Say why a model gave nothing, and show a passage or a lesson if an idea was asked about."""
    shown = (
        await best(job, job.passages, state, services, why) if job.kind in EXPLANATIONS else None
    )
    if shown is None and job.kind in EXPLANATIONS:
        found = await lesson_for(job.question, state, services)
        shown = await teach_idea(found, state, services, why) if found else None
    return shown or say(Status.DECLINED, why)


def nothing(job: Job, found_any: bool, state: State) -> Update:
    """Decline, for want of a model and of a source that may be shown."""
    request = state.request
    if job.kind == "research":
        return say(Status.DECLINED, source_wording.RESEARCH_NEEDS_MODEL)
    # While a problem is open, a word such as "factorise" is more likely a reply to a hint.
    is_particular = request.open_problem or queries.numbers_in(job.question)
    if not is_particular and (skill := skill_asked_for(job.question)):
        return say(Status.ASKS, wording.offer_help(skill.name))
    about_an_idea = job.kind in EXPLANATIONS and _ASKS_ABOUT.search(job.question)
    if about_an_idea or (queries.asks_for_notes(job.question) and not found_any):
        return say(Status.DECLINED, *nothing_found(job, request), source_wording.NO_LESSON)
    last = request.earlier.solution if request.earlier else None
    if last and last.by != "source" and len(job.question.split()) <= ASIDE_WORDS:
        return say(Status.DECLINED, stock_lines.DID_NOT_FOLLOW)
    if job.kind in EXPLANATIONS and request.rules.models:
        return say(Status.DECLINED, chat_wording.NOT_FOLLOWED)
    return say(Status.DECLINED, stock_lines.NO_MODEL, wording.CAN_DO)


def _show(
    solution: Solution, lines: list[Line], preface: str, state: State, services: Services
) -> Update:
    services.sources.extend(solution.sources)
    update = give_solution(state.problem.but(solution=solution), solution, preface, lines)
    reply: Reply = update["reply"]
    idle = {Act.CONFUSED, Act.DISPUTE} if services.models is None else set()
    idle |= {Act.ANOTHER} if solution.skill is None else set()
    offered = tuple(button for button in reply.buttons if button.action not in idle)
    return update | {"reply": reply.but(buttons=offered)}
