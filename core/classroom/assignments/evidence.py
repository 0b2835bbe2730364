"""Make all that is remembered of a set question agree with its tries, as they are now marked."""

from collections.abc import Sequence

from core.classroom.statistics.work import Work
from core.maths.skills import skills
from core.memory.episodes import EPISODES, QUESTION_CHARACTERS, Ending, Episode
from core.memory.evidence import EVIDENCE, Evidence, digest, put_evidence
from core.memory.slips import SLIPS, Sighting, put_sighting
from core.records.problems import Attempt, Problem
from core.records.student import StudentRecords


async def follow(records: StudentRecords, problems: Sequence[Problem], work: Work) -> None:
    """Rewrite mastery, slips and history. There are several problems if it was also typed out."""
    for problem in problems:
        await _forget_tries(records, problem, work)
    problem, skill = problems[0], work.skill if work.skill in skills() else None
    solution = problem.solution
    question = digest(solution.question if solution and solution.reading else problem.question)
    for number, each in enumerate(work.tries):
        name = f"{problem.id}/try/{number}"
        if skill and each.outcome in ("right", "wrong"):
            row = Evidence(skill=skill, question=question, at=each.at, turn=number)
            put_evidence(records, problem.id, name, row.but(deed=each.outcome))
        if each.outcome == "wrong" and each.misconception:
            seen = Sighting(
                misconception=each.misconception,
                made=True,
                problem=problem.id,
                turn=0,
                question=question,
                skill=skill,
                at=each.at,
            )
            put_sighting(records, name, seen)
    if work.tries and work.question:
        words, ending = work.question[:QUESTION_CHARACTERS], _ending(work)
        episode = Episode(question=words, skill=skill, outcome=ending, at=work.updated)
        records.put(EPISODES + problem.id, episode, records.work_days)


async def _forget_tries(records: StudentRecords, problem: Problem, work: Work) -> None:
    rows = f"{EVIDENCE}{work.skill}/{problem.id}/"
    for name, row in (await records.read_all(rows, Evidence)).items():
        if row.deed in ("right", "wrong"):
            records.remove(rows + name)
    for name, sighting in (await records.read_all(SLIPS, Sighting)).items():
        if sighting.problem == problem.id and (sighting.made or not work.unaided):
            records.remove(SLIPS + name)
    tries = {each.at: each for each in work.tries}
    for turn, attempt in (await records.read_all(f"attempt/{problem.id}/", Attempt)).items():
        if (now := tries.get(attempt.at)) and now.outcome != "unmarked":
            marked = attempt.but(outcome=now.outcome, misconception=now.misconception)
            records.put_attempt(marked, int(turn))


def _ending(work: Work) -> Ending:
    if work.right_at is not None:
        return "solved" if work.unaided else "helped"
    return "shown" if work.shown else "tried" if work.wrong_tries else "open"
