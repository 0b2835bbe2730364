"""Reads a question that comes with options: as a plain question, or as a test of each option."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from core.maths import notation, tree
from core.maths.errors import MathsError, NotMaths
from core.maths.options import TEST_OPTIONS, Option, Options
from core.maths.requests.asides import word_class, words_of
from core.maths.requests.doubt import Found
from core.maths.requests.items import Items
from core.maths.requests.parts import unlisted
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.tree import Node
from core.maths.units import CURRENCIES

Read = Callable[[str], Found]

_THESE = r"(?:(?:one )?of (?:the following|these|the (?:options|choices)(?: below)?) ?)"
_THING = r"(?:(?:number|value|expression|fraction|option|answer|choice|point|ordered pair|pair)s? )"
_WHICH = rf"\b(?:which|what) {_THESE}?{_THING}?(?:below )?"
_ABOVE = (
    r"the (?:given )?(?:expression|equation|inequality|system(?: of \w+)?)(?: shown)?(?: above)?"
)
_PLAINLY = tuple(
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), plainly)
    for pattern, plainly in (
        (r"\s+(?:\?\$|\$ ?\?)", "$?"),
        (r"\?\$", "$?"),
        (r"(?<=\$\$)(?=[A-Z][a-z])", " "),
        (r"\b(?:choose|select|circle|tick|pick) the (?:correct|right|best) \w+[.:]?", ""),
        (r"\A(?:true or false|yes or no)\b[?:.]?", ""),
        (r"\b(?:options|choices|answer choices)\s*:?\s*\Z", ""),
        (r",? from (?:the|these) (?:given |following )?(?:numbers|options|choices|list)\b", ""),
        (r",? for all (?:real )?values of \$?[a-z]\$?", ""),
        (rf"{_WHICH}(?:is|are) (?:equal|equivalent|the same) (?:to|as)(?: {_ABOVE})?", "simplify"),
        (rf"{_WHICH}(?:equals|has the same value as)", "simplify"),
        (rf"{_WHICH}(?:is|are|represents?|gives?|shows?) (?:all )?(?=the |an? )", "what is "),
        (r"\bfor what values? of (\S+) is (.+) equal to ([^?]+)", r"solve \2 = \3 for \1"),
        (r"\b(?:an?|one|the) (?:possible )?(value of)\b", r"the \1"),
        (r"\bpossible (values of \S+) that satisf(?:y|ies)", r"\1 for"),
        (r"\b(?:a|one) (solution|root|zero) (?:of|to|for)\b", r"the \1s of"),
        (r"\b(?:is )?(?:closest to|the best (?:approximation|estimate) (?:of|for|to))", "is"),
    )
)
# An unfinished sentence, which an option completes: "If 2x = 6, then x + 1 is".
_UNFINISHED = re.compile(
    r"(?:(?P<given>.*)(?:,? then|[,.]) +)?(?P<wanted>.+?)\s*(?:\b(?:is equal to|is equivalent to"
    r"|equals|is|are|will be|simplifies to)(?: approximately| about)?|=)\s*[:_.?]*",
    re.IGNORECASE | re.DOTALL,
)
_A_SOLUTION = re.compile(
    rf"(?P<before>.*?){_WHICH}(?:of \$?[a-z]\$? )?(?:(?:is|are) (?P<not>not )?"
    rf"(?:an?|the) (?:solution|root) (?:of|to|for)"
    r"|(?P<fails>does not )?(?:satisf(?:y|ies)|lies? on))(?P<after>.*)",
    re.IGNORECASE | re.DOTALL,
)
_A_TRUTH = re.compile(
    rf"(?:which {_THESE}?(?:\w+ )?is|(?:select|choose|pick) the) (?P<not>not )?"
    r"(?:true|correct|(?P<fails>false|incorrect))(?: statement)?\W*",
    re.IGNORECASE,
)
_AN_EXTREME = re.compile(
    rf"{_WHICH}(?:is|has) (?:the )?(?:(?P<most>greatest|largest|biggest)|least|smallest)"
    r"(?: value| number)?\W*",
    re.IGNORECASE,
)
_A_PROPERTY = re.compile(rf"{_WHICH}is (?P<not>not )?(?P<property>.+?)[\s?.:]*", re.IGNORECASE)
_NONE = {
    "of these": re.compile(r"none(?: of (?:these|the above|them|the other\w*))\W*", re.IGNORECASE),
    "exists": re.compile(r"(?:there (?:is|are) )?no (?:such|real|solution|value).*", re.IGNORECASE),
}
_TRUTHS = dict.fromkeys(("true", "yes"), tree.Const("true")) | dict.fromkeys(
    ("false", "no"), tree.Const("false")
)
_WITH_UNIT = re.compile(
    rf"(?P<sign>[{re.escape(''.join(CURRENCIES))}]|Rs\.?)? ?(?P<size>[-−]?\d[\d,./ ]*?)"
    r"(?: (?P<unit>[A-Za-z][A-Za-z ./]*(?:\^?[23]|[²³])?)|(?P<short>[ck]m[²³]?))?\.?"
)


def has_options(items: Items) -> bool:
    """Tell options from parts, which have instructions, or a stem that leads into each."""
    stem = [token for token, _ in words_of(items.stem) if token.word != ","]
    asking = word_class("asking") - {"is", "are"}
    if not stem or any(
        words_of(text)[0][0].word in asking | {"hence"} for text in items.texts if words_of(text)
    ):
        return False
    has_maths = any(token.maths for token in stem)
    is_choosing = any(token.word in ("which", "select", "choose", "pick") for token in stem)
    leads_in = stem[-1].word in asking | {"of", "for", "when", "if", "at", "where", "in", "into"}
    return is_choosing or ((has_maths or items.labels[0] == "A") and not leads_in)


def read_choice(items: Items, conventions: Conventions, read: Read) -> tuple[Found, Options]:
    """Give the task, and the options that its answer is to be found among."""
    each = tuple(
        _with_remainder(label.upper(), text, items.stem)
        or _option(label.upper(), text, conventions)
        for label, text in zip(items.labels, items.texts, strict=True)
    )
    stem = items.stem
    options = Options(
        each,
        any_member=bool(re.search(r"\b(?:an?|one) (?:possible|solution|root|zero|value)\b", stem)),
        closest=bool(re.search(r"closest|approximat|\bbest\b|\bnearest to\b", stem)),
    )
    if len({option.unit for option in each if option.maths}) > 1:
        raise NotMaths("I can't compare options that are in different units.")
    with suppress(MathsError):
        if tested := _tested(stem, each, read):
            return {tested: ()}, options
    faults = []
    for question in plain_questions(stem, each):
        try:
            return read(question), options
        except MathsError as fault:
            faults.append(fault)
    raise NotMaths(str(faults[0]))


def plain_questions(stem: str, options: tuple[Option, ...] = ()) -> Iterator[str]:
    """Word the stem as it would be with no options."""
    if (extreme := _AN_EXTREME.fullmatch(stem)) and (values := _all_maths(options)):
        yield f"{'max' if extreme['most'] else 'min'}({', '.join(map(notation.plain, values))})"
    for pattern, plainly in _PLAINLY:
        stem = pattern.sub(plainly, stem).strip()
    if unfinished := _UNFINISHED.fullmatch(stem):
        wanted = unfinished["wanted"] + "$" * (unfinished["wanted"].count("$") % 2)
        yield f"{unfinished['given'] or ''}, find {wanted}".lstrip(", ")
    yield stem


def _with_remainder(letter: str, text: str, stem: str) -> Option | None:
    """Read "15 remainder 3" with the question's own divisor."""
    written = re.fullmatch(r"([\d,]{1,9}) ?(?:r|rem|remainder)\.? ?(\d{1,9})", text, re.IGNORECASE)
    divisors = re.findall(r"(?:[÷/]|divided by) ?(\d{1,9})\b", stem)
    if not written or len(divisors) != 1:
        return None
    whole = int(written[1].replace(",", "") or 0)
    return Option(letter, text, tree.Mixed(whole, int(written[2]), int(divisors[0])))


