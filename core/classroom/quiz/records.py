"""What is stored of a quiz while it runs. Its questions and answers are an assignment's."""

from enum import StrEnum

from core.classroom.classes import class_records
from core.messages import Chat
from core.records.problems import Solution
from core.services.services import Services
from core.storage.records import DAY
from core.storage.store import Entry
from core.values.record import Record

_RUNNING = "quizzes"
_DAYS = 1


class Phase(StrEnum):
    READY = "ready"  # the question is posted next
    POSTED = "posted"  # it is on its way, and its timer starts when it arrives
    OPEN = "open"
    CLOSED = "closed"  # presses that are in flight can still be stored
    EXPLAINED = "explained"  # the results are on their way
    OVER = "over"  # the last message is posted next


class Quiz(Record):
    classroom: str
    assignment: str
    platform: str
    chat: Chat
    seconds: int
    leaderboard: bool
    index: int = 0  # of the question
    asked: int = 0  # how many questions have been posted
    postings: int = 0  # which is more, if one was asked again after a restart
    phase: Phase = Phase.READY
    until: float  # when this phase ends

    @property
    def takes_answers(self) -> bool:
        return self.phase in (Phase.POSTED, Phase.OPEN)


class Script(Record):
    """What the class is shown of one question."""

    solution: Solution
    causes: dict[str, str]  # the misconception behind a wrong option, by its label


async def running(services: Services) -> list[Quiz]:
    return list((await services.records_in(_RUNNING).read_all("", Quiz)).values())


async def quiz_in(services: Services, class_id: str) -> Quiz | None:
    return await services.records_in(_RUNNING).read(class_id, Quiz)


async def move(services: Services, old: Quiz | None, new: Quiz | None) -> bool:
    """Start, advance or end a quiz, unless someone else has just done so."""
    either = old or new
    assert either
    value = new.model_dump_json() if new else None
    entry = Entry(either.classroom, value, services.clock() + _DAYS * DAY)
    stored = await services.store.get(_RUNNING, either.classroom)
    is_same = (Quiz.model_validate_json(stored) if stored else None) == old
    return is_same and await services.store.swap(_RUNNING, entry, stored)


async def put_scripts(services: Services, quiz: Quiz, scripts: list[Script]) -> None:
    records = class_records(services, quiz.classroom)
    for index, script in enumerate(scripts):
        records.put(f"quiz/{quiz.assignment}/{index}", script, _DAYS)
    await records.save()


async def script_of(services: Services, quiz: Quiz) -> Script | None:
    records = class_records(services, quiz.classroom)
    return await records.read(f"quiz/{quiz.assignment}/{quiz.index}", Script)
