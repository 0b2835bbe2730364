"""Replies that several nodes give. Each returns the update that goes with it."""

from collections.abc import Iterable, Sequence
from typing import Any

from core.agent.citations import source_lines
from core.agent.state import Update
from core.maths.results import Ambiguous, Answer, Broken, Declined, Reading, ShownStep, Unread
from core.messages import Button, Check, Diagram, Line, LineKind, Reply, Status
from core.records.problems import Problem, Solution
from core.text import class_wording, stock_lines, wording
from core.text.buttons import buttons
from core.values.acts import Act, Pause
from core.values.buttons import reading_action

LABEL_CHARACTERS = 60
MOST_CHOICES = 20


def say(status: Status, *texts: str | Line, **fields: Any) -> Update:
    return {"reply": Reply.saying(status, *texts, **fields)}


def show_reading(reading: Reading, status: Status, *lines: Line, **fields: Any) -> Reply:
    """Start a reply with how some maths was read."""
    head = Line(role="reading", say=reading.say or wording.AS_READ, maths=reading.maths)
    return Reply(
        status=status,
        lines=(head, *(Line(say=text) for text in reading.assumed), *lines),
        reading=reading.srepr,
        assumed=reading.assumed,
        **fields,
    )


def about(solution: Solution, status: Status, lines: Iterable[Line], **fields: Any) -> Reply:
    """Start a reply with the question that a solution answers."""
    head = Line(role="reading", say=solution.heading, maths=solution.maths)
    return Reply(
        status=status,
        lines=(head, *(Line(say=text) for text in solution.assumed), *lines),
        reading=solution.reading,
        assumed=solution.assumed,
        **fields,
    )


def step_line(step: ShownStep, number: int | None = None) -> Line:
    return Line(role="step", say=step.say, maths=step.maths, number=number)


def answer_line(answer: Answer) -> Line:
    if answer.words:
        return Line(role="answer", say=f"{wording.ANSWER}: {answer.words}", options=answer.options)
    return Line(role="answer", say=wording.ANSWER, maths=answer.maths)


def label_line(solution: Solution) -> Line:
    if solution.by == "teacher":
        return Line(say=class_wording.BY_TEACHER)
    if solution.approved and solution.check is Check.UNCHECKED:
        return Line(say=class_wording.APPROVED)
    return Line(say=wording.label(solution.check, solution.basis))


def present(problem: Problem, solution: Solution) -> Update:
    """Give what the student came for: a first hint, or the whole solution."""
    problem = problem.but(solution=solution)
    if problem.wants is Act.HINT and problem.open:
        return give_hint(problem, solution, 0)
    return give_solution(problem, solution)


def give_solution(
    problem: Problem, solution: Solution, preface: str = "", steps: Iterable[Line] | None = None
) -> Update:
    """Show a whole solution, and wait for feedback on it."""
    lesson, answer = solution.lesson, solution.answer
    lines = [Line(say=preface)] if preface else []
    if lesson and lesson.approach and solution.steps:
        lines.append(Line(role="note", say=f"{wording.APPROACH}: {lesson.approach}"))
    lines += steps or [step_line(step, n) for n, step in enumerate(solution.steps, 1)]
    if answer:
        lines.append(answer_line(answer))
    if not solution.steps and solution.by != "teacher":
        lines.append(Line(say=wording.NO_METHOD))
    elif lesson:
        if lesson.formula:
            lines.append(Line(role="note", say=wording.KEY_FORMULA, maths=lesson.formula))
        if lesson.mistake:
            lines.append(Line(role="note", say=f"{wording.USUAL_MISTAKE}: {lesson.mistake}"))
        lines.append(Line(role="note", say=f"{wording.DIFFICULTY}: {lesson.difficulty}"))
    lines += [label_line(solution), *source_lines(solution)]
    plot = (Act.PLOT,) if solution.plottable else ()
    reply = about(
        solution,
        Status.ANSWERED,
        lines,
        answer=answer.srepr or None if answer else None,
        check=solution.check,
        sources=solution.sources,
        diagram=solution.diagram,
        buttons=buttons(Act.HELPFUL, Act.CONFUSED, Act.DISPUTE, Act.ANOTHER, *plot, Act.TRACE),
    )
    retelling = None if solution == problem.solution else solution
    shown = problem.but(shown=True, pause=Pause.FEEDBACK, retelling=retelling, steps_walked=0)
    return {"reply": reply, "problem": shown}


