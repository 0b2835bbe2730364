"""A tally as a chart and three lines."""

from collections.abc import Sequence

from core.agent.kit import Kit
from core.classroom.assignments.records import Assignment
from core.classroom.assignments.times import show_day
from core.classroom.assignments.words import counted
from core.classroom.statistics.pupils import Pupil, fit_to_show
from core.classroom.statistics.tally import Slip, Tally
from core.classroom.statistics.work import Work
from core.figures import Chart, Panel
from core.maths.skills import skills
from core.memory.misconceptions import name_of

MOST_SLIPS = 3
MOST_SKILLS = 3
MOST_NAMES = 8
MOST_ASSIGNMENTS = 2
EXAMPLE_CHARACTERS = 50


def chart(title: str, counts: Tally, progress: Sequence[Panel] = ()) -> Chart | None:
    slips, weakest = counts.slips[:MOST_SLIPS], counts.skills[:MOST_SKILLS]
    panels = (
        Panel(
            kind="bars",
            title="Commonest slips",
            labels=tuple(name_of(slip.misconception) for slip in slips),
            values=tuple(len(slip.students) for slip in slips),
            notes=tuple(counted(len(slip.students), "student").split()[1] for slip in slips),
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
        *progress,
    )
    drawn = tuple(panel for panel in panels if panel.values)
    return Chart(title=title, panels=drawn) if drawn else None


def progress_panel(assignment: Assignment, pupils: Sequence[Pupil]) -> Panel:
    begun = [pupil for pupil in pupils if pupil.has_begun(assignment)]
    done = sum(all(work and work.right_at for work in pupil.on(assignment)) for pupil in begun)
    return Panel(
        kind="bars",
        title=f"“{assignment.title}”",
        labels=("All right", "Under way", "Not started"),
        values=(done, len(begun) - done, len(pupils) - len(begun)),
        notes=(f"of {len(pupils)}",) * 3,
        out_of=len(pupils),
    )


def slips_line(counts: Tally, kit: Kit) -> str:
    named = [
        f"{name_of(slip.misconception)}, {counted(len(slip.students), 'student')}"
        f" ({_example(slip, kit)})"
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


def people_line(
    pupils: Sequence[Pupil], current: Sequence[Assignment], since: float, now: float, tokens: int
) -> str:
    latest = ((pupil, next(pupil.stuck_on(now), None)) for pupil in pupils)
    stuck = [f"{pupil.name} ({topic(work)})" for pupil, work in latest if work]
    parts = [f"Stuck: {_names(stuck)}."]
    for assignment in current[:MOST_ASSIGNMENTS]:
        idle = [pupil.name for pupil in pupils if not pupil.has_begun(assignment)]
        parts.append(f"Not started “{assignment.title}”: {_names(idle)}.")
    if not current:
        idle = [
            p.name for p in pupils if not any(w.question and w.updated >= since for w in p.work)
        ]
        parts.append(f"Not started: {_names(idle)}.")
    return " ".join((*parts, f"Tokens spent: {tokens:,}."))


def skill_name(skill: str) -> str:
    return skills()[skill].name if skill in skills() else name_of(skill)


def topic(work: Work) -> str:
    return skill_name(work.skill).lower() if work.skill else "a word problem"


def _example(slip: Slip, kit: Kit) -> str:
    """Show the line, and its question if that is short. Neither says who wrote it."""
    question = slip.work.question.rpartition(": ")[2]
    line = slip.example.answer
    line = line if len(line) <= EXAMPLE_CHARACTERS else f"{line[:EXAMPLE_CHARACTERS]}…"
    shown = f"{question} → {line}" if 0 < len(question) <= EXAMPLE_CHARACTERS else line
    return fit_to_show(kit.policy.mask(shown))


def _names(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
    return ", ".join(names[:MOST_NAMES]) + more or "nobody"
