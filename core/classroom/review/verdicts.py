"""What a teacher's verdict does: to the student's problem, to the class's notes, and by letter."""

import re
from contextlib import suppress

from core.classroom.records import Classroom
from core.classroom.review import wording as review_wording
from core.classroom.review.cases import Waiting, close
from core.classroom.roster import studied_by
from core.maths.results import Answer, Hint, Proposal, ShownStep
from core.media.transcript import MediaError
from core.messages import Button, Check, Reply, Status
from core.records.problems import Problem, Solution
from core.records.student import StudentRecords
from core.services.services import Services
from core.text import wording
from core.text.buttons import buttons
from core.values.acts import Act
from core.values.buttons import Token, owner_tag
from core.values.record import Record

UNIT_WORDS = 3  # "km per hour"
_SIGNS = ("sqrt", "pi", "and", "or")
_APPROVED = "approved/"
_LEAD_IN = re.compile(r"(?:the )?answer(?: is|:)\s*|it(?: i|')s\s+", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d]{2,}|[$£€₹¥]")


class Approved(Record):
    """A student's question that is now in a class's notes, so that erasure can find it."""

    classroom: str
    note: str
    question: str


async def approved_for(records: StudentRecords) -> list[Approved]:
    return list((await records.read_all(_APPROVED, Approved)).values())


async def teachers_solution(services: Services, problem: Problem, text: str) -> Solution:
    """Make a solution of a teacher's words. Its answer is their last or first line, if maths."""
    parts = [part.strip() for part in re.split(r"[\n;]", text) if part.strip()]
    said_outright = [part for part in parts if _LEAD_IN.match(part)]
    answer = None
    for part in (*said_outright, parts[-1], parts[0]):
        if answer := await _as_answer(services, _LEAD_IN.sub("", part, count=1).rstrip(".")):
            parts.remove(part)
            break
    old = problem.solution
    return Solution(
        by="teacher",
        heading=old.heading if old else problem.question,
        maths=old.maths if old else None,
        reading=old.reading if old else None,
        steps=tuple(ShownStep(part, None) for part in parts),
        answer=answer,
        check=Check.UNCHECKED,
        basis="",
        skill=old.skill if old else None,
        hints=(Hint(wording.FIRST_HINT),),
        approved=True,
    )


async def _as_answer(services: Services, text: str) -> Answer | None:
    answer = (await services.engine.audit(Proposal("", (), answer=text))).answer
    if answer is None:
        return None
    unit = [w for w in _WORD.findall(text) if w not in (*_SIGNS, *_WORD.findall(answer.maths.text))]
    if len(unit) > UNIT_WORDS or (unit and unit[0].isalpha() and text.startswith(unit[0])):
        return None  # "Add 3 first" is advice, and not 3
    return Answer(answer.maths, answer.srepr, text if unit else "")


async def approve(services: Services, room: Classroom, waiting: Waiting) -> bool:
    """Vouch for the tutor's solution, and say whether it joined the class's notes."""
    solution = waiting.problem.solution
    assert solution is not None
    solution = solution.but(approved=True, doubted=False)
    await _revise(services, waiting, solution=solution)
    return await _settle(services, room, waiting, solution, [review_wording.WAS_APPROVED])


async def correct(
    services: Services, room: Classroom, waiting: Waiting, solution: Solution, text: str
) -> bool:
    """Put a teacher's solution in the place of the tutor's."""
    await _revise(
        services, waiting, solution=solution, retelling=None, solved=False, steps_walked=0
    )
    # One who is still working, and asked nothing, is not told the answer unasked.
    is_unasked = waiting.case.kind == "unchecked" and waiting.problem.open
    said = [review_wording.KEY_CHANGED] if is_unasked else [review_wording.WAS_ANSWERED, text]
    return await _settle(services, room, waiting, solution, said, resumes=not is_unasked)


async def reply(services: Services, room: Classroom, waiting: Waiting, text: str) -> None:
    """Send a teacher's words, and leave the solution as it is."""
    await _write(services, room, waiting, [review_wording.TEACHER_SAYS, text])
    await close(services, room, waiting)


async def dismiss(services: Services, room: Classroom, waiting: Waiting) -> None:
    if waiting.case.kind == "asked":  # they were promised a letter
        await _write(services, room, waiting, [review_wording.WAS_DISMISSED])
    await close(services, room, waiting)


async def _revise(services: Services, waiting: Waiting, **changes: object) -> None:
    records, problem = services.records_of(waiting.student), waiting.problem
    await records.update(
        f"problem/{problem.id}",
        Problem,
        lambda now: (now or problem).but(**changes),
        records.work_days,
    )


async def _settle(
    services: Services,
    room: Classroom,
    waiting: Waiting,
    solution: Solution,
    said: list[str],
    resumes: bool = False,
) -> bool:
    """The case is closed last, so that a failure part-way can be tried again."""
    is_noted = False
    with suppress(MediaError):  # the notes are full
        question = services.policy.mask(solution.question)
        added = await services.library.add_answer(room.id, question, "\n".join(written(solution)))
        records = services.records_of(waiting.student)
        source = Approved(classroom=room.id, note=added.note.id, question=question)
        records.put(f"{_APPROVED}{room.id}/{added.note.id}", source, None)
        await records.save()
        is_noted = True
    await _write(services, room, waiting, said, resumes)
    await close(services, room, waiting)
    return is_noted


def written(solution: Solution) -> list[str]:
    """Write a solution in plain text, a step to a line."""
    answer = solution.answer
    steps = [f"{s.say}: {s.maths.text}" if s.maths else s.say for s in solution.steps]
    return steps + ([f"{wording.ANSWER}: {answer.words or answer.maths.text}"] if answer else [])


async def _write(
    services: Services, room: Classroom, waiting: Waiting, said: list[str], resumes: bool = False
) -> None:
    """Write to the student, with a button that resumes the problem. It waits out an exam."""
    records, problem, now = services.records_of(waiting.student), waiting.problem, services.clock()
    number = waiting.case.number
    token = str(Token(owner_tag(records.namespace), problem.id, number % 10**6, Act.RESUME))
    offered: tuple[Button, ...] = ()
    if problem.solution or resumes:
        records.put_button(token, "live")
        await records.save()
        offered = (buttons(Act.RESUME)[0].but(token=token),)
    head = review_wording.about_question(room.name, services.policy.veil(problem.question))
    letter = Reply.saying(Status.DONE, head, *said, buttons=offered, problem=problem.id)
    exams = [r.exam.end for r in await studied_by(services, records) if r.exam and r.in_exam(now)]
    letter = await services.gate.admit(letter)
    await services.outbox.send(
        waiting.student, letter, f"case/{room.id}/{number}", at=max(exams, default=None)
    )
