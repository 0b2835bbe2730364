r"""Words and maths as search terms, so that x², x^2 and $x^{2}$ are one, as are √ and \sqrt."""

import re
import unicodedata
from functools import lru_cache

_STOP_WORDS = frozenset(
    """about above after again all also am an and any are as at be because been before being both
    but by can cannot could did do does doing done each either else for from get give given had has
    have having he her here him his how if in into is it its just let like may me might more most
    must my no not of on once only or other our out own please say says she should show so some
    such tell than that the their them then there these they this those through to too up us use
    used uses using very want was way we were what when where whether which while who whom why will
    with would you your according answer describe discuss example explain explanation happen help
    know lecture look need note notes page reasoning teacher understand mean means meant
    don doesn isn ll re ve""".split()
)
_LAYOUT = frozenset(
    """left right big bigg begin end text textbf textit textrm emph mathrm mathbf mathbb mathcal
    mathit operatorname displaystyle quad qquad hfill hspace vspace label ref item frac dfrac tfrac
    cdot cdots ldots dots times limits phantom overset underset""".split()
)
# Each term, and the other ways in which it is written.
_SPELLINGS = {
    "square root": "√ sqrt",
    "integral": r"∫ \int antiderivative antiderivatives",
    "sum": r"∑ \sum summation",
    "product": r"∏ \prod",
    "limit": "lim",
    "infinity": "∞ infty",
    "logarithm": "log logs logarithmic",
    "natural logarithm": "ln",
    "sine": "sin",
    "cosine": "cos",
    "tangent": "tan",
    "cotangent": "cot",
    "secant": "sec",
    "cosecant": "csc cosec",
    "inverse sine": "arcsin",
    "inverse cosine": "arccos",
    "inverse tangent": "arctan",
    "determinant": "det",
    "derivative": "differentiate differentiating differentiation",
    "partial derivative": r"∂ \partial",
    "perpendicular": r"⊥ \perp",
    "parallel": "∥",
    "angle": "∠",
    "degree": "°",
    "percent": "% percentage percentages",
    "union": r"∪ \cup",
    "intersection": r"∩ \cap",
    "binomial": r"\binom ncr",
    "vector": r"\vec \overrightarrow",
    "≤": r"\le \leq <= ⩽",
    "≥": r"\ge \geq >= ⩾",
    "≠": r"\ne \neq",
    "±": r"\pm +-",
    "trigonometry": "trig trigonometric",
    "slope": "gradient gradients",
    "factor": "factorise factorize factorising factorizing factorisation factorization",
    "center": "centre centres",
    "matrix": "matrices",
    "vertex": "vertices",
    "axis": "axes",
    "focus": "foci",
    "radius": "radii",
    "index": "indices",
    "maximum": "max maxima",
    "minimum": "min minima",
    "formula": "formulae formulæ",
    "pythagoras": "pythagorean",
    "gcd": "hcf gcf",
}
_TERMS = {spelling: term for term, all_of in _SPELLINGS.items() for spelling in all_of.split()}
_FRAME = re.compile(
    r"\b(?:(?:the way|as|like|according to|from|in|using) )?(?:my|our|the)(?: class| lecture)?"
    r" notes\b(?: (?:do|did|say|explain|put it|have it)\b)?",
    re.IGNORECASE,
)
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿˣ]+")
_LOWERED = re.compile("[₀-₉ₙ]+")
_LETTER = r"(?:[^\W\d_α-ω\u3040-\u9fff]|[\u0900-\u0963\u0970-\u0dff])"  # with Indic vowel signs
_TOKEN = re.compile(
    r"(?P<derivative>\bd[a-z]?\s*(?:/|\}\s*\{)\s*d[a-z]\b|(?<=\b[fgy])['′]+(?!s))"
    r"|\\?(?P<base>(?<![a-z])(?:sin|cos|tan|sec|csc|cot|log|[a-z])|\d{1,9})\s*(?P<script>[\^_])\s*"
    r"(?:[{(]\s*(?P<braced>-?\w{1,3})\s*[})]|(?P<bare>-?\d{1,3}|[a-z]))"
    r"|(?P<factorial>(?<=\b[nkr\d])!)"
    rf"|\\[a-z]+|{_LETTER}+|[α-ω]|[\u3040-\u9fff]|\d+(?:\.\d+)?|[<>]=|\+-|[√∫∑∏∞∂⊥∥∠°%∪∩≤≥⩽⩾≠±]"
)


def tokenize(text: str) -> list[str]:
    """List a text's terms in order: stemmed words, names of signs, numbers and powers."""
    text = _RAISED.sub(lambda run: f"^{{{run[0]}}}", re.sub(r"(?<=\w)\*\*(?=[\d(])", "^", text))
    text = _LOWERED.sub(lambda run: f"_{{{run[0]}}}", text)
    text = unicodedata.normalize("NFKC", text).casefold().replace("−", "-")
    terms: list[str] = []
    for token in _TOKEN.finditer(text):
        if token["script"]:
            terms += _terms(token["base"]) if token["base"].isalpha() else ()
            terms.append(token["base"] + token["script"] + (token["braced"] or token["bare"]))
        else:
            terms += _terms(token.lastgroup or token[0])
    return terms


def unframed(question: str) -> str:
    """Leave out "the way our notes do", which says where to look and not what for."""
    return " ".join(_FRAME.sub(" ", question).split())


def is_word(term: str) -> bool:
    return term[0].isalpha() and not {"^", "_"} & set(term)


@lru_cache(maxsize=50_000)
def _terms(token: str) -> tuple[str, ...]:
    word = token.removeprefix("\\")
    if term := _TERMS.get(token) or _TERMS.get(word):
        return tuple(map(_stem, term.split()))
    if word in (_STOP_WORDS if word == token else _LAYOUT):
        return ()
    if "α" <= word[0] <= "ω" and len(word) == 1:
        return (_stem(_name_of(word)),)
    return () if len(word) == 1 and word.isascii() else (_stem(word),)


def _name_of(letter: str) -> str:
    return unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")


def _stem(word: str) -> str:
    from snowballstemmer.english_stemmer import EnglishStemmer

    # A stemmer keeps state, so threads cannot share one.
    return str(
        EnglishStemmer().stemWord(re.sub(r"(?<=..[^cr])is(?=e[sd]?$|ing$|ation)", "iz", word))
    )
