"""Read what follows /plot: some maths, and perhaps a range."""

import re
from dataclasses import dataclass
from math import isfinite

from core.maths import tree
from core.maths.errors import Malformed
from core.maths.notation import Candidate, clean, read
from core.maths.plotting.paths import parameter_of
from core.maths.plotting.scene import (
    Scene,
    angles,
    axes_of,
    is_inequality,
    limited,
    mentions_degrees,
    scene_of,
    span_of,
)
from core.maths.requests.pieces import BrokenMaths
from core.maths.results import Conventions, Question
from core.maths.tree import Node, Relation, variables

_OPENING = re.compile(
    r"^\s*(?:please\s+)?(?:plot|graph|sketch|draw)\b(?:\s+(?:the|a)\s+(?:graphs?|curves?|lines?|"
    r"circle|ellipse|parabola|hyperbola|(?:polar|parametric) (?:curve|equations?)|region|function)"
    r"(?:\s+of)?)?\s*:?",
    re.IGNORECASE,
)
_RANGES = tuple(
    re.compile(rf"[\s,]+(?:(?:for|with)\s+[a-zθ]\s+)?{pattern}\s*$", re.IGNORECASE)
    for pattern in (
        r"from\s+(?:[a-zθ]\s*=)?(.+?)\s+to\s+(?:[a-zθ]\s*=)?(.+?)\.?",
        r"between\s+(?:[a-zθ]\s*=)?(.+?)\s+and\s+(?:[a-zθ]\s*=)?(.+?)\.?",
        r"(?:on|over|in)\s*[\[(]([^,]+),([^,]+)[\])]",
    )
)
_SEPARATOR = re.compile(r"[\s,]*(?:\n|;|\b(?:for|where|with)\b(?=.*[<>≤≥∈=]))\s*", re.IGNORECASE)
_DEFINED = re.compile(r"(?:^|,|\band)\s*([A-Za-z])\([a-zθ]\)\s*=")

_IN_DEGREES = "I took the angle to be in degrees."


@dataclass(frozen=True)
class Request:
    """One reading of a request for a graph."""

    drawn: tuple[Node, ...]
    bounds: tuple[Node, ...]
    assumed: tuple[str, ...]

    @property
    def maths(self) -> Node:
        first, *rest = everything = (*self.drawn, *self.bounds)
        return tree.Group("list", everything) if rest else first


def readings(question: Question) -> list[Request]:
    """Read a request, likeliest first."""
    text = _OPENING.sub("", clean(question.text))
    found = next((match for pattern in _RANGES if (match := pattern.search(text))), None)
    maths = _SEPARATOR.sub(", ", text[: found.start() if found else None].strip())
    ends = [_read(end, question)[0].node for end in found.groups()] if found else []
    requests = []
    for candidate in _read(maths, question):
        statements = _listed(candidate.node)
        runs = parameter_of(statements)
        drawn, bounds = (list(statements), []) if runs else _apart(statements)
        if ends:
            bounds.append(Relation((ends[0], runs or axes_of(drawn)[0], ends[1]), ("<=", "<=")))
        requests.append(Request(tuple(drawn), tuple(bounds), candidate.assumed))
    return requests


def set_scene(request: Request, conventions: Conventions) -> tuple[Scene, tuple[str, ...]]:
    """Give the scene for a request, and all that was assumed."""
    scene = scene_of(request.drawn)
    stated = mentions_degrees(scene) or conventions.angles == "degrees"
    ranged = limited(scene, request.bounds, degrees=stated)
    if conventions.angles == "auto" and not ranged.degrees and _looks_like_degrees(ranged):
        return limited(scene, request.bounds, degrees=True), (*request.assumed, _IN_DEGREES)
    return ranged, request.assumed


def _read(text: str, question: Question) -> tuple[Candidate, ...]:
    try:
        return read(text, question.conventions, functions=frozenset(_DEFINED.findall(text)))
    except Malformed as fault:
        raise BrokenMaths(fault, text) from None


def _listed(node: Node) -> tuple[Node, ...]:
    match node:
        case tree.Group("list", parts) | tree.Logic("and", parts):
            return tuple(statement for part in parts for statement in _listed(part))
    return (node,)


def _apart(statements: tuple[Node, ...]) -> tuple[list[Node], list[Node]]:
    """Tell curves from the range to draw them on. Among inequalities, x > 0 is one more of them."""
    bounds = [s for s in statements if len(v := variables(s)) == 1 and span_of(s, v[0])]
    drawn = [statement for statement in statements if statement not in bounds]
    if not drawn:
        return list(statements), []
    if any(is_inequality(statement) for statement in drawn):
        return list(statements), []
    bounds = [bound for bound in bounds if variables(bound) == [axes_of(drawn)[0]]]
    return [statement for statement in statements if statement not in bounds], bounds


def _looks_like_degrees(scene: Scene) -> bool:
    """Spot a range such as 0 to 360, which nobody means in radians."""
    low, high = scene.span
    return bool(angles(scene)) and isfinite(high - low) and low % 45 == high % 45 == 0
