"""/review: the queue of a class, and for the named adult the worrying messages."""

import hashlib
import re

from core import wording
from core.classroom import safeguarding
from core.classroom.assignments.times import show_time
from core.classroom.review import verdicts, words
from core.classroom.review.cases import Waiting, queue
from core.classroom.roster import is_among, name_of
from core.dispatch.desk import Call, class_button, which_class
from core.memory.records import Solution
from core.messages import Check, Reply, Status

MOST_LISTED = 10
_ORDER = re.compile(
    r"(?:#?(?P<number>\d{1,9})(?:[:.]?\s+|:|$))?"
    r"(?:(?P<verb>approve|dismiss|correct|reply)\b[\s:]*)?(?P<text>.*)",
    re.IGNORECASE | re.DOTALL,
)


async def review(call: Call) -> Reply:
    scene = call.scene
    is_named = is_among(scene.event.person, scene.kit.terms.safeguarding)
    wants_all = call.pressed == "dealt" or not (call.argument or call.was_named)
    if is_named and wants_all and (worrying := await _concerns(call)):
        return worrying
    if call.chosen is None:
        has_classes = scene.standing.teaches
        return which_class(call) if has_classes else Reply.saying(Status.DONE, words.NO_CONCERNS)

    waiting = await queue(scene.kit, call.classroom)
    order = _ORDER.fullmatch(call.argument)
    assert order is not None
    number, verb, text = order["number"], (order["verb"] or "").lower(), order["text"].strip()
    if not waiting or not call.argument:
        return _listing(call, waiting, *([words.no_such_case(number)] if number else []))
    if number is None and not (verb and len(waiting) == 1):
        return Reply.saying(Status.ASKS, words.which_case(waiting[0].case.number))
    chosen = next((w for w in waiting if number is None or w.case.number == int(number)), None)
    if chosen is None:
        return _listing(call, waiting, words.no_such_case(number)).but(status=Status.ASKS)
    if not (verb or text):
        return _listing(call, waiting, shown=chosen)
    outcome = await _decide(call, chosen, verb, text)
    if isinstance(outcome, Reply):
        return outcome
    return _listing(call, [other for other in waiting if other is not chosen], *outcome)


async def _decide(call: Call, chosen: Waiting, verb: str, text: str) -> Reply | list[str]:
    """Carry out a verdict and say what was done, or give a reply that asks for more."""
    kit, room, ours = call.scene.kit, call.classroom, chosen.problem.solution
    sent = words.sent(name_of(chosen.student))
    if verb == "dismiss":
        await verdicts.dismiss(kit, room, chosen)
        return [words.dismissed(chosen.case.number)]
    if verb == "approve":
        if ours is None:
            return _how(chosen, words.NOTHING_TO_APPROVE)
        if call.pressed and text != _edition(ours):
            return _listing(call, [chosen], words.CHANGED).but(status=Status.ASKS)
        return [sent, _noted(await verdicts.approve(kit, room, chosen))]
    if not re.search(r"\w", text):
        return _how(chosen)
    if kit.policy.blocks(text):
        return Reply.saying(Status.DECLINED, words.UNSENDABLE)
    theirs = await verdicts.teachers_solution(kit, chosen.problem, text)
    if verb == "reply" or not (verb or theirs.answer or ours is None or ours.doubted):
        await verdicts.reply(kit, room, chosen, text)
        return [sent]
    if call.pressed != "confirm" and (warning := await _clash(call, ours, theirs)):
        insist = call.button("confirm", words.SEND_MINE, f"{chosen.case.number} correct {text}")
        return Reply.saying(Status.ASKS, warning, buttons=(insist,))
    key = theirs.answer
    marking = words.marked_against(key.words or key.maths.text) if key else words.NOT_MARKABLE
    return [sent, marking, _noted(await verdicts.correct(kit, room, chosen, theirs, text))]


