"""A student who talks straight to the core."""

from itertools import count

from bot.render.text import plain_text
from core.messages import Chat, Event, Person
from core.privacy.wording import NOTICE

GROUP = Chat(id="group", direct=False)
_ids = count()


class Student:
    def __init__(self, tutor, name="ann", chat=None):
        self.tutor = tutor
        self.person = Person(platform="test", id=name)
        self.chat = chat or Chat(id=f"direct-{name}")
        self.reply = None
        self.progress = []

    def event(self, **fields):
        return Event(id=str(next(_ids)), person=self.person, chat=self.chat, **fields)

    async def say(self, text, **fields):
        return await self.send(self.event(text=text, **fields))

    async def press(self, action, on=None):
        (button,) = [b for b in (on or self.reply).buttons if b.action == action]
        return await self.send(self.event(press=button.token))

    async def send(self, event):
        async def note(text):
            self.progress.append(text)

        self.reply = await self.tutor.handle(event, note)
        return self.reply

    @property
    def sees(self):
        """The latest reply as text, less the notice that comes with a first one."""
        return plain_text(
            self.reply.but(lines=tuple(x for x in self.reply.lines if x.say != NOTICE))
        )

    @property
    def actions(self):
        return [button.action for button in self.reply.buttons]
