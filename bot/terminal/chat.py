"""`mathtutor chat` and `mathtutor ask`."""

import re
import sys
from pathlib import Path
from uuid import uuid4

from bot.render.text import plain_text
from bot.terminal.files import NoSuchFile, attach
from bot.terminal.lines import wait_for
from bot.terminal.platform_duties import letters
from bot.terminal.saving import save_enclosures, save_pictures
from core.messages import GUEST, Button, Chat, Event, Person, Reply, Status
from core.tutor import Tutor

CHAT = Chat(id="terminal")
WELCOME = """Type a maths question, or /help. To press a button, type :1, :2 and so on.
End a line with \\ to add another. Type quit to leave.
Send a photo or a file with :file PATH, or with a command: /notes :file PATH"""
_PRESS = re.compile(r":(\d{1,3})")
_FILE = re.compile(r"(?:^|\s):file +(.+)\Z")


async def ask(tutor: Tutor, question: str, picture: Path | None = None) -> int:
    """Answer one question, keeping nothing. Return 1 if it was not answered."""
    guest = Person(platform=GUEST, id=uuid4().hex)
    event = Event(id=uuid4().hex, person=guest, chat=CHAT, text=question)
    try:
        reply = await tutor.handle(event, _show_progress)
    finally:
        await tutor.forget(guest)
    print(plain_text(reply))
    try:
        if picture:
            _list(await save_pictures(reply, picture))
            reply = reply.but(plot=None, diagram=None, chart=None, network=None)
        _list(await save_enclosures(reply))
    except OSError as error:
        print(f"Cannot save the picture: {error}", file=sys.stderr)
        return 2
    return int(reply.status in (Status.ASKS, Status.DECLINED, Status.FAILED))


async def chat(tutor: Tutor) -> None:
    """Talk until the input ends."""
    print(WELCOME)
    student = Person(platform="terminal", id="local")
    buttons = await _show_letters(student, tutor, ())
    while (text := await _read_message()) not in (None, "quit", "exit"):
        if not text:
            continue
        token, paths = None, []
        if sent := _FILE.search(text):
            text, paths = text[: sent.start()].strip(), [sent[1].strip(" '\"")]
        try:
            files = await attach(paths)
        except NoSuchFile as error:
            print(error)
            continue
        if pressed := _PRESS.fullmatch(text):
            if not 1 <= int(pressed[1]) <= len(buttons):
                print(f"There is no button {text}.")
                continue
            text, token = "", buttons[int(pressed[1]) - 1].token
        event = Event(
            id=uuid4().hex, person=student, chat=CHAT, text=text, press=token, attachments=files
        )
        reply = await tutor.handle(event, _show_progress)
        buttons = await _show_letters(student, tutor, await _show(reply, ())) or buttons


async def _show_letters(
    student: Person, tutor: Tutor, buttons: tuple[Button, ...]
) -> tuple[Button, ...]:
    async for letter in letters(student, tutor):
        print()
        buttons = await _show(letter, buttons)
    return buttons


async def _show(reply: Reply, earlier: tuple[Button, ...]) -> tuple[Button, ...]:
    """Print a reply, numbering its buttons on from some others. Give them all."""
    print(plain_text(reply))
    _list(await save_enclosures(reply))
    if numbered := list(enumerate(reply.buttons, len(earlier) + 1)):
        print("  ".join(f"[:{number} {button.label}]" for number, button in numbered))
    return (*earlier, *reply.buttons)


async def _read_message() -> str | None:
    lines: list[str] = []
    while True:
        print("… " if lines else "\n> ", end="", flush=True)
        line = await wait_for(sys.stdin.readline)
        if not line:
            return "\n".join(lines).strip() or None
        lines.append(line.rstrip().removesuffix("\\"))
        if not line.rstrip().endswith("\\"):
            return "\n".join(lines).strip()


async def _show_progress(text: str) -> None:
    print(text, file=sys.stderr)


def _list(paths: list[Path]) -> None:
    for path in paths:
        print(f"{'Picture' if path.suffix == '.png' else 'File'}: {path}")
