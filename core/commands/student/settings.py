"""/settings: the student's level, language, detail and conventions."""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from core.commands.running import CommandCall
from core.memory.languages import LANGUAGES
from core.memory.wording import shortened
from core.messages import Button, Reply, Status
from core.records.profile import PROFILE, Profile

LEVELS = ("easy", "medium", "hard")


def _meaning(value: Any, words: str) -> dict[str, Any]:
    return dict.fromkeys(words.split(), value)


# Each setting, and the value that each word gives it.
VALUES: dict[str, Mapping[str, Any]] = {
    "level": _meaning(1, "easy beginner 1")
    | _meaning(2, "medium intermediate normal 2")
    | _meaning(3, "hard advanced difficult 3"),
    "detail": _meaning("brief", "brief short less low concise")
    | _meaning("normal", "normal medium")
    | _meaning("full", "full detailed more high long"),
    "language": LANGUAGES,
    "log": _meaning("ten", "10 ten common") | _meaning("natural", "natural e ln"),
    "angles": _meaning("degrees", "degrees degree deg") | _meaning("radians", "radians radian rad"),
    "decimal": _meaning("point", "point dot") | _meaning("comma", "comma commas"),
    "pictures": _meaning("on", "on yes") | _meaning("off", "off no none text text-only"),
}
DEFAULTS = {
    "level": None,
    "detail": "auto",
    "language": "",
    "log": "auto",
    "angles": "auto",
    "decimal": "auto",
    "pictures": "on",
}
CHOICES = {
    "level": "easy, medium, hard or auto",
    "detail": "brief, normal, full or auto",
    "language": "a language's name, such as Spanish or Hindi, or auto",
    "log": "10, natural or auto",
    "angles": "degrees, radians or auto",
    "decimal": "point, comma or auto",
    "pictures": "on or off",
}
_NAMES = (
    {name: name for name in VALUES}
    | _meaning("level", "difficulty")
    | _meaning("detail", "details")
    | _meaning("language", "lang")
    | _meaning("log", "logs logarithm logarithms")
    | _meaning("angles", "angle")
    | _meaning("decimal", "decimals")
    | _meaning("pictures", "picture images")
)
_AUTOMATIC = ("auto", "automatic", "default", "reset", "off")
_FILLER = ("set", "my", "to", "in", "is", "and", "base", "please", "only")
_HOW = "To change one, send for example: /settings level hard. /settings reset clears them all."
_NEEDS_A_MODEL = (
    "I need a language model to write in {}, and there isn't one here. I've saved your choice,"
    " but for now I'll reply in English."
)
_IN_LANGUAGE = "Solutions, hints and marking will be in {}. Menus and buttons stay in English."


class _Unclear(ValueError):
    """Its message is for the student."""


async def settings(call: CommandCall) -> Reply:
    context, notes = call.context, []
    try:
        changes = _read(call.argument)
    except _Unclear as unclear:
        return Reply.saying(Status.ASKS, f"{unclear} I've changed nothing.", _HOW)
    profile = context.profile
    if changes:
        profile = await context.records.update(
            PROFILE, Profile, lambda stored: _changed(stored or Profile(), changes), None
        )
    if profile.language not in ("", "English"):
        notes.append(
            (_IN_LANGUAGE if context.services.models else _NEEDS_A_MODEL).format(profile.language)
        )
    heading = "Saved. Your settings are now:" if changes else "Your settings:"
    buttons = () if changes else _buttons(call)
    return Reply.saying(Status.DONE, heading, _describe(profile), *notes, _HOW, buttons=buttons)


def _read(text: str) -> dict[str, Any]:
    """Read changes such as "level hard, detail: brief", or just "radians"."""
    words = [w for w in re.split(r"[\s,;:=.!\"“”]+", text.casefold()) if w and w not in _FILLER]
    if len(words) == 1 and words[0] in _AUTOMATIC:
        return dict(DEFAULTS)
    changes = {}
    while words:
        word = words.pop(0)
        if name := _NAMES.get(word):
            changes[name] = _value(name, words.pop(0) if words else "")
            continue
        owners = [name for name, values in VALUES.items() if word in values]
        if words and _NAMES.get(words[0]) in owners:  # "natural log"
            owners = [_NAMES[words.pop(0)]]
        if len(owners) != 1:
            raise _Unclear(
                f"I don't know which setting “{shortened(word, 30)}” is for. They are level,"
                " language, detail, log, angles, decimal and pictures."
            )
        changes[owners[0]] = VALUES[owners[0]][word]
    return changes


def _value(name: str, word: str) -> Any:
    if word in VALUES[name]:
        return VALUES[name][word]
    if word in _AUTOMATIC:
        return DEFAULTS[name]
    close = get_close_matches(word, VALUES[name], n=1, cutoff=0.75)
    guess = f" Did you mean {close[0]}?" if close else ""
    unknown = f"I don't know “{shortened(word, 30)}”.{guess} " if word else ""
    raise _Unclear(f"{unknown}For {name}, choose {CHOICES[name]}.")


def _changed(profile: Profile, changes: Mapping[str, Any]) -> Profile:
    own = {name: value for name, value in changes.items() if name in Profile.model_fields}
    rest = {name: value for name, value in changes.items() if name not in own}
    return profile.but(**own, conventions=replace(profile.conventions, **rest))


def _describe(profile: Profile) -> str:
    conventions = profile.conventions
    chosen = {
        "level": LEVELS[profile.level - 1] if profile.level else "auto",
        "language": profile.language or "auto",
        "detail": profile.detail,
        "log": "base 10" if conventions.log == "ten" else conventions.log,
        "angles": conventions.angles,
        "decimal": conventions.decimal,
        "pictures": profile.pictures,
    }
    about = {
        "level": "how hard practice is: easy, medium or hard",
        "language": "such as Spanish or Hindi",
        "detail": "how much a solution says: brief, normal or full",
        "log": "what a bare log means: base 10 or natural",
        "angles": "what sin 30 means: degrees or radians",
        "decimal": "how you write one and a half: point for 1.5, comma for 1,5",
        "pictures": "off gives every step as text, for a screen reader",
    }
    return "\n".join(f"• {name.title()}: {value} ({about[name]})" for name, value in chosen.items())


def _buttons(call: CommandCall) -> tuple[Button, ...]:
    levels = [(word, word.title(), f"level {word}") for word in LEVELS]
    details = [(word, f"{word.title()} detail", f"detail {word}") for word in ("brief", "full")]
    offers = (*levels, *details, ("reset", "Reset", "reset"))
    return tuple(call.button(*offer, once=False) for offer in offers)
