"""What a student is told while a model's budget is spent."""

import math

from core.text import wording
from core.values.trouble import ModelTrouble, Trouble

STILL_WORKS = "Maths in symbols, such as solve 2x + 3 = 11, still works."
WEAKER_READER = "My best reader of pictures was not free, so a weaker one read this. Check it well."


def in_the_queue(seconds: float) -> str:
    return f"Lots of questions just now. Yours is in the queue, for {_about(seconds)}…"


def why_no_model(error: ModelTrouble) -> str:
    """Name the cause, and the true wait if there is one."""
    if error.trouble is Trouble.BUSY and (error.retry_after or 0) > 60:
        wait = _about(error.retry_after or 0)
        return f"I have used up my allowance for such questions. Try again in {wait}. {STILL_WORKS}"
    if error.trouble is Trouble.REFUSED:
        return (
            f"A service that I need refused the request. Please tell whoever runs me. {STILL_WORKS}"
        )
    return wording.model_trouble(error.trouble)


def _about(seconds: float) -> str:
    minutes = max(1, math.ceil(seconds / 60 - 0.1))
    if minutes > 90:
        return f"about {round(minutes / 60)} hours"
    return "about a minute" if minutes == 1 else f"about {minutes} minutes"
