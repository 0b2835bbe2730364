"""`mathtutor`, less its pacing to Telegram's limits: a reply goes out as soon as it is ready."""

import sys
from functools import partial


def main() -> int:
    from bot import cli
    from bot.telegram import connection

    limiter = partial(connection.FloodLimiter, overall_max_rate=0, group_max_rate=0)
    connection.FloodLimiter = limiter  # type: ignore[misc, assignment]
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
