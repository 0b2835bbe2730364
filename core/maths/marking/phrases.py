"""The words that students put round an answer, or in place of one."""

import re

from core.maths.tree import Const, Group, Neg, Node

NO_SOLUTION = Group("set", ())
ALL_REALS = Const("reals")
YES, NO = Const("true"), Const("false")

_OPENINGS = (
    r"ok(ay)?|oh|um+|hmm+|well|so|then|therefore|hence|thus|∴|=>|⇒|maybe|perhaps|probably|wait",
    r"i (think|guess|believe|reckon)( that)?|(i|we) ?('ve|have)? (got|get|found|make it)",
    r"(is|isn't|was) (it|that|the answer)|(would|could|should|will) it be|(how|what) about",
    r"(it|that)('s|s| is| equals| (must|should|would|will) be| comes to)",
    r"((the|my) )?(final )?(answers?|ans|results?|solutions?( set)?|roots?|values?)"
    r"( (is|are|would be|must be|should be)| ?[:=])",
    r"(the|my) (\w+ ){1,2}(is|are)|final answer|answer|ans",
    r"about|approx(imately|\.)?|roughly|around|exactly|either|equals|[=≈~]",
)
_CLOSINGS = (
    r"i think|i guess|maybe|(is (that|it|this) )?(right|correct)|please|pls|thanks|only",
    r"i hope it is correct",
    r"\(?(to |correct to )?\d+ ?(d\.? ?p|s\.? ?f|decimal places?|sig(nificant)? fig(ure)?s?)\.?\)?",
    r"\((twice|repeated( root)?|double root)\)",
    r"(for|where|with) (any |some |all )?(integers? [nkm]|[nkm] is an(y)? integer)",
)
OPENING = re.compile(rf"(?:{'|'.join(_OPENINGS)})(?:(?<![a-z])|(?![a-z]))[\s,:]*", re.IGNORECASE)
CLOSING = re.compile(rf"(?:[\s,]+(?:{'|'.join(_CLOSINGS)})|\s*[?,]|(?<!\.)\.)$", re.IGNORECASE)

# A phrase -> how the grammar writes it.
SPOKEN = {
    r"(?<=\b[a-z]) (is equal to|equals|is|must be) ": " = ",
    r"\bplus or minus\b": "±",
    r"^(minus|negative) ": "-",
    r"(?<=\d) ?per ?cent$": "%",
    r"(?<=\d) ?deg(rees?)?\b": "°",
    r" ?rad(ians?)?$": "",
    r"^(?:\\left)?\]([^][]+?)(?:\\right)?\[$": r"(\1)",
    r",\s*(?=(and|or)\b)": " ",
}

_IT_IS = r"((yes|no)[,:]? )?((it|\d+)('?s| is) )?"

# The whole answer -> what it means. A string is a word that only equals itself.
WORDS: dict[str, Node | str] = {
    r"(there (is|are) |it has )?no (real )?(solutions?|roots?|answers?|values?)": NO_SOLUTION,
    r"none|(the )?(empty|null) set|inconsistent|impossible|∅|\\(emptyset|varnothing)": NO_SOLUTION,
    r"(all|any|every) (the )?(real )?(numbers?|values?|reals|x)( of \w)?|always true": ALL_REALS,
    r"(there are )?(infinitely many|infinite)( solutions)|infinitely many": "infinitely many",
    r"undefined|not defined|dne|(the limit |it )?(does not|doesn'?t) exist|no limit": Const(
        "undefined"
    ),
    r"(positive |plus )?infinity": Const("oo"),
    r"(negative|minus) infinity": Neg(Const("oo")),
    r"(yes|yeah|yep)(,? it is|,? because .*)?|true": YES,
    r"(no|nope)(,? it (is not|isn'?t)|,? because .*)?|false": NO,
    rf"{_IT_IS}(a )?prime( number)?": "prime",
    rf"{_IT_IS}not (a )?prime( number)?": "not prime",
    rf"{_IT_IS}(a )?composite( number|, not prime)?": "composite",
    r"even": "even",
    r"odd": "odd",
    r"(it )?(diverges|divergent)": "diverges",
    r"(it )?(converges|convergent)": "converges",
}

# After a number, these change its value, so they are not the name of what was counted.
_NOT_NOUNS = (
    "hundred hundreds thousand thousands million millions billion billions trillion lakh lakhs "
    "crore crores dozen dozens half halves thirds quarters fifths sixths sevenths eighths ninths "
    "tenths hundredths thousandths tens squared cubed factorial recurring repeating more less "
    "fewer plus minus times over root not wrong isnt and"
)
NOT_NOUNS = frozenset(_NOT_NOUNS.split())
