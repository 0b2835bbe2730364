"""What a student has said that they prefer."""

from typing import Literal

from core.maths.results import Conventions
from core.records.student import StudentRecords
from core.values.record import Record

PROFILE = "profile"

Detail = Literal["auto", "brief", "normal", "full"]


class Profile(Record):
    """Each default leaves the choice to the tutor."""

    level: int | None = None  # from 1 to 3
    language: str = ""  # its English name, from a fixed list
    detail: Detail = "auto"
    pictures: Literal["on", "off"] = "on"
    conventions: Conventions = Conventions()


async def read_profile(records: StudentRecords) -> Profile:
    return await records.read(PROFILE, Profile) or Profile()
