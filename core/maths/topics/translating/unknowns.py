"""Finds the numbers that a problem speaks of, and gives each of them a letter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from core.maths.lists import in_words
from core.maths.requests.patterns import Token

KINDS = ("integer", "even integer", "odd integer")
MOST_NUMBERS = 6
_QUALITIES = {"consecutive", "successive", "even", "odd", "positive", "natural", "whole"}
_QUALITIES |= {"complementary", "supplementary"}
_NOUNS = {"number", "numbers", "integers", "angles"}
_SIZES = {"smaller", "smallest", "lesser", "larger", "largest", "greater", "greatest", "bigger"}
_COUNTS = [str(count) for count in range(2, MOST_NUMBERS + 1)]
_TOTALS = {"complementary": 90, "supplementary": 180}
_PLACES = ("first", "second", "third")


@dataclass(frozen=True)
class Unknowns:
    members: tuple[str, ...]
    roles: dict[str, str]  # "the smaller", "their sum": the notation for each
    note: str = ""
    kind: str = ""  # one of KINDS, if they must be whole
    conditions: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()  # what their very name says: complementary angles add to 90


def introduced(tokens: Sequence[Token]) -> tuple[list[Token], set[tuple[int, frozenset[str]]]]:
    """Put one token for each "three consecutive odd integers", and give its count and its words."""
    kept, groups, at = [], set(), 0
    while at < len(tokens):
        end = at + 1
        while end < len(tokens) and tokens[end].word in _QUALITIES:
            end += 1
        if tokens[at].maths in _COUNTS and end < len(tokens) and tokens[end].word in _NOUNS:
            groups.add((int(tokens[at].maths), frozenset(t.word for t in tokens[at + 1 : end + 1])))
            kept.append(Token("@all"))
            at = end + 1
        else:
            kept.append(Token("@one") if _names_one(tokens, at) else tokens[at])
            at += 1
    return kept, groups


def _names_one(tokens: Sequence[Token], at: int) -> bool:
    """Tell the "one" of "one is twice the other" from the number 1."""
    before, word, after = (
        tokens[n].word if 0 <= n < len(tokens) else "," for n in range(at - 1, at + 2)
    )
    return word == "one" and after in ("is", "exceeds") and before in (",", "and", "if", "that")


def choices(tokens: Sequence[Token], groups: set[tuple[int, frozenset[str]]]) -> Iterator[Unknowns]:
    """Yield each way to letter the numbers. Of "one" and "the other", either may be the larger."""
    words = [token.word for token in tokens]
    said = set(words).union(*(qualities for _, qualities in groups))
    sized = any(
        word in _SIZES and after != "than"
        for word, after in zip(words, [*words[1:], ""], strict=True)
    )
    is_pair = sized or not said.isdisjoint({"other", "another", "second"})
    counts = {count for count, _ in groups} or {1 + is_pair}
    count, parity = max(counts), " ".join(sorted(said & {"even", "odd"}))
    in_a_row = not said.isdisjoint({"consecutive", "successive"})
    is_whole = in_a_row or not said.isdisjoint({"integer", "integers", "natural", "whole"})
    kind = f"{parity} integer".strip() if parity or is_whole else ""
    is_positive = not said.isdisjoint({"positive", "natural", "angle", "angles"})
    if (
        len(counts) > 1
        or kind not in ("", *KINDS)
        or not 0 < count <= (MOST_NUMBERS if in_a_row else 3)
    ):
        return
    if count == 1:
        roles, note = {"number": "(n)", "all": "n"}, "I let n stand for the number."
        if not said.isdisjoint({"number", "integer", "angle"}):
            yield Unknowns(("n",), roles, note, kind, ("n > 0",) * is_positive)
        else:
            yield Unknowns((), {})
        return
    gap = 2 if parity else 1
    members = (
        ("n", *(f"n + {gap * n}" for n in range(1, count))) if in_a_row else tuple("xyz"[:count])
    )
    note = f"I called the numbers {in_words(members)}."
    signs = tuple(f"{each} > 0" for each in members[: 1 if in_a_row else count] if is_positive)
    named = {word for _, qualities in groups for word in qualities}
    facts = tuple(f"{' + '.join(members)} = {_TOTALS[word]}" for word in named & _TOTALS.keys())
    has_places = not said.isdisjoint(_PLACES[:2])
    if count == 3 and sized and has_places and not in_a_row:
        return
    is_open = count == 2 and not in_a_row and (sized or not has_places)
    for rising in (
        (members[::-1], members)
        if is_open
        else (members[:: -1 if count == 2 and not in_a_row else 1],)
    ):
        order = tuple(f"{a} < {b}" for a, b in pairwise(rising))
        conditions = signs + (order if sized and not in_a_row else ())
        yield Unknowns(members, _roles(members, rising), note, kind, conditions, facts)


def _roles(members: Sequence[str], rising: Sequence[str]) -> dict[str, str]:
    held = [f"({each})" for each in members]
    small, large = f"({rising[0]})", f"({rising[-1]})"
    roles = dict(zip(_PLACES, members, strict=False)) | {
        "smaller": small,
        "larger": large,
        "sum": " + ".join(held),
        "product": "*".join(held),
        "mean": f"({' + '.join(held)})/{len(held)}",
        "squares": " + ".join(f"{each}^2" for each in held),
        "reciprocals": " + ".join(f"1/{each}" for each in held),
    }
    if len(members) == 2:
        roles |= {"difference": f"{large} - {small}", "gap_of_squares": f"{large}^2 - {small}^2"}
        roles |= {"one": members[0], "other": members[1]}
    if len(members) % 2:
        roles["middle"] = rising[len(members) // 2]
    return {role: f"({text})" for role, text in roles.items()} | {"all": ", ".join(members)}
