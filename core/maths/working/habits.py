"""Read a whole piece of working by its writer's habits, which no one line shows."""

from collections.abc import Callable
from dataclasses import replace

from core.maths import tree
from core.maths.equivalence.scanning import WAVES
from core.maths.figures import real
from core.maths.task import Task
from core.maths.tree import Call, Const, Node, Num, Relation, Var
from core.maths.working import shapes
from core.maths.working.lines import Line, nodes_of

RIGHT_ANGLE = 90


def as_meant(lines: list[Line], task: Task | None) -> tuple[list[Line], Task | None]:
    """Take e or i for the unknown where it is solved for, and ° for a unit that may be left off."""
    given = list(task.given) if task else []
    for constant in (Const("e"), Const("i")):
        if Var(constant.name) in shapes.letters(*given) or _is_solved_for(constant, lines, given):
            lines = [_with_letter(line, constant) for line in lines]
    parts = [part for node in (*given, *nodes_of(lines)) for part in tree.walk(node)]
    calls = {part.name for part in parts if isinstance(part, Call)}
    if "degrees" in calls and not calls & {*WAVES, *shapes.INVERSES} and shapes.PI not in parts:
        lines = [_changed(line, shapes.without_degrees) for line in lines]
        task = task and replace(task, given=tuple(map(shapes.without_degrees, task.given)))
    return lines, task


def angle_in_a_triangle(premise: Node, later: list[Node]) -> tuple[Node, ...]:
    """Give the range of an angle that is found from one ratio, and ends as so many degrees."""
    waves = {p for p in tree.walk(premise) if isinstance(p, Call) and p.name in WAVES}
    angles = [wave for wave in waves if shapes.letters(wave)]
    match angles, later[-1:]:
        case [Call(_, (Var() as angle,))], [Relation((name, *_, value))] if name == angle:
            size = real(shapes.without_degrees(value))
        case _:
            return ()
    is_calculated = any(map(shapes.has_inverse, later)) or "." in "".join(shapes.numbers(value))
    is_one_angle = not any(shapes.holds(n, (tree.Logic, tree.Group)) for n in later)
    sizes = {
        real(shapes.without_degrees(n.sides[-1]))
        for n in later
        if isinstance(n, Relation) and n.sides[0] == angle and not shapes.has_inverse(n.sides[-1])
    }
    is_one_angle &= all(each and size and abs(each - size) < 1 for each in sizes)
    if not (size and is_calculated and is_one_angle and shapes.means_degrees(value, ())):
        return ()
    if not 0 < size < 2 * RIGHT_ANGLE:
        return ()
    is_cosine = isinstance(angles[0], Call) and angles[0].name == "cos"
    low = 0 if is_cosine or size <= RIGHT_ANGLE else RIGHT_ANGLE
    ends = [Call("degrees", (Num(str(n)),)) for n in (low, low + RIGHT_ANGLE * (1 + is_cosine))]
    return (Relation((ends[0], angle, ends[1]), ("<", "<=")),)


def _is_solved_for(constant: Const, lines: list[Line], given: list[Node]) -> bool:
    nodes = nodes_of(lines)
    named = [n for n in nodes if isinstance(n, Relation) and n.sides[0] == constant]
    opens_with_equation = isinstance([*given, *nodes, None][0], Relation)
    is_given_a_value = any(real(node.sides[-1]) is not None for node in named)
    is_first = named[:1] == nodes[:1] and not given
    return (
        opens_with_equation
        and is_given_a_value
        and not is_first
        and not any(
            isinstance(p, tree.Pow) and p.base == constant and shapes.letters(p.exponent)
            for node in (*given, *nodes)
            for p in tree.walk(node)
        )
    )


def _with_letter(line: Line, constant: Const) -> Line:
    """Make a constant a letter, and drop any reading of 3e+2 as three hundred."""
    parts = [
        replace(
            part,
            readings=tuple(r for r in part.readings if constant in tree.walk(r)) or part.readings,
        )
        for part in line.parts
    ]
    swap: dict[Node, Node] = {constant: Var(constant.name)}
    return _changed(replace(line, parts=tuple(parts)), lambda node: tree.substitute(node, swap))


def _changed(line: Line, change: Callable[[Node], Node]) -> Line:
    parts = (replace(part, readings=tuple(map(change, part.readings))) for part in line.parts)
    return replace(line, parts=tuple(parts))
