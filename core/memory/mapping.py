"""One student's memory as a network."""

from collections.abc import Iterator, Sequence
from itertools import islice

from core.memory import wording
from core.memory.episodes import Past, strength
from core.memory.mastery import Mastery, read_mastery
from core.memory.misconceptions import advice_on, name_of
from core.memory.slips import Habit, read_habits
from core.memory.ways import ways_of
from core.outbox.held import Withheld
from core.records.problems import Problem
from core.records.profile import Profile
from core.records.student import StudentRecords
from core.storage.records import DAY
from core.text.wording import NODES
from core.values.figures import Edge, Network, Node, Tone

MOST_PROBLEMS = 150
STUDENT = "student"
_FRESH = strength(0)
_FADING = ((0.7, "Fresh in my memory."), (0.35, "Starting to fade."), (0, "Faded: worth a look."))
_BY_LEVEL: tuple[Tone, ...] = ("weak", "growing", "strong")
_BY_OUTCOME: dict[str, Tone] = {"solved": "strong", "helped": "growing"}
_MOST_NAMED = 3  # in a line of the summary

Part = Node | Edge


async def memory_map(
    records: StudentRecords, past: Past, profile: Profile, withheld: Withheld
) -> Network:
    """Join the student to their skills, problems, slips and methods, and problems to what ran."""
    parts: list[Part] = [_student(profile)]
    skills = sorted((await read_mastery(records)).values(), key=lambda m: (not m.tried, m.known))
    habits = await read_habits(records)
    for mastery in skills:
        parts += _skill(mastery, past.now)
    for problem_id in islice(past.episodes, MOST_PROBLEMS):
        problem = await records.problem(problem_id)
        parts += _problem(problem_id, past, problem, await _answer(problem, withheld))
    for habit in habits:
        parts += _habit(habit, past.now)
    for recall in past.recalls:
        parts += (
            Edge(source=f"problem/{recall.problem}", target=f"problem/{each}", label="recalled")
            for each in recall.episodes
        )

    nodes: dict[str, Node] = {}
    for node in (part for part in parts if isinstance(part, Node)):
        nodes.setdefault(node.id, node)  # the first is the fullest, or the freshest
    edges = (e for e in parts if isinstance(e, Edge) and {e.source, e.target} <= nodes.keys())
    return Network(
        title="What I remember",
        nodes=tuple(nodes.values()),
        edges=tuple(dict.fromkeys(edges)),
        summary=tuple(_summary(past, skills, habits)),
    )


def _summary(past: Past, weakest_first: list[Mastery], habits: Sequence[Habit]) -> Iterator[str]:
    solved = sum(episode.outcome in _BY_OUTCOME for episode in past.episodes.values())
    yield f"{wording.counted(len(past.episodes), 'problem')}, of which you solved {solved}."
    tried = [(wording.skill_name(m.skill), _tone(m)) for m in weakest_first if m.tried]
    for heading, names in {
        "Going well": [name for name, tone in reversed(tried) if tone == "strong"],
        "Needs work": [name for name, tone in tried if tone == "weak"],
        "Watch out for": [name_of(habit.id) for habit in habits if habit.recurring],
    }.items():
        if names:
            yield f"{heading}: {', '.join(names[:_MOST_NAMED])}."


async def _answer(problem: Problem | None, withheld: Withheld) -> str:
    """Give an answer only if the student has seen it, and no rule keeps it back today."""
    answer = problem and problem.solution and problem.solution.answer
    if not (problem and answer and (problem.shown or problem.solved)) or await withheld(problem):
        return ""
    return f"Answer: {answer.words or answer.maths.text}"


def _tone(mastery: Mastery) -> Tone:
    return _BY_LEVEL[mastery.level - 1] if mastery.tried else "plain"


def _faded(seconds: float) -> float:
    return strength(seconds) / _FRESH


def _student(profile: Profile) -> Node:
    chosen = {
        "Level": profile.level and ("easy", "medium", "hard")[profile.level - 1],
        "Language": profile.language,
        "Detail": profile.detail,
        "Log": profile.conventions.log,
        "Angles": profile.conventions.angles,
    }
    details = tuple(f"{name}: {value or 'auto'}" for name, value in chosen.items())
    return Node(id=STUDENT, kind="student", label="You", details=details)


