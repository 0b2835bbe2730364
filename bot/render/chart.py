"""Draw a chart as one column of panels, sized for a phone."""

from io import BytesIO
from math import ceil, nan

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.transforms import Affine2D

from bot.render import fonts
from core.messages import Chart, Panel

# In points, of which a phone shows about 330 across.
_WIDTH, _MARGIN = 380, 16
_LEFT, _RIGHT = _MARGIN, _WIDTH - _MARGIN
_PIXELS_PER_POINT = 2.5
_TYPE_SIZE = 14
_TITLE, _HEADING, _BAR_ROW, _TREND = 34, 40, 34, 136  # heights
_MOST_BARS = 12
_MOST_TICKS = 5
_MOST_LABELLED = 7  # points of a trend; of more, only the first and the last are
_INK, _SOFT, _ACCENT, _TRACK = "#16202c", "#465262", "#1d5fc2", "#e3e7ed"
_BACKING = {"facecolor": "white", "alpha": 0.85, "linewidth": 0, "pad": 0}  # over a trend's line


def draw(chart: Chart) -> bytes:
    """Draw a chart as an opaque PNG. A panel with no values is left out."""
    panels = [panel for panel in chart.panels if any(v is not None for v in panel.values)]
    sheet = Sheet(_TITLE + sum(_HEADING + _height(panel) for panel in panels) + _MARGIN)
    sheet.write(chart.title, _LEFT, _TITLE, size=18, bold=True)
    top = _TITLE
    for panel in panels:
        top += _HEADING
        sheet.write(panel.title, _LEFT, top - 6, _ACCENT, size=15, bold=True)
        (_bars if panel.kind == "bars" else _trend)(sheet, panel, top)
        top += _height(panel)
    return sheet.png()


class Sheet:
    """A figure that is addressed in points, from its top left corner."""

    def __init__(self, height: float) -> None:
        self._figure = Figure((_WIDTH / 72, height / 72), 72 * _PIXELS_PER_POINT, facecolor="white")
        self._canvas = FigureCanvasAgg(self._figure)
        self._points = Affine2D().translate(0, -height).scale(_PIXELS_PER_POINT, -_PIXELS_PER_POINT)

    def write(
        self,
        text: str,
        x: float,
        baseline: float,
        colour: str = _INK,
        *,
        size: float = _TYPE_SIZE,
        bold: bool = False,
        align: str = "left",
        room: float = _RIGHT - _LEFT,
    ) -> float:
        """Write one line, cut short if it has no room, and give its width."""
        font = FontProperties(family="DejaVu Sans", size=size, weight="bold" if bold else "normal")
        text = " ".join(word for word in text[:100].split() if fonts.can_draw(word, (fonts.PROSE,)))
        while (width := self._measure(text, font)) > room and len(text) > 1:
            text = text.removesuffix("…")[:-1].rstrip() + "…"
        start = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        start = min(max(start, _LEFT), _RIGHT - width)
        label = self._figure.text(start, baseline, text, transform=self._points, parse_math=False)
        label.set(color=colour, fontproperties=font, bbox=_BACKING)
        return width

    def bar(self, top: float, share: float, colour: str) -> None:
        shape = Rectangle((_LEFT, top), share * (_RIGHT - _LEFT), 8, facecolor=colour, linewidth=0)
        shape.set_transform(self._points)
        self._figure.add_artist(shape)

    def line(self, xs: list[float], ys: list[float], colour: str, **style: object) -> None:
        line = Line2D(xs, ys, color=colour, transform=self._points)
        line.update(style)
        self._figure.add_artist(line)

    def png(self) -> bytes:
        picture = BytesIO()
        self._canvas.print_png(picture)
        return picture.getvalue()

    def _measure(self, text: str, font: FontProperties) -> float:
        pixels = self._canvas.get_renderer().get_text_width_height_descent(text, font, False)[0]
        return pixels / _PIXELS_PER_POINT


def _height(panel: Panel) -> int:
    return _BAR_ROW * min(len(panel.values), _MOST_BARS) if panel.kind == "bars" else _TREND


def _full_scale(panel: Panel) -> float:
    greatest = max(value or 0 for value in panel.values)
    return 100 if panel.percent else panel.out_of or greatest or 1


def _bars(sheet: Sheet, panel: Panel, top: float) -> None:
    """Put each label above its bar, where it has the whole width."""
    for index, value in enumerate(panel.values[:_MOST_BARS]):
        baseline = top + index * _BAR_ROW + 18
        taken = sheet.write(panel.figure(index), _RIGHT, baseline, _SOFT, align="right", room=170)
        sheet.write(panel.labels[index], _LEFT, baseline, room=_RIGHT - _LEFT - taken - 10)
        sheet.bar(baseline + 6, 1, _TRACK)
        sheet.bar(baseline + 6, max(value or 0, 0) / _full_scale(panel), _ACCENT)


def _trend(sheet: Sheet, panel: Panel, top: float) -> None:
    """Write the values at their points, so that no axis need be read."""
    count, ceiling, floor = len(panel.values), top + 26, top + _TREND - 24
    span = _RIGHT - _LEFT - 52
    xs = [_LEFT + 26 + span * (n / (count - 1) if count > 1 else 0.5) for n in range(count)]
    scale = (floor - ceiling) / _full_scale(panel)
    ys = [nan if value is None else floor - value * scale for value in panel.values]
    known = [n for n, value in enumerate(panel.values) if value is not None]
    for y in (ceiling, (ceiling + floor) / 2, floor):
        sheet.line([_LEFT, _RIGHT], [y, y], _TRACK, linewidth=1)
    sheet.line([xs[n] for n in known], [ys[n] for n in known], _ACCENT, linewidth=1, linestyle=":")
    sheet.line(xs, ys, _ACCENT, linewidth=2.5, marker="o", markersize=7 if count < 20 else 4)
    for n in known if count <= _MOST_LABELLED else {known[0], known[-1]}:
        sheet.write(panel.figure(n), xs[n], ys[n] - 10, align="centre")
    every = ceil(count / _MOST_TICKS)
    room = span * every / max(count - 1, 1) - 6
    for n in range(count - 1, -1, -every):
        sheet.write(panel.labels[n], xs[n], floor + 21, _SOFT, size=13, align="centre", room=room)
