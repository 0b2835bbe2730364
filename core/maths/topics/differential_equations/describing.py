"""What can be told about a differential equation without solving it."""

import sympy as sp

from core.maths.build import integer, numeral, raised
from core.maths.errors import CannotSolve
from core.maths.numeric import agree
from core.maths.steps import Ask, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.confirming import derivative_of
from core.maths.topics.curves.working import Calculus, decimal, is_near, line_of, number_at
from core.maths.topics.differential_equations import rules
from core.maths.topics.differential_equations.equation import Equation
from core.maths.topics.differential_equations.methods import factor_of
from core.maths.tree import Add, Derivative, Div, Group, Mul, Relation, Var, substitute

SKILL = "first_order_equations"
MOST_STEPS, MOST_SHOWN = 1000, 10


def order(task: Task) -> Solution:
    work, ode = Calculus(), Equation.of(task)
    work.write(rules.HIGHEST, "Find the highest derivative", Derivative(ode.y, ode.x, ode.order))
    moved = from_sympy(ode.gap.subs(ode.rates[-1], ode.rates[-1] + 1))
    agreed = agree(moved, from_sympy(ode.gap)) is False
    method = "seeing that it doesn't cancel"
    return work.finish(sp.Integer(ode.order), numeral(ode.order), SKILL, agreed, method)


def degree(task: Task) -> Solution:
    work, ode = Calculus(), Equation.of(task)
    if not ode.gap.is_polynomial(*ode.rates[1:]):
        raise CannotSolve("It has no degree: it isn't a polynomial in its derivatives.")
    power, highest = sp.degree(ode.gap, ode.rates[-1]), Derivative(ode.y, ode.x, ode.order)
    say = "Find the highest power of the highest derivative"
    work.write(rules.HIGHEST, say, raised(highest, from_sympy(power)))
    agreed = ode.gap.diff(ode.rates[-1], power) != 0 == ode.gap.diff(ode.rates[-1], power + 1)
    return work.finish(power, from_sympy(power), SKILL, agreed, "differentiating it away")


def is_linear(task: Task) -> Solution:
    work, ode = Calculus(), Equation.of(task)
    answer = sp.true if ode.coefficients else sp.false
    say = f"Look at how {ode.y.name} and its derivatives appear"
    work.write(rules.LINEAR, say, ode.line)
    scaled = [ode.gap.subs({rate: k * rate for rate in ode.rates}) for k in (1, 2, 3)]
    even = agree(from_sympy(scaled[0] + scaled[2]), from_sympy(2 * scaled[1]))
    agreed = None if even is None else even == bool(answer)
    words = "Yes, it is linear" if answer else "No, it is not linear"
    return work.finish(answer, from_sympy(answer), SKILL, agreed, "scaling it", answer_words=words)


def integrating_factor(task: Task) -> Solution:
    work, ode = Calculus(), Equation.of(task)
    factor, _ = factor_of(work, ode)
    shown, p = from_sympy(factor), from_sympy(-ode.slope.diff(to_sympy(ode.y)))
    agreed = agree(Div(derivative_of(shown, ode.x), shown), p)
    return work.finish(factor, shown, SKILL, agreed, "differentiating it by numbers")


def equilibria(task: Task) -> Solution:
    work, ode = Calculus(), Equation.of(task)
    slope = from_sympy(ode.slope)
    if ode.slope.free_symbols != {to_sympy(ode.y)}:
        raise CannotSolve(f"I need a rate that depends on {ode.y.name} alone.")
    levels = work.zeros(rules.STEADY, slope, ode.y, ())
    agreed = all(ode.is_solved_by(line_of(level)) for level in levels)
    shown, words = (
        work.steps[-1].after if levels else Group("set", ()),
        "There are none" * (not levels),
    )
    method = "putting each back in"
    return work.finish(sp.FiniteSet(*levels), shown, SKILL, agreed, method, answer_words=words)


def euler(task: Task) -> Solution:
    """Follow the gradient in short straight steps."""
    work, ode, h = Calculus(), Equation.of(task), task.slot("step")
    count = integer(task.slot("steps")) or 0
    if len(ode.starts) != 1 or not 0 < count <= MOST_STEPS:
        raise CannotSolve(f"I need one starting value, and at most {MOST_STEPS} steps.")
    (start,), slope = ode.starts, from_sympy(ode.slope)
    x, y, rough = to_sympy(start.place), to_sympy(start.value), number_at(start.value)
    for k in range(1, count + 1):
        at = {to_sympy(ode.x): x, to_sympy(ode.y): y}
        if not (after := (y + to_sympy(h) * ode.slope.subs(at)).evalf(15)).is_real:
            raise CannotSolve("The gradient has no value at one of the steps.")
        if k <= MOST_SHOWN or k == count:
            rate = substitute(slope, {ode.x: decimal(x), ode.y: decimal(y)})
            step = Add((decimal(y), Mul((h, rate), explicit=True)))
            line = Relation((Var(f"{ode.y.name}_{k}"), step, decimal(after)), ("=", "~"))
            ask = Ask("What is the next value?", line.sides[-1:])
            work.write(
                rules.EULER, f"Step {k}: add the step size times the gradient", line, ask=ask
            )
        rough += number_at(h) * number_at(slope, **{ode.x.name: float(x), ode.y.name: rough})
        x, y = x + to_sympy(h), after
    shown = decimal(y, 11 if task.rounding else 7)
    return work.finish(
        to_sympy(shown), shown, SKILL, is_near(rough, float(y)), "stepping it afresh"
    )
