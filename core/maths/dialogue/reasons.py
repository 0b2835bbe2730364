"""Answer "why 20?" from the step that made the 20."""

import re
from collections.abc import Iterator

from core.maths import tree
from core.maths.build import numeral, unsigned
from core.maths.dialogue import wording, words
from core.maths.dialogue.asks import prompts
from core.maths.dialogue.plan import Plan, plan_for
from core.maths.dialogue.shapes import alike, holds_part, rewritten, smaller_pieces
from core.maths.dialogue.turns import Place
from core.maths.engine import guarded
from core.maths.equivalence import members
from core.maths.figures import real
from core.maths.notation import formula, plain
from core.maths.results import Hint, Mark, Question
from core.maths.steps import Step
from core.maths.tree import Node
from core.maths.working import attempt

_ASKING = words.stems(
    "why wait but how come comes came where did does there here have has had got gets was were not"
    " dont understand mean what for can should would suddenly become became turn turned appear"
    " happen happened step line answer bit part just though tho sorry please pls front end"
)
TIDY_DENOMINATOR = 100
_FAULT = words.stems("wrong incorrect mistake right correct work mine isnt doesnt")


def why(question: Question, place: Place, text: str, is_open: bool, tried: str) -> tuple[Hint, ...]:
    """Give the reason for what a message points at; nothing if it is about something else.

    With no text, it is the reason for the step in hand. `tried` is the student's last attempt.
    """
    plan = plan_for(question, place if is_open else Place(method=place.method))
    if plan is None:
        return ()
    text = re.sub("['’]", "", text)
    said, maths = words.stems(text) - _ASKING, words.maths_in(words.usual(text))
    maths = [part for part in maths if part not in (tree.Var("u"), tree.Const("i"), tree.Var("i"))]
    at = min(place.step, len(plan.steps) - 1)
    if said and said <= _FAULT and tried:
        return _fault_in(plan, tried)
    if not (said or maths):
        return _reason(plan, at, is_open) if is_open else ()
    steps = plan.steps[: at + 1] if is_open else plan.steps
    named = [n for n, step in enumerate(steps) if not said or words.names_step(said, step)]
    if not maths:
        return _reason(plan, named[0], is_open) if named else ()
    part = unsigned(maths[0])
    is_given = any(holds_part(given, part) for given in plan.worked.task.given)
    made = [n for n in named if _count(steps[n].after, part) > _count(steps[n].before, part)]
    used = [n for n in named if any(alike(unsigned(m), part) for m in words.maths_in(steps[n].say))]
    found = (used if said else []) or (made[-1:] if is_given else made) or used
    if found:
        return _reason(plan, found[0], is_open, part)
    return (Hint(wording.from_the_question(plain(part))),) if is_given and not said else ()


def _count(line: Node, part: Node) -> int:
    return sum(alike(each, part) for each in tree.walk(line))


def _reason(plan: Plan, index: int, is_open: bool, part: Node | None = None) -> tuple[Hint, ...]:
    step = plan.steps[index]
    own = [prompt.reason for prompt in prompts(plan, index) if prompt.reason][:1]
    if is_open:  # the particular reason names the move, which is still theirs to find
        return (Hint(step.rule.why),)
    lines = [Hint(step.say, formula(step.after)), *map(Hint, own), *_sums(step, part)]
    return (*lines, Hint(step.rule.why))


def _sums(step: Step, part: Node | None) -> Iterator[Hint]:
    pieces = [*smaller_pieces(step)] or rewritten(step.before, step.after)
    for old, new in pieces:
        if part and holds_part(new, part) and not holds_part(old, part) and old != step.before:
            yield Hint(wording.is_worth(plain(old), plain(new)))


def _fault_in(plan: Plan, tried: str) -> tuple[Hint, ...]:
    mark = guarded(lambda: attempt(plan.question, words.bare(tried)))
    if not isinstance(mark, Mark) or mark.correct is not False:
        return ()
    found = (mark.slip.say, mark.slip.counter_example) if mark.slip else ()
    said = [text for text in (_put_back(plan, tried), *found) if text and plan.is_safe(text)]
    return tuple(map(Hint, said[:2] or [wording.TRY_IT_BACK]))


def _put_back(plan: Plan, tried: str) -> str:
    """Show what a wrong root does to the equation, without naming it: its size may be right."""
    given, reply = plan.worked.task.given[0], words.read(words.bare(tried))
    if not (reply and isinstance(given, tree.Relation) and given.signs == ("=",)):
        return ""
    for root in members(reply):
        value = root.sides[-1] if isinstance(root, tree.Relation) else root
        if isinstance(root, tree.Relation) and not isinstance(root.sides[0], tree.Var):
            return ""
        values: dict[Node, Node] = dict.fromkeys(tree.variables(given)[:1], value)
        left, right = (real(tree.substitute(side, values)) for side in given.sides)
        if left is not None and right is not None and left != right:
            is_tidy = max(left.denominator, right.denominator) < TIDY_DENOMINATOR
            return wording.put_back(plain(numeral(left)), plain(numeral(right))) if is_tidy else ""
    return ""
