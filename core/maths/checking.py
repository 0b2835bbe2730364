"""Checks a step by what it claims: True, False, or None where we cannot tell."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import islice

from core.maths import tree
from core.maths.equivalence import Overlap, all_of, is_statement, overlap
from core.maths.numeric import agree, holds_at, sample_points, value_at
from core.maths.steps import Claim, Step
from core.maths.task import Task
from core.maths.tree import Call, Const, Group, Logic, Node, Relation, Var

FACT_SAMPLES = 12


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


def _overlap(step: Step, task: Task) -> Overlap:
    before, after = _for_whole_numbers(step.before, step.after)
    return overlap(
        before,
        after,
        conditions=_conditions(task, before, after),
        complex_numbers=task.complex_numbers,
        where_defined=True,
    )


def _split_counter(line: Node) -> tuple[Node, Var | None]:
    """Take the ", n ∈ ℤ" off the end of a general solution."""
    match line:
        case Group("list", (statement, Logic("in", (Var() as counter, Const("integers"))))):
            return statement, counter
    return line, None


def _for_whole_numbers(before: Node, after: Node) -> tuple[Node, Node]:
    """Remove the counter from general solutions, unless the step only rearranges each one."""
    (first, ours), (second, theirs) = _split_counter(before), _split_counter(after)
    if ours and ours == theirs and overlap(first, second, where_defined=True).same:
        return first, first
    counter = ours or theirs
    return (_hit_by(first, counter), _hit_by(second, counter)) if counter else (before, after)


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
    return Relation((wave, tree.Num("0")), statement.signs)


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
    Claim.EQUIVALENT: lambda step, task: _overlap(step, task).same,
    Claim.IMPLIES: lambda step, task: _overlap(step, task).forwards,
    Claim.ANTIDERIVATIVE: _antiderivative,
    Claim.FACT: lambda step, task: _fact(step.after, task),
    Claim.ASIDE: lambda step, task: True,
}
