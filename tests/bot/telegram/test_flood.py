import asyncio
from unittest.mock import AsyncMock

from bot.telegram.flood import GROUP_SECONDS, FloodLimiter


async def test_a_group_gets_a_message_back_only_a_minute_after_it_was_sent(monkeypatch):
    limiter, send, timers = FloodLimiter(overall_max_rate=0), AsyncMock(), []

    async def sent_after(endpoint=None, chat=-1, times=1):
        for _ in range(times if endpoint else 0):
            request = limiter.process_request(send, (), {}, endpoint, {"chat_id": chat}, None)
            requests.append(asyncio.create_task(request))
        for _ in range(5):
            await asyncio.sleep(0)
        return send.await_count

    requests = []
    monkeypatch.setattr(asyncio.get_running_loop(), "call_later", lambda *t: timers.append(t))
    assert await sent_after("sendPhoto", times=22) == 20
    assert await sent_after("sendMessage", chat=-2) == 21
    assert await sent_after("getChatMember") == 22
    for sent, (seconds, give_back) in enumerate(timers[:2], 23):
        give_back()
        assert (seconds, await sent_after()) == (GROUP_SECONDS, sent)
