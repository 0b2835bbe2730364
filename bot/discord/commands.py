"""Slash commands, forms and context-menu entries, made from the command table."""

from collections.abc import Iterator
from inspect import signature
from typing import Any

import discord
from discord import app_commands

from bot.discord import events, naming, outlets, spots
from bot.outlet import Outlet
from bot.turns import Turns
from core.messages import MOST_FILES, Command, Reply, Status
from core.tutor import Tutor

MENU_ENTRIES = {
    "Solve this": "ask",
    "Give me a hint": "hint",
    "Check this working": "check",
    "Typeset this": "tex",
}
FILE_HELP = {
    "notes": "A PDF, text or Markdown file to add",
    "assign": "A worksheet, a spreadsheet, a Moodle file, or a question's picture",
    "homework": "A photo of your numbered answers",
}
OPTION_HELP = {
    "file": "A photo, a recording or a worksheet",
    "note": "Words to go with the file",
    "channel": "Make this channel the class",
    "role": "Make those with this role the class",
    "teacher": "Add this person as a co-teacher",
    "member": "Pick the student from the server's members",
}

CANNOT_SEE = (
    "I can't see #{name}, so I've changed nothing. In its settings, give me View Channel, then"
    " try again."
)

_BY_NAME = {command.name: command for command in Tutor.commands}
_FORM_TITLE_LIMIT = 45
_FORM_TEXT_LIMIT = 4000


def declare(turns: Turns) -> Iterator[app_commands.Command | app_commands.ContextMenu]:
    """Make everything that Discord is told about."""
    for command in Tutor.commands:
        yield _slash_command(command, turns)
    for label, name in MENU_ENTRIES.items():
        yield _menu_entry(label, _BY_NAME[name], turns)


def submit_form(interaction: discord.Interaction, turns: Turns) -> None:
    """Run the command that a form names, even if the bot restarted while it was open."""
    form: Any = interaction.data
    if command := _BY_NAME.get(form["custom_id"]):
        sent = form.get("resolved", {}).get("attachments", {}).values()
        files = [discord.Attachment(data=file, state=interaction._state) for file in sent]
        typed = form["components"][0]["component"].get("value") or ""
        _run(command, typed, interaction, turns, *files)


def _run(
    command: Command,
    argument: str,
    interaction: discord.Interaction,
    turns: Turns,
    *files: discord.Attachment | None,
) -> None:
    event = events.from_interaction(interaction, text=f"/{command.name} {argument}".strip())
    outlet = _outlet(command, interaction)
    if command.name == "setup" and (unseen := naming.unseen_channels(event, interaction.guild)):
        words = CANNOT_SEE.format(name=unseen[0].name)
        turns.tell(event, Reply.saying(Status.ASKS, words), outlet, acknowledge=True)
    else:
        turns.start(event, outlet, [events.upload_of(file) for file in files if file])


def _outlet(command: Command, interaction: discord.Interaction) -> Outlet:
    spot = spots.of_command(interaction, private=command.private)
    return outlets.at(interaction.client, spot, interaction)


def _slash_command(command: Command, turns: Turns) -> app_commands.Command:
    callback = (_form_callback if command.multiline else _option_callback)(command, turns)
    helps = OPTION_HELP | {"argument": command.argument_help or command.summary}
    helps["file"] = FILE_HELP.get(command.name, helps["file"])
    options = [name for name in signature(callback).parameters if name in helps]
    app_commands.describe(**{name: helps[name] for name in options})(callback)
    if command.argument and "argument" in options:
        app_commands.rename(argument=command.argument)(callback)
    if command.teacher:  # this only hides it: a server can override it, and the core checks
        app_commands.default_permissions(manage_guild=True)(callback)
    return app_commands.Command(name=command.name, description=command.summary, callback=callback)


def _option_callback(command: Command, turns: Turns) -> Any:
    """Choose a callback by its signature, from which discord.py reads a command's options."""

    async def bare(interaction: discord.Interaction) -> None:
        _run(command, "", interaction, turns)

    async def required(interaction: discord.Interaction, argument: str) -> None:
        _run(command, argument, interaction, turns)

    async def optional(interaction: discord.Interaction, argument: str = "") -> None:
        _run(command, argument, interaction, turns)

    async def text_or_file(
        interaction: discord.Interaction, argument: str = "", file: discord.Attachment | None = None
    ) -> None:
        _run(command, argument, interaction, turns, file)

    async def setup(
        interaction: discord.Interaction,
        argument: str = "",
        channel: discord.TextChannel | discord.ForumChannel | None = None,
        role: discord.Role | None = None,
        teacher: discord.User | None = None,
    ) -> None:
        picked = [named.mention for named in (channel, role, teacher) if named]
        _run(command, " ".join([argument, *picked]).strip(), interaction, turns)

    async def student(
        interaction: discord.Interaction, argument: str = "", member: discord.User | None = None
    ) -> None:
        _run(command, f"{argument} {member.mention if member else ''}".strip(), interaction, turns)

    if with_pickers := {"setup": setup, "student": student}.get(command.name):
        return with_pickers
    if command.files:
        return text_or_file
    if command.argument is None:
        return bare
    return required if command.required else optional


def _form_callback(command: Command, turns: Turns) -> Any:
    async def form(interaction: discord.Interaction) -> None:
        await interaction.response.send_modal(_form(command))

    async def form_or_file(
        interaction: discord.Interaction, file: discord.Attachment | None = None, note: str = ""
    ) -> None:
        if file:
            _run(command, note, interaction, turns, file)
        else:
            await interaction.response.send_modal(_form(command, note))

    return form_or_file if command.files else form


def _form(command: Command, begun: str = "") -> discord.ui.Modal:
    fits = len(command.summary) <= _FORM_TITLE_LIMIT
    title = command.summary if fits else f"/{command.name}"
    box: discord.ui.TextInput = discord.ui.TextInput(
        custom_id="argument",
        style=discord.TextStyle.paragraph,
        required=command.required and not command.files,
        default=begun[:_FORM_TEXT_LIMIT] or None,
    )
    form = discord.ui.Modal(title=title, custom_id=command.name)
    label = (command.argument or command.name).capitalize()
    form.add_item(
        discord.ui.Label(text=label, description=command.argument_help or None, component=box)
    )
    if command.files:
        upload: Any = discord.ui.FileUpload(
            custom_id="files", required=False, max_values=MOST_FILES
        )
        about = FILE_HELP.get(command.name, OPTION_HELP["file"])
        form.add_item(discord.ui.Label(text="Or a file", description=about, component=upload))
    form.stop()  # it comes back through submit_form, not through this object
    return form


def _menu_entry(label: str, command: Command, turns: Turns) -> app_commands.ContextMenu:
    async def chosen(interaction: discord.Interaction, message: discord.Message) -> None:
        event = events.from_menu(interaction, f"/{command.name}", message)
        assert interaction.client.user
        uploads = events.uploads_in(message, interaction.client.user.id)
        turns.start(event, _outlet(command, interaction), uploads)

    return app_commands.ContextMenu(name=label, callback=chosen)
