"""What a class keeps of a turn."""

from core import wording
from core.acts import Act
from core.agent.kit import Kit
from core.agent.state import State
from core.classroom.budget import charge
from core.classroom.register import live_classes
from core.classroom.review.cases import Kind, file_case
from core.classroom.safeguarding import raise_concern
from core.classroom.statistics.work import note_work
from core.memory.notebook import Notebook
from core.messages import Check


async def note_turn(state: State, kit: Kit, notebook: Notebook) -> None:
    """Note a turn for its classes, before the student's notebook is saved."""
    request = state.request
    tokens = sum(visit.prompt_tokens + visit.reply_tokens for visit in state.visits)
    await charge(notebook, request.rules.budgeted, tokens)
    if state.reply and any(line.say == wording.CARE for line in state.reply.lines):
        await raise_concern(kit, request.event, request.text or state.problem.question)
        return  # no teacher sees any of it
    await note_work(state, kit, notebook)
    if kind := _for_review(state):
        note = request.text if request.act is Act.CORRECT else ""
        for room in await live_classes(kit, request.rules.shown_to):
            await file_case(kit, room, request.event.person, state.problem, kind, note)


def _for_review(state: State) -> Kind | None:
    solution = state.problem.solution
    if solution is None:
        return None
    if state.request.act in (Act.DISPUTE, Act.CORRECT):
        return "disputed"
    is_ours = solution.by in ("engine", "model") and not (solution.general or solution.approved)
    return "unchecked" if is_ours and solution.check is Check.UNCHECKED else None
