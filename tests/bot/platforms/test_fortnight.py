"""A fortnight of two classes of 30 on each platform, whose markbooks must equal what happened."""

import io
import re

import openpyxl
import pytest
from PIL import Image

from core.classroom.assignments.records import AssignmentStore
from core.classroom.assignments.reminders import send_reminders
from core.classroom.quiz.records import running
from core.classroom.quiz.running import run_quizzes
from tests.bot.platforms.test_week import NAMES
from tests.rigs.classroom import File
from tests.rigs.homework import DAY, HOUR, MONDAY, sheets
from tests.rigs.stores import Clock

NINE, TEN, VISITORS = NAMES[:30], [f"{name}son" for name in NAMES[:30]], NAMES[30:]
TELEGRAM_MINUTE = 20  # messages that a bot may send to one group
WEEK_1 = """title Week 1
1. Increase £40 by 10% [2 marks]
2. Work out 1/2 + 1/3
A) 2/5
B) 5/6
C) 1/6
answer: B
3. A box is 3 cm by 4 cm. [4 marks]
(a) How long is a ribbon round it? | 12
(b) Measure the diagonal in your book | 5 ± 0.2
4. solve 2x + 3 = 11
5. Explain why the angles in the picture are equal
working 4
tries 1: 2
manual 5
marks 5: 3
due Friday 16:00"""
GIFT = b"What is 15% of 80? {=12 ~8 ~120}\n\nsolve 5x = 35 {#7}\n"


class Fortnight:
    def __init__(self, room, clock):
        self.room, self.clock = room, clock

    @property
    def services(self):
        return self.room.tap.tutor._services

    async def direct(self, who, name, argument="", **how):
        self.clock.now += 3  # nobody types thirty messages in a minute
        return await self.room.privately(who, name, argument, where="direct", **how)

    async def press(self, who, shown, label):
        """Press a button by its label, and give what only that person was shown."""
        self.clock.now += 3
        message = next(seen for seen in shown if label in seen.buttons)
        await self.room.click(who, message, message.buttons[label])
        self.all_shown = await self.room.answers()
        return [seen for seen in self.all_shown if seen.to == who]

    def told(self, words):
        return {seen.to for seen in self.all_shown if words in seen.text}

    async def pass_time(self, until):
        self.clock.now = until
        await send_reminders(self.services)
        self.all_shown = await self.room.answers()

    async def make_the_classes(self):
        room = self.room
        for name in (*NINE, *TEN, *VISITORS):
            room.add_person(name)
        room.add_group("tens", admins=["teacher"])
        shown = await room.privately("teacher", "setup", "9B")
        for label in ("London", "A hint first", "Post a join button"):
            shown = await self.press("teacher", shown, label)
        invitation = [seen for seen in self.all_shown if seen.to is None]
        for name in NINE:
            assert "You have joined 9B" in (await self.press(name, invitation, "Join 9B"))[0].text
        (made,) = await room.privately("teacher", "setup", "10A, zone London", where="tens")
        for name in TEN:
            (joined,) = await room.say(
                name, re.search(r"/join (\w+)", made.text)[1], where="direct"
            )
            assert "You have joined 10A" in joined.text
        await self.direct("teacher", "student", "9B: Bea = Beatrice Okoye")

    async def set_week_1(self):
        await self.direct("teacher", "assign", f"9B {WEEK_1}")
        figure = io.BytesIO()
        Image.new("RGB", (400, 200), "white").save(figure, "PNG")
        draft = await self.direct(
            "teacher", "assign", "9B picture 5", file=File("angles.png", figure.getvalue())
        )
        printed = await self.press("teacher", draft, "Print")
        assert printed[-1].files["Week-1.pdf"].startswith(b"%PDF")
        await self.press("teacher", draft, "Set it")
        assert self.told("Homework: “Week 1”") == set(NINE)

    async def do_week_1(self):
        """By threes: right but for her wrong key, right by that key and guessing, and idle."""
        for n, name in enumerate(NINE):
            if n % 3 == 2:
                continue
            question = await self.direct(name, "homework", "2")
            for label in ("B) 5/6",) if n % 3 == 0 else ("A) 2/5", "B) 5/6"):
                await self.press(name, question, label)
            answers = f"1) £44; 3a) {(14, 12)[n % 3]}; 3b) 5.1"
            if n == 0:
                page = File("page.txt", answers.replace("; ", "\n").encode())
                await self.press(name, await self.direct(name, "homework", file=page), "Hand it in")
            else:
                await self.direct(name, "homework", answers)
            await self.direct(name, "homework", ("4 2x = 8; x = 4", "4 x = 4")[n % 3])
        assert any(seen.picture for seen in await self.direct(NINE[0], "homework", "5"))
        for name in NINE[0:9:3]:
            await self.direct(name, "homework", "5 they are alternate angles")

    async def have_the_last_word(self):
        change = await self.direct("teacher", "assign", "9B key 3a: 14")
        await self.press("teacher", change, "Save and re-mark")
        assert self.told("question 3a. You now have 2 of") == set(NINE[0::3])
        assert self.told("question 3a. You now have 0 of") == set(NINE[1::3])
        (item,) = await self.direct("teacher", "review", "9B")
        assert "3 students wrote: they are alternate angles" in item.text
        await self.press("teacher", [item], "Full marks")
        await self.direct("teacher", "mark", "9B Beatrice 3a: 1")
        await self.direct("teacher", "assign", f"9B extend {NINE[2]} to 20 Jan")

    async def reach_the_due_time(self):
        await self.pass_time(MONDAY + 3 * DAY + 8 * HOUR)
        assert self.told("A reminder") == set(NINE) - {*NINE[0:9:3], NINE[2]}
        await self.pass_time(MONDAY + 4 * DAY + 8 * HOUR)
        assert self.told("20 of 30 started") == {"teacher"} and not self.told("A reminder")
        for name in (NINE[2], NINE[5]):
            await self.direct(name, "homework", "1 44")

    async def set_week_2(self):
        await self.pass_time(MONDAY + 7 * DAY)
        shown = await self.press(
            "teacher", await self.direct("teacher", "assign", "9B Week 1"), "Copy to 10A"
        )
        await self.press("teacher", shown, "Set it")
        for name in TEN:
            await self.direct(name, "homework", "1) 44; 3a) 14")
        bank = await self.direct("teacher", "assign", "10A Bank", file=File("bank.gift", GIFT))
        await self.press("teacher", bank, "Set it")
        extra = await self.direct(
            "teacher", "assign", f"9B 1 ratio, 1 weakest for {NINE[1]} and {NINE[4]}"
        )
        await self.press("teacher", extra, "Set it")
        assert self.told("Homework: “Ratio") == {NINE[1], NINE[4]}

    async def watch(self, until):
        """Let a quiz run until the group is shown some words, and give that message."""
        for _ in range(100):
            self.clock.now += 1
            await run_quizzes(self.services)
            posted = [seen for seen in await self.room.answers() if seen.id and seen.to is None]
            self.posts += [(self.clock.now, seen) for seen in posted]
            # The tutor's own timer runs too, so it may have come with the message before.
            if found := next((seen for _, seen in self.posts if until in seen.text), None):
                return found
        raise AssertionError(f"The quiz never showed {until}")

    async def run_a_quiz(self, second_tutor):
        room, self.posts, players = self.room, [], [*NINE, *VISITORS]
        await room.command("teacher", "quiz", "3 fractions, 10 seconds, leaderboard")
        (quiz,) = await running(self.services)
        tasks = (await AssignmentStore(self.services, quiz.classroom).get(quiz.assignment)).tasks
        for number, task in enumerate(tasks, 1):
            question = await self.watch(f"Question {number} of 3")
            tokens = dict(
                zip((o.label for o in task.options), question.buttons.values(), strict=True)
            )
            right, wrong = tokens.pop(task.expected), next(iter(tokens.values()))
            for n, name in enumerate(players):
                if (number, n) == (2, 20):
                    await room.settle()
                    await room.restart(second_tutor)
                await room.click(name, question, right if n < 10 * number else wrong)
            toasts = await room.answers()
            assert len(toasts) == 35 and all(x.private and "Got it" in x.text for x in toasts)
            results = await self.watch(f"{10 * number} of 35 got it")
            assert "The answer is" in results.text and results.picture
            assert f"{35 - 10 * number} chose" in results.text
        ending = await self.watch("the end of the quiz")
        said = " ".join(seen.text for _, seen in self.posts)
        named = {name for name in players if re.search(rf"\b{name}(trice)?\b", said)}
        assert "60 of 105" in ending.text and named == set(NINE[:10])
        times = [at for at, _ in self.posts]
        assert (
            max(sum(start <= at < start + 60 for at in times) for start in times) < TELEGRAM_MINUTE
        )

    async def markbook(self, name):
        shown = await self.direct("teacher", "report", name)
        files = {name.rpartition(".")[2]: data for x in shown for name, data in x.files.items()}
        assert set(files) == {"csv", "xlsx"}
        return files["xlsx"]


