"""Mark a time of day, on either clock or in words."""

import re
from dataclasses import dataclass

from core.maths.marking import marks
from core.maths.marking.answers import bare
from core.maths.marking.expected import Expected
from core.maths.marking.spoken import in_figures
from core.maths.results import Mark

HALF_DAY = 12 * 60
_HALVES = {"in the morning": "am", "in the afternoon": "pm", "in the evening": "pm"}
_HALF = r" ?(?:(?P<half>[ap])\.? ?m\.?|h(?:ou)?rs)?"
_DIGITAL = re.compile(rf"(?P<hour>\d\d?)(?: ?[:.h ]? ?(?P<minute>[0-5]\d))?(?: o'?clock)?{_HALF}")
_SPOKEN = re.compile(rf"(?P<minute>\d\d?)(?: min\w*)? (?P<way>past|to) (?P<hour>\d\d?){_HALF}")
_NAMED = {
    r"^at | (?:the )?next day$": "",
    r"(?:12 )?(?:noon|midday)": "12:00 pm",
    r"(?:12 )?midnight": "12:00 am",
    r"(?:a )?quarter\b": "15",
    r"half\b": "30",
    r"(?<=five|teen|enty|irty|orty|ifty) (?=past|to)": " minutes ",
}
_ON_THE_LONG_CLOCK = r"\b(?:0\d|1[3-9]|2[0-3]):[0-5]\d"


@dataclass(frozen=True)
class Time:
    minutes: int  # since midnight
    has_half: bool  # am or pm is written
    is_sure: bool  # it cannot be the other half of the day


def read_time(text: str) -> Time | None:
    """Read 14:05, 2.05 pm, 1405 or "five past two"."""
    said = bare(text).lower()
    for pattern, written in (_HALVES | _NAMED).items():
        said = re.sub(pattern, written, said)
    found = _DIGITAL.fullmatch(said := in_figures(said)) or _SPOKEN.fullmatch(said)
    if not found or int(found["hour"]) > (12 if found["half"] else 24):
        return None
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "p")
    minute *= -1 if found.groupdict().get("way") == "to" else 1
    is_sure = bool(found["half"]) or hour > 12 or found["hour"].startswith("0")
    return Time((60 * hour + minute) % (2 * HALF_DAY), bool(found["half"]), is_sure)


def mark_time(text: str, expected: Expected) -> Mark | None:
    """Mark a time; None if this or the key is not one."""
    ours, key, demands = read_time(text), read_time(expected.text), expected.demands
    if not ours or not key:
        return None
    if (ours.minutes - key.minutes) % HALF_DAY:
        return marks.WRONG
    if ours.minutes != key.minutes:
        if not ours.is_sure:
            return marks.AM_OR_PM
        is_sure = key.is_sure or demands.task or demands.says(_ON_THE_LONG_CLOCK)
        return marks.WRONG if is_sure else marks.CANNOT_TELL
    changes_clock = demands.says(r"(?:12|24)[- ]?h(?:ou)?r\b")
    return marks.NOT_AS_ASKED if changes_clock and ours.has_half != key.has_half else marks.RIGHT
