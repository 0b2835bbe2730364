"""What a sheet's words show: an instruction, a choice of answers, or somebody's working."""

import re
from collections.abc import Sequence

_VERBS = """
    add approximate arrange calculate cancel change classify compare complete compute convert
    decide decrease describe determine differentiate divide draw estimate evaluate expand explain
    express factor factorise factorize find give graph hence identify increase integrate list make
    multiply order plot prove rationalise rationalize rearrange reduce rewrite round share show
    simplify sketch solve state substitute subtract use verify work write
""".split()
_VERB = "|".join(_VERBS)
_COMMAND = re.compile(rf"(?:^|[.,:]\s+)(?:fully )?(?:{_VERB})\b", re.IGNORECASE | re.MULTILINE)
_QUESTION = re.compile(r"\?|^(?:what|how|which|why|when|is|are|does)\b", re.IGNORECASE)
_MATHS_WORDS = frozenset("sin cos tan sec csc cosec cot log exp sqrt lim abs frac and mod".split())
_SIGNS = re.compile(r"[=<>≤≥^²³√∫×÷+]|\d\s*[-−*/]\s*[\d(]|\d[xy]\b")
_THINGS = (
    r"(?:(?:linear|quadratic|algebraic|definite|indefinite) )?(?:equation|expression|inequalit(?:y|"
    r"ie)|function|fraction|number|decimal|percentage|integral|limit|sum|calculation|problem|"
    r"question|bracket|quadratic|polynomial|product|surd)s?"
)
_THESE = r"(?:(?:each|all) of )?(?:the following|these)|each(?: one)?"
_STAND_IN = re.compile(
    rf" (?:(?:{_THESE}) {_THINGS}|the {_THINGS}(?<=s)|{_THESE})(?: below)?"
    r"(?=[.,:]|$| (?:as|to|by|in|for|using|with|into|fully|completely|when|giving|correct)\b)",
    re.IGNORECASE,
)
_FOR_QUESTIONS = re.compile(r"^(?:for|in) (?:questions|exercises|problems) [-–\d to]+[,:]\s*", re.I)
_HEADING = re.compile(
    r"(?:section|part|exercise|set) (?P<name>[A-Z]\b|\d[\w.]*|[IV]+\b)\s*[-–—:.]?\s*", re.IGNORECASE
)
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
_CHOOSE = re.compile(r"\b(?:which|choose|select|circle|tick|correct (?:answer|option))\b", re.I)
_AWAITS_AN_ANSWER = re.compile(r"(?:\?|\b(?:is|are|be|equals?|equal to|has)|=|_{2,})\W*$")
_AWAITS_A_PART = re.compile(rf"\b(?:{_VERB}|out|when|where|for|if|of|at|by|is)\W*$", re.IGNORECASE)
_VALUE = re.compile(
    r"(?:(?:[a-z] ?= ?)?[-−±£$\d\s.,/√π%°()]+(?:or|and)?\s*)(?:[a-z] ?=[-−\d ./]+)?"
)
_SOLVED = re.compile(r"(?:so |therefore |∴ ?)?[a-z] ?[=<>≤≥] ?[-−±]?[\d./]+(?:(?:,| or| and) .*)?")
_BUILDS_ON = re.compile(
    r"^hence\b|\bpart \(?[a-z]\b|\byour (?:answer|result) (?:to|from|in)\b", re.I
)


def asks(text: str) -> bool:
    """Say whether a text has a command or a question of its own."""
    return bool(_COMMAND.search(text) or _QUESTION.search(text))


def commands(text: str) -> bool:
    """Say whether a text opens with a command."""
    return _COMMAND.match(text) is not None


def has_maths(text: str) -> bool:
    return _SIGNS.search(text) is not None


def is_bare(text: str) -> bool:
    """Say whether a text is notation, with no sentence round it."""
    words = re.findall(r"(?<![\\\w])[A-Za-z][a-z]{2,}\b", text)
    return not any(re.search("[aeiou]", word[1:]) for word in set(words) - _MATHS_WORDS) and (
        not asks(text.rstrip("? "))
    )


