"""Whole messages that are algebra in words."""

from core.maths.topics.translating.sentences import read_sentences
from core.maths.topics.translating.setups import read_setup

READERS = (read_sentences, read_setup)
