"""And and or, for verdicts that may be None: cannot tell."""

from collections.abc import Iterable


def all_of(verdicts: Iterable[bool | None]) -> bool | None:
    """Give False if any is False, else None if any is None."""
    return _decided_by(False, verdicts)


def any_of(verdicts: Iterable[bool | None]) -> bool | None:
    """Give True if any is True, else None if any is None."""
    return _decided_by(True, verdicts)


def _decided_by(decisive: bool, verdicts: Iterable[bool | None]) -> bool | None:
    outcome: bool | None = not decisive
    for verdict in verdicts:
        if verdict is None:
            outcome = None
        elif verdict == decisive:
            return decisive
    return outcome
