"""A library on a real store, with no tutor around it, and some notes to put in it."""

import time
from contextlib import asynccontextmanager

from bot.settings import Settings
from bot.wiring.notes import open_library
from bot.wiring.storage import open_store
from core.safety.policy import load_policy

ANN, BEN = "student/test/ann", "student/test/ben"
CALCULUS = """# Calculus

## The chain rule
To differentiate a function of a function, use $dy/dx = (dy/du)(du/dx)$.

## Integration by parts
The integral of u dv is uv minus the integral of v du. We call it the seesaw.
"""
GEOMETRY = """# Pythagoras
In a right-angled triangle the hypotenuse c satisfies a² + b² = c².
"""


@asynccontextmanager
async def library_in(folder, **settings):
    """Open a library; open it again on the same folder for a restart."""
    configured = Settings(_env_file=None, mathtutor_data_dir=folder, **settings)
    async with (
        open_store(configured) as store,
        open_library(configured, store, load_policy(), time.time) as library,
    ):
        yield library, store


async def headings(library, query, student=ANN, classes=(), **how):
    found = await library.search(query, student, classes, **how)
    return [passage.heading.rpartition(": ")[2] for passage in found]
