"""Every skill's generator of questions."""

from functools import cache

from core.maths import catalogue
from core.maths.dice import GENERATORS, Generator
from core.maths.situations.practice import from_situations


@cache
def generators() -> dict[str, Generator]:
    """List them by skill. A topic's own functions register themselves as it is imported."""
    catalogue.modules("practice")
    return from_situations() | GENERATORS
