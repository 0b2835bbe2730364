"""Read a text that is known to be a list of questions, as what a teacher sends is."""

import re
from dataclasses import replace

from core.media.worksheets import wording
from core.media.worksheets.furniture import bare_lines
from core.media.worksheets.items import Item
from core.media.worksheets.keys import keyed, part_answers, split_key
from core.media.worksheets.splitting import answers_below, labelled_items

_NUMBERING = re.compile(r"(?i:q ?)?\(?(\d{1,3}[a-z]?)(?:[.:]\s+|\)\s+(?![-+*/=^]\s))|[•*]\s+")


def read_questions(text: str) -> list[Item]:
    """List the questions of a worksheet, or else one to a line, each with any answer given."""
    items = labelled_items(text, keys_beside=True)
    questions, answers = part_answers(text.splitlines())
    lined = _one_to_a_line(questions)
    others = sum(bool(wording.has_maths(each.question) or each.keys) for each in lined) > 1
    runs_on = any(each.keys for each in lined[:-1]) or any(each.options for each in lined)
    is_one = items and ((items[0].options and not runs_on) or (len(lined) > 1 and not others))
    if len(items) > 1 or is_one:
        return list(items)
    numbered = [Item(each.label or str(n), "") for n, each in enumerate(lined, 1)]
    below = answers_below(answers, numbered)
    return [
        each if each.keys else keyed(each, below.get(named.label, ""))
        for each, named in zip(lined, numbered, strict=True)
    ]


def _one_to_a_line(lines: list[str]) -> list[Item]:
    found: list[Item] = []
    instruction = ""
    for line, key in (split_key(each.strip()) for each in lines):
        if line.endswith(":") and not key:
            instruction = line.removesuffix(":")
        elif any(each.text for each in bare_lines(line)):
            numbered = _NUMBERING.match(line)
            label, text = (numbered[1] or "", line[numbered.end() :]) if numbered else ("", line)
            if instruction and not re.search(r"\b[A-Za-z]{5,}", text):
                text = f"{instruction} {text}"
            found.append(keyed(_on_one_line(label, text), key))
        elif found:
            found[-1] = keyed(found[-1], key)
    return found


def _on_one_line(label: str, text: str) -> Item:
    """Take a question's options and marks out of its line."""
    (item, *others) = labelled_items(f"1. {text}", keys_beside=False) or [Item("", text)]
    is_dressed = not others and (item.options or item.marks)
    return replace(item, label=label) if is_dressed else Item(label, text)
