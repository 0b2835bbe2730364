"""Other things that a message's signs may mean: in another country, or after a copy or a scan.

Each rereading gives the text as it may have been meant. doubt.py weighs them against the literal.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from core.maths.requests.spelling import respelt
from core.maths.requests.tokens import depth
from core.maths.results import Conventions


@dataclass(frozen=True)
class Rereading:
    text: str
    note: str
    sure: bool  # the message leaves no room for the literal reading


Rereader = Callable[[str, Conventions], Rereading | None]

_SIGN = r"[-−+*×·÷/^=<>≤≥]"
_LONE_COMMA = re.compile(r"(?<![\d.,_^])(\d+),(\d+)(?![.,]?\d)")
_RAISED_POINT = re.compile(r"(?<![\d.·^])(\d+)·(\d+)(?![\d^²³!]|[.·]\d)")
_BLANK = r"(?:\?+|_+|(?:\\_)+|□|\\(?:square|Box)|\\boxed\{\s*\}|\[ *\]|\( *\))"
_BLANK_IN_A_SUM = re.compile(
    rf"(?<![\w)$}}]){_BLANK}(?=\s*(?:[-−+*×÷/^=:%²³]|x ))|(?:(?<=[-−+*×÷/^{{√])|(?<=[-−+*×÷/x] )"
    rf"|(?<=\d:)|(?<=\d : )){_BLANK}(?![\w{{(])"
)
_FILL_IN = re.compile(
    r"\b(?:(?:fill\ in|find|work\ out|write(?:\ in)?|what\ is|whats|what's)\ the\ (?:missing\ \w+|"
    r"blanks?|box|gap)|(?:copy\ and\ )?complete|(?:what|which)\ number\ goes\ in\ the\ \w+|solve)"
    r"\b(?:\ in\b)?[:.?]?",
    re.IGNORECASE | re.VERBOSE,
)
_UNIT_VECTORS = r"\((?:[-−+ ]*[\d.]* ?[ijk]){1,3} ?\)"
_STANDARD_FORM = r"\d+(?:\.\d+)? ?[×x*] ?10(?:\^[({]?[-−]?\d+[)}]?|[⁻⁰¹²³⁴-⁹]+)"
_MARKUP = re.compile(r"\\(?:d?frac|sqrt|left|right)|[\s^_{}\\]")
_LONGEST_COPY = 60


def _swap(pattern: str, meant: str, note: str, sure: str | bool = False) -> Rereader:
    """Build a rereader from a pattern. `sure` may be a pattern for the words that settle it."""
    shape = re.compile(pattern)

    def reread(text: str, _conventions: Conventions) -> Rereading | None:
        if not shape.search(text):
            return None
        is_sure = sure if isinstance(sure, bool) else bool(re.search(sure, text, re.IGNORECASE))
        return Rereading(shape.sub(meant, text), note, is_sure)

    return reread


def _decimal_commas(text: str, conventions: Conventions) -> Rereading | None:
    """One decimal comma shows that the others are too: 2,375 − 0,25."""
    commas = [each for each in _LONE_COMMA.finditer(text) if not _parts_items(each)]
    in_sums = [each for each in commas if _is_in_a_sum(each)]
    if commas and re.search(r"\d\s*;\s*[-−]?\d", text) and "=" not in text:
        chosen = commas
    elif conventions.decimal == "comma":
        chosen = commas if len(commas) == 1 and not re.search("[a-z]{3}", text) else in_sums
        chosen = [each for each in commas if each in chosen or len(each[2]) == 3]
    elif any(len(each[2]) != 3 or each[1] == "0" for each in in_sums):
        chosen = in_sums if re.search(r"[1-9]\d*[,.]\d{3}(?!\d)", text) else []
    else:
        return None
    meant = text
    for each in reversed(chosen):
        meant = f"{meant[: each.end(1)]}\0{meant[each.start(2) :]}"
    if chosen or conventions.decimal == "comma":
        meant = re.sub(r"(?<![\d.\0])([1-9]\d{0,2})\.(\d{3})(?![\d.])", r"\1\2", meant)
    has_points = len(meant) != len(text)
    note = "I read commas as decimal points" + ", and points as marking thousands" * has_points
    is_sure = not has_points or (conventions.decimal == "comma" and bool(chosen))
    return Rereading(meant.replace("\0", "."), f"{note}.", is_sure) if meant != text else None


def _parts_items(comma: re.Match[str]) -> bool:
    """Spot the comma of a point, or the one between two equations."""
    before, after = comma.string[: comma.start()], comma.string[comma.end() :]
    return (depth(before) > 0 and comma[1][0] != "0") or ("=" in before and "=" in after)


def _is_in_a_sum(comma: re.Match[str]) -> bool:
    before, after = comma.string[: comma.start()], comma.string[comma.end() :]
    if depth(before) > 0 and not re.match(r"[a-z]", after):
        return False
    follows = re.search(rf"[\w)%] ?{_SIGN} ?[-−]?$", before)
    return bool(follows or re.match(rf" ?{_SIGN}|[a-z%(](?![a-z])", after))


def _raised_points(text: str, conventions: Conventions) -> Rereading | None:
    """British books print 0·5, where others mean 0 × 5."""
    points = list(_RAISED_POINT.finditer(text))
    if not points or conventions.decimal == "comma":
        return None
    has_zero = any(each[1] == "0" or re.match(r"0\d", each[2]) for each in points)
    has_times = bool(re.search(r"[×÷*]|\d x \d", text))
    is_alone = len(points) == 1 and not re.search(r"[a-z%=]|\d\d", text[points[0].start() :])
    if not (has_zero or has_times) and (is_alone or re.search(r"\d\.\d", text)):
        return None
    meant = _RAISED_POINT.sub(r"\1.\2", text)
    return Rereading(meant, "I read the raised dot as a decimal point.", has_zero or has_times)


def _colon_divides(text: str, conventions: Conventions) -> Rereading | None:
    """Much of Europe writes 20 − 12 : 4 for a division."""
    colon = re.compile(r"(?:(?<=[\d)])|(?<=\b[a-z]))(?::| : )(?=[\d(])")
    sides = [side for side in text.split("=") if colon.search(side)]
    if len(sides) != 1 or re.search(r"ratio|proportion|\d:\d\d ?[ap]m|\{", text, re.IGNORECASE):
        return None
    flat = re.sub(r"\([^()]*\)", "1", sides[0])
    in_a_sum = re.search(r"[\dx-z] ?[-−+×·*] ?[\dx-z]", flat) or re.search(
        r"\([-−+\d ]+\)", sides[0]
    )
    is_a_sum = re.search(r"\b(?:calculate|work out|evaluate|compute)\b|= ?\??$", text.lower())
    if not (in_a_sum or is_a_sum or conventions.decimal == "comma"):
        return None
    if len(re.findall(r"\b\d\d?:[0-5]\d\b", text)) > 1:  # times of day
        return None
    is_sure = bool(in_a_sum or is_a_sum) and conventions.decimal == "comma"
    return Rereading(colon.sub(" ÷ ", text), "I read the colon as a division sign.", is_sure)


def _blank(text: str, _conventions: Conventions) -> Rereading | None:
    """Give the missing number of 7 + __ = 15 a letter."""
    bare = _FILL_IN.sub(" ", text)
    if "=" not in bare or len(_BLANK_IN_A_SUM.findall(bare)) != 1:
        return None
    letter = next((each for each in "nmk" if not re.search(rf"\b\d*{each}\b", bare)), "u")
    meant = _BLANK_IN_A_SUM.sub(letter, re.sub(r"(?<= )x(?= )", "×", bare))
    meant = meant.replace(" : ", ":")
    return Rereading(f"solve {meant.strip()}", f"I called the missing number {letter}.", True)


def _temperatures(text: str, _conventions: Conventions) -> Rereading | None:
    scale = re.compile(r"(?<=\d) ?[°o] ?([CF])\b")
    if len(scales := set(scale.findall(text))) != 1:
        return None
    return Rereading(
        scale.sub("", text), f"The temperatures are in °{scales.pop()}.", "°" not in text
    )


def _misspelt(text: str, _conventions: Conventions) -> Rereading | None:
    mended = respelt(text)
    for typed, word in mended.items():
        text = re.sub(rf"\b{typed}\b", word, text)
    said = " and ".join(f"“{typed}” as “{word}”" for typed, word in mended.items())
    return Rereading(text, f"I read {said}.", False) if mended else None


def _copied_twice(text: str, _conventions: Conventions) -> Rereading | None:
    """A copied web page gives each formula flat, then as typed, and often flat again: x2x^2x2."""
    meant, is_sure = text, True
    for word in reversed(list(re.finditer(r"(?<![^\s(])\S{4,}", text))):
        if copy := _copy_at(meant, word.start()):
            flat, typed, end = copy
            meant = meant[: word.start()] + typed + meant[end:]
            is_sure &= not flat.isdigit()
    note = "The formula was pasted more than once, so I read it once."
    return Rereading(meant, note, is_sure) if meant != text else None


def _flat(typed: str) -> str:
    for command, sign in ((r"\times", "×"), (r"\cdot", "⋅"), (r"\div", "÷"), (r"\pi", "π")):
        typed = typed.replace(command, sign)
    return _MARKUP.sub("", typed).replace("−", "-")


def _copy_at(text: str, start: int) -> tuple[str, str, int] | None:
    run = text[start : start + _LONGEST_COPY].split()[0]
    for size in range(len(run) - 1, 1, -1):
        flat, rest = run[:size].replace("−", "-"), text[start + size :]
        if not _flat(rest[: 6 * size + 12]).startswith(flat):
            continue
        ends = [end for end in range(size, 6 * size + 12) if _flat(rest[:end]) == flat]
        typed = next((rest[:end] for end in ends if depth(rest[:end]) == 0), flat)
        again = rest[len(typed) :][:size].replace("−", "-")
        is_thrice = sorted(again) == sorted(flat)
        end = start + size + len(typed) + size * is_thrice
        is_marked = re.search(r"[\^_\\]", typed) or (is_thrice and re.search(r"\w[-+=]\w", flat))
        if is_marked and (is_thrice or size > 3) and not text[end : end + 1].isalnum():
            return flat, typed, end
    return None


REREADERS: tuple[Rereader, ...] = (
    _copied_twice,
    _blank,
    _decimal_commas,
    _swap(
        r"(?<![\d.,])(\d+),(\d\d?)(?= ?(?:[€%]|euros?\b|(?:[kcm]?[mg]|ml|l)\b(?![-+^=])))"
        r"|(?<=[€£])( ?\d+),(\d\d)(?![\d,])",
        r"\1\3.\2\4",
        "I read the comma as a decimal point.",
        sure=r"[€£]|euro|% of",
    ),
    _raised_points,
    _colon_divides,
    _swap(
        r"(?<![\d.])(\d\.\d+ ?[×x*] ?10)([-−]\d\d?|[1-9]\d?)(?![\d^²³⁰-⁹⁻]|\.\d)"
        r"|(?<![\d.])(\d ?[×x*] ?10)([-−]\d\d?|[1-9]\d?(?=.*(?:ordinary|standard)))(?![\d^]|\.\d)",
        r"\1\3^(\2\4)",
        "I read the number after 10 as its power.",
        sure="ordinary number|decimal (?:form|notation)",
    ),
    _swap(
        r"(?<=[\w)])\)([23])(?![\w(^/]|\.\d)",
        r")^\1",
        "I read the number after the bracket as a power.",
    ),
    _swap(
        r"(?s)\A(.*[\w)] ?[-−+*×÷/^=].*[\w)²³.?]|.*\w\(.*\)) +\([1-9]\)\.?\Z",
        r"\1",
        "I took the number in brackets at the end for the marks.",
    ),
    _swap(
        r"(?<![\w\]}^_])(?<!\\left)\[ ?([a-z]|[-−]?\d+\.\d+) ?\](?![_\[,])",
        r"floor(\1)",
        "I read [ ] as the greatest integer function.",
        sure="greatest integer|floor|integer part",
    ),
    _swap(
        r"(\d*)\.(\d{2,}) (?:recurring|repeating)",
        r"\1.\\overline{\2}",
        "I took all the digits after the point to recur.",
    ),
    _swap(
        r"(?<![\w)])(?<![\w)] )(?<!\()([-−]\d+)(?= ?\\?b?mod\b)|(?<=[a-z]{2} )([-−]\d+)(?= mod\b)",
        r"(\1\2)",
        "I took the minus sign to be part of the number.",
        sure=True,
    ),
    _swap(
        rf"(?<![\w.(^])({_STANDARD_FORM}) ?([/÷]) ?({_STANDARD_FORM})",
        r"(\1) \2 (\3)",
        "I kept each number in standard form whole.",
        sure=True,
    ),
    _swap(
        rf"(?=\([^()]*[jk])({_UNIT_VECTORS}) ?[.·⋅•] ?({_UNIT_VECTORS})",
        r"dot product of \1 and \2",
        "I read i, j and k as unit vectors.",
        sure=True,
    ),
    _swap(
        rf"(?=\([^()]*[jk])({_UNIT_VECTORS}) ?[×x] ?({_UNIT_VECTORS})",
        r"cross product of \1 and \2",
        "I read i, j and k as unit vectors.",
        sure=True,
    ),
    _swap(
        r"\b([Aa]dj)\.? ?([A-Z]\b|\[\[.+?\]\])", r"adj(\2)", "I read adj as the adjoint.", sure=True
    ),
    _temperatures,
    _misspelt,
    _swap(
        r"(?s)(?<!square )(?<!cube )(?<!\d[a-z]{2} )\broot (\d+)"
        r"(?=.* [-+×*/÷] .*root \d|\)? ?[-+×*/÷] )"
        r"|(?<=[-+×*/÷] )root (\d+)",
        r"√\1\2",
        "I read root as the square root.",
        sure=r"\A(?!.*(?:[a-z](?:th|rd|ic)|sq|cubed) root)",
    ),
    _swap(
        r"\A(\d{1,3})\. (\d+ ?[-+×*/÷] ?\d)", r"\1.\2", "I read the first dot as a decimal point."
    ),
    _swap(r"(?<=\d\d)o(?![\w(])", "°", "I read the letter o as a degree sign.", sure=True),
    _swap(
        r"(?<![\d./])(?<!\d )([1-9]/[2-9](?= ?%)|\d+/\d+(?= %))",
        r"(\1)",
        "I took the whole fraction for the percentage.",
        sure=True,
    ),
    _swap(r"(?<=\d%) (?=\d)", " of ", "I took that for a percentage of the number after it."),
    _swap(r"\b([a-z])\*2\b(?=.*\d\1\b)", r"\1^2", "I read *2 as a square."),
    _swap(r"(=.*\d) /\d{1,2}\Z", r"\1", "I took the number after the slash for the marks."),
    _swap(
        r"(\d\.\d+) ?(?:r|rec\.?)(?= .*fraction)", r"\1 recurring", "I read r as recurring.", True
    ),
    _swap(
        r"(?<![\w)])e-(\d*[xt])\b(?=.*(?:differenti|integra|deriv))"
        r"|(?:(?<=differentiate )|(?<=integrate )|(?<=derivative of ))(\d*x?)e-(\d*[xt])\b",
        r"\2e^(-\1\3)",
        "I read what follows e as its power.",
    ),
    _swap(
        r"\A(\D*\d+)-(\d)(?= as a (?:fraction|decimal))",
        r"\1^(-\2)",
        "I read the second number as a negative power.",
    ),
    _swap(
        r"(?<![^\s(+=-])(?<!\} )\{([-−]?\d+\.\d+)\}(?![{^_])",
        r"(\1 - floor(\1))",
        "I read { } as the fractional part.",
        sure="fractional part",
    ),
    _swap(
        r"(?<=\d)(?:O(?![A-Za-z(])|o(?=\d))|(?<![A-Za-z])O(?=\.?\d)|(?<=\d = )O\Z",
        "0",
        "I read the letter O as a zero.",
        sure=True,
    ),
    _swap(r"(?<![A-Za-z\\])[lI](?=\.?\d)", "1", "I read the letter before a digit as a 1."),
    _swap(
        r"\b(sin|cos|tan|sec|cot)2 ?([xθAt])(?= ?[-+−] ?(?:sin|cos|tan|sec|cot)2 ?\2)|"
        r"(?<=2[xθAt] [-+−] )(sin|cos|tan|sec|cot)2 ?([xθAt])",
        r"\1\3^2 \2\4",
        "I read the 2 after a function's name as a square.",
    ),
)


def rereadings(text: str, conventions: Conventions) -> Iterator[Rereading]:
    """Yield each rereading that applies. Each builds on those before it that are sure."""
    for reread in REREADERS:
        if found := reread(text, conventions):
            yield found
            text = found.text if found.sure else text
