"""Pause for the student. This runs again on resuming, so it does nothing else."""

from langgraph.types import interrupt

from core.agent.state import State, Turn, Update, next_turn


async def wait(state: State) -> Update:
    # The answer brings the problem's record with it, so a checkpoint can never be out of date.
    return next_turn(Turn.model_validate(interrupt({"pause": str(state.problem.pause)})))
