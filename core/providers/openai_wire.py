"""What Groq and the OpenAI-compatible servers have in common on the wire."""

from collections.abc import Iterator
from contextlib import contextmanager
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
    401: Trouble.REJECTED,
    403: Trouble.REJECTED,
    404: Trouble.RETIRED,
    413: Trouble.TOO_LONG,
    429: Trouble.BUSY,
    498: Trouble.BUSY,  # Groq's flex tier is full
}


def strict_json(schema: dict[str, Any]) -> dict[str, Any]:
    """Build the `response_format` that holds a model to a schema."""
    return {
        "type": "json_schema",
        "json_schema": {"name": "reply", "strict": True, "schema": schema},
    }


@contextmanager
def troubles_of(sdk: ModuleType) -> Iterator[None]:
    """Turn an SDK's errors into ours, dropping their text, which can quote the prompt."""
    try:
        yield
    except sdk.APITimeoutError:
        raise ModelTrouble(Trouble.SLOW) from None
    except sdk.APIStatusError as error:
        trouble = _BY_CODE.get(_code(error.body)) or _BY_STATUS.get(error.status_code, Trouble.DOWN)
        raise ModelTrouble(trouble, _seconds(error.response.headers.get("retry-after"))) from None
    except sdk.APIError:
        raise ModelTrouble(Trouble.DOWN) from None
    except (ValueError, TypeError, LookupError, AttributeError):
        # A 200 that is not a completion, such as a proxy's login page, fails in the parsing.
        raise ModelTrouble(Trouble.GARBLED) from None


def _code(body: object) -> str:
    detail = body.get("error", body) if isinstance(body, dict) else None
    return str(detail.get("code")) if isinstance(detail, dict) else ""


def _seconds(header: str | None) -> float | None:
    try:
        return float(header or "")
    except ValueError:
        return None
