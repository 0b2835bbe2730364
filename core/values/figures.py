"""Charts and networks as data. The core says what to show, and `bot.render` draws it."""

from typing import Literal

from core.values.record import Record


class Panel(Record):
    """Labelled bars, or a trend from left to right."""

    kind: Literal["bars", "trend"]
    title: str
    labels: tuple[str, ...]
    values: tuple[float | None, ...]  # None leaves a gap
    percent: bool = False  # the values run from 0 to 100
    notes: tuple[str, ...] = ()  # for bars: a few words after each value, such as "of 12"
    out_of: float | None = None  # the value that fills a bar, if not the greatest

    def figure(self, index: int) -> str:
        """Write one value, with its note."""
        value = self.values[index]
        written = "" if value is None else f"{value:.0f}%" if self.percent else f"{value:,.10g}"
        return " ".join(filter(None, (written, *self.notes[index : index + 1])))


class Chart(Record):
    """Up to about four panels of six bars stay legible on a phone."""

    title: str
    panels: tuple[Panel, ...]

    @property
    def description(self) -> str:
        """What it shows, for a reader who gets no picture."""
        rows = [self.title]
        for panel in self.panels:
            figures = ((label, panel.figure(n)) for n, label in enumerate(panel.labels))
            if listed := "; ".join(f"{label} {figure}" for label, figure in figures if figure):
                rows.append(f"{panel.title}: {listed}")
        return "\n".join(rows)


Tone = Literal["strong", "growing", "weak", "plain"]  # how well something is going


class Node(Record):
    id: str
    kind: str
    label: str
    strength: float = 1.0  # from 0, all but forgotten, to 1
    details: tuple[str, ...] = ()
    tone: Tone = "plain"


class Edge(Record):
    source: str
    target: str
    label: str = ""


class Network(Record):
    title: str
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    summary: tuple[str, ...] = ()

    @property
    def description(self) -> str:
        """What it shows, for a reader who gets no picture."""
        rows = [self.title]
        for kind, name in (("skill", "Skills"), ("misconception", "Slips")):
            if listed := "; ".join(node.label for node in self.nodes if node.kind == kind):
                rows.append(f"{name}: {listed}")
        return "\n".join(rows)
