"""The messages that a quiz posts. None names anyone who was wrong."""

from collections import Counter

from core.classroom.assignments.records import Assignment
from core.classroom.assignments.wording import figure
from core.classroom.quiz import wording
from core.classroom.quiz.records import Quiz, Script
from core.classroom.statistics.pupils import fit_to_show
from core.classroom.statistics.results import Results
from core.memory.misconceptions import advice_on
from core.messages import Button, Chart, Line, Panel, Reply, Status
from core.safety.policy import Policy
from core.values.buttons import OpenToken

LEADERS = 3  # different scores
LABEL_CHARACTERS = 26


def question(quiz: Quiz, assignment: Assignment, script: Script) -> Reply:
    solution, options = script.solution, assignment.tasks[quiz.index].options
    fits = all(len(each.text) <= LABEL_CHARACTERS for each in options)
    buttons = tuple(
        Button(
            action=f"option{n}",
            label=f"{each.label}) {each.text}" if fits else each.label,
            token=str(OpenToken(f"{quiz.classroom}-{quiz.assignment}-{quiz.index}", f"option{n}")),
        )
        for n, each in enumerate(options, 1)
    )
    is_again, diagram = quiz.asked > quiz.index, solution.diagram
    return Reply.saying(
        Status.ASKS,
        wording.asking(quiz.index + 1, len(assignment.tasks), quiz.seconds, is_again),
        Line(role="reading", say=solution.heading, maths=solution.maths),
        *([] if fits else ["\n".join(f"{each.label}) {each.text}" for each in options)]),
        buttons=buttons,
        diagram=diagram if diagram and not diagram.shows_answer else None,
    )


def explanation(quiz: Quiz, results: Results, script: Script) -> Reply:
    """Show the spread of answers, what the commonest wrong one means, and the solution."""
    task, solution = results.assignment.tasks[quiz.index], script.solution
    works = (pupil.on(results.assignment)[quiz.index] for pupil in results.pupils)
    chosen = Counter(work.tries[0].answer for work in works if work and work.tries)
    counts = {each.label: chosen[task.with_value(each.label)] for each in task.options}
    right, total = task.expected, chosen.total()
    texts = [wording.verdict(task.with_value(right), counts[right], total)]
    wrong = max(counts.keys() - {right}, key=lambda x: (counts[x], x in script.causes, x))
    if counts[wrong]:
        advice = advice_on(script.causes.get(wrong, ""))
        texts.append(wording.commonest(task.with_value(wrong), counts[wrong], advice))
    spread = Panel(
        kind="bars",
        title="How the class answered",
        labels=tuple(f"{o.label}) {o.text}{'  ✓' * (o.label == right)}" for o in task.options),
        values=tuple(counts.values()),
        out_of=total,
    )
    return Reply.saying(
        Status.DONE,
        Line(role="reading", say=solution.heading, maths=solution.maths),
        *(
            Line(role="step", say=step.say, maths=step.maths, number=n)
            for n, step in enumerate(solution.steps, 1)
        ),
        *texts,
        chart=Chart(title=f"Question {quiz.index + 1}", panels=(spread,)) if total else None,
    )


def ending(quiz: Quiz, results: Results, policy: Policy) -> Reply:
    assignment = results.assignment
    works = [w for pupil in results.pupils for w in pupil.on(assignment) if w and w.tries]
    texts = [wording.ending(sum(work.right_at is not None for work in works), len(works))]
    scores = {pupil.name: pupil.marks(assignment) for pupil in results.pupils}
    # Never so many that those who are missing from it stand out, unless they share the top score.
    places = sorted(set(scores.values()) - {0}, reverse=True)[: LEADERS * quiz.leaderboard]
    for medal, score in zip("🥇🥈🥉", places, strict=False):
        if score == places[0] or 2 * sum(each >= score for each in scores.values()) <= len(scores):
            names = ", ".join(fit_to_show(name) for name in scores if scores[name] == score)
            texts.append(f"{medal} {figure(score)} right: {policy.veil(names)}")
    return Reply.saying(Status.DONE, *texts)
