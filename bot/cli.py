"""The `mathtutor` command. Each worker process imports this file, so it imports little."""

import argparse
import contextlib
import gc
import io
import os
import sys
from collections.abc import Sequence

from core.values.collector import collect_less_often


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mathtutor",
        description="A maths tutor for Discord and Telegram. Settings come from the environment"
        " or .env.",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    run = commands.add_parser(
        "run", help="start the bots that have tokens, or else the terminal chat"
    )
    run.add_argument(
        "--gateway",
        action="store_true",
        help="with REDIS_URL: only accept and deliver, and leave the turns to `mathtutor worker`",
    )
    commands.add_parser("chat", help="talk to the tutor in this terminal")
    ask = commands.add_parser("ask", help="ask one question")
    ask.add_argument("question", nargs="+", help='for example: "solve 2x+3=11"')
    ask.add_argument("--picture", metavar="FILE", help="also save the reply as a PNG picture")
    commands.add_parser("batch", help="answer JSON Lines from standard input")
    commands.add_parser("doctor", help="check tokens, models and storage, and say what to mend")
    parser.set_defaults(handler=None)

    def operators(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary)
        command.set_defaults(handler=f"bot.operator.{module}:{name}")
        return command

    operators("traces", "traces", "print the models' reasoning turns as JSON Lines")
    operators("prune", "prune", "delete the problems that have faded or expired")
    who = "discord:USER_ID or telegram:USER_ID"
    export = operators("export", "people", "print all that is stored about one person, as JSON")
    export.add_argument("person", help=who)
    forget = operators("forget", "people", "erase all that is stored about one person")
    forget.add_argument("person", help=who)
    papers = operators("papers", "papers", "add arXiv papers to a class's notes")
    papers.add_argument("code", help="the class's join code")
    papers.add_argument("query", nargs="+", help="arXiv ids, or words to search for")
    operators("worker", "worker", "answer the messages that gateways queue in Redis")
    operators("migrate", "copies", "copy all of the SQLite store to REDIS_URL")
    backup = operators("backup", "copies", "copy the whole store to a new SQLite file")
    backup.add_argument("file")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    arguments = build_parser().parse_args(_shield_minus(sys.argv[1:] if argv is None else argv))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")

    collect_less_often()
    from bot.launch import launch

    try:
        return launch(arguments)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        with contextlib.suppress(OSError):  # or Python complains as it flushes on the way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    finally:
        gc.freeze()  # or Python spends half a second looking for garbage as it exits


def _shield_minus(argv: Sequence[str]) -> list[str]:
    """Keep a question such as -2x=6 from being taken for an option."""
    if not argv or argv[0] != "ask":
        return list(argv)
    return [f" {a}" if a.startswith("-") and a[1:2] != "-" and a != "-h" else a for a in argv]
