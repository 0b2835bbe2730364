"""What only Telegram has: polling, the webhook, toasts and flood limits."""

import asyncio
import socket
from unittest.mock import AsyncMock

import pytest

from bot.findings import CannotStart
from bot.telegram import flood, outlets, run
from bot.telegram.run import serve
from core.commands.table import COMMANDS
from core.messages import Button, Reply, Status
from core.text import wording
from tests.rigs.classroom import until
from tests.rigs.telegram import GROUP, settings_for, telegram_classroom, webhook_settings
from tests.rigs.telegram_api import bot_api, refusal

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after")


@pytest.fixture
async def room(tutor):
    async with telegram_classroom(tutor, paced=True) as opened:
        yield opened


def hold(room):
    """Keep every turn from the tutor until the event that this gives is set."""
    release = asyncio.Event()
    room.tap.before = lambda event, progress: release.wait()
    return release


async def offer(room, *labels):
    buttons = tuple(Button(action="hint", label=label, token=label) for label in labels)
    room.tap.rewrite = lambda reply: Reply.saying(Status.ASKS, "Choose", buttons=buttons)
    (message,) = await room.say("ann", "hello")
    room.tap.rewrite = None
    return message


async def test_the_menu_shows_teachers_commands_only_to_admins_and_start_gives_help(room):
    (answer,) = await room.command("ann", "start", where="direct")

    menus = {
        menu.get("scope", {}).get("type"): [entry["command"] for entry in menu["commands"]]
        for menu in room.api.calls("setMyCommands")
    }
    assert menus == {
        None: [command.name for command in COMMANDS if not command.teacher],
        "all_chat_administrators": [command.name for command in COMMANDS],
    }
    assert "/hint" in answer.text


async def test_a_repeated_update_acts_once(room):
    await room.deliver(message=await room.write("ann", "hello"))

    assert [answer.text for answer in await room.answers()] == [wording.GREETING]


async def test_two_presses_at_the_same_moment_act_once(room):
    (hint,) = await room.command("ann", "hint", "x+2=9")

    for _ in range(2):
        await room.click("ann", hint, room.token(hint, "solution"))

    solution, toast = await room.answers()
    assert "x = 7" in solution.text and toast.text == wording.ALREADY_PRESSED


async def test_a_press_on_a_message_that_telegram_no_longer_shares_is_answered(room):
    message = await offer(room, "stale")
    inaccessible = {"chat": GROUP, "message_id": message.id, "date": 0}

    await room.click("ann", message, "stale", shared=inaccessible)

    assert [toast.text for toast in await room.answers()] == [wording.EXPIRED]


async def test_a_slow_press_stops_spinning_and_its_notice_comes_as_a_message(room, monkeypatch):
    message = await offer(room, "stale")
    monkeypatch.setattr(outlets, "SPINNER_SECONDS", 0)
    release = hold(room)

    await room.click("ann", message, "stale")
    await until(lambda: not room.api.open_presses)
    release.set()

    (notice,) = await room.answers()
    assert notice.text == wording.EXPIRED and notice.id


async def test_a_notice_too_long_for_a_toast_comes_as_a_message(room):
    message = await offer(room, "stale")
    room.tap.rewrite = lambda reply: Reply.saying(Status.DECLINED, "n" * 201, notice=True)

    await room.click("ann", message, "stale")

    (notice,) = await room.answers()
    assert notice.text == "n" * 201 and notice.id


async def test_buttons_share_a_row_only_while_their_labels_fit(room):
    await offer(room, "Hint", "Show solution", "Another like this", "Plot")

    rows = room.api.calls("sendMessage")[0]["reply_markup"]["inline_keyboard"]
    assert [len(row) for row in rows] == [2, 1, 1]


async def test_a_name_in_a_reply_is_marked_so_that_it_notifies_nobody(room):
    room.tap.rewrite = lambda reply: Reply.saying(Status.DONE, "🙂 ask @ben_smith")

    await room.say("ann", "hello")

    (sent,) = room.api.calls("sendMessage")
    assert sent["entities"] == [{"type": "code", "offset": 7, "length": 10}]


async def test_typing_is_kept_alive_without_using_up_the_groups_messages(room, monkeypatch):
    monkeypatch.setattr(outlets, "TYPING_SECONDS", 0)
    monkeypatch.setattr("aiolimiter.AsyncLimiter.acquire", paced := AsyncMock())
    release = hold(room)

    await room.write("ann", "hello")
    await until(lambda: room.acknowledgements() >= 3)
    assert paced.await_count == 0
    release.set()

    assert len(await room.answers()) == 1
    assert paced.await_count == 1


