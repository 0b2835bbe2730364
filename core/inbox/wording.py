"""What a student is told when a message cannot be taken."""

TOO_FAST = "That's a lot of messages at once. Wait a minute, then send this one again."
CROWDED = "Lots of people are asking me things just now. Please send this again in a minute."
FULL = (
    "My storage is full, so I can't take this just now. Your earlier work is safe."
    " Please tell your teacher, and try again later."
)
NOT_ADMITTED = (
    "I only work in one school's own groups, and for their members. If something is worrying you,"
    " please tell an adult you trust."
)
UNREACHABLE = "I can't reach my storage just now. Please send this again in a minute."


def not_admitted_here(place: str) -> str:
    return f"I'm not set up to work here. Whoever runs me can add {place} to MATHTUTOR_ADMIT."
