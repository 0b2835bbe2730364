"""Checks a step by what it claims: True, False, or None where we cannot tell."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import islice

from core.maths import tree
from core.maths.equivalence import all_of, is_statement, overlap
from core.maths.equivalence.scanning import WAVES
from core.maths.equivalence.statements import put_in, relations
from core.maths.numeric import agree, holds_at, sample_points, value_at
from core.maths.steps import Claim, Step
from core.maths.task import Task
from core.maths.tree import Call, Const, Group, Logic, Node, Relation, Var

FACT_SAMPLES = 12
HELD_SAMPLES = 4


def check_step(step: Step, task: Task) -> bool | None:
    """Check a step and the smaller steps inside it. An aside claims nothing, so it passes."""
    return all_of(CHECKS[each.claim](each, task) for each in _with_detail(step))


def _with_detail(step: Step) -> Iterator[Step]:
    yield step
    for smaller in step.detail:
        yield from _with_detail(smaller)


def _conditions(task: Task, *lines: Node) -> list[Node]:
    """Keep the task's conditions that are about the letters in these lines."""
    letters = set(tree.variables(Group("list", lines)))
    return [each for each in task.conditions if set(tree.variables(each)) <= letters]


def _same_value(a: Node, b: Node, task: Task) -> bool | None:
    conditions = _conditions(task, a, b)
    return agree(a, b, conditions=conditions, complex_numbers=task.complex_numbers)


def _antiderivative(step: Step, task: Task) -> bool | None:
    lines = Group("list", (step.before, step.after))
    if any(isinstance(part, tree.Integral) and part.low is None for part in tree.walk(lines)):
        return _same_value(step.before, step.after, task)
    letters = tree.variables(lines)
    asked = (part for given in task.given for part in tree.walk(given))
    integrated = [part.variable for part in asked if isinstance(part, tree.Integral)]
    # After a substitution, the lines are in a letter that the question does not have.
    changing = [v for v in integrated if v in letters] or [v for v in letters if v != Var("C")]

    def same_slope(variable: Var) -> bool | None:
        before, after = (tree.Derivative(tree.Add((line,)), variable) for line in lines.items)
        return _same_value(before, after, task)

    return all_of(map(same_slope, changing))


def _follows(step: Step, task: Task) -> bool | None:
    """Check that a statement keeps the solutions of the last, and if so claimed gains none."""
    before, after = _for_whole_numbers(step.before, step.after)
    conditions = _conditions(task, before, after)

    def judge(first: Node, second: Node, *limits: Node) -> bool | None:
        found = overlap(
            first,
            second,
            conditions=limits,
            complex_numbers=task.complex_numbers,
            where_defined=True,
        )
        return found.same if step.claim is Claim.EQUIVALENT else found.forwards

    unknowns = _subject(task, before, after)
    if unknowns:
        return all_of(judge(*lines) for lines in held_still([before, after], conditions, unknowns))
    # What holds whatever sin x stands for holds for sin x, and needs no search along the axis.
    simpler = _with_letters_for_functions(before, after)
    return (simpler and judge(*simpler)) or judge(before, after, *conditions)


def _subject(task: Task, *lines: Node) -> list[Var]:
    """Find the letter that a formula in several is being rearranged for, if it is."""
    letters = tree.variables(Group("list", lines))
    given = Group("list", task.given)
    if task.goal == "inverse_function":
        subjects = [each for each in letters if each not in tree.variables(given)]
    elif task.goal == "solve" and sum(isinstance(p, Relation) for p in tree.walk(given)) == 1:
        subjects = [each for each in letters if each in task.unknowns]
    else:
        return []
    return subjects if len(subjects) == 1 < len(letters) else []


def held_still(
    lines: Sequence[Node], conditions: Sequence[Node], unknowns: Sequence[Var]
) -> Iterator[list[Node]]:
    """Yield the lines and then the conditions, with numbers put in for every other letter."""
    everything = (*lines, *conditions)
    letters = [each for each in tree.variables(Group("list", everything)) if each not in unknowns]
    fixed = [each for each in conditions if set(tree.variables(each)) <= set(letters)]
    points = list(sample_points(letters, fixed))
    points = points or list(islice(sample_points(letters, fixed, search=True), HELD_SAMPLES))
    # The first points give every letter one sign, and the last mix the signs.
    half = HELD_SAMPLES // 2
    for point in points[:half] + points[half:][-half:] or [{}]:
        yield [put_in(line, point) for line in everything if line in lines or line not in fixed]


