"""A tally as a chart and three lines."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from core.classroom.assignments.task import Task
from core.classroom.assignments.times import show_day
from core.classroom.assignments.wording import counted, figure
from core.classroom.records import Absence
from core.classroom.statistics.pupils import fit_to_show
from core.classroom.statistics.results import Results
from core.classroom.statistics.tally import Slip, Tally, Uptake
from core.classroom.statistics.work import Work
from core.maths.skills import skills
from core.memory.misconceptions import name_of
from core.services.services import Services
from core.values.figures import Chart, Panel

MOST_SLIPS = 3
MOST_SKILLS = 3
MOST_BARS = 12
EXAMPLE_CHARACTERS = 50


def chart(title: str, counts: Tally) -> Chart | None:
    slips, weakest = counts.slips[:MOST_SLIPS], counts.skills[:MOST_SKILLS]
    panels = (
        Panel(
            kind="bars",
            title="Commonest slips",
            labels=tuple(name_of(slip.misconception) for slip in slips),
            values=tuple(len(slip.students) for slip in slips),
            notes=(f"of {counts.students}",) * len(slips),
            out_of=counts.students,
        ),
        Panel(
            kind="bars",
            title="Weakest skills: right unaided",
            labels=tuple(skill_name(skill) for skill, _ in weakest),
            values=tuple(share.percent for _, share in weakest),
            notes=tuple(f"of {share.tried}" for _, share in weakest),
            percent=True,
        ),
        Panel(
            kind="trend",
            title=f"Right unaided, by {'week' if counts.weekly else 'day'}",
            labels=tuple(show_day(day) for day, _ in counts.trend),
            values=tuple(share.percent for _, share in counts.trend),
            percent=True,
        ),
        *(_uptake_panel(uptake) for uptake in counts.uptakes[:1]),
    )
    drawn = tuple(panel for panel in panels if panel.values)
    return Chart(title=title, panels=drawn) if drawn else None


def _uptake_panel(uptake: Uptake) -> Panel:
    idle, students = len(uptake.not_started), uptake.students
    return Panel(
        kind="bars",
        title=f"“{uptake.assignment.title}”",
        labels=("All right", "Under way", "Not started"),
        values=(uptake.all_right, students - uptake.all_right - idle, idle),
        notes=(f"of {students}",) * 3,
        out_of=students,
    )


def slips_line(counts: Tally, services: Services) -> str:
    named = [
        f"{name_of(slip.misconception)}, {counted(len(slip.students), 'student')}"
        f" ({_example(slip, services)})"
        for slip in counts.slips[:MOST_SLIPS]
    ]
    return f"Commonest slips: {'; '.join(named) or 'none that I can name'}."


def skills_line(counts: Tally) -> str:
    overall = counts.overall
    if not overall.tried:
        return "Weakest skills: nobody has tried a question yet."
    weak = [
        f"{skill_name(skill)} {share.percent:.0f}%"
        for skill, share in counts.skills[:MOST_SKILLS]
        if share.unaided < share.tried
    ]
    line = (
        f"Weakest skills: {', '.join(weak) or 'none'}. Right unaided: {overall.unaided} of"
        f" {overall.tried} ({overall.percent:.0f}%)"
    )
    if len(counts.trend) > 1:
        when = "in the week of" if counts.weekly else "on"
        ends = (counts.trend[0], counts.trend[-1])
        first, last = (f"{share.percent:.0f}% {when} {show_day(day)}" for day, share in ends)
        line += f", from {first} to {last}"
    return f"{line}."


def people_line(counts: Tally) -> str:
    stuck = [f"{name} ({topic(work)})" for name, work in counts.stuck]
    idle = [
        f"Not started “{uptake.assignment.title}”: {_names(uptake.not_started)}."
        for uptake in counts.uptakes
    ]
    not_started = " ".join(idle) or f"Not started: {_names(counts.idle)}."
    return f"Stuck: {_names(stuck)}. {not_started} Tokens spent: {counts.tokens:,}."


def away_lines(away: Sequence[tuple[str, Absence]], zone: str) -> list[str]:
    spans = "; ".join(f"{name}, {absence(each, zone)}" for name, each in away)
    return [f"Left the class and came back: {spans}."] if away else []


def absence(away: Absence, zone: str) -> str:
    start, end = (datetime.fromtimestamp(at or 0, ZoneInfo(zone)) for at in (away.start, away.end))
    day = "" if start.date() == end.date() else f"{show_day(end)} "
    until = f" to {day}{end:%H:%M}" if away.end else ""
    return f"{show_day(start)} {start:%H:%M}{until}{' (in an exam)' * away.in_exam}"


def in_figures(results: Results) -> list[str]:
    """Sum one assignment up, naming nobody."""
    assignment, started = results.assignment, results.started
    if results.mean is None:
        return ["Nobody has started it."]
    done = sum(not pupil.left_to_do(assignment) for pupil in started)
    shares = {task.label: results.share(n) or 0 for n, task in enumerate(assignment.tasks)}
    hardest = min(shares, key=shares.__getitem__)
    texts = [
        f"{len(started)} of {len(results.pupils)} started, and {done} finished. Their mean mark is"
        f" {figure(results.mean)} of {figure(assignment.marks)}."
    ]
    if len(shares) > 1 and shares[hardest] < 1:
        texts.append(f"The hardest was question {hardest}, at {shares[hardest]:.0%}.")
    if results.waiting:
        texts.append(f"For you to mark in /review: {counted(results.waiting, 'answer')}.")
    return texts


def wrong_answer_lines(results: Results) -> list[str]:
    lines = []
    for shared in results.shared_answers():
        task, slip = results.assignment.tasks[shared.index], shared.misconception
        if not (shared.is_unmarked or task.by_hand):
            answer = fit_to_show(task.with_value(shared.answer))[:EXAMPLE_CHARACTERS]
            who, why = counted(len(shared.givers), "student"), f": {name_of(slip)}" if slip else ""
            lines.append(f"Question {task.label}, “{answer}”, {who}{why}")
    return ["\n".join(["Commonest wrong answers:", *lines[:MOST_SLIPS]])] if lines else []


def question_chart(results: Results) -> Chart | None:
    """Chart every question or, of a long assignment, the hardest."""
    tasks = results.assignment.tasks
    shares = [results.share(n) or 0 for n in range(len(tasks))]
    shown = sorted(sorted(range(len(tasks)), key=shares.__getitem__)[:MOST_BARS])
    panel = Panel(
        kind="bars",
        title="Marks earned" + (", on the hardest" if len(tasks) > MOST_BARS else ""),
        labels=tuple(f"Question {tasks[n].label}" for n in shown),
        values=tuple(100 * shares[n] for n in shown),
        percent=True,
    )
    return Chart(title=results.assignment.title, panels=(panel,)) if results.started else None


def skill_name(skill: str) -> str:
    return skills()[skill].name if skill in skills() else name_of(skill)


def topic_of(task: Task) -> str:
    """Name what a variant is on."""
    return skill_name(task.skill) if task.skill else "Weakest skills"


def topic(work: Work) -> str:
    return skill_name(work.skill).lower() if work.skill else "a word problem"


def _example(slip: Slip, services: Services) -> str:
    """Show the line, and its question if that is short. Neither says who wrote it."""
    question = slip.question.rpartition(": ")[2]
    line = slip.example.answer
    line = line if len(line) <= EXAMPLE_CHARACTERS else f"{line[:EXAMPLE_CHARACTERS]}…"
    shown = f"{question} → {line}" if 0 < len(question) <= EXAMPLE_CHARACTERS else line
    return fit_to_show(services.policy.mask(shown))


def _names(names: Sequence[str]) -> str:
    return ", ".join(names) or "nobody"
