"""The settings of a Redis server under which it would lose what students store."""

from enum import Enum, auto

from redis.exceptions import ResponseError

from core.storage.redis.link import connect


class Risk(Enum):
    NO_LOG = auto()
    EVICTS = auto()
    UNKNOWN = auto()


async def risks_of(url: str) -> list[Risk]:
    """Ask with INFO, since hosted servers keep CONFIG to themselves."""
    async with connect(url) as link:
        try:
            info = await link.patiently(link.client.info)
        except ResponseError:
            return [Risk.UNKNOWN]
    if not {"aof_enabled", "maxmemory_policy"} <= info.keys():
        return [Risk.UNKNOWN]
    found = {
        Risk.NO_LOG: not info["aof_enabled"],
        Risk.EVICTS: info["maxmemory_policy"] != "noeviction",
    }
    return [risk for risk, present in found.items() if present]
