"""A table for ziamath that draws the lines between its columns, as an augmented matrix needs."""

from typing import Any

from ziamath.drawable import VLine
from ziamath.nodes.mtable import Mtable


class BarredTable(Mtable, tag="mtable"):  # type: ignore[call-arg]
    """Defining it puts it in the place of ziamath's."""

    def _setup(self, **kwargs: Any) -> None:
        super()._setup(**kwargs)
        columns, box = len(self.element[0]), self.bbox
        cells = [
            (x, x + node.bbox.xmax) for node, (x, _) in zip(self.nodes, self.nodexy, strict=True)
        ]
        for column, line in enumerate(self.element.get("columnlines", "").split()[: columns - 1]):
            if line != "none":
                left = max(end for _, end in cells[column::columns])
                right = min(start for start, _ in cells[column + 1 :: columns])
                self.nodes.append(VLine(box.ymax - box.ymin + 4, 1, self.style))
                self.nodexy.append(((left + right) / 2, -box.ymax - 2))
