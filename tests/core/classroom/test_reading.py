"""Exam windows and a class's details, as teachers type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.classroom.assignments.errors import BadInput
from core.classroom.details import DETAILS, keyed, pieces, read_rule
from core.classroom.records import Classroom, Site
from core.classroom.windows import MOST_HOURS, read_window

ZONE = "Asia/Kolkata"
NOW = datetime(2027, 1, 11, 9, 5, tzinfo=ZoneInfo(ZONE)).timestamp()  # a Monday
ROOM = Classroom(id="1", name="9B", site=Site(platform="test", group="1"), code="")


@pytest.mark.parametrize(
    ("typed", "start", "end"),
    [
        ("30m", "Mon 09:05", "Mon 09:35"),
        ("30", "Mon 09:05", "Mon 09:35"),
        ("for 45 Minutes.", "Mon 09:05", "Mon 09:50"),
        ("1h30", "Mon 09:05", "Mon 10:35"),
        ("1,5 hours", "Mon 09:05", "Mon 10:35"),
        ("1 hour and 10 mins", "Mon 09:05", "Mon 10:15"),
        ("half an hour", "Mon 09:05", "Mon 09:35"),
        ("until 10:30", "Mon 09:05", "Mon 10:30"),
        ("till noon", "Mon 09:05", "Mon 12:00"),
        ("9:00-10:00", "Mon 09:05", "Mon 10:00"),
        ("from 11am to 1pm", "Mon 11:00", "Mon 13:00"),
        ("at 14:00 for an hour", "Mon 14:00", "Mon 15:00"),
        ("in 10 minutes for 20", "Mon 09:15", "Mon 09:35"),
        ("tomorrow 9:00 – 10:30", "Tue 09:00", "Tue 10:30"),
        ("Friday 9am for 90 min", "Fri 09:00", "Fri 10:30"),
        ("2027-01-14 23:00 to 00:30", "Thu 23:00", "Fri 00:30"),
    ],
)
def test_a_window(typed, start, end):
    window = read_window(typed, NOW, ZONE)
    times = (datetime.fromtimestamp(at, ZoneInfo(ZONE)) for at in (window.start, window.end))
    assert [f"{time:%a %H:%M}" for time in times] == [start, end]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "at least a minute"),
        ("9h", "at most 8 hours"),
        ("until 9:00", "at most 8 hours"),
        ("8:00 to 9:00", "already passed"),
        ("10:30", "when the exam ends"),
        ("-5m", "when the exam ends"),
        ("Friday for 1h", "At what time"),
        ("until 3:00", "morning"),
    ],
)
def test_a_window_that_cannot_be(typed, cause):
    with pytest.raises(BadInput, match=cause):
        read_window(typed, NOW, ZONE)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from("for to until - 9:00 25:61 0 45 h m 2pm fri 31/2 today".split())))
def test_any_words_give_a_sound_window_or_a_reason(parts):
    try:
        window = read_window(" ".join(parts), NOW, ZONE)
    except BadInput:
        return
    assert NOW <= window.start < window.end <= window.start + MOST_HOURS * 3600


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        ("Hints Only", {"answers": "hints-only"}),
        ("hints_first; replies: privately", {"answers": "hints-first", "replies": "private"}),
        ("thread, budget 20,000", {"replies": "thread", "budget": 20_000}),
        ("budget=20k tokens", {"budget": 20_000}),
        ("budget 0", {"budget": 0}),
        ("budget off\nweb off", {"budget": None, "web": False}),
    ],
)
def test_rules(typed, changes):
    assert {k: v for piece in pieces(typed) for k, v in read_rule(piece, ROOM).items()} == changes


@pytest.mark.parametrize("typed", ["closed", "budget 5", "budget -1", "budget", "replies loudly"])
def test_rules_that_cannot_be(typed):
    with pytest.raises(BadInput):
        read_rule(typed, ROOM)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("zone new york", "America/New_York"),
        ("Time zone: europe/london", "Europe/London"),
        ("tz India", "Asia/Kolkata"),
        ("timezone UTC", "UTC"),
    ],
)
def test_zones(typed, zone):
    key, value = keyed(typed)
    assert DETAILS[key](value, ROOM) == {"zone": zone}


@pytest.mark.parametrize("typed", ["EST", "UTC+5", "../../passwd", ""])
def test_a_zone_that_would_miss_summer_time_or_is_none(typed):
    with pytest.raises(BadInput, match="time zone"):
        DETAILS["zone"](typed, ROOM)
