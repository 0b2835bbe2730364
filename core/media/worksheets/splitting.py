"""Split a sheet into questions that each stand alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from string import ascii_uppercase

from core.media.worksheets import choices, wording
from core.media.worksheets.furniture import Line, bare_lines
from core.media.worksheets.instructions import (
    both,
    form_of_every_answer,
    instruction_in,
    together,
    with_form,
)
from core.media.worksheets.items import Item
from core.media.worksheets.keys import keyed, part_answers, split_key
from core.media.worksheets.labels import Label, Style, read_labels
from core.media.worksheets.outline import Entry, outline

_NO_ANSWER_YET = re.compile(r"\s*=\s*\??$")


def split(text: str) -> tuple[Item, ...]:
    """List a sheet's questions; none if it is one question, a choice of answers, or working."""
    items = labelled_items(text, keys_beside=False)
    return items if len(items) > 1 else ()


def labelled_items(text: str, *, keys_beside: bool) -> tuple[Item, ...]:
    """List the questions that labels or a plain layout mark out, each with any answer given."""
    questions, answers = part_answers(text.splitlines())
    pairs = [split_key(line.strip()) if keys_beside else (line, "") for line in questions]
    lines = [each for pair in pairs for each in bare_lines(*pair)]
    sections = outline(read_labels(lines))
    if not any(section.parts for section in sections):
        sections = [_numbered(lines)]
    sections = [section for section in sections if section.parts]
    below = _outlined_answers(answers)
    if not answers and len(sections) > 1 and _answers_the_rest(sections[-1], sections[:-1]):
        below = [sections.pop()]
    form = form_of_every_answer(_above_the_sections(sections[0])) if sections else ""
    items = list(_told_apart([list(_section_items(section, form)) for section in sections]))
    keys = answers_by_label(below, items)
    return tuple(item if item.keys else keyed(item, keys.get(item.label, "")) for item in items)


def _outlined_answers(lines: Sequence[str]) -> list[Entry]:
    cleaned = [each for line in lines for each in bare_lines(line)]
    return outline(read_labels(cleaned, are_answers=True))


def answers_below(lines: Sequence[str], items: Sequence[Item]) -> dict[str, str]:
    return answers_by_label(_outlined_answers(lines), items) if lines else {}


def answers_by_label(sections: Sequence[Entry], items: Sequence[Item]) -> dict[str, str]:
    """Match the entries of an answers page to the questions, down to the parts that they have."""
    wanted = {item.label for item in items}
    wanted |= {re.sub(r"^[A-Z]+\(?([a-z]+\b)?\)?", r"\1", label) for label in wanted}
    groups = [list(_answers(section, "", wanted)) for section in sections]
    found = {each.label: each.question for each in _told_apart(groups)}
    for item in items:  # a worked copy of the sheet repeats each question
        own = re.escape(item.question.rpartition(": ")[2])
        if repeated := re.match(
            rf"{own}\s*(?:=|\n|(?i:answer):)\s*(?=\S)", found.get(item.label, "")
        ):
            found[item.label] = found[item.label][repeated.end() :]
    return found


def _answers(entry: Entry, label: str, wanted: set[str]) -> Iterator[Item]:
    for part in _in_order(entry):
        name = _extended(label, part.label)
        if part.parts and name not in wanted:
            yield from _answers(part, name, wanted)
        else:
            within = [f"({each.label.name}) {each.text}" for each in part.parts if each.label]
            yield Item(name, " ".join([part.text, *within]).strip())


def _answers_the_rest(last: Entry, earlier: Sequence[Entry]) -> bool:
    """Spot answers under a heading that does not say so: the same labels, and nothing to do."""
    labels = [part.label for section in earlier for part in section.parts]
    texts = [leaf.text for part in last.parts for leaf in part.parts or [part]]
    is_a_repeat = len(labels) > 1 and labels == [part.label for part in last.parts]
    return (
        is_a_repeat
        and not instruction_in(last.lines)
        and not any(map(wording.asks, texts))
        and 2 * sum(map(wording.is_a_value, texts)) >= len(texts)
    )


