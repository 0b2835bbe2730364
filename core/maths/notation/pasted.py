"""Turns what equation editors and web pages put on the clipboard into notation."""

import html
import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from core.maths.errors import NotMaths

BAD_MATHML = "I can't read that MathML."
_MATHML = re.compile(r"<((?:\w+:)?math)\b[^>]*>(.*?)</\1>", re.DOTALL)
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,20}|#x?[0-9A-Fa-f]{1,6});")
# Each element of MathML, with its children in the places that are numbered.
_ELEMENTS = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "msup": "{0}^{{{1}}}",
    "msub": "{0}_{{{1}}}",
    "munder": "{0}_{{{1}}}",
    "msubsup": "{0}_{{{1}}}^{{{2}}}",
    "munderover": "{0}_{{{1}}}^{{{2}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
    "semantics": "{0}",
}
_ROWS = {
    "math": ("", " ", ""),
    "mrow": ("", " ", ""),
    "mstyle": ("", " ", ""),
    "mspace": ("", "", ""),
    "mtd": ("", " ", ""),
    "msqrt": (r"\sqrt{", " ", "}"),
    "mtr": ("", " & ", ""),
    "mtable": (r"\begin{matrix}", r" \\ ", r"\end{matrix}"),
}
_COMMANDS = "d?frac|sqrt|left|right|cdot|times|div|binom"


def _word_matrix(found: re.Match[str]) -> str:
    rows = (f"[{row.replace('&', ', ')}]" for row in (found[1] or found[2]).split("@"))
    return f"[{', '.join(rows)}]"


def _dollars(found: re.Match[str]) -> str:
    """Take a sum of money out of its LaTeX, where its $ would be lost."""
    inside = found[1].replace("\\$", "$").replace(r"\div", "÷").replace(r"\times", "×")
    return f"${inside}" if found.string.count("$") == found[0].count("$") else found[0]


def _with_backslashes(found: re.Match[str]) -> str:
    """Put back the backslashes that a chat app ate, if it ate them all."""
    return re.sub(rf"(?<![A-Za-z])(?={_COMMANDS})", r"\\", found[0])


_REWRITES: tuple[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]], ...] = tuple(
    (re.compile(pattern, re.DOTALL), rewritten)
    for pattern, rewritten in (
        # Word's linear format
        (r"[▒]", " "),
        (r"ⅆ", "d"),
        (r"[〖]", "("),
        (r"[〗]", ")"),
        (r"┬", "_"),
        (r"┴", "^"),
        (r"[├┤]", ""),
        (r"√\((\w+)&", r"\\sqrt[\1]("),
        (r"\((\w+)¦(\w+)\)", r"\\binom{\1}{\2}"),
        (r"[(\[]■\(([^()]+)\)[)\]]|■\(([^()]+)\)", _word_matrix),
        # Web pages
        (r"<sup>(.{1,40}?)</sup>", r"^{\1}"),
        (r"<sub>(.{1,40}?)</sub>", r"_{\1}"),
        (r"</?(?:p|b|i|em|strong|span|div|br)(?: [a-z]+=\"[^\"<>]*\")* ?/?>(?<!\w<[bip]>)", " "),
        (r"\\operatorname\*? ?\{ ?((?:[a-z] ?){2,8})\}", lambda m: _name(m[1].replace(" ", ""))),
        (r"\A[^\\]*frac\{[^\\]*\Z", _with_backslashes),
        (r"\$\\\$ ?([\d.,]+(?: ?(?:\\div|\\times|[-+]) ?(?:\\\$)? ?[\d.,]+)*)\$", _dollars),
        (r"\$\\text\{([^{}$]*\d[^{}$]*)\}\$", r"\1"),
        (r"\\approx\s*\$\s*([-−]?\d+(?:\.\d+)?)", r"\\approx \1$"),
        # Desmos, and keyboards
        (r"(\\(?:cdot|times|div))(?=\.\d)", r"\1 "),
        (r"(?<=[\w)}])\\left\\\{([^{}]*(?:[<>]|\\[lg]e)[^{}]*)\\right\\\}\s*\Z", r", \1"),
        (r"[☐▢◻⬜🔲🔳]|❓(?=.*=)", "□"),
        (r"(?<==) ?□(?=\W*\Z)", " ?"),
        (r"(?<=\d)。(?=\d)", "."),
        (r"。", ". "),
        (r"(?<=\d)˙", "\u0307"),
        (r"\A([^=<>≤≥]*[\w)]) ?∧ ?(?=[\d(-])", lambda m: re.sub(" ?∧ ?", "^", m[1]) + "^"),
        (r"(?<=[\w)])∧(?=\d)", "^"),
    )
)


def restored(text: str) -> str:
    """Rewrite each editor's own spellings. Text that has none comes back as it was."""
    text = _MATHML.sub(_from_mathml, text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    for pattern, rewritten in _REWRITES:
        text = pattern.sub(rewritten, text)
    return text


def _name(name: str) -> str:
    return r"\lim" if name == "lim" else rf"\operatorname{{{name}}}"


def _from_mathml(found: re.Match[str]) -> str:
    inside = re.sub(r"(</?)\w+:", r"\1", found[2])
    inside = _ENTITY.sub(lambda entity: html.escape(html.unescape(entity[0])), inside)
    try:
        return f"${_latex(fromstring(f'<math>{inside}</math>'))}$"
    except (ParseError, DefusedXmlException, LookupError):
        raise NotMaths(BAD_MATHML) from None


def _latex(element: Element) -> str:
    if element.tag in ("mi", "mn", "mo", "mtext"):
        return (element.text or "").strip()
    inside = [_latex(child) for child in element if not child.tag.startswith("annotation")]
    if element.tag == "mfenced":
        return f"{element.get('open', '(')}{', '.join(inside)}{element.get('close', ')')}"
    if element.tag in _ROWS:
        opener, between, closer = _ROWS[element.tag]
        return opener + between.join(inside) + closer
    if element.get("linethickness", "").startswith("0"):
        return rf"\binom{{{inside[0]}}}{{{inside[1]}}}"
    if element.tag == "msup" and len(element[0]) > 1 and not inside[0].endswith(")"):
        inside[0] = f"({inside[0]})"
    return _ELEMENTS[element.tag].format(*inside)
