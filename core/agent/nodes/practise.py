"""Set a fresh question: the engine's where it has the topic, else one that a model writes."""

import random
import re

from core.agent import prompts
from core.agent.drills import choose, level_for
from core.agent.nodes.understand import screen
from core.agent.replies import say, set_question
from core.agent.state import Job, Request, State, Update
from core.agent.tailoring import in_private
from core.maths.dialogue.wording import STEP_DOWN, STEP_UP
from core.maths.results import Conventions, Exercise, Refused
from core.maths.skills import Skill, find_skill, skills
from core.memory.evidence import evidence_on
from core.memory.ways import METHODS, best, by_method, ways_of
from core.memory.wording import BACK_TO_IT, why_this
from core.messages import Line, Status
from core.providers.models import Role
from core.records.problems import Problem, Solution
from core.services.schemas import Difficulty, Invention
from core.services.services import Services
from core.text import waiting, wording
from core.values.acts import Act
from core.values.trouble import ModelTrouble

DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
LEVEL_WORDS = {
    **dict.fromkeys(("easy", "easier", "simple"), 1),
    **dict.fromkeys(("medium", "normal"), 2),
    **dict.fromkeys(("hard", "harder", "difficult"), 3),
}
RUN_TO_STEP_UP = 2  # right first time, with no hint
STRUGGLE = 4  # hints and slips in one question
_WANTS_A_STORY = re.compile(r"\b(word(ed)?|story) (problem|question|sum)s?\b", re.IGNORECASE)


async def practise(state: State, services: Services) -> Update:
    request = state.request
    if state.problem.solution:
        heading = BACK_TO_IT if state.problem.turn else wording.TRY_THIS
        return set_question(state.problem, state.problem.solution, heading)
    problem = state.problem.but(wants=Act.PRACTICE)
    if request.act in (Act.ANOTHER, Act.EASIER, Act.BASICS) and request.earlier:
        return await _another(request.earlier, request, problem, services)
    words = request.text.lower().split()
    level = next((LEVEL_WORDS[word] for word in words if word in LEVEL_WORDS), None)
    topic = " ".join(word for word in words if word not in LEVEL_WORDS)
    if not topic:
        return await _suggested(request, level, problem, services)
    skill = find_skill(topic)
    level = level or await level_for(skill.id if skill else None, request, services)
    if services.models and (skill is None or _WANTS_A_STORY.search(topic)):
        routed = any(visit.node == "understand" for visit in state.visits)
        if not routed and (turned_aside := await screen(f"Practice on {topic}", state, services)):
            return turned_aside
        return await _invent(f"Topic: {topic}", skill, level, request, problem, services)
    if skill is None:
        return say(Status.ASKS, wording.unknown_topic([s.name for s in skills().values()]))
    return await _drill(skill, level, request, problem, services)


async def _suggested(
    request: Request, level: int | None, problem: Problem, services: Services
) -> Update:
    """Set what memory suggests. That tells what the student finds hard, so no group sees it."""
    request = request.but(private=request.private or not request.event.chat.direct)
    choice = await choose(request, level, services)
    skill = skills()[choice.suggestion.skill]
    update = await _drill(skill, choice.level, request, problem, services, choice.exercise)
    reply = update["reply"]
    if reply.status is Status.DONE:
        *question, prompt = reply.lines
        reply = reply.but(lines=(*question, Line(say=why_this(choice.suggestion)), prompt))
    return update | {"request": request, "reply": reply}


async def _another(like: Problem, request: Request, problem: Problem, services: Services) -> Update:
    solution = like.solution
    assert solution is not None
    lesson, skill = solution.lesson, skills().get(solution.skill or "")
    level = like.level or (DIFFICULTIES.index(lesson.difficulty) + 1 if lesson else 1)
    if request.act is Act.BASICS and like.place and like.place.basics in skills():
        return await _drill(skills()[like.place.basics], 1, request, problem, services)
    asked = -1 if request.act is Act.EASIER else request.number
    change, run = (asked, 0) if asked else _earned(like)
    new = min(max(level + change, 1), len(DIFFICULTIES))
    is_moved, level, problem = new != level and not asked, new, problem.but(run=run)
    if skill and (solution.by == "engine" or services.models is None):
        update = await _drill(skill, level, request, problem, services)
        reply = update["reply"]
        note = Line(say=STEP_UP if change > 0 else STEP_DOWN)
        return update | {"reply": reply.but(lines=(note, *reply.lines))} if is_moved else update
    brief = f"Like this one: {solution.question}"
    return await _invent(brief, skill, level, request, problem, services)


def _earned(last: Problem) -> tuple[int, int]:
    """Give the change of level that a practice question has earned, and the run that is left."""
    slips = last.place.slips if last.place else 0
    if last.level is None or last.open:
        return 0, 0
    if not last.solved or last.hints_used + slips >= STRUGGLE:
        return -1, 0
    run = 0 if last.hints_used or slips else last.run + 1
    return (1, 0) if run >= RUN_TO_STEP_UP else (0, run)


async def _drill(
    skill: Skill,
    level: int,
    request: Request,
    problem: Problem,
    services: Services,
    made: Exercise | None = None,
) -> Update:
    services.tools.append("engine")
    exercise = made or await services.engine.exercise(skill.id, level, random.getrandbits(48))
    if isinstance(exercise, Refused):
        return say(Status.DECLINED, wording.NO_PRACTICE)
    solution = Solution.from_engine(exercise.solved).but(skill=skill.id)
    # The generators write for the usual conventions, so no other may change what they ask.
    problem = problem.but(
        question=exercise.text, level=level, solution=solution, conventions=Conventions()
    )
    if in_private(request) and skill.id in METHODS:
        rows = await evidence_on(services.records_of(request.event.person), skill.id)
        problem = await by_method(problem, best(ways_of(rows), "method"), services.engine)
    heading = wording.practice_heading(skill.name, DIFFICULTIES[level - 1])
    return set_question(problem, problem.solution or solution, heading)


async def _invent(
    brief: str,
    skill: Skill | None,
    level: int,
    request: Request,
    problem: Problem,
    services: Services,
) -> Update:
    difficulty = DIFFICULTIES[level - 1]
    brief = f"{brief}\nLevel: {difficulty}"
    if language := request.profile.language:
        brief = f"{brief}\nWrite it in {language}."
    try:
        made = await services.ask(Role.SOLVE, Invention, prompts.INVENT, brief)
    except ModelTrouble as error:
        return say(Status.DECLINED, waiting.why_no_model(error))
    job = Job(
        kind="practice",
        question=made.question,
        skill=skill.id if skill else None,
        difficulty=difficulty,
    )
    return {"job": job, "problem": problem.but(question=made.question, level=level)}
