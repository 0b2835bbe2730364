"""The language of the vocabulary, and the tables written in it."""

import pytest

from core.maths.requests.filling import aims
from core.maths.requests.patterns import Token, compile_pattern
from core.maths.requests.phrasebook import SLOTS, phrasebook
from core.maths.requests.unprompted import BY_VERB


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


def test_the_vocabulary_names_only_goals_aims_and_verbs():
    meanings = [phrase.means for phrase in phrasebook().phrases]
    assert {means["goal"] for means in meanings if "goal" in means} <= aims().keys()
    assert {means["verb"] for means in meanings if "verb" in means} <= {*BY_VERB, "solve_or_find"}


@pytest.mark.parametrize("word", ["not", "no", "to", "of", "in", "by", "or", "is", "a", "than"])
def test_a_word_that_can_matter_is_never_a_phrase_by_itself(word):
    matches = (
        phrase.pattern.match([Token(word)], 0)
        for phrase in phrasebook().phrases
        if not phrase.beside
    )
    assert not any(end for ends in matches for end, _ in ends)
