"""Judge a reply to the tutor's ask, and say what comes next."""

import re
from dataclasses import replace

from core.maths import tree
from core.maths.build import number, unsigned
from core.maths.dialogue import meeting, wording, words
from core.maths.dialogue.asks import ask_at
from core.maths.dialogue.follow_ups import method_named, suits
from core.maths.dialogue.helping import at_step, gap_in, once, smaller
from core.maths.dialogue.moves import EXPANDING, Move, move_in, move_of
from core.maths.dialogue.plan import plan_for
from core.maths.dialogue.responding import Responder, unsure
from core.maths.dialogue.shapes import Piece, alike, equal, holds_part, rewritten
from core.maths.dialogue.turns import Guidance, Place
from core.maths.engine import guarded
from core.maths.equivalence import is_statement, members
from core.maths.figures import real
from core.maths.marking import marks
from core.maths.notation import plain
from core.maths.presenting import ROUND
from core.maths.results import Hint, Mark, Question, Slip
from core.maths.skills import skills
from core.maths.topics.stories.rules import NAME_IT
from core.maths.tree import Node, Relation
from core.maths.working import attempt
from core.maths.working.attempts import GOOD_STEP
from core.maths.working.misconceptions import misconceptions

LONGEST_REPLY = 120
_OPTION = re.compile(r"(?:option |letter )?\(?([a-d])\)?", re.IGNORECASE)
_ROUNDING = re.compile(r"(?:round(?:s|ed)? |goes )?(?:it )?(up|down)(?:wards)?", re.IGNORECASE)
_AGREES = re.compile(r"(?:ye[sp]|yeah|yup|ok(?:ay)?|k|sure|got it|i see|oh+|right)\W*", re.I)


def respond(question: Question, place: Place, text: str, last: str = "") -> Guidance | None:
    """Take a move in words, a small value, a line or the answer; None if it is none of them.

    `last` is the reply before, since roots may come one at a time.
    """
    plan = plan_for(question, place)
    if plan is None:
        return Guidance(place, mark=mark) if (mark := _marked(question, text, last)) else None
    step = min(place.step, len(plan.steps) - 1)
    return _Judge(plan, replace(place, step=step, replies=place.replies + 1)).respond(text, last)


