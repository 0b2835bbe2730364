"""Tell a run of letters that is maths (xsinx, nRT) from an ordinary word (using, the)."""

import re

from core.maths.notation.signs import BARE_FUNCTIONS, CONSTANTS, FUNCTIONS, GREEK, WORD_SIGNS

# Spelt out, the shortest Greek names are as likely to be products: xi, mu, nu.
_GREEK_NAMES = {name for name in GREEK if len(name) > 2}
_NAMES = sorted([*BARE_FUNCTIONS, "pi"], key=lambda name: (-len(name), name))
_NAME = re.compile(f"((?i:{'|'.join(_NAMES)})|{'|'.join(sorted(_GREEK_NAMES))})")
# What may touch a name: the x of xsinx on its left, and the x on its right.
_COEFFICIENT = re.compile(r"[a-np-zA-Z]?|[abd][bxy]|[b-df-hj-np-tv-z][xy]|[A-Z]{2}")
_ARGUMENT = re.compile(r"(?:[abkmnpqwix]?[xyzt]|[a-ehikmnp-su-w]|rh|rl|[A-Z]{1,2})?(?:d[xyztuv]?)?")

# Words that the shape of a product would otherwise let through.
_WORDS = frozenset(
    """
    aw cm do dp dr eh eq er ew ez ft gg go ha he hi hm ho hr hz ie if im in is kg km lb ll lo me ml
    mm mr no of oh ok on or ow oz sf so to uh um up ur us ve vs we ya ye yo act amp amy ans ant any
    api apt art bad bay bbc bcz brb btw cab cad cry cya dab day dps dry dvd fly fry gcd gcf gps gtg
    gym hcf hrs ink jpg kgs kin kmh kph lbs lcd lcm lhs lmk mph mrs ngl nix nth nvm pdf pie pin pip
    pis pit pls plz png pts rhs rly shy sky sly smh sms spy sqd sqr sry tbd tbh thx tks try txt why
    wrt wtf wth yds yin yrs blog chip clog cots html hymn logs myth pics secs sine sink sins spin
    stan tank tans taut thks thnx tysm blogs stand
    """.split()
)
# Words on their own, but products when they sit among signs: v = u + at.
_WORDS_ALONE = frozenset("at as an am ah by my be it ex eg np pm gm gn ty id ta cost".split())
_AFTER_A_NUMBER = re.compile(r"(?:1 ?st|2 ?nd|3 ?rd|\d ?th|\d (?:mg|ms|yd|sq|am|pm))$")

_LONGEST_PRODUCT = 4
_ALPHABETS = (set("abcdxyz"), set("uvwxyz"), set("iknxyz"))


def split_letters(run: str, *, before: str = "", after: str = "") -> list[str] | None:
    """Cut a run into single letters and names, or return None if it is a word.

    `before` and `after` are the text on either side of it.
    """
    if _is_listed_word(run, before, after):
        return None
    if run.lower() in _GREEK_NAMES and run != "Delta":
        return [run.lower()]
    if len(run) > 1 and run.endswith("e") and re.match(r"[\^ˣ⁻²³]", after):
        rest = split_letters(run[:-1], before=before, after=after)
        return rest and [*rest, "e"]
    first, *rest = _NAME.split(run)
    if not rest:
        return list(run) if _is_product(run) else None
    if not _COEFFICIENT.fullmatch(first) or not all(map(_ARGUMENT.fullmatch, rest[1::2])):
        return None
    pieces = list(first)
    for name, letters in zip(rest[::2], rest[1::2], strict=True):
        pieces += [name, *letters]
    return pieces


def reads_as_product(run: str, *, before: str, after: str) -> bool:
    """Say whether these letters, printed together, read back as their product."""
    is_name = any(run.lower() in names for names in (WORD_SIGNS, CONSTANTS, FUNCTIONS))
    return not is_name and split_letters(run, before=before, after=after) == list(run)


def _has_the_case_of_a_word(run: str) -> bool:
    return run.islower() or run.isupper() or run.istitle()


def _is_listed_word(run: str, before: str, after: str) -> bool:
    if not _has_the_case_of_a_word(run):
        return False
    if _AFTER_A_NUMBER.search(before[-2:] + run):
        return True
    if run.lower() in _WORDS_ALONE:
        return not _is_among_signs(before, after)
    return run.lower() in _WORDS


def _is_among_signs(before: str, after: str) -> bool:
    if re.match(r"[\^²³_]|[-+−=/*]\S| [-+−] ", after):
        return True
    follows_a_sign = re.search(r"(?:[-+−=/*×·({] ?|[\d)}²³½])$", before[-2:])
    return bool(follows_a_sign) and not re.match(r" [\w(]", after)


def _is_product(run: str) -> bool:
    if len(run) <= 2 or re.fullmatch(r"[t-z]{1,2}d[t-z]|([b-df-z])d\1", run):
        return True
    if len(run) > _LONGEST_PRODUCT or len(set(run)) < len(run):
        return False
    letters = run.lower()
    if not _has_the_case_of_a_word(run) or any(set(letters) <= each for each in _ALPHABETS):
        return True
    in_order = list(letters) == sorted(letters)
    return not re.search("[aeiou]", letters.removeprefix("a") if in_order else letters)
