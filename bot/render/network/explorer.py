"""One HTML file that holds its data, its script and its graph library."""

import json
import re
from functools import cache
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

from bot.render.network.look import LOOKS, colour
from core.messages import Network

_LIBRARY = "pyvis/lib/vis-9.1.2/vis-network.min.js"  # read as a file: pyvis imports IPython


def page(network: Network) -> bytes:
    """Write the page. A student's words reach it only as JSON, and are shown only as text."""
    data = {
        "title": network.title,
        "looks": {kind: look._asdict() for kind, look in LOOKS.items()},
        "scale": [colour(strength) for strength in (0, 0.5, 1)],
        "nodes": [node.model_dump() | {"colour": colour(node.strength)} for node in network.nodes],
        "edges": [edge.model_dump() for edge in network.edges],
    }
    own = files(__package__)
    parts = {
        "data": json.dumps(data, separators=(",", ":")).replace("<", r"\u003c"),
        "library": _library(),
        "script": own.joinpath("explorer.js").read_text("utf-8"),
    }
    template = own.joinpath("explorer.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], template).encode()


@cache
def _library() -> str:
    source = Path(str(distribution("pyvis").locate_file(_LIBRARY))).read_text("utf-8")
    return re.sub(r"//# sourceMappingURL=\S+", "", source)
