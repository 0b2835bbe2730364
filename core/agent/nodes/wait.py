"""Pause for the student. This runs again on resuming, so it does nothing else."""

from langgraph.types import interrupt

from core.agent.state import Request, State, Update, next_turn
from core.memory.records import Problem


async def wait(state: State) -> Update:
    return next_turn(Request.model_validate(interrupt(waiting_for(state.problem))))


def waiting_for(problem: Problem) -> dict[str, str | int]:
    """Describe a pause, so that a checkpoint that has fallen behind its record is not resumed."""
    return {"pause": str(problem.pause), "turn": problem.turn}
