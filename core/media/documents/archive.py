"""Open the zip archive that a Word or an Excel file is."""

import io
import zipfile
import zlib

from core.media.transcript import MediaError

MOST_UNPACKED_BYTES = 100_000_000


def damaged(what: str) -> MediaError:
    return MediaError(f"That {what} is damaged, so I can't open it. Please save it again.")


def unpack(data: bytes, what: str) -> dict[str, bytes]:
    """Give the files in an archive by name, or raise MediaError."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise MediaError(f"That {what} has too much in it for me to read.")
            return {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise damaged(what) from None
