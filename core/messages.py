"""Event and Reply: all that an adapter sees. Both survive a round trip through JSON.

A name that is imported `as` itself is a part of them that adapters take from here.
"""

from enum import StrEnum
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field

from core.maths.diagrams import Diagram as Diagram
from core.maths.diagrams import Label as Label
from core.maths.diagrams import Stroke as Stroke
from core.maths.results import Curve as Curve
from core.maths.results import Formula as Formula
from core.maths.results import Marker as Marker
from core.maths.results import Plot as Plot
from core.values.commands import Command as Command
from core.values.figures import Chart as Chart
from core.values.figures import Edge as Edge
from core.values.figures import Network as Network
from core.values.figures import Node as Node
from core.values.figures import Panel as Panel
from core.values.record import Record as Record

MOST_CHARACTERS = 8000  # in one question
MOST_FILES = 10
GUEST = "guest"  # the platform of a person who is forgotten as soon as they are answered
AS_TEXT = "text"  # the action of the button that writes out a picture
MOST_FILE_BYTES = 20_000_000  # the most that Telegram lets a bot download


class Person(Record):
    platform: str
    id: str
    name: str = ""


class Chat(Record):
    """Where something was said. A thread or a forum topic is a conversation of its own."""

    id: str
    direct: bool = True
    thread: str | None = None
    server: str | None = None


class Attachment(Record):
    """A file that came with a message, or with the message that it is about."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    media_type: str = ""
    size: int = 0  # in bytes, as the platform states it
    data: bytes | None = Field(default=None, repr=False)  # None if too big, or not to be had


class Place(Record):
    """A channel or a role of a server."""

    kind: Literal["channel", "role"]
    id: str
    name: str = ""


class Event(Record):
    """Something that a person said or pressed."""

    id: str  # the platform's own id: an event that is delivered twice acts once
    person: Person
    chat: Chat
    text: str = ""  # as typed, less any mention of the bot; a command reads "/hint 2x = 8"
    press: str | None = None  # a button's token, in place of text
    reply_to: str | None = None  # the id of the bot's message that this one replies to
    quoted: str = ""  # the text of a person's message that this one replies to or acts on
    attachments: tuple[Attachment, ...] = ()
    admin: bool = False  # the platform says that this person manages the group
    roles: tuple[str, ...] = ()  # the ids of this person's roles in the server
    # Outside a group: those of `Tutor.groups_of` that the platform says this person manages.
    manages: tuple[str, ...] | None = None  # None if it was not asked
    anonymous: bool = False  # an admin who speaks as the group, so `person` is the group
    mentions: tuple[Person, ...] = ()  # those named in the text, or the one who is replied to
    places: tuple[Place, ...] = ()  # those named in the text
    moved_from: str | None = None  # the id that this group had until now
    key: str | None = None  # mark `text` as an answer against this


class Status(StrEnum):
    ANSWERED = "answered"
    HINT = "hint"
    MARKED = "marked"
    DONE = "done"
    ASKS = "asks"
    DECLINED = "declined"
    FAILED = "failed"


class Check(StrEnum):
    """The honest label on a solution."""

    VERIFIED = "verified"
    ALGEBRA_CHECKED = "algebra-checked"
    UNCHECKED = "unchecked"


class LineKind(StrEnum):
    """What a line is for, where code must act on that. The words are free to change."""

    CARE = "care"  # to a student who may be at risk: the named adults are told
    CHECK_IN = "check-in"  # when we are not sure of that: nobody is told
    NOT_UNDERSTOOD = "not-understood"  # like any refusal of words, it gets a way to reach an adult
    ERASURE = "erasure"  # of /forget, when nothing can be stored
    PRIVACY_NOTICE = "privacy-notice"
    TURNED_AWAY = "turned-away"  # no record is kept of what was said, so none can be passed on
    KEPT_BACK = "kept-back"  # in the place of something that would give the answer away
    LAST_HINT = "last-hint"
    NO_MODEL = "no-model"


class Line(Record):
    """One part of a reply: plain words, never markup, and perhaps a formula after them.

    With a picture, a `step` or a `note` is in the picture alone, `text` is in the message alone,
    and the `reading` and the `answer` are in both. With no picture, all of it is in the message.
    """

    role: Literal["text", "reading", "step", "note", "answer"] = "text"
    say: str = ""
    maths: Formula | None = None
    number: int | None = None  # of a step
    kind: LineKind | None = None
    options: tuple[str, ...] = ()  # of an answer: its letters, if the question had options


class Button(Record):
    action: str  # "hint", "solution", "confirm"
    label: str
    token: str  # at most 64 ASCII bytes; comes back as Event.press
    starts: str = ""  # where a link can open the direct chat, it is one that sends /start and this


class PaperQuestion(Record):
    label: str
    say: str
    maths: Formula | None = None
    options: tuple[str, ...] = ()
    picture: Attachment | None = None
    marks: str
    key: str


class Paper(Record):
    """Questions to print."""

    title: str
    subtitle: str
    questions: tuple[PaperQuestion, ...]


class Reply(Record):
    """The one message that answers an event."""

    status: Status
    lines: tuple[Line, ...] = ()  # empty for an event that was already answered: send nothing
    buttons: tuple[Button, ...] = ()
    plot: Plot | None = None
    diagram: Diagram | None = None
    chart: Chart | None = None
    network: Network | None = None  # sent as a picture and as a page to explore
    paper: Paper | None = None  # sent as a PDF
    files: tuple[Attachment, ...] = ()
    pictures: bool = True  # False for a reader who wants text alone
    in_thread: bool = False  # answer in a thread, where the platform can open one
    private: bool = False  # for this person's eyes only
    notice: bool = False  # a few words about a press, best shown as a toast to the presser
    fleeting: bool = False  # a notice that is dropped if others would see it
    problem: str | None = None  # the problem that this reply is about

    # The same reply as data, under the names that `mathtutor batch` documents.
    reading: str | None = None
    assumed: tuple[str, ...] = ()
    answer: str | None = None
    check: Check | None = None
    correct: bool | None = None
    first_wrong_line: int | None = None
    form: Literal["finished", "unfinished", "rounded"] | None = None
    credit: bool | None = None
    sources: tuple[str, ...] = ()
    model_calls: int = 0

    @classmethod
    def saying(cls, status: Status, *texts: str | Line, **fields: Any) -> Self:
        """Build a reply of plain words."""
        lines = (Line(say=text) if isinstance(text, str) else text for text in texts)
        return cls(status=status, lines=tuple(lines), **fields)

    def has(self, kind: LineKind) -> bool:
        return any(line.kind is kind for line in self.lines)
