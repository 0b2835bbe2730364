"""What to say to a student who is stuck. Each kind of help is smaller than the one before."""

import re
from collections.abc import Callable
from dataclasses import replace

from core.maths.dialogue import wording, words
from core.maths.dialogue.asks import ask_at
from core.maths.dialogue.choices import choice_at
from core.maths.dialogue.examples import example_for
from core.maths.dialogue.meeting import is_formula
from core.maths.dialogue.plan import Plan, plan_for
from core.maths.dialogue.shapes import equal, rewritten, smaller_pieces
from core.maths.dialogue.turns import Guidance, Place, noted
from core.maths.notation import formula, plain
from core.maths.results import Hint, Question
from core.maths.skills import skills
from core.maths.steps import Step

BOX = "☐"
_NUMBER = re.compile(r"(?<![\d.])\d+(?:\.\d+)?")

Help = Callable[[Plan, Place], Guidance | None]


def hint(question: Question, place: Place, shows_step: bool = False) -> Guidance | None:
    """Give the next help, or else the next step itself. None if there are no steps to ask about."""
    plan = plan_for(question, place)
    if plan is None:
        return None
    return (shows_step and _step_shown(plan, replace(place, guided=True))) or smaller(plan, place)


def smaller(plan: Plan, place: Place) -> Guidance:
    """Give the first help for this step that fits, keeps the answer back, and is new."""
    place = replace(place, guided=True, options=(), step=min(place.step, len(plan.steps) - 1))
    for rung, kind in list(enumerate(HELPS, 1))[place.rung :]:
        given = kind(plan, replace(place, rung=rung))
        texts = list(map(text_of, given.lines)) if given else []
        if given and all(map(plan.is_safe, texts)) and (new := once(given, " ".join(texts))):
            return new
    spent = max(place.rung - len(HELPS), 0)
    lines = (Hint(wording.in_turn(wording.STILL_STUCK, spent - 1)),) if spent else ()
    ended = Guidance(
        replace(place, rung=len(HELPS) + spent + 1, is_spent=True), lines, is_spent=True
    )
    return _with_basics(plan, ended, plan.steps[place.step])


def at_step(place: Place, index: int) -> Place:
    return replace(place, step=index, rung=0, told=False, options=(), is_spent=False)


def once(given: Guidance, what: str) -> Guidance | None:
    """Note that something has been said; None if it had been already."""
    place = noted(given.place, what)
    asked = next((line.say for line in reversed(given.lines) if "?" in line.say), given.place.asked)
    return replace(given, place=replace(place, asked=asked)) if place else None


def text_of(line: Hint) -> str:
    return f"{line.say}: {line.maths.text}" if line.maths else line.say


def gap_in(step: Step) -> tuple[str, str] | None:
    """Blank the last number that a step brings in. Give the line, and what goes in the box."""
    line, known = plain(step.after), _NUMBER.findall(f"{plain(step.before)} {step.say}")
    numbers = list(_NUMBER.finditer(line))
    gap = next((each for each in reversed(numbers) if each[0] not in known), None)
    return (line[: gap.start()] + BOX + line[gap.end() :], gap[0]) if gap else None


def _asked(plan: Plan, place: Place) -> Guidance | None:
    ask = ask_at(plan, place.step).say
    if not noted(place, ask):  # two steps may share an ask
        goes_on = place.step and plan.steps[place.step - 1].rule == plan.steps[place.step].rule
        ask = wording.WHAT_NEXT if goes_on else wording.again(ask)
    return Guidance(place, (Hint(ask),))


def _easier(plan: Plan, place: Place) -> Guidance | None:
    step, may_tell = plan.steps[place.step], plan.may_tell(place.step)
    if is_formula(step):  # it is known or not, and the example shows it
        return None
    if not place.told and (easier := ask_at(plan, place.step).easier):
        return Guidance(place, (Hint(easier),))
    told = replace(place, told=place.told or may_tell)
    move = wording.sentence(step.say) if may_tell and not place.told else step.rule.method
    if plan.may_show(place.step) and (gap := gap_in(step)):
        if ask_at(plan, place.step).say.rstrip("?").endswith(step.say.split(" ", 2)[-1]):
            move = step.rule.method  # the ask has named this sum already
        return Guidance(told, (Hint(move), Hint(wording.fill_the_gap(gap[0]))))
    pieces = [*rewritten(step.before, step.after)[:-1], *smaller_pieces(step)]
    for old, new in pieces:
        piece = wording.one_piece(plain(old))
        if not equal(old, step.before) and plan.is_safe(f"{piece} {plain(new)}"):
            return Guidance(told, (Hint(piece),))
    move = step.rule.method if plain(step.before) in move else move
    ask = wording.HAVE_A_GO if move == step.rule.method else wording.WHAT_YOU_GET
    return Guidance(told, (Hint(f"{move} {ask}"),))


def _choice(plan: Plan, place: Place) -> Guidance | None:
    choice = choice_at(plan, place)
    if choice is None:
        return None
    ask, options = choice
    lines = (Hint(f"{letter})  {text}") for letter, (text, _) in zip("ABCD", options, strict=False))
    return Guidance(replace(place, options=options), (Hint(ask), *lines))


def _example(plan: Plan, place: Place) -> Guidance | None:
    first = once(Guidance(place), wording.EXAMPLE)  # one to a question
    found = first and example_for(plan, place.step)
    if not first or not found:
        return None
    text, lines = found
    return replace(first, lines=(*lines, Hint(wording.BACK_TO_YOURS)), example=text)


def _step_shown(plan: Plan, place: Place) -> Guidance | None:
    if place.step >= len(plan.steps) or not plan.may_show(place.step):
        return None
    step, following = plan.steps[place.step], smaller(plan, at_step(place, place.step + 1))
    return replace(following, lines=(Hint(step.say, formula(step.after)), *following.lines))


def _done_together(plan: Plan, place: Place) -> Guidance | None:
    shown = _step_shown(plan, place)
    if shown is None:
        return None
    together = replace(shown, lines=(Hint(wording.TOGETHER), *shown.lines))
    return _with_basics(plan, together, plan.steps[place.step])


def _with_basics(plan: Plan, given: Guidance, step: Step) -> Guidance:
    """Offer, once, the prerequisite that has most words in common with the step."""
    needs = [skills()[name] for name in skills()[plan.worked.solution.skill].needs]
    if not needs or given.place.basics:
        return given
    own = words.stems(f"{step.say} {step.rule.ask} {step.rule.method}")
    need = max(
        needs, key=lambda skill: len(own & words.stems(" ".join([skill.name, *skill.words])))
    )
    lines = (*given.lines, Hint(wording.basics(need.name)))
    return replace(
        given, lines=lines, place=replace(given.place, basics=need.id), offers_basics=True
    )


HELPS: tuple[Help, ...] = (_asked, _easier, _choice, _example, _done_together)
