"""Write down what one turn shows of the student. What a model did is no part of it."""

from core.agent.state import State
from core.agent.tailoring import detail_for
from core.maths.skills import skills
from core.memory.embedding import queue_embedding
from core.memory.episodes import EPISODES, QUESTION_CHARACTERS, Ending, Episode, put_recall
from core.memory.evidence import Aid, Deed, Evidence, digest, put_evidence
from core.memory.retracting import retract
from core.memory.slips import Sighting, invited_by, put_sighting, recurring
from core.memory.ways import method_of
from core.messages import Status
from core.records.problems import Problem, Solution
from core.records.student import StudentRecords
from core.services.services import Services
from core.values.acts import Act

_ASKS_FOR_A_HINT = (Act.HINT, Act.NEXT_STEP)
_ASKS_FOR_REASONS = (Act.CONFUSED, Act.WHY, Act.NEXT_STEP)
_SHOWS_THE_METHOD = ("hints", "steps", "reasons")
_TAUGHT = (Status.ANSWERED, Status.HINT, Status.MARKED, Status.DONE)


async def learn(state: State, services: Services, records: StudentRecords) -> None:
    """Put the turn's episode, evidence and slips in the student's records, to be saved with it."""
    problem, solution, now = state.problem, state.problem.solution, services.clock()
    await retract(state.request.event, records)
    if state.reply is None or state.reply.status not in _TAUGHT:
        return
    event = f"{problem.id}/{state.request.event.id}"
    before = await records.read(EPISODES + problem.id, Episode)
    await _note_slips(state, before, event, services, records)
    if solution is None:
        return

    skill = solution.skill if solution.skill in skills() else None
    episode = Episode(
        question=_question(problem, solution)[:QUESTION_CHARACTERS],
        skill=skill,
        outcome=_ending(state, solution, before),
        at=now,
    )
    if not services.policy.blocks(episode.question):  # or the gate would refuse every list it is in
        records.put(EPISODES + problem.id, episode, records.work_days)
        if before is None or before.question != episode.question:
            queue_embedding(records, problem.id)
    if state.recalled and before is None:
        put_recall(records, event, state.recalled, problem.id, now)

    deed, aid = _deed(state, before), _aid(state)
    if skill and episode.outcome != "explained" and (deed or aid):
        row = Evidence(
            skill=skill,
            question=_fingerprint(state),
            at=now,
            turn=problem.turn,
            deed=deed,
            aid=aid,
            method=method_of(solution) if aid in _SHOWS_THE_METHOD else None,
        )
        put_evidence(records, problem.id, event, row)


def _question(problem: Problem, solution: Solution) -> str:
    # A model's wording of the question could hold the answer.
    as_read = solution.maths or problem.shown or not problem.question
    return " ".join((solution.question if as_read else problem.question).split())


def _fingerprint(state: State) -> str:
    solution = state.problem.solution
    # Not the reading's value, which 3 + 4 shares with 2 + 5.
    as_read = solution.question if solution and solution.reading else ""
    return digest(as_read or state.problem.question or state.request.text)


def _ending(state: State, solution: Solution, before: Episode | None) -> Ending:
    problem, earlier = state.problem, before.outcome if before else "open"
    is_research = state.job is not None and state.job.kind == "research"
    is_talk = solution.general or solution.by == "source" or (is_research and before is None)
    if is_talk or earlier == "explained" or (solution.answer is None and problem.shown):
        return "explained"
    if earlier in ("solved", "helped"):
        return earlier
    if problem.solved:
        return "helped" if problem.hints_used or earlier != "open" else "solved"
    if problem.shown:
        return "shown"
    return "tried" if state.attempt and state.attempt.outcome == "wrong" else earlier


def _deed(state: State, before: Episode | None) -> Deed | None:
    problem, attempt, act = state.problem, state.attempt, state.request.act
    if attempt:
        return (
            None if attempt.after_solution or attempt.outcome == "unfinished" else attempt.outcome
        )
    if act in _ASKS_FOR_A_HINT and problem.open:
        return "hint"
    was_set = problem.wants is Act.PRACTICE and not problem.assignment
    was_open = before is not None and before.outcome in ("open", "tried")
    return "gave_up" if was_set and was_open and problem.shown else None


def _aid(state: State) -> Aid | None:
    reply = state.reply
    assert reply is not None
    if reply.plot:
        return "graph"
    if reply.status is Status.HINT:
        return "hints"
    if reply.status is not Status.ANSWERED or not state.problem.shown:
        return None
    if state.job and state.job.kind == "reexplain":
        return "retelling"
    in_full = state.request.act in _ASKS_FOR_REASONS or detail_for(state) == "full"
    return "reasons" if in_full else "steps"


async def _note_slips(
    state: State, before: Episode | None, event: str, services: Services, records: StudentRecords
) -> None:
    attempt = state.attempt
    if attempt is None:
        return
    made = attempt.outcome == "wrong"
    first_time = not attempt.after_solution and (before is None or before.outcome == "open")
    names = [attempt.misconception] if made and attempt.misconception else []
    if attempt.outcome == "right" and first_time:
        habits = await recurring(records)
        names = [
            h.id for h in await invited_by(state.problem, attempt.skill, habits, services.engine)
        ]
    for name in names:
        row = Sighting(
            misconception=name,
            made=made,
            problem=state.problem.id,
            turn=state.problem.turn,
            question=_fingerprint(state),
            skill=attempt.skill,
            at=attempt.at,
        )
        put_sighting(records, event, row)
