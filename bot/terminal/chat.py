"""`mathtutor chat` and `mathtutor ask`."""

import re
import sys
from pathlib import Path
from uuid import uuid4

from bot.render.text import plain_text
from bot.terminal.files import NoSuchFile, attach
from bot.terminal.lines import wait_for
from bot.terminal.pictures import save_pictures, save_plot
from core.messages import Button, Chat, Event, Person, Status
from core.tutor import Tutor

CHAT = Chat(id="terminal")
WELCOME = """Type a maths question, or /help. To press a button, type :1, :2 and so on.
End a line with \\ to add another. Send a photo or a file with :file PATH. Type quit to leave."""
_PRESS = re.compile(r":(\d{1,3})")


async def ask(tutor: Tutor, question: str, picture: Path | None = None) -> int:
    """Answer one question, keeping nothing. Return 1 if it was not answered."""
    guest = Person(platform="guest", id=uuid4().hex)
    event = Event(id=uuid4().hex, person=guest, chat=CHAT, text=question)
    try:
        reply = await tutor.handle(event, _show_progress)
    finally:
        await tutor.forget(guest)
    print(plain_text(reply))
    try:
        _list_pictures(await (save_pictures(reply, picture) if picture else save_plot(reply)))
    except OSError as error:
        print(f"Cannot save the picture: {error}", file=sys.stderr)
        return 2
    return int(reply.status in (Status.ASKS, Status.DECLINED, Status.FAILED))


async def chat(tutor: Tutor) -> None:
    """Talk until the input ends."""
    print(WELCOME)
    student = Person(platform="terminal", id="local")
    buttons: tuple[Button, ...] = ()
    while (text := await _read_message()) not in (None, "quit", "exit"):
        if not text:
            continue
        token, paths = None, []
        if text.startswith(":file "):
            text, paths = "", [text.removeprefix(":file ").strip(" '\"")]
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
        print(plain_text(reply))
        _list_pictures(await save_plot(reply))
        if reply.buttons:
            buttons = reply.buttons
            print("  ".join(f"[:{n} {button.label}]" for n, button in enumerate(buttons, 1)))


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


def _list_pictures(paths: list[Path]) -> None:
    for path in paths:
        print(f"Picture: {path}")
