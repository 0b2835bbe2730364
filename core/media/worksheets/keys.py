"""Find a sheet's answers, beside its questions or on a page of their own."""

import re
from collections.abc import Sequence
from dataclasses import replace

from core.media.worksheets import decimals, wording
from core.media.worksheets.items import Item

_BESIDE = re.compile(
    r"(?:^|[\s,;]{1,9})(?:answer|ans|key)\s*:|=>|(?<!^.[.)])(?<!^..[.)])(?<=\S) *\t+", re.I
)
_ANSWERS = re.compile(
    r"\b(?:answers|answer (?:key|sheet|page)|solutions|key|mark(?:ing)? (?:scheme|guide)|memo"
    r"|lösungen|antworten|respuestas|soluciones|réponses|corrigé|gabarito|respostas)\b",
    re.IGNORECASE,
)
_NO_HEADING = re.compile(
    r"[?=]|\b(?:your|has|have|are|is|real|no|many|exact|integer|with|without|must|should"
    r"|key \w+s)\b"
    r"|^\(?\w{1,3}[.)] +[^A-Z]|\bsolutions (?:of|to) \w+ (?:equations|inequalities)",
    re.IGNORECASE,
)
_FIRST_LABEL = re.compile(r"(?i:q(?:uestion)? ?)?\(?(\d{1,3}|[a-z])(?:[.):]|\s|[a-z][.)]|\()")
_RUN_ON = re.compile(r"^\W*(answers|answer key|solutions)\W+(?=1 ?[a.)])", re.IGNORECASE)
_LONGEST_HEADING = 9  # words
_LINES_TO_THE_FIRST = 4


def split_key(line: str) -> tuple[str, str]:
    """Split "2x = 8 | 4" or "2x = 8 answer: 4". A bar that has a partner is a modulus."""
    if mark := _BESIDE.search(line):
        key = line[mark.end() :].strip()
        return line[: mark.start()].strip(), "" if re.search(r"__|\.{4}|……", key) else key
    for bar in re.finditer(r"\|", line) if line.count("|") % 2 else ():
        question = line[: bar.start()]
        closed = all(question.count(a) <= question.count(b) for a, b in ("()", "{}"))  # as in "a)"
        spaced = question.endswith(" ") and line[bar.end() :].startswith(" ")
        if closed and question.count("|") % 2 == 0 and (spaced or line.count("|") == 1):
            return question.strip(), line[bar.end() :].strip()
    return line, ""


def names_answers(line: str) -> bool:
    """Say whether a line could be the heading of the answers."""
    title = re.sub(r"^[\W\d]+", "", line)
    is_short = len(title.split()) <= _LONGEST_HEADING and not re.match(r"\d+[.)] +[a-z]", line)
    is_title = is_short and not _NO_HEADING.search(title) and not wording.asks(title)
    return is_title and not title[:1].islower() * (" " in title) and bool(_ANSWERS.search(title))


def part_answers(lines: Sequence[str]) -> tuple[list[str], list[str]]:
    """Give the lines of the questions, and those of the answers."""
    questions: list[str] = []
    answers: list[str] = []
    labels: set[str] = set()
    is_answering = False
    lines = [part for line in lines for part in _RUN_ON.sub("\\1\n", line).split("\n")]
    for at, line in enumerate(lines):
        ahead = [each for each in lines[at + 1 : at + 20] if each.strip()][:_LINES_TO_THE_FIRST]
        if is_answering:
            is_new = wording.after_heading(line) is not None and line not in questions
            is_answering = not (is_new and any(map(wording.asks, ahead)))
        elif any(questions) and names_answers(line):
            repeats = next(filter(None, map(_label, ahead)), None) in labels
            is_answering = repeats or bool(_ANSWERS.fullmatch(line.strip(" #*:-=")))
        if not is_answering:
            questions.append(line)
            labels.update(filter(None, [_label(line)]))
        elif not names_answers(line) or (_label(line) in labels and not _is_titled(line)):
            answers.append(line)
    return questions, answers


def _label(line: str) -> str | None:
    found = _FIRST_LABEL.match(line.lstrip(" *#"))
    return found[1] if found else None


def _is_titled(line: str) -> bool:
    """Tell "2 Answers to Exercises" from "2. Two solutions"."""
    return _ANSWERS.match(re.sub(r"^[\W\d]+", "", line)) is not None


def keyed(item: Item, key: str) -> Item:
    """Give an item its answer. For a choice, that may be an option's label or its text."""
    key = " ".join(key.split())
    if not key:
        return item
    if right := _chosen(item, key):
        options = tuple(replace(each, is_right=each.label in right) for each in item.options)
        return replace(item, options=options, keys=(", ".join(right),))
    return replace(item, keys=decimals.readings(key, False))


def _chosen(item: Item, key: str) -> list[str]:
    labels = {each.label.lower(): each.label for each in item.options}
    named = re.split(r"(?:[\s,;&()]|\band\b)+", key.lower().strip("(). "))
    if all(name in labels for name in named):
        return [labels[name] for name in named]
    squashed = "".join(key.lower().split())
    return [
        each.label
        for each in item.options
        if re.fullmatch(
            rf"(?:\(?{each.label.lower()}[.):]+)?{re.escape(''.join(each.text.lower().split()))}",
            squashed,
        )
    ][:1]
