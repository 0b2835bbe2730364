"""Commands in plain words: "next step", "why?", "thanks"."""

import re

from core.acts import Act

# A message must be one of these and nothing more, once its filler is gone.
PHRASES = {
    Act.HINT: "hint, another hint, next hint, more hints, one more hint, clue, stuck, im stuck,"
    " still stuck, idk, dont know, no idea, dunno, where do start, how do start",
    Act.NEXT_STEP: "next, next step, whats next, what next, what is next, go on, continue,"
    " then what, what do do next, keep going, whats next step, what is next step",
    Act.WHY: "why, why is that, why that, how come, how, why did do that, what do mean",
    Act.SOLUTION: "solution, show solution, full solution, answer, show answer, whats answer,"
    " what is answer, tell answer, up, solve it, show steps, steps, show working",
    Act.CONFUSED: "dont get it, do not get it, dont understand, do not understand, confused,"
    " im confused, still dont get it, explain, explain again, explain it again, explain that,"
    " explain another way, explain it another way, another way, huh",
    Act.DISPUTE: "wrong, this is wrong, thats wrong, that is wrong, its wrong, youre wrong,"
    " are wrong, thats not right, this is not right, incorrect",
    Act.ANOTHER: "another, another one, one more, another like this, another like it,"
    " another one like this, another question, next question, similar question, more practice",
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

_ACTS = {phrase: act for act, phrases in PHRASES.items() for phrase in phrases.split(", ")}
_STEP = re.compile(r"\bstep ?(\d{1,3})\b")
_MATHS_SIGN = re.compile(r"[-+*/^=<>×÷√]")


def recognise(text: str) -> tuple[Act, int | None] | None:
    """Find the act that a short message asks for, with the step that it names, if any."""
    if _MATHS_SIGN.search(text):
        return None
    words = re.findall(r"\w+", re.sub("['’]", "", text.lower()))
    phrase = " ".join(word for word in words if word not in FILLER)
    if phrase in _ACTS:
        return _ACTS[phrase], None
    if words in (["ok"], ["okay"]):
        return Act.THANK, None
    step = _STEP.search(phrase)
    if step and set(_STEP.sub("", phrase, count=1).split()) <= AROUND_A_STEP:
        return Act.WHY, int(step[1])
    return None
