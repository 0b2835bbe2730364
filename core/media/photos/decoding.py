"""From an untrusted file to upright pixels, with nothing else of the file left."""

import io
import struct

from PIL import Image, ImageOps, ImageStat

from core.media.transcript import MediaError

MAX_MEGABYTES = 20
MAX_MEGAPIXELS = 64
WORKING_PIXELS = 5_000_000  # a whole page of small print is still sharp
SMALLEST_SIDE = 12

SEND_INSTEAD = "Please send a JPEG, PNG, WebP or HEIC picture."
DAMAGED = "That picture is damaged or was cut short. Please send it again."
TOO_MANY_PIXELS = f"That picture has over {MAX_MEGAPIXELS} megapixels. Please send a smaller one."

_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
# Each is an offset, the bytes that stand there, and what that makes the file.
_READ = (
    (0, b"\xff\xd8\xff", "JPEG"),
    (0, b"\x89PNG\r\n\x1a\n", "PNG"),
    (8, b"WEBP", "WEBP"),
    *((4, b"ftyp" + brand, "HEIF") for brand in _HEIC_BRANDS),
)
_NOT_READ = (
    (0, b"%PDF", "a PDF"),
    (0, b"GIF8", "a GIF"),
    (0, b"II*\x00", "a TIFF"),
    (0, b"MM\x00*", "a TIFF"),
    (0, b"PK\x03\x04", "a zip file or an office document"),
    (0, b"OggS", "a recording"),
    (4, b"ftypavif", "an AVIF"),
    (4, b"ftyp", "a video or a recording"),
)
_DECODER_FAULTS = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)


def is_image(data: bytes) -> bool:
    """Tell by its content whether a file is a kind of picture that is read."""
    return _kind(data, _READ) is not None


def decode(data: bytes) -> Image.Image:
    """Decode a picture to RGB, turned as the camera says and with no metadata."""
    kind = _checked_kind(data)
    try:
        with Image.open(io.BytesIO(data), formats=[kind]) as image:
            _check_size(*image.size)
            return _pixels(image)
    except Image.DecompressionBombError:
        raise MediaError(TOO_MANY_PIXELS) from None
    except _DECODER_FAULTS:
        raise MediaError(DAMAGED) from None


def as_jpeg(photo: Image.Image, max_bytes: int) -> bytes:
    """Encode a decoded picture for a service, shrinking it until it fits."""
    while True:
        file = io.BytesIO()
        photo.save(file, "JPEG", quality=88)
        if file.tell() <= max_bytes:
            return file.getvalue()
        photo = ImageOps.scale(photo, 0.75)


def _kind(data: bytes, signatures: tuple[tuple[int, bytes, str], ...]) -> str | None:
    return next((kind for at, start, kind in signatures if data.startswith(start, at)), None)


def _checked_kind(data: bytes) -> str:
    if not data:
        raise MediaError("That file is empty. Please send it again.")
    if len(data) > MAX_MEGABYTES * 2**20:
        raise MediaError(f"That picture is over {MAX_MEGABYTES} MB. Please send a smaller one.")
    kind = _kind(data, _READ)
    if kind is None:
        other = _kind(data, _NOT_READ)
        cause = f"That file is really {other}." if other else "That file isn't a picture."
        raise MediaError(f"{cause} {SEND_INSTEAD}")
    if kind == "HEIF":
        _enable_heic()
    return kind


def _enable_heic() -> None:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        say = "I'm not set up to open HEIC pictures. Please send a JPEG or a screenshot."
        raise MediaError(say) from None
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_MEGAPIXELS * 10**6:
        raise MediaError(TOO_MANY_PIXELS)
    if min(width, height) < SMALLEST_SIDE:
        raise MediaError("That picture is too small to read. Please send a bigger one.")


def _pixels(image: Image.Image) -> Image.Image:
    scale = min(1.0, (WORKING_PIXELS / (image.width * image.height)) ** 0.5)
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    image.draft("RGB", size)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail(size)
    image = _opaque(ImageOps.exif_transpose(image))
    return Image.frombytes("RGB", image.size, image.tobytes())


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode == "RGB":
        return image
    alpha = image.getchannel("A")
    covered = ImageStat.Stat(alpha).mean[0] / 255
    pale_ink = 0 < covered < 0.5 and ImageStat.Stat(image.convert("L"), alpha).mean[0] > 160
    paper = Image.new("RGB", image.size, "black" if pale_ink else "white")
    paper.paste(image, mask=alpha)
    return paper
