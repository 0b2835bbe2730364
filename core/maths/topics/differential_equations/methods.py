"""The methods for a general solution. Each gives None where it does not apply."""

import sympy as sp

from core.maths.build import ZERO, either, total
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Ask, Rule, Step
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.curves.working import Calculus, tidied
from core.maths.topics.differential_equations import rules
from core.maths.topics.differential_equations.equation import Equation
from core.maths.tree import Derivative, Integral, Node, Var, equation

C, A, B = (sp.Symbol(name, real=True) for name in "CAB")
SYMPY_SECONDS = 3.0


def _integrated(work: Calculus, value: sp.Expr, x: Var) -> tuple[sp.Expr, tuple[Step, ...]]:
    found = work.result(Task("integrate", (Integral(from_sympy(value), x),)))
    return found.answer, found.steps


def _without_bars(value: sp.Expr) -> sp.Expr:
    return value.replace(sp.Abs, lambda inside: inside)


def _write(
    work: Calculus, rule: Rule, say: str, left: Node, right: sp.Expr, detail: tuple[Step, ...] = ()
) -> None:
    work.write(rule, say, equation(left, from_sympy(right)), detail=detail)


def directly(work: Calculus, ode: Equation) -> sp.Expr | None:
    """Integrate, where only the highest derivative appears."""
    if ode.gap.has(*ode.rates[:-1]) or not ode.coefficients or ode.order > 3:
        return None
    value = tidied(ode.forcing / ode.coefficients[-1])
    constants = [C] if ode.order == 1 else [A, B, C][: ode.order]
    for order, constant in zip(range(ode.order - 1, -1, -1), constants, strict=True):
        known = value.subs(dict.fromkeys(constants, 0))
        found, detail = _integrated(work, known, ode.x)
        value = found + sp.integrate(value - known, to_sympy(ode.x)) + constant
        left = Derivative(ode.y, ode.x, order) if order else ode.y
        _write(work, rules.DIRECT, "Integrate both sides, and add a constant", left, value, detail)
    return value


def separating(work: Calculus, ode: Equation) -> sp.Expr | sp.Eq | None:
    """Give y, or an equation if y cannot be made the subject in just one way."""
    x, y = to_sympy(ode.x), to_sympy(ode.y)
    split = sp.separatevars(ode.slope, (x, y), dict=True) if ode.order == 1 else None
    if not split:
        return None
    of_y, of_x = 1 / split[y], split["coeff"] * split[x]
    line = equation(Integral(from_sympy(of_y), ode.y), Integral(from_sympy(of_x), ode.x))
    work.write(rules.SEPARATE, "Separate the variables", line)
    (left, first), (right, second) = _integrated(work, of_y, ode.y), _integrated(work, of_x, ode.x)
    line = equation(from_sympy(left), total((from_sympy(right), Var("C"))))
    work.write(rules.DIRECT, "Integrate both sides", line, detail=(*first, *second))
    solved = sp.Eq(left, right + C, evaluate=False)
    logs = [term.as_independent(y) for term in sp.Add.make_args(sp.expand(left, log=False))]
    if all(isinstance(part, sp.log) for _, part in logs):
        scale = logs[0][0]
        inside = sp.Mul(*(_without_bars(part.args[0]) ** (k / scale) for k, part in logs))
        grown = _without_bars(sp.powsimp(sp.exp(sp.expand(right / scale))))
        solved = sp.Eq(inside, C * grown, evaluate=False)
        say = "Undo the logarithm. The constant now multiplies, and takes in the sign"
        work.write(rules.UNDO_LOG, say, from_sympy(solved))
    if solved.lhs == y:
        return solved.rhs
    branches = explicit(solved, y)
    if len(branches) != 1:
        return solved
    _write(work, rules.SUBJECT, f"Make {ode.y.name} the subject", ode.y, branches[0])
    return branches[0]


def explicit(solved: sp.Eq, y: sp.Symbol) -> list[sp.Expr]:
    """List the real ways of making y the subject."""
    unknown = sp.Dummy()
    found = attempt(1.5, lambda: sp.solve(solved.subs(y, unknown), unknown, check=False)) or []
    return [tidied(each) for each in found if not each.has(sp.I, sp.LambertW)]


