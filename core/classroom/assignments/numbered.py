"""Split a student's message into answers, each under the number of its question."""

import re

from core.classroom.assignments.records import Assignment

_LABEL = r"\d{1,3}(?:[a-z]| ?\([a-z](?=\))\)?)(?:\([ivx]+\))?|[A-Z]?\d{1,3}"
_MARKED = re.compile(
    rf"(?:^|(?<=[\s;,]))(?P<q>(?i:question |q ?))?\(?(?P<label>{_LABEL})"
    r"(?:(?P<stop>[.):]{1,2})(?:\s+|(?<=\))|(?=[^\d\s]))|(?(q)\s+|(?!)))"
)
_PLAIN = re.compile(r"(?P<label>\d{1,3}[a-z]?)\s+(?![-+*/=×÷^]\s)(?P<answer>\S.*)")


def numbered_answers(text: str, assignment: Assignment) -> dict[int, str]:
    """Give the answers by the index of their question. The text must start with a number."""
    text, starts = text.strip(), list[tuple[int, int, int]]()
    for found in _MARKED.finditer(text):
        before = text[starts[-1][2] if starts else 0 : found.start()]
        is_new_line = not before.strip() or before.rstrip(" ").endswith(("\n", ";"))
        is_inline = found["stop"] != ":" and before.count("(") <= before.count(")")
        is_inline = is_inline and not re.search(r"[-+*/=×÷^(]\s*$", before) and found[0][0] != "("
        is_blank = (
            bool(starts) and not before.strip() and "\n" not in text[starts[-1][1] : found.start()]
        )
        index = _index(found["label"], assignment)
        if index is None or is_blank or index in (start[0] for start in starts):
            continue
        if is_new_line or (is_inline and starts and index > starts[-1][0]):
            starts.append((index, found.start(), found.end()))
    if not starts or starts[0][1]:
        return _one_to_a_line(text, assignment)
    ends = [*(start for _, start, _ in starts[1:]), len(text)]
    answers = {i: text[at:end].strip(" \n;,") for (i, _, at), end in zip(starts, ends, strict=True)}
    return {index: answer for index, answer in answers.items() if answer}


def _one_to_a_line(text: str, assignment: Assignment) -> dict[int, str]:
    """With no stop after the numbers, every line must have one, and they must be in order."""
    lines = [_PLAIN.fullmatch(line.strip()) for line in text.splitlines() if line.strip()]
    found = [(_index(line["label"], assignment), line["answer"]) for line in lines if line]
    answers = {index: answer for index, answer in found if index is not None}
    return answers if len(answers) == len(lines) and list(answers) == sorted(answers) else {}


def _index(label: str, assignment: Assignment) -> int | None:
    return assignment.find(label + ")" * (label.count("(") - label.count(")")))
