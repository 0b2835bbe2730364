"""Read one numeral: grouped digits, decimal commas, recurring decimals, 1.5e3."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from core.maths.errors import Malformed, TooBig
from core.maths.notation.doubts import AS_RECURRING, Choices, Doubt
from core.maths.notation.limits import MAX_DIGITS, TOO_MANY_DIGITS
from core.maths.tree import Div, Mul, Neg, Node, Num, Pow

_RELATION = re.compile(r"[=<>≤≥≠]|\\[lg]e")
_ARITHMETIC = r"[-−+*×·÷^]|\\(?:times|cdot|div)"


@dataclass(frozen=True)
class Site:
    """Where a numeral stands: its text, and the innermost bracket that is open there."""

    text: str
    at: int
    bracket: str  # "call" for a function's, "argument" for LaTeX's, "" for none
    choices: Choices

    @property
    def before(self) -> str:
        return self.text[: self.at]

    @property
    def in_list(self) -> bool:
        return self.bracket not in ("", "argument")

    def read_as(self, match: re.Match[str], meaning: str) -> None:
        self.choices.assume(f"I read {match[0]} as {meaning}.")


def read_numeral(site: Site) -> tuple[Node, int]:
    """Return the numeral that starts here, and where it ends."""
    digits = _DIGITS.match(site.text, site.at)
    if digits and len(digits[0]) > MAX_DIGITS:
        raise TooBig(TOO_MANY_DIGITS)
    for pattern, build in _FORMS:
        if (match := pattern.match(site.text, site.at)) and (node := build(match, site)):
            return node, match.end()
    raise Malformed("I can't make this number out.", site.at)


def _decimal(whole: str, part: str | None = None) -> Num:
    whole = re.sub(r"\D", "", whole).lstrip("0") or "0"
    if len(whole) > MAX_DIGITS:
        raise TooBig(TOO_MANY_DIGITS)
    return Num(f"{whole}.{part}" if part else whole)


def _recurring(match: re.Match[str], site: Site, fixed: str, cycle: str) -> Node:
    if len(match[0]) > MAX_DIGITS:
        raise TooBig(TOO_MANY_DIGITS)
    tail = Fraction(int(cycle), 10 ** len(cycle) - 1)
    value = int(match["whole"] or 0) + (int(fixed or 0) + tail) / 10 ** len(fixed)
    site.choices.assume(f"I read {match['whole']}.{fixed}{cycle * 3}… {AS_RECURRING}: {value}.")
    top, bottom = Num(str(value.numerator)), Num(str(value.denominator))
    return top if value.denominator == 1 else Div(top, bottom)


def _marked_recurring(match: re.Match[str], site: Site) -> Node:
    return _recurring(match, site, match["fixed"], re.sub(r"\D", "", match["cycle"]))


def _bracketed_recurring(match: re.Match[str], site: Site) -> Node | None:
    sure = not match["fixed"]
    if sure or (match["whole"] == "0" and site.choices.usual(Doubt.RECURRING)):
        return _marked_recurring(match, site)
    return None


def _trailing_off(match: re.Match[str], site: Site) -> Node:
    if repeat := re.fullmatch(r"(\d*?)(?:(\d)\2{2,}|(\d{2,}?)\3+)", match["part"][:60]):
        return _recurring(match, site, repeat[1], repeat[2] or repeat[3])
    if repeat := re.fullmatch(r"(\d)\1", match["part"]):
        return _recurring(match, site, "", repeat[1])
    number = _decimal(match["whole"], match["part"])
    site.read_as(match, number.digits)
    return number


def _scientific(match: re.Match[str], site: Site) -> Node | None:
    could_be_e = re.fullmatch(r"[2-9]e[-−+][1-5]", match[0])
    if could_be_e and not site.choices.usual(Doubt.SCIENTIFIC):
        return None
    mantissa, power = _decimal(match["whole"], match["part"]), _decimal(match["power"])
    negative = match["sign"] in ("-", "−")
    if not match["part"]:
        site.read_as(match, f"{mantissa.digits} × 10^{'−' * negative}{power.digits}")
    return Mul((mantissa, Pow(Num("10"), Neg(power) if negative else power)), explicit=True)


def _grouped(match: re.Match[str], site: Site) -> Node:
    return _decimal(match["whole"], match["part"])


def _grouped_by_spaces(match: re.Match[str], site: Site) -> Node | None:
    if re.search(r"(?:[\^_]|log|\d )$", site.before[-3:]):
        return None
    number = _decimal(match["whole"], match["part"])
    site.read_as(match, f"one number, {number.digits}")
    return number


def _grouped_by_commas(match: re.Match[str], site: Site) -> Node | None:
    number = _decimal(match["whole"], match["part"])
    if re.search(r",0\d", match["whole"]):
        return number
    after = site.text[match.end() :]
    in_sum = re.match(rf" ?(?:{_ARITHMETIC})", after) or re.search(r"[+*×] ?$", site.before[-2:])
    if site.in_list and not (site.bracket == "(" and in_sum):
        return None
    if re.search(r"\d,$", site.before[-2:]) or _between_relations(match, site):
        return None
    if not (
        in_sum
        or match["part"]
        or re.search(r"[-−/÷]$", site.before[-2:].strip())
        or after[:1].isalpha()
    ):
        site.read_as(match, f"one number, {number.digits}")
    return number


def _decimal_comma(match: re.Match[str], site: Site) -> Node | None:
    if re.search(r"[\d^_],?$", site.before[-2:]) or not _is_decimal_comma(match, site):
        return None
    number = _decimal(match["whole"], match["part"])
    site.read_as(match, number.digits)
    return number


def _is_decimal_comma(match: re.Match[str], site: Site) -> bool:
    before, after = site.before.strip("$ "), site.text[match.end() :].strip("$ ")
    if before.endswith(("<", "<-")) and after.startswith(">"):
        return False
    if ";" in site.text or re.match(r"0\d", match["part"]):
        return True
    if not site.in_list and len(match["whole"]) > 3 and len(match["part"]) == 2:
        return True
    in_sum = bool(
        re.match(rf"{_ARITHMETIC}|[a-z(%=](?![a-z])", after)
        or re.search(rf"[\w)] ?(?:{_ARITHMETIC})$", before[-8:])
    )
    if site.in_list:
        is_operand = re.search(r"\) ?[*×/÷^(]", after) or re.search(r"[\d*×/÷] ?\([^(]*$", before)
        could_group = site.bracket == "(" and in_sum and bool(is_operand)
        return could_group and site.choices.usual(Doubt.DECIMAL_COMMA)
    if _between_relations(match, site):
        return False
    if in_sum or site.bracket or len(match["part"]) > 2 or _RELATION.search(after):
        return True
    if before.lstrip("-−") or after:
        return not site.choices.usual(Doubt.LIST_COMMA)
    return site.choices.usual(Doubt.DECIMAL_COMMA)


def _between_relations(match: re.Match[str], site: Site) -> bool:
    """Spot the comma that parts two equations: x+y=2,2x-y=1."""
    rest = re.split(r", |\n| or | and ", site.text[match.end() :])[0]
    last = re.split(r", |\n| or | and ", site.before)[-1]
    return "=" in last and "=" in rest and bool(re.search("[A-Za-z]", rest.partition("=")[0]))


def _plain(match: re.Match[str], site: Site) -> Node:
    if match["part"] == "000" and 0 < len(match["whole"].lstrip("0")) <= 3:
        site.read_as(match, "a decimal, not as thousands")
    return _decimal(match["whole"], match["part"])


_DIGITS = re.compile(r"\d*\.?\d*")
_POINT = r"(?:\.(?P<part>\d+))?"
_FIXED = r"(?P<whole>\d*)\.(?P<fixed>\d*?)"
_DOTTED = r"(?:\\dot ?(?:\{\d\}|\d)|\d\u0307)"
_FORMS: tuple[tuple[re.Pattern[str], Callable[[re.Match[str], Site], Node | None]], ...] = tuple(
    (re.compile(pattern), build)
    for pattern, build in (
        (_FIXED + r"\\(?:overline|bar) ?(?P<cycle>\{\d+\}|\d)", _marked_recurring),
        (
            _FIXED + rf"(?P<cycle>{_DOTTED}(?:\d*{_DOTTED})?|(?:\d[\u0304\u0305])+)",
            _marked_recurring,
        ),
        (_FIXED + r"(?P<cycle>\d) recurring", _marked_recurring),
        (_FIXED + r"\((?P<cycle>\d+)\)", _bracketed_recurring),
        (r"(?P<whole>\d*)\.(?P<part>\d+)(?:\.\.\.+|\\[lc]?dots)", _trailing_off),
        (rf"(?P<whole>\d+){_POINT}[eE](?P<sign>[-−+]?)(?P<power>\d+)(?![.\w^(])", _scientific),
        (r"(?P<whole>\d{1,3}(?:(?:\\,|\{,\}|,\\!|\\ |') ?\d{3})+)(?!\d)" + _POINT, _grouped),
        (r"(?P<whole>\d+)\{,\}(?P<part>\d+)", _grouped),
        (r"(?P<whole>[1-9]\d{0,2}(?:\.\d{3}){2,})(?!\d)(?:,(?P<part>\d+))?", _grouped),
        (
            r"(?P<whole>[1-9]\d{0,2}(?: \d{3})+)(?!\d|(?<! 0\d\d)/| \d)(?:[.,](?P<part>\d+))?",
            _grouped_by_spaces,
        ),
        (r"(?P<whole>[1-9]\d{0,2}(?:,\d{3})+)(?!,?\d)" + _POINT, _grouped_by_commas),
        (r"(?P<whole>[1-9]\d?(?:,\d\d)+,\d{3})(?!,?\d)" + _POINT, _grouped_by_commas),
        (r"(?P<whole>\d+|[1-9]\d{0,2}\.\d{3}),(?P<part>\d+)(?![.,]?\d|,)", _decimal_comma),
        (r"(?=\.?\d)(?P<whole>\d*+)(?:\.(?P<part>\d++))?+(?!\.\d)", _plain),
    )
)
