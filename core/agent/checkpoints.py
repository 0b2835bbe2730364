"""What a checkpoint holds: where the graph has paused, and little else."""

from typing import Any

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from core.agent.state import CHECKPOINTED, Request, State, Turn
from core.messages import Event
from core.records.problems import Problem

_OF_ONE_TURN = State.model_fields.keys() - Turn.model_fields.keys()


class LeanSerializer(JsonPlusSerializer):
    """Leaves out what `wait` replaces on resuming, since the answer brings the problem's record."""

    def __init__(self) -> None:
        super().__init__(allowed_msgpack_modules=[(k.__module__, k.__name__) for k in CHECKPOINTED])

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        is_checkpoint = isinstance(obj, dict) and "problem" in obj.get("channel_values", ())
        return super().dumps_typed(_lean(obj) if is_checkpoint else obj)


def _lean(checkpoint: dict[str, Any]) -> dict[str, Any]:
    values = {k: v for k, v in checkpoint["channel_values"].items() if k not in _OF_ONE_TURN}
    problem, request = values["problem"], values["request"]
    event = Event(id=request.event.id, person=request.event.person, chat=request.event.chat)
    values["problem"] = Problem(id=problem.id, pause=problem.pause)
    values["request"] = Request(act=request.act, event=event)

    def held(versions: dict[str, Any]) -> dict[str, Any]:  # an empty channel starts no node
        return {channel: version for channel, version in versions.items() if channel in values}

    seen = {node: held(versions) for node, versions in checkpoint["versions_seen"].items()}
    return checkpoint | {
        "channel_values": values,
        "channel_versions": held(checkpoint["channel_versions"]),
        "versions_seen": {node: versions for node, versions in seen.items() if versions},
    }