class _Judge(Responder):
    def respond(self, typed: str, last: str) -> Guidance | None:
        is_short = len(typed) <= LONGEST_REPLY and "\n" not in typed
        text = words.bare(typed) if is_short else typed
        if picked := self._picked(text):
            return picked
        if is_short and self._names_the_unknown(typed):
            ours = f"{self.step.say}." if self.plan.may_show(self.place.step) else ""
            compared = unsure(f"{wording.COMPARE_WITH_MINE} {ours}" if ours else wording.GO_ON[0])
            return replace(self._reached(self.place.step), mark=compared)
        if is_short and words.has_words(text) and (moved := self._moved(text)):
            return moved
        mark = _marked(self.plan.question, text, last)
        if mark and mark.credit:
            return Guidance(replace(self.place, options=()), mark=mark)
        if text == plain(self.step.after) and not self._is_last:
            return self._reached(self.place.step)
        if self.place.guided and _AGREES.fullmatch(typed) and not (mark and mark.correct is False):
            return Guidance(self.place, mark=unsure(self._in_turn(wording.GO_ON)))
        reply = meeting.maths_of(text if is_short else text.splitlines()[-1], self.step)
        if is_short and (met := self._signed_move(text) or (reply and self._met(reply, mark))):
            return met
        if mark is None:
            return self._unmarked(text, reply) if is_short and self.place.guided else None
        if mark.correct or mark.form:
            return self._other_line(reply, mark)
        is_small = self.place.guided and reply and number(reply) is not None
        if is_small and mark.slip and not mark.slip.misconception and not self._is_last:
            mark = replace(
                mark, slip=None
            )  # it is about the answer, and this may not be meant as one
        return self._wrong(mark) if mark.correct is False else self._stuck(mark)

    def _names_the_unknown(self, typed: str) -> bool:
        """Words about a story cannot be judged, so any attempt leads on to our own letters."""
        is_asked = self.place.guided and self.step.rule is NAME_IT
        is_a_try = len(re.findall(r"[^\W\d]+", typed)) > 1 and "?" not in typed
        if not (is_asked and is_a_try):
            return False
        mark = _marked(self.plan.question, words.bare(typed))
        return not (mark and mark.credit)

    def _picked(self, text: str) -> Guidance | None:
        letter, options = _OPTION.fullmatch(text), self.place.options
        if not letter or (index := "abcd".index(letter[1].lower())) >= len(options):
            return None
        option, cause = options[index]
        move = move_of(self.step)
        if option == plain(self.step.after):
            return self._reached(self.place.step)
        if move and option == move.say:
            return self._has_the_idea()
        slip = Slip(misconceptions()[cause].say, cause) if cause in misconceptions() else None
        return self._wrong(replace(marks.WRONG, slip=slip))

    def _moved(self, text: str) -> Guidance | None:
        """Judge a move in words."""
        step, said = self.step, words.stems(text)
        maths, own = words.maths_in(words.usual(text)), move_of(step)
        givens = [given for given in self.plan.worked.task.given if not isinstance(given, tree.Num)]
        if any(alike(part, given) for part in maths for given in givens):
            return None  # the whole question, asked again
        if (way := _ROUNDING.fullmatch(text)) and step.rule is ROUND:
            sizes = [abs(float(real(line) or 0)) for line in (step.before, step.after)]
            is_right = (way[1].lower() == "up") == (sizes[1] > sizes[0])
            return self._has_the_idea() if is_right else self._wrong(marks.WRONG)
        move = move_in(text, step.before)
        if not (move and own) and words.names_step(said, step) and self._are_its_own(maths):
            return self._has_the_idea()
        if move:
            return self._by_move(move) or self._stuck(unsure(wording.NO_CLOSER))
        if maths:
            is_cancelling = said <= {"divid", "cance", "numer", "denom"} and len(maths) == 1
            is_right = is_cancelling and meeting.is_common_factor(maths[0], step)
            return self._right(self._praise, self._ask(wording.WHAT_YOU_GET)) if is_right else None
        skill = skills()[self.plan.worked.solution.skill]
        if (
            said
            and meeting.is_formula(step)
            and said <= words.stems(f"{skill.name} theorem") - words.NOUNS
        ):
            return self._right(self._praise, self._ask(wording.WHAT_IT_SAYS))
        if "expan" in said and said <= {"expan", "brack"}:
            return self._own_way(step.before, EXPANDING)
        if by_method := self._by_method(text):
            return by_method
        is_ahead = any(words.names_step(said, each) for each in self.plan.steps[self.place.step :])
        return self._stuck(unsure(wording.COMES_LATER)) if is_ahead and self.place.guided else None

    def _are_its_own(self, maths: list[Node]) -> bool:
        named = words.maths_in(self.step.say)
        lines = (
            named if any(number(part) is not None for part in named) else [*named, self.step.before]
        )
        return all(any(holds_part(line, part) for line in lines) for part in maths)

    def _signed_move(self, text: str) -> Guidance | None:
        """Take "−5" for a move only while the move is what is asked for."""
        is_asked = (self.place.guided and not self.place.told) or words.has_words(text)
        move = move_in(text, self.step.before) if is_asked or text[:1] in "÷/×*" else None
        return self._by_move(move) if move else None

    def _by_move(self, move: Move) -> Guidance | None:
        own = move_of(self.step)
        if own and own.effect == move.effect:
            return self._has_the_idea()
        return self._own_way(self.step.before, str(move))

    def _by_method(self, text: str) -> Guidance | None:
        method = method_named(self.plan.worked.task, text)
        place = replace(at_step(self.place, 0), method=method or "", line="", move="")
        other = plan_for(self.plan.question, place) if method else None
        if other is None or other.worked.task.method != method:
            return None
        if not suits(self.plan.worked, place.method):
            return None
        if other.steps == self.plan.steps:
            return self._right(self._praise, smaller(self.plan, self.place))
        return self._right(wording.WORKS_TOO, smaller(other, place))

    def _met(self, reply: Node, mark: Mark | None) -> Guidance | None:
        """Judge maths against this step and those ahead."""
        plan, place, step = self.plan, self.place, self.step
        is_close = mark is not None and mark.form is not None and mark != GOOD_STEP
        at = meeting.line_reached(reply, plan, place.step, place.guided)
        if at is not None:
            return None if is_close and at == len(plan.steps) - 1 else self._reached(at)
        if not place.guided:
            return None
        if place.told and (gap := gap_in(step)) and self._fills(gap, reply):
            return self._reached(place.step, shows_line=True)
        prompt = ask_at(plan, place.step)
        is_asked = not place.told or number(reply) is None
        if is_asked and meeting.idea_met(reply, prompt, step):
            return self._has_the_idea()
        if meeting.idea_met(reply, prompt, step):
            return once(
                Guidance(place, mark=unsure(wording.SETTLED)), f"{wording.SETTLED}{place.step}"
            )
        if is_asked and meeting.is_other_multiple(reply, prompt):
            asked = Guidance(replace(place, told=True), (Hint(wording.WHAT_YOU_GET),))
            return self._right(wording.WORKS_TOO, asked)
        if not (mark and mark.correct) and (piece := meeting.piece_met(reply, step)):
            if [piece] == rewritten(step.before, step.after):
                return self._reached(place.step, shows_line=True)
            return self._worked_out(piece, wording.WHOLE_LINE)
        if mark and mark.correct:
            return None
        return self._on_the_way(reply, prompt.is_exact) or self._beside_the_point(
            reply, prompt.is_exact
        )

    def _on_the_way(self, reply: Node, is_exact: bool) -> Guidance | None:
        """Take what is true and useful, though it is not what was asked for."""
        if meeting.is_a_term(reply, self.step):
            return self._right(wording.ONE_PART, self._ask(wording.WHOLE_LINE))
        if not is_exact and not self.place.told and meeting.is_common_factor(reply, self.step):
            return self._right(self._praise, self._ask(wording.HOW_IT_HELPS))
        if piece := meeting.piece_ahead(reply, self.plan, self.place.step):
            return self._worked_out(piece, wording.HOW_IT_HELPS)
        return None

    def _worked_out(self, piece: Piece, ask: str) -> Guidance:
        worth = wording.is_worth(*map(plain, piece))
        worth = worth if self.plan.is_safe(worth) else ""
        return self._right(f"{self._praise} {worth}".strip(), self._ask(ask))

    def _fills(self, gap: tuple[str, str], reply: Node) -> bool:
        is_minus = bool(re.search("− ?☐", gap[0]))
        given = number(unsigned(reply) if is_minus else reply)
        return given is not None and given == number(tree.Num(gap[1]))

    def _beside_the_point(self, reply: Node, is_exact: bool) -> Guidance | None:
        """Call nothing wrong that is true, or that may answer a loose ask."""
        step, move = self.step, move_of(self.step)
        if isinstance(reply, Relation) and reply.signs == ("=",) and equal(*reply.sides):
            return self._right(wording.TRUE_SUM, self._ask(wording.HOW_IT_HELPS))
        if in_place := meeting.in_its_line(reply, step):
            mark = _marked(self.plan.question, plain(in_place))
            if mark and mark.correct is False:
                return self._wrong(mark)
        if self.place.told or is_statement(reply):
            return None
        if move and alike(reply, move.operand):
            asked = unsure(wording.do_what_with(plain(reply)))
            return once(Guidance(self.place, mark=asked), asked.say)
        seen = (
            step.before,
            *words.maths_in(step.say),
            *self.plan.worked.task.given,
            *(each.after for each in (step, *step.detail) if not self._is_last),
        )
        is_seen = all(any(holds_part(line, each) for line in seen) for each in members(reply))
        return self._stuck(unsure(wording.PART_WAY)) if is_seen and not is_exact else None

    def _unmarked(self, text: str, reply: Node | None) -> Guidance | None:
        said = words.stems(text)
        is_formula = reply and meeting.is_formula(self.step)
        if reply and is_formula and {*tree.variables(reply)} <= {*tree.variables(self.step.after)}:
            return self._wrong(marks.WRONG)
        if isinstance(reply, Relation) and isinstance(line := self.step.after, Relation):
            is_begun_alike = alike(reply.sides[0], line.sides[0])
            return self._stuck(unsure(wording.NOT_MY_LINE)) if is_begun_alike else None
        maths = words.maths_in(text)
        is_move = said & words.MOVES and said <= words.MOVES | words.NOUNS
        if is_move and len(maths) <= 1 and all(number(part) is not None for part in maths):
            return self._stuck(unsure(wording.UNSURE_MOVE))
        return None

    def _other_line(self, reply: Node | None, mark: Mark) -> Guidance:
        """Follow a right line that is not in the plan."""
        place = self.place
        if reply and any(alike(reply, s.before) for s in self.plan.steps[: place.step + 1]):
            if place.guided:
                return self._right(wording.SAME_LINE, smaller(self.plan, place))
        elif reply and mark.correct and (followed := self._own_way(reply, mark=mark)):
            return followed
        if mark == GOOD_STEP:
            mark = replace(mark, say=self._in_turn(wording.ON_YOUR_OWN))
        return Guidance(replace(place, options=()), mark=mark)


def _marked(question: Question, text: str, last: str = "") -> Mark | None:
    mark = guarded(lambda: attempt(question, text))
    if not isinstance(mark, Mark):
        return None
    together = (
        _marked(question, f"{words.bare(last)}, {text}") if last and not mark.credit else None
    )
    return together if together and together.credit else mark
