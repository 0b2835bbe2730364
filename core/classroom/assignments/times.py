"""Read a date and a time as a teacher types them. What could mean two things is refused."""

import re
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.classroom.assignments.errors import BadInput

FURTHEST_DAYS = 300
END_OF_DAY = time(23, 59)
_DAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_MONTHS = (
    "january february march april may june july august september october november december".split()
)
_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_SPAN = re.compile(
    r"(?:in )?(\d{1,4}|an?|one|next) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
)
_CLOCKS = (
    re.compile(r"(?<![\d:./-])(?P<h>\d\d?)(?:[:.](?P<m>\d\d))? ?(?P<half>[ap])\.?m\b\.?"),
    re.compile(r"(?<![\d:./-])(?P<h>\d\d?)[:h](?P<m>\d\d)(?::00)?\b(?P<half>)"),
    re.compile(r"(?<=\w )(?P<h>\d\d?)\.(?P<m>\d\d)$(?P<half>)"),
    re.compile(r"\bat (?P<h>\d\d?)(?P<m>)$(?P<half>)"),
)
_FILLER = re.compile(r"\b(?:on|at|by|the|of|this)\b|(?<=\d)(?:st|nd|rd|th)\b|,|(?<=[a-z])\.")
_EXAMPLES = "Write it like Friday 16:00, 8 Jan 4pm, 2027-01-08 16:00 or in 3 days."


def read_time(text: str, now: float, zone: str) -> float:
    """Give the moment that is meant, which is ahead of now. A day alone means its end."""
    here = datetime.fromtimestamp(now, ZoneInfo(zone))
    words = re.sub(r"(?<=\d)t(?=\d)", " ", " ".join(text.lower().split())).strip(" .")
    try:
        moment = _moment(words, here)
    except (ValueError, OverflowError):
        raise BadInput(f"I can't read “{text[:60]}” as a date and a time. {_EXAMPLES}") from None
    if moment.astimezone(UTC).astimezone(here.tzinfo).time() != moment.time():
        raise BadInput(f"The clocks go forward that night, so there is no {moment:%H:%M}.")
    at = moment.timestamp()
    if at <= now:
        raise BadInput(f"{show_time(at, zone)} has already passed.")
    if moment - here > timedelta(FURTHEST_DAYS):
        raise BadInput(f"{show_time(at, zone)} is more than {FURTHEST_DAYS} days away.")
    return at


def show_time(at: float, zone: str) -> str:
    """Write a moment so that it cannot be misread: Fri 8 Jan 2027, 16:00 (Europe/London)."""
    moment = datetime.fromtimestamp(at, ZoneInfo(zone))
    return f"{moment:%a} {show_day(moment)} {moment:%Y, %H:%M} ({zone})"


def show_day(day: date) -> str:
    return f"{day.day} {day:%b}"


def _moment(words: str, here: datetime) -> datetime:
    clock, words = _clock(words)
    words = " ".join(_FILLER.sub(" ", words).split())
    if span := _SPAN.fullmatch(words):
        length = timedelta(**{_UNITS[span[2][0]]: int(span[1]) if span[1].isdigit() else 1})
        if span[2][0] in "dw":
            return datetime.combine(here + length, clock or END_OF_DAY, here.tzinfo)
        if clock is None:
            return (here.astimezone(UTC) + length).astimezone(here.tzinfo)
    if not words and clock is None:
        raise ValueError
    clock = clock or END_OF_DAY
    return datetime.combine(_day(words, here.date(), clock > here.time()), clock, here.tzinfo)


def _clock(words: str) -> tuple[time | None, str]:
    """Take the time of day out of some words."""
    words = re.sub(r"\b(12 )?(noon|midday)\b", "12:00", words).replace("midnight", "23:59")
    found = next(filter(None, (pattern.search(words) for pattern in _CLOCKS)), None)
    if found is None:
        return None, words
    hour, minute = int(found["h"]), int(found["m"] or 0)
    if found["half"] and hour <= 12:
        hour = hour % 12 + 12 * (found["half"] == "p")
    elif len(found["h"]) == 1 and (hour < 7 or not found["m"]):
        either = f"{hour:02}:{minute:02} or {hour + 12}:{minute:02}"
        raise BadInput(f"Is “{found[0]}” in the morning or not? Write {either}.")
    return time(hour, minute), words.replace(found[0], " ", 1)


def _day(words: str, today: date, still_ahead: bool) -> date:
    if words in ("", "today", "tonight", "tomorrow"):
        return today + timedelta(words == "tomorrow" or not (words or still_ahead))
    first, _, rest = words.removeprefix("next ").partition(" ")
    weekday = _index(first, _DAYS)
    if weekday is None:
        return _date(words, today)
    if not rest:
        ahead = (weekday - today.weekday()) % 7
        return today + timedelta(ahead or (0 if still_ahead and words == first else 7))
    day = _date(rest, today)
    if day.weekday() != weekday:
        raise BadInput(f"{show_day(day)} {day.year} is a {day:%A}, not a {_DAYS[weekday].title()}.")
    return day


def _date(words: str, today: date) -> date:
    parts = re.findall(r"\d+|[^\d ./-]+", words)
    named = [month + 1 for part in parts if (month := _index(part, _MONTHS)) is not None]
    numbers = [int(part) for part in parts if _index(part, _MONTHS) is None]
    if named:
        (month,), (day, *year) = named, numbers
    elif len(numbers) == 3 and len(parts[0]) == 4:
        return date(*numbers)
    else:
        day, month, *year = numbers
        if "." not in words and day != month and 0 < min(day, month) <= max(day, month) <= 12:
            one, other = f"{day} {_MONTHS[month - 1]}", f"{month} {_MONTHS[day - 1]}"
            raise BadInput(f"Is “{words}” {one.title()} or {other.title()}? Name the month.")
        day, month = (month, day) if month > 12 else (day, month)
    if year:
        (given,) = year
        return date(given + 2000 * (given < 100), month, day)
    # A day that has only just gone is a slip, and not next year's.
    gone = (month, day) < (today.month, today.day) and today.month - month > 2
    return date(today.year + gone, month, day)


def _index(word: str, names: list[str]) -> int | None:
    found = (n for n, name in enumerate(names) if len(word) > 2 and name.startswith(word))
    return next(found, None)
