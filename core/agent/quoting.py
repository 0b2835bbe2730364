"""Answers that need no model: a card from the formula book, or the best passage as it stands."""

import re
from collections.abc import Sequence

from core import wording
from core.acts import Act
from core.agent.drafts import EXPLANATIONS
from core.agent.grounding import beside, nothing_found
from core.agent.kit import Kit
from core.agent.replies import give_solution, say, step_line
from core.agent.state import Job, State, Update
from core.knowledge import book, material, queries, telling
from core.knowledge.passages import Passage
from core.knowledge.research import is_online
from core.maths.results import ShownStep
from core.maths.skills import match_skill
from core.memory.records import Solution
from core.messages import Check, Line, Reply, Status

QUOTED_CHARACTERS = 1200
ASIDE_WORDS = 7  # a message this short is more likely about the last problem than a new one
_ASKS_ABOUT = re.compile(r"\b(explain|define|formula|theorem|what (is|are) an?|notes)\b", re.I)


def card(
    entry: book.Entry, notes: Sequence[Passage], state: State, kit: Kit, preface: str = ""
) -> Update:
    """Show an entry of the book, and where the student's notes cover it."""
    first, *others = map(book.typeset, entry.formulas)
    named = match_skill(entry.name)
    solution = Solution(
        by="source",
        heading=entry.name,
        steps=(
            ShownStep(entry.says, first),
            *(ShownStep("", formula) for formula in others),
            ShownStep(f"{telling.WHEN}: {entry.when}", None),
            ShownStep(f"{telling.EXAMPLE}: {entry.example[0]}", book.typeset(entry.example[1])),
        ),
        answer=None,
        check=Check.UNCHECKED if entry.unproved else Check.ALGEBRA_CHECKED,
        basis=telling.DEFINED if entry.unproved else telling.PROVED,
        skill=entry.key_for[0] if entry.key_for else named[0].id if named else None,
        sources=(*(passage.citation for passage in notes), entry.citation),
        remarks=(telling.NOTES_TOO,) if notes else (),
        general=True,
    )
    return _show(solution, list(map(step_line, solution.steps)), preface, state, kit)


def best(
    job: Job, passages: Sequence[Passage], state: State, kit: Kit, why: str = ""
) -> Update | None:
    """Show the best passage that needs no critic, unless it could solve what is kept back."""
    particular = job.kind not in EXPLANATIONS or queries.poses_problem(job.question)
    keeps_back = state.request.rules.answers != "open" or state.problem.wants is Act.HINT
    passage = next((passage for passage in passages if not is_online(passage)), None)
    if passage is None or state.problem.solution or (particular and keeps_back):
        return None
    if passage.origin == "book":
        if particular or passage.score < 0.5:  # most of the question is about something else
            return None
        missing = telling.NOT_IN_NOTES if queries.asks_for_notes(job.question) else ""
        preface = " ".join(filter(None, [why, missing, telling.CLOSEST_ENTRY]))
        return card(book.entries()[passage.heading], (), state, kit, preface)
    text = material.clipped(passage, job.question, QUOTED_CHARACTERS).text
    paragraphs = [line.strip() for line in (passage.heading, *text.splitlines()) if line.strip()]
    solution = Solution(
        by="source",
        heading=job.question,
        steps=tuple(ShownStep(paragraph, None) for paragraph in paragraphs),
        answer=None,
        check=Check.UNCHECKED,
        basis=telling.QUOTED,
        skill=job.skill,
        sources=(passage.citation,),
        general=not particular,
    )
    lines = [Line(say=paragraph) for paragraph in paragraphs]
    return _show(solution, lines, f"{why} {telling.BEST_PASSAGE}".strip(), state, kit)


def instead(job: Job, why: str, state: State, kit: Kit) -> Update:
    """Say why a model gave nothing, and show the best passage if an idea was asked about."""
    shown = best(job, job.passages, state, kit, why) if job.kind in EXPLANATIONS else None
    return shown or say(Status.DECLINED, why)


def nothing(job: Job, state: State) -> Update:
    """Decline, for want of a model and of a source."""
    request = state.request
    if job.kind == "research":
        return say(Status.DECLINED, telling.RESEARCH_NEEDS_MODEL)
    if job.kind in EXPLANATIONS and _ASKS_ABOUT.search(job.question):
        return say(Status.DECLINED, *nothing_found(job, request), wording.NO_MODEL, wording.CAN_DO)
    if request.earlier and request.earlier.solution and len(job.question.split()) <= ASIDE_WORDS:
        return say(Status.DECLINED, wording.DID_NOT_FOLLOW)
    return say(Status.DECLINED, wording.NO_MODEL, wording.CAN_DO)


def _show(solution: Solution, lines: list[Line], preface: str, state: State, kit: Kit) -> Update:
    kit.sources.extend(solution.sources)
    if earlier := state.request.open_problem:
        return beside(earlier, solution, [Line(say=preface or solution.heading), *lines])
    update = give_solution(state.problem.but(solution=solution), solution, preface, lines)
    reply: Reply = update["reply"]
    idle = {Act.CONFUSED, Act.DISPUTE} if kit.models is None else set()
    idle |= {Act.ANOTHER} if solution.skill is None else set()
    return update | {
        "reply": reply.but(buttons=tuple(b for b in reply.buttons if b.action not in idle))
    }
