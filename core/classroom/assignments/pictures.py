"""A teacher's own picture for a question, made fit to store and to send."""

import io

from core.classroom.assignments.errors import BadInput
from core.media.photos.decoding import decode
from core.media.transcript import MediaError
from core.messages import Attachment

LONGEST_SIDE = 1000  # pixels
COLOURS = 64  # enough for a diagram, and they keep a photo of one small


def as_figure(file: Attachment) -> Attachment:
    """Shrink a picture, and drop its metadata, such as where it was taken."""
    if not file.data:
        raise BadInput("I couldn't get that picture. Please send it again.")
    try:
        picture = decode(file.data)
    except MediaError as error:
        raise BadInput(str(error)) from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    png = io.BytesIO()
    picture.quantize(COLOURS).save(png, "PNG")
    return from_png(png.getvalue())


def from_png(png: bytes) -> Attachment:
    return Attachment(name="figure.png", media_type="image/png", size=len(png), data=png)
