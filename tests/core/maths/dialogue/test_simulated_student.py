"""A seeded student, who replies rightly, wrongly or with "idk", gets to the end of any question."""

import re
from random import Random

import pytest

from core.maths import tree
from core.maths.dialogue.asks import ask_at
from core.maths.dialogue.helping import BOX, gap_in, hint, text_of
from core.maths.dialogue.judging import respond
from core.maths.dialogue.moves import move_of
from core.maths.dialogue.plan import plan_for
from core.maths.dialogue.turns import Place
from core.maths.leaks import leaks
from core.maths.notation import plain
from core.maths.practice import exercise
from core.maths.results import Question
from core.maths.skills import skills

QUICK = [("linear_equations", 2), ("fractions", 1), ("rectangles", 1)]
EVERY = [
    pytest.param(skill, level, marks=() if (skill, level) in QUICK else pytest.mark.slow)
    for skill in skills()
    for level in (1, 2, 3)
]
FILLER = ("{}", "{}", "oh {}", "is it {}?", "um i think {}")
SPOKEN = {"+": "add {}", "-": "take away {}", "*": "times both sides by {}", "/": "divide by {}"}
MOST_TURNS = 150
PATIENCE = 2  # turns for which the student stays stuck once the help has run out


def right_reply(dice, plan, given, answer):
    place = given.place
    step, said = plan.steps[place.step], " ".join(map(text_of, given.lines))
    options = [text for text, _ in place.options]
    move = move_of(step)
    if options:
        return "ABC"[options.index(move.say if move and move.say in options else plain(step.after))]
    if BOX in said:
        return gap_in(step)[1]
    replies = [answer if place.step == len(plan.steps) - 1 else plain(step.after)]
    if not place.told:
        prompt = ask_at(plan, place.step)
        values = prompt.values[:1] if prompt.is_exact else ()
        replies += [" and ".join(map(plain, each)) for each in values]
        replies += [SPOKEN[move.sign].format(plain(move.operand))] if move else []
    return dice.choice(FILLER).format(dice.choice(replies))


def wrong_reply(dice, plan, given):
    """Pick a wrong option, or put a number that is nowhere in the solution into the next line."""
    step, options = plan.steps[given.place.step], [text for text, _ in given.place.options]
    move = move_of(step)
    if options:
        rights = (plain(step.after), move and move.say)
        return "ABC"[dice.choice([n for n, text in enumerate(options) if text not in rights])]
    stray = str(dice.randrange(7001, 7999, 2))
    match step.after:
        case tree.Relation((left, right), ("=",)) if dice.random() < 0.7:
            return plain(tree.equation(left, tree.Add((right, tree.Num(stray)))))
    return stray


@pytest.mark.parametrize(("skill", "level"), EVERY)
def test_a_student_reaches_the_end(skill, level):
    dice = Random(f"{skill}{level}")
    made = exercise(skill, level, dice.getrandbits(32))
    question, solved = Question(made.text), made.solved
    answer = solved.answer.maths.text
    given, seen, log, stuck = hint(question, Place()), set(), [made.text], 0
    for _ in range(MOST_TURNS):
        mark = given.mark
        said = [mark.say] if mark else []
        said += [mark.slip.say, mark.slip.counter_example] if mark and mark.slip else []
        said += map(text_of, given.lines)
        log.append(message := " ".join(said))
        if mark and mark.credit:
            return
        story = "\n".join(log)
        assert message not in seen, story
        assert not any(leaks(said, solved.answer, solved.reading.maths.text)), story
        if re.search(r"\d\d", answer) and answer not in made.text:
            assert not re.search(rf"(?<![\d.]){re.escape(answer)}(?![\d.])", message), story
        seen.add(message)

        plan, stuck = plan_for(question, given.place), stuck + given.is_spent
        kind = dice.choice(["right", "right", "wrong", "idk"]) if stuck < PATIENCE else "right"
        if kind == "idk":
            log.append("> idk")
            given = hint(question, given.place)
            continue
        is_right = kind == "right"
        text = (
            right_reply(dice, plan, given, answer) if is_right else wrong_reply(dice, plan, given)
        )
        log.append(f"> ({kind}) {text}")
        given = respond(question, given.place, text)
        assert given and bool(given.mark.correct or given.mark.credit) == is_right, "\n".join(
            [*log, str(given and given.mark)]
        )
    pytest.fail("\n".join(log))
