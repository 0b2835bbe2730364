"""Ask something else of a question's givens, or of its answer: "now find the perimeter"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core.maths import tree
from core.maths.dialogue import words
from core.maths.dialogue.shapes import holds_part
from core.maths.engine import Worked, guarded
from core.maths.equivalence import is_statement
from core.maths.goals import goal_of, with_names
from core.maths.notation import plain
from core.maths.presenting import without_glimpse
from core.maths.requests.understanding import understand
from core.maths.results import Question
from core.maths.task import Task
from core.maths.tree import Node, Relation

POINTS_BACK = re.compile(r"\b(?:(that|the (?:answer|result))|it|this|them)\b(?: one)?", re.I)
ASKS_FOR = re.compile(r"(?:find|work out|calculate|what'?s|what is|what are) (?:the|its) ", re.I)
_ASKING = words.stems("what whats calculate")


def task_in(text: str, like: Question) -> Task | None:
    found = guarded(lambda: understand(text, like.conventions))
    return found[0].task if isinstance(found, tuple) and len(found) == 1 else None


def further(worked: Worked, text: str, like: Question, answer_is_known: bool) -> Iterator[Task]:
    """Yield the tasks that a message may mean, likeliest first."""
    task, said = with_names(worked.task), words.stems(text) - _ASKING
    has_maths, pointer = bool(words.maths_in(text)), POINTS_BACK.search(text)
    if not (said or has_maths):
        return
    for quantity in () if has_maths else goal_of(task).quantities:
        if said == words.stems(quantity.replace("_", " ")):
            yield replace(task, find=(quantity,), unit="")
    subjects = [_givens(task)]
    if pointer and answer_is_known and not is_statement(answer := _answer(worked)):
        # "Integrate that" is of the answer; "now integrate it" is of what was given.
        subjects.insert(0 if pointer[1] else 1, [answer])
    elif pointer and pointer[1] and pointer[1] != "that":
        return
    for nodes in subjects:
        is_pair = len(nodes) == 2 and not any(map(is_statement, nodes))
        subject = (" and " if is_pair else ", ").join(map(plain, nodes))
        unprompted = None if pointer else task_in(subject, like)
        for whole in _wordings(re.sub(r"\bits\b", "the", text), subject):
            asked = task_in(whole, like)
            if asked and asked != unprompted and _uses(asked, nodes):
                yield asked


def _wordings(text: str, subject: str) -> list[str]:
    """Make whole questions of a message and its subject, for the phrasebook to read."""
    if pointer := POINTS_BACK.search(text):
        forms = (subject, f"({subject})", f"{subject} = 0")
        return [text[: pointer.start()] + each + text[pointer.end() :] for each in forms]
    after = [f"{text} {link}{subject}" for link in ("of ", "", "through ")]
    return [*after, f"{subject}, {text}", f"{subject}, find {text}", f"find {text} of {subject}"]


def _uses(task: Task, nodes: list[Node]) -> bool:
    """Rule out a reading that passes over what was given, or runs it into other maths."""
    whole = tree.Group("list", (*task.given, *task.at))
    sides = [side for n in nodes for side in (n.sides if isinstance(n, Relation) else (n,))]
    return any(holds_part(whole, side) for side in sides)


def _givens(task: Task) -> list[Node]:
    """List what a question was about: the function, and not its derivative."""
    givens = [g.body if isinstance(g, tree.Derivative | tree.Integral) else g for g in task.given]
    defined = (g for g in givens if isinstance(g, Relation) and isinstance(g.sides[0], tree.Apply))
    return [*defined] or givens


def _answer(worked: Worked) -> Node:
    shown = without_glimpse(worked.solution.shown)
    if isinstance(shown, tree.Add) and shown.terms[-1] == tree.Var("C"):
        return tree.Add(shown.terms[:-1]) if len(shown.terms) > 2 else shown.terms[0]
    return shown
