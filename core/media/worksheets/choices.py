"""Tell the options of a multiple-choice question from the parts of a longer one."""

from collections import Counter
from collections.abc import Sequence

from core.media.worksheets import wording
from core.media.worksheets.items import Option
from core.media.worksheets.labels import Style
from core.media.worksheets.outline import Entry

_LEAST_FOR_A_PATTERN = 3  # questions


def is_a_choice(entry: Entry) -> bool:
    shape, texts = _shape(entry), [part.text for part in entry.parts]
    if shape is None or sum(bool(part.key or part.marks) for part in entry.parts) > 1:
        return False
    return wording.are_options(entry.text, texts, capitals=shape[0] is Style.CAPITAL)


def among(entries: Sequence[Entry]) -> list[Entry]:
    """List the choices. Where most questions of one shape are choices, so are the others."""
    sure = [entry for entry in entries if is_a_choice(entry)]
    chosen, every = Counter(map(_shape, sure)), Counter(map(_shape, entries))
    usual = {
        shape
        for shape, count in chosen.items()
        if count >= _LEAST_FOR_A_PATTERN and 2 * count >= every[shape]
    }
    return [
        entry
        for entry in entries
        if entry in sure
        or (_shape(entry) in usual and not any(wording.commands(p.text) for p in entry.parts))
    ]


def options_of(entry: Entry) -> tuple[Option, ...]:
    labelled = sorted(
        (part.label.place, part.label.name, part.text) for part in entry.parts if part.label
    )
    return tuple(Option(name, text) for _, name, text in labelled)


def _shape(entry: Entry) -> tuple[Style, int] | None:
    first = entry.parts[0].label if entry.parts else None
    is_flat = not any(part.parts for part in entry.parts)
    return (first.style, len(entry.parts)) if first and is_flat and entry.text else None
