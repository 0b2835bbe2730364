"""Where a graph helps. This is apart from the plotting, which is built on the engine."""

from core.maths import tree
from core.maths.goals import goal_of
from core.maths.task import Task
from core.maths.tree import Node, variables, walk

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
    match goal_of(task).graph, task.given:
        case "solutions", statements:
            is_rearranging = len(letters) > len(statements)
            return (
                0 < len(letters) <= 2 and not (is_rearranging or task.at) and _drawable(*statements)
            )
        case "curves", _:
            names = {letter.name for letter in letters}
            return names <= {"x", "y"} or names == {"r", "theta"}
        case "function", (expression,):
            return len(letters) == 1 and _drawable(expression)
        case (
            ("gradient", (tree.Derivative(body, variable),))
            | ("area", (tree.Integral(body, variable, Node(), Node()),))
            | ("approach", (tree.Limit(body, variable),))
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
