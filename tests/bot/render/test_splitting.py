import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.render.splitting import split


@pytest.mark.parametrize(
    ("paragraphs", "first_limit", "messages"),
    [
        (["one", "two"], 12, ["one\ntwo"]),
        (["one two", "three four"], 12, ["one two", "three four"]),
        (["one two", "six"], 5, ["", "one two\nsix"]),
        (["Stop now. Go on home"], 12, ["Stop now.", "Go on home"]),
        (["alpha beta gamma"], 12, ["alpha beta", "gamma"]),
        (["9" * 15], 12, ["9" * 12, "999"]),
    ],
)
def test_paragraphs_are_packed_whole_where_they_can_be(paragraphs, first_limit, messages):
    assert split(paragraphs, 12, len, first_limit) == messages


@settings(derandomize=True, deadline=None, max_examples=80)
@given(
    st.lists(st.text("ab <&.\n🍎", max_size=90), max_size=6),
    st.integers(10, 60),
    st.sampled_from(
        [len, lambda s: len(html.escape(s)), lambda s: len(s.encode("utf-16-le")) // 2]
    ),
)
def test_every_message_fits_and_nothing_is_lost(paragraphs, limit, measure):
    first, *rest = messages = split(paragraphs, limit, measure, limit // 2)
    assert measure(first) <= limit // 2
    assert all(message.strip() and measure(message) <= limit for message in rest)
    assert "".join("".join(messages).split()) == "".join("".join(paragraphs).split())
