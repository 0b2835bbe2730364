"""Tasks on a differential equation, however its derivatives and starting values are written."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from core.maths.build import ZERO, numeral, product, terms_of, total
from core.maths.requests.definitions import assignment, definition
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.slots import is_statement
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import SEVERAL, Task
from core.maths.topics.curves.taking import X, Y, values_for
from core.maths.topics.differential_equations.equation import STARTS, Start
from core.maths.tree import (
    Add,
    Apply,
    Derivative,
    Div,
    Group,
    Mul,
    Neg,
    Node,
    Var,
    children,
    equation,
    map_children,
    substitute,
    variables,
    walk,
)

T, D = Var("t"), Var("d")


def _rate_in(part: Node) -> Derivative | None:
    """Read dy/dx, y′ or f′(x)."""
    match part:
        case Derivative(Var() as y, x) if y != x:
            return part
        case Apply(name, (Var() as x,), primes) if primes:
            return Derivative(Var(name), x, primes)
        case Apply(name, (), primes) if primes:
            return Derivative(Var(name), X, primes)
    return None


def _with_differentials(piece: Node) -> Node:
    """Divide M dx + N dy = 0 by dx."""

    def divided(term: Node) -> Node | None:
        match term:
            case Neg(inside):
                return (found := divided(inside)) and Neg(found)
            case Mul((*rest, Var("d"), Var("x" | "y") as letter)):
                return product((*rest, *[Derivative(Y, X)] * (letter == Y)))
        return ZERO if term == ZERO else None

    sides = [[divided(term) for term in terms_of(side)] for side in sides_of(piece) or ()]
    if not sides or not all(map(all, sides)):
        return piece
    return equation(*(total(filter(None, side)) for side in sides))


def _is_equation(piece: Node) -> bool:
    return bool(sides_of(piece)) and any(map(_rate_in, walk(_with_differentials(piece))))


@dataclass
class Taken:
    line: Node
    y: Var
    x: Var
    starts: list[Start]

    def value_at(self, node: Node) -> Apply | None:
        """Read y(0) or y′(0), which the notation may have taken for a product."""
        match node:
            case Mul((y, place)) if y == self.y:
                return Apply(self.y.name, (place,))
            case Apply(self.y.name, (_,)):
                return node
        return None

    def task(self, goal: str, **slots: Node | None) -> Task:
        if any(start.order >= len(STARTS) for start in self.starts):
            raise Unclear
        pairs = {
            slot: [Group("tuple", (s.place, s.value)) for s in self.starts if s.order == order]
            for order, slot in enumerate(STARTS)
        }
        return Task.of(goal, equation=self.line, **pairs, **slots)


def _take(parts: Parts) -> Taken:
    for group in parts.take_statements(
        lambda p: isinstance(p, Group) and all(map(is_statement, p.items))
    ):
        parts.add("context", *children(group))  # (t > 4, x(5) = 0)
    lines = [piece for piece in parts.pieces() if _is_equation(piece)]
    lines = [line for line in lines if len(lines) == 1 or not _is_a_value(line)]
    if len(lines) != 1:
        raise Unclear
    parts.take_statements(lambda piece: piece == lines[0])
    line = _with_differentials(lines[0])
    rate = next(filter(None, map(_rate_in, walk(line))))
    y, x = Var(getattr(rate.body, "name", "")), rate.variable
    # A prime names no variable, so it is t where the question speaks of t and never of x.
    letters = {each for piece in (line, *parts.pieces()) for each in _plain_letters(piece)}
    x = T if x == X and (y == X or (T in letters and X not in letters)) else x
    taken = Taken(_plainly(line, y, x), y, x, [])
    for piece in parts.take_statements(lambda p: _start_in(p, taken)):
        taken.starts += filter(None, [_start_in(piece, taken)])
    taken.starts += _other_starts(parts, taken)
    return taken


def _is_a_value(line: Node) -> bool:
    sides = sides_of(line)
    return bool(sides and _rate_in(sides[0]) and not variables(sides[1]))


def _plain_letters(node: Node) -> list[Var]:
    return variables(substitute(node, {p: ZERO for p in walk(node) if _rate_in(p)}))


def _plainly(node: Node, y: Var, x: Var) -> Node:
    if rate := _rate_in(node):
        return replace(rate, variable=x)
    if isinstance(node, Apply) and (node.name, node.args) == (y.name, (x,)):
        return y
    return map_children(node, lambda child: _plainly(child, y, x))


def _start_in(piece: Node, taken: Taken) -> Start | None:
    sides = sides_of(piece)
    left = taken.value_at(sides[0]) if sides else None
    if not (sides and left) or variables(left.args[0]):
        return None
    return Start(left.primes, left.args[0], sides[1])


def _other_starts(parts: Parts, taken: Taken) -> list[Start]:
    """Take "y = 2 and dy/dx = 1 when x = 0", or a point that the curve goes through."""
    points = parts.take("through") + parts.take("given", lambda p: isinstance(p, Group))
    pairs = [(0, *p.items) for p in points if isinstance(p, Group) and len(p.items) == 2]
    values = [(0, value) for value in values_for(parts, taken.y)]
    for piece in parts.take_statements(_is_a_value):
        left, right = sides_of(piece) or (ZERO, ZERO)
        values.append((getattr(_rate_in(left), "order", 0), right))
    places = values_for(parts, taken.x) if values else []
    if len(pairs) != len(points) or (values and not places):
        raise Unclear
    pairs += [(order, places[0], value) for order, value in values]
    parts.add("context", *(equation(taken.x, place) for place in places[1:]))
    return [Start(*each) for each in pairs]


def _take_wanted(parts: Parts, taken: Taken) -> Node | None:
    """Take "y", "y(x)" or "y(2)", and give the place if there is one."""
    for slot in ("given", "unknown", "parameter"):
        parts.take(slot, lambda piece: piece in (taken.y, taken.x))
    asked = (taken.value_at(piece) for piece in parts.take("given", taken.value_at))
    places = [each.args[0] for each in asked if each and (each.primes or each.args != (taken.x,))]
    places += values_for(parts, taken.x) + parts.take("point")
    if len(places) > 1 or any(map(variables, places)):
        raise Unclear
    return places[0] if places else None


def solve(parts: Parts) -> Task:
    taken = _take(parts)
    task = taken.task("differential_equation", place=_take_wanted(parts, taken))
    parts.take_statements(lambda p: not sides_of(p) and variables(p) == [taken.x] and p != taken.x)
    return replace(task, choices=(("by", "factor"),) * bool(parts.settings.pop("by_factor", False)))


def check(parts: Parts) -> Task:
    taken = _take(parts)
    offered = [sides_of(piece) for piece in parts.take_statements(sides_of)]
    named = [s[1] for s in offered if s and (s[0] == taken.y or taken.value_at(s[0]))]
    formulas = named + parts.take_expressions()
    if len(formulas) != 1 or len(named) != len(offered):
        raise Unclear
    return taken.task("solves_equation", solution=formulas[0])


def euler(parts: Parts) -> Task:
    def is_step(piece: Node) -> bool:
        sides = sides_of(piece)
        names = (Var("h"), *(Mul((d, x)) for d in (D, Var("Delta")) for x in (X, T)))
        return sides is not None and sides[0] in names

    steps = [s[1] for p in parts.take_statements(is_step) if (s := sides_of(p))] + parts.take(
        "step"
    )
    counts = values_for(parts, Var("n")) + parts.take("steps")
    taken = _take(parts)
    end = _take_wanted(parts, taken)
    if len(taken.starts) != 1 or len(steps) > 1 or len(counts) > 1:
        raise Unclear
    if end and (steps or counts):
        start = taken.starts[0].place
        other = to_sympy(Div(Add((end, Neg(start))), (steps or counts)[0]))
        if steps and (not other.is_Integer or counts not in ([], [from_sympy(other)])):
            raise Unclear("Those steps don't land on that value.")
        steps, counts = (steps, [numeral(int(other))]) if steps else ([from_sympy(other)], counts)
    if not (steps and counts):
        raise Unclear
    return taken.task("euler", step=steps[0], steps=counts[0])


def _of_equation(goal: str, parts: Parts) -> Task:
    return Task(goal, (_take(parts).line,))


def order(parts: Parts) -> Task:
    given = (_take(parts).line,)
    asked = [key for key in ("order", "degree") if parts.settings.pop(key, False)]
    tasks = tuple(Task(f"equation_{key}", given) for key in asked)
    return tasks[0] if len(tasks) == 1 else Task(SEVERAL, given, parts=tasks)


def _spot(aim: str, parts: Parts) -> str | None:
    """An equation with a derivative in it is never algebra, unless the function is defined too."""
    lines = [piece for piece in parts.pieces() if _is_equation(piece)]
    names = {getattr(r.body, "name", "") for p in lines for r in map(_rate_in, walk(p)) if r}
    defined = {
        d.name
        for p in parts.pieces()
        if not assignment(p) and (d := definition(p)) and p not in lines
    }
    is_open = aim in ("", "find", "solve", "solve_or_find")
    asks_rate = any(map(_rate_in, parts.slots.get("given", [])))
    return (
        "differential_equation"
        if is_open and lines and not names & defined and not asks_rate
        else None
    )


AIMS: dict[str, Callable[[Parts], Task]] = {
    "differential_equation": solve,
    "solves_equation": check,
    "euler": euler,
    "equation_order": order,
    **{
        goal: partial(_of_equation, goal)
        for goal in ("equation_is_linear", "integrating_factor", "equilibria")
    },
}
SPOTTERS = [_spot]
