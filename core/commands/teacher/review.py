"""/review: the queue of a class, and for the named adult the worrying messages."""

import hashlib
import re

from core.classroom import safeguarding
from core.classroom.assignments.times import show_time
from core.classroom.review import verdicts
from core.classroom.review import wording as review_wording
from core.classroom.review.cases import Waiting, queue
from core.classroom.roster import is_among, name_of
from core.commands.running import CommandCall, class_button, which_class
from core.commands.teacher import review_answers
from core.messages import Check, Reply, Status
from core.records.problems import Solution
from core.text import wording

_ORDER = re.compile(
    r"(?:#?(?P<number>\d{1,9})(?:[:.]?\s+|:|$))?"
    r"(?:(?P<verb>approve|dismiss|correct|reply)\b[\s:]*)?(?P<text>.*)",
    re.IGNORECASE | re.DOTALL,
)


async def review(call: CommandCall) -> Reply:
    context = call.context
    is_named = is_among(context.event.person, context.services.operator.safeguarding)
    wants_all = call.pressed == "dealt" or not (call.argument or call.was_named)
    if is_named and wants_all and (worrying := await _concerns(call)):
        return worrying
    if call.chosen is None:
        has_classes = context.standing.teaches
        return (
            which_class(call)
            if has_classes
            else Reply.saying(Status.DONE, review_wording.NO_CONCERNS)
        )

    if call.pressed in review_answers.ACTIONS or call.argument.lower() == review_answers.ANSWERS:
        return await review_answers.review_answers(call)
    waiting, answers = (
        await queue(context.services, call.classroom),
        await review_answers.waiting(call),
    )
    if answers and not (waiting or call.argument):
        return await review_answers.review_answers(call)
    reply = await _cases(call, waiting)
    if not answers:
        return reply
    more = call.button(review_answers.ANSWERS, f"Homework answers: {len(answers)}", once=False)
    return reply.but(buttons=(*reply.buttons, more))


async def _cases(call: CommandCall, waiting: list[Waiting]) -> Reply:
    order = _ORDER.fullmatch(call.argument)
    assert order is not None
    number, verb, text = order["number"], (order["verb"] or "").lower(), order["text"].strip()
    if not waiting or not call.argument:
        return _listing(call, waiting, *([review_wording.no_such_case(number)] if number else []))
    if number is None and not (verb and len(waiting) == 1):
        return Reply.saying(Status.ASKS, review_wording.which_case(waiting[0].case.number))
    chosen = next((w for w in waiting if number is None or w.case.number == int(number)), None)
    if chosen is None:
        return _listing(call, waiting, review_wording.no_such_case(number)).but(status=Status.ASKS)
    if not (verb or text):
        return _listing(call, waiting, shown=chosen)
    outcome = await _decide(call, chosen, verb, text)
    if isinstance(outcome, Reply):
        return outcome
    return _listing(call, [other for other in waiting if other is not chosen], *outcome)


async def _decide(call: CommandCall, chosen: Waiting, verb: str, text: str) -> Reply | list[str]:
    """Carry out a verdict and say what was done, or give a reply that asks for more."""
    services, room, ours = call.context.services, call.classroom, chosen.problem.solution
    sent = review_wording.sent(name_of(chosen.student))
    if verb == "dismiss":
        await verdicts.dismiss(services, room, chosen)
        return [review_wording.dismissed(chosen.case.number)]
    if verb == "approve":
        if ours is None:
            return _how(chosen, review_wording.NOTHING_TO_APPROVE)
        if call.pressed and text != _edition(ours):
            return _listing(call, [chosen], review_wording.CHANGED).but(status=Status.ASKS)
        return [sent, _noted(await verdicts.approve(services, room, chosen))]
    if not re.search(r"\w", text):
        return _how(chosen)
    if services.policy.blocks(text):
        return Reply.saying(Status.DECLINED, review_wording.UNSENDABLE)
    theirs = await verdicts.teachers_solution(services, chosen.problem, text)
    if verb == "reply" or not (verb or theirs.answer or ours is None or ours.doubted):
        await verdicts.reply(services, room, chosen, text)
        return [sent]
    if call.pressed != "confirm" and (warning := await _clash(call, ours, theirs)):
        insist = call.button(
            "confirm", review_wording.SEND_MINE, f"{chosen.case.number} correct {text}"
        )
        return Reply.saying(Status.ASKS, warning, buttons=(insist,))
    key = theirs.answer
    marking = (
        review_wording.marked_against(key.words or key.maths.text)
        if key
        else review_wording.NOT_MARKABLE
    )
    return [sent, marking, _noted(await verdicts.correct(services, room, chosen, theirs, text))]


