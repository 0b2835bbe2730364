"""A week of a class of 35 on each platform, whose statistics must equal what happened."""

import csv
import io
import random
import re
from collections import Counter
from dataclasses import dataclass

import pytest

from core.classroom.assignments.reminders import send_reminders
from tests.rigs.classroom import File
from tests.rigs.homework import DAY, MONDAY
from tests.rigs.models import WORD_PROBLEM
from tests.rigs.stores import Clock

NAMES = """Aarav Bea Chen Dara Eli Farah Gus Hana Idris Jo Kofi Lena Mateo Nia Omar Priya Quinn Rosa
Sami Tess Uma Vik Wren Xia Yusuf Zoe Abel Bina Cleo Dev Esme Femi Gita Hugo Ines""".split()
TABLE = "Week 1;\r\n\r\nQuestion;Answer\r\nsolve 2x + 3 = 11;4\r\n1/2 + 1/3;5/6\r\n2,5 × 3;7,5\r\n"
# For each question: its skill, the right answer, a wrong one, and the slip behind that.
QUESTIONS = {
    1: ("Linear equations", "x = 4", "2x = 14", "Moved without sign change"),
    2: ("Fractions", "5/6", "2/5", "Denominators added"),
}
WAYS = [("right",)] * 4 + [("wrong", "right"), ("hint", "right"), ("wrong", "wrong"), ("wrong",)]


@dataclass(frozen=True)
class Go:
    """What one student did with one question."""

    who: str
    day: int
    number: int
    moves: tuple[str, ...]


def plan():
    """Four never start, one will leave, and the rest do one question or two."""
    dice = random.Random(9)
    return [
        Go(who, n % 4, number, dice.choice(WAYS))
        for n, who in enumerate(NAMES[4:])
        for number in ((1, 2), (1,), (2,))[n % 3]
    ]


async def play(room, go):
    _, right, wrong, _ = QUESTIONS[go.number]
    for move in go.moves:
        text = {"right": right, "wrong": wrong, "hint": "hint"}[move]
        where = "direct" if go.day % 2 else "group"
        shown = await room.privately(go.who, "homework", f"{go.number} {text}", where=where)
        assert all(seen.private or seen.where == "direct" for seen in shown)
        assert any("That's right. Well" in seen.text for seen in shown) == (move == "right")


async def set_up(room):
    for name in NAMES:
        room.add_person(name)
    (created,) = await room.privately("teacher", "setup", "9B")
    code = re.search(r"/join (\w+)", created.text)[1]
    for name in NAMES[1:]:
        await room.command(name, "join", code, where="direct")
    await room.say(NAMES[0], "hcf of 12 and 18")  # which puts her on the roster
    table = File("week.csv", TABLE.encode("cp1252"))
    (review,) = await room.privately("teacher", "assign", "Week 1 due Friday 8am", file=table)
    assert review.text.count("✓ as yours") == 3 and "Fri 15 Jan 2027, 08:00" in review.text
    told = await room.press("teacher", review, "confirm")
    assert {seen.to for seen in told if "Send /homework to see" in seen.text} == set(NAMES[1:])


async def move_on(room, clock, day):
    """Send that day's reminders now, or the chore would send them in the middle of a slow run."""
    clock.now = MONDAY + day * DAY
    await send_reminders(room.tap.tutor._services)
    return await room.answers()


async def play_the_week(open_room, start_tutor, models, look):
    """Play it, with a restart on Wednesday, and then call `look(room, goes)` on Friday."""
    clock, goes = Clock(MONDAY), plan()
    async with (
        start_tutor(clock, **models.settings) as first,
        start_tutor(clock, **models.settings) as second,
        open_room(first, typeset=False) as room,
    ):
        await set_up(room)
        for day in range(4):
            await move_on(room, clock, day)
            if day == 2:
                await room.restart(second)
            for go in (go for go in goes if go.day == day):
                await play(room, go)
        await room.say(NAMES[1], WORD_PROBLEM)
        for text in ("5x + 1 = 11", "5x = 12", "x = 9"):  # unseen, since she never joined
            await room.say(NAMES[0], text, where="direct")
        await room.command(NAMES[-1], "leave", where="direct")
        (early,) = await room.privately(NAMES[2], "homework", "3 solution", where="direct")
        assert "unlocks on Fri 15 Jan" in early.text and "7.5" not in early.text

        (summary,) = await move_on(room, clock, 4)
        assert summary.to == "teacher" and "is now due" in summary.text
        (due,) = await room.privately(NAMES[2], "homework", "3 solution", where="direct")
        assert "7.5" in due.text
        await look(room, [go for go in goes if go.who != NAMES[-1]])


def unaided(goes):
    return 100 * sum(go.moves[0] == "right" for go in goes) / len(goes)


async def check_stats(room, goes, tokens):
    (stats,) = await room.privately("teacher", "stats")
    assert stats.picture.startswith(b"\x89PNG") and (stats.private or stats.where == "direct")
    slips, skills, people = (line for line in stats.text.splitlines() if line)
    panels = [dict(zip(p.labels, p.values, strict=True)) for p in room.tap.replies[-1].chart.panels]

    slipped = Counter(QUESTIONS[go.number][3] for go in goes if "wrong" in go.moves)
    by_skill = {q[0]: unaided([go for go in goes if go.number == n]) for n, q in QUESTIONS.items()}
    by_day = {f"{11 + d} Jan": unaided([go for go in goes if go.day == d]) for d in range(4)}
    progress = {"All right": 0, "Under way": 30, "Not started": 4}
    assert panels == [slipped, by_skill, by_day, progress]

    for _, _, wrong, slip in QUESTIONS.values():
        assert re.search(rf"{slip}, {slipped[slip]} students \([^)]* → {wrong}\)", slips)
    assert not any(re.search(rf"\b{name}\b", slips + skills) for name in NAMES)
    weakest = min(by_skill, key=by_skill.get)
    assert skills.startswith(f"Weakest skills: {weakest} {by_skill[weakest]:.0f}%")
    assert f"of {len(goes)} ({unaided(goes):.0f}%)" in skills

    stuck, _, idle = people.partition("Not started")
    gave_up = {go.who for go in goes if go.moves == ("wrong", "wrong")}
    assert gave_up and set(re.findall(r"(\w+) \(", stuck)) == gave_up
    assert idle == f" “Week 1”: {', '.join(NAMES[:4])}. Tokens spent: {tokens:,}."


async def check_report(room, goes):
    shown = await room.privately("teacher", "report")
    (data,) = [data for seen in shown for name, data in seen.files.items() if ".csv" in name]
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert {row["Student"] for row in rows} == set(NAMES)
    tried = [row for row in rows if row["Tries"] not in ("", "0")]
    assert {(r["Student"], int(r["Number"])): (r["Mark"], r["Tries"]) for r in tried} == {
        (go.who, go.number): (
            str(int("right" in go.moves)),
            str(len(go.moves) - go.moves.count("hint")),
        )
        for go in goes
    }


@pytest.mark.slow
async def test_the_statistics_of_a_week_equal_what_happened(open_room, start_tutor, models):
    async def look(room, goes):
        assert len(NAMES) == 35 and models.seen
        await check_stats(room, goes, sum(tokens for _, _, tokens in models.spent))
        await check_report(room, goes)
        go = next(go for go in goes if go.moves == ("wrong", "wrong"))
        (one,) = await room.privately("teacher", "student", go.who)
        wrong = QUESTIONS[go.number][2]
        assert f"Stuck: {wrong} ✗, then {wrong} ✗" in one.text

    await play_the_week(open_room, start_tutor, models, look)
