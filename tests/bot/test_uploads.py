import asyncio
from unittest.mock import AsyncMock

from bot import uploads
from bot.uploads import Upload, attach
from core.messages import Attachment, Chat, Event, Person

EVENT = Event(id="1", person=Person(platform="test", id="ann"), chat=Chat(id="1"))


async def test_a_download_that_hangs_is_given_up_and_the_others_are_kept(monkeypatch):
    monkeypatch.setattr(uploads, "DOWNLOAD_SECONDS", 0.01)
    hanging = Upload(Attachment(name="one.jpg"), asyncio.Event().wait)
    quick = Upload(Attachment(name="two.jpg"), AsyncMock(return_value=b"page"))

    event = await attach([hanging, quick], EVENT)

    files = [(file.name, file.data) for file in event.attachments]
    assert files == [("one.jpg", None), ("two.jpg", b"page")]
