"""Token counts, where no server has given one."""

BYTES_PER_TOKEN = 3.5


def estimate_tokens(text: str) -> int:
    """Guess a token count, erring high for English."""
    return round(len(text.encode()) / BYTES_PER_TOKEN)