def _option(letter: str, text: str, conventions: Conventions) -> Option:
    if says := next((what for what, shape in _NONE.items() if shape.fullmatch(text)), ""):
        return Option(letter, text.rstrip(".").replace("$", ""), says_none=says)
    if truth := _TRUTHS.get(text.lower().rstrip(".")):
        return Option(letter, text, truth)
    bare = re.sub(r"^\$(.*)\$$", r"\1", text).replace("\\$", "$")
    measure = _WITH_UNIT.fullmatch(bare)
    unit = (measure["sign"] or measure["unit"] or measure["short"] or "") if measure else ""
    if (
        measure
        and (measure["sign"] or len(unit) > 1 or unit in ("m", "g", "s"))
        and not (set(unit.split()) & {"pi", "and", "or", "over", "remainder"})
    ):
        with suppress(MathsError):
            size = notation.parse(measure["size"], conventions)
            return Option(letter, bare, size, "₹" if unit.startswith("Rs") else unit)
    with suppress(MathsError):
        words = re.sub(r"(?<=\d) and (?=\d+ over)", " ", text).replace(" over ", "/")
        return Option(letter, text, notation.parse(words, conventions))
    return Option(letter, text)


def _all_maths(options: tuple[Option, ...]) -> list[Node]:
    values = [option.maths for option in options if option.maths]
    return values if len(values) == len(options) else []


