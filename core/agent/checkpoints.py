"""What a checkpoint holds: where the graph has paused, and little else."""

from typing import Any

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from core.agent.state import CHECKPOINTED, Request, State, Turn
from core.messages import Event
from core.records.problems import Problem

_PAUSED = "paused"


class LeanSerializer(JsonPlusSerializer):
    """Leaves out what `wait` replaces on resuming, since the answer brings the problem's record."""

    def __init__(self) -> None:
        super().__init__(allowed_msgpack_modules=[(k.__module__, k.__name__) for k in CHECKPOINTED])

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        is_checkpoint = isinstance(obj, dict) and "problem" in obj.get("channel_values", ())
        return super().dumps_typed(_lean(obj) if is_checkpoint else obj)

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        loaded = super().loads_typed(data)
        if isinstance(loaded, dict) and _PAUSED in loaded:
            loaded["channel_values"] |= dict(Turn.model_validate_json(loaded.pop(_PAUSED)))
        return loaded


def _lean(checkpoint: dict[str, Any]) -> dict[str, Any]:
    values = checkpoint["channel_values"]
    problem, request = values["problem"], values["request"]
    event = Event(id=request.event.id, person=request.event.person, chat=request.event.chat)
    paused = Turn(
        request=Request(act=request.act, event=event),
        problem=Problem(id=problem.id, pause=problem.pause),
    )
    triggers = {name: value for name, value in values.items() if name not in State.model_fields}
    kept = triggers.keys() | Turn.model_fields.keys()

    def held(versions: dict[str, Any]) -> dict[str, Any]:  # an empty channel starts no node
        return {channel: version for channel, version in versions.items() if channel in kept}

    seen = {node: held(versions) for node, versions in checkpoint["versions_seen"].items()}
    return checkpoint | {
        _PAUSED: paused.model_dump_json(exclude_defaults=True),
        "channel_values": triggers,
        "channel_versions": held(checkpoint["channel_versions"]),
        "versions_seen": {node: versions for node, versions in seen.items() if versions},
    }
