"""Make a new question by editing the last one's task: "now with 5 instead of 3"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core.maths import tree
from core.maths.dialogue import wording, words
from core.maths.dialogue.further import ASKS_FOR, POINTS_BACK, further, task_in
from core.maths.dialogue.shapes import alike
from core.maths.dialogue.turns import FollowUp
from core.maths.engine import Worked, guarded, work, work_task
from core.maths.equivalence import is_statement
from core.maths.goals import goal_of, with_names
from core.maths.requests.understanding import understand
from core.maths.results import Question
from core.maths.task import Task
from core.maths.task_json import to_json
from core.maths.tree import Node

_LEAD = re.compile(
    r"^(?:(?:ok(?:ay)?|so|but|wait|please|pls|thanks|(?:can|could|would) (?:you|u|we|i)"
    r"|(?P<goes_on>now|hence(?:,? or otherwise)?|then|next|also|and|(?:what|how) about))\b[\s,]*)*",
    re.IGNORECASE,
)
_AGAIN = re.compile(
    r"^(?:(?:do|try|solve|redo|write|give|show|put|leave|round|convert|change|have|get"
    r"|what'?s|what is)"
    r"(?: me)? )?(?:(?:it|that|this|the (?:same|answer))(?: one| thing)? )?(?:again )?(?:but )?",
    re.IGNORECASE,
)
_IS = r"(?:is|was|were|=|to|of)"
_SWAPS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:with|for|use|using|(?:what )?if it(?:'?s| is| was| were))? ?(?P<new>.+?)"
        r",? (?:instead of|in place of|rather than|not) (?:the )?(?P<old>.+)",
        r"(?:replace|swap|make)? ?(?:the )?(?P<old>.+?) (?:to|with|for|into) (?:an? )?(?P<new>.+)",
        rf"(?:(?:what )?if|when|with|for|at) (?:the |an? |its )?(?P<old>.+?) ?{_IS} ?(?:an? )?"
        r"(?P<new>.+?)(?: instead)?",
        r"(?:with|for) (?:the |an? )?(?P<old>[a-z ]+) (?P<new>\d.*?)(?: instead)?",
    )
)
_ONLY_NEW = re.compile(r"(?:with|for|use|what if it(?:'?s| is| was)) (?P<new>.+?) instead", re.I)
_ONE_VALUE = re.compile(r"(?:(?P<percent>[\d.]+ ?%)|[fgh]\((?P<input>[^()]+)\))(?: instead)?")
_OTHER_WAY = re.compile(
    r"(?:is there |do you know |(?:in|by|with|using) )?(?:an ?other|any other|a different|a second"
    r"|an easier|a quicker|a faster) (?:way|method)"
    r"(?: (?:to do|of doing|to solve) (?:it|this|that))?",
    re.IGNORECASE,
)
_PART = re.compile(r"(?:do |for )?(?:part \(?([a-h])\)?|\(?([a-h])\))", re.IGNORECASE)
_USING = re.compile(r"\b(?:use|using|by|with|solve|try)\b", re.IGNORECASE)
_AROUND_A_METHOD = words.stems("can could solve try show method way instead again how about what")


def follow_up(question: Question, text: str, answer_is_known: bool) -> FollowUp | None:
    """Edit a question as a message asks; None if the message is about something else."""
    lead = _LEAD.match(text := text.strip().rstrip("?.! ").replace("’", "'"))
    assert lead is not None
    text = re.sub(r",? (?:please|pls)$", "", text[lead.end() :])
    alone = None if lead["goes_on"] and _ONE_VALUE.fullmatch(text) else task_in(text, question)
    if not text or (alone and not _calls_on(alone, question)):
        return None
    worked = work(question)
    if not isinstance(worked, Worked):
        return None
    rest = _AGAIN.sub("", text)
    if _OTHER_WAY.fullmatch(rest):
        return _by_method(worked, list(goal_of(worked.task).methods), wording.NO_OTHER_WAY)
    if method := method_named(worked.task, rest):
        is_wanted = _USING.search(text) or suits(worked, method)  # else it is a look-up
        return _by_method(worked, [method], "") if is_wanted else None
    edits = (
        *_parts(question, worked.task, rest),
        *_swapped(with_names(worked.task), rest),
        *_rewritten(worked.task, rest, question),
    )
    goes_on = bool(lead["goes_on"] or POINTS_BACK.search(text) or ASKS_FOR.match(text) or alone)
    more = further(worked, text, question, answer_is_known) if goes_on else iter(())
    for tasks in (edits, more):
        for task in tasks:
            if task != worked.task and isinstance(edited := work_task(task), Worked):
                return _as_follow_up(edited)
    return None


def method_named(task: Task, text: str) -> str | None:
    """Find the one of a goal's methods that a message names, and says no more than."""
    said = words.stems(text) - _AROUND_A_METHOD
    methods = goal_of(task).methods.items() if not words.maths_in(text) else ()
    named = [name for name, phrase in methods if said and said <= words.stems(f"{name} {phrase}")]
    return named[0] if len(named) == 1 else None


def suits(worked: Worked, method: str) -> bool:
    """A solver that has to go another way remarks on it."""
    other = work_task(replace(worked.task, method=method))
    return isinstance(other, Worked) and {*other.solution.assumed} <= {*worked.solution.assumed}


