"""A fault becomes a log line for the operator and a kind reply for the student."""

import logging

from core.inbox import wording as inbox_wording
from core.messages import Reply, Status
from core.text.wording import FAILED
from core.values import metrics
from core.values.errors import StoreFull, StoreUnavailable

log = logging.getLogger(__name__)

MOST_TRIES = 5  # a message that was in hand at this many crashes may be what causes them


class KeepsCrashing(Exception):
    """A message is given up, so that it cannot stop the tutor for ever."""

    def __str__(self) -> str:
        return "A message was given up after repeated crashes."


_KNOWN: dict[type[Exception], tuple[str, str]] = {
    StoreFull: ("store-full", inbox_wording.FULL),
    StoreUnavailable: ("store-unavailable", inbox_wording.UNREACHABLE),
    KeepsCrashing: ("crashes", FAILED),
}


def apology(error: Exception) -> Reply:
    cause, said = _KNOWN.get(type(error), ("error", FAILED))
    log.error(str(error) if type(error) in _KNOWN else "A turn failed", exc_info=error)
    metrics.FAULTS.labels(cause).inc()
    return Reply.saying(Status.FAILED, said)