def _numbered(lines: Sequence[Line]) -> Entry:
    """Give numbers to a sheet that has none, if each line is plainly a question of its own."""
    first = next((at for at, line in enumerate(lines) if wording.has_maths(line.text)), len(lines))
    if any(line.key for line in lines[:first]):
        return Entry()
    sheet = Entry(lines=[line.text for line in lines[:first]])
    for line in lines[first:]:
        if line.text:
            sheet.parts.append(Entry(Label(Style.NUMBER, str(len(sheet.parts) + 1)), [line.text]))
        sheet.parts[-1].note(line)
    instruction, rest = instruction_in(sheet.lines), [part.text for part in sheet.parts]
    is_list = wording.speaks_of_several(instruction) and all(map(wording.is_bare, rest))
    are_sums = all(_NO_ANSWER_YET.search(line) for line in rest)
    are_commands = not instruction and all(
        wording.commands(line) and wording.has_maths(line) for line in rest
    )
    return sheet if is_list or are_sums or are_commands else Entry()


def _above_the_sections(first: Entry) -> list[str]:
    headings = [
        at for at, line in enumerate(first.lines) if wording.after_heading(line) is not None
    ]
    return first.lines[: headings[0]] if headings else first.above


def _section_items(section: Entry, form: str) -> Iterator[Item]:
    if choices.is_a_choice(section):
        yield _item("1", section.text, section, is_choice=True)
    elif not _is_one_question(section):
        yield from _part_items(section, "", with_form(instruction_in(section.lines), form))


def _part_items(entry: Entry, label: str, instruction: str) -> Iterator[Item]:
    earlier, with_options = "", choices.among(entry.parts)
    share = _share(entry) if label else None
    for part in _in_order(entry):
        name, is_choice = _extended(label, part.label), part in with_options
        part.marks = part.marks or ([share] if share else [])
        if part.parts and not is_choice and not _is_one_question(part):
            yield from _part_items(part, name, both(instruction, part.text))
            continue
        lines = [part.text] + [each.text for each in part.parts if not is_choice]
        if text := _NO_ANSWER_YET.sub("", "\n".join(lines).strip()):
            if label and earlier and wording.builds_on_earlier(text):
                text = f"{earlier.rstrip('.')}. {text}"
            earlier = text
            item = _item(name, together(instruction, text), part, is_choice=is_choice)
            yield replace(item, part_of=_root(item) if label else "")


def _item(label: str, question: str, entry: Entry, *, is_choice: bool) -> Item:
    within = [entry, *entry.parts]
    marks = [each for part in within for each in part.marks]
    options = choices.options_of(entry) if is_choice else ()
    item = Item(label, question, options, marks=marks[0] if len(marks) == 1 else None)
    return keyed(item, next((part.key for part in within if part.key), ""))


def _share(entry: Entry) -> float | None:
    """Share a question's marks among those of its parts that have none of their own."""
    unmarked = [part for part in entry.parts if not part.marks]
    if len(entry.marks) != 1 or not unmarked:
        return None
    left = entry.marks[0] - sum(sum(part.marks) for part in entry.parts)
    return left / len(unmarked) if left > 0 else None


def _in_order(entry: Entry) -> list[Entry]:
    """A sheet in two columns is read across: 1, 4, 2, 5."""
    return sorted(entry.parts, key=lambda part: part.label.order if part.label else ())


def _is_one_question(entry: Entry) -> bool:
    texts = [part.text for part in entry.parts]
    is_flat = not any(part.parts for part in entry.parts)
    has_keys = sum(bool(part.key) for part in entry.parts) > 1
    return (
        is_flat and not has_keys and len(texts) > 1 and wording.are_one_question(entry.text, texts)
    )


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
        if group and _root(group[0]) in map(_root, runs[-1].values()):
            runs.append({})
        for item in group:
            if item.label in runs[-1]:
                runs.append({})
            runs[-1][item.label] = item
    for letter, run in zip(_run_names(), runs, strict=False):
        for item in run.values():
            named = replace(
                item, label=_in_run(letter, item.label), part_of=_in_run(letter, item.part_of)
            )
            yield named if len(runs) > 1 else item


def _root(item: Item) -> str:
    return re.split(r"(?<=\d)[a-z]|\(", item.label)[0]


def _in_run(letter: str, label: str) -> str:
    return label and letter + (label if label[0].isdigit() else f"({label})")


def _run_names() -> Iterator[str]:
    for length in count(1):
        yield from (letter * length for letter in ascii_uppercase)
