"""Read Moodle's GIFT format: `::title:: question {=right ~wrong}`, with empty lines between."""

import re
from decimal import Decimal

from core.media.banks import bank
from core.media.banks.bank import Bank
from core.media.documents.markup import html_as_text, without_tex
from core.media.worksheets import Item
from core.media.worksheets.pictures import Pictures

# An escaped sign is set aside as a private character, so that only GIFT's own signs are left.
_ASIDE = {sign: chr(0xF0000 + at) for at, sign in enumerate("~=#{}:\\n")}
_RESTORED = str.maketrans({aside: "\n" if sign == "n" else sign for sign, aside in _ASIDE.items()})
_ESCAPE = re.compile(r"\\([~=#{}:\\]|n(?!e\b|eq\b|ot\b|u\b))")
_COMMENT = re.compile(r"^\s*(?://|\$CATEGORY:).*\n?", re.MULTILINE)
_QUESTION = re.compile(
    r"(?:::.*?::)?\s*(?:\[(html|moodle|plain|markdown)\])?([^{}]*)\{([^{}]*)\}([^{}]*)", re.DOTALL
)
_ANSWER = re.compile(r"([=~])\s*(?:%(-?\d+(?:\.\d+)?)%)?([^=~]*)")
_OF_AN_EQUATION = re.compile(r"(?<![A-Za-z])[a-z](?:=| = )")  # left unescaped, as in {=x = 4}
_SURELY = re.compile(
    r"^::.*::|^\$CATEGORY:|\{\s*(?:[=~]|#-?\d|(?:TRUE|FALSE)\s*[#}])", re.MULTILINE
)
_NUMBER = r"\s*([-+]?(?:\d+\.?\d*?|\.\d+)(?:[eE][-+]?\d\d?)?)\s*"


def is_gift(text: str) -> bool:
    return _SURELY.search(text) is not None and "\\newcommand" not in text


def read_gift(text: str, pictures: Pictures) -> Bank:
    masked = _ESCAPE.sub(lambda found: _ASIDE[found[1]], text)
    spaced = re.sub(r"(?<=\})[ \t]*\n(?=::)", "\n\n", _COMMENT.sub("\n", masked))
    blocks = _blocks(spaced)
    found, count = Bank(), 0
    for block in filter(None, map(str.strip, blocks)):
        if not re.search("[{}]", block):
            text = re.sub(r"^::.*?::", "", block, flags=re.DOTALL)
            found.left_out.append(
                f"I left out a text with no answer in braces: “{_plain(text)[:40]}”."
            )
            continue
        count += 1
        parts = _QUESTION.fullmatch(block)
        if parts and (items := _items(parts, pictures)):
            found.add(count, items)
        else:
            found.skip(
                count, r"I can't make out its answer. Write any other { } = ~ as \{ \} \= \~"
            )
    return found


def _blocks(text: str) -> list[str]:
    """Split at the empty lines, except for those within an answer's braces."""
    blocks: list[str] = []
    for block in re.split(r"\n\s*\n", text):
        is_open = bool(blocks) and blocks[-1].count("{") > blocks[-1].count("}")
        if is_open and "{" not in block:
            blocks[-1] += f"\n{block}"
        else:
            blocks.append(block)
    return blocks


def _plain(text: str) -> str:
    return text.translate(_RESTORED).replace("\xa0", " ").strip()


def _items(parts: re.Match[str], pictures: Pictures) -> list[Item]:
    def shown(text: str) -> str:
        text = _plain(re.sub(r"^\s*\[(?:html|moodle|plain|markdown)\]", "", text))
        is_html = parts[1] == "html" or re.search(r"</\w+>|<br ?/?>|<img ", text)
        return html_as_text(text, {}, pictures) if is_html else without_tex(text)

    has_a_gap = re.search(r"\w", re.sub(r"<[^>]*>", "", parts[4]))
    question = shown(f"{parts[2]}_____{parts[4]}" if has_a_gap else parts[2])
    inside = parts[3].partition("####")[0].strip()
    if not question:
        return []
    if not inside:
        return [Item("", question, is_open=True)]
    if truth := re.match(r"(T|TRUE|F|FALSE)\s*(?:#|$)", inside, re.IGNORECASE):
        return [bank.true_or_false(question, truth[1][0] in "Tt")]
    is_numerical, inside = inside[0] == "#", inside.removeprefix("#").strip()
    inside = _OF_AN_EQUATION.sub(lambda found: found[0].replace("=", _ASIDE["="]), inside)
    listed = _ANSWER.findall(inside if inside[:1] in ("=", "~") else f"={inside}")
    answers = [
        (text.partition("#")[0], float(share) if share else 100.0 * (sign == "="))
        for sign, share, text in listed
    ]
    right = [text for text, share in answers if share >= 100]
    if not all(text.strip() for text, _ in answers):
        return []
    if is_numerical:
        return _numerical(question, right)
    if any(sign == "~" for sign, _, _ in listed):
        options = bank.weighed([(shown(text), share) for text, share in answers])
        return [bank.choice(question, options, shuffled=True)]
    if len(right) > 1 and all("->" in text for text in right):
        pairs = [text.partition("->") for text in right]
        return bank.matching(question, [(shown(thing), shown(match)) for thing, _, match in pairs])
    return [bank.with_answers(question, list(map(shown, right)))]


def _numerical(question: str, right: list[str]) -> list[Item]:
    values, tolerances = [], []
    for text in right:
        if span := re.fullmatch(rf"{_NUMBER}\.\.{_NUMBER}", text):
            low, high = Decimal(span[1]), Decimal(span[2])
            values.append(f"{(low + high) / 2:f}")
            tolerances.append(float(abs(high - low) / 2))
        elif value := re.fullmatch(rf"{_NUMBER}(?::{_NUMBER})?", text):
            values.append(f"{Decimal(value[1]):f}")
            tolerances.append(abs(float(value[2] or 0)))
        else:
            return []
    return [bank.with_answers(question, values, tolerances[0] or None)] if values else []
