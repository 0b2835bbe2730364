"""Read the details of a class as a teacher types them: "zone London", "hints only", "web off"."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar
from zoneinfo import available_timezones

from core.classroom.assignments.errors import BadInput
from core.classroom.records import Classroom

T = TypeVar("T")
Changes = dict[str, Any]
Reader = Callable[[str, Classroom], Changes]

NAME_CHARACTERS = 60
LEAST_BUDGET, MOST_BUDGET = 1000, 10_000_000
LEVELS = {"easy": 1, "medium": 2, "hard": 3}
_OFF = ("off", "no", "none")
_ANSWERS = {
    "open": "open",
    **dict.fromkeys(("hints-first", "hint-first", "hintsfirst"), "hints-first"),
    **dict.fromkeys(("hints-only", "hint-only", "hintsonly"), "hints-only"),
}
_REPLIES = {
    **dict.fromkeys(("channel", "group"), "channel"),
    **dict.fromkeys(("thread", "threads"), "thread"),
    **dict.fromkeys(("private", "privately", "dm"), "private"),
}
_TOKENS = re.compile(r"(\d{1,9}|\d{1,3}(?:[,. ]\d{3}){1,3}) ?(k?)(?: tokens)?")
_OTHER_NAMES = {"utc": "UTC", "india": "Asia/Kolkata", "uk": "Europe/London"}


def pieces(text: str) -> list[str]:
    """Split a list of details. The comma of 20,000 splits nothing."""
    split = re.split(r"[;\n]|,(?!\d{3}\b)", text)
    return [" ".join(piece.split()) for piece in split if piece.strip()]


def keyed(piece: str) -> tuple[str, str]:
    """Split "Time zone: London" into "zone" and "London"."""
    piece = re.sub(r"^time[ _-]?zone|^tz\b", "zone", piece, flags=re.IGNORECASE)
    key, value, *_ = *re.split(r"\s*[:=]\s*|\s+", piece, maxsplit=1), ""
    return key.lower(), value


def read_name(text: str) -> str:
    name = text.strip(" \"'“”")
    if not re.search(r"\w", name):
        raise BadInput("Give the class a name, as in: /setup 9B")
    if len(name) > NAME_CHARACTERS:
        raise BadInput(f"A class's name can have at most {NAME_CHARACTERS} characters.")
    return name


def read_rule(piece: str, room: Classroom) -> Changes:
    """Read one piece of /policy."""
    key, value = keyed(piece)
    if key in RULES:
        return RULES[key](value, room)
    if _word(piece) in _ANSWERS:
        return {"answers": _ANSWERS[_word(piece)]}
    if _word(piece) in _REPLIES:
        return {"replies": _REPLIES[_word(piece)]}
    raise BadInput(
        f"I don't know the rule “{piece[:60]}”. Send open, hints-first or hints-only; replies"
        " channel, thread or private; or budget 20000. Put commas between them."
    )


@cache
def zones() -> dict[str, str]:
    """Name each zone in full and by its city. The first call reads files."""
    real = sorted(z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    by_city = {_word(zone.rpartition("/")[2]): zone for zone in reversed(real)}
    return by_city | {_word(zone): zone for zone in real} | _OTHER_NAMES


def _zone(text: str, _: Classroom) -> Changes:
    if zone := zones().get(_word(text)):
        return {"zone": zone}
    close = get_close_matches(_word(text), zones(), 1, 0.8)
    advice = f"Did you mean {zones()[close[0]]}?" if close else "Name a large city, such as London."
    raise BadInput(f"I don't know the time zone “{text[:60]}”. {advice}")


def _budget(text: str, _: Classroom) -> Changes:
    if text.lower() in (*_OFF, "unlimited"):
        return {"budget": None}
    match = _TOKENS.fullmatch(text.lower())
    tokens = int(re.sub(r"\D", "", match[1])) * (1000 if match[2] else 1) if match else -1
    if tokens != 0 and not LEAST_BUDGET <= tokens <= MOST_BUDGET:
        raise BadInput(
            f"A budget is from {LEAST_BUDGET:,} to {MOST_BUDGET:,} tokens, as in: budget 20000. One"
            " word problem takes a few thousand. Use 0 for no model, or off for no limit."
        )
    return {"budget": tokens}


def _choice(field: str, options: Mapping[str, Any], offered: str) -> Reader:
    return lambda text, _: {field: _pick(text, options, field, offered)}


def _convention(field: str, options: Mapping[str, str], offered: str) -> Reader:
    def read(text: str, room: Classroom) -> Changes:
        chosen: Changes = {field: _pick(text, {"auto": "auto", **options}, field, offered)}
        return {"conventions": replace(room.conventions, **chosen)}

    return read


def _pick(text: str, options: Mapping[str, T], what: str, offered: str) -> T:
    if _word(text) not in options:
        raise BadInput(f"After “{what}”, put {offered}.")
    return options[_word(text)]


def _word(text: str) -> str:
    return re.sub(r"[\s_\-–—]+", "-", text.lower().strip(" ."))


DETAILS: dict[str, Reader] = {
    "name": lambda text, _: {"name": read_name(text)},
    "zone": _zone,
    "level": _choice(
        "level",
        {**LEVELS, "1": 1, "2": 2, "3": 3, "auto": None},
        "easy, medium, hard or auto",
    ),
    "web": _choice("web", {"on": True, "yes": True, **dict.fromkeys(_OFF, False)}, "on or off"),
    "angles": _convention(
        "angles", {"degrees": "degrees", "radians": "radians"}, "degrees, radians or auto"
    ),
    "decimal": _convention("decimal", {"point": "point", "comma": "comma"}, "point, comma or auto"),
    "log": _convention(
        "log",
        {"ten": "ten", "10": "ten", "natural": "natural", "e": "natural"},
        "ten, natural or auto",
    ),
}
RULES: dict[str, Reader] = {
    "answers": _choice("answers", _ANSWERS, "open, hints-first or hints-only"),
    "replies": _choice("replies", _REPLIES, "channel, thread or private"),
    "budget": _budget,
    "web": DETAILS["web"],
}
