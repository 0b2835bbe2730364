"""Get two translations at once, solve each, and label the result by whether they agree."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from core.agent.setting_up import wording
from core.agent.setting_up.prompts import AGAIN, Dissection, Restatement, Translation, Unknowns, Way
from core.maths.results import Question
from core.maths.topics.stories.data import SetUp, Tried
from core.messages import Check
from core.providers.models import Call
from core.records.problems import Solution
from core.services.services import Services, read_json
from core.values.trouble import ModelTrouble, Trouble

_OF_THIS_REPLY = (Trouble.GARBLED, Trouble.TOO_LONG)  # a different prompt may do better


@dataclass(frozen=True)
class Outcome:
    solution: Solution | None = None
    trouble: ModelTrouble | None = None  # no model could be asked
    is_other: bool = False  # a model says that it is not a question to translate


async def set_up(question: Question, ways: Sequence[Way], services: Services) -> Outcome:
    """Ask again, once, for a translation that fails its checks, or for both if they disagree."""
    latest: dict[int, Tried] = {}
    every: list[Tried] = []
    notes = dict.fromkeys(range(len(ways)), "")
    for _ in range(2 if services.retries else 1):
        calls = [_call(ways[n], question.text, note) for n, note in notes.items()]
        replies = await services.together(calls)
        if any(not (isinstance(reply, ModelTrouble) or reply.ok) for reply in replies):
            return Outcome(is_other=True)
        troubles = [r for r in replies if isinstance(r, ModelTrouble)]
        lasting = [error for error in troubles if error.trouble not in _OF_THIS_REPLY]
        if lasting and not every:
            return Outcome(trouble=lasting[0])  # nobody has said that it is fit for a child
        tried = await asyncio.gather(*(_try(question, reply, services) for reply in replies))
        latest |= dict(zip(notes, tried, strict=True))
        every += tried
        first, second = latest.values()
        if first.sound and second.sound and first.agrees_with(second):
            return Outcome(_solution(question, first, Check.ALGEBRA_CHECKED, wording.AGREED))
        if not (first.solved or second.solved) and not _is_story(replies[0]):
            break  # it is the engine that cannot do it
        unsound = {n: f"{AGAIN} {t.fault}".strip() for n, t in latest.items() if not t.sound}
        notes = unsound or dict.fromkeys(latest, AGAIN)
    return Outcome(_likeliest(question, every))


def _call(way: Way, question: str, note: str) -> Call[Translation]:
    prompt = replace(way.prompt(question, note), effort="medium" if note else "low")
    return Call(way.role, prompt, partial(read_json, way.shape))


def _is_story(reply: Translation | ModelTrouble) -> bool:
    return not isinstance(reply, Restatement | Dissection | ModelTrouble)


async def _try(question: Question, reply: Translation | ModelTrouble, services: Services) -> Tried:
    if isinstance(reply, ModelTrouble):
        return Tried(None)
    if isinstance(reply, Restatement):
        return await services.engine.try_wording(question, reply.command)
    if isinstance(reply, Dissection):
        command = f"{reply.verb} {' and '.join(reply.maths)}"
        return await services.engine.try_wording(question, command)
    meanings = (("x", reply.asked_x), ("y", reply.unknown_y)) if isinstance(reply, Unknowns) else ()
    written = SetUp(tuple(reply.equations), tuple(reply.find), reply.unit, meanings)
    return await services.engine.try_story(question.text, written)


def _likeliest(question: Question, every: Sequence[Tried]) -> Solution | None:
    """Show the set-up that has most to be said for it, for the student to judge."""
    solved = [tried for tried in every if tried.solved]
    if not solved:
        return None
    best = max(solved, key=lambda tried: (tried.sound, sum(map(tried.agrees_with, solved))))
    is_opposed = any(tried.sound and not tried.agrees_with(best) for tried in solved)
    doubt = wording.DISAGREED if is_opposed else wording.ALONE
    basis = f"{wording.failed(best.fault) if best.fault else doubt} {wording.JUDGE_IT}"
    shown = _solution(question, best, Check.UNCHECKED, basis)
    return shown.but(doubted=is_opposed or not best.sound)


def _solution(question: Question, tried: Tried, check: Check, basis: str) -> Solution:
    assert tried.solved is not None
    solution = Solution.from_engine(tried.solved).but(check=check, basis=basis)
    # A story's equations are steps, for the student to find.
    return (
        solution.but(heading=question.text, maths=None, reading=None) if tried.story else solution
    )
