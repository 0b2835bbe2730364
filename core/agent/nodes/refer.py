"""Pass a problem to the student's teacher, and take it up again when the answer comes."""

from core.acts import Act, Pause
from core.agent.kit import Kit
from core.agent.replies import give_hint, give_solution, say
from core.agent.state import State, Update
from core.classroom import words
from core.classroom.register import live_classes
from core.classroom.review.cases import file_case
from core.messages import Button, Status


async def refer(state: State, kit: Kit) -> Update:
    return _resume(state) if state.request.act is Act.RESUME else await _ask(state, kit)


async def _ask(state: State, kit: Kit) -> Update:
    request, problem = state.request, state.problem
    rooms = await live_classes(kit, request.rules.may_ask)
    rooms = [room for room in rooms if room.id in problem.shown_to] or rooms
    if not rooms:
        return say(Status.DECLINED, words.NO_TEACHER)
    if not problem.question:
        return say(Status.ASKS, words.NOTHING_TO_ASK)
    number = 0 if len(rooms) == 1 else request.number
    if number is None or number >= len(rooms):
        choices = tuple(
            Button(action=f"{Act.TEACHER}{n}", label=room.name, token="")
            for n, room in enumerate(rooms, 1)
        )
        noted = problem.but(last_attempt=request.text or problem.last_attempt)
        return say(Status.ASKS, words.WHICH_TEACHER, buttons=choices) | {"problem": noted}
    room = rooms[number]
    note = request.text if request.text != problem.question else ""
    if not await file_case(kit, room, request.event.person, problem, "asked", note):
        return say(Status.DECLINED, words.TOO_MANY_WAITING)
    return say(Status.DONE, words.ASKED) | {"problem": problem.but(pause=Pause.REVIEW)}


def _resume(state: State) -> Update:
    """The teacher's verdict is already on the problem. The gate decides how much of it shows."""
    problem = state.problem.but(pause=None)
    solution = problem.solution
    if solution is None:
        return say(Status.DONE, words.CARRY_ON) | {"problem": problem}
    if solution.approved or not problem.open:
        return give_solution(problem, solution)
    return give_hint(problem, solution, problem.hints_used)
