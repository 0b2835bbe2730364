"""Give each file to the reader for its kind, which its content decides and not its name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.media.documents import is_document, read_document
from core.media.documents.kinds import is_pdf
from core.media.photos import PhotoReader, is_image
from core.media.transcript import MediaError, Progress, Transcript, joined
from core.media.voice import Listener, is_audio
from core.messages import MOST_FILE_BYTES, MOST_FILES, Attachment

MOST_PAGES = 10


@dataclass(frozen=True)
class Intake:
    photos: PhotoReader
    listener: Listener

    async def read(self, files: Sequence[Attachment], progress: Progress | None) -> Transcript:
        """Read some files in order as one text, or raise MediaError. Nothing of them is kept."""
        if len(files) > MOST_FILES:
            raise MediaError(f"That is more than the {MOST_FILES} files I can read at once.")
        contents = [_content(file) for file in files]
        parts = [
            await self._read(file.name, data, progress)
            for file, data in zip(files, contents, strict=True)
        ]
        return joined(parts)

    async def close(self) -> None:
        await self.photos.close()
        await self.listener.close()

    async def _read(self, name: str, data: bytes, progress: Progress | None) -> Transcript:
        if is_image(data):
            return await self.photos.read([data], progress)
        if is_audio(data):
            return replace(await self.listener.listen(data, name, progress), spoken=True)
        if not is_document(data, name):
            raise MediaError(
                "I can't read that file: it is damaged, or not what its name says. I read photos"
                " (JPEG, PNG, WebP, HEIC), voice notes, PDFs and text files."
            )
        pages = await read_document(data, name, most_pages=MOST_PAGES, most_bytes=MOST_FILE_BYTES)
        # A PDF holds placed letters, so its powers and fractions are a reading, as a photo's are.
        pdf = is_pdf(data)
        return joined(
            [
                await self.photos.read([page.picture], progress)
                if page.picture
                else Transcript(page.text, "the PDF's text" if pdf else "the file", not pdf)
                for page in pages
            ]
        )


def _content(file: Attachment) -> bytes:
    if max(file.size, len(file.data or b"")) > MOST_FILE_BYTES:
        limit = MOST_FILE_BYTES // 10**6
        raise MediaError(f"That file is bigger than the {limit} MB I can read. Send a smaller one.")
    if file.data is None:
        raise MediaError("I couldn't download that file. Please send it again.")
    if not file.data:
        raise MediaError("That file is empty.")
    return file.data
