"""Draw a part of a PDF's page."""

from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image

from core.media.documents.pieces import Box

_LONGEST_SIDE = 1400  # pixels


def drawn(page: pdfium.PdfPage, box: Box, scale: float, angle: int = 0) -> Image.Image | None:
    """Draw what is in a box, whose corners are as they are when the page is turned by the angle."""
    back = pdfium.PdfMatrix().rotate(angle, ccw=True)
    part, whole = (
        Box(*back.on_rect(box.left, box.bottom, box.right, box.top)),
        Box(*page.get_bbox()),
    )
    part = Box(
        max(part.left, whole.left),
        max(part.bottom, whole.bottom),
        min(part.right, whole.right),
        min(part.top, whole.top),
    )
    scale = min(scale, _LONGEST_SIDE / max(part.width, part.height, 1))
    if min(part.width, part.height) * scale < 3:
        return None
    cut = (
        part.left - whole.left,
        part.bottom - whole.bottom,
        whole.right - part.right,
        whole.top - part.top,
    )
    turned = page.get_rotation()
    page.set_rotation(0)
    try:
        with closing(page.render(scale=scale, crop=cut)) as bitmap:
            return bitmap.to_pil().convert("RGB").rotate(-angle, expand=True, fillcolor="white")
    finally:
        page.set_rotation(turned)
