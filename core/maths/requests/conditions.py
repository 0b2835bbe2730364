"""Takes the values to put into a task, and the conditions that narrow it."""

from core.maths import tree
from core.maths.goals import goal_of
from core.maths.numeric import holds_at
from core.maths.requests.angles import TRIG
from core.maths.requests.definitions import assignment
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.slots import is_statement
from core.maths.task import Task
from core.maths.tree import Call, Comparison, Node, Num, Relation, Var, equation, variables, walk

LEAST_IN_DEGREES = 45  # an interval that ends sooner is likelier to be in radians


def take_values(parts: Parts, task: Task) -> tuple[Relation, ...]:
    """Take "when x = 3", "at 2" and "at (3, 4)". Each must be for a letter of the task."""
    letters = _letters(task)
    values = [found for piece in parts.take_statements(assignment) if (found := assignment(piece))]
    if point := parts.take_one("point"):
        coordinates = point.items if isinstance(point, tree.Group) else (point,)
        if len(coordinates) != len(letters) or variables(point) or task.goal == "solve":
            raise Unclear
        values += zip(letters, coordinates, strict=True)
    named = [letter for letter, _ in values]
    if len(set(named)) < len(named) or (named and not set(named) & set(letters)):
        raise Unclear
    if task.goal != "evaluate" and not set(named) <= set(letters):
        raise Unclear
    return tuple(equation(*value) for value in values)


def take_conditions(parts: Parts, task: Task) -> tuple[Node, ...]:
    """Take inequalities, intervals and "b is positive", all as relations."""
    stated = parts.take_statements(lambda piece: is_statement(piece) and not sides_of(piece))
    conditions = [_as_relation(condition) for condition in stated if not _says_real(condition)]
    if sign := parts.settings.pop("sign", None):
        every = _letters(task) if parts.settings.pop("all_signed", False) else []
        letters = parts.take_letters("signed") + every
        conditions += [Relation((letter, Num("0")), (sign,)) for letter in letters]
    if task.goal == "solve":
        conditions += [_within(_unknown(task), span) for span in _take_spans(parts)]
        conditions = [_for_the_unknown(condition, task, parts) for condition in conditions]
        conditions = [_in_degrees(condition, task, parts) for condition in conditions]
    elif goal_of(task).on_interval:
        conditions += [_within(_unknown(task), span) for span in parts.take("interval")]
    letters = _letters(task)
    if not all(set(variables(condition)) & set(letters) for condition in conditions):
        raise Unclear
    values = {value.sides[0]: value.sides[1] for value in task.at}
    if values and any(holds_at(tree.substitute(each, values), {}) is False for each in conditions):
        raise Unclear("That value is outside the range that the question gives.")
    return tuple(conditions)


def _letters(task: Task) -> list[Var]:
    return variables(tree.Group("list", task.given))


def _unknown(task: Task) -> Var:
    known = {value.sides[0] for value in task.at}
    letters = task.unknowns or [letter for letter in _letters(task) if letter not in known]
    if len(letters) != 1:
        raise Unclear
    return letters[0]


def _take_spans(parts: Parts) -> list[Node]:
    spans = parts.take("interval")
    low, high = parts.take_one("low"), parts.take_one("high")
    if low and high:
        if is_statement(low) or is_statement(high):
            raise Unclear
        spans.append(tree.Interval(low, high, low_open=False, high_open=False))
    return spans


def _says_real(condition: Node) -> bool:
    return isinstance(condition, tree.Logic) and condition.parts[-1] == tree.Const("reals")


def _as_relation(condition: Node) -> Node:
    match condition:
        case tree.Logic("in", (Var() as letter, tree.Interval() | tree.Group("tuple") as span)):
            return _within(letter, span)
    return condition


def _within(letter: Var, span: Node) -> Relation:
    match span:
        case tree.Group("tuple", (low, high)):
            return Relation((low, letter, high), ("<", "<"))
        case tree.Interval(low, high, low_open, high_open):
            signs: tuple[Comparison, ...] = ("<" if low_open else "<=", "<" if high_open else "<=")
            return Relation((low, letter, high), signs)
    raise Unclear


def _for_the_unknown(condition: Node, task: Task, parts: Parts) -> Node:
    """A textbook states an interval for θ once, and means it for whichever letter follows."""
    letters = _letters(task)
    match condition:
        case Relation((_, Var("theta" | "x") as letter, _)) if len(letters) == 1:
            if variables(condition) == [letter] and letter != letters[0] and _has_trig(task):
                parts.assumed.append("I took the interval to be for the angle in the equation.")
                return tree.substitute(condition, {letter: letters[0]})
    return condition


def _in_degrees(condition: Node, task: Task, parts: Parts) -> Node:
    """Read 0 ≤ x ≤ 360 as degrees when x is an angle."""
    match condition:
        case Relation((low, Var() as angle, Num(digits) as high), signs) if _has_trig(task):
            is_turn = digits.isdigit() and int(digits) >= LEAST_IN_DEGREES
            is_plain = all(isinstance(part, Num | tree.Neg) for part in walk(low))
            if is_turn and is_plain and parts.settings.get("angles") != "radians":
                parts.assumed.append("I took the interval to be in degrees.")
                return Relation((Call("degrees", (low,)), angle, Call("degrees", (high,))), signs)
    return condition


def _has_trig(task: Task) -> bool:
    calls = (part for node in task.given for part in walk(node) if isinstance(part, Call))
    return any(call.name in TRIG and variables(call) for call in calls)
