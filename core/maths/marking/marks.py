"""Every verdict, with its words. None of them holds anything from the key."""

from core.maths.results import Mark


def unfinished(advice: str) -> Mark:
    return Mark(True, "unfinished", False, f"That's equal, but not finished. {advice}")


def _wrong(say: str) -> Mark:
    return Mark(False, None, False, say)


def _unsure(say: str) -> Mark:
    return Mark(None, None, False, say)


RIGHT = Mark(True, "finished", True, "That's right. Well done!")
NO_CONSTANT = Mark(
    True, "unfinished", False, "Nearly there! What does every indefinite integral need at the end?"
)
NOT_SOLVED = Mark(
    True, "unfinished", False, "That's right so far, but not finished. Get the unknown on its own."
)
FORM_UNKNOWN = Mark(True, None, False, "That's equal, but I can't tell whether it's finished.")

ROUNDED = Mark(False, "rounded", False, "That's a good rounding. Can you give the exact value?")
ROUNDED_AS_ASKED = Mark(True, "rounded", True, "That's right, and well rounded!")
ROUNDED_SENSIBLY = Mark(False, "rounded", True, ROUNDED_AS_ASKED.say)
NOT_AS_ASKED = unfinished("Now write it in the way that the question asks.")
ROUNDED_OTHERWISE = Mark(
    False, "rounded", False, "You have the right value. Check how the question asks you to round."
)
TOO_ROUGH = Mark(False, "rounded", False, "That's close. Can you give it more accurately?")
OTHER_DIGITS = unfinished("Show just as many digits as the question asks for, even zeros.")
NOT_ROUNDED = NOT_AS_ASKED
OTHER_UNIT = unfinished("Give it in the unit that the question asks for.")
AM_OR_PM = Mark(True, "unfinished", False, "Nearly there! Is that a.m. or p.m.?")

WRONG = _wrong("Not quite. Have another go.")
TOO_FEW = _wrong("What you have is right, but there's more to find.")
TOO_MANY = _wrong("One of your values doesn't work. Try each of them in the original question.")
OTHER_UNKNOWN = _wrong("That part is right. Now find the rest of the unknowns.")
CONSTANT_LEFT_OUT = _wrong(NO_CONSTANT.say)
WRONG_UNIT = _wrong("Not quite. Check your units.")
WRONG_ORDER = _wrong("Not quite. Check the order.")
NOT_A_RATIO = _wrong("Not quite. A ratio isn't the same thing as a fraction.")

CANNOT_TELL = _unsure("I can't tell whether that's right. Could you write it another way?")
TWO_READINGS = _unsure("I can read that in more than one way. Could you write it more fully?")
BROKEN_CHAIN = _unsure("I can't follow every equals sign there. What's your final answer?")
UNREADABLE = _unsure("I couldn't read that as an answer. Could you type just the maths?")
WHICH_UNIT = _unsure("Which unit is that in? Send it again with its unit.")
WHICH_LETTER = _unsure("Which option do you mean? Send me its letter.")
WHICH_IS_WHICH = _unsure("I can't tell which value is which. Give them in the order asked.")
MAY_BE_ROUNDED = _unsure("I can't tell whether that's close enough to count.")
NO_KEY = _unsure("I couldn't solve this one myself, so I can't mark it.")
UNREADABLE_KEY = _unsure("I couldn't read the key, so I can't mark this.")

OF_FINAL_ANSWERS = (
    WRONG_UNIT,
    WRONG_ORDER,
    NOT_A_RATIO,
    OTHER_UNIT,
    OTHER_DIGITS,
    AM_OR_PM,
    WHICH_UNIT,
    WHICH_IS_WHICH,
)


def of(verdict: bool | None) -> Mark:
    """Give the plain mark for a verdict."""
    return {True: RIGHT, False: WRONG, None: CANNOT_TELL}[verdict]