async def test_a_flooded_chat_waits_as_told_while_others_go_on(room, monkeypatch):
    waits, over = [], asyncio.Event()

    async def wait(seconds):
        waits.append(seconds)
        await over.wait()

    monkeypatch.setattr(flood, "sleep", wait)
    floods = iter([refusal(429, "Too Many Requests", retry_after=37)])
    room.api.refuse = lambda method, fields: next(floods, None) if "photo" in fields else None

    await room.write("ann", "x+2=9")
    await until(lambda: waits)
    await room.write("ben", "thanks", where="direct")
    await until(room.shown)
    over.set()

    thanks, answer = await room.answers()
    assert thanks.text == wording.WELCOME and answer.picture and waits == [37]


async def test_a_turn_in_flight_at_the_stop_is_finished(room):
    release = hold(room)
    await room.write("ann", "hello")
    await until(lambda: room.tap.events)

    room.stop.set()
    await until(lambda: room.api.calls("getUpdates")[-1]["timeout"] == 0)  # its last poll
    release.set()
    await room.serving

    assert [seen.text for seen in room.shown().values()] == [wording.GREETING]


async def test_an_update_is_confirmed_only_once_it_is_stored(room, tutor):
    confirmed = []

    async def accept(event, address):
        await asyncio.sleep(0.05)
        confirmed.append(room.api.confirmed)
        return await tutor.accept(event, address)

    room.tap.accept = accept
    await room.say("ann", "hello")

    assert confirmed == [0] and room.api.confirmed > 0


async def test_a_second_poller_is_explained_in_the_log(room, caplog):
    conflict = refusal(409, "Conflict: terminated by other getUpdates request")
    room.api.refuse = lambda method, fields: conflict if method == "getUpdates" else None

    await room.write("ann", "hello")

    await until(lambda: "Another program is using this Telegram token" in caplog.text)


async def test_the_webhook_takes_only_updates_that_bear_its_secret(tutor):
    async with telegram_classroom(tutor, webhook=True) as room:
        (hint,) = await room.command("ann", "hint", "x+2=9")
        (solution,) = await room.press("ann", hint, "solution")
        update = {"update_id": 99, "message": room.api.messages[GROUP["id"], 1]}

        assert [await room.knock(update, secret) for secret in ("wrong", None)] == [403, 403]
        assert await room.answers() == []

    assert "x = 7" in solution.text and len(room.tap.events) == 2
    assert room.api.webhook["url"] == room.settings.telegram_webhook_url
    assert room.api.calls("getUpdates") == []


@pytest.mark.parametrize(
    ("changes", "mend"),
    [
        ({"telegram_token": "1:wrong-token"}, "@BotFather"),
        ({"telegram_webhook_secret": None}, "TELEGRAM_WEBHOOK_SECRET"),
        ({"telegram_webhook_secret": "has spaces"}, "TELEGRAM_WEBHOOK_SECRET"),
        ({}, "TELEGRAM_WEBHOOK_PORT"),
    ],
)
async def test_a_refusal_at_the_start_says_how_to_mend_it(tutor, changes, mend):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = {"telegram_webhook_port": taken.getsockname()[1]}
        async with bot_api() as api:
            settings = settings_for(api, **webhook_settings() | port | changes)
            with pytest.raises(CannotStart, match=mend) as refused:
                await serve(tutor, settings, asyncio.Event())

    assert "wrong-token" not in str(refused.value) and refused.value.__cause__ is None


async def test_a_webhook_that_telegram_refuses_stops_the_start(tutor):
    bad = refusal(400, "Bad Request: bad webhook: Failed to resolve host")
    async with bot_api() as api:
        api.refuse = lambda method, fields: bad if method == "setWebhook" else None
        with pytest.raises(CannotStart, match=r"(?i)failed to resolve host.*TELEGRAM_WEBHOOK_URL"):
            await serve(tutor, settings_for(api, **webhook_settings()), asyncio.Event())


async def test_a_token_that_is_revoked_while_running_stops_the_bot(tutor, monkeypatch):
    monkeypatch.setattr(run, "TOKEN_CHECK_SECONDS", 0.01)
    async with bot_api() as api:
        serving = asyncio.create_task(serve(tutor, settings_for(api), asyncio.Event()))
        await until(lambda: api.calls("getUpdates"))
        api.token = "7:its-successor"

        with pytest.raises(CannotStart, match="rejected the token"):
            await serving
