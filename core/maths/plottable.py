"""Where a graph helps. This is apart from the plotting, which is built on the engine."""

from core.maths import tree
from core.maths.task import Goal, Task
from core.maths.tree import Node, variables, walk

OF_ONE_CURVE = (
    Goal.DOMAIN,
    Goal.COMPLETE_SQUARE,
    Goal.FUNCTION_RANGE,
    Goal.STATIONARY_POINTS,
    Goal.TURNING_POINTS,
)
_CALCULUS = (tree.Derivative, tree.Integral, tree.Limit, tree.Sum)
_NOT_ON_A_GRAPH = (*_CALCULUS, tree.Matrix, tree.Group, tree.Apply, tree.PlusMinus, tree.Interval)
_NOT_REAL_FUNCTIONS = frozenset(
    {"factorial", "choose", "permute", "gcd", "lcm", "re", "im", "arg", "conj"}
)


def plottable(task: Task) -> bool:
    """Say, without computing anything, whether a graph would help with a task."""
    letters = variables(tree.Group("list", task.given))
    if task.complex_numbers or not all(map(_is_bound, task.conditions)):
        return False
    if task.conditions and len(variables(tree.Group("list", task.given + task.conditions))) > 1:
        return False
    match task.goal, task.given:
        case Goal.SOLVE, statements:
            is_rearranging = len(letters) > len(statements)
            return (
                0 < len(letters) <= 2 and not (is_rearranging or task.at) and _drawable(*statements)
            )
        case goal, (expression,) if goal in OF_ONE_CURVE:
            return len(letters) == 1 and _drawable(expression)
        case (
            (Goal.DIFFERENTIATE, (tree.Derivative(body, variable),))
            | (Goal.INTEGRATE, (tree.Integral(body, variable, Node(), Node()),))
            | (Goal.LIMIT, (tree.Limit(body, variable),))
        ):
            return variables(body) == [variable] and set(letters) <= {variable} and _drawable(body)
    return False


def _is_bound(condition: Node) -> bool:
    return (
        isinstance(condition, tree.Relation)
        and set(condition.signs) <= {"<", "<=", ">", ">="}
        and [side for side in condition.sides if variables(side)] == variables(condition)
    )


def _drawable(*nodes: Node) -> bool:
    return not any(
        isinstance(part, _NOT_ON_A_GRAPH)
        or part == tree.Const("i")
        or (isinstance(part, tree.Call) and part.name in _NOT_REAL_FUNCTIONS)
        or (isinstance(part, tree.Relation) and not {"!=", "~"}.isdisjoint(part.signs))
        for node in nodes
        for part in walk(node)
    )
