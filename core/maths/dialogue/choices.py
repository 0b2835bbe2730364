"""A step as a choice, whose wrong options come from misconceptions."""

from random import Random

from core.maths import tree
from core.maths.dialogue import wording, words
from core.maths.dialogue.moves import OPPOSITE, Move, move_of, step_by
from core.maths.dialogue.plan import Plan
from core.maths.dialogue.shapes import alike
from core.maths.dialogue.turns import Place
from core.maths.engine import guarded
from core.maths.equivalence import equivalent
from core.maths.notation import plain
from core.maths.practice.wrong_options import WrongOption, for_line
from core.maths.steps import Step

WRONG_OPTIONS = 2
LONGEST_OPTION = 60
SPARE_CHARACTERS = 5
_OTHER_KIND = {"+": "/", "-": "/", "*": "-", "/": "-"}


def choice_at(plan: Plan, place: Place) -> tuple[str, tuple[WrongOption, ...]] | None:
    """Offer lines, or moves where the line would give the answer away."""
    step = plan.steps[place.step]
    if plan.worked.options:  # its letters are taken
        return None
    if plan.may_show(place.step) and len(right := plain(step.after)) <= LONGEST_OPTION:
        ask, wrong = wording.WHICH_LINE, _wrong_lines(plan, step)
    elif not place.told and (move := move_of(step)):
        ask, right, wrong = wording.WHICH_MOVE, move.say, _wrong_moves(move, step)
    else:
        return None
    options = [(right, None), *wrong]
    Random(right).shuffle(options)
    return (ask, tuple(options)) if wrong else None


def _wrong_lines(plan: Plan, step: Step) -> tuple[WrongOption, ...]:
    def is_wrong(text: str) -> bool:
        line = words.read(text)
        if line is None or type(line) is not type(step.after) or not plan.is_safe(text):
            return False
        right = plain(step.after)
        if len(text) > len(right) + SPARE_CHARACTERS or text.count("(") > right.count("("):
            return False  # it could be told from the right one by its look
        if any(alike(line, other.after) for other in plan.steps):
            return False
        is_fact = isinstance(line, tree.Relation) and not tree.variables(line)
        if is_fact and next(tree.children(line)) != next(tree.children(step.after)):
            return False
        if is_fact and guarded(lambda: equivalent(*list(tree.children(line))[-2:])) is not False:
            return False
        return is_fact or guarded(lambda: equivalent(line, step.after)) is False

    return for_line(step, is_wrong, WRONG_OPTIONS)


def _wrong_moves(move: Move, step: Step) -> tuple[WrongOption, ...]:
    others = (Move(signs[move.sign], move.operand) for signs in (OPPOSITE, _OTHER_KIND))
    return tuple((other.say, None) for other in others if not step_by(str(other), step.before))
