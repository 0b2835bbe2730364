"""The `mathtutor` command. Each worker process imports this file, so it imports little."""

import argparse
import contextlib
import io
import os
import sys
from collections.abc import Sequence


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mathtutor",
        description="A maths tutor for Discord and Telegram. Settings come from the environment"
        " or .env.",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("run", help="start the bots that have tokens, or else the terminal chat")
    commands.add_parser("chat", help="talk to the tutor in this terminal")
    ask = commands.add_parser("ask", help="ask one question")
    ask.add_argument("question", nargs="+", help='for example: "solve 2x+3=11"')
    ask.add_argument("--picture", metavar="FILE", help="also save the reply as a PNG picture")
    commands.add_parser("batch", help="answer JSON Lines from standard input")
    commands.add_parser("doctor", help="check tokens, models and storage, and say what to mend")
    commands.add_parser("traces", help="print the models' reasoning turns as JSON Lines")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    arguments = build_parser().parse_args(_shield_minus(sys.argv[1:] if argv is None else argv))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")

    from bot.launch import launch

    try:
        return launch(arguments)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        with contextlib.suppress(OSError):  # or Python complains as it flushes on the way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _shield_minus(argv: Sequence[str]) -> list[str]:
    """Keep a question such as -2x=6 from being taken for an option."""
    if not argv or argv[0] != "ask":
        return list(argv)
    return [f" {a}" if a.startswith("-") and a[1:2] != "-" and a != "-h" else a for a in argv]
