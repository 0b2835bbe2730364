"""Where the graph goes next. A node that has written the reply always goes to the gate."""

from typing import Literal

from core.agent.state import State
from core.values.acts import Act

Handler = Literal[
    "read", "solve", "teach", "mark", "check", "practise", "draw", "listen", "refer", "converse"
]

HANDLERS: dict[Act, Handler] = {
    Act.READ: "read",
    Act.EDIT: "read",
    Act.RETAKE: "read",
    Act.ASK: "solve",
    Act.CLARIFY: "solve",
    Act.HINT: "teach",
    Act.NEXT_STEP: "teach",
    Act.WHY: "teach",
    Act.SOLUTION: "teach",
    Act.ATTEMPT: "mark",
    Act.MARK: "mark",
    Act.CHECK: "check",
    Act.PRACTICE: "practise",
    Act.ANOTHER: "practise",
    Act.EASIER: "practise",
    Act.BASICS: "practise",
    Act.PLOT: "draw",
    Act.TEX: "draw",
    Act.HELPFUL: "listen",
    Act.CONFUSED: "listen",
    Act.DISPUTE: "listen",
    Act.CORRECT: "listen",
    Act.TEACHER: "refer",
    Act.RESUME: "refer",
    Act.TRACE: "converse",
    Act.HELP: "converse",
    Act.GREET: "converse",
    Act.THANK: "converse",
}


def after_guard(state: State) -> Literal["gate", "recall", Handler]:
    if state.reply:
        return "gate"
    if state.request.act is Act.CHOOSE:
        return "draw" if state.problem.wants in (Act.PLOT, Act.TEX) else "solve"
    handler = HANDLERS[state.request.act]
    if handler == "teach" and state.problem.solution is None:
        return "solve"
    return "recall" if state.request.act is Act.SOLUTION else handler


def after_solve(state: State) -> Literal["gate", "check", "recall", "understand"]:
    if state.reply:
        return "gate"
    if state.request.act is Act.CHECK:
        return "check"
    return "recall" if state.problem.solution or state.job else "understand"


def after_recall(state: State) -> Literal["look_up", "teach"]:
    return "look_up" if state.job else "teach"


def after_understand(state: State) -> Literal["gate", "recall", "check", "practise"]:
    if state.reply:
        return "gate"
    if state.job:
        return "recall"
    return "check" if state.request.act is Act.CHECK else "practise"


def reply_or_model(state: State) -> Literal["gate", "look_up"]:
    return "gate" if state.reply else "look_up"


def after_look_up(state: State) -> Literal["gate", "plan", "draft"]:
    if state.reply:
        return "gate"
    return "plan" if state.job and state.job.needs_splitting else "draft"


def next_part(state: State) -> Literal["investigate", "draft"]:
    job = state.job
    return "investigate" if job and len(job.findings) < len(job.parts) else "draft"


def after_draft(state: State) -> Literal["gate", "verify"]:
    return "gate" if state.reply else "verify"


def after_verify(state: State) -> Literal["gate", "plan"]:
    return "gate" if state.reply else "plan"


def after_remember(state: State) -> Literal["wait", "__end__"]:
    return "wait" if state.problem.pause else "__end__"
