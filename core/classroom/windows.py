"""Read the window of an exam: "45m", "until 10:30", "Friday 9:00 to 10:30", "9am for an hour"."""

import re
from datetime import datetime, time
from zoneinfo import ZoneInfo

from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.times import read_time, show_time
from core.classroom.records import Window

MOST_HOURS = 8
_AMOUNT = r"\d{1,5}(?:[.,]\d{1,2})?"
_LENGTH = re.compile(
    rf"(?:for )?(?:(?P<hours>{_AMOUNT}) ?h(?:(?:ou)?rs?)?(?: and)? ?)?"
    r"(?:(?P<minutes>\d{1,5}) ?(?:m(?:in(?:ute)?s?)?)?)?"
)
_IN_WORDS = {"half an hour": "30m", "an hour and a half": "90m", "an hour": "1h", "one hour": "1h"}
_UNTIL = re.compile(r"(?:^| )(?:to|until|till) | ?[-–] ?(?=\d\d?(?:[:.]\d\d| ?[ap]m))")
_EXAMPLES = "Write it like /exam 45m, /exam until 10:30 or /exam Friday 9:00 to 10:30."


def read_window(text: str, now: float, zone: str) -> Window:
    window = _window(text, now, zone)
    if window.end <= now:
        raise BadInput(f"{show_time(window.end, zone)} has already passed. Name the day.")
    return window.but(start=max(window.start, now))


def _window(text: str, now: float, zone: str) -> Window:
    words = " ".join(text.lower().split()).strip(" .")
    for phrase, length in _IN_WORDS.items():
        words = words.replace(phrase, length)
    if (seconds := _seconds(words)) is not None:
        return _checked(now, now + seconds, zone)
    begins, _, lasting = words.rpartition(" for ")
    if begins and (seconds := _seconds(lasting)) is not None:
        start = _start(begins, now, zone)
        return _checked(start, start + seconds, zone)
    begins, *ends = _UNTIL.split(words)
    if len(ends) != 1:
        raise BadInput(f"I can't tell from “{text[:60]}” when the exam ends. {_EXAMPLES}")
    start = _start(begins, now, zone)
    return _checked(start, read_time(ends[0], start, zone), zone)


def _seconds(words: str) -> float | None:
    """Read a length of time. A bare number is minutes."""
    match = _LENGTH.fullmatch(words)
    if match is None or not (match["hours"] or match["minutes"]):
        return None
    return 3600 * float((match["hours"] or "0").replace(",", ".")) + 60 * int(match["minutes"] or 0)


def _start(words: str, now: float, zone: str) -> float:
    """A time alone is today's, even if it has passed: "9:00 to 10:00" at 9:05 locks at once."""
    words = words.removeprefix("from").strip()
    if words in ("", "now"):
        return now
    if not re.search(r"\d|noon|midday", words):
        raise BadInput(f"At what time does it start? {_EXAMPLES}")
    if not re.fullmatch(r"(?:today )?(?:at )?[\d:. ]+(?:[ap]m)?(?: today)?", words):
        return read_time(words, now, zone)
    today = datetime.fromtimestamp(now, ZoneInfo(zone))
    midnight = datetime.combine(today, time(), today.tzinfo).timestamp()
    return read_time(f"today {words.replace('today', '')}", midnight, zone)


def _checked(start: float, end: float, zone: str) -> Window:
    if end - start < 60:
        raise BadInput(f"An exam lasts at least a minute. {_EXAMPLES}")
    if end - start > MOST_HOURS * 3600:
        raise BadInput(
            f"That would last until {show_time(end, zone)}, and a lock lasts at most"
            f" {MOST_HOURS} hours. For longer, use /policy hints-only."
        )
    return Window(start=start, end=end)
