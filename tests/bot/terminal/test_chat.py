import io

from bot.terminal.chat import chat
from core.messages import Person, Reply, Status


async def test_letters_show_first_and_a_command_takes_a_file(tutor, tmp_path, monkeypatch, capsys):
    (notes := tmp_path / "my surds.txt").write_text("Multiply by the conjugate to rationalise it.")
    await tutor.outbox.send(
        Person(platform="terminal", id="local"), Reply.saying(Status.DONE, "News")
    )
    monkeypatch.setattr("sys.stdin", io.StringIO(f"/notes :file {notes}\n/notes\n/export\n"))

    await chat(tutor)

    welcome, _, listed, exported, _ = capsys.readouterr().out.split("\n> ")
    assert "News" in welcome and "my surds.txt" in listed and "File: " in exported
