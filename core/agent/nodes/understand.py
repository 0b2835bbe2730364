"""Ask a small model what a message wants. If it cannot say, rules decide."""

import re
from collections import Counter

from core.agent import prompts
from core.agent.nodes.guard import care
from core.agent.replies import say
from core.agent.state import Job, JobKind, Request, State, Update
from core.knowledge import queries
from core.knowledge.book import finding
from core.maths.skills import find_skill, skills
from core.messages import Status
from core.providers.models import Role
from core.records.conversation import Conversation
from core.services.schemas import Intent, Safety, Understanding
from core.services.services import Services
from core.text import stock_lines, wording
from core.values.acts import Act, Pause
from core.values.trouble import ModelTrouble

MOST_CONCEPTS = 3
CONCEPT_CHARACTERS = 80
_RESEARCH = (
    r"\barxiv\b|\b(fields medal|abel prize)|\b(recent|latest)\b.{0,60}\b(research|papers?|results?"
    r"|progress|olympiad|imo|jee)\b"
)

# The first of these that a message matches gives its intent, when no model can.
RULES: tuple[tuple[str, Intent], ...] = (
    (r"\b(check my|is (this|my \w+) (right|correct)|where did i go wrong)\b", "check"),
    (r"\b(hint|clue)\b", "hint"),
    (r"\b(practi[cs]e (questions?|problems?)|quiz me|test me)\b", "practice"),
    (_RESEARCH, "research"),
    (r"\bformula for\b", "formula"),
    (r"^\s*(explain|why|what (is|are) an?|how (do|does))\b", "explain"),
    (r"\d|\b(prove|show that|solve|find|how (many|much))\b", "solve"),
)
_EXPLAINS: dict[Intent, JobKind] = {
    "explain": "explain",
    "formula": "formula",
    "research": "research",
}
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


async def understand(state: State, services: Services) -> Update:
    text, event = state.problem.question, state.request.event
    if (entry := finding.look_up(text)) and not _may_follow_up(text, state.request, services):
        return {"job": Job(kind="formula", question=text, concepts=(entry.name,))}
    if services.models is None:  # there is only looking up to be done
        return {"job": Job(kind=_kind_unaided(text), question=text)}
    conversation = await services.records_of(event.person).conversation(event.chat)
    understood = await _ask(text, conversation, event.quoted, services)
    if understood and conversation.older and understood.summary:
        conversation = conversation.summarised(understood.summary)
    return {"conversation": conversation} | await _act_on(understood, conversation, state, services)


async def screen(text: str, state: State, services: Services) -> Update | None:
    """Give the topic check to words that would reach a model by another way than a question."""
    event = state.request.event
    conversation = await services.records_of(event.person).conversation(event.chat)
    understood = await _ask(text, conversation, "", services)
    return _turn_aside(understood.intent, services) if understood else None


async def _ask(
    text: str, conversation: Conversation, quoted: str, services: Services
) -> Understanding | None:
    system, user = (
        prompts.understand(services.policy.topic),
        prompts.message(text, conversation, quoted),
    )
    try:
        return await services.ask(Role.UNDERSTAND, Understanding, system, user)
    except ModelTrouble:
        return None


def _turn_aside(intent: Intent, services: Services) -> Update | None:
    if intent == "distress":
        return care(services)
    return say(Status.DECLINED, stock_lines.OFF_TOPIC) if intent == "refuse" else None


def _may_follow_up(text: str, request: Request, services: Services) -> bool:
    """After a word problem, "what is the average speed?" is about that, and is no look-up."""
    solution = request.earlier.solution if request.earlier else None
    has_context = bool(request.event.quoted or (solution and not solution.general))
    return has_context and services.models is not None and not finding.names_a_formula(text)


def _kind_unaided(text: str) -> JobKind:
    if re.search(_RESEARCH, text, re.IGNORECASE):
        return "research"
    return "solve" if queries.poses_problem(text) else "explain"


def _by_rules(text: str) -> Understanding:
    skill = find_skill(text)
    fallback: Intent = "explain" if skill else "refuse"
    intent = next((i for rule, i in RULES if re.search(rule, text, re.IGNORECASE)), fallback)
    return Understanding(
        intent=intent,
        question="",
        skill=skill.id if skill else "",
        difficulty="medium",
        language="",
        ask="",
        summary="",
    )


async def _act_on(
    routed: Understanding | None, conversation: Conversation, state: State, services: Services
) -> Update:
    request, problem = state.request, state.problem
    understood = routed or _by_rules(problem.question)
    found = skills().get(understood.skill) or find_skill(understood.skill)
    intent, skill = understood.intent, found.id if found else None
    if turned_aside := _turn_aside(intent, services):
        return turned_aside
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
        return await _clarify(understood.ask, state, services)

    context = request.event.quoted or (str(conversation.recent[-1]) if conversation.recent else "")
    typed, cleaned = problem.question, understood.question.strip()
    question = cleaned if cleaned and _is_faithful(cleaned, typed, context) else typed
    # With no rewriting to trust, the solver is given what came before, in case it is a follow-up.
    unsure = routed is None or cleaned not in ("", question) or bool(request.event.quoted)
    needs_context = bool(context) and question == typed and unsure
    wants = Act.HINT if intent == "hint" else problem.wants
    keeps_back = wants is Act.HINT or _hides_a_problem(intent, typed, question, request)
    job = Job(
        kind="solve" if keeps_back else _EXPLAINS.get(intent, "solve"),
        question=question,
        source=f"{context}\n{typed}".strip() if question != typed or needs_context else "",
        note=f"Said before: {context}" if needs_context else "",
        skill=skill,
        difficulty=understood.difficulty,
        language=understood.language[:30],
        concepts=tuple(c[:CONCEPT_CHARACTERS] for c in understood.concepts[:MOST_CONCEPTS] if c),
    )
    return {"job": job, "problem": problem.but(wants=wants)}


def _hides_a_problem(intent: Intent, typed: str, question: str, request: Request) -> bool:
    """Say whether an explanation could solve a problem whose answer a class keeps back.

    The gate knows the open problem's answer, so a question about that one may be explained.
    """
    rules, earlier = request.rules, request.open_problem
    # Even an open class keeps back the answers to work that it has set.
    if rules.answers == "open" and (not rules.classes or intent == "research"):
        return False
    said = f"{request.event.quoted}\n{typed}"
    if not queries.poses_problem(f"{said}\n{question}"):
        return False
    if not (earlier and earlier.solution and earlier.solution.answer):
        return True
    is_new = queries.numbers_in(f"{said}\n{question}") - queries.numbers_in(earlier.question)
    return bool(is_new) or not queries.only_mentions(said)


def _is_faithful(cleaned: str, typed: str, context: str) -> bool:
    """Say whether a rewriting has the student's numbers. Only one that was said before may go."""
    kept, given, earlier = (Counter(_NUMBER.findall(text)) for text in (cleaned, typed, context))
    return given - earlier <= kept if context else given == kept


async def _clarify(question: str, state: State, services: Services) -> Update:
    try:
        verdict = await services.ask(
            Role.CRITIC, Safety, prompts.safety(services.policy.suitable), question
        )
    except ModelTrouble:
        verdict = Safety(safe=False)
    asked = question if verdict.safe else wording.SAY_MORE
    return say(Status.ASKS, asked) | {"problem": state.problem.but(pause=Pause.CLARIFICATION)}
