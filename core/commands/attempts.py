"""A message that goes on from the problem in hand: an attempt, or an answer to our question."""

import re

from core.agent.state import Turn
from core.classroom.assignments.marking import mark_by_teachers_key
from core.commands.context import Decision, EventContext
from core.maths.dialogue.turns import Place
from core.maths.dialogue.wording import OLD_CHOICE
from core.maths.results import Key, Mark, Question, Solved
from core.messages import Reply, Status
from core.records.problems import Problem
from core.values.acts import Act, Pause

_NUMBER = re.compile(r"\d+")
# An equation that is not yet solved, or a sum that is more than one number.
_POSED = re.compile(r"(?![a-z] ?=)[^=\n]+=[^=\n]+|[^a-z=\n]*\d ?[-+*×÷^][^a-z=\n]+", re.IGNORECASE)
QUESTION_WORDS = 10


async def continuation(context: EventContext, text: str) -> Turn | None:
    """Take the text as an attempt, or as the answer to our question, if it can be one."""
    problem = context.attended
    if problem is None:
        return None
    if problem.open and (turn := await attempt_turn(context, problem, text)):
        assert turn.request.mark is not None
        return None if await _has_moved_on(context, problem, text, turn.request.mark) else turn
    if problem.pause not in (Pause.CLARIFICATION, Pause.CORRECTION):
        return None
    if await _is_a_new_question(context, text):
        return None
    if problem.pause is Pause.CLARIFICATION:
        return context.turn(problem, Act.CLARIFY, text)
    return context.turn(problem, Act.CORRECT, text, mark=await mark_attempt(context, problem, text))


async def attempt_turn(context: EventContext, problem: Problem, text: str) -> Turn | None:
    """Judge some text as a reply to the tutor's ask, or else as an answer or a next line."""
    services, given = context.services, None
    # Homework is marked, and no more, until the student asks for help.
    if problem.can_talk and (problem.place or not problem.assignment):
        mark = await mark_by_teachers_key(problem, text, services)
        if not mark:
            place, last = problem.place or Place(), problem.last_attempt
            given = await services.engine.respond(problem.as_solved, place, text, last)
            mark = given.mark if given else None
    else:
        mark = await mark_attempt(context, problem, text)
    return context.turn(problem, Act.ATTEMPT, text, mark=mark, guidance=given) if mark else None


async def option_pressed(context: EventContext, problem: Problem, index: int, at: int) -> Decision:
    """Take a press as its letter, if it is on the tutor's latest reply."""
    stands = problem.open and problem.place and problem.place.options and at == problem.turn
    turn = await attempt_turn(context, problem, "ABCD"[index]) if stands else None
    return turn or Reply.saying(Status.DECLINED, OLD_CHOICE, notice=True, private=True)


async def mark_attempt(context: EventContext, problem: Problem, text: str) -> Mark | None:
    """Mark some text against a problem; None if it is not an attempt at it."""
    solution, engine = problem.solution, context.services.engine
    if solution is None or solution.answer is None:
        return None
    if credit := await mark_by_teachers_key(problem, text, context.services):
        return credit
    if solution.by != "engine":
        answer = solution.answer
        has_unit = answer.srepr and answer.words and not answer.words.startswith("(")
        lines = tuple(step.maths.text for step in solution.steps if step.maths)
        written = answer.words if has_unit else answer.maths.text
        key = Key(written, problem.question, conventions=problem.conventions)
        return await engine.attempt_against(key, text, lines)
    mark = await engine.attempt(problem.asked, text)
    if mark and not mark.credit and problem.last_attempt:  # roots may come one at a time
        together = await engine.attempt(problem.asked, f"{problem.last_attempt}, {text}")
        return together if together and together.credit else mark
    return mark


async def _has_moved_on(context: EventContext, problem: Problem, text: str, mark: Mark) -> bool:
    """One who asked a question, and got a hint by the class's policy, often just asks another.

    It is that, and no wrong attempt, if it is a whole question with mostly new numbers.
    """
    solution = problem.solution
    if problem.wants is Act.CHECK and mark.correct is False and "\n" in text:
        report = await context.services.engine.check_if_working(text)
        return bool(report and report.question and not _shares_numbers(problem, report.question))
    is_slip = mark.correct or (mark.slip and mark.slip.misconception) or context.event.reply_to
    if is_slip or problem.wants is not Act.ASK or not solution or not _POSED.fullmatch(text):
        return False
    asked, typed = _NUMBER.findall(problem.question), _NUMBER.findall(text)
    steps = " ".join(step.maths.text for step in solution.steps if step.maths)
    new = [number for number in typed if number not in (*asked, *_NUMBER.findall(steps))]
    is_same_kind = ("=" in text) == ("=" in problem.question)
    is_shorter = is_same_kind and len(typed) < len(asked)  # as a next line is
    if is_shorter or 2 * len(new) <= len(typed):
        return False
    return await _is_a_new_question(context, text)


def _shares_numbers(problem: Problem, question: str) -> bool:
    """Tell a next line, which is mostly made of the problem's numbers, from a new problem."""
    typed = _NUMBER.findall(question)
    return 2 * sum(number in _NUMBER.findall(problem.question) for number in typed) > len(typed)


async def _is_a_new_question(context: EventContext, text: str) -> bool:
    """Students ignore our questions and ask their own, in symbols or as a story."""
    if "?" in text and len(text.split()) >= QUESTION_WORDS and len(_NUMBER.findall(text)) > 1:
        return not re.search(r"\b(you|your|step|should|shouldn'?t|isn'?t|wrong)\b", text, re.I)
    outcome = await context.services.engine.solve(Question(text))
    return isinstance(outcome, Solved) and bool(outcome.steps)
