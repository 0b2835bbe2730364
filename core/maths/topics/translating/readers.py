"""Whole messages that are algebra in words."""

from core.maths.topics.translating.counted_kinds import read_counted_kinds
from core.maths.topics.translating.given_equations import read_given_equation
from core.maths.topics.translating.given_formulas import read_given_formula
from core.maths.topics.translating.sentences import read_sentences
from core.maths.topics.translating.setups import read_setup

READERS = (read_sentences, read_setup, read_counted_kinds, read_given_equation, read_given_formula)
