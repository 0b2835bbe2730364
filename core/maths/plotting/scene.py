"""What a graph is to show, still as maths. Inside a scene the axes are always called x and y."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf, isfinite

from core.maths import tree
from core.maths.errors import CannotSolve, TooBig
from core.maths.notation import formula
from core.maths.numeric import holds_at
from core.maths.plotting.floats import CANNOT_DRAW, X, Y, constant, links, minus
from core.maths.results import Formula, Point
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.tree import Apply, Call, Logic, Node, Num, Relation, Var, equation, variables

ZERO = Num("0")
TRIGONOMETRIC = ("sin", "cos", "tan", "sec", "csc", "cot")
MOST_CURVES = 6


@dataclass(frozen=True)
class Explicit:
    """y = expression."""

    label: Formula
    expression: Node
    dashed: bool = False


@dataclass(frozen=True)
class Implicit:
    """expression = 0."""

    label: Formula
    expression: Node
    dashed: bool = False


Shape = Explicit | Implicit


@dataclass(frozen=True)
class Scene:
    shapes: tuple[Shape, ...]
    axes: tuple[Var, Var] = (X, Y)
    shaded: Node | None = None  # inequalities
    area: tuple[float, float] | None = None  # shade under the first shape, between these
    solving: bool = False  # mark only where the shapes meet, or where a lone one meets the axis
    comparing: bool = False  # where the shapes meet means nothing
    points: tuple[Point, ...] = ()  # to mark: known solutions, or the point that was asked about
    in_view: tuple[float, ...] = ()  # values of x that must show
    span: tuple[float, float] = (-inf, inf)
    left_out: tuple[float, ...] = ()  # the open ends of the span
    degrees: bool = False

    @property
    def all_explicit(self) -> bool:
        return all(isinstance(shape, Explicit) for shape in self.shapes)

    @property
    def shades_the_plane(self) -> bool:
        """Say whether the shading depends on y, and is not just stretches of x."""
        return self.shaded is not None and Y in variables(self.shaded)


def scene_of(statements: Sequence[Node]) -> Scene:
    """Draw expressions, equations and inequalities together."""
    axes = axes_of(statements)
    shapes = [shape for statement in statements for shape in _shapes(statement, axes)]
    if len(shapes) > MOST_CURVES:
        raise TooBig(f"I can draw up to {MOST_CURVES} curves at once.")
    inequalities = tuple(on_axes(s, axes) for s in statements if is_inequality(s))
    one_unknown = all(_is_in_one_unknown(statement, axes) for statement in statements)
    return Scene(
        tuple(dict.fromkeys(shapes)),
        axes,
        shaded=Logic("and", inequalities) if inequalities else None,
        solving=one_unknown or bool(inequalities),
    )


def on_axes(node: Node, axes: tuple[Var, Var]) -> Node:
    """Rename the student's letters to x and y."""
    return tree.substitute(node, {axes[0]: X, axes[1]: Y})


def graph_of(expression: Node, axes: tuple[Var, Var], dashed: bool = False) -> Explicit:
    """Draw y = expression."""
    return Explicit(formula(equation(axes[1], expression)), on_axes(expression, axes), dashed)


def limited(scene: Scene, bounds: Sequence[Node], degrees: bool = False) -> Scene:
    """Keep to bounds on x, such as 0 ≤ x < 360°. Bounds in degrees put the axis in degrees."""
    degrees = (degrees and bool(angles(scene))) or any(map(_has_degrees, bounds))
    low, high = scene.span
    for bound in bounds:
        if (span := span_of(_without_degrees(bound), scene.axes[0])) is None:
            raise CannotSolve(CANNOT_DRAW)
        low, high = max(low, span[0]), min(high, span[1])
    if not low < high:
        raise CannotSolve("That range has nothing in it. Put the smaller number first.")
    plain = [_without_degrees(bound) for bound in bounds]
    left_out = tuple(
        end
        for end in filter(isfinite, (low, high))
        if any(holds_at(bound, {scene.axes[0].name: end}) is False for bound in plain)
    )
    scene = replace(scene, span=(low, high), left_out=left_out)
    return _in_degrees(scene) if degrees else scene


def span_of(bound: Node, variable: Var) -> tuple[float, float] | None:
    """Read a bound such as −2 < x ≤ 5, x > 0 or x ∈ [0, 1]; None if it is anything else."""
    match bound:
        case Logic("in", (element, tree.Interval(a, b) | tree.Group("tuple", (a, b)))):
            return span_of(Relation((a, element, b), ("<", "<")), variable)
        case Relation() if is_inequality(bound) and variables(bound) == [variable]:
            low, high = -inf, inf
            for link in links(bound):
                small, large = link.sides if link.signs[0] in ("<", "<=") else link.sides[::-1]
                if large == variable and not variables(small):
                    low = constant(small)
                elif small == variable and not variables(large):
                    high = constant(large)
                else:
                    return None
            return low, high
    return None


