"""Seeded points at which to try an expression: ordinary ones first, then a wider search."""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction

from core.maths import tree
from core.maths.numeric.evaluator import Point, value_at
from core.maths.numeric.truth import holds_at
from core.maths.tree import Node

# The sizes of the first points, which between them meet each sign and each quarter-turn.
SCALES = (1.3, -1.7, 0.6, -0.4, 2.6, -2.9, 4.2, -5.3, 0.04, -0.07, 11.0, -13.0)
SEARCH_LENGTH = 240
MAX_LANDMARKS = 8
FURTHEST = Fraction(10**9)
GRAIN = 2**16


def sample_points(
    nodes: Sequence[Node], conditions: Sequence[Node] = (), *, search: bool = False
) -> Iterator[Point]:
    """Yield points that meet the conditions. With `search`, hunt for a narrow domain instead."""
    everything = tree.Group("list", (*nodes, *conditions))
    names = [variable.name for variable in tree.variables(everything)]
    if not names:
        yield {}
        return
    chance = random.Random(int(search))
    draw = _searching if search else _ordinary
    for point in draw(names, _landmarks(everything), chance):
        _fix_values(point, conditions)
        if all(holds_at(condition, point) for condition in conditions):
            yield point


def _ordinary(names: list[str], landmarks: list[Fraction], chance: random.Random) -> Iterator[dict]:
    beyond = float(min(max(landmarks), FURTHEST)) * 2.5
    scales = SCALES + ((beyond, -beyond) if beyond > max(SCALES) else ())
    for scale in scales:
        yield {name: _near(scale, chance) for name in names}
    for _ in range(4 * min(len(names) - 1, 3)):
        yield {name: _near(chance.choice(scales), chance) for name in names}


def _searching(
    names: list[str], landmarks: list[Fraction], chance: random.Random
) -> Iterator[dict]:
    def integer() -> Fraction:
        return Fraction(chance.randint(-3, 12))

    def anywhere() -> Fraction:
        return _near(chance.choice((1, 1, -1)) * 10 ** chance.uniform(-2, 3), chance)

    def by_a_landmark() -> Fraction:
        a, b, c = (chance.choice(landmarks) for _ in range(3))
        centre = chance.choice((a, a, a / b, (a + b) / 2, (a + b) / (2 * c), a * b))
        offset = _near(chance.choice((1, -1)), chance) / 10 ** chance.randint(0, 4)
        return chance.choice((1, 1, -1)) * centre + offset

    ways = (integer, by_a_landmark, anywhere, by_a_landmark)
    for attempt in range(SEARCH_LENGTH):
        mixed = attempt % 3 == 2
        yield {name: (chance.choice(ways) if mixed else ways[attempt % 4])() for name in names}


def _near(scale: float, chance: random.Random) -> Fraction:
    """Pick a fraction with an even denominator, so that it is never an odd root as a power."""
    return Fraction(round(scale * chance.uniform(0.8, 1.2) * GRAIN) | 1, GRAIN)


def _landmarks(node: Node) -> list[Fraction]:
    """List the numbers written in the maths, since its corners and edges lie near them."""
    written = {Fraction(part.digits) for part in tree.walk(node) if isinstance(part, tree.Num)}
    return sorted((written | {Fraction(1)}) - {Fraction(0)})[-MAX_LANDMARKS:]


def _fix_values(point: dict, conditions: Sequence[Node]) -> None:
    """Obey conditions such as y = 2x, which chance would never meet."""
    for condition in conditions:
        match condition:
            case tree.Relation((tree.Var(name), formula), ("=",)):
                if (value := value_at(formula, point)) is not None:
                    point[name] = value
