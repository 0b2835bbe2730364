"""The faults that are the operator's to mend."""


class SetupError(Exception):
    """The tutor cannot start as it is set up. The message says why, and what to do."""


class StoreFull(Exception):
    def __str__(self) -> str:
        return (
            "The store cannot write: its disk is full or failing, or Redis is out of memory."
            " Make room. What was stored is intact."
        )


class StoreUnavailable(Exception):
    def __str__(self) -> str:
        return "The store cannot be reached: Redis is down, or another process holds the file."
