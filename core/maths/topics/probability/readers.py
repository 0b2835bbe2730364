"""Whole questions on counting and chance."""

from core.maths.topics.probability.reading import bags, counts, games, rolls, two_events

READERS = (counts.read, rolls.read, bags.read, two_events.read, games.read)
