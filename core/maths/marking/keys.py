"""Read a key as a teacher writes it, and find its type from it and from the question."""

import re
from dataclasses import replace

from core.maths import tree
from core.maths.marking import demands as asked
from core.maths.marking.answers import Answer, bare, read_answer, without_reason
from core.maths.marking.expected import Expected
from core.maths.marking.lists import labelled, splittings
from core.maths.marking.ratios import terms
from core.maths.marking.times import read_time
from core.maths.results import Key

STORY_WORDS = 4
_NUMBER = r"-?\d+(?:\.\d+)?"
_ALSO = re.compile(
    r"[,;]? [(\[]?(?:also )?(?:accept|allow|condone):? (.+?)[)\]]?$|\s\(or (.+)\)$", re.I
)
_RANGE = re.compile(rf"(?:\w+ )*?({_NUMBER})(?: to | ?[-–] ?| and )({_NUMBER})\D*")
# What a mark scheme writes round an answer.
_NOTES = re.compile(
    r"^awrt |,? \(?(?:o\.?e\.?|cao|isw|or equivalent|in (?:any|either) order)\)?$"
    r"| ?(?:\[\d+(?: marks?)?\]|\(\d+ marks?\))$(?<=[^\d]\]|s\)|k\))| \[\d\]$"
    r"|(?:(?<=^yes)|(?<=^no)|(?<=^true)|(?<=^false)) ?[-–,:;.] .+",
    re.IGNORECASE,
)
_THOUSANDS = re.compile(r"(?<![\d,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")


def expected_of(key: Key) -> list[Expected]:
    """List the answers that earn the mark, the key's own first."""
    text, others = key.text.strip(), list(key.also_right)
    spans = []
    if also := _ALSO.search(text):
        text, allowed = text[: also.start()], also[1] or also[2]
        if span := _RANGE.fullmatch(allowed):
            spans.append((float(span[1]), float(span[2])))
        else:
            others += re.split(" or ", allowed)
    main, *rest = (_expected(each, key) for each in (text, *others))
    for low, high in spans:
        middle = _expected(
            f"{(low + high) / 2:.12g}", replace(key, tolerance=round((high - low) / 2, 12))
        )
        unit = main.keys[0].unit if main.keys else None
        rest.append(replace(middle, keys=tuple(replace(each, unit=unit) for each in middle.keys)))
    return [main, *rest]


def _expected(written: str, key: Key, is_part: bool = False) -> Expected:
    text = without_reason(_NOTES.sub("", written)).strip()
    readings = _readings(text, key)
    demands = asked.of_wording(key.question, readings[0].unit if readings else None)
    found = Expected(demands, readings, text, tolerance=key.tolerance, conventions=key.conventions)
    if _is_time(text, demands):
        return replace(found, demands=replace(demands, type="time"), keys=())
    if ":" in text and terms(text):
        return replace(found, demands=replace(demands, type="ratio"))
    if demands.says(r"\bin words\b"):
        return replace(found, demands=replace(demands, type="word"), keys=())
    if not is_part and (parts := _parts(text, key, readings)):
        is_ordered = demands.says(asked.ORDERED) and not re.search(r"(any|either) order", written)
        is_free = not is_ordered and (not key.question or "order" in written)
        kind = replace(demands, type="list" if is_ordered else "set" if is_free else "value")
        return replace(found, demands=kind, parts=parts)
    if not readings or _is_a_word(text, readings):
        return replace(found, demands=replace(demands, type="word"))
    return found


def _readings(text: str, key: Key) -> tuple[Answer, ...]:
    """Read a key. In it, 1,330 is over a thousand, and only doubtfully a decimal."""
    readings = read_answer(text, key.conventions)
    if measured := [each for each in readings if each.may_be_letter and _is_a_unit(text, key)]:
        readings = [replace(each, may_be_letter=False) for each in measured]
    if not _THOUSANDS.search(text) or not readings:
        return tuple(readings)
    if readings[0].unit:
        return (readings[0],)
    return (readings[0], *(replace(each, doubtful=True) for each in readings[1:]))


def _is_a_unit(text: str, key: Key) -> bool:
    """Tell 50p and 12m from algebra, by whether the question is a story."""
    is_story = len(re.findall(r"\b[A-Za-z]{2,}\b", key.question)) >= STORY_WORDS
    letter = re.findall("[A-Za-z]", text)[-1]
    is_defined = re.search(rf"(?<![\w'’./])(?<!\d ){letter}\b", key.question)
    return is_story and not is_defined and not re.search(asked.ALGEBRA, key.question, re.IGNORECASE)


def _is_a_word(text: str, readings: tuple[Answer, ...]) -> bool:
    """Spot "Tom" and "SAS", which the grammar takes for products of letters."""
    meaning = readings[0].meaning
    return len(text) > 2 and text.isalpha() and isinstance(meaning, tree.Mul)


def _is_time(text: str, demands: asked.Demands) -> bool:
    if not read_time(text) or demands.says(r"\bratio\b"):
        return False
    is_marked = re.search(
        r"\d ?[ap]\.?m|^0\d:|clock|noon|midday|midnight|past", text, re.IGNORECASE
    )
    return bool(is_marked or (":" in text and demands.says(rf"{asked.CLOCK}|\d:\d\d")))


def _parts(text: str, key: Key, readings: tuple[Answer, ...]) -> tuple[Expected, ...]:
    """Part a key into its values, unless it is one thing, or a statement that is marked whole."""
    whole = readings[0].meaning if readings else None
    is_ordered = re.search(asked.ORDERED, key.question, re.IGNORECASE)
    nodes = list(tree.walk(whole)) if isinstance(whole, tree.Node) else []
    is_chain = isinstance(whole, tree.Relation) and is_ordered and not tree.variables(whole)
    is_several = isinstance(whole, tree.Logic) or (
        isinstance(whole, tree.Group) and whole.kind == "list"
    )
    is_statement = any(isinstance(n, tree.Relation) for n in nodes) and not re.search(
        r"[A-Za-z]{3} ?=", text
    )
    has_unit = any(each.unit for each in readings)
    if whole is not None and not is_chain:
        if not is_several or is_statement or not (key.question or has_unit):
            return ()
        if " or " in text and not has_unit:
            return ()
    for pieces in splittings(text):
        named = [labelled(piece) for piece in pieces]
        parts = [replace(_expected(value, key, True), label=label) for label, value in named]
        is_spaced = pieces == bare(text).split() and not re.fullmatch(r"[-\d./ ]+", text)
        if not is_spaced and all(p.keys or p.text.isalpha() for p in parts):
            return tuple(parts)
    return ()
