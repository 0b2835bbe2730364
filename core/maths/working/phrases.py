"""The words and marks that students put round their lines of working."""

import re
from enum import Enum, auto


class Cue(Enum):
    """What the words on a line say about its maths."""

    FOLLOWS = auto()
    LABELLED = auto()
    NAMES = auto()
    CHECKS = auto()
    SUPPOSES = auto()
    REJECTS = auto()
    ROUNDS = auto()
    SIZES = auto()  # the unknown is a length or the like, and so is positive
    DOUBTFUL = auto()  # the words may change its meaning, so it cannot be called wrong


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


ARROW = r"<?=+>|[⇒⟹⇔⟺∴]|\\(?:implies|iff|therefore|(?:Long|Left)?[Rr]ightarrow)\b"
TENDS = re.compile(r"-+>|[→⟶]|\\to\b")  # an arrow too, on a line with no limit
_SO = r"\b(?:so|therefore|hence|thus|then|i\.e\.|giv(?:es|ing)(?: us)?|(?:to|we|i|you) get)(?!\w)"
ROUNDING = re.compile(
    r"(?:\b(?:correct |rounded )?to )?(?<![\d.])(?P<digits>\d) ?"
    r"(?:(?P<places>d\.? ?p\b\.?|decimal places?)|s\.? ?f\b\.?|sig\w*\.? fig\w*\.?)",
    re.IGNORECASE,
)

CUES = {
    Cue.FOLLOWS: _any(ARROW, _SO, r"\banswer\b"),
    Cue.NAMES: _any(r"\b(?:let|put|set|where|given)\b"),
    Cue.CHECKS: _any(r"\b(?:check(?:ing)?|verify(?:ing)?|test(?:ing)?|try(?:ing)?)\b"),
    Cue.SUPPOSES: _any(
        r"\b(?:if|when|case|suppose|assum(?:e|ing))\b",
        r"^(?:for|at)\b",
        r"\b(?:let|put) x ?= ?[-−]?\d+(?![\w^])|^x ?= ?[-−]?[\d/]+:\s",
    ),
    Cue.REJECTS: _any(
        r"\b(?:reject|discard|ignor|exclud)\w*|\b(?:extraneous|invalid|impossible|false|n/a)\b",
        r"\b(?:not|cannot|fails|no(?! (?:real )?(?:solution|root)))\b|n['’]t\b|[✗✘❌]",
    ),
    Cue.ROUNDS: _any(ROUNDING.pattern, r"≈|\\approx|\b(?:approx\w*|about|roughly|nearest|round)"),
}

_SIZE = r"(?:length|distance|width|height|radius|side|age|time|speed|mass|size|price|area)s?"
_IT = rf"(?:(?:an? |the )?{_SIZE}|[a-z]|it|they)"
_NEVER = r"(?:can(?:not|['’]?t| not| never)|(?:is|are) ?n[o'’]?t|(?:is|are) never)"
# The reason for keeping only the positive root.
POSITIVE = _any(
    r"[(\[]?(?:\b(?:as|since|because|but|and) )?\b(?:"
    rf"{_IT}(?: is| are|['’]s| (?:must|has to|have to) be)(?: always)? (?:positive|an? {_SIZE})"
    rf"|(?:{_IT} |you )?{_NEVER} (?:be |have )?(?:an? )?negative(?: {_SIZE})?"
    rf"|(?:tak(?:e|ing) the )?positive (?:square )?root(?: only)?|(?<=\(){_SIZE}(?=\))"
    r")\b[)\]]?"
)
BULLET = re.compile(r"^(?:[•◦▪‣●]\s*|[*·]\s+)")
DASH = re.compile(r"^[-–—]\s+")
LABEL = _any(
    r"^(?:step|line|eqn?|equation)\.? ?\(?\d+\)?\s*[:.)]\s*|^step \d+\s+",
    r"^(?:\d{1,2}|[a-h]|[ivx]{1,4})\)\s*|^\d{1,2}\.\s+|^\d{1,2}:\s+(?!.*:)",
    r"^(?:[(\[](?:\d{1,2}|[a-h]|i{1,3}|iv)[)\]][:\s]|[①-⑳])\s*(?![-+−*×/÷^:=(]\s|[+*×/÷^]|[-−]\()",
)
END_LABEL = _any(
    r"(?:\s*(?:\.{2,}|…+|-{2,}>?|—+)\s*|(?<![-+−*×/÷^=<>\s])\s+)"
    r"(?:[(\[](?:eqn?\.? ?)?(?:\d|i{1,3}|iv)[)\]]|[①-⑳])$"
)
# "(1) + 2×(2)" before a line says where it came from.
_REFERENCE = r"(?:\d+ ?[×x*]? ?)?(?:\(\d\)|\[\d\]|[①-⑳]|eqn? ?\d)(?: ?[×x*] ?\d+)?"
REFERENCES = _any(
    rf"^{_REFERENCE}(?: ?[-+−] ?{_REFERENCE})*\s*(?::|(?={ARROW}|→|->|giv))",
    rf"^{_REFERENCE}(?: ?[-+−] ?{_REFERENCE})+\s+(?=\w.*=)",
)
SIDE_NAME = re.compile(r"\b[LR]\.?H\.?S\b\.?", re.IGNORECASE)

