"""/history: list the student's problems, and reopen one."""

import re
import unicodedata

from core.commands.context import Decision
from core.commands.running import CommandCall
from core.memory import wording
from core.memory.embedding import cosines
from core.memory.episodes import Episode, put_recall, read_episodes
from core.messages import Reply, Status
from core.values.acts import Act
from core.values.record import Record

PAGE = 8
LISTED = "history"
NEAR_ENOUGH = 0.45  # in meaning, to count as found
_NUMBER = re.compile(r"(?:open\s+|#)?(\d{1,4})\.?", re.IGNORECASE)
_HOW = "Press a number, or send /history 1, to reopen one. To search: /history fractions"
_GONE = "I no longer have that one. Send /history for those that I do."


class Listed(Record):
    """The list that the student last saw, so that its numbers hold while they reopen problems."""

    problems: tuple[str, ...]


async def history(call: CommandCall) -> Decision:
    if call.pressed == "older":
        start, _, query = call.argument.partition(" ")
        return await _list(call, query, int(start))
    if call.pressed:
        return await _reopen(call, call.argument)
    if not (number := _NUMBER.fullmatch(call.argument)):
        return await _list(call, call.argument, 0)
    records = call.context.records
    listed = await records.read(LISTED, Listed)
    problems = listed.problems if listed else tuple(await read_episodes(records))
    if not problems:
        return Reply.saying(Status.DONE, wording.NOTHING_YET)
    if not 1 <= int(number[1]) <= len(problems):
        text = f"The list has {wording.counted(len(problems), 'problem')}. Send /history to see it."
        return Reply.saying(Status.ASKS, text)
    return await _reopen(call, problems[int(number[1]) - 1])


async def _list(call: CommandCall, query: str, start: int) -> Reply:
    context = call.context
    episodes = await read_episodes(context.records)
    if not episodes:
        return Reply.saying(Status.DONE, wording.NOTHING_YET)
    found = await _search(call, query, episodes) if query else list(episodes)
    page = list(enumerate(found[start : start + PAGE], start + 1))
    if not page:
        return Reply.saying(Status.DONE, "I found none like that. Send /history to see them all.")
    context.records.put(LISTED, Listed(problems=tuple(found[: start + PAGE])), 1)

    rows = [_row(number, episodes[problem], context.now) for number, problem in page]
    buttons = [call.button(f"open{n - start}", str(n), problem, once=False) for n, problem in page]
    if start + PAGE < len(found):
        buttons.append(call.button("older", "Older", f"{start + PAGE} {query}", once=False))
    heading = f"Your problems ({start + 1} to {page[-1][0]} of {len(found)}):"
    return Reply.saying(Status.DONE, heading, *rows, _HOW, buttons=tuple(buttons))


def _row(number: int, episode: Episode, now: float) -> str:
    about = f"{wording.ENDINGS[episode.outcome]}, {wording.ago(now - episode.at)}"
    return f"{number}. {wording.shortened(episode.question, 90)} ({about})"


async def _search(call: CommandCall, query: str, episodes: dict[str, Episode]) -> list[str]:
    """Find those that hold every word, or failing that, those that are near in meaning."""
    words = [_plain(word) for word in query.split()]

    def holds_them(episode: Episode) -> bool:
        text = _plain(episode.question + wording.skill_name(episode.skill))
        return all(word.removesuffix("s") in text for word in words)

    if found := [problem for problem, episode in episodes.items() if holds_them(episode)]:
        return found
    near = await cosines(query, episodes, call.context.records, call.context.services, PAGE)
    return [problem for problem, cosine in near.items() if cosine >= NEAR_ENOUGH]


def _plain(text: str) -> str:
    """Write maths as typed and maths as printed alike: x^2 - 1 and x² − 1."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("−", "-")
    return re.sub(r"[\s^*×]", "", text).replace("sqrt", "√")


async def _reopen(call: CommandCall, problem_id: str) -> Decision:
    """Hand the problem to the graph, whose guard and gate apply today's class rules to it."""
    context = call.context
    problem = await context.records.problem(problem_id)
    if problem is None or problem.solution is None:
        return Reply.saying(Status.DECLINED, _GONE)
    put_recall(context.records, context.event.id, [problem.id], None, context.now)
    act = Act.PRACTICE if problem.open else Act.SOLUTION
    return context.turn(problem, act, private=not context.event.chat.direct)
