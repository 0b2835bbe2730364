"""Find telephone numbers. Any ten digits could be one, so what stands beside them decides."""

import re

# Whose national forms are tried. A number that starts with + is known anywhere.
REGIONS = ("GB", "US", "IN", "AU", "NG", "ZA")

_MANY_DIGITS = re.compile(r"\d(?:[ ().-]{0,2}\d){7}")
_INTRODUCED = re.compile(
    r"\b(numbers?|num|no|phone|mobile|mob|cell|tel|whatsapp|wa|call|text|txt|ring|dial|contact"
    r"|message|msg|reach)\b(\W+(is|its|it's|me|us|him|her|my|mum|mom|dad|on|at))*[ :.-]*$",
    re.IGNORECASE,
)
_ABOUT_NUMBERS = re.compile(
    r"\b(divisible|divide\w*|digits?|prime|factors?|multiples?|round\w*|remainder|place value"
    r"|in words|standard form|scientific|square|binary|(think|thinking) of a number)\b",
    re.IGNORECASE,
)
_SUM_BEFORE = re.compile(r"([\d)=+*/^×÷$£€₹-]|(?<![\w'’])[b-hj-z]) ?$|\d[.,]$")
_SUM_AFTER = re.compile(r" ?[=+*/^×÷%]| ?- ?\d|[.,]\d")


def mask_phones(text: str) -> str:
    if not _MANY_DIGITS.search(text):
        return text
    from phonenumbers import Leniency, PhoneNumberMatcher, is_valid_number

    for region in REGIONS:
        for found in reversed(list(PhoneNumberMatcher(text, region, Leniency.POSSIBLE))):
            before, after = text[: found.start], text[found.end :]
            if _is_a_phone(found.raw_string, is_valid_number(found.number), before, after):
                text = f"{before}[phone]{after}"
    return text


def _is_a_phone(written: str, is_valid: bool, before: str, after: str) -> bool:
    before = before[-80:]
    if _SUM_BEFORE.search(before) or _SUM_AFTER.match(after) or " - " in written:
        return False
    if written.startswith("+"):
        return True
    if not is_valid or _ABOUT_NUMBERS.search(f"{before} {after[:80]}"):
        return False
    return bool(_INTRODUCED.search(before) or re.match(r"\(?0[2-9]\d*[ )]", written))