async def _clash(call: CommandCall, ours: Solution | None, theirs: Solution) -> str | None:
    """Warn of a slip of the teacher's, where the engine is sure."""
    if not (ours and ours.answer and theirs.answer and ours.check is Check.VERIFIED):
        return None
    mine = ours.answer.maths.text
    mark = await call.context.services.engine.mark(theirs.answer.maths.text, mine)
    is_different = mark.correct is False and mark.form != "rounded"
    return review_wording.differs(mine, ours.basis) if is_different else None


def _listing(
    call: CommandCall, waiting: list[Waiting], *first: str, shown: Waiting | None = None
) -> Reply:
    """List the queue, with one case in full and its buttons."""
    texts = [*first, review_wording.waiting(call.classroom.name, len(waiting))]
    if not waiting:
        return Reply.saying(Status.DONE, *texts)
    shown = shown or waiting[0]
    at = waiting.index(shown)
    others = waiting[at + 1 :] + waiting[:at]
    number, solution = shown.case.number, shown.problem.solution
    texts += [*_in_full(shown, call.classroom.zone), review_wording.how_to_answer(number)]
    if others:
        texts.append("\n".join(map(_in_brief, others)))
    offered = [call.button("dismiss", review_wording.DISMISS, f"{number} dismiss")]
    if solution:
        approval = f"{number} approve {_edition(solution)}"
        offered.insert(0, call.button("approve", review_wording.APPROVE, approval))
    if others:
        offered.append(
            call.button("next", review_wording.SKIP, str(others[0].case.number), once=False)
        )
    return Reply.saying(Status.DONE, *texts, buttons=tuple(offered))


def _in_full(waiting: Waiting, zone: str) -> list[str]:
    case, problem, solution = waiting.case, waiting.problem, waiting.problem.solution
    head = f"#{case.number} {name_of(waiting.student)} {review_wording.KINDS[case.kind]}"
    facts = {"Question": problem.question, "They say": case.note, "Last try": case.attempt}
    told = [f"{head}, {show_time(case.at, zone)}", *(f"{k}: {v}" for k, v in facts.items() if v)]
    if solution is None:
        return ["\n".join(told), review_wording.NO_SOLUTION]
    label = [] if solution.by == "teacher" else [wording.label(solution.check, solution.basis)]
    return ["\n".join(told), "\n".join([*verdicts.written(solution), *label])]


def _in_brief(waiting: Waiting) -> str:
    question = review_wording.shortened(waiting.problem.question, review_wording.LISTED_CHARACTERS)
    return f"#{waiting.case.number} {name_of(waiting.student)} ({waiting.case.kind}): {question}"


async def _concerns(call: CommandCall) -> Reply | None:
    """Show the oldest worrying message, having deleted the one that was just dealt with."""
    services, texts = call.context.services, []
    raised = await safeguarding.concerns(services)
    if call.pressed == "dealt":
        for done in (each for each in raised if each.id == call.argument):
            await safeguarding.settle(services, done)
        raised = [each for each in raised if each.id != call.argument]
        texts.append(review_wording.CONCERN_DELETED)
    if not raised:
        return Reply.saying(Status.DONE, *texts, review_wording.NO_CONCERNS) if texts else None
    concern, classes = raised[0].concern, raised[0].classes
    student, zone = concern.student, call.chosen.zone if call.chosen else "UTC"
    who = f"{name_of(student)} ({', '.join([f'{student.platform}:{student.id}', *classes])})"
    texts += [review_wording.concerns_waiting(len(raised)), f"{who}, {show_time(concern.at, zone)}"]
    said = {"They wrote": concern.text, "In reply to": concern.quoted}
    texts += [*(f"{k}: {v}" for k, v in said.items() if v), review_wording.THEY_KNOW]
    dealt = class_button(
        call.context.records, None, "review", "dealt", review_wording.DEALT_WITH, raised[0].id
    )
    return Reply.saying(Status.DONE, *texts, buttons=(dealt,))


def _how(chosen: Waiting, *first: str) -> Reply:
    return Reply.saying(Status.ASKS, *first, review_wording.how_to_answer(chosen.case.number))


def _noted(is_noted: bool) -> str:
    return review_wording.IN_THE_NOTES if is_noted else review_wording.NOT_IN_THE_NOTES


def _edition(solution: Solution) -> str:
    return hashlib.sha256("\n".join(verdicts.written(solution)).encode()).hexdigest()[:8]
