import io
import struct
import zlib

import numpy as np
import pillow_heif
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from core.media.photos import is_image
from core.media.photos.decoding import as_jpeg, decode
from core.media.transcript import MediaError
from tests.rigs.photos import saved

pillow_heif.register_heif_opener()
KINDS = ["JPEG", "PNG", "WEBP", "HEIF"]


def marked():
    """Make a white picture with a black top left corner."""
    image = Image.new("RGB", (96, 64), "white")
    image.paste("black", (0, 0, 32, 32))
    return image


def is_marked(image):
    grey = image.convert("L")
    return image.size == (96, 64) and grey.getpixel((9, 9)) < 40 < 215 < grey.getpixel((80, 50))


def claiming(width, height):
    """Make a tiny PNG whose header claims a size."""
    data = saved(marked(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("kind", KINDS)
def test_a_camera_file_is_turned_upright_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Asha Rao"
    data = saved(marked().rotate(90, expand=True), kind, exif=exif.tobytes(), comment=b"Asha Rao")
    assert is_image(data)
    assert b"Asha" in data
    photo = decode(data)
    assert is_marked(photo)
    assert b"Asha" not in as_jpeg(photo, 10**6)
    assert not photo.info


@pytest.mark.parametrize(
    ("mode", "kind"), [("CMYK", "JPEG"), ("L", "JPEG"), ("P", "PNG"), ("1", "PNG"), ("LA", "PNG")]
)
def test_colour_modes(mode, kind):
    assert is_marked(decode(saved(marked().convert(mode), kind)))


def test_sixteen_bit_grey_is_not_clipped():
    levels = np.asarray(marked().convert("L"), np.uint16) * 230 + 3000
    assert is_marked(decode(saved(Image.fromarray(levels), "PNG")))


@pytest.mark.parametrize("ink", [0, 255])
def test_ink_on_a_transparent_ground_stays_visible(ink):
    image = Image.new("RGBA", (96, 64), (ink, ink, ink, 0))
    image.paste((ink, ink, ink, 255), (0, 0, 32, 32))
    grey = decode(saved(image, "PNG")).convert("L")
    assert (grey.getpixel((9, 9)), grey.getpixel((80, 50))) == (ink, 255 - ink)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"2x + 3 = 7", "isn't a picture"),
        (lambda: b"%PDF-1.7", "really a PDF"),
        (lambda: saved(marked(), "GIF"), "really a GIF"),
        (lambda: b"\0\0\0\x18ftypisom", "really a video"),
        (lambda: saved(marked())[:-60], "damaged"),
        (lambda: saved(marked(), "PNG")[:60], "damaged"),
        (lambda: saved(marked(), "HEIF")[:-20], "damaged"),
        (lambda: saved(marked()) + bytes(21 * 2**20), "over 20 MB"),
        (lambda: claiming(9000, 8000), "over 64 megapixels"),
        (lambda: claiming(60000, 60000), "over 64 megapixels"),
        (lambda: saved(Image.new("RGB", (1, 1))), "too small"),
    ],
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(MediaError, match=cause):
        decode(make())


@pytest.mark.parametrize("data", [b"", b"%PDF-1.7", b"RIFF\0\0\0\0WAVE", b"\0\0\0\x18ftypM4A "])
def test_other_files_are_not_images(data):
    assert not is_image(data)


@pytest.mark.parametrize("kind", KINDS)
def test_a_corrupt_file_is_decoded_or_refused(kind):
    data = saved(marked(), kind)

    @settings(derandomize=True, deadline=None, max_examples=40)
    @given(st.integers(12, len(data) - 1), st.binary(min_size=1, max_size=4))
    def check(at, junk):
        try:
            assert decode(data[:at] + junk + data[at + len(junk) :]).mode == "RGB"
        except MediaError as error:
            assert str(error).startswith("That picture")

    check()


def test_a_picture_shrinks_to_what_a_service_takes():
    noisy = Image.fromarray(np.random.default_rng(0).integers(0, 255, (400, 400, 3), np.uint8))
    data = as_jpeg(noisy, 20_000)
    assert len(data) <= 20_000
    assert Image.open(io.BytesIO(data)).width > 100
