"""Measure the tutor's speed, each figure against a baseline from the same run.

    python -m benchmarks.speed [--redis] [MEASURE ...]

The tutor runs as `mathtutor` processes, against a stand-in for Telegram and a stand-in model that
takes 500 ms a call. With --redis it is a gateway and a worker on a redis-server of their own.
"""

import argparse

from benchmarks import crowd
from benchmarks.load import capacity, growth, waits
from benchmarks.load.stage import perform

MEASURES = {
    measure.__name__: measure
    for measure in (
        *(waits.direct, waits.words, waits.flood, waits.cold),
        *(growth.students, growth.stats, growth.ingestion, growth.storage, growth.memory),
        *(capacity.cost, crowd.alone, crowd.crowd),
    )
}


async def main(names: list[str], on_redis: bool) -> None:
    for name in names:
        async for figure in MEASURES[name](on_redis):
            print(figure, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--redis", action="store_true")
    parser.add_argument("measure", nargs="*", help=f"any of {', '.join(MEASURES)}; default: all")
    arguments = parser.parse_args()
    if unknown := set(arguments.measure) - MEASURES.keys():
        parser.error(f"there is no measure named {unknown.pop()}")
    perform(main(arguments.measure or list(MEASURES), arguments.redis))