def _tested(stem: str, options: tuple[Option, ...], read: Read) -> Task | None:
    values, condition = _all_maths(options), None
    if not values:
        return None
    if asked := _A_SOLUTION.fullmatch(stem):
        rest = re.sub(
            r"(?i)\bthe (?:line|curve|graph of)\b", "", f"{asked['before']} {asked['after']}"
        )
        (solving,) = read(f"solve {rest.replace('?', ' ')}")
        statements = (*solving.given, *solving.conditions)
        condition = statements[0] if len(statements) == 1 else tree.Logic("and", statements)
        questions = [notation.plain(_put_in(condition, value)) for value in values]
    elif asked := _A_TRUTH.fullmatch(stem):
        questions = [notation.plain(value) for value in values if not tree.variables(value)]
    elif asked := _A_PROPERTY.fullmatch(stem):
        if re.match(r"(?i)the |equal|equivalent", asked["property"]):
            return None
        questions = [f"is {notation.plain(value)} {asked['property']}" for value in values]
    else:
        return None
    tests = [task for question in questions for task in read(question)]
    if len(tests) != len(values):
        return None
    fails = bool(asked["not"]) != bool(asked.groupdict().get("fails"))
    task = Task.of(TEST_OPTIONS, options=values, condition=condition)
    return replace(task, parts=tuple(tests), choices=(("wanted", "fails" if fails else "passes"),))


def _put_in(condition: Node, option: Node) -> Node:
    """Put a value, a point or "x = 1, y = 2" in place of the letters."""
    letters = tree.variables(condition)
    pieces = option.items if isinstance(option, tree.Group) else unlisted(option)
    named = {
        p.sides[0]: p.sides[1] for p in pieces if isinstance(p, tree.Relation) and p.signs == ("=",)
    }
    values: dict[Node, Node] = named or dict(zip(letters, pieces, strict=False))
    filled = tree.substitute(condition, values)
    is_plain = not any(isinstance(value, tree.Relation | tree.Logic) for value in values.values())
    if len(pieces) != len(letters) or tree.variables(filled) or not is_plain:
        raise NotMaths("That option does not give a value for each letter.")
    return filled
