import pytest
from telegram import Message, User

from bot.telegram.events import from_message, uploads_in
from tests.rigs.telegram import GROUP, PEOPLE
from tests.rigs.telegram_api import ME

DIRECT = {"id": 101, "type": "private"}
ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
FILE = {"file_id": "f", "file_unique_id": "f"}


def message(text=None, sender=PEOPLE["ann"], **fields):
    return {"message_id": 5, "date": 1, "chat": GROUP, "from": sender, "text": text} | fields


def event_for(text=None, **fields):
    return from_message(Message.de_json(message(text, **fields)), User.de_json(ME))


def bold(offset, length):
    return [{"type": "bold", "offset": offset, "length": length}]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("/ask 2x=8", "/ask 2x=8"),
        ("/start", "/start"),
        ("/ask@tutor_bot 2x=8", "/ask 2x=8"),
        ("/check@Tutor_Bot\n2x=8\nx=4", "/check\n2x=8\nx=4"),
        ("/dance@tutor_bot", "/dance"),
        ("@Tutor_Bot, 2x=8", "2x=8"),
        ("🙂 2x=8 @tutor_bot", "🙂 2x=8"),
        ("/ask@other_bot 2x=8", None),
        ("/ban ben", None),
        ("@tutor_bot2 2x=8", None),
        ("write to me@tutor_bot.example", None),
    ],
)
def test_what_is_for_the_bot_in_a_group(typed, text):
    event = event_for(typed)
    assert (event and event.text) == text


@pytest.mark.parametrize(
    ("sent", "entities", "text"),
    [
        ("x2 + y2", bold(1, 5), "x**2 + y**2"),
        ("🙂 (x+1)2 - 23", bold(8, 5), "🙂 (x+1)**2 - 2**3"),
        ("solve 2x = 8", bold(6, 6), "solve 2x = 8"),
        ("solve 2x = 8", bold(0, 5), "solve 2x = 8"),
    ],
)
def test_powers_that_the_app_took_for_bold_are_put_back(sent, entities, text):
    assert event_for(sent, entities=entities, chat=DIRECT).text == text


def test_a_command_in_reply_to_a_person_quotes_them_or_the_part_that_was_chosen():
    question = message("a) 2x=8 b) 3y=12", PEOPLE["ben"])
    part = {"text": "3y=12", "position": 11, "is_manual": True}

    whole = event_for("/hint", reply_to_message=question)

    assert (whole.quoted, whole.reply_to) == ("a) 2x=8 b) 3y=12", None)
    assert event_for("@tutor_bot", reply_to_message=question, quote=part).quoted == "3y=12"


def test_a_chain_of_replies_outside_a_forum_is_not_a_topic():
    event = event_for("why?", reply_to_message=message("x = 4", ME), message_thread_id=3)

    assert (event.chat.thread, event.reply_to, event.quoted) == (None, "-1001:5", "")


def test_someone_who_posts_as_a_chat_is_known_by_that_chat():
    channel = {"id": -1002, "type": "channel", "title": "Ben's channel"}

    admin = event_for("/help", sender=ANONYMOUS, sender_chat=GROUP)
    owner = event_for("/help", sender=ANONYMOUS, sender_chat=channel)

    assert (admin.person.id, admin.admin) == ("-1001", True)
    assert (owner.person.id, owner.admin) == ("-1002", False)
    assert event_for("/help", sender_chat=channel, is_automatic_forward=True) is None


@pytest.mark.parametrize(
    ("content", "name", "media_type"),
    [
        ({"photo": [FILE | {"width": 1, "height": 1}] * 2}, "photo.jpg", "image/jpeg"),
        ({"voice": FILE | {"duration": 2}}, "voice.ogg", "audio/ogg"),
        ({"video_note": FILE | {"duration": 2, "length": 240}}, "note.mp4", "video/mp4"),
        ({"audio": FILE | {"duration": 2, "mime_type": "audio/mpeg"}}, "audio", "audio/mpeg"),
        ({"document": FILE | {"file_name": "notes.pdf"}}, "notes.pdf", ""),
    ],
)
def test_a_file_needs_no_words(content, name, media_type):
    (upload,) = uploads_in(Message.de_json(message(**content)))

    assert (upload.listed.name, upload.listed.media_type) == (name, media_type)
    assert event_for(chat=DIRECT, **content).text == ""


def test_a_notice_from_telegram_is_ignored():
    assert event_for(chat=DIRECT, pinned_message=message("x = 4", ME)) is None
