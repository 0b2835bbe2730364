"""For each aim that the vocabulary can name, the function that builds its task from the parts."""

from collections.abc import Callable

from core.maths.requests.aims import calculus, curves, equations, expressions, natural, numbers
from core.maths.requests.parts import Parts
from core.maths.task import Task

AIMS: dict[str, Callable[[Parts], Task]] = (
    natural.AIMS | numbers.AIMS | expressions.AIMS | equations.AIMS | calculus.AIMS | curves.AIMS
)
