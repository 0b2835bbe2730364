"""What a teacher typed after /assign: questions, a skill, or changes to a draft."""

import re
from dataclasses import dataclass, field, replace

from core.classroom.assignments import decimals
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.times import read_time
from core.classroom.assignments.written import Written
from core.maths.skills import Skill, find_skill
from core.media import worksheets

LEVELS = ("easy", "medium", "hard")
USUAL_VARIANTS = 5
_LABEL = r"q?(\d{1,3}[\w()]{0,8}|[a-z]\d{0,3})"
_DUE = re.compile(r"(?:^|[\s,;]+)(?:due|deadline)\b(?! to\b)(?: date)?:?\s*(.*)", re.IGNORECASE)
_TITLE = re.compile(r"title\b:?\s*(.+)", re.IGNORECASE)
_KEY = re.compile(rf"key {_LABEL}(?::\s*|\s+)(.+)", re.IGNORECASE)
_CHANGE = re.compile(rf"change {_LABEL}:\s*(.+)", re.IGNORECASE)
_DROP = re.compile(r"drop ((?:q?\d[\w()]*[, ]*)+|[a-z]\d*)", re.IGNORECASE)
_ANSWER = re.compile(
    r"(?:^|[\s,;]+)(?:answer|ans|key)\s*:\s*|\s*=>\s*|(?<!^.[.)])(?<!^..[.)])(?<=\S) *\t+", re.I
)
_NUMBERING = re.compile(r"(?i:q ?)?\(?(\d{1,3}[a-z]?)(?:[.:]\s+|\)\s+(?![-+*/=^]\s))|[•*]\s+")
_ANSWERS_BELOW = re.compile(r"^\W*(?:answers|answer key|solutions|mark scheme)\W*$", re.I | re.M)
_AROUND_A_SKILL = frozenset("skill questions question variants different each on of x".split())


@dataclass
class Brief:
    body: str = ""  # the questions, or the name of a skill
    due: float | None = None
    bad_due: str = ""  # why the due time could not be read
    title: str = ""
    keys: dict[str, str] = field(default_factory=dict)  # these three are by label
    changes: dict[str, str] = field(default_factory=dict)
    drops: list[str] = field(default_factory=list)


def read_brief(text: str, now: float, zone: str) -> Brief:
    """Take the instructions out from among the questions."""
    brief, body = Brief(), []
    for line in map(str.strip, text.splitlines()):
        if due := _DUE.search(line):
            try:
                brief.due, line = read_time(due[1], now, zone), line[: due.start()]
            except BadInput as error:
                is_a_story = due.start() and (len(line.split()) > 8 or "?" in line)  # of a loan
                if not is_a_story:
                    brief.bad_due, line = str(error), line[: due.start()]
        if title := _TITLE.fullmatch(line):
            brief.title = title[1]
        elif key := _KEY.fullmatch(line):
            brief.keys[key[1]] = key[2]
        elif change := _CHANGE.fullmatch(line):
            brief.changes[change[1]] = change[2]
        elif drop := _DROP.fullmatch(line):
            brief.drops += drop[1].replace(",", " ").split()
        elif line:
            body.append(line)
    brief.body = "\n".join(body)
    return brief


def read_skill(text: str) -> tuple[Skill, int, int] | None:
    """Read "5 hard questions on quadratics" as a skill, a level and a count."""
    words = re.findall(r"[a-z]+|\d+", text.lower())
    counts = [int(word[:9]) for word in words if word.isdigit()]
    topic = [w for w in words if w.isalpha() and w not in _AROUND_A_SKILL and w not in LEVELS]
    if re.search(r"[\n=+^/*?()]", text) or len(counts) > 1 or not 0 < len(topic) <= 4:
        return None
    whole = " ".join(w for w in words if w in topic or w == "of")
    skill = find_skill(whole) or find_skill(" ".join(topic))
    level = next((LEVELS.index(word) + 1 for word in words if word in LEVELS), 0)
    return (skill, level, counts[0] if counts else USUAL_VARIANTS) if skill else None


def read_questions(text: str) -> list[Written]:
    """List the questions of a worksheet, or else one to a line, each with any answer given."""
    text, *answers = _ANSWERS_BELOW.split(text, maxsplit=1)
    pairs: list[tuple[str, str]] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        question, key = split_key(line)
        if question:
            pairs.append((question, key))
        elif pairs:
            pairs[-1] = pairs[-1][0], key
    items = worksheets.split("\n".join(question for question, _ in pairs))
    found = [_with_key(item, pairs) for item in items] or _one_to_a_line(pairs)
    lines = "".join(answers).splitlines()
    below = {m[1]: line[m.end() :] for line in lines if (m := _NUMBERING.match(line))}
    return [
        replace(each, keys=each.keys or decimals.readings(below.get(each.label, "").strip(), False))
        for each in found
    ]


def _with_key(item: worksheets.Item, unused: list[tuple[str, str]]) -> Written:
    """Find the line that a worksheet's question ends with, and use it up."""
    question = "".join(item.question.split())
    own = max(
        (pair for pair in unused if _bare(pair[0]) and _bare(pair[0]) in question),
        key=lambda pair: (question.endswith(_bare(pair[0])), len(_bare(pair[0]))),
        default=None,
    )
    if own:
        unused.remove(own)
    return Written(item.label, item.question, decimals.readings(own[1] if own else "", False))


def split_key(line: str) -> tuple[str, str]:
    """Split "2x = 8 | 4" or "2x = 8 answer: 4". A bar that has a partner is a modulus."""
    if mark := _ANSWER.search(line):
        return line[: mark.start()].strip(), line[mark.end() :].strip()
    for bar in re.finditer(r"\|", line) if line.count("|") % 2 else ():
        question = line[: bar.start()]
        closed = all(question.count(a) <= question.count(b) for a, b in ("()", "{}"))  # as in "a)"
        spaced = question.endswith(" ") and line[bar.end() :].startswith(" ")
        if closed and question.count("|") % 2 == 0 and (spaced or line.count("|") == 1):
            return question.strip(), line[bar.end() :].strip()
    return line, ""


def _bare(line: str) -> str:
    """Give a line as it stands at the end of a worksheet's question."""
    line = re.sub(r"^(?:(?i:q ?)?\(?(?:\d{1,3}[a-z]?|[a-z]|[ivx]+)[.):]\s+)+", "", line)
    return re.sub(r"\s|=\s*\??$", "", line)


def _one_to_a_line(pairs: list[tuple[str, str]]) -> list[Written]:
    found, instruction = [], ""
    for line, key in pairs:
        if line.endswith(":") and not key:
            instruction = line.removesuffix(":")
            continue
        numbered = _NUMBERING.match(line)
        label, text = (numbered[1] or "", line[numbered.end() :]) if numbered else ("", line)
        if instruction and not re.search(r"\b[A-Za-z]{5,}", text):
            text = f"{instruction} {text}"
        found.append(Written(label, text, decimals.readings(key, False)))
    return found
