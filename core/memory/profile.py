"""What a student has said that they prefer."""

from core.maths.results import Conventions
from core.memory.notebook import Notebook
from core.record import Record


class Profile(Record):
    conventions: Conventions = Conventions()


async def read_profile(notebook: Notebook) -> Profile:
    return await notebook.read("profile", Profile) or Profile()