def factor_of(work: Calculus, ode: Equation) -> tuple[sp.Expr, sp.Expr]:
    """Give the integrating factor, and the right side of the standard form."""
    if ode.order != 1 or not ode.coefficients:
        raise CannotSolve("An integrating factor needs a linear equation of the first order.")
    p, q = (tidied(each / ode.coefficients[1]) for each in (ode.coefficients[0], ode.forcing))
    left = total((Derivative(ode.y, ode.x), from_sympy(p * to_sympy(ode.y))))
    _write(work, rules.STANDARD, "Write it in the standard form", left, q)
    power, detail = _integrated(work, p, ode.x)
    factor = tidied(_without_bars(sp.exp(power)))
    say = f"The integrating factor is e to the integral of {plain(from_sympy(p))}"
    ask = Ask("What is the integrating factor?", (from_sympy(factor),))
    work.write(rules.FACTOR, say, equation(Var("I"), from_sympy(factor)), detail=detail, ask=ask)
    return factor, q


def by_factor(work: Calculus, ode: Equation) -> sp.Expr | None:
    if ode.order != 1 or not ode.coefficients:
        return None
    factor, q = factor_of(work, ode)
    both, right = from_sympy(factor * to_sympy(ode.y)), tidied(factor * q)
    say = "Multiply by it, and the left side is the derivative of a product"
    _write(work, rules.FACTOR, say, Derivative(both, ode.x), right)
    found, detail = _integrated(work, right, ode.x)
    _write(work, rules.DIRECT, "Integrate both sides", both, found + C, detail)
    value = sp.powsimp(sp.expand(found / factor)) + C / factor
    _write(work, rules.SUBJECT, "Divide by the integrating factor", ode.y, value)
    return value


def auxiliary(work: Calculus, ode: Equation) -> sp.Expr | None:
    """Solve a linear equation of the second order whose coefficients are numbers."""
    if ode.order != 2 or not ode.coefficients or not all(c.is_number for c in ode.coefficients):
        return None
    x, m = to_sympy(ode.x), sp.Symbol("m")
    polynomial = sp.Poly(ode.coefficients[::-1], m)
    line = equation(from_sympy(polynomial.as_expr()), ZERO)
    work.write(rules.AUXILIARY, "Write the auxiliary equation", line)
    first, *others = sorted(sp.roots(polynomial), key=lambda root: (sp.re(root), -sp.im(root)))
    roots = tuple(equation(Var("m"), from_sympy(root)) for root in (first, *others))
    work.write(rules.AUXILIARY, "Solve it", either(roots))
    if not others:
        kind, value = "is repeated", (A + B * x) * sp.exp(first * x)
    elif first.is_real:
        kind, value = "are real", A * sp.exp(first * x) + B * sp.exp(others[0] * x)
    else:
        turn = sp.im(first) * x
        kind = "are complex"
        value = sp.exp(sp.re(first) * x) * (A * sp.cos(turn) + B * sp.sin(turn))
    say = f"The root{'s' * bool(others)} {kind}, which gives this form"
    _write(work, rules.COMPLEMENTARY, say, Var("y_c") if ode.forcing != 0 else ode.y, value)
    if ode.forcing == 0:
        return value
    particular = _free_of_constants(by_sympy(Calculus(), ode))
    say = "Try a function like the right side, and match its coefficients"
    _write(work, rules.PARTICULAR, say, Var("y_p"), particular)
    line = equation(ode.y, total(map(from_sympy, (value, particular))))
    work.write(rules.PARTICULAR, "Add the two parts", line)
    return value + particular


def _free_of_constants(general: sp.Expr | None) -> sp.Expr:
    if general is None or isinstance(general, sp.Eq):
        raise CannotSolve("I couldn't find a particular integral.")
    return sp.expand(general.subs({A: 0, B: 0}))


def by_sympy(work: Calculus, ode: Equation) -> sp.Expr | sp.Eq | None:
    """Find the answer alone, for the kinds that have no steps here."""
    x, y = to_sympy(ode.x), sp.Function("y")(to_sympy(ode.x))
    gap = ode.gap.subs({rate: y.diff(x, k) for k, rate in enumerate(ode.rates)})
    found = attempt(SYMPY_SECONDS, sp.dsolve, gap, y)
    if not isinstance(found, sp.Eq) or found.has(sp.Integral, sp.Order, sp.I) or ode.order > 3:
        return None
    names = [C] if ode.order == 1 else [A, B, C]
    found = found.subs({sp.Symbol(f"C{k + 1}"): name for k, name in enumerate(names)})
    work.steps.clear()
    return found.rhs if found.lhs == y and not found.rhs.has(y) else found.subs(y, to_sympy(ode.y))
