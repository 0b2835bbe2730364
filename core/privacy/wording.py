"""What a student is told about their data."""

from core.services.operator import OperatorRules

# It has no digits, so that it can follow a hint without ever holding the answer.
NOTICE = (
    "🔒 New here? I keep your maths so that I can help you better, and a class's teacher can see"
    " the work that you do in it. /privacy says more, and /forget erases it."
)
EXPORTED = "Here is all that I store about you. It opens in any text editor."
EXPORTED_IN_PART = (
    "Here is all that I store about you, except for my solutions that your teacher is keeping"
    " back for now. It opens in any text editor."
)
LEFT_OUT = "(left out while your teacher keeps answers back)"
SURE = (
    "This erases your problems, progress, notes and settings, and takes you off every class's"
    " list, homework marks included. It can't be undone. /export gives you a copy first."
)
CONFIRM = "Yes, erase it all"
CANCEL = "No, keep it"
KEPT = "I've kept everything."
ERASED = (
    "Done: I've erased all that I stored about you. Messages that are already in a chat stay"
    " there until you delete them."
)

_TEACHERS = (
    "Who sees it: if you ask in a class, its teachers see your name and the work that you do"
    " there. They see work from direct messages only after you /join, and /leave ends both."
    " Classmates see only what you send in a group, and my answers to it. If a teacher approves"
    " an answer for you, its question joins the class's notes without your name. Whoever runs"
    " this bot can read what it stores."
)
_SAFEGUARDING = (
    "If a message suggests that you are in danger, I keep it and show it to the adults whom your"
    " school has named, so that they can help."
)
_NO_SERVICES = "No other service gets what you send, apart from the app that you send it in."
_RIGHTS = "/export sends you a copy of it all, and /forget erases it."


def statement(operator: OperatorRules) -> list[str]:
    """Say what is stored, for how long, and who else sees it."""
    days = operator.retention_days
    stored = (
        "What I store: your questions, your attempts and hints, what I read in your photos and"
        " voice notes (never the photo or the sound), and our latest messages. Each goes at most"
        f" {days} days after its last use, and so does what I learn from it about"
        " your skills. Your settings, your notes and your name in a class stay until you"
        " remove them."
    )
    locked = "It is stored encrypted." if operator.encrypted else "It is not stored encrypted."
    services = "\n".join(f"• {name}: {receives}" for name, receives in operator.services)
    return [
        f"{stored} {locked}",
        _TEACHERS + (f" {_SAFEGUARDING}" if operator.safeguarding else ""),
        f"Other services get some of what you send:\n{services}" if services else _NO_SERVICES,
        _RIGHTS,
    ]
