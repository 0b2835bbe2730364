"""Picks the option that is the answer, or tests each where that is the method."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import sympy as sp

from core.maths import tree
from core.maths.equivalence import equivalent, members
from core.maths.errors import BadTask, CannotSolve, MathsError, NotMaths
from core.maths.goals import Goal, goal_of, solution_of
from core.maths.notation import formula, plain
from core.maths.requests.describing import describe, joined, listed
from core.maths.results import Formula
from core.maths.steps import Claim, Rule, Solution, Step
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.tree import Call, Group, Neg, Node, Num, Relation, Var
from core.maths.units import unit_named

TEST_OPTIONS = "test_options"
NO_OPTION = "My answer is not one of the options, so I may have misread the question."
NO_SINGLE = "More than one of the options fits, so I may have misread the question."
CLOSE = sp.Rational(1, 50)
TRY_EACH = Rule(
    "try_each_option",
    "What happens if you try each option in turn?",
    "Put each option to the test, and cross out those that fail.",
    "When the options are given, testing them can be quicker than solving.",
)


@dataclass(frozen=True)
class Option:
    letter: str
    text: str
    maths: Node | None = None  # None if it is in words
    unit: str = ""
    says_none: str = ""  # "of these" for none of these; "exists" for no solution


@dataclass(frozen=True)
class Options:
    each: tuple[Option, ...]
    any_member: bool = False  # it asks for one value among several: "a solution"
    closest: bool = False


def with_option(task: Task, solution: Solution, options: Options) -> tuple[Solution, Option]:
    """Name the option in the answer. If no single one fits, the reading is in doubt."""
    fitting = _fitting(task, solution, options)
    if len(fitting) != 1:
        raise NotMaths(NO_SINGLE if fitting else NO_OPTION)
    (option,) = fitting
    is_typeset = option.maths and not option.unit and re.search(r"[$\\^]", option.text)
    said = plain(option.maths) if option.maths and is_typeset else option.text
    if option.says_none == "of these":
        said += f": it is {solution.answer_words or plain(solution.shown)}"
    return replace(solution, answer_words=f"({option.letter}) {said}"), option


def _fitting(task: Task, solution: Solution, options: Options) -> list[Option]:
    written = {each: each.maths for each in options.each if each.maths}
    if task.goal == TEST_OPTIONS:
        return [each for each, maths in written.items() if maths == solution.shown]
    if agrees := goal_of(task).agrees_with:
        said = {each: agrees(task, solution, each.text) for each in options.each}
        if any(verdict is not None for verdict in said.values()):
            return [each for each in said if said[each]]
    if solution.answer is sp.true or solution.answer is sp.false:
        truth = tree.Const("true" if solution.answer else "false")
        return [each for each, maths in written.items() if maths == truth]
    if solution.answer is sp.S.EmptySet and (empty := _saying(options, "exists")):
        return empty
    values = _values(task, solution, options.any_member)
    verdicts = {
        each: _is_same(maths, values, task, solution) if _suits(each, task, solution) else None
        for each, maths in written.items()
    }
    if same := [each for each in written if verdicts[each]]:
        as_written = [each for each in same if plain(written[each]) == plain(solution.shown)]
        return as_written if len(same) > 1 and len(as_written) == 1 else same
    if isinstance(solution.shown, tree.Interval) and goal_of(task).rounds_itself:
        return [each for each, maths in written.items() if _has_same_ends(maths, solution.shown)]
    numbers = [to_sympy(value) for value in values if _size(value) is not None]
    if near := [
        each
        for each, maths in written.items()
        if verdicts[each] is False and any(_is_near(maths, n, options.closest) for n in numbers)
    ]:
        return near
    none = _saying(options, "of these")
    all_differ = sum(each is False for each in verdicts.values()) + len(none) == len(options.each)
    is_far = not any(_is_near(maths, n, True) for maths in written.values() for n in numbers)
    return none if all_differ and is_far else []


def _has_same_ends(maths: Node, interval: tree.Interval) -> bool:
    """Allow one in the last place, for an interval that was worked with rounded tables."""
    ends = [(end, _size(end)) for end in tree.children(maths)]
    return len(ends) == 2 and all(
        size is not None
        and abs(size - to_sympy(ours)) * 10 ** len(plain(end).partition(".")[2]) <= 1
        for (end, size), ours in zip(ends, tree.children(interval), strict=True)
    )


def _saying(options: Options, what: str) -> list[Option]:
    return [each for each in options.each if each.says_none == what]


def _suits(option: Option, task: Task, solution: Solution) -> bool:
    """Hold 30 m apart from 30 cm."""
    ours = solution.units[0] if solution.units else task.unit
    if not (ours and option.unit) or ours == option.unit:
        return True
    try:
        return unit_named(ours) == unit_named(option.unit)
    except CannotSolve:
        return False


def _values(task: Task, solution: Solution, any_member: bool) -> list[Node]:
    """List the ways in which an option could give this answer."""
    shown = solution.shown
    if isinstance(shown, Relation) and shown.signs == ("~",) and not tree.variables(shown):
        shown = shown.sides[0]
    values, answer = [shown], solution.answer
    if isinstance(answer, sp.FiniteSet | sp.Tuple | sp.Interval | sp.Union | sp.Expr):
        try:
            is_one = isinstance(answer, sp.FiniteSet) and (any_member or len(answer) == 1)
            values += map(from_sympy, answer if is_one else [answer])
        except MathsError:
            return values
    is_marked = any(
        isinstance(p, Call) and p.name in ("percent", "degrees") for p in tree.walk(shown)
    )
    if isinstance(shown, Call) and is_marked and shown.name in ("percent", "degrees"):
        return [shown, shown.args[0]]
    return values


def _is_same(maths: Node, values: Sequence[Node], task: Task, solution: Solution) -> bool | None:
    forms = [maths]
    named = [
        each.sides[1] for each in members(maths) if _is_a_value(each) and isinstance(each, Relation)
    ]
    if len(named) == 1 == len(members(maths)) and len(tree.variables(solution.shown)) <= 1:
        forms += named
    if len(members(maths)) > 1 and not named and not tree.variables(maths):
        is_ordered = goal_of(task).answer in ("list", "point") or isinstance(
            solution.answer, sp.Tuple
        )
        forms = [Group("tuple" if is_ordered else "set", tuple(members(maths)))]
        values = [
            value for value in values if not is_ordered or getattr(value, "kind", "") == "tuple"
        ]
    if isinstance(maths, Call) and maths.name == "degrees" and "°" in solution.answer_words:
        forms.append(maths.args[0])
    conditions = (*task.conditions, *solution.conditions)
    verdicts = [
        equivalent(form, value, conditions=conditions, complex_numbers=task.complex_numbers)
        for form in forms
        for value in values
    ]
    return True if True in verdicts else False if False in verdicts else None


def _is_a_value(node: Node) -> bool:
    return isinstance(node, Relation) and node.signs == ("=",) and isinstance(node.sides[0], Var)


def _size(node: Node) -> sp.Expr | None:
    if tree.variables(node) or isinstance(node, Group | Relation | tree.Logic | tree.Interval):
        return None
    value = to_sympy(node)
    return value if isinstance(value, sp.Expr) and value.is_real and value.is_finite else None


def _is_near(maths: Node, value: sp.Expr, closest: bool) -> bool:
    """Tell whether an option is the answer, rounded."""
    size = _size(maths)
    if size is None:
        return False
    if closest:
        return bool(abs(size - value) <= CLOSE * abs(value))
    if size.is_Integer and not value.is_Rational:  # as when π is taken for 22/7
        return bool(abs(size - value) <= CLOSE * abs(value) / 4)
    bare = maths.arg if isinstance(maths, Neg) else maths
    scale = 100 if isinstance(bare, Call) and bare.name == "percent" else 1
    bare = bare.args[0] if isinstance(bare, Call) and scale == 100 else bare
    decimals = re.fullmatch(r"\d+\.(\d+)", bare.digits) if isinstance(bare, Num) else None
    ends = value.is_Rational and 10**6 % value.q == 0 and not (decimals and len(decimals[1]) > 1)
    if not decimals or ends:
        return False
    return bool(abs(size - value) * scale * 10 ** len(decimals[1]) <= sp.S.Half)


def try_each(task: Task) -> Solution:
    """Each part decides for one option. Exactly one must come out as is wanted."""
    options = task.slots("options")
    if len(options) != len(task.parts):
        raise BadTask("Each option needs a test of its own.")
    tests = [solution_of(part) for part in task.parts]
    if not all(test.answer in (sp.true, sp.false) for test in tests):
        raise CannotSolve("I can't test every one of the options.")
    wanted = sp.true if task.choice("wanted") == "passes" else sp.false
    chosen = [option for option, test in zip(options, tests, strict=True) if test.answer == wanted]
    if len(chosen) != 1:
        raise NotMaths(NO_SINGLE if chosen else NO_OPTION)
    steps = (
        Step(TRY_EACH, _tried(option, test), option, part.given[0], Claim.ASIDE, _asides(test))
        for option, part, test in zip(options, task.parts, tests, strict=True)
    )
    return Solution(
        answer=to_sympy(chosen[0]),
        shown=chosen[0],
        steps=tuple(steps),
        skill=tests[0].skill,
        confirmed_by="testing every option" if all(test.confirmed_by for test in tests) else None,
    )


def _tried(option: Node, test: Solution) -> str:
    return f"Try {plain(option)}. {test.answer_words}".strip(". ")


def _asides(test: Solution) -> tuple[Step, ...]:
    return tuple(replace(step, claim=Claim.ASIDE, detail=()) for step in test.steps)


def _say(task: Task) -> str:
    negation = "not " * (task.choice("wanted") == "fails")
    if task.optional("condition"):
        return f"Find the option that is {negation}a solution"
    asked = describe(task.parts[0]).say if task.parts else ""
    if asked.startswith("Decide whether this is "):
        return f"Find the option that is {negation}{asked.removeprefix('Decide whether this is ')}"
    return f"Find the option for which the answer is {'no' if negation else 'yes'}. {asked}"


def _show(task: Task) -> Formula:
    options = listed(task.slots("options"))
    if condition := task.optional("condition"):
        return joined(formula(condition), Formula(", from ", r",\quad\text{from }"), options)
    return options


GOALS = (
    Goal(
        TEST_OPTIONS,
        _say,
        try_each,
        {"options": "anything+", "condition": "statement?"},
        handles=("parts",),
        choices={"wanted": ("passes", "fails")},
        show=_show,
    ),
)
