"""What a student has said that they prefer."""

from typing import Literal

from core.maths.results import Conventions
from core.memory.notebook import Notebook
from core.record import Record

PROFILE = "profile"

Detail = Literal["auto", "brief", "normal", "full"]


class Profile(Record):
    """Each default leaves the choice to the tutor."""

    level: int | None = None  # from 1 to 3
    language: str = ""  # its English name, from a fixed list
    detail: Detail = "auto"
    conventions: Conventions = Conventions()


async def read_profile(notebook: Notebook) -> Profile:
    return await notebook.read(PROFILE, Profile) or Profile()
