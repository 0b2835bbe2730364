"""The options of a multiple-choice question, and which of them an answer picks."""

import re
from collections.abc import Callable

from core.maths.marking.answers import bare, choices

_LABELS = ("ABCDEFGH", "abcdefgh", "12345678")
_WITH_VALUE = re.compile(r"(?:\(?(\w)[).:,]|([A-H]) [-=–]?) ?(.+)")


def options_in(wording: str) -> dict[str, str]:
    """Find "A) 21 B) 27" in a question. Numbered options must each have a line."""
    for labels in _LABELS:
        lead = r"(?:^|(?<=\s))" if labels.isalpha() else r"(?<=\n)"
        places: list[re.Match[str]] = []
        for label in labels:
            mark = re.compile(rf"{lead}(?:\({label}\)|\[{label}\]|{label}(?:\)|[.:](?= )))\s*")
            if not (found := mark.search(wording, places[-1].end() if places else 0)):
                break
            places.append(found)
        if len(places) > 1:
            ends = [*(place.start() for place in places[1:]), len(wording)]
            values = (wording[p.end() : end] for p, end in zip(places, ends, strict=True))
            return {k: v.strip(" \n,;") for k, v in zip(labels.upper(), values, strict=False)}
    return {}


def labels_in(text: str, options: dict[str, str]) -> set[str]:
    """Give the options that a text names by their labels."""
    label = re.sub(r"^(?:option|choice) |[()]", "", bare(text), flags=re.IGNORECASE).upper()
    named = {label} if label in options else set(choices(text).upper())
    return named if named <= options.keys() else set()


def picked(text: str, options: dict[str, str], fits: Callable[[str, str], bool]) -> set[str] | None:
    """Give the options that an answer picks by label or by value; None if the two disagree."""

    def by_value(value: str) -> set[str]:
        typed = "".join(bare(value).casefold().split())
        same = {k for k, each in options.items() if "".join(each.casefold().split()) == typed}
        return same or {k for k, each in options.items() if fits(value, each)}

    both = _WITH_VALUE.fullmatch(bare(text))
    label = (both[1] or both[2]).upper() if both else ""
    if both and label in options and label.isalpha() and (values := by_value(both[3])):
        return {label} if label in values else None
    if not (named := labels_in(text, options)):
        return by_value(text)
    is_also_a_value = bare(text).isdigit() and by_value(text) - named
    return None if is_also_a_value else named
