"""A sheet's pictures stand in its text by name, and so go wherever their question goes."""

import hashlib
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from PIL import Image

from core.media.worksheets.items import Item

SHOWN = "[picture]"
PICTURE = re.compile(r"\[picture(?: ([a-p]{8}))?\]")
LONGEST_SIDE = 1000  # pixels
MOST_PIXELS = 25_000_000

_GAP = 24
_AS_LETTERS = str.maketrans("0123456789", "ghijklmnop")  # a digit would pass for a given


class Pictures(dict[str, bytes]):
    """PNGs by name."""

    def mark(self, image: Image.Image) -> str:
        """Keep a picture, and give the text that stands for it."""
        image = image.convert("RGBA")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        data = _png(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image))
        name = hashlib.sha256(data).hexdigest()[:8].translate(_AS_LETTERS)
        self[name] = data
        return f"[picture {name}]"

    def mark_file(self, data: bytes) -> str:
        """Keep a picture file. One that cannot be drawn still leaves a mark."""
        try:
            with Image.open(
                io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")
            ) as file:
                return self.mark(file) if file.width * file.height <= MOST_PIXELS else SHOWN
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            return SHOWN


def unnamed(text: str) -> str:
    """Write each run of pictures as one mark, and none for the picture of a table."""
    text = re.sub(rf"(\[table: [^\n[]*\]) {PICTURE.pattern}", r"\1", text)
    return re.sub(rf"{PICTURE.pattern}(?:\s*{PICTURE.pattern})*", SHOWN, text)


def picture_in(text: str, pictures: Mapping[str, bytes]) -> bytes | None:
    """Give the pictures that a text names, one above another."""
    found = [pictures[name] for name in dict.fromkeys(PICTURE.findall(text)) if name in pictures]
    return _stacked(found) if len(found) > 1 else found[0] if found else None


def with_picture(item: Item, pictures: Mapping[str, bytes]) -> Item:
    return replace(
        item,
        question=unnamed(item.question),
        options=tuple(replace(each, text=unnamed(each.text)) for each in item.options),
        keys=tuple(key for key in item.keys if not PICTURE.search(key)),
        picture=picture_in(item.in_full, pictures),
    )


def _stacked(files: Sequence[bytes]) -> bytes:
    images = [Image.open(io.BytesIO(data)) for data in files]
    size = max(each.width for each in images), sum(each.height + _GAP for each in images) - _GAP
    whole, top = Image.new("RGB", size, "white"), 0
    for image in images:
        whole.paste(image, (0, top))
        top += image.height + _GAP
    return _png(whole)


def _png(image: Image.Image) -> bytes:
    saved = io.BytesIO()
    image.convert("RGB").quantize(64, Image.Quantize.FASTOCTREE).save(saved, "PNG")
    return saved.getvalue()