def _skill_node(skill: str | None, fresh: float, figure: str = "", **more: object) -> list[Part]:
    label = f"{wording.skill_name(skill)} {figure}".strip()
    node = Node(id=f"skill/{skill}", kind="skill", label=label, strength=fresh).but(**more)
    return [node, Edge(source=STUDENT, target=node.id, label="studies")]


def _skill(mastery: Mastery, now: float) -> Iterator[Part]:
    figure, details = "", ["You haven't tried one yourself yet."]
    if mastery.due is not None:
        figure, days = f"{mastery.known:.0%}", round((mastery.due - now) / DAY)
        details = [
            f"Mastery: {figure}, from {wording.counted(len(mastery.credits), 'question')}",
            f"Next review: {'in ' + wording.counted(days, 'day') if days > 0 else 'today'}",
        ]
    details.append(f"Last met {wording.ago(now - mastery.last)}")
    fresh, tone = _faded(now - mastery.last), _tone(mastery)
    yield from _skill_node(mastery.skill, fresh, figure, details=tuple(details), tone=tone)
    for way in ways_of(mastery.rows):
        node = Node(
            id=f"method/{mastery.skill}/{way.name}",
            kind="method",
            label=wording.WAYS[way.name].capitalize(),
            strength=_faded(now - way.last),
            details=(f"Your next try was right {way.successes} of {way.tries} times.",),
        )
        yield from (node, Edge(source=f"skill/{mastery.skill}", target=node.id, label="taught by"))


def _problem(problem_id: str, past: Past, problem: Problem | None, answer: str) -> Iterator[Part]:
    episode, name = past.episodes[problem_id], f"problem/{problem_id}"
    fresh = min(past.strength(problem_id) / _FRESH, 1.0)
    details = (
        episode.question,
        *filter(None, [answer]),
        f"{wording.ENDINGS[episode.outcome].capitalize()}, {wording.ago(past.now - episode.at)}",
        next(words for least, words in _FADING if fresh >= least),
    )
    label = wording.shortened(episode.question, 48)
    tone = _BY_OUTCOME.get(episode.outcome, "plain")
    yield Node(id=name, kind="problem", label=label, strength=fresh, details=details, tone=tone)
    yield from _skill_node(episode.skill, fresh)
    yield Edge(source=f"skill/{episode.skill}", target=name, label="met in")
    for visit in problem.trace if problem else ():
        step, about = f"node/{visit.node}", (NODES.get(visit.node, visit.node),)
        yield Node(id=step, kind="node", label=visit.node, strength=fresh, details=about)
        yield Edge(source=name, target=step, label="ran")
        for tool in (*visit.tools, *visit.models):
            about = ("A language model" if tool in visit.models else "One of the tutor's tools",)
            yield Node(id=f"tool/{tool}", kind="tool", label=tool, strength=fresh, details=about)
            yield Edge(source=step, target=f"tool/{tool}", label="used")


def _habit(habit: Habit, now: float) -> Iterator[Part]:
    name, fresh = f"slip/{habit.id}", _faded(now - habit.last)
    details = (
        advice_on(habit.id),
        f"Seen in {wording.counted(len(habit.made), 'question')},"
        f" last {wording.ago(now - habit.last)}",
        *(["It keeps coming back, so I warn you of it."] if habit.recurring else []),
    )
    label = name_of(habit.id)
    slip = Node(id=name, kind="misconception", label=label, strength=fresh, details=details)
    yield slip.but(label=f"{label} (keeps coming back)", tone="weak") if habit.recurring else slip
    made_in: Sequence[str | None] = habit.skills
    for skill in made_in or [None]:
        yield from _skill_node(skill, fresh)
        yield Edge(source=f"skill/{skill}", target=name, label="slip")
    for sighting in habit.made:
        yield Edge(source=f"problem/{sighting.problem}", target=name, label="showed")
