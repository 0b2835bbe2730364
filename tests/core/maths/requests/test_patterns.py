"""The language of the vocabulary, and the tables written in it."""

import pytest

from core.maths.requests.aims import AIMS
from core.maths.requests.patterns import Token, compile_pattern
from core.maths.requests.phrasebook import SLOTS, phrasebook


@pytest.mark.parametrize(
    ("pattern", "text", "ends"),
    [
        ("find [the] root~", "find roots", {2}),
        ("find [the] root~", "find the root", {3}),
        ("find [the] root~", "find the", set()),
        ("solve | solve (it|this)", "solve this", {1, 2}),
        ("<polite>* go", "please kindly please go", {4}),
        ("round {places}", "round 2", {2}),
        ("round {places}", "round 2.5", set()),
    ],
)
def test_where_a_pattern_ends(pattern, text, ends):
    named = {"polite": compile_pattern("please | kindly", {}, SLOTS)}
    tokens = [Token(word) if word.isalpha() else Token(maths=word) for word in text.split()]
    assert {end for end, _ in compile_pattern(pattern, named, SLOTS).match(tokens, 0)} == ends


def test_the_vocabulary_names_every_aim_and_no_other():
    named = {phrase.means.get("goal") for phrase in phrasebook().phrases} - {None}
    assert named == set(AIMS) - {"", "find", "simplify", "add_percentage"}


@pytest.mark.parametrize("word", ["not", "no", "to", "of", "in", "by", "or", "is", "a", "than"])
def test_a_word_that_can_matter_is_never_a_phrase_by_itself(word):
    matches = (phrase.pattern.match([Token(word)], 0) for phrase in phrasebook().phrases)
    assert not any(end for ends in matches for end, _ in ends)