def _as_follow_up(edited: Worked) -> FollowUp:
    return FollowUp(f"{edited.reading.say}: {edited.reading.maths.text}", to_json(edited.task))


def _calls_on(task: Task, question: Question) -> bool:
    """Spot f(2) where only the question before says what f is."""
    defined = set(re.findall(r"\b([a-z])\([a-z]\) ?=", question.task or question.text))
    nodes = [part for given in task.given for part in tree.walk(given)]
    names = {part.name for part in nodes if isinstance(part, tree.Apply | tree.Var)}
    return bool(names & defined) and not any(map(is_statement, task.given))


def _by_method(worked: Worked, methods: list[str], otherwise: str) -> FollowUp:
    """Take the first method, after the present one, that gives the same answer by other steps."""
    own = worked.task.method
    start = methods.index(own) + 1 if own in methods else 0
    for method in methods[start:] + methods[:start]:
        other = work_task(replace(worked.task, method=method))
        if not isinstance(other, Worked) or other.task.method != method:
            continue
        rules = [{step.rule for step in each.solution.steps} for each in (other, worked)]
        is_new = rules[0] - rules[1] and other.solution.answer == worked.solution.answer
        if is_new or not otherwise:
            return _as_follow_up(other)
    return FollowUp("", "", otherwise or wording.NO_SUCH_WAY)


def _parts(question: Question, task: Task, text: str) -> Iterator[Task]:
    if part := _PART.fullmatch(text):
        index = ord((part[1] or part[2]).lower()) - ord("a")
        found = guarded(lambda: understand(question.text, question.conventions))
        tasks = [each.task for each in found] if isinstance(found, tuple) else []
        yield from (task.parts or (tasks if len(tasks) > 1 else []))[index : index + 1]


def _swapped(task: Task, text: str) -> Iterator[Task]:
    """Put other maths in the place of some that is named, or in a slot that is."""
    units = "|".join(re.escape(unit) for _, unit in task.units)
    text = re.sub(rf"(?<=\d) ?(?:{units})(?!\w)", "", text) if units else text
    if (only := _ONLY_NEW.fullmatch(text)) and (new := words.read(only["new"])):
        numbers = {
            p for g in task.at or task.given for p in tree.walk(g) if isinstance(p, tree.Num)
        }
        if len(numbers) == 1:
            yield from _with_swap(task, numbers.pop(), new)
    if one := _ONE_VALUE.fullmatch(text):
        yield from _with_value(task, one)
    for match in filter(None, (pattern.fullmatch(text) for pattern in _SWAPS)):
        new, name = words.read(match["new"]), match["old"].lower().strip().replace(" ", "_")
        if new and name in task.names:
            yield task.with_slots({name: new})
        elif new and name in goal_of(task).quantities and len(task.names) == 1:
            in_units = tuple((name, unit) for _, unit in task.units)
            yield replace(task, given=(new,), names=(name,), units=in_units)
        elif (
            new
            and isinstance(old := words.read(match["old"]), tree.Var)
            and not tree.variables(new)
        ):
            kept = (each for each in task.at if each.sides[0] != old)
            if task.goal != "solve" and old in tree.variables(tree.Group("list", task.given)):
                yield replace(task, at=(*kept, tree.equation(old, new)))
        elif new and old:
            yield from _with_swap(task, old, new)


def _with_value(task: Task, one: re.Match[str]) -> Iterator[Task]:
    """Take "20%" or "f(5)" for the one percentage, or the one input, that a task has."""
    new = words.read(one["percent"] or one["input"])
    parts = (part for given in task.given for part in tree.walk(given))
    percents = [part for part in parts if isinstance(part, tree.Call) and part.name == "percent"]
    if new and one["percent"] and len(percents) == 1:
        yield from _with_swap(task, percents[0], new)
    elif new and one["input"] and len(task.at) == 1:
        yield replace(task, at=(tree.equation(task.at[0].sides[0], new),))


def _with_swap(task: Task, old: Node, new: Node) -> Iterator[Task]:
    def swap(node: Node) -> Node:
        if alike(node, old):
            return new
        if isinstance(node, tree.Pow) and isinstance(old, tree.Num) and is_elsewhere:
            return replace(node, base=swap(node.base))  # "the 2" of x² + 2x is not the index
        return tree.map_children(node, swap)

    parts = [part for line in (*task.given, *task.at) for part in tree.walk(line)]
    indices = sum(isinstance(part, tree.Pow) and part.exponent == old for part in parts)
    is_elsewhere = parts.count(old) > indices
    at = tuple(tree.equation(each.sides[0], swap(each.sides[-1])) for each in task.at)
    if at != task.at:
        yield replace(task, at=at)
    elif (given := tuple(map(swap, task.given))) != task.given:
        yield replace(task, given=given)


def _rewritten(task: Task, text: str, like: Question) -> Iterator[Task]:
    """Read "as a decimal" or "to 2 dp" as the phrasebook does, of a number that stands in."""
    stand_in = words.read("22/7")
    text = re.sub(r"^(?:in|into|to)(?: an?)? (?=decimal|fraction|percent|mixed)", "as a ", text)
    asked = task_in(f"write 22/7 {text}", like)
    if asked and asked.given == (stand_in,) and (asked.rounding or asked.written_as):
        yield replace(task, rounding=asked.rounding, written_as=asked.written_as)
