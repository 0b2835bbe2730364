"""Pass a problem to the student's teacher, and take it up again when the answer comes."""

from core.agent.replies import give_hint, give_solution, say
from core.agent.state import State, Update
from core.classroom.classes import live_classes
from core.classroom.review.cases import file_case, is_waiting
from core.messages import Button, Status
from core.records.student import BUTTON_DAYS
from core.services.services import Services
from core.text import class_wording
from core.values.acts import Act, Pause
from core.values.record import Record


class Unsent(Record):
    """A message for a teacher, while the student chooses which."""

    note: str = ""


async def refer(state: State, services: Services) -> Update:
    return _resume(state) if state.request.act is Act.RESUME else await _ask(state, services)


async def _ask(state: State, services: Services) -> Update:
    request, problem = state.request, state.problem
    rooms = await live_classes(services, request.rules.may_ask)
    records = services.records_of(request.event.person)
    asked = [room for room in rooms if await is_waiting(records, room, problem)]
    rooms = asked or [room for room in rooms if room.id in problem.shown_to] or rooms
    if not rooms:
        return say(Status.DECLINED, class_wording.NO_TEACHER)
    if not problem.question:
        return say(Status.ASKS, class_wording.NOTHING_TO_ASK)
    note, unsent = request.text if request.text != problem.question else "", f"unsent/{problem.id}"
    number = 0 if len(rooms) == 1 else request.number
    if number is None or number >= len(rooms):
        choices = tuple(
            Button(action=f"{Act.TEACHER}{n}", label=room.name, token="")
            for n, room in enumerate(rooms, 1)
        )
        records.put(unsent, Unsent(note=note), BUTTON_DAYS)
        await records.save()
        return say(Status.ASKS, class_wording.WHICH_TEACHER, buttons=choices)
    note = note or (await records.read(unsent, Unsent) or Unsent()).note
    if not await file_case(services, rooms[number], request.event.person, problem, "asked", note):
        return say(Status.DECLINED, class_wording.TOO_MANY_WAITING)
    return say(Status.DONE, class_wording.ASKED) | {"problem": problem.but(pause=Pause.REVIEW)}


def _resume(state: State) -> Update:
    """The teacher's verdict is already on the problem. The gate decides how much of it shows."""
    problem = state.problem.but(pause=None)
    solution = problem.solution
    if solution is None:
        return say(Status.DONE, class_wording.CARRY_ON) | {"problem": problem}
    if solution.approved or not problem.open:
        return give_solution(problem, solution)
    return give_hint(problem, solution, problem.hints_used)
