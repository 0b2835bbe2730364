"""Draw a plot as SVG, sized for a phone."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from io import StringIO
from itertools import cycle, product
from math import pi

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, MultipleLocator
from matplotlib.transforms import Bbox

from bot.render import fonts
from core.messages import Curve, Marker, Plot

# Okabe and Ito's palette, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_INK = "#16202c"
_GREY = "#66717f"
_TYPE_SIZE = 12
_MOST_TICKS = 6
_TURN_FRACTIONS = (1 / 24, 1 / 12, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4)
_FULL_TURN = {"radians": 2 * pi, "degrees": 360}


def coloured(curves: Sequence[Curve]) -> Iterator[tuple[Curve, str]]:
    """Pair each curve with its colour."""
    return zip(curves, cycle(_COLOURS))


def draw(plot: Plot, width: float) -> str:
    """Draw a plot `width` points wide. Its frame is square, so equal ranges keep circles round."""
    figure = Figure(figsize=(width / 72, 0.95 * width / 72), dpi=72, layout="constrained")
    FigureCanvasAgg(figure)
    axes = figure.add_subplot(box_aspect=1, xlim=plot.x_range, ylim=plot.y_range)
    _frame(axes, plot)
    for region in plot.regions:
        axes.fill(*zip(*region, strict=True), color=_COLOURS[0], alpha=0.18, linewidth=0)
    for x in plot.asymptotes:
        axes.axvline(x, color=_GREY, linewidth=1.2, linestyle=(0, (2, 3)))
    for y in plot.horizontal_asymptotes:
        axes.axhline(y, color=_GREY, linewidth=1.2, linestyle=(0, (2, 3)))
    for curve, colour in coloured(plot.curves):
        for piece in curve.pieces:
            style = "--" if curve.dashed else "-"
            axes.plot(*zip(*piece, strict=True), color=colour, linewidth=2.3, linestyle=style)
    for marker in plot.markers:
        face = "white" if marker.hollow else _INK
        axes.plot(*marker.point, "o", color=_INK, mfc=face, mew=1.5, ms=7, zorder=5, clip_on=False)
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    _label_markers(axes, plot)
    svg = StringIO()
    figure.savefig(svg, format="svg")
    return svg.getvalue()


def _frame(axes: Axes, plot: Plot) -> None:
    axes.grid(color="#e3e7ed")
    axes.set_axisbelow(True)
    axes.spines[:].set_color("#c3cad4")
    axes.axhline(0, color=_GREY, linewidth=1.2)
    axes.axvline(0, color=_GREY, linewidth=1.2)
    axes.tick_params(labelsize=_TYPE_SIZE, labelcolor=_INK, length=0, pad=5)
    for axis, name in ((axes.xaxis, plot.x_label), (axes.yaxis, plot.y_label)):
        axis.set_major_locator(MaxNLocator(_MOST_TICKS + 1, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(FuncFormatter(_plain_tick))
        axis.set_label_text(_drawable(name), size=14, style="italic", parse_math=False)
    if len(plot.y_label) == 1:
        axes.yaxis.label.set(rotation=0, verticalalignment="center", horizontalalignment="right")
    if plot.angles:
        _tick_angles(axes, plot.angles, plot.x_range[1] - plot.x_range[0])


def _tick_angles(axes: Axes, unit: str, span: float) -> None:
    steps = (fraction * _FULL_TURN[unit] for fraction in _TURN_FRACTIONS)
    if step := next((step for step in steps if 2 <= span / step <= _MOST_TICKS), None):
        axes.xaxis.set_major_locator(MultipleLocator(step))
        axes.xaxis.set_major_formatter(_pi_tick if unit == "radians" else _degree_tick)


def _plain_tick(value: float, _position: float) -> str:
    return f"{value:.7g}".replace("-", "−")


def _degree_tick(value: float, position: float) -> str:
    return _plain_tick(value, position) + "°"


def _pi_tick(value: float, _position: float) -> str:
    top, bottom = Fraction(value / pi).limit_denominator(12).as_integer_ratio()
    multiple = {0: "0", 1: "π", -1: "−π"}.get(top, f"{top}π".replace("-", "−"))
    return multiple if bottom == 1 else f"{multiple}/{bottom}"


def _drawable(label: str) -> str:
    return label if fonts.can_draw(label, (fonts.PROSE,)) else ""


def _label_markers(axes: Axes, plot: Plot) -> None:
    """Put each label beside its point, where it hides the least."""
    points = [point for curve in plot.curves for piece in curve.pieces for point in piece]
    ink = axes.transData.transform(points or [(0, 0)])
    dots = [axes.transData.transform(marker.point) for marker in plot.markers]
    taken = [Bbox.from_bounds(x - 4, y - 4, 8, 8) for x, y in dots]

    def cost(box: Bbox) -> tuple[bool, int, int]:
        outside = axes.bbox.count_contains(box.corners()) < 4
        return outside, box.count_overlaps(taken), box.padded(2).count_contains(ink)

    for marker in plot.markers:
        if _drawable(marker.label):
            label = axes.text(
                *marker.point,
                marker.label,
                size=_TYPE_SIZE,
                color=_INK,
                parse_math=False,
                verticalalignment="bottom",
                zorder=6,
                bbox={"facecolor": "white", "alpha": 0.8, "linewidth": 0, "pad": 1},
            )
            best = min(_places(axes, marker, label.get_window_extent()), key=cost)
            label.set_position(tuple(axes.transData.inverted().transform(best.p0)))
            taken.append(best.padded(2))


def _places(axes: Axes, marker: Marker, size: Bbox) -> Iterator[Bbox]:
    x, y = axes.transData.transform(marker.point)
    across = (7, -7 - size.width, -size.width / 2)
    for up, right in product((6, -6 - size.height), across):
        yield Bbox.from_bounds(x + right, y + up, size.width, size.height)
    for right in across[:2]:
        yield Bbox.from_bounds(x + 1.1 * right, y - size.height / 2, size.width, size.height)
