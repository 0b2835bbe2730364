"""Messages that build on a question: an edit of it, a "why?" about it, or an answer to check."""

import re

from core.agent.state import Turn
from core.classroom.assignments.holding import hold
from core.commands.attempts import attempt_turn
from core.commands.context import Decision, EventContext, new_problem
from core.maths.dialogue.turns import Place
from core.maths.results import Question, Solved
from core.messages import Check, Reply, Status
from core.records.problems import Problem, Solution
from core.values.acts import Act

LONGEST = 200  # characters
SHORT_WHY = 4  # words
_WHY = re.compile(
    r"\W*(?:(?:wait|but|so|ok|sorry|and|hang on|i don'?t (?:get|understand))\W+)*"
    r"(?:why|how come|where (?:did|does|do|is)|how (?:did|do) (?:you|u|we) get|what'?s wrong)\b",
    re.IGNORECASE,
)
_IS_IT_RIGHT = (
    r"(?:[\s,.]+(?:(?:is|was) (?:that|this|it)|am i|did i get it|can (?:you|u) check(?: it)?)"
    r"(?: (?:right|correct|ok|wrong))?|[\s,]+(?:right|correct))"
)
_FOR = r"(?:for|to|on|from|when i (?:did|solved))"
_IN_PASSING = tuple(
    re.compile(rf"(?:(?:hi|hey|so|ok)\W+)*{pattern}[\s?.!]*", re.IGNORECASE)
    for pattern in (
        rf"(?:i (?:got|get|put|think it'?s)|my answer is) (?P<answer>.+?) {_FOR} (?P<question>.+?)"
        rf"{_IS_IT_RIGHT}?",
        rf"is (?P<answer>.+?) (?:right|correct|the (?:right )?(?:answer|solution)) (?:{_FOR}|of)"
        r" (?P<question>.+?)",
        rf"is the answer {_FOR} (?P<question>.+?) (?P<answer>(?:[a-z] ?= ?)?[^\s?]+)",
        rf"(?:for |i (?:did|solved) )?(?P<question>.+?)[\s,.]+(?:and )?(?:i )?(?:got|get)"
        rf" (?P<answer>.+?){_IS_IT_RIGHT}?",
    )
)


async def checked_in_passing(context: EventContext, text: str) -> Turn | None:
    """Mark "I got x = 3 for 2x + 5 = 13, is that right?"."""
    matches = (each.fullmatch(text) for each in _IN_PASSING if len(text) <= LONGEST)
    for match in filter(None, matches):
        asked = Question(match["question"], conventions=context.conventions)
        solved = await context.services.engine.solve(asked)
        if not isinstance(solved, Solved):
            continue
        solution, problem = Solution.from_engine(solved), context.attended
        if not (
            problem and problem.open and problem.solution and problem.solution.task == solved.task
        ):
            problem = new_problem(
                question=asked.text,
                wants=Act.CHECK,
                solution=solution,
                conventions=asked.conventions,
            )
        if turn := await attempt_turn(context, problem, match["answer"]):
            return turn
    return None


async def asked_why(context: EventContext, text: str) -> Decision | None:
    """Take a "why" for the problem in hand only if it points at something in it."""
    problem = context.attended
    if not (problem and problem.can_talk and len(text) <= LONGEST and _WHY.match(text)):
        return None
    reasons = await context.services.engine.why(
        problem.as_solved, problem.place or Place(), text, problem.open, problem.last_attempt
    )
    # An open problem's reason is general, and a model can suit one to the student's own words.
    is_for_a_model = problem.open and context.services.models and len(text.split()) > SHORT_WHY
    if not reasons or is_for_a_model:
        return None
    return context.turn(problem, Act.WHY, text, reasons=reasons)


async def followed_up(context: EventContext, text: str) -> Decision | None:
    """Start a question that is an edit of the one in hand."""
    problem, services = context.attended, context.services
    if not (problem and problem.can_talk) or len(text) > LONGEST or "\n" in text:
        return None
    if problem.solution and problem.solution.check is not Check.VERIFIED:
        return None  # an edit of a model's set-up would be no surer, yet be labelled the engine's
    is_known = problem.solved or (problem.shown and not await context.withholds(problem))
    edited = await services.engine.follow_up(problem.as_solved, text, is_known)
    if edited is None:
        return None
    if not edited.task:
        return Reply.saying(Status.DONE, edited.note)
    # An answer that is kept back stays so in another form, or with a number barely changed.
    if await _is_not_due(context, problem):
        return context.follow(problem, Act.SOLUTION)
    wants = Act.HINT if problem.open else Act.ASK
    following = new_problem(wants=wants, question=edited.text, task=edited.task)
    return context.turn(following, wants, edited.text, earlier=problem)


async def _is_not_due(context: EventContext, problem: Problem) -> bool:
    held = await hold(problem, context.event.person, context.services, context.records)
    return held.locked_until is not None and context.now < held.locked_until
