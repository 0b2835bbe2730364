"""From a student's words to what is searched for. Only a topic's words go to a search service."""

import re
from collections.abc import Callable

MOST_WORDS = 12

# How a question is put, as against what it is about.
_FRAMING = re.compile(
    r"\b(?:(?:the (?:same )?way|like|as|how|what do(?:es)?|according to|using|from|in|based on)"
    r" (?:that )?(?:our|my|the|these) (?:class |lecture |teacher'?s )?(?:notes?|handout|textbook)"
    r"(?: (?:do(?:es)?|says?|explains?|shows?|puts?)(?: it| about)?)?"
    r"|(?:can|could|would) you|please|explain|describe|teach me(?: about)?|tell me(?: about)?"
    r"|help me (?:to )?understand|i (?:don'?t|do not) (?:understand|get)|what is meant by"
    r"|to me|in simple (?:words|terms)|simply|(?:with|and give) an example)\b",
    re.IGNORECASE,
)
_NOTES = re.compile(r"\b(our|my|the|class|lecture|teacher'?s) (notes|handout|textbook)\b", re.I)
_RECENT = re.compile(r"\b(recent(ly)?|latest|newest|new|current|this year|progress)\b", re.I)
_STOP = frozenset(
    """a about also am an and any anything are as at be been being but by can could did do does for
    from get give had has have he hello her hers hey hi him his how i if im in into is it its just
    know me mean means more much my need no not of on or our please s she should so some such t
    tell than thanks that the their them then there these they this to us want was we were what
    whats when where which who whom why will with work works would you your""".split()
)
_NOT_A_TOPIC = frozenset(
    """recent recently latest newest new current progress research paper papers result results
    arxiv news year years known made status development developments advances""".split()
)
_WORD = re.compile(r"[^\W_]+")
_CONTACT = re.compile(r"\[\w+\]|(?<!\S)\S*(?:@|://|www\.)\S*|\d[\d ()-]{4,}\d")
# Whatever is capitalised after one of these is somebody's name, or where they are.
_INTRODUCED = re.compile(
    r"\b(?i:i'?m|i am|this is|call me|named|called me|mrs?\.?|ms\.?|miss|sir|(?:i|we) (?:live|study"
    r"|am|are|go) (?:in|at|to|from)|(?:my|our)(?: best| little| big| maths?)? (?:friend|brother"
    r"|sister|cousin|mum|mom|dad|teacher|tutor|classmate|school|town|son|daughter)(?: is)?),?"
    r"((?: (?:from |in |at |of )?[A-Z][\w'-]*)+)"
)
_NAMED = re.compile(r"\bname(?:'s| is)((?: [^\W\d]+){1,3})", re.IGNORECASE)
# Years, pages and the like are numbers that pose no problem.
_LABEL = re.compile(
    r"\b(?:(?:19|20)\d\d|(?:page|chapter|section|unit|class|grade|year) \d+(?:\.\d+)*"
    r"|[23] ?(?:d|[x×] ?[23](?= matri))|\d+(?:st|nd|rd|th))\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_SPELT = re.compile(
    r"\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif"
    r"|six|seven|eigh|nine)ty|hundred|thousand|dozen|half|twice)\b",
    re.IGNORECASE,
)
_TASK = re.compile(r"[=<>≤≥∫^²³√]|\b(?:prove|show that|answers? (?:to|of|for|key))\b", re.I)


def concept_of(question: str) -> str:
    """Leave out how a question is put: "explain limits the way our notes do" is about limits."""
    return (
        " ".join(_FRAMING.sub(" ", question.replace("’", "'")).split()).strip(" ,.?!") or question
    )


def asks_for_notes(question: str) -> bool:
    return _NOTES.search(question.replace("’", "'")) is not None


def wants_newest(question: str) -> bool:
    return _RECENT.search(question) is not None


def numbers_in(question: str) -> set[str]:
    return set(_NUMBER.findall(_LABEL.sub("", question)))


def poses_problem(question: str) -> bool:
    """Say whether a question has a particular answer to keep back, or is about an idea."""
    return bool(numbers_in(question) or _TASK.search(question) or len(_SPELT.findall(question)) > 1)


def only_mentions(question: str) -> bool:
    """Say whether a question at most mentions a number, as "why do I add 3?" does."""
    return len(_NUMBER.findall(question)) <= 1 and not poses_problem(_NUMBER.sub("", question))


def keywords(text: str) -> list[str]:
    """List a text's telling words, each once and in order."""
    words = _WORD.findall(text.lower())
    return list(dict.fromkeys(word for word in words if word not in _STOP and len(word) > 1))


def topic_words(query: str) -> list[str]:
    """Leave out the words that would stand in no paper on the topic."""
    return [word for word in query.split() if word not in _NOT_A_TOPIC and not word.isdecimal()]


def private_words(question: str, name: str, mask: Callable[[str], str]) -> frozenset[str]:
    """List the words of a message that say who someone is, and those of its sender's name."""
    masked = set(keywords(question)) - set(keywords(mask(question)))
    introduced = " ".join(
        found
        for rule in (_INTRODUCED, _NAMED)
        for found in rule.findall(question.replace("’", "'"))
    )
    return frozenset(
        {*masked, *keywords(f"{introduced} {name} {' '.join(_CONTACT.findall(question))}")}
    )


def story_words(question: str, is_term: Callable[[str], bool]) -> frozenset[str]:
    """List a word problem's names and numbers, which may be real and would not help a search."""
    words = _WORD.findall(question)
    return frozenset(
        w.lower() for w in words if w[0].isdigit() or (w[0].isupper() and not is_term(w))
    )


def public_query(text: str, private: frozenset[str], mask: Callable[[str], str]) -> str:
    """Cut a text down to a few words that may go to a search service."""
    words = keywords(_CONTACT.sub(" ", mask(text)))
    return " ".join([word for word in words if word not in private][:MOST_WORDS])