def _with_letters_for_functions(*lines: Node) -> list[Node] | None:
    """Put a letter for each trig function of the unknown, if the unknown is nowhere else."""
    parts = tree.walk(Group("list", lines))
    waves = [p for p in parts if isinstance(p, Call) and p.name in WAVES and tree.variables(p)]
    letters: dict[Node, Node] = {w: Var(f"wave_{n}") for n, w in enumerate(dict.fromkeys(waves))}
    simpler = [tree.substitute(line, letters) for line in lines]
    found = [set(tree.variables(line)) for line in simpler]
    is_whole = all(each == set(letters.values()) for each in found)
    return simpler if is_whole and 0 < len(letters) <= 2 else None


def _split_counter(line: Node) -> tuple[Node, Var | None]:
    """Take the ", n ∈ ℤ" off the end of a general solution."""
    match line:
        case Group("list", (statement, Logic("in", (Var() as counter, Const("integers"))))):
            return statement, counter
    return line, None


def _for_whole_numbers(before: Node, after: Node) -> tuple[Node, Node]:
    """Remove the counter from general solutions, unless the step only rearranges each one."""
    (first, ours), (second, theirs) = _split_counter(before), _split_counter(after)
    if ours and ours == theirs and _is_rearranged(first, second):
        return first, first
    counter = ours or theirs
    return (_hit_by(first, counter), _hit_by(second, counter)) if counter else (before, after)


def _is_rearranged(first: Node, second: Node) -> bool:
    ours, theirs = relations(first), relations(second)
    pairs = zip(ours, theirs, strict=False)
    return len(ours) == len(theirs) and all(
        overlap(a, b, where_defined=True).same for a, b in pairs
    )


def without_counter(line: Node) -> Node:
    """Restate a general solution such as x = πn, n ∈ ℤ in its unknown alone."""
    statement, counter = _split_counter(line)
    return _hit_by(statement, counter) if counter else line


def _hit_by(statement: Node, counter: Var) -> Node:
    """Say that some whole n satisfies each equation, which is linear in n: sin(πn) = 0."""
    if not isinstance(statement, Relation):
        return tree.map_children(statement, lambda part: _hit_by(part, counter))
    if counter not in tree.variables(statement):
        return statement
    gap = tree.Add((statement.sides[0], tree.Neg(statement.sides[1])))
    at_zero, at_one = (tree.substitute(gap, {counter: tree.Num(n)}) for n in "01")
    needed = tree.Div(at_zero, tree.Add((at_zero, tree.Neg(at_one))))
    wave = Call("sin", (tree.Mul((Const("pi"), needed)),))
    # Rounding noise can be told from a real difference beside 1, but not beside 0.
    return Relation((tree.Add((wave, tree.Num("1"))), tree.Num("1")), statement.signs)


def _fact(line: Node, task: Task) -> bool | None:
    match line:
        case Logic("and", parts) | Group("list", parts) if all(map(is_statement, parts)):
            return all_of(_fact(part, task) for part in parts)
        case Relation((left, right), ("=",)):
            return _same_value(left, right, task)
        case Relation((left, right), ("~",)):
            return _rounds_to(left, right)
        case Relation(sides, signs) if len(signs) > 1:
            links = zip(sides, signs, sides[1:], strict=False)
            return all_of(_fact(Relation((a, b), (sign,)), task) for a, sign, b in links)
    points = islice(sample_points([line], _conditions(task, line)), FACT_SAMPLES)
    verdicts = {holds_at(line, point, complex_numbers=task.complex_numbers) for point in points}
    return False if False in verdicts else (True in verdicts) or None


def _rounds_to(exact: Node, rounded: Node) -> bool | None:
    """Allow half a unit in the last place written, counting a whole number's end zeros out."""
    written = rounded.arg if isinstance(rounded, tree.Neg) else rounded
    error = value_at(Call("abs", (tree.Add((exact, tree.Neg(rounded))),)), {})
    if error is None or not isinstance(written, tree.Num):
        return None
    whole, _, decimals = written.digits.partition(".")
    places = len(decimals) or len(whole.rstrip("0") or whole) - len(whole)
    return bool(2 * error * Fraction(10) ** places <= 1)


CHECKS: dict[Claim, Callable[[Step, Task], bool | None]] = {
    Claim.EQUAL: lambda step, task: _same_value(step.before, step.after, task),
    Claim.EQUIVALENT: _follows,
    Claim.IMPLIES: _follows,
    Claim.ANTIDERIVATIVE: _antiderivative,
    Claim.FACT: lambda step, task: _fact(step.after, task),
    Claim.ASIDE: lambda step, task: True,
}
