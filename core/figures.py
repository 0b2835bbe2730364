"""Charts and networks as data. The core says what to show, and `bot.render` draws it."""

from typing import Literal

from core.record import Record


class Panel(Record):
    """Labelled bars, or a trend from left to right."""

    kind: Literal["bars", "trend"]
    title: str
    labels: tuple[str, ...]
    values: tuple[float | None, ...]  # None leaves a gap
    percent: bool = False  # the values run from 0 to 100


class Chart(Record):
    title: str
    panels: tuple[Panel, ...]


class Node(Record):
    id: str
    kind: str
    label: str
    strength: float = 1.0  # from 0, all but forgotten, to 1
    details: tuple[str, ...] = ()


class Edge(Record):
    source: str
    target: str
    label: str = ""


class Network(Record):
    title: str
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
