"""What a solved question expects: its answer, typed by its goal."""

import re
from contextlib import suppress
from dataclasses import replace

import sympy as sp

from core.maths import tree
from core.maths.errors import MathsError
from core.maths.goals import goal_of, presented, solution_of
from core.maths.marking import phrases
from core.maths.marking.answers import Answer, read_answer
from core.maths.marking.demands import of_task
from core.maths.marking.expected import Expected
from core.maths.marking.judging import judge
from core.maths.marking.labels import named
from core.maths.marking.quantities import SIGNS
from core.maths.marking.ratios import terms
from core.maths.notation import plain
from core.maths.presenting import without_glimpse
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.tree import Call, Node
from core.maths.units import unit_named

# Answers that a solver may show in words, or as a last line such as 0 = 5.
PLAIN_KEYS: dict[sp.Basic, Node] = {
    sp.S.EmptySet: phrases.NO_SOLUTION,
    sp.S.Reals: phrases.ALL_REALS,
    sp.true: phrases.YES,
    sp.false: phrases.NO,
    sp.nan: tree.Const("undefined"),
}
# With one of these left in it, an exact value is of no use to anyone.
_NEEDS_A_CALCULATOR = frozenset({"asin", "acos", "atan", "sin", "cos", "tan"})
_LABEL = re.compile(r"(?:^|[.,;] )([A-Za-z][\w' -]*)(?::| =) ")


def expected_from(task: Task, solution: Solution, wording: str = "") -> Expected:
    """Type the answer to a task."""
    exact = solution
    if task.rounding or task.written_as in ("decimal", "percent"):
        exact = solution_of(replace(task, rounding=None, written_as=None))
    whole = _expected(task, solution, exact, wording)
    if task.parts and whole.demands.type == "list":
        parts = [expected_from(p, presented(p, solution_of(p)), wording) for p in task.parts]
    elif whole.demands.type in ("list", "quantity"):
        pairs = zip(_values(solution), _values(exact), strict=False)
        parts = [_expected(task, shown, unrounded, wording) for shown, unrounded in pairs]
        parts = [replace(p, demands=replace(p.demands, type="value")) for p in parts]
    else:
        parts = []
    if len(parts) < 2:
        return whole
    labels = _LABEL.findall(solution.answer_words)
    if len(labels) == len(parts):
        parts = [replace(part, label=label) for part, label in zip(parts, labels, strict=True)]
    return replace(whole, demands=replace(whole.demands, type="list"), parts=tuple(parts))


def _values(solution: Solution) -> list[Solution]:
    """Part an answer that is a list into one for each value."""
    match solution.shown:
        case tree.Group(_, items) | tree.Logic("and", items):
            pass
        case tree.Relation(items, signs) if not set(signs) & {"=", "~"}:
            pass
        case _:
            return []
    count, answer = len(items), solution.answer
    exact = (
        list(answer) if isinstance(answer, sp.Tuple) and len(answer) == count else [None] * count
    )
    units = solution.units if len(solution.units) == count else (*solution.units, "")[:1] * count
    return [
        replace(solution, shown=item, answer=value, units=(unit,) * bool(solution.units))
        for item, value, unit in zip(items, exact, units, strict=True)
    ]


def _expected(task: Task, solution: Solution, unrounded: Solution, wording: str) -> Expected:
    kind, unit = goal_of(task).answer, _unit(task, solution)
    keys = _keys(task, solution)
    parts = list(tree.walk(solution.shown))
    is_rough = any(
        isinstance(p, Call) and p.name in _NEEDS_A_CALCULATOR and not tree.variables(p)
        for p in parts
    )
    is_approximate = without_glimpse(solution.shown) == solution.shown and any(
        isinstance(p, tree.Relation) and "~" in p.signs for p in parts
    )
    demands = of_task(task, wording, keys[0].unit, is_rough or is_approximate)
    exact = _keys(task, unrounded)
    if demands.roughly and (true := _true_value(unrounded)):
        is_in_degrees = any(isinstance(p, Call) and p.name == "degrees" for p in parts)
        signs = ("°", "") if is_in_degrees and not unit else (unit,)
        values = [_with_unit(true, sign) for sign in signs]
        if not judge(exact[:1], values, replace(demands, form="any")).correct:
            exact = values
    if exact == keys or judge(keys[:1], exact, replace(demands, written_as=())).correct:
        exact = []
    if unit == "%":
        demands = replace(demands, written_as=(*demands.written_as, "percent"))
    text = plain(solution.shown)
    if kind in ("word", "time"):
        text = solution.answer_words or text
    if kind == "time":
        keys = [*(each for each in read_answer(text) if each.unit), *keys]
    if kind == "ratio" and not terms(text):
        text = solution.answer_words if terms(solution.answer_words) else text.replace(",", ":")
    return Expected(demands, tuple(keys), text, tuple(exact))


def _true_value(solution: Solution) -> Node | None:
    """Give the exact value, which a solver may have shown as a decimal."""
    answer = solution.answer
    values = answer.args if isinstance(answer, sp.FiniteSet) else (answer,)
    if values and all(isinstance(v, sp.Expr) and v.is_number and v.is_finite for v in values):
        with suppress(MathsError):
            nodes = tuple(map(from_sympy, values))
            return nodes[0] if len(nodes) == 1 else tree.Group("list", nodes)
    return None


def _unit(task: Task, solution: Solution) -> str:
    return (
        solution.units[0] if len(set(solution.units)) == 1 else "" if solution.units else task.unit
    )


def _keys(task: Task, solution: Solution) -> list[Answer]:
    """List what counts as the answer, the usual form first."""
    goal, shown = goal_of(task), solution.shown
    if isinstance(solution.answer, sp.Basic) and solution.answer in PLAIN_KEYS:
        return [Answer(PLAIN_KEYS[solution.answer])]
    if goal.form == "primes":
        product = shown.sides[-1] if isinstance(shown, tree.Relation) else shown
        return [Answer(product), Answer(from_sympy(solution.answer))]
    if isinstance(shown, tree.Relation) and shown.signs == ("=", "~"):
        shown = tree.equation(*shown.sides[:2])
    if (exact := without_glimpse(shown)) != shown:
        is_asked = task.written_as in ("decimal", "percent")
        shown = [*tree.children(shown)][-1] if is_asked else exact
    keeps_names = task.goal == "solve" or goal.answer == "equation"
    given = None if keeps_names else named(shown)
    value = given.value if given and len(given.names) == 1 else shown
    return [_with_unit(value, _unit(task, solution))]


def _with_unit(value: Node, unit: str) -> Answer:
    if unit not in SIGNS:
        with suppress(MathsError):  # what is counted, such as sweets, is no unit
            return Answer(value, unit_named(unit) or None)
        return Answer(value)
    if isinstance(value, tree.Group):
        signed = (_with_unit(item, unit).meaning for item in value.items)
        return Answer(replace(value, items=tuple(s for s in signed if isinstance(s, Node))))
    has_sign = any(isinstance(p, Call) and p.name == SIGNS[unit] for p in tree.walk(value))
    is_bare = SIGNS[unit] and not has_sign and not tree.variables(value)
    return Answer(Call(SIGNS[unit], (value,)) if is_bare else value)
