import asyncio

from bot import uploads
from bot.uploads import Upload, attach
from core.messages import Attachment, Chat, Event, Person

EVENT = Event(id="1", person=Person(platform="test", id="ann"), chat=Chat(id="1"))


async def test_a_download_that_hangs_is_given_up_and_the_others_are_kept(monkeypatch):
    monkeypatch.setattr(uploads, "DOWNLOAD_SECONDS", 0.01)
    files = [Upload(listed=Attachment(name=name), source=name) for name in ("one.jpg", "two.jpg")]

    async def download(source):
        return b"page" if source == "two.jpg" else await asyncio.Event().wait()

    event = await attach(files, EVENT, download)

    files = [(file.name, file.data) for file in event.attachments]
    assert files == [("one.jpg", None), ("two.jpg", b"page")]
