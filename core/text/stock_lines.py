"""The sentences that later code acts on. Each says what kind it is, so none is ever compared."""

from core.messages import Line, LineKind
from core.text import wording

CARE = Line(say=wording.CARE, kind=LineKind.CARE)
OFF_TOPIC = Line(say=wording.OFF_TOPIC, kind=LineKind.TURNED_AWAY)
NEW_ORDERS = Line(say=wording.NEW_ORDERS, kind=LineKind.TURNED_AWAY)
BLOCKED = Line(say=wording.BLOCKED, kind=LineKind.TURNED_AWAY)
DID_NOT_FOLLOW = Line(say=wording.DID_NOT_FOLLOW, kind=LineKind.TURNED_AWAY)
KEPT_BACK = Line(say=wording.KEPT_BACK, kind=LineKind.KEPT_BACK)
LAST_HINT = Line(say=wording.LAST_HINT, kind=LineKind.LAST_HINT)
NO_MODEL = Line(say=wording.NO_MODEL, kind=LineKind.NO_MODEL)
