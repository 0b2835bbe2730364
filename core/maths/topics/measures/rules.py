"""The moves in converting units and working with times."""

from core.maths.steps import Rule

FACTOR = Rule(
    "conversion_factor",
    "How many of the smaller unit make one of the bigger?",
    "Multiply to go to a smaller unit, and divide to go to a bigger one.",
    "The amount stays the same, so a smaller unit needs a bigger number.",
)
TEMPERATURE = Rule(
    "temperature_scales",
    "How do the two scales differ, in where they start and in the size of a degree?",
    "Use the formula that links Celsius and Fahrenheit.",
    "The scales start at different places, so a factor alone won't do.",
)
CLOCK = Rule(
    "minutes_since_midnight",
    "How many minutes after midnight is each time?",
    "Work in minutes, and change back to hours and minutes at the end.",
    "An hour is sixty minutes and not a hundred, so times can't be subtracted like decimals.",
)
