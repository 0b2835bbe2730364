"""Split a sheet into questions that each stand alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from string import ascii_uppercase

from core.media.worksheets import wording
from core.media.worksheets.furniture import bare_lines
from core.media.worksheets.items import Item
from core.media.worksheets.labels import Label, Style, read_labels
from core.media.worksheets.outline import Entry, outline

_NO_ANSWER_YET = re.compile(r"\s*=\s*\??$")


def split(text: str) -> tuple[Item, ...]:
    """List a sheet's questions; none if it is one question, a choice of answers, or working."""
    lines = bare_lines(text)
    sections = outline(read_labels(lines))
    if not sections[0].parts:
        sections = [_numbered([line for line in lines if line])]
    groups = [list(_section_items(section)) for section in sections if section.parts]
    items = tuple(_told_apart([group for group in groups if group]))
    return items if len(items) > 1 else ()


def _numbered(lines: Sequence[str]) -> Entry:
    """Give numbers to a sheet that has none, if each line is plainly a question of its own."""
    first = next((at for at, line in enumerate(lines) if wording.has_maths(line)), len(lines))
    preamble, rest = list(lines[:first]), lines[first:]
    instruction = wording.instruction_in(preamble)
    is_list = wording.speaks_of_several(instruction) and all(map(wording.is_bare, rest))
    are_sums = all(_NO_ANSWER_YET.search(line) for line in rest)
    are_commands = not instruction and all(
        wording.commands(line) and wording.has_maths(line) for line in rest
    )
    if not (is_list or are_sums or are_commands):
        return Entry()
    labelled = [Entry(Label(Style.NUMBER, str(n)), [line]) for n, line in enumerate(rest, 1)]
    return Entry(lines=preamble, parts=labelled)


def _section_items(section: Entry) -> Iterator[Item]:
    if not _is_one_question(section):
        yield from _part_items(section, "", wording.instruction_in(section.lines))


def _part_items(entry: Entry, label: str, instruction: str) -> Iterator[Item]:
    earlier = ""
    # A sheet in two columns is read across: 1, 4, 2, 5.
    for part in sorted(entry.parts, key=lambda part: part.label.place if part.label else 0):
        name = _extended(label, part.label)
        if part.parts and not _is_one_question(part):
            yield from _part_items(part, name, _both(instruction, part.text))
        elif text := _NO_ANSWER_YET.sub("", _written_out(part)):
            if label and earlier and wording.builds_on_earlier(text):
                text = f"{earlier.rstrip('.')}. {text}"
            earlier = text
            yield Item(name, wording.together(instruction, text))


def _both(outer: str, inner: str) -> str:
    if outer and inner and wording.commands(inner) and not wording.has_maths(outer):
        return inner if wording.commands(outer) and "answer" not in outer else f"{outer} {inner}"
    return f"{outer} {inner}".strip()


def _is_one_question(entry: Entry) -> bool:
    if any(part.parts for part in entry.parts):
        return False
    texts = [part.text for part in entry.parts]
    style = entry.parts[0].label and entry.parts[0].label.style
    is_choice = wording.are_options(entry.text, texts, capitals=style is Style.CAPITAL)
    return is_choice or (len(texts) > 1 and wording.are_one_question(entry.text, texts))


def _written_out(entry: Entry) -> str:
    """Write a question together with its options, or its lines."""
    are_options = wording.are_options(entry.text, [p.text for p in entry.parts], capitals=True)
    lines = [
        f"({part.label.name}) {part.text}" if are_options and part.label else part.text
        for part in entry.parts
    ]
    return "\n".join([entry.text, *lines]).strip()


def _extended(label: str, part: Label | None) -> str:
    if part is None:
        return label
    if not label or part.style is Style.DECIMAL:
        return part.name.lower()
    is_letter = part.style in (Style.LETTER, Style.CAPITAL) and label[-1].isdigit()
    return label + part.name.lower() if is_letter else f"{label}({part.name})"


def _told_apart(groups: Sequence[Sequence[Item]]) -> Iterator[Item]:
    """Where the numbering starts again, put a letter before each run of numbers."""
    runs: list[dict[str, Item]] = [{}]
    for group in groups:
        for item in group:
            if item.label in runs[-1]:
                runs.append({})
            runs[-1][item.label] = item
    for letter, run in zip(_run_names(), runs, strict=False):
        for label, item in run.items():
            named = letter + (label if label[0].isdigit() else f"({label})")
            yield replace(item, label=named) if len(runs) > 1 else item


def _run_names() -> Iterator[str]:
    for length in count(1):
        yield from (letter * length for letter in ascii_uppercase)
