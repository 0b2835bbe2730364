import asyncio

from bot import recent_cards
from bot.render import card
from bot.render.pages import render
from bot.settings import Settings
from bot.wiring.queue import open_queue
from core.messages import Formula, Line, Reply, Status
from core.values.recent import forget_all_recent


def solution(root):
    line = Line(role="step", say="Divide by 3", maths=Formula(f"x = {root}", f"x={root}"), number=1)
    return Reply(status=Status.ANSWERED, lines=(line,))


async def picture_of(reply):
    return (await render(reply, limit=2000, caption_limit=1000))[0].picture


async def test_a_gateway_draws_only_what_no_worker_has_sent(redis, monkeypatch):
    expected = await picture_of(solution(41))
    packed = await recent_cards.DrawnAhead().pack(solution(41))
    forget_all_recent()  # as in another process

    settings, came = Settings(_env_file=None, redis_url=redis.url), asyncio.Queue()
    async with open_queue(settings) as gateway, open_queue(settings) as worker:
        gateway.on_sent_ahead(came.put_nowait)
        async with asyncio.timeout(30):
            while came.empty():  # until the gateway has subscribed
                await worker.send_ahead(packed)
                await asyncio.sleep(0.05)
    recent_cards.unpack(came.get_nowait())

    typeset, real = [], card.typeset
    monkeypatch.setattr(card, "typeset", lambda latex, *a: typeset.append(latex) or real(latex, *a))
    assert await picture_of(solution(41)) == expected
    assert not typeset
    assert await picture_of(solution(42)) not in (expected, None)
    assert typeset
