"""What the tutor says next, once it knows what a reply means."""

from dataclasses import replace

from core.maths.dialogue import wording, words
from core.maths.dialogue.helping import at_step, once, smaller
from core.maths.dialogue.moves import step_by
from core.maths.dialogue.plan import Plan
from core.maths.dialogue.turns import Guidance, Place, noted
from core.maths.marking import marks
from core.maths.notation import formula, plain
from core.maths.results import Hint, Mark, Slip
from core.maths.steps import Step
from core.maths.tree import Node
from core.maths.working.attempts import GOOD_STEP


class Responder:
    def __init__(self, plan: Plan, place: Place) -> None:
        self.plan, self.place = plan, place
        self.step: Step = plan.steps[place.step]

    def _reached(self, index: int, shows_line: bool = False) -> Guidance:
        plan, place = self.plan, at_step(self.place, index + 1)
        if index + 1 == len(plan.steps):
            return self._right(self._praise, self._ask(wording.FINISH))
        if not place.guided:
            return self._right(self._in_turn(wording.ON_YOUR_OWN), Guidance(place))
        following = smaller(plan, place)
        if shows_line and plan.may_show(index):
            line = Hint(wording.THAT_GIVES, formula(plan.steps[index].after))
            following = replace(following, lines=(line, *following.lines))
        return self._right(self._praise, following)

    def _has_the_idea(self) -> Guidance:
        step, index = self.step, self.place.step
        move = f"{wording.sentence(step.say)} " if self.plan.may_tell(index) else ""
        told = replace(self.place, told=True, guided=True, rung=max(self.place.rung, 1))
        ask = (
            f"{move}{wording.WHAT_YOU_GET}"
            if move
            else wording.FINISH
            if self._is_last
            else wording.USE_IT
        )
        return self._right(self._praise, self._ask(ask, told))

    def _own_way(self, line: Node, move: str = "", mark: Mark | None = None) -> Guidance | None:
        written = plain(line)
        plan = self.plan.from_line(line, move) if words.read(written) else None
        if plan is None:
            is_sound = move and step_by(move, line)
            return (
                self._right(wording.WORKS_TOO, self._ask(wording.WHAT_YOU_GET))
                if is_sound
                else None
            )
        place = replace(at_step(self.place, 0), line=written, move=move, told=bool(move))
        if mark and not place.guided:
            said = self._in_turn(wording.ON_YOUR_OWN) if mark == GOOD_STEP else mark.say
            return Guidance(place, mark=replace(mark, say=said))
        return self._right(wording.WORKS_TOO if move else self._praise, smaller(plan, place))

    def _ask(self, ask: str, place: Place | None = None) -> Guidance:
        """Ask something small, or only nudge if that has been asked."""
        place = replace(place or self.place, options=())
        nudge = Guidance(place, (Hint(self._in_turn(wording.GO_ON)),))
        return once(Guidance(place, (Hint(ask),)), ask) or nudge

    def _right(self, say: str, following: Guidance) -> Guidance:
        return replace(following, mark=Mark(True, "unfinished", False, say))

    def _wrong(self, mark: Mark) -> Guidance:
        """Name the slip, once. A first try that had no help gets a second before any is given."""
        place = replace(self.place, slips=self.place.slips + 1)
        is_plain = mark == replace(marks.WRONG, slip=mark.slip) or mark.slip is not None
        if slip := mark.slip:
            named = noted(place, slip.misconception or slip.say + slip.counter_example)
            slip = slip if named else Slip("", slip.misconception)
            place, mark = named or place, replace(mark, slip=slip)
        if not place.guided and place.slips == 1:
            return Guidance(place, mark=mark)
        if is_plain:
            mark = replace(mark, say=wording.in_turn(wording.NOT_YET, self.place.slips))
        return replace(smaller(self.plan, place), mark=mark)

    def _stuck(self, mark: Mark) -> Guidance:
        following = smaller(self.plan, self.place) if self.place.guided else Guidance(self.place)
        return replace(following, mark=mark)

    @property
    def _is_last(self) -> bool:
        return self.place.step == len(self.plan.steps) - 1

    @property
    def _praise(self) -> str:
        return self._in_turn(wording.PRAISE)

    def _in_turn(self, sayings: tuple[str, ...]) -> str:
        return wording.in_turn(sayings, self.place.replies - 1)


def unsure(say: str) -> Mark:
    return Mark(None, None, False, say)