def give_hint(problem: Problem, solution: Solution, rung: int) -> Update:
    """Show one rung of the ladder, or say that there are no more."""
    if rung >= len(solution.hints):
        reply = about(solution, Status.HINT, [stock_lines.LAST_HINT], buttons=buttons(Act.SOLUTION))
        return {"reply": reply, "problem": problem.but(hints_used=problem.hints_used or 1)}
    hint = solution.hints[rung]
    lines = [Line(say=wording.HINT + hint.say, maths=hint.maths)]
    if rung == 0 and solution.answer:
        lines.append(Line(say=wording.YOUR_TURN))
    if rung == 0 and solution.doubted:
        lines.append(Line(say=wording.DOUBTFUL_HINTS))
    why = (Act.WHY,) if hint.why else ()
    reply = about(solution, Status.HINT, lines, buttons=buttons(Act.HINT, *why, Act.SOLUTION))
    reply = reply.but(diagram=None if rung else givens_drawn(solution))
    return {"reply": reply, "problem": problem.but(hints_used=rung + 1)}


def set_question(problem: Problem, solution: Solution, heading: str) -> Update:
    """Set a practice question, keeping its solution back."""
    asked = about(
        solution,
        Status.DONE,
        [Line(say=wording.YOUR_TURN)],
        buttons=buttons(Act.HINT, Act.SOLUTION),
    )
    reply = asked.but(lines=(Line(say=heading), *asked.lines), diagram=givens_drawn(solution))
    return {"reply": reply, "problem": problem.but(solution=solution)}


def givens_drawn(solution: Solution) -> Diagram | None:
    return None if not solution.diagram or solution.diagram.shows_answer else solution.diagram


def explain_unread(problem: Problem, outcome: Unread) -> Update:
    """Ask about maths that could not be read for certain, or say why it was not done."""
    if isinstance(outcome, Ambiguous):
        asked = wording.WHICH_QUESTION if outcome.several else wording.WHICH_READING
        return ask_which(problem, Line(say=asked), outcome.readings, in_full=outcome.several)
    if isinstance(outcome, Broken):
        mend = Line(say=wording.MEND_IT, kind=LineKind.NOT_UNDERSTOOD)
        return say(Status.ASKS, outcome.problem, outcome.excerpt, mend)
    if not isinstance(outcome, Declined):
        return say(Status.DECLINED, outcome.reason)
    if outcome.kind == "words":
        return say(Status.DECLINED, outcome.reason or wording.NOT_MATHS)
    reason = Line(say=outcome.reason or wording.UNSOLVED)
    if outcome.reading:
        return {"reply": show_reading(outcome.reading, Status.DECLINED, reason)}
    return {"reply": Reply(status=Status.DECLINED, lines=(reason,))}


def ask_which(
    problem: Problem, question: Line, readings: Sequence[Reading], *, in_full: bool
) -> Update:
    """Offer a button for each reading, with its instruction wherever the maths does not tell."""
    lines, choices = [question], []
    is_plain = not in_full and len({each.say for each in readings}) == 1
    for index, reading in enumerate(readings[:MOST_CHOICES]):
        letter = chr(ord("A") + index)
        named = letter if is_plain else f"{letter}. {reading.say}"
        lines.append(Line(role="reading", say=named, maths=reading.maths))
        labels = (f"{named}: {reading.maths.text}", named, letter)
        label = next(each for each in labels if len(each) <= LABEL_CHARACTERS)
        choices.append(Button(action=reading_action(index), label=label, token=""))
    reply = Reply(
        status=Status.ASKS, lines=tuple(lines), buttons=tuple(choices), reading=readings[0].srepr
    )
    return {"reply": reply, "problem": problem.but(pause=Pause.READING)}
