"""Tell what the words above some questions add to them from what is said of the whole sheet."""

import re
from collections.abc import Iterator, Sequence

from core.media.worksheets import wording
from core.media.worksheets.pictures import PICTURE

_THINGS = (
    r"(?:(?:linear|quadratic|algebraic|definite|indefinite) )?(?:equation|expression|inequalit(?:y|"
    r"ie)|function|fraction|number|decimal|percentage|integral|limit|sum|calculation|problem|"
    r"question|exercise|bracket|quadratic|polynomial|product|surd)s?"
)
_THESE = r"(?:(?:each|all) of )?(?:the following|these)|each(?: one)?"
_STAND_IN = re.compile(
    rf" (?:(?:{_THESE}) {_THINGS}|the {_THINGS}(?<=s)|{_THESE})(?: below)?"
    r"(?=[.,:]|$| (?:as|to|by|in|for|using|with|into|fully|completely|when|giving|correct)\b)",
    re.IGNORECASE,
)
_FOR_QUESTIONS = re.compile(r"^(?:for|in) (?:questions|exercises|problems) [-–\d to]+[,:]\s*", re.I)
_LEAD = re.compile(
    r"^(?:instructions?|directions?|note|unless (?:\w+ ){0,2}otherwise(?: \w+)?)[,:.]\s*", re.I
)
# How to sit the paper, and not what to work out.
_CONDUCT = re.compile(
    r"\b(?:exercise books?|(?:your|the) (?:book|notebook|notes|name|teacher|partner|work(?:ing)?)"
    r"|(?:answer|separate) (?:sheet|paper|booklet)|spaces? (?:provided|below)|calculators?"
    r"|(?:in|use|with)(?: an?)?(?: black| blue| HB)? (?:pen|pencil|ink)\b|partial credit|credits?"
    r"|(?:full|total|no) (?:marks|points)|(?:is|are) worth \d+ (?:marks?|points?)|marks for"
    r"|(?:total(?: is| of|:)?|out of) \d+ (?:marks|points)|marks (?:are|will|available)"
    r"|(?:you (?:will )?have|allowed|time:?) \d+ (?:minutes|hours?)|time allowed"
    r"|hand(?:ed)? (?:it |this )?in|due (?:on|by|date|\w+day|\d)|(?:in|with) (?:pairs|silence)"
    r"|this (?:paper|test|exam|quiz|sheet|worksheet|homework|assignment|part|section|review)"
    r"|(?:all|every|each|any|\d+|these|following)(?: the| of the)? questions?(?! below)"
    r"|^(?:do|complete|finish|bring|submit) .*\b(?:for|by|before|on) (?:\w+day|tomorrow|next)"
    r"|drawn (?:to scale|accurately)|carefully|neatly|independently|check your)\b",
    re.IGNORECASE,
)
_FORM = re.compile(
    r"(?:give|write|leave|round|express|simplify) (?:all |each |your |the |final )*answers?\b"
    r"(?! (?:on|in the|next|below|clearly))|(?:all |your |the |each )*answers? (?:should|must)\b",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b[a-z]\.[a-z]\.)\s+(?=[A-Z\[])")
_ASIDE = re.compile(r"\(([A-Z][a-z]+ [^()]{10,})\)\.?$")
_SHOWN = re.compile(r"\b(?:diagram|graph|figure|picture|table|chart|grid|shown)s?\b", re.IGNORECASE)
_LONGEST = 600  # characters
_SHORT = 6  # words
# A title is often the only instruction that a sheet has.
_TITLES = {
    "factorising": "Factorise",
    "factorizing": "Factorise",
    "factoring": "Factorise",
    "expanding": "Expand",
    "simplifying": "Simplify",
    "differentiation": "Differentiate",
    "integration": "Integrate",
}


def instruction_in(lines: Sequence[str]) -> str:
    """Keep what the questions below need from the lines above them: no titles, no rubric."""
    sentences = list(_sentences(lines))
    is_rubric = sum(map(_is_conduct, sentences)) > max(1, len(sentences) / 3)
    shows = any(_SHOWN.search(PICTURE.sub("", each)) for each in sentences if _is_needed(each))
    kept = [
        each
        for each in sentences
        if (shows if PICTURE.fullmatch(each) else _is_needed(each))
        and not (is_rubric and _is_wordy(each))
    ]
    if sum(map(len, kept)) > _LONGEST:  # a lesson, of which only the end is about the questions
        kept = kept[max((at for at, each in enumerate(kept) if wording.asks(each)), default=0) :]
    named = {_TITLES[word] for line in lines for word in line.lower().split() if word in _TITLES}
    is_mixed = any(re.search(r"\band\b|&|solv|equations", line, re.IGNORECASE) for line in lines)
    if len(named) == 1 and not is_mixed and all(map(_FORM.match, kept)):
        kept.insert(0, named.pop())
    return " ".join(
        [each if re.search(r"[.:,?!\]]$", each) else f"{each}." for each in kept[:-1]] + kept[-1:]
    )


def form_of_every_answer(lines: Sequence[str]) -> str:
    """Give what some lines say of the form of the answers, and nothing else."""
    return _parted(instruction_in(lines))[1]


def with_form(instruction: str, form: str) -> str:
    """Add the whole sheet's form of answer to a section that names none."""
    if not form or _parted(instruction)[1]:
        return instruction
    return f"{instruction.rstrip('.:')}. {form}" if instruction else form


def _sentences(lines: Sequence[str]) -> Iterator[str]:
    paragraphs: list[str] = []
    for above, line in zip(["", *lines], lines, strict=False):
        is_cut = len(above.split()) > 8 and above[-1] not in ".?!:]"
        if paragraphs and above and line and (line[0].islower() or is_cut):
            paragraphs[-1] += f" {line}"
        elif line:
            paragraphs.append(line if (rest := wording.after_heading(line)) is None else rest)
    for paragraph in paragraphs:
        if (aside := _ASIDE.search(paragraph)) and wording.commands(aside[1]):
            paragraph = f"{paragraph[: aside.start()]}\n{aside[1].rstrip('.')}."
        for part in paragraph.splitlines():
            for sentence in _SENTENCE_END.split(_FOR_QUESTIONS.sub("", part.strip())):
                rest = _LEAD.sub("", sentence)
                yield rest[:1].upper() + rest[1:] if rest != sentence else sentence


def _is_conduct(sentence: str) -> bool:
    is_about_maths = wording.has_maths(sentence) or _FORM.match(sentence)
    has_a_task = wording.commands(sentence) and _STAND_IN.search(sentence)
    return bool(_CONDUCT.search(sentence)) and not is_about_maths and not has_a_task


def _is_needed(sentence: str) -> bool:
    is_prose = sentence.endswith((".", ":", ",", "]")) or len(sentence.split()) > 8
    has_givens = is_prose and (re.search(r"\d", sentence) or _SHOWN.search(sentence))
    is_maths = wording.has_maths(sentence) or wording.asks(sentence) or _FORM.match(sentence)
    return bool(is_maths or has_givens) and not _is_conduct(sentence) and not _is_title(sentence)


def _is_title(sentence: str) -> bool:
    """Tell "Order of Operations" and "Factor Theorem" from "Expand and Simplify"."""
    words = re.findall(r"[A-Za-z]{4,}", sentence)
    if len(words) < 2 or sentence[-1] in ".:?" or any(word.islower() for word in words):
        return False
    is_a_command = all(map(wording.commands, words)) or wording.speaks_of_several(sentence)
    return not is_a_command and not wording.has_maths(sentence)


def _is_wordy(sentence: str) -> bool:
    return len(sentence.split()) > _SHORT and not (
        wording.has_maths(sentence) or _FORM.match(sentence) or _STAND_IN.search(sentence)
    )


def both(outer: str, inner: str) -> str:
    """Put a section's instruction with the opening words of a question that has parts."""
    if inner and wording.asks(inner):
        lead, forms = _parted(outer)
        return " ".join(filter(None, (_givens(lead), inner, forms)))
    return f"{outer} {inner}".strip()


def together(instruction: str, text: str) -> str:
    """Make one question: "Write each fraction as a decimal" and "3/4" give "Write 3/4 as a ..."."""
    lead, forms = _parted(instruction)
    question = _led(lead, text) if lead and text else lead or text
    if not forms or _FORM.search(text):
        return question
    return f"{question}{'' if question[-1:] in '.?' else '.'} {forms}"


def _parted(instruction: str) -> tuple[str, str]:
    """Set apart the sentences about the form of the answer, which come last."""
    sentences = re.split(rf"{_SENTENCE_END.pattern}|(?<=:) (?=[A-Z])", instruction)
    forms = [each.rstrip(".:") + "." for each in sentences if _FORM.match(each)]
    by_subject = {each.rstrip("s.").rpartition(" ")[2]: each for each in forms}  # said twice
    lead = " ".join(each for each in sentences if not _FORM.match(each))
    return lead, " ".join(by_subject.values())


def _givens(lead: str) -> str:
    """Leave out the bare commands, for a question that has its own."""
    return " ".join(
        each
        for each in _SENTENCE_END.split(lead)
        if not wording.commands(each) or wording.has_maths(each) or re.search(r"\d", each)
    )


def _led(lead: str, text: str) -> str:
    if not wording.is_bare(text):
        is_whole = wording.commands(text) or (wording.asks(text) and text[0].isupper())
        return f"{_givens(lead) if is_whole else lead} {text}".strip()
    if "__" not in text and (stand_in := _STAND_IN.search(lead)):
        before, after = lead[: stand_in.start()], lead[stand_in.end() :].rstrip(":")
        if after.startswith(". "):
            return f"{before}: {text}{after}"
        return f"{before} {text}{after}" if after.strip(".") else f"{before}: {text}"
    return f"{lead} {text}" if lead[-1] in "?]" else f"{lead.rstrip('.:, ')}: {text}"
