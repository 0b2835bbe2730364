"""One HTML file that holds its data and its script, and reads as a list where no script runs."""

import json
import re
from html import escape
from importlib.resources import files

from bot.render.network.look import LOOKS, TONES
from core.messages import Network, Node


def page(network: Network) -> bytes:
    """Write the page. A student's words reach it escaped or as JSON, and show only as text."""
    data = network.model_dump() | {
        "looks": {kind: look._asdict() for kind, look in LOOKS.items()},
        "tones": {name: tone._asdict() for name, tone in TONES.items()},
    }
    own = files(__package__)
    skills = (node for node in network.nodes if node.kind == "skill")
    parts = {
        "title": escape(network.title),
        "summary": "".join(f"<p>{escape(line)}</p>" for line in network.summary),
        "key": " ".join(
            f'<span><b style="color:{tone.ink}">■</b> {tone.title}</span>'
            for tone in TONES.values()
        ),
        "list": "".join(_folded(skill, network) for skill in skills),
        "data": json.dumps(data, separators=(",", ":")).replace("<", r"\u003c"),
        "script": "".join(
            own.joinpath(name).read_text("utf-8") for name in ("layouts.js", "explorer.js")
        ),
    }
    template = own.joinpath("explorer.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], template).encode()


def _folded(node: Node, network: Network) -> str:
    tone, inside = TONES[node.tone], "".join(f"<p>{escape(text)}</p>" for text in node.details)
    if node.kind == "skill":
        below = {edge.target for edge in network.edges if edge.source == node.id}
        inside += "".join(_folded(each, network) for each in network.nodes if each.id in below)
    return (
        f'<details style="border-color:{tone.ink};background:{tone.wash}">'
        f"<summary>{escape(node.label)}</summary>{inside}</details>"
    )
