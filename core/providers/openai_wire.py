"""What Groq and the OpenAI-compatible servers have in common on the wire."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any

from core.values.trouble import ModelTrouble, Trouble

_BY_CODE = {
    "model_not_found": Trouble.RETIRED,
    "model_decommissioned": Trouble.RETIRED,
    "context_length_exceeded": Trouble.TOO_LONG,
    "json_validate_failed": Trouble.GARBLED,
    "tool_use_failed": Trouble.GARBLED,
    "output_parse_failed": Trouble.GARBLED,
}
_BY_STATUS = {
    400: Trouble.REFUSED,
    401: Trouble.REJECTED,
    403: Trouble.REJECTED,
    404: Trouble.RETIRED,
    413: Trouble.TOO_LONG,
    422: Trouble.REFUSED,
    429: Trouble.BUSY,
    498: Trouble.BUSY,  # Groq's flex tier is full
}


def strict_json(schema: dict[str, Any]) -> dict[str, Any]:
    """Build the `response_format` that holds a model to a schema."""
    return {
        "type": "json_schema",
        "json_schema": {"name": "reply", "strict": True, "schema": schema},
    }


def noting_limits(limits: dict[str, int]) -> dict[str, list[Any]]:
    """Give the hooks by which an HTTP client notes each model's tokens a minute."""

    async def note(response: Any) -> None:
        with suppress(LookupError, ValueError):
            limit = int(response.headers["x-ratelimit-limit-tokens"])
            limits[json.loads(response.request.content)["model"]] = limit

    return {"response": [note]}


@contextmanager
def troubles_of(sdk: ModuleType) -> Iterator[None]:
    """Turn an SDK's errors into ours, whose text cannot quote the prompt."""
    try:
        yield
    except sdk.APITimeoutError:
        raise ModelTrouble(Trouble.SLOW) from None
    except sdk.APIStatusError as error:
        raise _trouble(error.status_code, error.body, error.response.headers) from None
    except sdk.APIError:
        raise ModelTrouble(Trouble.DOWN) from None
    except (ValueError, TypeError, LookupError, AttributeError):
        # A 200 that is not a completion, such as a proxy's login page, fails in the parsing.
        raise ModelTrouble(Trouble.GARBLED) from None


def _trouble(status: int, body: object, headers: Mapping[str, str]) -> ModelTrouble:
    said = body.get("error", body) if isinstance(body, dict) else body
    fields = said if isinstance(said, dict) else {"message": said or ""}
    code = str(fields.get("code"))
    trouble = _BY_CODE.get(code) or _BY_STATUS.get(status, Trouble.DOWN)
    if "max completion tokens" in str(fields.get("failed_generation")):  # Groq's cut-off JSON
        trouble = Trouble.TOO_LONG
    named = (f"{name} {str(fields[name])[:40]}" for name in ("code", "param") if fields.get(name))
    return ModelTrouble(
        trouble,
        _seconds(headers.get("retry-after")),
        detail=f"({', '.join([f'status {status}', *named])})",
        reason=str(fields.get("message", "")),
        ran=code == "json_validate_failed",
    )


def _seconds(header: str | None) -> float | None:
    try:
        return float(header or "")
    except ValueError:
        return None
