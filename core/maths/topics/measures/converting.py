"""Changes an amount into another unit, and finds the time between two times."""

from datetime import datetime, timedelta
from fractions import Fraction

from core.maths.build import numeral, times
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.figures import real
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.situations.values import as_answer, in_working
from core.maths.steps import Ask, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.measures import rules
from core.maths.tree import Add, Div, Neg, Node, children, equation
from core.maths.units import convert, unit_named, with_unit

AMERICAN = ("gallons", "quarts", "pints", "cups", "fl oz", "tons")
HOUR, DAY = 60, 24 * 60


def convert_unit(task: Task) -> Solution:
    amount, working = task.slot("amount"), Working()
    old, new = unit_named(dict(task.units).get("amount", "")), unit_named(task.unit)
    size = real(amount)
    if not (old and new) or size is None:
        raise CannotSolve("Tell me the unit that it is in, and the unit that you want.")
    zero, one = (convert(Fraction(n), old, new) for n in (0, 1))
    factor = one - zero
    line: Node
    if zero:
        scaled = numeral(max(factor, 1 / factor), decimal=True)
        if factor > 1:
            line = Add((times(amount, scaled), numeral(zero)))
        else:
            line = Div(Add((amount, Neg(numeral(-zero / factor)))), scaled, "÷")
        working.work_out(rules.TEMPERATURE, "Use F = 1.8C + 32", line)
    else:
        big, small, count = (old, new, factor) if factor >= 1 else (new, old, 1 / factor)
        shown = in_working(to_sympy(numeral(count)))
        line = times(amount, shown) if factor >= 1 else Div(amount, shown, "÷")
        roughly = "about " * (real(shown) != count)
        fact = f"{with_unit('1', big)} is {roughly}{with_unit(plain(shown), small)}"
        ask = Ask(f"How many {small} make {with_unit('1', big)}?", (shown,))
        working.write(
            rules.FACTOR, f"{fact}, so {'multiply' if factor >= 1 else 'divide'}", line, ask=ask
        )
    value = to_sympy(amount) * to_sympy(numeral(factor)) + to_sympy(numeral(zero))
    back = numeral(convert(real(from_sympy(value)) or Fraction(), new, old))
    shown, words = as_answer(value, new, task.rounding)
    if not zero:
        working.write(rules.FACTOR, "Work it out", shown)
    if {str(old), str(new)} & {*AMERICAN} and not {str(old), str(new)} <= {*AMERICAN}:
        working.assumed.append("I used the US measure.")
    answer = to_sympy(shown) if task.rounding else value
    agreed = holds_at(equation(back, amount), {})
    return working.finish(
        answer,
        shown,
        "converting_units",
        agreed,
        "converting it back",
        answer_words=words,
        units=(str(new),),
    )


def duration(task: Task) -> Solution:
    """Find the minutes from one time to the next time that the clock shows another."""
    ends, working = (
        [[int(real(part) or 0) for part in children(end)] for end in task.given],
        Working(),
    )
    if not all(len(end) == 2 and 0 <= end[0] < 24 and 0 <= end[1] < HOUR for end in ends):
        raise CannotSolve("I need two times, each as (hours, minutes).")
    start, end = (
        working.work_out(
            rules.CLOCK,
            f"Write {h}:{m:02} as minutes after midnight",
            Add((times(numeral(h), numeral(HOUR)), numeral(m))),
        )
        for h, m in ends
    )
    next_day = [numeral(DAY)] * bool(end.answer < start.answer)
    say = "Subtract, adding a day as it passes midnight" if next_day else "Subtract"
    found = working.work_out(rules.CLOCK, say, Add((end.shown, *next_day, Neg(start.shown))))
    first, last = (datetime.min + timedelta(hours=h, minutes=m) for h, m in ends)
    hours, minutes = divmod(int(found.answer), HOUR)
    words = f"{found.answer} minutes" + f", which is {hours} h {minutes} min" * bool(hours)
    agreed = (last - first).seconds == HOUR * found.answer
    return working.finish(
        found.answer,
        found.shown,
        "time",
        agreed,
        "using a clock",
        answer_words=words,
        units=("minutes",),
    )
