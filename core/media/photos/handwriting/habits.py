"""What school maths tends to look like. None of it asks whether a line is true."""

import re
import string

SYMBOLS = (
    *string.ascii_letters,
    *string.digits,
    *"+-×÷/=<>≤≥≠±()[]|.,:!%°√πθαβ·'∞∫∠⇒?γ",
    "in",
    "an",
    "lo",
)

# What the recogniser names, and then each thing that it may have been, with its share. ¦ is |.
_LOOKS_LIKE = """
    0 0 .87 o .1 a .03 | O 0 .8 o .2 | o o .5 0 .45 a .05 | D D .6 0 .4 | Q Q .4 a .4 0 .2
    ° ° .6 0 .3 o .1 | 1 1 .9 ¦ .03 / .02 l .03 ( .01 ) .01 | l 1 .5 l .3 ¦ .1 ( .05 e .05
    I 1 .8 ¦ .1 l .1 | ¦ 1 .55 ¦ .35 l .05 / .05 | / / .7 1 .3 | ! ! .4 1 .6 | i i .8 1 .2
    ' ' .6 1 .4 | 2 2 .92 z .07 > .01 | z z .7 2 .3 | Z z .6 2 .4 | 3 3 .99 z .01
    4 4 .94 y .03 u .03 | 5 5 .93 s .07 | S 5 .5 s .45 S .05 | s s .55 5 .45 | 6 6 .92 b .08
    b b .82 6 .12 t .03 lo .03 | G 6 .7 G .3 | 7 7 .97 > .03 | 9 9 .88 a .05 q .03 g .04
    q q .4 9 .4 a .2 | g g .5 9 .35 y .15 | x x .85 × .15 | X x .8 × .2 | × × .5 x .5 | * × .6 x .4
    Y y .95 4 .05 | y y .95 4 .05 | t t .75 + .25 | + + .96 t .04 | T T .5 + .3 7 .2
    f f .85 + .1 t .05 | h h .75 4 .1 n .1 b .05 | C c .6 C .15 ( .25 | c c .85 ( .15
    ( ( .92 c .05 1 .03 | ) ) .97 1 .03 | { ( .9 | } ) .9 | [ [ .6 ( .35 1 .05 | ] ] .6 ) .35 1 .05
    < < .85 ( .05 c .1 | > > .85 ) .1 7 .05 | L L .2 ( .2 < .2 ∠ .2 2 .1 4 .1
    n n .8 x .15 u .02 in .03 | u u .84 4 .05 a .04 x .03 in .04 | m m .7 in .2 an .1
    α α .3 a .45 x .25 | π π .7 x .25 n .05 | λ x .9 | K k .85 K .1 x .05 | P p .8 P .2 | U u .9
    V v .8 V .2 | W w .9 | ω w .9 | M m .5 M .5 | N n .5 N .5 | r r .85 v .1 x .05
    γ y .4 r .3 γ .3 | β β .6 B .2 3 .2 | μ u .8 | σ 6 .4 o .3 a .3 | δ 8 .5 d .3
    B B .7 8 .2 3 .1 | & 8 .7 | − - 1 | _ - .9 | · · .5 . .4 - .1 | . . .9 · .1 | , , .7 . .2 1 .1
    : : .6 = .3 ÷ .1 | ÷ ÷ .9 + .1 | ; , .5 i .3 | ’ ' .6 1 .3 | ′ ' .6 1 .3 | ? 2 .4 7 .2 ? .4
"""
LOOKS_LIKE = {
    words[0]: {text: float(share) for text, share in zip(words[1::2], words[2::2], strict=True)}
    for entry in re.split(r"[|\n]", _LOOKS_LIKE)
    if (words := entry.replace("¦", "|").split())
} | {
    small: {str(digit): 1.0}
    for digits in ("⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉")
    for digit, small in enumerate(digits)
}

# A curly x is two arcs, which the recogniser may name one by one.
IN_TWO = {"x": re.compile(r"[x×)2>n][ce(]"), "k": re.compile(r"[1l|][<c(]")}

