"""Slash commands, forms and context-menu entries, made from the command table."""

from collections.abc import Iterator
from typing import Any

import discord
from discord import app_commands

from bot.discord import events
from bot.discord.outlets import InteractionOutlet
from bot.turns import Turns
from bot.uploads import fetching
from core.commands.table import COMMANDS, Command

MENU_ENTRIES = {
    "Solve this": "ask",
    "Give me a hint": "hint",
    "Check this working": "check",
    "Typeset this": "tex",
}
FILE_HELP = "A photo, a recording or a worksheet"

_BY_NAME = {command.name: command for command in COMMANDS}
_FORM_TITLE_LIMIT = 45


def declare(turns: Turns) -> Iterator[app_commands.Command | app_commands.ContextMenu]:
    """Make everything that Discord is told about."""
    for command in COMMANDS:
        yield _slash_command(command, turns)
    for label, name in MENU_ENTRIES.items():
        yield _menu_entry(label, _BY_NAME[name], turns)


def submit_form(interaction: discord.Interaction, turns: Turns) -> None:
    """Run the command that a form names, even if the bot restarted while it was open."""
    form: Any = interaction.data
    if command := _BY_NAME.get(form["custom_id"]):
        _run(command, form["components"][0]["component"]["value"], interaction, turns)


def _run(
    command: Command,
    argument: str,
    interaction: discord.Interaction,
    turns: Turns,
    file: discord.Attachment | None = None,
) -> None:
    event = events.from_interaction(interaction, text=f"/{command.name} {argument}".strip())
    fetch = fetching([events.upload_of(file)] if file else [])
    turns.start(event, InteractionOutlet(interaction, private=command.private), fetch)


def _slash_command(command: Command, turns: Turns) -> app_commands.Command:
    callback = (_form_callback if command.multiline else _option_callback)(command, turns)
    if command.argument and not command.multiline:
        app_commands.rename(argument=command.argument)(callback)
        app_commands.describe(argument=command.argument_help or command.argument)(callback)
    if command.files:
        app_commands.describe(file=FILE_HELP)(callback)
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

    if command.files:
        return text_or_file
    if command.argument is None:
        return bare
    return required if command.required else optional


def _form_callback(command: Command, turns: Turns) -> Any:
    async def form(interaction: discord.Interaction) -> None:
        await interaction.response.send_modal(_form(command))

    async def form_or_file(
        interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        if file:
            _run(command, "", interaction, turns, file)
        else:
            await form(interaction)

    return form_or_file if command.files else form


def _form(command: Command) -> discord.ui.Modal:
    fits = len(command.summary) <= _FORM_TITLE_LIMIT
    title = command.summary if fits else f"/{command.name}"
    box: discord.ui.TextInput = discord.ui.TextInput(
        custom_id="argument", style=discord.TextStyle.paragraph, required=command.required
    )
    form = discord.ui.Modal(title=title, custom_id=command.name)
    label = (command.argument or command.name).capitalize()
    form.add_item(
        discord.ui.Label(text=label, description=command.argument_help or None, component=box)
    )
    form.stop()  # it comes back through submit_form, not through this object
    return form


def _menu_entry(label: str, command: Command, turns: Turns) -> app_commands.ContextMenu:
    async def chosen(interaction: discord.Interaction, message: discord.Message) -> None:
        event = events.from_menu(interaction, f"/{command.name}", message)
        assert interaction.client.user
        fetch = fetching(events.uploads_in(message, interaction.client.user.id))
        turns.start(event, InteractionOutlet(interaction, private=command.private), fetch)

    return app_commands.ContextMenu(name=label, callback=chosen)
