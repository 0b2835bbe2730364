"""Bring what is known of the student to bear on a problem, where nobody else will see it."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass

from core.agent.state import State, Update
from core.agent.tailoring import in_private, suited
from core.memory import wording
from core.memory.embedding import cosines
from core.memory.episodes import Episode, read_episodes
from core.memory.evidence import evidence_on
from core.memory.misconceptions import advice_on
from core.memory.similarity import most_similar
from core.memory.slips import invited_by, recurring
from core.memory.ways import best, by_method, method_of, ways_of
from core.messages import Line
from core.records.problems import Problem
from core.records.student import StudentRecords
from core.services.services import Services
from core.values.acts import Act

CANDIDATES = 20  # by meaning, before skill and shape are weighed in


@dataclass(frozen=True)
class Known:
    """What memory holds that bears on one problem."""

    skill: str | None
    slip: str | None
    method: str | None
    aid: str | None
    similar: dict[str, Episode]


async def recall(state: State, services: Services) -> Update:
    request, problem, job = state.request, state.problem, state.job
    if not in_private(request) or (job and (job.kind != "solve" or services.models is None)):
        return {"job": job and suited(job, request.profile)}
    if problem.solution and problem.solution.general:
        return {}

    records = services.records_of(request.event.person)
    skill = job.skill if job else problem.solution.skill if problem.solution else None
    is_new = request.act is not Act.SOLUTION
    slips = await invited_by(problem, skill, await recurring(records), services.engine)
    ways = ways_of(await evidence_on(records, skill))
    known = Known(
        skill=skill,
        slip=slips[0].id if slips else None,
        method=best(ways, "method"),
        aid=best(ways, "aid"),
        similar=await _similar(state, skill, records, services) if is_new else {},
    )
    if is_new:  # hints that were already given must still fit the solution
        problem = await by_method(problem, known.method, services.engine)
    return {
        "problem": problem,
        "job": job and suited(job, request.profile, *map(services.policy.mask, _facts(known))),
        "tips": tuple(Line(say=tip) for tip in _tips(known, problem, state, services.clock())),
        "recalled": tuple(known.similar),
        "detailed": known.aid == "reasons",
    }


async def _similar(
    state: State, skill: str | None, records: StudentRecords, services: Services
) -> dict[str, Episode]:
    """Only a question that waits for a model anyway also waits for an embedding."""
    problem, job = state.problem, state.job
    episodes = await read_episodes(records)
    episodes.pop(problem.id, None)
    if not episodes:
        return {}
    question = job.question if job else problem.solution.question if problem.solution else ""
    near = await cosines(question, episodes, records, services, CANDIDATES) if job else {}
    chosen = await asyncio.to_thread(most_similar, question, skill, episodes, near)
    return {name: episodes[name] for name in chosen}


def _tips(known: Known, problem: Problem, state: State, now: float) -> Iterator[str]:
    solution, request = problem.solution, state.request
    if known.slip:
        yield wording.warning(known.slip)
    if solution and known.method and method_of(solution) == known.method:
        yield wording.method_used(known.method)
    asks = request.act is not Act.SOLUTION and problem.wants is Act.ASK
    shows = request.act is Act.SOLUTION or (asks and request.rules.answers == "open")
    applies = {
        "hints": asks,
        "reasons": request.profile.detail == "auto",
        "graph": bool(solution and solution.plottable),
    }
    if shows and known.aid and applies.get(known.aid):
        yield wording.AID_TIPS[known.aid]
    alike = (each for each in known.similar.values() if each.skill == known.skill)
    solved = [each for each in alike if each.outcome in ("solved", "helped")]
    if shows and solved and known.skill:
        yield wording.solved_before(solved[0], now)


def _facts(known: Known) -> Iterator[str]:
    if known.slip:
        yield f"Often forgets: {advice_on(known.slip)}"
    if ways := [wording.WAYS[way] for way in (known.method, known.aid) if way]:
        yield f"Succeeds after {' and '.join(ways)}."
    for episode in known.similar.values():
        yield f"Earlier ({episode.outcome}): {wording.shortened(episode.question, 55)}"
