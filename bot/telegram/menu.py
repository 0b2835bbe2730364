"""The command menu: everyone sees the students' commands, and admins the teachers' too."""

from telegram import Bot, BotCommandScopeAllChatAdministrators, BotCommandScopeChat

from bot.delivery import attempt
from core.tutor import Tutor

_FOR_TEACHERS = [(command.name, command.summary) for command in Tutor.commands]
_FOR_STUDENTS = [
    (command.name, command.summary) for command in Tutor.commands if not command.teacher
]


class Menu:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._teachers: set[int] = set()

    async def publish(self) -> None:
        with attempt("set the command menu"):
            await self._bot.set_my_commands(_FOR_STUDENTS)
            await self._bot.set_my_commands(_FOR_TEACHERS, BotCommandScopeAllChatAdministrators())

    async def extend(self, direct_chat: int) -> None:
        """Add the teachers' commands in one person's direct chat."""
        if direct_chat not in self._teachers:
            self._teachers.add(direct_chat)
            with attempt("set a teacher's command menu"):
                await self._bot.set_my_commands(_FOR_TEACHERS, BotCommandScopeChat(direct_chat))
