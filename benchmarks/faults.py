"""Send 1,000 messages from 100 students while things go wrong, and account for every one.

    python -m benchmarks.faults [--redis] [--discord] [--students N]

Processes get SIGKILL and SIGTERM, Redis gets SIGKILL, the platform answers 429, and the model
fails and hangs. The exit status is 1 if a message was lost, out of order or counted twice.

Discord delivers nothing to a bot that is down, so there a student waits for the bot to be online,
and sends again if it shows no sign of typing.
"""

import argparse
import asyncio
import itertools
import random
import sys
import time
from collections import Counter
from typing import Any

from benchmarks.load import discord_wire
from benchmarks.load.stage import Process, Stage, perform, staged
from benchmarks.load.stand_ins import Asked
from bot.wiring.storage import open_store
from core.records.student import StudentRecords
from tests.rigs.models import KEY, facts, story, unknowns
from tests.rigs.redis import PASSWORD
from tests.rigs.telegram_api import TOKEN, refusal

SENDING_SECONDS_EACH = 1.2  # for each student, so that the load is the same for any number
PATIENCE_SECONDS = 300
BLOWS = 12  # at most, spread evenly over the answers
PEARS = "72 pears"
SEED = 1


def script(student: int) -> list[tuple[str, str]]:
    """Give ten messages, each with words that its answer holds only if all came in order."""
    messages = []
    for number in range(3):
        a, root = 2 + student % 50, 3 * number + 2
        equation = f"{a}x + 1 = {a * root + 1}"
        messages += [
            (f"/hint {equation}", equation),
            (f"x = {root + 1}", ""),
            (f"x = {root}", "Well done"),
        ]
    return [*messages, (story(student), "")]


async def attend(stage: Stage, student: int, seconds: float, asked: list[Asked]) -> None:
    """Send a script at random times, without waiting for answers."""
    draw, messages = random.Random(student), script(student)
    times = sorted(draw.uniform(0, seconds) for _ in messages)
    for (text, _), (before, now) in zip(messages, itertools.pairwise([0, *times]), strict=True):
        await asyncio.sleep(now - before)
        asked.append(stage.students.write(student, text))


def spoil_services(stage: Stage, faults: Counter[str], platform: str) -> None:
    draw = random.Random(SEED)

    def is_limited() -> bool:
        limited = draw.random() < 0.05
        faults[f"{platform.title()}'s 429"] += limited
        return limited

    def telegram(method: str, fields: dict[str, Any]) -> Any:
        if method.startswith(("sendM", "sendP", "edit")) and is_limited():
            return refusal(429, "Too Many Requests: retry after 1", retry_after=1)
        return None

    def model() -> str | None:
        (mishap,) = draw.choices([None, "fail", "hang"], [80, 15, 5])
        faults.update([f"model calls that {mishap}"] if mishap else [])
        return mishap

    stage.models.script(facts=facts(), unknowns=unknowns())
    stage.models.mishap = model
    if platform == "discord":
        stage.students.is_limited = is_limited
    else:
        stage.students.api.refuse = telegram


