"""What a teacher typed after /assign: questions, a skill, or changes to a draft."""

import re
from dataclasses import dataclass, field

from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.times import read_time
from core.maths.skills import Skill, find_skill

LEVELS = ("easy", "medium", "hard")
USUAL_VARIANTS = 5
_LABEL = r"q?(\d{1,3}[\w()]{0,8}|[a-z]\d{0,3})"
_DUE = re.compile(r"(?:^|[\s,;]+)(?:due|deadline)\b(?! to\b)(?: date)?:?\s*(.*)", re.IGNORECASE)
_TITLE = re.compile(r"title\b:?\s*(.+)", re.IGNORECASE)
_KEY = re.compile(rf"key {_LABEL}(?::\s*|\s+)(.+)", re.IGNORECASE)
_CHANGE = re.compile(rf"change {_LABEL}:\s*(.+)", re.IGNORECASE)
_DROP = re.compile(r"drop ((?:q?\d[\w()]*[, ]*)+|[a-z]\d*)", re.IGNORECASE)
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