STRUCTURE = "▒"  # stands for a fraction, a root or a matrix while a row is searched
NAMES = ("sin", "cos", "tan", "log", "ln", "lim", "sec", "cot", "or", "if", "and")
_NAME = re.compile("|".join(NAMES))
_LABEL = re.compile(r"^(?:\d{1,2}[.)]|\(?[a-e]\)) ")
_ANGLE = re.compile("∠[A-Z]{1,3}")
_NAME_BEGUN = re.compile("(?:" + "|".join(n[:k] for n in NAMES for k in (2, 1)) + ")$")
# Every cost is minus the natural logarithm of a chance. This is of a letter's first use in a line.
_LETTER_COSTS = {
    letter: cost
    for letters, cost in (
        ("x", 0.3),
        ("yab", 0.9),
        ("cnzt", 1.5),
        ("dkmpruvwfeπθ", 2.0),
        ("ghiqABCR", 2.8),
        ("sjαβγ", 3.5),
        ("lo", 5.0),
    )
    for letter in letters
}
_RARE_LETTER = 4.0
_USUAL_NAME = -1.5  # three shapes that spell log are no accident
_NAME_COSTS = {"ln": 1.0, "or": 0.0, "if": -0.5}
_SIGN = "-+×÷/=<>≤≥≠±·"
_ODD = [
    (re.compile(pattern), cost)
    for pattern, cost in (
        (r"[^\W\d_]\d", 3.0),  # x2
        (r"[)\]]\d", 2.0),
        (rf"{STRUCTURE}[\d^_]", 3.0),
        (r"(?<=\d)\d", 0.6),
        (r"(?<![\d.,])0[\da-z]", 3.0),
        (r"(?<![\d.^{])1[a-z(]", 1.5),
        (r"([a-z])\1", 2.5),
        (r"[a-z]{3}", 1.0),
        (rf"(?:^|[{_SIGN}(\[{{])[×÷/·)\]}}!%°']", 6.0),
        (rf"[{_SIGN}(\[{{][=<>≤≥≠]|[-+±][-+]", 5.0),
        (rf"[{_SIGN}(\[.,][\^_]", 8.0),
        (r"(?:^|[×÷/=(\[{])\+", 2.5),
        (r"(?<!\d)\.|\.(?=\D)", 3.0),
        (r"[,:!%°'|\[\]∞∫·<>≠√]", 1.2),
        (r"×[a-z]", 1.5),
        (r"×.*x|x.*×", 1.5),
        (r"×[-+]", 2.0),
        (r"\d\(x\)", 2.0),
        (r"[fgh]\(x\)", -1.5),
        (r"(?<!=)\?", 6.0),
        (r"\d°", -1.5),
        (r"\^\{[^}]*[=<>≤≥,×÷]", 6.0),
        (r"\^\{[01]\}|\^\{\d\d", 1.5),
        (r"\^\{[^}]*[a-z]", 0.7),
        (r"_\{", 2.5),
        (r"_\{(?![\dnik]\})", 2.5),
    )
]
_UNFINISHED = re.compile(rf"[{_SIGN.replace('=', '')}(\[](?:\}}|$)")


def oddness(text: str, known: frozenset[str] = frozenset(), *, whole: bool = True) -> float:
    """Weigh how unlike maths a line is, or the start of one. `known` letters are expected."""
    rest = _NAME.sub("§", _ANGLE.sub("θ", _LABEL.sub("", text.replace("=>", "⇒"))))
    if not whole:
        rest = _NAME_BEGUN.sub("", rest)
    cost = sum(cost * len(odd.findall(rest)) for odd, cost in _ODD)
    letters = set(filter(str.isalpha, rest)) - known
    for letter in letters:  # b is likelier where there is an a
        follows = chr(ord(letter) - 1) in letters | known
        cost += _LETTER_COSTS.get(letter, _RARE_LETTER) * (0.3 if follows else 1.6 if known else 1)
    cost += sum(_NAME_COSTS.get(name, _USUAL_NAME) for name in _NAME.findall(text))
    depth = 0
    for bracket in re.findall(r"[][()]", rest):
        cost += 4.0 * (depth == 0 and bracket in ")]")
        depth = max(0, depth + (1 if bracket in "([" else -1))
    if whole:
        cost += 4.0 * (depth + rest.count("|") % 2) + 5.0 * len(_UNFINISHED.findall(rest))
    return cost


def is_odd(text: str) -> bool:
    """Tell whether a finished reading is unlike maths, for its length."""
    return oddness(text.replace(" ", "")) > len(text) / 2


def spaced(text: str) -> str:
    """Part the names in a line from the letters around them: logab is log ab."""
    return re.sub(r"(?<=[(^_]) | (?=[(^_)])", "", _NAME.sub(r" \g<0> ", text)).strip()
