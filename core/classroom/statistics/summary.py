"""A tally as a chart and three lines."""

from collections.abc import Sequence

from core.classroom.assignments.times import show_day
from core.classroom.assignments.wording import counted
from core.classroom.statistics.pupils import fit_to_show
from core.classroom.statistics.tally import Slip, Tally, Uptake
from core.classroom.statistics.work import Work
from core.maths.skills import skills
from core.memory.misconceptions import name_of
from core.services.services import Services
from core.values.figures import Chart, Panel

MOST_SLIPS = 3
MOST_SKILLS = 3
MOST_NAMES = 8
MOST_ASSIGNMENTS = 2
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
        *(_uptake_panel(uptake, counts.students) for uptake in counts.uptakes[:1]),
    )
    drawn = tuple(panel for panel in panels if panel.values)
    return Chart(title=title, panels=drawn) if drawn else None


def _uptake_panel(uptake: Uptake, students: int) -> Panel:
    idle = len(uptake.not_started)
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
        for uptake in counts.uptakes[:MOST_ASSIGNMENTS]
    ]
    not_started = " ".join(idle) or f"Not started: {_names(counts.idle)}."
    return f"Stuck: {_names(stuck)}. {not_started} Tokens spent: {counts.tokens:,}."


def skill_name(skill: str) -> str:
    return skills()[skill].name if skill in skills() else name_of(skill)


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
    more = f" and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
    return ", ".join(names[:MOST_NAMES]) + more or "nobody"
