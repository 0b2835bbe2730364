"""The student's own functions, in the text: which letters they are, and f∘g written out."""

import re

from core.maths.requests.tokens import depth

_DEFINITION = re.compile(
    r"(?:^|,)\s*([A-Za-z])\s*(?:\\left)?\(\s*([A-Za-zθ]|\\?theta)(?:\s*,\s*[a-z])*\s*(?:\\right)?\)\s*=(.*)"
)
_DIFFERENTIATED = re.compile(r"([A-Za-z])['′″]|d(?:\^\{?\d\}?|²)?([A-Za-z])(?:/|\}\{)d")
_PLACE = re.compile(r"[\d.]+|[etπ]|\\?pi")
_RING = r"({name})\s*(?:∘|°|o|\\circ)\s*({name})"
_COMPOSED = rf"(?:\(\s*{_RING}\s*\)\s*|{_RING}\s*|(?<![A-Za-z\\])({{name}})({{name}}))(?=\()"
_COMBINED = r"\(\s*({name})\s*([-+*/×·]?)\s*({name})\s*\)\s*(?=\()"


def function_names(texts: list[str]) -> frozenset[str]:
    """Find the letters that the message defines as functions: t in "t(l) = l^3 - 1"."""
    everything = " ".join(texts)
    return frozenset(
        name
        for text in texts
        for name, letter, body in (found.groups() for found in _DEFINITION.finditer(text))
        if name != letter
        and (name in "fgh" or letter in body or len(re.findall(rf"\b{name}\(", everything)) > 1)
    )


def differentiated_names(text: str, texts: list[str]) -> frozenset[str]:
    """Find the y of y(0) = 1 beside dy/dx, unless this text also has a product such as y(1 − y)."""
    names = {"".join(found) for found in _DIFFERENTIATED.findall(" ".join(texts))}
    inside = {name: re.findall(rf"(?<![A-Za-z]){name} ?\(([^()]*)\)", text) for name in names}
    return frozenset(n for n in names if inside[n] and all(map(_PLACE.fullmatch, inside[n])))


def spell_out_combinations(text: str, names: frozenset[str]) -> str:
    """Write fg(x) and (f∘g)(x) as f(g(x)), and (f + g)(x) as f(x) + g(x)."""
    if not names:
        return text
    name = f"[{''.join(names)}]"
    text = re.sub(rf"\\[dt]?frac\{{({name})\}}\{{({name})\}}", r"\1/\2", text)
    text = re.sub(rf"\(\s*({name})\s*\\(?:cdot|times)\s*({name})\s*\)", r"(\1 × \2)", text)
    for shape in (_COMBINED, _COMPOSED):
        while found := re.search(shape.format(name=name), text):
            rest = text[found.end() :]
            end = next((n for n in range(1, len(rest) + 1) if depth(rest[:n]) == 0), len(rest))
            text = text[: found.start()] + _written_out(found, rest[:end]) + rest[end:]
    return text


def _written_out(found: re.Match[str], argument: str) -> str:
    first, *sign, second = (part for part in found.groups() if part is not None)
    if not sign:
        return f"{first}({second}{argument})"
    return f"({first}{argument} {sign[0] or '×'} {second}{argument})"
