"""Ask a small model what a message wants. If it cannot say, rules decide."""

import re
from collections import Counter

from core import wording
from core.acts import Act, Pause
from core.agent import prompts
from core.agent.kit import Kit
from core.agent.nodes.guard import care
from core.agent.replies import say
from core.agent.schemas import Intent, Safety, Understanding
from core.agent.state import Job, State, Update
from core.maths.skills import find_skill, skills
from core.memory.conversation import Conversation
from core.messages import Status
from core.providers.models import Role
from core.providers.trouble import ModelTrouble

# The first of these that a message matches gives its intent, when no model can.
RULES: tuple[tuple[str, Intent], ...] = (
    (r"\b(check my|is (this|my \w+) (right|correct)|where did i go wrong)\b", "check"),
    (r"\b(hint|clue)\b", "hint"),
    (r"\b(practi[cs]e (questions?|problems?)|quiz me|test me)\b", "practice"),
    (r"\bformula for\b", "formula"),
    (r"^\s*(explain|why|what (is|are) an?|how (do|does))\b", "explain"),
    (r"\d|\b(prove|show that|solve|find|how (many|much))\b", "solve"),
)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


async def understand(state: State, kit: Kit) -> Update:
    text, event = state.problem.question, state.request.event
    conversation = await kit.notebook(event.person).conversation(event.chat)
    try:
        understood = await kit.ask(
            Role.UNDERSTAND,
            Understanding,
            prompts.understand(kit.policy.topic),
            prompts.message(text, conversation, event.quoted),
        )
    except ModelTrouble:
        understood = _by_rules(text)
    if conversation.older and understood.summary:
        conversation = conversation.summarised(understood.summary)
    return {"conversation": conversation} | await _act_on(understood, conversation, state, kit)


def _by_rules(text: str) -> Understanding:
    skill = find_skill(text)
    fallback: Intent = "explain" if skill else "refuse"
    intent = next((i for rule, i in RULES if re.search(rule, text, re.IGNORECASE)), fallback)
    return Understanding(
        intent=intent,
        question="",
        skill=skill.id if skill else "other",
        difficulty="medium",
        language="",
        ask="",
        summary="",
    )


async def _act_on(
    understood: Understanding, conversation: Conversation, state: State, kit: Kit
) -> Update:
    request, problem, intent = state.request, state.problem, understood.intent
    skill = understood.skill if understood.skill in skills() else None
    if intent == "distress":
        return care(kit)
    if intent == "refuse":
        return say(Status.DECLINED, wording.OFF_TOPIC)
    if intent == "chat":
        return say(Status.DONE, wording.GREETING)
    if intent == "check":
        return {"request": request.but(act=Act.CHECK, text=problem.question)}
    if intent in ("practice", "word_practice"):
        drill = intent == "practice" and skill
        topic = f"{skill} {understood.difficulty}" if drill else problem.question
        return {"request": request.but(act=Act.PRACTICE, text=topic)}
    # One round of clarifying is enough: after it, the solver says what it assumes.
    if intent == "clarify" and understood.ask and request.act is not Act.CLARIFY:
        return await _clarify(understood.ask, state, kit)

    context = request.event.quoted or (str(conversation.recent[-1]) if conversation.recent else "")
    question = _question(understood.question.strip(), problem.question, bool(context))
    job = Job(
        kind=intent if intent in ("explain", "formula", "research") else "solve",
        question=question,
        source="" if question == problem.question else f"{context}\n{problem.question}".strip(),
        skill=skill,
        difficulty=understood.difficulty,
        language=understood.language[:30],
    )
    return {"job": job, "problem": problem.but(wants=Act.HINT) if intent == "hint" else problem}


def _question(cleaned: str, typed: str, has_context: bool) -> str:
    """Take a model's rewriting, unless it lost or invented a number."""
    kept, given = Counter(_NUMBER.findall(cleaned)), Counter(_NUMBER.findall(typed))
    faithful = given <= kept if has_context else given == kept
    return cleaned if cleaned and faithful else typed


async def _clarify(question: str, state: State, kit: Kit) -> Update:
    try:
        verdict = await kit.ask(Role.CRITIC, Safety, prompts.safety(kit.policy.suitable), question)
    except ModelTrouble:
        verdict = Safety(safe=False)
    asked = question if verdict.safe else wording.SAY_MORE
    return say(Status.ASKS, asked) | {"problem": state.problem.but(pause=Pause.CLARIFICATION)}
