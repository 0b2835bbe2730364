"""Write MathML as a student would type it."""

import re

from bs4 import Tag

from core.media.documents.rows import bracketed

_SPACED = frozenset("+−-=<>≤≥≠≈×÷±→")
_RESPELT = str.maketrans(
    {"\u2061": "", "\u2062": "", "\u2063": "", "\xa0": " ", "∗": "×", "⋅": "×"}
)
_ROWS = ("math", "semantics", "mrow", "mstyle", "mpadded")
_SCRIPTS = {
    "msup": "^",
    "msub": "_",
    "msubsup": "_^",
    "munder": "_",
    "munderover": "_^",
}
_ACCENTS = dict.fromkeys("¯‾―\u0305", "\u0305") | dict.fromkeys("˙\u0307", "\u0307")
_NEVER_A_POWER = {"∘": "°", "°": "°", "′": "′", "″": "″", "'": "′"}


class NoPlainForm(Exception):
    """A formula has a matrix, cases or an arrow above it, which only LaTeX can write."""


def typed(element: Tag) -> str:
    """Write a formula, or raise NoPlainForm."""
    return " ".join(_written(element).split())


def _children(element: Tag) -> list[Tag]:
    return [
        each for each in element.children if isinstance(each, Tag) and each.name != "annotation"
    ]


def _written(element: Tag) -> str:
    name, within = element.name, _children(element)
    if name in ("mi", "mn", "mo", "mtext"):
        return element.get_text().translate(_RESPELT)
    if name == "mspace":
        return " "
    if name in _ROWS:
        return _row(within)
    if name == "msqrt":
        return f"√({_row(within).strip()})"
    texts = [typed(each) for each in within]
    if name == "mfrac" and len(texts) == 2 and not element.get("linethickness"):
        return f"{_held(texts[0])}/{_held(texts[1])}"
    if name == "mroot" and len(texts) == 2:
        sign = {"": "√", "2": "√", "3": "∛", "4": "∜"}.get(texts[1])
        return f"{sign}({texts[0]})" if sign else f"({texts[0]})^(1/{bracketed(texts[1])})"
    if name == "mover" and len(texts) == 2 and texts[0].isalnum() and texts[1] in _ACCENTS:
        return "".join(each + _ACCENTS[texts[1]] for each in texts[0])
    if name in _SCRIPTS and len(texts) == len(_SCRIPTS[name]) + 1:
        base = f"({texts[0]})" if _is_a_fraction(within[0]) else texts[0]
        return base + "".join(map(script, _SCRIPTS[name], texts[1:]))
    raise NoPlainForm


def script(sign: str, text: str) -> str:
    """Write what is raised (^) or lowered (_)."""
    if re.fullmatch("st|nd|rd|th|", text):
        return text
    return _NEVER_A_POWER.get(text) or sign + bracketed(text)


def _held(text: str) -> str:
    return text if re.fullmatch(r"\([^()]*\)|√\([^()]*\)|d[a-z]", text) else bracketed(text)


def _is_a_fraction(element: Tag) -> bool:
    within = _children(element)
    is_wrapped = element.name in _ROWS and len(within) == 1
    return _is_a_fraction(within[0]) if is_wrapped else element.name == "mfrac"


def _row(elements: list[Tag]) -> str:
    texts, row = [_written(each) for each in elements], ""
    for element, text, following in zip(elements, texts, [*texts[1:], ""], strict=False):
        before = row.rstrip()[-1:]
        has_operand = before.isalnum() or before in tuple(")]°%!|′")
        if text in _SPACED and (has_operand or text not in "+−-±"):
            text = f" {text} "
        elif _is_a_fraction(element):
            is_mixed = re.search(r"(?<![\^_.\d])\d+\s*$", row) and re.fullmatch(r"\d+/\d+", text)
            is_held = has_operand or before in ("÷", "/") or re.match(r"[\w(√]", following)
            text = f" {text}" if is_mixed else f"({text})" if is_held else text
        elif text[:1].isalnum() and re.search(r"[\^_](?:[\w.]+|\(.*\))$|(?<![a-z])[a-z]{3}$", row):
            is_a_word = re.search(r"[\^_]\S+$|(?:sin|cos|tan|sec|cot|log|exp|lim)$", row)
            text = f" {text}" if is_a_word else text
        elif element.name == "mi" and len(text) > 1 and has_operand:
            text = f" {text}"
        row += text
    return row
