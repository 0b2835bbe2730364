"""The stand-in refuses what Telegram would, or the tests that lean on it would prove nothing."""

import json

import pytest

from tests.rigs.telegram_limits import Breach, read

LONG_TOKEN = json.dumps({"inline_keyboard": [[{"text": "Hint", "callback_data": "t" * 65}]]})


@pytest.mark.parametrize(
    ("method", "form"),
    [
        ("sendMessage", {"text": "hello"}),
        ("sendMessage", {"chat_id": "1", "text": " "}),
        ("sendMessage", {"chat_id": "1", "text": "🙂" * 2049}),
        ("sendMessage", {"chat_id": "1", "text": "hello", "parse_mode": "HTML"}),
        ("sendMessage", {"chat_id": "1", "text": "hello", "reply_markup": LONG_TOKEN}),
        ("sendPhoto", {"chat_id": "1", "photo": b"", "caption": "c" * 1025}),
        ("answerCallbackQuery", {"callback_query_id": "1", "text": "t" * 201}),
        ("setMyCommands", {"commands": '[{"command": "Ask", "description": "Ask"}]'}),
    ],
)
def test_a_request_that_breaks_a_rule_is_refused(method, form):
    with pytest.raises(Breach):
        read(method, form)
