"""Set a fresh question: the engine's where it has the topic, else one that a model writes."""

import random
import re

from core import wording
from core.acts import Act
from core.agent import prompts
from core.agent.kit import Kit
from core.agent.nodes.understand import screen
from core.agent.replies import say, set_question
from core.agent.schemas import Difficulty, Invention
from core.agent.state import Job, State, Update
from core.maths.results import Refused
from core.maths.skills import Skill, find_skill, skills
from core.memory.records import Problem, Solution
from core.messages import Status
from core.providers.models import Role
from core.providers.trouble import ModelTrouble

DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
STARTER_SKILLS = ("fractions", "percentages", "expanding", "linear_equations", "factorising")
LEVEL_WORDS = {
    **dict.fromkeys(("easy", "easier", "simple"), 1),
    **dict.fromkeys(("medium", "normal"), 2),
    **dict.fromkeys(("hard", "harder", "difficult"), 3),
}
_WANTS_A_STORY = re.compile(r"\b(word(ed)?|story) (problem|question|sum)s?\b", re.IGNORECASE)


async def practise(state: State, kit: Kit) -> Update:
    problem = state.problem.but(wants=Act.PRACTICE)
    request = state.request
    if request.act is Act.ANOTHER and request.earlier:
        return await _another(request.earlier, request.number or 0, problem, kit)
    words = request.text.lower().split()
    level = next((LEVEL_WORDS[word] for word in words if word in LEVEL_WORDS), 1)
    topic = " ".join(word for word in words if word not in LEVEL_WORDS)
    skill = find_skill(topic) if topic else skills()[random.choice(STARTER_SKILLS)]
    if kit.models and (skill is None or _WANTS_A_STORY.search(topic)):
        routed = any(visit.node == "understand" for visit in state.visits)
        if not routed and (turned_aside := await screen(f"Practice on {topic}", state, kit)):
            return turned_aside
        return await _invent(f"Topic: {topic}", skill, level, problem, kit)
    if skill is None:
        return say(Status.ASKS, wording.unknown_topic([s.name for s in skills().values()]))
    return await _drill(skill, level, problem, kit)


async def _another(like: Problem, change: int, problem: Problem, kit: Kit) -> Update:
    solution = like.solution
    assert solution is not None
    lesson, skill = solution.lesson, skills().get(solution.skill or "")
    level = like.level or (DIFFICULTIES.index(lesson.difficulty) + 1 if lesson else 1)
    level = min(max(level + change, 1), len(DIFFICULTIES))
    if skill and (solution.by == "engine" or kit.models is None):
        return await _drill(skill, level, problem, kit)
    return await _invent(f"Like this one: {solution.question}", skill, level, problem, kit)


async def _drill(skill: Skill, level: int, problem: Problem, kit: Kit) -> Update:
    kit.tools.append("engine")
    exercise = await kit.engine.exercise(skill.id, level, random.getrandbits(48))
    if isinstance(exercise, Refused):
        return say(Status.DECLINED, wording.NO_PRACTICE)
    solution = Solution.from_engine(exercise.solved).but(skill=skill.id)
    heading = wording.practice_heading(skill.name, DIFFICULTIES[level - 1])
    return set_question(problem.but(question=exercise.text, level=level), solution, heading)


async def _invent(
    brief: str, skill: Skill | None, level: int, problem: Problem, kit: Kit
) -> Update:
    difficulty = DIFFICULTIES[level - 1]
    try:
        made = await kit.ask(Role.SOLVE, Invention, prompts.INVENT, f"{brief}\nLevel: {difficulty}")
    except ModelTrouble as error:
        return say(Status.DECLINED, wording.model_trouble(error.trouble))
    job = Job(
        kind="practice",
        question=made.question,
        skill=skill.id if skill else None,
        difficulty=difficulty,
    )
    return {"job": job, "problem": problem.but(question=made.question, level=level)}
