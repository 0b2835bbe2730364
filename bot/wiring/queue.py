"""Settings become the limits on messages, and the queue between gateways and workers."""

from contextlib import AbstractAsyncContextManager, nullcontext

from bot.settings import Settings
from core.inbox.limits import Limits
from core.storage.queue import Queue


def build_limits(settings: Settings) -> Limits:
    return Limits(settings.mathtutor_messages_per_minute, settings.mathtutor_most_waiting)


def open_queue(settings: Settings) -> AbstractAsyncContextManager[Queue | None]:
    """Open the queue. Without Redis there is none, and turns run where they are accepted."""
    if settings.redis_url is None:
        return nullcontext()
    from core.storage.redis.queue import open_redis_queue

    return open_redis_queue(settings.redis_url.get_secret_value())
