"""Find the formulas in a sentence, and give them as trees that the card sets in the line.

It reads what `plain` prints. Whatever is in doubt, such as 1/2x or a date, stays as it is written.
"""

import re
from itertools import groupby
from typing import Any

Part = dict[str, Any]

_FUNCTION = r"(?:arc)?(?:sin|cosec|cos|tan|sec|cot)h?|log|ln|exp|det"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁻"
_LOWERED = str.maketrans(_RAISED, "0123456789n−")
_ROOTS = {"√": "", "∛": "3", "∜": "4"}
_TOKEN = re.compile(rf"{_FUNCTION}|d[a-z]|[0-9]+(?:[.,][0-9]+)*|[{_RAISED}]+|.")
_WORD = re.compile(r"(?:\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|[^\s,.;:?]|[,.](?=[0-9]))+|[\s\S]")
_SYMBOLS = re.compile(rf"[A-Za-zα-ω0-9{_RAISED}₀-₉√∛∜/^_()+−±×·÷=≠≈<>≤≥|°%′∞., ]+")
_ENGLISH = re.compile(r"[a-zA-Z]{3}|\b(?i:a[mnst]|b[ey]|[dgnst]o|i[fnst]|[hmw]e|my|o[fnr]|u[ps])\b")
_UNIT = re.compile(r"(?:[ckm]?[mgl]|s|h)[²³]?(?:/[ck]?[msh][²³]?)?")
_GAINS = re.compile(rf"[/√∛∜^_{_RAISED}]")
_LOOSE = re.compile(rf"[\^_√∛∜](?:[^\w(√]|{_FUNCTION}|$)")  # it is unclear how far the sign reaches
_LONGEST = 32  # characters in a word, which cannot break across lines


def parts_of(sentence: str) -> list[Part]:
    """Split a sentence into words and formulas. Give nothing if no formula would look better."""
    if not _GAINS.search(sentence):
        return []
    words = _WORD.findall(sentence)
    kinds = [_is_maths(word, "".join(words[max(n - 2, 0) : n])) for n, word in enumerate(words)]
    for n, word in enumerate(words):  # "a" is a letter only beside a sign
        if word in ("a", "A", "I"):
            kinds[n] = bool(set("+−×÷=<>≤≥") & set(words[max(n - 2, 0) : n + 3]))
    if not any(kind and _GAINS.search(word) for word, kind in zip(words, kinds, strict=True)):
        return []
    parts: list[Part] = []
    for is_maths, run in groupby(zip(words, kinds, strict=True), key=lambda pair: pair[1]):
        text = "".join(word for word, _ in run)
        parts.append({"maths": _row(_TOKEN.findall(text)[::-1])} if is_maths else {"words": text})
    return parts


def _is_maths(word: str, before: str) -> bool:
    if len(word) > _LONGEST or word in " .," or not _SYMBOLS.fullmatch(word):
        return False
    if "/" in word and re.search(rf"(?:{_FUNCTION})\S? $", before):  # ln x/x
        return False
    is_unit = _UNIT.fullmatch(word) and (re.search(r"[0-9π] $", before) or len(word) > 2)
    is_whole = word.count("(") == word.count(")") and not _LOOSE.search(word)
    is_ordinal = re.fullmatch(r"[0-9]+(?:st|nd|rd|th)", word)
    return is_whole and not (is_unit or is_ordinal or _ENGLISH.search(re.sub(_FUNCTION, "0", word)))


def _row(tokens: list[str]) -> Part:
    """Take tokens from the end of the list, up to a closing bracket."""
    items: list[Part] = []
    while tokens and (token := tokens.pop()) != ")":
        item = _atom(token, tokens)
        while tokens and "operand" in item and (tokens[-1] in "^_" or tokens[-1][0] in _RAISED):
            sign = tokens.pop()
            if sign in "^_" and tokens:
                script = _bare(_atom(tokens.pop(), tokens))
            else:
                script = {"sign": sign.translate(_LOWERED)}
            item = {"base": item, "below" if sign == "_" else "above": script, "operand": True}
        items.append(item)
    return {"row": _stacked(items)}


def _atom(token: str, tokens: list[str]) -> Part:
    if token == "(":
        return {"brackets": _row(tokens), "operand": True}
    if token in _ROOTS and tokens:
        inside = _bare(_atom(tokens.pop(), tokens))
        return {"root": inside, "index": _ROOTS[token], "operand": True}
    if re.fullmatch(_FUNCTION, token):
        return {"function": token, "operand": True}
    if token.isalpha():
        return {"letters": token, "operand": True}
    return {"sign": token, "operand": True} if token[0].isdigit() else {"sign": token}


def _stacked(items: list[Part]) -> list[Part]:
    """Stack a term that is a product over one thing, and no term that could be read otherwise."""
    stacked: list[Part] = []
    for _, group in groupby(items, key=lambda item: item.get("sign", "0") in " +−±×÷=≠≈<>≤≥,"):
        term = list(group)
        top, slash, bottom = term[:-2], term[-2:-1], term[-1]
        if top and slash == [{"sign": "/"}] and all("operand" in x for x in (*top, bottom)):
            above = _bare(top[0]) if len(top) == 1 else {"row": top}
            term = [{"top": above, "bottom": _bare(bottom)}]
        stacked += term
    return stacked


def _bare(item: Part) -> Part:
    inside: Part = item.get("brackets", item)
    return inside