def angles(scene: Scene) -> list[Node]:
    """List the angles that hold x: what is inside each sine, tangent and the like."""
    parts = (node for shape in scene.shapes for node in tree.walk(shape.expression))
    return [node.args[0] for node in parts if isinstance(node, Call) and _is_angle(node)]


def _is_angle(node: Node) -> bool:
    return isinstance(node, Call) and node.name in TRIGONOMETRIC and X in variables(node)


def _is_degrees(node: Node) -> bool:
    return isinstance(node, Call) and node.name == "degrees"


def _has_degrees(node: Node) -> bool:
    return any(map(_is_degrees, tree.walk(node)))


def mentions_degrees(scene: Scene) -> bool:
    """Say whether an angle that holds x is written with a degree sign."""
    return any(map(_has_degrees, angles(scene)))


def _without_degrees(node: Node) -> Node:
    node = tree.map_children(node, _without_degrees)
    return next(tree.children(node)) if _is_degrees(node) else node


def _in_degrees(scene: Scene) -> Scene:
    def convert(node: Node) -> Node:
        if isinstance(node, Call) and _is_angle(node):
            return Call(node.name, (Call("degrees", (_without_degrees(node.args[0]),)),))
        return tree.map_children(node, convert)

    shapes = tuple(replace(s, expression=convert(s.expression)) for s in scene.shapes)
    return replace(
        scene, shapes=shapes, shaded=scene.shaded and convert(scene.shaded), degrees=True
    )


def axes_of(statements: Sequence[Node]) -> tuple[Var, Var]:
    """Choose the letter for each axis: x and y, or the subject upwards, or alphabetically."""
    letters = variables(tree.Group("list", tuple(statements)))
    if len(letters) > 2:
        raise CannotSolve("A graph has room for two letters. Give the others a value.")
    if letters == [Y] and not all(map(_is_level, statements)):
        return Y, Var("z")
    others = [letter for letter in letters if letter not in (X, Y)]
    if len(others) < 2:
        other = others[0] if others else None
        return (X, other or Y) if X in letters or not other else (other, Y)
    first = statements[0]
    subject = first.sides[0] if isinstance(first, Relation) else None
    return (others[1], others[0]) if subject == others[0] else (others[0], others[1])


def _is_level(statement: Node) -> bool:
    """Tell y = 2 and y > 2 from an equation that merely has y as its unknown."""
    if isinstance(statement, Logic):
        return all(map(_is_level, statement.parts))
    return isinstance(statement, Relation) and all(
        side == Y or not variables(side) for side in statement.sides
    )


def is_inequality(node: Node) -> bool:
    """Say whether a statement is made of inequalities alone."""
    if isinstance(node, Logic):
        return node.word in ("and", "or") and all(map(is_inequality, node.parts))
    return isinstance(node, Relation) and set(node.signs) <= {"<", "<=", ">", ">="}


def _is_in_one_unknown(node: Node, axes: tuple[Var, Var]) -> bool:
    return (
        isinstance(node, Relation)
        and variables(node) == [axes[0]]
        and not isinstance(node.sides[0], Apply)
    )


def _shapes(statement: Node, axes: tuple[Var, Var]) -> list[Shape]:
    match statement:
        case Logic("and" | "or", parts):
            return [shape for part in parts for shape in _shapes(part, axes)]
        case Relation((Apply(_, (argument,)), body), ("=",)) if argument == axes[0]:
            return [Explicit(formula(statement), on_axes(body, axes))]
        case Relation((left, right), (sign,)) if sign not in ("!=", "~") and variables(statement):
            return _boundary(left, right, axes, dashed=sign in ("<", ">"))
        case Relation() if len(statement.signs) > 1 and is_inequality(statement):
            return [shape for link in links(statement) for shape in _shapes(link, axes)]
        case Relation() | Logic() | tree.Group() | tree.Matrix() | tree.Interval():
            raise CannotSolve(CANNOT_DRAW)
    if axes[1] in variables(statement):
        raise CannotSolve("Make that an equation, such as x² + y² = 25, and I'll draw it.")
    return [graph_of(statement, axes)]


def _boundary(left: Node, right: Node, axes: tuple[Var, Var], dashed: bool) -> list[Shape]:
    """Draw left = right: as a curve in x and y, an upright line, or the graph of each side."""
    across, up = axes
    if right in axes and left not in axes and not variables(left):
        left, right = right, left
    label = formula(equation(left, right))
    difference = on_axes(minus(left, right), axes)
    if left == up and up not in variables(right):
        return [Explicit(label, on_axes(right, axes), dashed)]
    if Y in variables(difference):
        slope = to_sympy(difference).diff(to_sympy(Y))
        if slope.is_number and slope.is_nonzero:
            height = tree.Div(tree.substitute(difference, {Y: ZERO}), from_sympy(-slope))
            return [Explicit(label, height, dashed)]
        return [Implicit(label, difference, dashed)]
    if left == across and not variables(right):
        return [Implicit(label, difference, dashed)]
    return [graph_of(side, axes) for side in (left, right) if side != ZERO]
