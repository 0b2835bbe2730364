"""The base of every value that is passed around or stored."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        """Copy the record with some fields changed."""
        return self.model_copy(update=changes)
