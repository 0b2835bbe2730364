"""The gentle reply, for when we are not sure."""

from core.messages import Line, LineKind, Reply
from core.safety import wording


def check_in(reply: Reply, contacts: str) -> Reply:
    """Ask a student whether they are all right, in private, and then go on with a reply."""
    asked = Line(say=wording.CHECK_IN, kind=LineKind.CHECK_IN), Line(say=contacts)
    return reply.but(lines=(*asked, *reply.lines), private=True, notice=False)
