"""A row for ziamath that is laid out once, where ziamath's own is laid out twice."""

from typing import Any
from xml.etree.ElementTree import Element

from ziamath.nodes import Mrow

_RIGID = frozenset("+-−±∓=≠≈<>≤≥×÷·⋅,;")


class QuickRow(Mrow, tag="mrow"):  # type: ignore[call-arg]
    """Defining it puts it in the place of ziamath's. A test holds that the two draw the same."""

    def _get_height_nostretch(self, line: list[Element], **kwargs: Any) -> tuple[float, float]:
        """Measure the row beforehand only if something in it stretches to that height."""
        if any(map(_may_stretch, line)):
            return super()._get_height_nostretch(line, **kwargs)
        return 0, 0


def _may_stretch(element: Element) -> bool:
    if element.tag == "mo":
        return (element.text or "").strip() not in _RIGID
    return element.tag != "mrow" and any(map(_may_stretch, element))  # a row measures itself
