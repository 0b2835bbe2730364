"""An export is no way past a class's rules: it leaves out the tutor's words that are kept back."""

from typing import Any

from core.commands.context import EventContext
from core.privacy.wording import LEFT_OUT
from core.records.problems import Problem

_WORKED = ("solution", "retelling", "reasoning")
_SAID = {"tutor", "summary", "reply", "lines", "answer", "plot"}
_OF_THE_TUTOR = ("conversation/", "held/", "letter/", "reply/")  # may hold those fields


async def withhold(context: EventContext, records: dict[str, Any]) -> tuple[dict[str, Any], bool]:
    """Replace each solution that the student may not see now, and say whether there was one."""
    barred = [
        key
        for key, record in records.items()
        if key.startswith("problem/") and await context.withholds(Problem.model_validate(record))
    ]
    # The key of a set question is the teacher's, and may outlast the problem that it was for.
    records = {k: _keyless(v) if k.startswith("work/") else v for k, v in records.items()}
    if not barred:
        return records, False
    changed = {
        key: _blanked(value) for key, value in records.items() if key.startswith(_OF_THE_TUTOR)
    }
    for key in barred:
        changed[key] = records[key] | {name: LEFT_OUT for name in _WORKED if records[key].get(name)}
    return records | changed, True


def _keyless(work: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in work.items() if name != "key"}


def _blanked(value: Any) -> Any:
    if isinstance(value, list):
        return [_blanked(each) for each in value]
    if isinstance(value, dict):
        return {k: LEFT_OUT if k in _SAID and v else _blanked(v) for k, v in value.items()}
    return value
