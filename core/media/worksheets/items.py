"""A worksheet's questions, and which of them a student means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

_POLITE = frozenset(
    """
    q qu qn ques question questions problem exercise ex number num no nr part section item task do
    solve try answer explain show help with me us can could would you we let lets let's please pls
    plz thanks now next then ok okay and about how what the one on for go to want need
    """.split()
)
_I_WANT = re.compile(r"\bi(?:'d like| would like| want| need)\b")


@dataclass(frozen=True)
class Option:
    label: str  # as printed: "B", "b" or "2"
    text: str
    is_right: bool = False


@dataclass(frozen=True)
class Item:
    """A question, or one part of one, whatever kind of file it came from."""

    label: str  # "4", "4b", "4b(ii)", or "B4" where each section counts from 1; "" if it has none
    question: str  # stands alone, with its shared instruction, but without its options
    options: tuple[Option, ...] = ()
    part_of: str = ""  # "4", for 4b and for 4b(ii)
    keys: tuple[str, ...] = ()  # readings of the one answer, likeliest first; an option's label
    also_right: tuple[str, ...] = ()  # other answers that earn all the marks
    tolerance: float | None = None  # how far from the key an answer may be
    marks: float | None = None  # a part has its share
    is_open: bool = False  # the file says that a person must mark it
    picture: bytes | None = field(default=None, repr=False)  # a PNG, for "[picture]" in the words

    @property
    def in_full(self) -> str:
        """Write the question with its options."""
        return "\n".join([self.question, *(f"({each.label}) {each.text}" for each in self.options)])


def labelled(items: Sequence[Item]) -> tuple[Item, ...]:
    """Keep the items' own labels if they tell every one apart, or else number them."""
    if len({item.label.lower() for item in items} - {""}) == len(items):
        return tuple(items)
    return tuple(replace(item, label=str(n), part_of="") for n, item in enumerate(items, 1))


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
