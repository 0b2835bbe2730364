"""What the tutor says of what it remembers."""

from core.maths.skills import skills
from core.memory.episodes import Ending, Episode
from core.memory.misconceptions import advice_on, name_of
from core.memory.planning import Suggestion
from core.storage.records import DAY

ENDINGS: dict[Ending, str] = {
    "open": "not finished",
    "tried": "tried, not finished",
    "solved": "you solved it",
    "helped": "you solved it with help",
    "shown": "you saw the solution",
    "explained": "explained",
}
WAYS = {
    "factoring": "factorising",
    "formula": "the quadratic formula",
    "completing_square": "completing the square",
    "elimination": "elimination",
    "substitution": "substitution",
    "hints": "hints",
    "steps": "worked steps",
    "reasons": "steps with their reasons",
    "retelling": "a second explanation",
    "graph": "a graph",
}
AID_TIPS = {
    "hints": "🧠 Hints have worked well for you on this topic. Next time, try /hint first.",
    "reasons": "🧠 I've given the reason for each step, since that has worked for you before.",
    "graph": "🧠 A graph has helped you with this topic before. Try the Plot button.",
}
NOTHING_YET = "I don't remember any of your work yet. Ask me a question, or send /practice."
BACK_TO_IT = "Back to this question"


def warning(misconception: str) -> str:
    return f"🧠 Watch out, this has tripped you up before. {advice_on(misconception)}"


def method_used(method: str) -> str:
    return f"🧠 This goes by {WAYS[method]}, which has worked for you before."


def solved_before(episode: Episode, now: float) -> str:
    return f"🧠 You solved one like it {ago(now - episode.at)}. {shortened(episode.question, 80)}"


def reason(suggestion: Suggestion) -> str:
    """Say why a skill is worth practising, in words that can follow its name."""
    because = suggestion.because
    return {
        "slip": f"a slip keeps coming back ({name_of(because).lower()})",
        "review": "a review will keep it fresh",
        "weak": "you're still learning it",
        "foundation": f"it will help you with {skill_name(because)}",
        "asked": "you asked about it, and haven't tried it yourself",
        "next": f"you've mastered {skill_name(because)}, and this comes next",
        "start": "it's a good place to start",
    }[suggestion.reason]


def why_this(suggestion: Suggestion) -> str:
    if suggestion.reason == "slip":
        return warning(suggestion.because)
    return f"🧠 I picked this because {reason(suggestion)}."


def skill_name(skill: str | None) -> str:
    return skills()[skill].name if skill in skills() else "Other"


def ago(seconds: float) -> str:
    days = int(seconds // DAY)
    if days < 1:
        return "just now" if seconds < 3600 else f"{counted(int(seconds // 3600), 'hour')} ago"
    return f"{counted(days, 'day')} ago"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