async def play(open_room, start_tutor, typeset=False):
    clock = Clock(MONDAY)
    async with (
        start_tutor(clock) as first,
        start_tutor(clock) as second,
        open_room(first, typeset=typeset) as room,
    ):
        school = Fortnight(room, clock)
        await school.make_the_classes()
        await school.set_week_1()
        await school.do_week_1()
        await school.have_the_last_word()
        await school.reach_the_due_time()
        await school.set_week_2()
        await school.run_a_quiz(second)
        await school.pass_time(MONDAY + 13 * DAY)
        (stats,) = await school.direct("teacher", "stats", "9B Week 1")
        return school, stats, await school.markbook("9B"), await school.markbook("10A")


@pytest.mark.slow
async def test_the_markbooks_of_a_fortnight_equal_what_happened(open_room, start_tutor):
    _, stats, nine, ten = await play(open_room, start_tutor)
    assert "“A (2/5)”, 10 students: Denominators added" in stats.text

    book = sheets(nine)["Markbook"]
    week, quiz = book["Student"].index("Week 1"), book["Student"].index("Quiz 18 Jan")
    expected = {name: (8, 4, "not started")[n % 3] for n, name in enumerate(NINE)}
    expected |= dict.fromkeys(NINE[0:9:3], 11) | {"Bea": 5, NINE[2]: 2, NINE[5]: 2}
    expected["Beatrice Okoye"] = expected.pop("Bea")
    assert {name: book[name][week] for name in expected} == expected
    assert [book[name][quiz] for name in NINE[2:]] == [3] * 8 + [2] * 10 + [1] * 10
    rows = openpyxl.load_workbook(io.BytesIO(nine))["Markbook"]
    tinted = {row[0].value for row in rows if row[week + 1].fill.fgColor.rgb.endswith("FCE4B6")}
    assert tinted == {NINE[5]}  # late, while the one with an extension is not

    book = sheets(ten)["Markbook"]
    assert {book[name][book["Student"].index("Week 1")] for name in TEN} == {4}
    assert not set(NINE) & set(book)