async def _clash(call: Call, ours: Solution | None, theirs: Solution) -> str | None:
    """Warn of a slip of the teacher's, where the engine is sure."""
    if not (ours and ours.answer and theirs.answer and ours.check is Check.VERIFIED):
        return None
    mine = ours.answer.maths.text
    mark = await call.scene.kit.engine.mark(theirs.answer.maths.text, mine)
    is_different = mark.correct is False and mark.form != "rounded"
    return words.differs(mine, ours.basis) if is_different else None


def _listing(
    call: Call, waiting: list[Waiting], *first: str, shown: Waiting | None = None
) -> Reply:
    """List the queue, with one case in full and its buttons."""
    texts = [*first, words.waiting(call.classroom.name, len(waiting))]
    if not waiting:
        return Reply.saying(Status.DONE, *texts)
    shown = shown or waiting[0]
    at = waiting.index(shown)
    others = waiting[at + 1 :] + waiting[:at]
    number, solution = shown.case.number, shown.problem.solution
    texts += [*_in_full(shown, call.classroom.zone), words.how_to_answer(number)]
    if others:
        texts.append("\n".join(map(_in_brief, others[:MOST_LISTED])))
    offered = [call.button("dismiss", words.DISMISS, f"{number} dismiss")]
    if solution:
        approval = f"{number} approve {_edition(solution)}"
        offered.insert(0, call.button("approve", words.APPROVE, approval))
    if others:
        offered.append(call.button("next", words.SKIP, str(others[0].case.number), once=False))
    return Reply.saying(Status.DONE, *texts, buttons=tuple(offered))


def _in_full(waiting: Waiting, zone: str) -> list[str]:
    case, problem, solution = waiting.case, waiting.problem, waiting.problem.solution
    head = f"#{case.number} {name_of(waiting.student)} {words.KINDS[case.kind]}"
    facts = {"Question": problem.question, "They say": case.note, "Last try": case.attempt}
    told = [f"{head}, {show_time(case.at, zone)}", *(f"{k}: {v}" for k, v in facts.items() if v)]
    if solution is None:
        return ["\n".join(told), words.NO_SOLUTION]
    label = [] if solution.by == "teacher" else [wording.label(solution.check, solution.basis)]
    return ["\n".join(told), "\n".join([*verdicts.written(solution), *label])]


def _in_brief(waiting: Waiting) -> str:
    question = words.shortened(waiting.problem.question, words.LISTED_CHARACTERS)
    return f"#{waiting.case.number} {name_of(waiting.student)} ({waiting.case.kind}): {question}"


async def _concerns(call: Call) -> Reply | None:
    """Show the oldest worrying message, having deleted the one that was just dealt with."""
    kit, texts = call.scene.kit, []
    raised = await safeguarding.concerns(kit)
    if call.pressed == "dealt":
        for done in (each for each in raised if each.id == call.argument):
            await safeguarding.settle(kit, done)
        raised = [each for each in raised if each.id != call.argument]
        texts.append(words.CONCERN_DELETED)
    if not raised:
        return Reply.saying(Status.DONE, *texts, words.NO_CONCERNS) if texts else None
    concern, classes = raised[0].concern, raised[0].classes
    student, zone = concern.student, call.chosen.zone if call.chosen else "UTC"
    who = f"{name_of(student)} ({', '.join([f'{student.platform}:{student.id}', *classes])})"
    texts += [words.concerns_waiting(len(raised)), f"{who}, {show_time(concern.at, zone)}"]
    said = {"They wrote": concern.text, "In reply to": concern.quoted}
    texts += [*(f"{k}: {v}" for k, v in said.items() if v), words.THEY_KNOW]
    dealt = class_button(
        call.scene.notebook, None, "review", "dealt", words.DEALT_WITH, raised[0].id
    )
    return Reply.saying(Status.DONE, *texts, buttons=(dealt,))


def _how(chosen: Waiting, *first: str) -> Reply:
    return Reply.saying(Status.ASKS, *first, words.how_to_answer(chosen.case.number))


def _noted(is_noted: bool) -> str:
    return words.IN_THE_NOTES if is_noted else words.NOT_IN_THE_NOTES


def _edition(solution: Solution) -> str:
    return hashlib.sha256("\n".join(verdicts.written(solution)).encode()).hexdigest()[:8]
