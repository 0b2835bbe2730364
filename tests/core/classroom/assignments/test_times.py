from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.times import read_time, show_time

ZONE = "Europe/London"
NOW = datetime(2027, 3, 24, 11, 0, tzinfo=ZoneInfo(ZONE)).timestamp()  # clocks change on the 28th


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Friday 16:00", "Fri 26 Mar 2027, 16:00"),
        ("4.30pm on Fri.", "Fri 26 Mar 2027, 16:30"),
        ("fri 16.30", "Fri 26 Mar 2027, 16:30"),
        ("thurs", "Thu 25 Mar 2027, 23:59"),
        ("Wednesday noon", "Wed 24 Mar 2027, 12:00"),
        ("Wednesday 9am", "Wed 31 Mar 2027, 09:00"),
        ("next Wednesday", "Wed 31 Mar 2027, 23:59"),
        ("10:30", "Thu 25 Mar 2027, 10:30"),
        ("tomorrow 9:00", "Thu 25 Mar 2027, 09:00"),
        ("tomorrow 12am", "Thu 25 Mar 2027, 00:00"),
        ("tonight at midnight", "Wed 24 Mar 2027, 23:59"),
        ("in 45 minutes", "Wed 24 Mar 2027, 11:45"),
        ("in 120 hours", "Mon 29 Mar 2027, 12:00"),
        ("in 5 days at 9am", "Mon 29 Mar 2027, 09:00"),
        ("next week", "Wed 31 Mar 2027, 23:59"),
        ("Fri 2nd April, 4 p.m.", "Fri 2 Apr 2027, 16:00"),
        ("April 2 2027 16h00", "Fri 2 Apr 2027, 16:00"),
        ("2027-04-02T16:00", "Fri 2 Apr 2027, 16:00"),
        ("02.04.27 16:00", "Fri 2 Apr 2027, 16:00"),
        ("13/4", "Tue 13 Apr 2027, 23:59"),
        ("4/13/2027", "Tue 13 Apr 2027, 23:59"),
    ],
)
def test_a_time_is_read_and_shown_in_the_zone(typed, meant):
    assert show_time(read_time(typed, NOW, ZONE), ZONE) == f"{meant} (Europe/London)"


def test_january_in_december_is_next_year():
    december = datetime(2026, 12, 18, tzinfo=ZoneInfo(ZONE)).timestamp()
    assert show_time(read_time("8 Jan", december, ZONE), ZONE).startswith("Fri 8 Jan 2027")


def test_the_same_words_are_another_moment_in_another_zone():
    india = read_time("Friday 16:00", NOW, "Asia/Kolkata")
    assert read_time("Friday 16:00", NOW, ZONE) - india == 5.5 * 3600


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("04/05/2027", "4 May or 5 April"),
        ("Friday at 4", "04:00 or 16:00"),
        ("Friday 4:30", "04:30 or 16:30"),
        ("Monday 2 April", "is a Friday, not a Monday"),
        ("28 March 01:30", "clocks go forward"),
        ("today 9am", "already passed"),
        ("20 March", "already passed"),
        ("1 May 2031", "days away"),
        *((typed, "can't read") for typed in ("31 April", "25:00", "soon", "", "Friday 4pm EST")),
    ],
)
def test_a_doubtful_time_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        read_time(typed, NOW, ZONE)


PIECES = "in at next fri 0 4 13 9999 2027 : . / - pm may days noon ²".split() + [" "] * 5


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
def test_any_text_gives_a_time_ahead_or_a_message(typed):
    try:
        assert read_time(typed, NOW, ZONE) > NOW
    except BadInput as error:
        assert str(error).endswith(".")