def speaks_of_several(text: str) -> bool:
    return (
        re.search(r"\b(?:the following|these|each)\b|^(?:for|in) questions", text, re.I) is not None
    )


def builds_on_earlier(text: str) -> bool:
    return _BUILDS_ON.search(text) is not None


def after_heading(line: str) -> str | None:
    """Give what follows "Section B:", or None if the line is no heading."""
    heading = _HEADING.match(line)
    return line[heading.end() :] if heading else None


def instruction_in(lines: Sequence[str]) -> str:
    """Keep what the questions below need from the lines above them, and drop the titles."""
    kept: list[str] = []
    for line in lines:
        line = _FOR_QUESTIONS.sub("", line if (rest := after_heading(line)) is None else rest)
        is_sentence = line.endswith((".", ":", ",")) or len(line.split()) > 8
        runs_on = bool(kept) and line[:1].islower()
        if asks(line) or has_maths(line) or runs_on or (is_sentence and re.search(r"\d", line)):
            kept.append(line)
    if kept:
        return " ".join(kept)
    named = {_TITLES[word] for line in lines for word in line.lower().split() if word in _TITLES}
    is_mixed = any(re.search(r"\band\b|&|solv|equations", line, re.IGNORECASE) for line in lines)
    return named.pop() if len(named) == 1 and not is_mixed else ""


def together(instruction: str, text: str) -> str:
    """Make one question: "Write each fraction as a decimal" and "3/4" give "Write 3/4 as a ..."."""
    if not instruction or not text:
        return instruction or text
    if not is_bare(text):
        is_general = _COMMAND.match(instruction) and not re.search(r"\d|answers?\b", instruction)
        return text if is_general and _COMMAND.match(text) else f"{instruction} {text}"
    if stand_in := _STAND_IN.search(instruction):
        before, after = instruction[: stand_in.start()], instruction[stand_in.end() :].rstrip(":")
        return f"{before} {text}{after}" if after.strip(".") else f"{before}: {text}"
    return (
        f"{instruction} {text}"
        if instruction[-1] == "?"
        else f"{instruction.rstrip('.:, ')}: {text}"
    )


def are_options(stem: str, texts: Sequence[str], *, capitals: bool) -> bool:
    """Say whether labelled texts are answers to choose from, not parts to do."""
    if not stem or not 3 <= len(texts) <= 6 or any(map(asks, texts)):
        return False
    if _CHOOSE.search(stem):
        return True
    if speaks_of_several(stem):
        return False
    if _AWAITS_AN_ANSWER.search(stem) and not re.fullmatch(r"what (?:is|are)\W*", stem, re.I):
        return True
    if _AWAITS_A_PART.search(stem) or not re.search(r"\d", stem):
        return False
    if capitals or (has_maths(stem) and all(_VALUE.fullmatch(text) for text in texts)):
        return True
    # "Expand (x+1)^2" is a whole question, and "Evaluate when x = 2" is not.
    is_whole = has_maths(stem) and not re.search(r"\b(?:when|if|given|where|let|for)\b", stem, re.I)
    return bool(is_whole and _COMMAND.match(stem))


def are_one_question(stem: str, texts: Sequence[str]) -> bool:
    """Say whether labelled texts are lines of working, or the equations of one system."""
    if not all(is_bare(text) or _SOLVED.fullmatch(text.lower()) for text in texts):
        return False
    if any(text.startswith(("=", "⇒", "→")) for text in texts):
        return True
    if not all(len(re.findall("[=<>≤≥]+", text)) == 1 for text in texts[:-1]):
        return False
    if _SOLVED.fullmatch(texts[-1].lower()) and not _SOLVED.fullmatch(texts[0]):
        return True
    is_system = re.search("simultaneous|system", stem, re.IGNORECASE)
    return bool(is_system) and len(texts) <= 3 and texts[-1].count("=") == 1
