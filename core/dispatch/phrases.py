"""Commands in plain words: "next step", "why?", "thanks"."""

import re
from typing import Literal

from core.values.acts import Act

# A message must be one of these and nothing more, once its filler is gone.
PHRASES = {
    Act.HINT: "hint, hint again, another hint, next hint, more hints, one more hint, clue,"
    " stuck, im stuck, still stuck, idk, dont know, no idea, dunno, where do start, how do start",
    Act.NEXT_STEP: "next, next step, whats next, what next, what is next, go on, continue,"
    " then what, what do do next, keep going, whats next step, what is next step",
    Act.WHY: "why, why is that, why that, how come, how, why did do that, what do mean",
    Act.SOLUTION: "solution, show solution, full solution, answer, show answer, whats answer,"
    " what is answer, tell answer, up, solve it, show steps, steps, show working,"
    " tell, show, do it, do it for, solve it for, tell solution",
    Act.CONFUSED: "dont get it, do not get it, dont understand, do not understand, confused,"
    " im confused, still dont get it, explain, explain again, explain it again, explain that,"
    " explain another way, explain it another way, another way, huh",
    Act.DISPUTE: "wrong, this is wrong, thats wrong, that is wrong, its wrong, youre wrong,"
    " are wrong, thats not right, this is not right, incorrect",
    Act.ANOTHER: "another, another one, one more, another like this, another like it,"
    " another one like this, skip, another question, next question, similar question,"
    " more practice",
    Act.PRACTICE: "practice, practise, quiz, test, practice question",
    Act.PLOT: "plot, plot it, graph, graph it, draw it, show graph",
    Act.TRACE: "how did get this, how did get that",
    Act.HELP: "help, what do, what do do, who are, what are, how does this work, commands",
    Act.GREET: "hi, hii, hello, hey, heya, hiya, yo, hi there, hello there, hey there, namaste,"
    " good morning, good afternoon, good evening, how are",
    Act.THANK: "thanks, thank, thx, ty, cheers, thanks lot, thank much, thank very much, got it,"
    " get it, understand, makes sense, that helped, cool, great, nice, bye, goodbye",
}
FILLER = frozenset(
    "a an the i me you u can could please pls plz ok okay so but and now just give need"
    " want bot tutor sir miss oh".split()
)
# "I don't get step 2": these may stand around the step's number.
AROUND_A_STEP = frozenset(
    "dont do not get understand why explain what whats how happened happens in on at is"
    " about did does mean by work more im confused stuck lost expand show that got from"
    " come".split()
)

SIGNS = {"👍": Act.THANK, "🙏": Act.THANK, "?": Act.CONFUSED, "🤔": Act.CONFUSED}
LEVEL_CHANGES = {"harder": 1, "too easy": 1, "easier": -1, "too hard": -1}
YES = frozenset("yes yeah yep yup correct right".split())
NO = frozenset("no nope nah".split())
PLACES = ("a first", "b second", "c third", "d fourth")
# A request with its maths or its topic, which is the group named `rest`.
_POLITELY = (
    r"(?:(?:can|could|may|i|you|u|have|get|give|me|need|want|to|just|only|a|please|pls)\s+)*"
)
_DRILL_ME = (
    r"practi[cs]e|(?:quiz|test) me (?:on|about)"
    r"|(?:give|ask|set) me (?:an? |some |another |more |\d )?(?:practice )?questions? (?:on|about)"
)
_DRAW = r"(?:plot|sketch|draw|show)(?: me)? (?:the|a) graph of|plot|graph|sketch|draw"
# A function of x, with no word in it but a function's name.
_A_CURVE = r"(?!.*[<>≤≥])(?=.*x)(?:sin|cos|tan|sqrt|abs|log|ln|exp|pi|[a-z](?![a-z])|[^a-z])+?"
REQUESTS = (
    (
        Act.HINT,
        rf"{_POLITELY}(?:hint|clue)(?:\s+(?:please|pls|for|on|with))*[\s:,]+(?P<rest>.*\d.*)",
    ),
    (Act.HINT, rf"(?P<rest>.*\d.*?)[\s,.]+{_POLITELY}hint(?:\s+(?:please|pls|only))*\W*"),
    (Act.PRACTICE, rf"{_POLITELY}(?:{_DRILL_ME})\s+(?P<rest>[a-z ]{{3,40}})\W*"),
    (Act.PLOT, rf"{_POLITELY}(?:{_DRAW})[\s:]+(?P<rest>{_A_CURVE})(?: please| pls| for me)?[ .?]*"),
    (Act.ASK, r"(?:and |now |ok |so )*(?:what|how) about\s+(?P<rest>[^a-z]*(?:[a-z][^a-z]+)+)"),
)

LONGEST_REQUEST = 1000

_ACTS = {phrase: act for act, phrases in PHRASES.items() for phrase in phrases.split(", ")}
_STEP = re.compile(r"\bstep ?(\d{1,3})\b")
_MATHS_SIGN = re.compile(r"[-+*/^=<>×÷√]")


def recognise(text: str) -> tuple[Act, int | None] | None:
    """Find the act that a short message asks for, with the step or the change of level in it."""
    if _MATHS_SIGN.search(text):
        return None
    if (sign := text.strip()[:1]) in SIGNS and not _words(text):
        return SIGNS[sign], None
    words = _words(text)
    phrase = " ".join(word for word in words if word not in FILLER)
    if phrase in _ACTS:
        return _ACTS[phrase], None
    if change := LEVEL_CHANGES.get(phrase.removesuffix(" one")):
        return Act.ANOTHER, change
    if words in (["ok"], ["okay"]):
        return Act.THANK, None
    step = _STEP.search(phrase)
    if step and set(_STEP.sub("", phrase, count=1).split()) <= AROUND_A_STEP:
        return Act.WHY, int(step[1])
    return None


def request_in(text: str) -> tuple[Act, str] | None:
    """Split "a hint for 2x = 8" into what is wanted and what it is wanted for."""
    for act, pattern in REQUESTS if len(text) <= LONGEST_REQUEST else ():
        if match := re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL):
            return act, match["rest"].strip()
    return None


def is_yes_or_no(text: str) -> bool:
    return " ".join(_words(text)) in YES | NO


def reading_chosen(text: str) -> int | Literal["none"] | None:
    """Take "yes", "B" or "the second one" as the index of a reading, and "no" as none of them."""
    padding = {"the", "one", "option", "its", "it", "is", "thats", "please", "i", "meant"}
    words = [word for word in _words(text) if word not in padding]
    if _MATHS_SIGN.search(text) or not words:
        return None
    if set(words) <= YES:
        return 0
    if set(words) <= NO:
        return "none"
    return next((i for i, names in enumerate(PLACES) if set(words) <= set(names.split())), None)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’]", "", text.lower()))
