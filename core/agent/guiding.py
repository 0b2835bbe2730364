"""Put the engine's side of a conversation into a reply."""

from core.agent.replies import about, give_hint, givens_drawn
from core.agent.state import Request, Update
from core.classroom.assignments.holding import holders_of
from core.classroom.assignments.likeness import Likeness
from core.maths.dialogue import wording as dialogue_wording
from core.maths.dialogue.turns import Guidance, Place
from core.messages import Button, Line, Status
from core.records.problems import Problem
from core.services.services import Services
from core.text import stock_lines, wording
from core.text.buttons import buttons
from core.values.acts import Act
from core.values.buttons import option_action

LABEL_CHARACTERS = 40


async def next_hint(
    problem: Problem, request: Request, services: Services, shows_step: bool = False
) -> Update:
    """Ask the next thing. Where the engine cannot, the solution's own ladder of hints does."""
    solution, place = problem.solution, problem.place or Place()
    assert solution is not None
    given = None
    if problem.can_talk:
        services.tools.append("engine")
        given = await services.engine.hint(problem.as_solved, place, shows_step)
    if given is None:
        if problem.can_talk and not solution.hints:
            solution = solution.but(hints=await services.engine.ladder(solution.task))
            problem = problem.but(solution=solution)
        rungs = range(problem.hints_used, len(solution.hints))
        with_maths = (rung for rung in rungs if shows_step and solution.hints[rung].maths)
        return give_hint(problem, solution, next(with_maths, problem.hints_used))

    given = await without_homework(given, problem, request, services)
    first, *rest = lines_of(given, place)
    lines = [first if given.is_spent else first.but(say=wording.HINT + first.say), *rest]
    if not problem.hints_used:
        lines.append(Line(say=dialogue_wording.HOW_TO_REPLY))
    reply = about(solution, Status.HINT, lines, buttons=buttons_for(given))
    reply = reply.but(diagram=None if problem.hints_used else givens_drawn(solution))
    used = problem.hints_used + (not given.is_spent or not problem.hints_used)
    return {"reply": reply, "problem": problem.but(place=given.place, hints_used=used)}


async def without_homework(
    given: Guidance, problem: Problem, request: Request, services: Services
) -> Guidance:
    """Pass over a worked example that happens to be like a question that has been set."""
    records = services.records_of(request.event.person)
    if not given.example or not await holders_of(
        Likeness.of(given.example, None), services, records
    ):
        return given
    return await services.engine.hint(problem.as_solved, given.place) or Guidance(given.place)


def lines_of(given: Guidance, before: Place) -> list[Line]:
    lines = [Line(say=line.say, maths=line.maths) for line in given.lines]
    is_news = given.is_spent and not before.is_spent
    return [stock_lines.LAST_HINT, *lines] if is_news or not (lines or given.mark) else lines


def buttons_for(given: Guidance) -> tuple[Button, ...]:
    basics = [Act.BASICS] * given.offers_basics
    if given.is_spent:
        return buttons(*basics or [Act.EASIER], Act.SOLUTION)
    why = [Act.WHY] * given.place.guided
    return (*option_buttons(given.place), *buttons(Act.HINT, *why, *basics, Act.SOLUTION))


def option_buttons(place: Place) -> tuple[Button, ...]:
    labels = [f"{letter}) {text}" for letter, (text, _) in zip("ABCD", place.options, strict=False)]
    fit = all(len(label) <= LABEL_CHARACTERS for label in labels)
    return tuple(
        Button(action=option_action(index), label=label if fit else label[0], token="")
        for index, label in enumerate(labels)
    )
