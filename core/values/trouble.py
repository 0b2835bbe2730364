"""The ways in which a call to a model fails."""

from enum import StrEnum


class Trouble(StrEnum):
    """Why a call gave nothing usable."""

    BUSY = "busy"  # a rate limit, the server's or ours
    TOO_LONG = "too long"
    SLOW = "slow"
    DOWN = "down"
    GARBLED = "garbled"  # not the JSON or the tool call that was asked for
    RETIRED = "retired"  # the server has no such model
    REJECTED = "rejected"  # the server refuses our key
    REFUSED = "refused"  # the server will not take such a request, however often it is sent


class ModelTrouble(Exception):
    def __init__(
        self,
        trouble: Trouble,
        retry_after: float | None = None,
        *,
        detail: str = "",
        reason: str = "",
        ran: bool = False,
    ) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble
        self.retry_after = retry_after
        self.detail = detail  # the status, code and parameter, which are safe to log
        self.reason = reason  # the server's own words. They can quote the prompt: never log them
        self.ran = ran  # the model did write, so its tokens are spent
