"""A lesson on an idea as a reply. It needs no model."""

from core.agent.replies import answer_line, label_line, step_line
from core.agent.state import State, Update
from core.knowledge import queries, wording
from core.knowledge.lessons.entries import SENTENCE_END, IdeaLesson
from core.knowledge.lessons.finding import Found, asks_about_an_idea
from core.maths.results import Graph, Question, ShownStep, Solved
from core.messages import Check, Line, Reply, Status
from core.records.problems import Problem, Solution
from core.services.services import Services
from core.text.buttons import buttons
from core.values.acts import Act

MOST_STEPS = 7  # of an example. A longer one is shown as its question and answer.
MOST_NUMBERS = 2  # in a question about an idea, such as "why is 5^0 = 1?"


async def lesson_for(question: str, state: State, services: Services) -> Found | None:
    """Find a lesson, unless the message is a problem to solve or a reply to a hint."""
    is_doubtful = state.request.open_problem or queries.poses_problem(question)
    if is_doubtful and not asks_about_an_idea(question):
        return None
    if state.problem.solution or len(queries.numbers_in(question)) > MOST_NUMBERS:
        return None
    return await services.lessons.find(question)


async def teach_idea(found: Found, state: State, services: Services, why: str = "") -> Update:
    """Show a lesson, after `why` it stands in for a model's explanation, if it does."""
    lesson, other, request = found.lesson, found.other, state.request
    services.sources.append(lesson.citation)
    texts = [lesson.means, other.means if other else f"{wording.WHY}: {lesson.why}"]
    if earlier := request.open_problem:
        return await _beside(earlier, lesson, texts, services)

    # The example could be the very question that was asked.
    keeps_back = request.rules.answers != "open" or state.problem.wants is Act.HINT
    is_barred = keeps_back and queries.poses_problem(state.problem.question)
    example = None if is_barred else await _worked(lesson, services)
    solution = Solution(
        by="source",
        heading=f"{lesson.name}, and {other.name.lower()}" if other else lesson.name,
        steps=tuple(ShownStep(text, None) for text in texts),
        answer=None,
        check=Check.ALGEBRA_CHECKED if example else Check.UNCHECKED,
        basis=wording.EXAMPLE_CHECKED if example else wording.NO_EXAMPLE,
        skill=lesson.skill,
        sources=(lesson.citation,),
        general=True,
    )
    preface = filter(None, [why, "" if found.is_exact else wording.CLOSEST_LESSON])
    draws = example and lesson.plot and not example.diagram
    graph = await services.engine.plot(Question(lesson.plot)) if draws else None
    got_it, another = buttons(Act.HELPFUL, Act.ANOTHER)
    reply = Reply(
        status=Status.ANSWERED,
        lines=(
            *(Line(say=text) for text in preface),
            Line(role="reading", say=solution.heading),
            *(Line(say=text) for text in texts),
            *(_example_lines(example) if example else ()),
            label_line(solution),
        ),
        check=solution.check,
        sources=solution.sources,
        diagram=example.diagram if example else None,
        plot=graph.plot if isinstance(graph, Graph) else None,
        buttons=(another.but(label=wording.TRY_ONE), got_it),
    )
    return {"reply": reply, "problem": state.problem.but(solution=solution, shown=True, level=None)}


async def _worked(lesson: IdeaLesson, services: Services) -> Solved | None:
    services.tools.append("engine")
    solved = await services.engine.solve(Question(lesson.example))
    return solved if isinstance(solved, Solved) and solved.confirmed_by else None


def _example_lines(example: Solved) -> list[Line]:
    reading, steps = example.reading, example.steps if len(example.steps) <= MOST_STEPS else ()
    is_reached = steps and steps[-1].maths == example.answer.maths and not example.answer.words
    answer = answer_line(example.answer).but(role="step")  # not of what the student asked
    return [
        Line(role="step", say=f"{wording.EXAMPLE}. {reading.say}", maths=reading.maths),
        *(step_line(step, number) for number, step in enumerate(steps, 1)),
        *([] if is_reached else [answer]),
    ]


async def _beside(
    problem: Problem, lesson: IdeaLesson, texts: list[str], services: Services
) -> Update:
    """Keep a problem open: give no example, and no sentence that holds its answer."""
    solution = problem.solution
    assert solution is not None
    sentences = [SENTENCE_END.split(text) for text in texts]
    flat, leaking = tuple(each for text in sentences for each in text), set()
    if solution.answer:
        question = solution.maths.text if solution.maths else problem.question
        leaks = await services.engine.leaks(flat, solution.answer, question)
        leaking = {sentence for sentence, leak in zip(flat, leaks, strict=True) if leak}
    kept = (" ".join(each for each in text if each not in leaking) for text in sentences)
    said = [*filter(None, kept), wording.LEFT_OUT if leaking else wording.BACK_TO_IT]
    reply = Reply(
        status=Status.DONE,
        lines=(Line(say=lesson.name), *(Line(say=text) for text in said)),
        sources=(lesson.citation,),
        buttons=buttons(Act.HINT),
    )
    return {"reply": reply, "problem": problem.but(pause=None)}
