import pytest

from bot.telegram.doctor import examine
from tests.rigs.telegram import settings_for
from tests.rigs.telegram_api import bot_api

URL = "https://tutor.example/hook"
WEBHOOK = {"telegram_webhook_url": URL, "telegram_webhook_secret": "secret"}
FAILED_ONCE = {"url": URL, "last_error_message": "Connection refused"}


@pytest.mark.parametrize(
    ("me", "webhook", "settings", "level", "words"),
    [
        ({}, {}, {}, "note", "/setprivacy"),
        ({}, {}, {}, "ok", "https://t.me/tutor_bot?startgroup="),
        ({"can_read_all_group_messages": True}, {}, {}, "ok", "Privacy mode is off"),
        ({"can_join_groups": False}, {}, {}, "note", "/setjoingroups"),
        ({}, {}, {"telegram_token": "1:wrong"}, "problem", "rejected the token"),
        ({}, {"url": URL}, {}, "note", "will remove"),
        ({}, {}, WEBHOOK, "note", "not been given this webhook"),
        ({}, {}, {"telegram_webhook_url": URL}, "problem", "TELEGRAM_WEBHOOK_SECRET"),
        ({}, FAILED_ONCE, WEBHOOK, "ok", "no delivery is failing"),
        ({}, FAILED_ONCE | {"pending_update_count": 3}, WEBHOOK, "problem", "Connection refused"),
    ],
)
async def test_findings(me, webhook, settings, level, words):
    async with bot_api() as api:
        api.me |= me
        api.webhook |= webhook
        findings = await examine(settings_for(api, **settings))

    assert [found.level for found in findings if words in found.say + found.mend] == [level]
    assert sum(found.level == "problem" for found in findings) == (level == "problem")
    assert {method for method, _ in api.requests} <= {"getMe", "getWebhookInfo"}
