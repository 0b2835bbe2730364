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
    r"(the|my) (\w+ ){1,2}(is|are)(?!.* (is|are) )|final answer|answer|ans",
    r"there (is|are|were|will be)(?= [\d£$€₹])|it (takes|took|costs?|weighs)(?= [\d£$€₹])",
    r"(s?he|they|each( \w+)?) (has|have|had|gets?|needs?|pays?|spends?|saves?|costs?|is|are)"
    r"(?= [\d£$€₹])",
    r"about|approx(imately|\.)?|roughly|around|exactly|either|equals|[=≈~]",
)
_CLOSINGS = (
    r"i think|i guess|maybe|(is (that|it|this) )?(right|correct)|please|pls|thanks|only",
    r"miss|sir|lol|innit|i'?m not sure|not sure( tho(ugh)?)?|altogether|in total",
    r"i hope it is correct",
    r"\(?(to |correct to )?\d+ ?(d\.? ?p|s\.? ?f|decimal places?|sig(nificant)? fig(ure)?s?)\.?\)?",
    r"\((twice|repeated( root)?|double root)\)",
    r"(for|where|with) (any |some |all )?(integers? [nkm]|[nkm] is an(y)? integer)",
)
OPENING = re.compile(rf"(?:{'|'.join(_OPENINGS)})(?:(?<![a-z])|(?![a-z]))[\s,:]*", re.IGNORECASE)
CLOSING = re.compile(
    rf"(?:[\s,]+(?:{'|'.join(_CLOSINGS)})|\s*[?,\U0001F300-\U0001FAFF✅✔✓]|(?<!\.)\.)$",
    re.IGNORECASE,
)

# A phrase -> how the grammar writes it.
SPOKEN = {
    r"(?<=\b[a-z]) (is equal to|equals|is|must be) ": " = ",
    r"\bplus or minus\b": "±",
    r"^(minus|negative) ": "-",
    r"(?<=\d) ?per ?cent$": "%",
    r"(?<=\d) ?deg(rees?)?\b": "°",
    r" ?rad(ians?)?$": "",
    r"^(?:\\left)?\]([^][]+?)(?:\\right)?\[$": r"(\1)",
    r"^\[([^][]+[;,][^][]+)\[$": r"[\1)",
    r"^\]([^][]+[;,][^][]+)\]$": r"(\1]",
    r"^([^·]*= ?|-?)(\d+)·(\d+)$": r"\1\2.\3",
    r",\s*(?=(and|or)\b)": " ",
}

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
# Before a value, these are part of it, or make it a question.
NOT_LABELS = NOT_NOUNS | frozenset(
    "negative sqrt sin cos tan log ln pi point what why how solve find work step line hint".split()
)
# A reason given after an answer: "70 because…", "70° (angles on a line)".
REASON = re.compile(
    r",? (?:because|since|coz|bc|as(?= (?:the|it|they|angles)\b)|[-–—](?= [a-z]{4,} [a-z]{2})) .+$"
    r"| \((?!or |not |maybe |and )(?=[^()]*[a-z]{4})[^()]*\)$",
    re.IGNORECASE,
)
