"""One line, or one column of a line, read in up to three ways, and the choice among them.

The print reader knows limits, integrals and prose, but wants a ruled baseline. The handwriting
reader wants none, but knows only formulas. The whole line as it was photographed needs no clean
ink, but has no fractions and loses powers.
"""

import re
import unicodedata
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from statistics import fmean

from core.media.photos.handwriting import is_odd, read_by_hand
from core.media.photos.outlines import read_outline
from core.media.photos.pieces import Box, Glyph, Piece, Row, Script, bounds
from core.media.photos.recognition import Models, Outline, Pixels
from core.media.photos.rows import SCRIPT_COST, build_row
from core.media.photos.sense import LABEL, is_debris, is_prose, makes_sense, words_in
from core.media.photos.spelling import mended, runs_of, spell
from core.media.photos.strips import Words, read_runs

CERTAIN, SURE, CLEAR, FAIR = 0.99, 0.96, 0.9, 0.8  # the recogniser's mean confidence
RULED, PERFECT = 0.1, 0.07  # the wobble of print, and of print that needs no second opinion
MOST_HAND_PIECES = 60
SCRAP = 4  # fewer pieces than this that read badly are a doodle, and not a lost line
RIVAL = 3.0  # a reading that costs this much more than the best is not offered
AGREEMENT = 1.5  # what each character is worth in which a guess differs from a sure whole line
_ONLY_IN_PRINT = re.compile(r"lim_|∑|∫.*d ?[a-zθ]")  # the handwriting reader knows no limits
_SLIPS = re.compile(r"- ?-|\d\|\d|· ?[-+=]|^·")  # as print, a handwritten = or 1, or a speck


@dataclass(frozen=True)
class Reading:
    """What a phrase may say, likeliest first. It has no texts if nothing made sense."""

    texts: tuple[str, ...]
    clear: bool = False


@dataclass(frozen=True)
class _Attempt:
    text: str
    confidence: float


class Phrase:
    def __init__(
        self, pieces: list[Piece], grey: Pixels, outlines: list[Outline], models: Models
    ) -> None:
        self.pieces = pieces
        self.box = Box(*bounds(pieces))
        self._grey = grey
        self._outlines = outlines  # in the picture as it was taken, from left to right
        self._models = models

    def read(self, known: frozenset[str]) -> Reading:
        """Choose among the readers. `known` holds the letters that the lines above have used."""
        printed = self._printed
        if self._is_print(CERTAIN) and _wobble(self._row) < PERFECT and not is_prose(printed.text):
            return Reading((printed.text,), clear=True)
        whole = self._whole
        worded = [each.confidence for each in (printed, whole) if is_prose(each.text)]
        if max(worded, default=0) > CLEAR or len(self.pieces) > MOST_HAND_PIECES:
            return self._words()
        if whole.confidence > SURE and re.fullmatch(LABEL, whole.text):
            return Reading((whole.text,), clear=True)
        least = SURE if len(self.pieces) == 1 else FAIR
        if len(self.pieces) < SCRAP and self._is_flat and whole.confidence < least:
            return Reading(())
        if len(words_in(whole.text)) > 1:
            return self._words()
        formula = self._formula(known)
        if self._is_agreed and all(_apart(text, whole.text) for text in formula.texts):
            return Reading((printed.text,), clear=True)
        return self._words() if worded and not formula.texts else formula

    def _formula(self, known: frozenset[str]) -> Reading:
        printed, whole = self._printed, self._whole
        trust = max(0, (whole.confidence - 0.75) / 0.25) if self._is_flat else 0
        costs = {
            guess.text: guess.cost + trust * AGREEMENT * _apart(guess.text, whole.text)
            for guess in read_by_hand(self.pieces, self._models, known)
            if makes_sense(guess.text)
        }
        best = min(costs, key=lambda text: costs[text], default="")
        if self._is_print(CLEAR):
            # The whole line settles a difference. Failing that, the fuller reading is likelier.
            worse = bool(trust) * (_apart(printed.text, whole.text) - _apart(best, whole.text))
            worse = worse or _symbols(best) - _symbols(printed.text)
            _vote(costs, printed.text, 2 if worse > 0 else -0.9 * RIVAL)
        is_new = all(_apart(text, whole.text) for text in costs)
        if (
            is_new
            and trust
            and whole.confidence > (CLEAR if costs or is_odd(whole.text) else FAIR)
            and makes_sense(whole.text)
        ):
            # Ruling, a shadow or the next line has spoilt the ink if a sure whole line has more.
            has_more = whole.confidence > SURE and _symbols(whole.text) > _symbols(best)
            _vote(costs, whole.text, -1 if has_more and len(self._outlines) == 1 else 2)
        is_one_line = len(self._outlines) == 1 and whole.confidence > SURE
        if not costs and is_one_line and _symbols(whole.text) > 2 and makes_sense(whole.text):
            costs[whole.text] = 0  # what passed for a fraction or a root was none
        ranked = sorted(costs, key=lambda text: costs[text])
        texts = tuple(text for text in ranked if costs[text] < costs[ranked[0]] + RIVAL)
        return Reading(texts, clear=texts[:1] == (printed.text,) and printed.confidence > SURE)

    def _words(self) -> Reading:
        printed, whole = self._printed, self._whole
        texts = []
        if printed.confidence > max(FAIR, whole.confidence - 0.1):
            is_better = whole.confidence > printed.confidence - 0.02
            texts.append(_respelt(printed.text, whole.text) if is_better else printed.text)
        if whole.confidence > FAIR:
            texts.append(whole.text)
        clear = printed.confidence > CLEAR and not _apart(printed.text, whole.text)
        return Reading(tuple(filter(makes_sense, texts))[:1], clear or printed.confidence > SURE)

    def _is_print(self, confidence: float) -> bool:
        printed = self._printed
        return (
            (_wobble(self._row) < RULED or bool(_ONLY_IN_PRINT.search(printed.text)))
            and printed.confidence > confidence
            and not _SLIPS.search(printed.text)
            and makes_sense(printed.text)
        )

    @property
    def _is_agreed(self) -> bool:
        """Tell whether two sure readers agree on notation that the grammar does not know."""
        printed, whole = self._printed, self._whole
        return (
            min(printed.confidence, whole.confidence) > SURE
            and printed.text.replace(" ", "") == whole.text.replace(" ", "")
            and _symbols(whole.text) > SCRAP
            and not (makes_sense(whole.text) or is_debris(whole.text))
        )

    @property
    def _is_flat(self) -> bool:
        return all(isinstance(piece, Glyph) for piece in self.pieces)

    @cached_property
    def _row(self) -> Row:
        return build_row(self.pieces)

    @cached_property
    def _printed(self) -> _Attempt:
        words = read_runs(list(runs_of(self._row)), self._models)
        confidences = [each for found in words.values() for each in _sureness(found)]
        return _Attempt(spell(self._row, words), fmean(confidences or [1]))

    @cached_property
    def _whole(self) -> _Attempt:
        found = [read_outline(self._grey, outline, self._models) for outline in self._outlines]
        text = " ".join("".join(each.text for each in line) for line in found)
        confidences = [each.confidence for line in found for each in line if each.text != " "]
        return _Attempt(mended(text), fmean(confidences or [0]))