async def strike(stage: Stage, faults: Counter[str], messages: int) -> None:
    """Kill or stop one thing after another, and start each again as a supervisor would."""
    roles = {"the process": ["run"]}
    blows = ["the process"] * 3
    if stage.redis:
        roles = {
            "a worker": ["worker"],
            "the other": ["worker"],
            "the gateway": ["run", "--gateway"],
        }
        blows = ["a worker", "the other", "Redis", "a worker", "the gateway", "the other"]
    running: dict[str, Process] = {role: stage.start(*command) for role, command in roles.items()}
    for number, role in enumerate(itertools.cycle(blows), 1):
        await stage.students.until_answered(max(messages // (BLOWS + 1), 25))
        gently = number % 4 == 0 and role in roles
        faults[
            f"{'SIGTERM' if gently else 'SIGKILL'} to {role.replace('the other', 'a worker')}"
        ] += 1
        print(f"Striking {role}", file=sys.stderr)
        if stage.redis and role == "Redis":
            stage.redis.kill()
            await asyncio.sleep(3)
            stage.redis.start()
            continue
        if gently:
            faults["SIGTERM with a status other than 0"] += bool(await stage.drain(running[role]))
        else:
            stage.kill(running[role])
        running[role] = stage.start(*roles[role])


async def audit(
    stage: Stage, asked: dict[int, list[Asked]], platform: str
) -> tuple[Counter[str], Counter[str]]:
    """Compare what students saw, and what is stored, with what they sent."""
    wrong = Counter(dict.fromkeys(("lost", "out of order", "counted twice", "not counted"), 0))
    seen: Counter[str] = Counter()
    async with open_store(stage.settings) as store:
        for student, messages in asked.items():
            answered = [message for message in messages if message.answers]
            firsts = [message.answers[0] for message in answered]
            wrong["lost"] += len(messages) - len(answered)
            wrong["out of order"] += sum(a[0] > b[0] for a, b in itertools.pairwise(firsts))
            for message, (_, expected) in zip(messages, script(student), strict=True):
                wrong["answered wrongly"] += any(
                    expected not in said for _, said in message.answers
                )
            solved = any(PEARS in said for _, said in messages[-1].answers)
            seen["answered"] += len(answered)
            seen["delivered twice"] += sum(len(message.answers) > 1 for message in messages)
            seen["word problems that the model's faults left unsolved"] += not solved

            records = StudentRecords(store, f"student/{platform}/{student}", time.time)
            stored = Counter(attempt.outcome for attempt in await records.attempts())
            stored["problem"] = sum(bool(p.solution) for p in await records.problems())
            due = Counter(right=3, wrong=3, problem=3 + solved)
            wrong["counted twice"] += (stored - due).total()
            wrong["not counted"] += (due - stored).total()
        wrong["left in the inbox"] = len(await store.namespaces("inbox/"))
    far_end = stage.students if platform == "discord" else stage.students.api
    if platform == "discord":
        seen["sent again, with no sign of the bot"] = far_end.unnoticed
    shown = stage.log.read_text("utf-8") + str(far_end.messages)
    secrets = TOKEN, discord_wire.TOKEN, KEY, PASSWORD
    wrong["secrets in logs or replies"] = sum(s in shown for s in secrets)
    return wrong, seen


async def main(students: int, on_redis: bool, platform: str = "telegram") -> int:
    faults: Counter[str] = Counter()
    asked: dict[int, list[Asked]] = {student: [] for student in range(100, 100 + students)}
    async with staged(on_redis, platform == "discord", llm_timeout=3) as stage:
        spoil_services(stage, faults, platform)
        striking, started = (
            asyncio.create_task(strike(stage, faults, students * 10)),
            time.monotonic(),
        )
        seconds = students * SENDING_SECONDS_EACH
        await asyncio.gather(*(attend(stage, s, seconds, sent) for s, sent in asked.items()))
        waits = [asyncio.create_task(m.answered.wait()) for sent in asked.values() for m in sent]
        await asyncio.wait(waits, timeout=PATIENCE_SECONDS)
        if striking.done():
            striking.result()
        striking.cancel()
        took = time.monotonic() - started
        await _settle(stage)
        wrong, seen = await audit(stage, asked, platform)
    print(f"{len(waits):,} messages from {students} students, in {took:.0f} s")
    for counts in (faults, seen, wrong):
        print("".join(f"\n{count:6,}  {name}" for name, count in counts.items()))
    return int(wrong.total() > 0 or faults["SIGTERM with a status other than 0"] > 0)


async def _settle(stage: Stage) -> None:
    """Restart once more, so that anything still owed is delivered, or shows as delivered twice."""
    stage.close()
    if stage.redis:
        stage.redis.kill()
        stage.redis.start()
    await stage.run()
    for process in list(stage.processes):
        await stage.drain(process)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--redis", action="store_true", help="a gateway and two workers")
    parser.add_argument("--discord", action="store_true", help="in the place of Telegram")
    parser.add_argument("--students", type=int, default=100)
    arguments = parser.parse_args()
    platform = "discord" if arguments.discord else "telegram"
    sys.exit(perform(main(arguments.students, arguments.redis, platform)))
