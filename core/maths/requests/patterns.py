"""The little language in which the vocabulary is written.

    round [your answer] (to|at) {digits} <places>

Brackets hold alternatives, and square ones are optional. `<name>` is a named pattern, `{name}` is a
slot for one piece of maths, `root~` is "root" or "roots", and `*` repeats what is before it.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Token:
    """A word, a piece of maths, or something that may be either: "a", "two"."""

    word: str = ""
    maths: str = ""


Filled = tuple[tuple[str, str], ...]  # (slot, maths), in written order
Match = tuple[int, Filled]  # where it ends, and what its slots hold


@dataclass(frozen=True)
class Pattern:
    match: Callable[[Sequence[Token], int], Iterator[Match]]
    words: frozenset[str] = frozenset()  # every word that it can match
    starts: frozenset[str] = frozenset()  # the words that it can start with, and SLOT or NOTHING

    def may_start(self, token: Token) -> bool:
        """Rule out most patterns without matching them."""
        return token.word in self.starts or SLOT in self.starts


Slot = Callable[[Token], str]  # the maths that a token puts in the slot; empty if it does not fit

SLOT, NOTHING = "{}", "[]"
_PART = re.compile(r"[()\[\]|*]|[^\s()\[\]|*]+")


def compile_pattern(text: str, named: Mapping[str, Pattern], slots: Mapping[str, Slot]) -> Pattern:
    """Turn one line of the vocabulary into a matcher."""
    parts = iter(_PART.findall(text))

    def alternatives() -> Pattern:
        options: list[list[Pattern]] = [[]]
        for part in parts:
            if part in ")]":
                break
            if part == "|":
                options.append([])
            elif part == "*":
                options[-1].append(_repeated(options[-1].pop()))
            else:
                options[-1].append(single(part))
        return any_of([_in_turn(option) for option in options])

    def single(part: str) -> Pattern:
        match part[0]:
            case "(":
                return alternatives()
            case "[":
                return any_of([alternatives(), _in_turn([])])
            case "<":
                return named[part[1:-1]]
            case "{":
                return _slot(part[1:-1], slots[part[1:-1]])
        return _word(frozenset({part.replace("~", ""), part.replace("~", "s")}))

    return alternatives()


def any_of(options: Sequence[Pattern]) -> Pattern:
    """Match whatever one of the options matches."""

    def match(tokens: Sequence[Token], at: int) -> Iterator[Match]:
        token = tokens[at] if at < len(tokens) else Token()
        for option in options:
            if option.may_start(token) or NOTHING in option.starts:
                yield from option.match(tokens, at)

    starts = frozenset().union(*(option.starts for option in options))
    return options[0] if len(options) == 1 else Pattern(match, _words_of(options), starts)


def _in_turn(parts: Sequence[Pattern]) -> Pattern:
    def match(tokens: Sequence[Token], at: int) -> Iterator[Match]:
        reached: list[Match] = [(at, ())]
        for part in parts:
            reached = [
                (end, filled + more)
                for start, filled in reached
                for end, more in part.match(tokens, start)
            ]
            if not reached:
                return
        yield from dict.fromkeys(reached)

    starts = frozenset({NOTHING})
    for part in parts:
        if NOTHING in starts:
            starts = starts - {NOTHING} | part.starts
    return parts[0] if len(parts) == 1 else Pattern(match, _words_of(parts), starts)


def _repeated(part: Pattern) -> Pattern:
    def match(tokens: Sequence[Token], at: int) -> Iterator[Match]:
        reached: dict[int, Filled] = {at: ()}
        while reached:
            yield from reached.items()
            reached = {
                end: filled + more
                for start, filled in reached.items()
                for end, more in part.match(tokens, start)
                if end > start
            }

    return Pattern(match, part.words, part.starts | {NOTHING})


def _word(spellings: frozenset[str]) -> Pattern:
    def match(tokens: Sequence[Token], at: int) -> Iterator[Match]:
        if at < len(tokens) and tokens[at].word in spellings:
            yield at + 1, ()

    return Pattern(match, spellings, spellings)


def _slot(name: str, fill: Slot) -> Pattern:
    def match(tokens: Sequence[Token], at: int) -> Iterator[Match]:
        if at < len(tokens) and (maths := fill(tokens[at])):
            yield at + 1, ((name, maths),)

    return Pattern(match, starts=frozenset({SLOT}))


def _words_of(patterns: Sequence[Pattern]) -> frozenset[str]:
    return frozenset().union(*(pattern.words for pattern in patterns))