def _wobble(row: Row) -> float:
    """Measure how badly a row sits on its baseline, with no charge for having scripts."""
    scripts = sum(len(part.row.pieces) for part in row.parts if isinstance(part, Script))
    return row.baseline.misfit - SCRIPT_COST * scripts / len(row.pieces)


def _sureness(words: Words) -> list[float]:
    return words.confidences if words.text.strip() else [0]


def _symbols(text: str) -> int:
    return sum(map(str.isalnum, text)) + text.count("|")


def _vote(costs: dict[str, float], text: str, handicap: float) -> None:
    """Add a reading at a distance from the best so far, unless it stands better already."""
    same = next((each for each in costs if each.replace(" ", "") == text.replace(" ", "")), text)
    cost = min(costs.values(), default=0) + handicap
    costs[text] = min(costs.pop(same, cost), cost)


def _respelt(printed: str, whole: str) -> str:
    """Keep the print's powers and fractions, but take letters and words from the whole line."""
    if not re.search(r"[\^_/|]|sqrt", printed):
        return whole
    kept = ""
    whole = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]", lambda small: f"^{unicodedata.digit(small[0])}", whole)
    for _, i1, i2, j1, j2 in SequenceMatcher(None, printed, whole, autojunk=False).get_opcodes():
        ours, theirs = printed[i1:i2], whole[j1:j2]
        word = re.split(r"\s", whole[:j1])[-1] + theirs + re.split(r"\s", whole[j2:])[0]
        in_word = re.fullmatch(r"[A-Za-z]{3,}\W?", word)
        has_layout = re.search(r"[\^_/()\d]|sqrt", ours)
        is_swap = len(ours) == len(theirs) and theirs.isalpha() and ours.isalnum()
        is_echo = len(ours) == 1 and not theirs and ours.isalpha() and kept[-1:].isalpha()
        kept += theirs if is_swap or is_echo or (in_word and not has_layout) else ours
    return kept


def _apart(first: str, second: str) -> int:
    """Count the characters in which two readings differ, whatever their layout."""
    a, b = (
        re.sub(r"[\s^_]", "", unicodedata.normalize("NFKC", text).lower().replace("×", "x"))
        for text in (re.sub(r"\^\(([^()]*)\)", r"\1", first), second)
    )
    changes = SequenceMatcher(None, a, b, autojunk=False).get_opcodes()
    return sum(max(i2 - i1, j2 - j1) for kind, i1, i2, j1, j2 in changes if kind != "equal")
