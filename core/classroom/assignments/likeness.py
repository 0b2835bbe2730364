"""Tell whether a question is one that was set, however it is worded.

The likeness is generous: a wrong match only keeps a solution back until the due time.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Self

from core.media.voice.spoken import readings
from core.records.problems import Solution
from core.values.record import Record

STORY_WORDS = 6
MOST_SPELT = 600  # characters in which maths that is spelt out in words is looked for
_RAISED = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "⁄": "/", "√": "sqrt"})
_FUNCTIONS = r"(?:arc)?(?:sin|cos|tan|sec|csc|cot)h?|sqrt|log|ln|exp|pi"
_WORD = re.compile(
    rf"(?<![^\W\d])(?!(?:{_FUNCTIONS})[a-z]?\b)"
    r"(?:[^\W\d]{3,}|is|of|to|so|by|in|as|or|if|at|it|me)(?![^\W\d])"
)
_BREAK = re.compile(r"[:;?!\n]|,(?!\d{3}\b)|\.(?!\d)")
_NAMED = re.compile(r"^[a-z](?:\([a-z]\))?=|=[a-z]$")  # the y of y = 2x + 1
_LETTER = re.compile(rf"({_FUNCTIONS})|[a-z]")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_FACTOR = re.compile(rf"(?:{_FUNCTIONS})?x(?:\^\d+)?|\([^()]*\)(?:\^\d+)?|[\d.]+")
_OPERATION = re.compile(rf".[-+/^]|[\d.)]\*[\d(]|[<>≤≥]|{_FUNCTIONS}")


class Likeness(Record):
    shapes: tuple[frozenset[str], ...]  # of the maths as typed, and as read
    numbers: frozenset[str]
    words: frozenset[str]
    answer: frozenset[str]
    steps: frozenset[str] = frozenset()

    @classmethod
    def of(cls, text: str, solution: Solution | None, key: str = "") -> Self:
        read = solution.maths.text if solution and solution.maths else ""
        answer = solution.answer.maths.text if solution and solution.answer else key
        steps = [step.maths.text for step in solution.steps if step.maths] if solution else []
        spelt = "" if read else readings(text[:MOST_SPELT])[0]
        figures = _THOUSANDS.sub("", _plain(read or f"{text} {spelt}"))
        return cls(
            shapes=(_sums(text), _sums(read or spelt)),
            numbers=frozenset(_NUMBER.findall(figures)) - {"0"},
            words=frozenset(_WORD.findall(_plain(text))),
            answer=frozenset(_shapes(answer)),
            steps=_sums("\n".join(steps)),
        )

    def given_away_by(self, asked: "Likeness") -> bool:
        """Say whether solving the asked question would all but solve this one."""
        shapes = frozenset().union(*asked.shapes)
        same_answer = bool(self.answer) and self.answer <= asked.answer
        shared = len(self.words & asked.words) / max(len(self.words), 1)
        is_story = len(self.words) >= STORY_WORDS
        on_the_way = shapes & self.steps or asked.steps & frozenset().union(*self.shapes)
        if same_answer and (on_the_way or (is_story and shared >= 0.5)):
            return True
        if not self.numbers <= asked.numbers:
            return False
        retold = len(self.numbers) > 1 and len(asked.words) >= STORY_WORDS
        return (
            any(own and own <= shapes for own in self.shapes)
            or (same_answer and bool(self.numbers))
            or (is_story and (shared >= 0.7 or (retold and self.numbers == asked.numbers)))
            or (
                bool(self.words)
                and (self.words, self.numbers) == (asked.words, asked.numbers)
                and not shapes
            )
        )


def words_before(text: str, maths: str) -> str | None:
    """Give the words of a question that ends with this very maths; None if it does not."""

    def spelt(of: str) -> str:
        return re.sub(r"[\s*()_]|[.?]$", "", _plain(of))

    starts = (0, *(gap.end() for gap in re.finditer(r"[\s:]+", text)))
    at = next((at for at in starts if spelt(text[at:]) == spelt(maths)), None)
    return None if at is None else text[:at].rstrip(": \n")


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", _RAISED.sub(r"^\g<0>", text))
    return text.translate(_SIGNS).replace("**", "^").lower()


def _sums(text: str) -> frozenset[str]:
    """Keep the shapes that are more than a number or a letter."""
    return frozenset(shape for shape in _shapes(text) if _OPERATION.search(shape))


def _shapes(text: str) -> Iterator[str]:
    """Spell each run of maths alike, whatever its letters and the order and side of its terms."""
    for run in _BREAK.split(_WORD.sub(";", _plain(text))):
        run = _NAMED.sub("", re.sub(r"[\s,]|\*(?=\s*[a-z(])", "", run))
        run = _LETTER.sub(lambda found: found[1] or "x", run)
        left, equals, right = run.partition("=")
        terms = [*_terms(left, 1), *_terms(right, -1)]
        if terms and run != "x":
            either_way = (1, -1) if equals or "x" in run else (1,)
            yield min(_written(terms, way) for way in either_way)


def _terms(side: str, sign: int) -> Iterator[tuple[str, int]]:
    depth, start = 0, 0
    for at, character in enumerate(side + "+"):
        depth += (character == "(") - (character == ")")
        if at == len(side) or (character in "+-" and not depth and side[at - 1 : at] not in "^*/"):
            term = side[start:at]
            if (body := _product(term.lstrip("+-"))) not in ("", "0"):
                yield body, -sign if term.startswith("-") else sign
            start = at


def _product(term: str) -> str:
    """Put the factors of a simple product in order."""
    term = re.sub(r"\((x|[\d.]+)\)", r"\1", term) if re.search(_FUNCTIONS, term) else term
    factors = _FACTOR.findall(term)
    if "".join(factors) == term.replace("*", ""):
        return "*".join(sorted(factors))
    return re.sub(r"[()]", "", term)


def _written(terms: list[tuple[str, int]], way: int) -> str:
    return "".join(sorted(("+" if sign == way else "-") + body for body, sign in terms))
