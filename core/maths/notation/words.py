"""Tell a run of letters that is maths (xsinx, nRT) from an ordinary word (using, the)."""

import re

from core.maths.notation.signs import BARE_FUNCTIONS, CONSTANTS, FUNCTIONS, GREEK, WORD_SIGNS

# Spelt out, the shortest Greek names are as likely to be products: xi, mu, nu.
_GREEK_NAMES = [name for name in GREEK if len(name) > 2]
_NAMES = sorted([*BARE_FUNCTIONS, "pi"], key=len, reverse=True)
_NAME = re.compile(f"({'|'.join(_GREEK_NAMES)}|(?i:{'|'.join(_NAMES)}))")

# Words that the shape of a product would otherwise let through.
_WORDS = frozenset(
    """
    is of to hi if so no ok me we do go up us he in on or oh yo ya ye ur im id ty eh um uh er ha
    hm aw ew ow ex eg ie vs pm gm gn gg np ez lo ta ho eq qs dp sf
    cm km kg mm ml hr ft lb oz
    act ant any apt art amp ans bay cab why try cry dry fly fry shy sky spy sly gym myth hymn
    pls plz thx thnx tks thks tysm brb btw tbh smh ngl wtf wth bcz cya lmk nvm rly sry
    gtg pfft psst wrt lhs rhs mph kph kmh hrs lbs yds yrs pts hcf gcf gcd lcm lcd sqr sqd tbd
    pin pit pie pig pip pis api spin sink tank sine sins tans logs secs cots tang
    bad dab day cad ink kin nix yin
    """.split()  # noqa: SIM905
)
# Words on their own, but products when they sit among signs: v = u + at.
_WORDS_ALONE = frozenset({"at", "as", "an", "am", "ah", "by", "my", "be", "it", "cost"})
_AFTER_A_NUMBER = re.compile(r"(?:1 ?st|2 ?nd|3 ?rd|\d ?th|\d (?:mg|ms|yd|sq|am))$")

_LONGEST_PRODUCT = 4
_ALPHABETS = (set("abcdxyz"), set("uvwxyz"), set("iknxyz"))
_ARGUMENT = re.compile(
    r"(?:[abkmnpqwi]?[xyztuv]|xy|[abcdhkmnpqrsw]|[ie]|[A-Z]{1,2})?(?:[xy]?e|d[a-z])?"
)


def split_letters(run: str, *, before: str = "", after: str = "") -> list[str] | None:
    """Cut a run into single letters and names, or return None if it is a word.

    `before` and `after` are the text on either side of it.
    """
    if _is_listed_word(run, before, after):
        return None
    first, *rest = _NAME.split(run)
    if not rest:
        return list(run) if _is_product(run, after) else None
    if not _is_coefficient(first) or not all(map(_ARGUMENT.fullmatch, rest[1::2])):
        return None
    pieces = list(first)
    for name, letters in zip(rest[::2], rest[1::2], strict=True):
        pieces += [name, *letters]
    return pieces


def _is_listed_word(run: str, before: str, after: str) -> bool:
    word = run.lower()
    if run[1:] not in (word[1:], run[1:].upper()) or (run[0].islower() and run != word):
        return False
    if _AFTER_A_NUMBER.search(before[-2:] + run):
        return True
    if word in _WORDS_ALONE:
        return not _is_among_signs(before, after)
    return word in _WORDS


def _is_among_signs(before: str, after: str) -> bool:
    if re.match(r"[\^²³_]|[-+−=/*]\S| [-+−] ", after):
        return True
    return bool(re.search(r"(?:[-+−=/*×·({] ?|[\d)}²³½])$", before[-2:])) and not re.match(
        r" [\w(]", after
    )


def _is_product(run: str, after: str) -> bool:
    if run.endswith("e") and re.match(r"[\^ˣ⁻²³]", after):
        run = run[:-1]
    if re.search("d[xytu]$", run):
        run = run[:-2]
    if len(run) <= 2:
        return True
    if len(run) > _LONGEST_PRODUCT or len(set(run)) < len(run):
        return False
    if not (run.islower() or run.isupper() or run.istitle()):
        return True
    letters = run.lower()
    if any(set(letters) <= alphabet for alphabet in _ALPHABETS):
        return True
    in_order = list(letters) == sorted(letters)
    return not re.search("[aeiou]", letters.removeprefix("a") if in_order else letters)


def _is_coefficient(letters: str) -> bool:
    return letters in ("e", "i", "u") or bool(re.fullmatch("(?i)[^eiou]{0,2}", letters))


def reads_as_product(run: str, *, before: str, after: str) -> bool:
    """Say whether these letters, printed together, read back as their product."""
    is_name = any(run.lower() in names for names in (WORD_SIGNS, CONSTANTS, FUNCTIONS))
    return not is_name and split_letters(run, before=before, after=after) == list(run)
