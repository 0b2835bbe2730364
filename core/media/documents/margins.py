"""Find what is printed in a page's margins: its number, its header and its footer."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from core.media.documents.lines import Phrase
from core.media.documents.pieces import Box
from core.media.documents.tables import opens_with_a_label
from core.media.worksheets import wording
from core.media.worksheets.keys import names_answers

# Shares of the page.
_NUMBERED = 0.25
_RUNNING = 0.14
_LONE_FOOTER = 0.09
_SIDE = 0.7

_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]*(?:p(?:age|\.) ?)?\d{1,3}(?: ?(?:of|/) ?\d{1,3})?[-–—\]) ]*", re.I
)
_SAME_PLACE = 6  # points

Pages = Mapping[int, tuple[Box, Sequence[Phrase]]]


def in_margins(pages: Pages) -> set[Phrase]:
    """Give the phrases that are no part of any question."""
    found = _repeated(pages)
    for paper, phrases in pages.values():
        found.update(_footer(paper, phrases, found), _number_on_top(paper, phrases))
    return found


def _is_content(text: str) -> bool:
    is_a_sum = wording.has_maths(text) and wording.is_bare(text)
    return opens_with_a_label(text) or "=" in text or is_a_sum or wording.asks(text)


def _repeated(pages: Pages) -> set[Phrase]:
    """Find the words that stand at the edge of several pages, whatever their numbers."""
    alike: dict[str, list[tuple[int, Phrase]]] = defaultdict(list)
    for number, (paper, phrases) in pages.items():
        for phrase in phrases:
            if _is_aside(phrase, paper) or _is_running(phrase, paper, phrases):
                alike[re.sub(r"\d+", "#", phrase.text)].append((number, phrase))
    found: set[Phrase] = set()
    for text, places in alike.items():
        heights = [phrase.box.y for _, phrase in places]
        usual = max(sum(abs(y - other) < _SAME_PLACE for other in heights) for y in heights)
        on_pages = len({number for number, _ in places})
        if min(usual, on_pages) >= max(2, len(pages) / 3) and re.search(r"[^\W\d]{3}", text):
            first, paper = places[0], pages[places[0][0]][0]
            is_a_title = first[1].box.y > paper.y and not _is_aside(first[1], paper)
            is_kept = is_a_title and (first[0] == min(pages) or names_answers(text))
            found.update(phrase for _, phrase in places[is_kept:])
    return found


def _is_aside(phrase: Phrase, paper: Box) -> bool:
    is_marks = re.search(r"\d", phrase.text) is not None
    is_outside = phrase.box.left > paper.left + _SIDE * paper.width
    return is_outside and not is_marks and not opens_with_a_label(phrase.text)


def _is_running(phrase: Phrase, paper: Box, others: Sequence[Phrase]) -> bool:
    """Say whether a phrase is at the top or the foot, with no question further out."""
    way = 1 if phrase.box.y > paper.y else -1
    if abs(phrase.box.y - paper.y) < (0.5 - _RUNNING) * paper.height:
        return False
    outer = [each for each in others if way * (each.box.y - phrase.box.y) > -2]
    return not any(_is_content(each.text) and not _is_number(each) for each in outer)


def _is_number(phrase: Phrase) -> bool:
    return _PAGE_NUMBER.fullmatch(phrase.text) is not None


def _footer(paper: Box, phrases: Sequence[Phrase], known: set[Phrase]) -> list[Phrase]:
    """Find the lowest rows, if they stand apart and are a page number or no question."""
    rising = sorted(phrases, key=lambda phrase: phrase.box.bottom)
    footer: list[Phrase] = []
    for count, phrase in enumerate(rising[:8], 1):
        height = (phrase.box.y - paper.bottom) / paper.height
        gap = (rising[count].box.gap_up(phrase.box) if rising[count:] else 0) / phrase.size
        foot = rising[:count]
        is_numbered = any(_is_number(each) and not _is_a_label(each, foot) for each in foot)
        has_content = any(
            _is_content(each.text) and not _is_number(each) and each not in known for each in foot
        )
        is_one_row = phrase.box.bottom < foot[0].box.top
        if height > _NUMBERED or has_content:
            break
        if (is_numbered and is_one_row and gap > 0.8) or (height < _LONE_FOOTER and gap > 1.5):
            footer = foot
    return footer


def _is_a_label(number: Phrase, row: Sequence[Phrase]) -> bool:
    return any(0 < each.box.left - number.box.right < 3 * number.size for each in row)


def _number_on_top(paper: Box, phrases: Sequence[Phrase]) -> list[Phrase]:
    """Find a top row that holds the page's number, away from where a question's would be."""
    top = max(phrases, key=lambda phrase: phrase.box.top, default=None)
    if top is None or top.box.y < paper.top - _RUNNING * paper.height:
        return []
    row = [each for each in phrases if each.box.gap_up(top.box) < 0]
    numbers = [each for each in row if _is_number(each)]
    is_clear = not any(_is_content(each.text) for each in row if each not in numbers)
    is_inset = all(
        "p" in each.text.lower() or (each.box.x > paper.x - 20 and "/" not in each.text)
        for each in numbers
    )
    others = [each for each in row if each not in numbers and names_answers(each.text)]
    return (
        [each for each in row if each not in others]
        if len(numbers) == 1 and is_clear and is_inset
        else []
    )
