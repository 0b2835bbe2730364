"""Why nothing could be read in a picture, and how to take a better one."""

from PIL import Image, ImageChops, ImageFilter

TOO_DARK = "That picture is too dark for me to read. Please take it again in better light."
WASHED_OUT = (
    "The writing is too faint for me to read. Please go over it in pen, or take the picture"
    " again without the flash."
)
BLURRED = (
    "That picture is too blurred for me to read. Hold the phone still, tap the writing to focus,"
    " and take it again."
)
TOO_SMALL = "That picture is too small for me to read. Please send a bigger, closer one."
UNREADABLE = (
    "I can see writing, but I can't read it. Please photograph one question from straight above,"
    " with a little space between the symbols, or type it."
)
NO_WRITING = (
    "I can't make out any writing there. Please take it again from straight above, close enough"
    " that the question fills the picture."
)

DARK, FAINT = 60, 28  # grey levels
SHARP = 0.1  # the share of its contrast that a sharp picture shows within a pixel or two
LEAST_PIXELS = 4000


def why_unread(photo: Image.Image, *, has_writing: bool) -> str:
    """Name the likeliest cause."""
    if photo.width * photo.height < LEAST_PIXELS:
        return TOO_SMALL
    grey = photo.convert("L")
    grey.thumbnail((700, 700))
    grey = grey.filter(ImageFilter.GaussianBlur(1))  # a sensor's noise is not detail
    if _highest(grey) < DARK:
        return TOO_DARK
    contrast, detail = (
        _highest(ImageChops.difference(grey, grey.filter(ImageFilter.GaussianBlur(radius))))
        for radius in (25, 1.5)
    )
    if contrast < FAINT / 4:
        return NO_WRITING
    if detail < SHARP * contrast:
        return BLURRED
    if contrast < FAINT:
        return WASHED_OUT
    return UNREADABLE if has_writing else NO_WRITING


def _highest(grey: Image.Image) -> int:
    """Give the level that only one pixel in a thousand passes."""
    spare = grey.width * grey.height / 1000
    for level, count in reversed(list(enumerate(grey.histogram()))):
        if (spare := spare - count) < 0:
            return level
    return 0