_FUNCTION = r"(?:(?:a|arc)?(?:sin|cos|tan|sec|csc|cosec|cot)h?|sqrt|log|lim|abs|exp)[a-z]?(?![a-z])"
WORD = re.compile(
    rf"(?<![\\A-Za-z])(?!{_FUNCTION}|and\b)"
    r"(?:[A-Za-z][a-z'’]{2,}|(?:is|by|to|in|of|on|it|we|as|if|at|no|so|be|my|us|up)\b)",
    re.IGNORECASE,
)
_OPERATION = r"(?:[-+−÷×*/:]|x(?= ?\d)) ?\(?-?[\w./]{1,6}\)?"
# Set apart from the maths, so that it may hold any words.
ASIDE = _any(
    r"(?:^|(?<=\s))[(\[](?P<inside>(?:[^()\[\]]|\([^()]*\))*)[)\]](?=[\s,.]*$|\s+(?:or|and|so)\b)",
    r"\s*(?://|\s#|<--|←|\s<-\s|\s[-–—]+\s(?=[a-z]{3,} ))(?P<after>.*)$",
    rf"^[^|]*?(?P<bar>\s\|\|?\s*{_OPERATION})$",
)
OPERATION = re.compile(_OPERATION)
# "−3   −3" under an equation shows what is done to each side.
BALANCING = re.compile(rf"({_OPERATION})\s+\1|[+÷×/] ?\(?-?\w{{1,4}}\)?")
BREAK = _any(
    ARROW,
    _SO,
    r";|(?<=[a-z]{3})\s*:|:\s(?=[^:]*[=<>≤≥])(?<!\s:\s)|(?<!\.)\.\s+(?=[a-z]{2})",
    rf",\s*(?=(?!and\b|{_FUNCTION})[a-z]{{3,}}\b)|\bbut\b",
)

# A line that only says what is being done is made of these.
_LEAD_INS = (
    "let put set where given now next first finally also either answer ans final solution "
    "solutions roots result the my is are we have has got get check checking verify test try if "
    "when for at case suppose about approx approximately roughly only working method question "
    "critical values value domain need"
)
_ACTIONS = (
    "add adding added subtract subtracting subtracted take taking took multiply multiplying divide "
    "dividing expand expanding expanded factor factoring factorise factorising factorize "
    "factorizing factorised simplify simplifying simplified collect collecting combine combining "
    "rearrange rearranging move moving moved cancel cancelling canceling square squaring cross "
    "substitute substituting sub subbing plug plugging use using apply applying solve solving "
    "differentiate differentiating integrate integrating complete completing flip distribute "
    "eliminate isolate rationalise remove clear convert from by since because as which both "
    "reject rejected rejecting discard ignore extraneous invalid impossible not doesn't doesnt "
    "can't cant cannot isn't fails false no yes true works correct valid done qed okay to rounded"
)
_OBJECTS = (
    "side sides each every term terms like bracket brackets parentheses out away through into in "
    "of on it back over other left right hand equation equations eqn second top bottom fraction "
    "fractions common denominator denominators numerator root quadratic formula rule chain product "
    "quotient power parts substitution elimination sign signs inequality logs times minus plus "
    "divided multiplied everything together does work possible real negative positive be must "
    "simultaneous simultaneously them this that with respect difference two squares again up "
    "can you please where did wrong here what"
)
LEAD_INS = frozenset(_LEAD_INS.split())
ACTIONS = frozenset(_ACTIONS.split())
VOCABULARY = LEAD_INS | ACTIONS | frozenset(_OBJECTS.split())
# What follows one of these is mentioned, and is not a new line of working.
MENTIONS = _any(r"\b(?:sub(?:stitut|b)?(?:e|ing)?|plug\w*|us(?:e|ing)|from|by|into|in|add\w*)\b")
REASON = _any(r"^(?:since|because|as|for|where|given|when|if|need)\s+(?P<maths>.+)")
VERDICT = _any(CUES[Cue.REJECTS].pattern, r"\b(?:right|correct|true|valid|working)\b")
OPTION = _any(r"\(?[ab][.)]")
INSTRUCTIONS = frozenset(
    "solve simplify expand factor factorise factorize differentiate integrate rationalise complete "
    "rearrange convert".split()
)
