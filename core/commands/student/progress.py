"""/progress: a chart of mastery, and what to study next."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from core.commands.context import Decision
from core.commands.running import CommandCall
from core.memory import wording
from core.memory.mastery import Mastery, read_mastery
from core.memory.misconceptions import advice_on, name_of
from core.memory.planning import suggestions
from core.memory.slips import Habit, recurring
from core.messages import Reply, Status
from core.storage.records import DAY
from core.values.acts import Act
from core.values.figures import Chart, Panel

MOST_SKILLS = 10
MOST_WEEKS = 5
MOST_LISTED = 3
_NOT_TRIED = (
    "You haven't tried a question yourself yet, so there's nothing to chart. Your progress comes"
    " from your own answers: to /practice, after a /hint, or in working that you send to /check."
)


async def progress(call: CommandCall) -> Decision:
    context = call.context
    if call.pressed:
        return context.start(Act.PRACTICE)
    mastery, habits = await read_mastery(context.records), await recurring(context.records)
    tried = [each for each in mastery.values() if each.tried]
    ahead = suggestions(mastery, habits, context.now)[:MOST_LISTED]
    next_up = [f"• {wording.skill_name(each.skill)}: {wording.reason(each)}" for each in ahead]
    slips = [f"• {advice_on(habit.id)}" for habit in habits[:MOST_LISTED]]
    texts = [_summary(tried) if tried else _NOT_TRIED, "\n".join(["Study next:", *next_up])]
    if slips:
        texts.append("\n".join(["Watch out for:", *slips]))
    return Reply.saying(
        Status.DONE,
        *texts,
        chart=_chart(tried, habits, context.now) if tried else None,
        buttons=(call.button("practice", "Practise now"),),
    )


def _summary(tried: Sequence[Mastery]) -> str:
    credits = [credit for each in tried for _, credit in each.credits]
    mastered = [wording.skill_name(each.skill) for each in tried if each.mastered]
    text = (
        f"You've tried {wording.counted(len(credits), 'question')} in"
        f" {wording.counted(len(tried), 'skill')}, and got {credits.count(1)} right first time"
        " without asking for a hint."
    )
    return f"{text} Mastered: {', '.join(mastered)}." if mastered else text


def _chart(tried: Sequence[Mastery], habits: Sequence[Habit], now: float) -> Chart:
    latest = sorted(tried, key=lambda each: each.last, reverse=True)[:MOST_SKILLS]
    latest.sort(key=lambda each: each.known, reverse=True)
    known = Panel(
        kind="bars",
        title="How well you know each skill" if len(latest) == len(tried) else "Your latest skills",
        labels=tuple(wording.skill_name(each.skill) for each in latest),
        values=tuple(round(100 * each.known) for each in latest),
        percent=True,
    )
    panels = [known, *_trend(tried, now)]
    if listed := habits[:MOST_LISTED]:
        labels = tuple(name_of(habit.id) for habit in listed)
        times = tuple(len(habit.made) for habit in listed)
        panels.append(Panel(kind="bars", title="Slips that come back", labels=labels, values=times))
    return Chart(title="Your progress", panels=tuple(panels))


def _trend(tried: Sequence[Mastery], now: float) -> list[Panel]:
    """Chart the share that was right first time, once there are two weeks to compare."""
    by_week = defaultdict(list)
    for at, credit in (pair for each in tried for pair in each.credits):
        if (week := int(max(now - at, 0) // (7 * DAY))) < MOST_WEEKS:
            by_week[week].append(100 * (credit == 1))
    if len(by_week) < 2:
        return []
    weeks = range(max(by_week), -1, -1)
    trend = Panel(
        kind="trend",
        title="Right first time, week by week",
        labels=tuple(f"{week} wk ago" if week else "Now" for week in weeks),
        values=tuple(round(fmean(by_week[week])) if week in by_week else None for week in weeks),
        percent=True,
    )
    return [trend]
