"""A worksheet's questions, and which of them a student means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_POLITE = frozenset(
    """
    q qu qn ques question questions problem exercise ex number num no nr part section item task do
    solve try answer explain show help with me us can could would you we let lets let's please pls
    plz thanks now next then ok okay and about how what the one on for go to want need
    """.split()
)
_I_WANT = re.compile(r"\bi(?:'d like| would like| want| need)\b")


@dataclass(frozen=True)
class Item:
    label: str  # "4", "4b", "4b(ii)", or "B4" where each section counts from 1
    question: str  # stands alone, with its shared instruction


def pick(items: Sequence[Item], typed: str) -> Item | None:
    """Find the one item that "4b", "Q4 (b)" or "do 4b please" names."""
    named = parts(items, typed)
    return named[0] if len(named) == 1 else None


def parts(items: Sequence[Item], typed: str) -> tuple[Item, ...]:
    """List every item that a message could name: "4" gives 4a, 4b and 4c."""
    wanted = _typed_path(typed)
    if not wanted:
        return ()
    paths = {item: _path(item.label) for item in items}
    exact = [item for item, path in paths.items() if _key(path) == _key(wanted)]
    within = [item for item, path in paths.items() if _starts_with(path, wanted)]
    in_any_section = [
        item
        for item, path in paths.items()
        if item.label[0].isupper() and wanted[0].isdigit() and _starts_with(path[1:], wanted)
    ]
    return tuple(exact or within or in_any_section)


def _path(label: str) -> list[str]:
    return re.findall(r"\d+|[a-z]+", label.lower())


def _key(path: Sequence[str]) -> str:
    """Spell a path so that "4 b ii" and "4bii" are the same, but "1 1" and "11" are not."""
    return "".join(f"<{step}>" if step.isdigit() else step for step in path)


def _starts_with(path: Sequence[str], wanted: Sequence[str]) -> bool:
    return any(_key(path[:length]) == _key(wanted) for length in range(1, len(path) + 1))


def _typed_path(typed: str) -> list[str]:
    text = _I_WANT.sub("", typed.lower().replace("’", "'")).strip()
    if re.search(r"[^\w\s().,#:?!']|\d!|(?<![a-z])\.\d(?<!\d\.\d)", text):
        return []  # a sign makes it maths: "4 + b", "-4", "4!"
    return [word for word in re.findall(r"\d+|[^\W\d]+(?:'s)?", text) if word not in _POLITE]
