"""Draw the freshest part of a network as a tree that can be read on a phone."""

from collections.abc import Iterator
from math import pi, sin

from bot.render.chart import Sheet
from bot.render.network.look import LOOKS, TONES, colour
from core.messages import Edge, Network, Node

# In points, of which the sheet has 380 across.
_LEFT, _RIGHT, _TOP, _ROW, _INDENT, _KEY = 26, 364, 66, 25, 20, 88
_MOST_BRANCHES = 5
_MOST_LEAVES = 15  # of all the branches together
_MOST_OF_A_KIND = 2  # but for problems, which take the room that is left
_EDGE, _LINK, _SOFT = "#aab3bf", "#7fa6e0", "#465262"

Place = tuple[float, float]


def draw(network: Network) -> bytes:
    """Draw an opaque PNG. It says how much was left for the page."""
    tree = list(_tree(network))
    places = {
        node.id: (_LEFT + _INDENT * LOOKS[node.kind].depth, _TOP + _ROW * row)
        for row, node in enumerate(tree)
    }
    foot = _TOP + _ROW * len(tree)
    sheet = Sheet(foot + _KEY + 6)
    sheet.write(network.title, _LEFT - 10, 34, size=18, bold=True)
    for edge in network.edges:
        if _is_local(edge, tree):
            _join(sheet, places[edge.source], places[edge.target])
    for node in tree:
        _mark(sheet, node, places[node.id], _RIGHT - places[node.id][0], 13)
    _key(sheet, foot, sum(LOOKS[node.kind].depth <= 2 for node in network.nodes) - len(tree))
    return sheet.png()


def _tree(network: Network) -> Iterator[Node]:
    """List the student, then each of the freshest skills with what hangs from it."""
    freshest = sorted(network.nodes, key=lambda node: -round(node.strength, 6))
    yield from (node for node in freshest if node.kind == "student")
    branches = [node for node in freshest if node.kind == "skill"][:_MOST_BRANCHES]
    drawn: set[str] = set()
    for branch in branches:
        joined = {edge.target for edge in network.edges if edge.source == branch.id} - drawn
        slips, methods, problems = (
            [node for node in freshest if node.id in joined and node.kind == kind]
            for kind in ("misconception", "method", "problem")
        )
        others = slips[:_MOST_OF_A_KIND] + methods[:_MOST_OF_A_KIND]
        leaves = problems[: max(_MOST_LEAVES // len(branches) - len(others), 2)] + others
        drawn.update(leaf.id for leaf in leaves)
        yield from (branch, *leaves)


def _is_local(edge: Edge, tree: list[Node]) -> bool:
    """Keep to the edges that start at the student or cross no branch, since others only tangle."""
    rows = [row for row, node in enumerate(tree) if node.id in (edge.source, edge.target)]
    if len(rows) < 2:
        return False
    below = tree[rows[0] + 1 : rows[1] + 1]
    return rows[0] == 0 or all(node.kind != "skill" for node in below)


def _join(sheet: Sheet, start: Place, end: Place) -> None:
    (x1, y1), (x2, y2) = start, end
    if x1 != x2:
        sheet.line([x1, x1, x2], [y1, y2, y2], _EDGE, linewidth=1.2, zorder=1)
        return
    shares, bulge = [n / 20 for n in range(21)], min(8 + abs(y2 - y1) / 8, _INDENT - 6)
    xs, ys = [x1 - bulge * sin(pi * s) for s in shares], [y1 + (y2 - y1) * s for s in shares]
    sheet.line(xs, ys, _LINK, linewidth=0.8, zorder=1)


def _mark(sheet: Sheet, node: Node, place: Place, room: float, size: float) -> None:
    look, (x, y) = LOOKS[node.kind], place
    across = 20 if node.kind == "student" else 9 if node.kind == "method" else 11
    sheet.line([x], [y], colour(node), marker=look.marker, markersize=across, zorder=2)
    sheet.write(node.label, x + 13, y + 4.5, size=size, bold=look.depth < 2, room=room - 13)


def _key(sheet: Sheet, top: float, left_out: int) -> None:
    sheet.line([_LEFT - 10, _RIGHT], [top, top], _EDGE, linewidth=0.8)
    kinds = (LOOKS[kind] for kind in ("skill", "problem", "misconception", "method"))
    named = " · ".join(f"{look.symbol} {look.title}" for look in kinds)
    sheet.write(named, _LEFT - 10, top + 21, _SOFT, size=12)
    for n, tone in enumerate(TONES.values()):
        x, y = _LEFT - 5 + 130 * (n % 2), top + 42 + 19 * (n // 2)
        sheet.line([x], [y - 4], tone.ink, marker="o", markersize=10)
        sheet.write(tone.title, x + 11, y, _SOFT, size=12)
    if left_out:
        sheet.write(f"The file has {left_out} more.", _LEFT - 10, top + 82, _SOFT, size=12)
