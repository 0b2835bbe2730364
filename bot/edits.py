"""A message that is edited is asked again, if its words have changed."""

import hashlib
from datetime import datetime, timedelta

# Both platforms also report an edit when a link unfolds or a message is pinned. The tutor knows
# such a repeat by its id, but only for a few days.
EDITABLE = timedelta(days=1)


def version_id(message_id: str, text: str) -> str:
    """Name one wording of a message."""
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
    return f"{message_id}~{digest[:8]}"


def is_fresh_edit(written: datetime, edited: datetime | None, now: datetime) -> bool:
    return edited is not None and now - written <= EDITABLE
