"""Reads functions in pieces, and graphs that are moved."""

import re
from collections.abc import Iterator, Sequence

from core.maths import notation
from core.maths.build import numeral
from core.maths.errors import MathsError, NotMaths
from core.maths.figures import real
from core.maths.requests.cases import cases_in
from core.maths.requests.functions import spell_out_combinations
from core.maths.requests.numerals import CARDINALS
from core.maths.results import Conventions
from core.maths.task import SEVERAL, Task
from core.maths.topics.functions.pairs import DEGREES, PARTS
from core.maths.topics.statistics.layout import table_in
from core.maths.tree import Apply, Group, Node, equation, substitute, variables, walk

Readings = Iterator[tuple[Task, Sequence[str]]]

_SIZE = r"\$?(\\frac\{\d+\}\{\d+\}|\d*\.?\d+(?:/\d+)?)\$?"
_ROUND_PIECES = frozenset(
    "given the function functions f g h piecewise defined by let if find evaluate calculate what "
    "is and value values of write sequence each for as following a".split()
)
_ROUND_JOINS = _ROUND_PIECES | frozenset(
    "determine choose constant constants such so that which makes make will be remains continuous "
    "everywhere all real numbers x it f(x) g(x)".split()
)
_ROUND_MOVES = frozenset(
    "write find give state what a an the formula equation for of function g graph curve new that "
    "results resulting obtained when is given toolkit transformed shifted translated moved as "
    "described and then after it being by".split()
)
_ROUND_TABLE = _ROUND_PIECES | {*"use using shown in table to expression expressions".split()}
_ROUND_POINTS = _ROUND_TABLE | frozenset(
    "domain range relation relations linear quadratic cubic polynomial determine state give list "
    "whether does represent represents define defines set ordered pairs points that which on graph "
    "passes passing goes through equation general standard form determining vertex axis symmetry "
    "parabola y x fits below an its this".split()
)
_PAIR = re.compile(r"\(\s*([-−–]?[\d./]+)\s*,\s*([-−–]?[\d./]+)\s*\)")
_ASKED_OF_POINTS = re.compile(r"\b(?:domain|range|linear|quadratic|cubic|a function)\b")
_WAYS = {"up": "(x, y + {})", "down": "(x, y - {})", "right": "(x + {}, y)", "left": "(x - {}, y)"}
_WAY = r"(?:to the )?(up|down|right|left)(?:wards?)?"
_MOVE = re.compile(
    rf"{_WAY} (?:by )?{_SIZE}(?: units?)?|{_SIZE} units? {_WAY}"
    r"|reflect(?:ed|ion) (?:over|in|across|about) the \$?(?P<axis>[xy])\$?[- ]axis"
    r"|(?:(?P<before>vertical|horizontal)(?:ly)? )?(?P<change>stretch|compress)(?:ed|ion)?"
    r"(?: (?P<after>vertical|horizontal)ly)? (?:by|with) (?:a )?(?:scale )?factor (?:of )?" + _SIZE
)
_FUNCTION = re.compile(r"\$?\b(?:f\(x\)|y) ?= ?([^$]+?)(?:\$|(?= is | after | when |, |\. |\.?$))")


def _is_only(text: str, harmless: frozenset[str]) -> bool:
    return set(re.findall(r"[^\s.,;:?$]+", text.lower())) <= harmless


def read_pieces(text: str, _conventions: Conventions) -> Readings:
    if not (cases := cases_in(notation.clean(text))):
        return
    formulas, where = zip(*cases.pieces, strict=True)
    constants = {v.name for v in variables(Group("list", formulas))}
    if "continuous" in cases.rest and _is_only(cases.rest, _ROUND_JOINS | constants):
        yield Task.of("continuous_for", formulas=formulas, where=where), ()
        return
    inputs: list[Node]
    if isinstance(cases.name, Apply):
        shape = rf"\b{cases.name.name}\(([-−\d./]+)\)"
        inputs = list(map(notation.parse, re.findall(shape, cases.rest)))
    else:
        shape = r"first (\w+) terms"
        counts = [
            int(n) if n.isdigit() else CARDINALS.get(n, 0) for n in re.findall(shape, cases.rest)
        ]
        inputs = [numeral(n) for n in range(1, min(sum(counts[:1]), 20) + 1)]
    if inputs and _is_only(re.sub(shape, " ", cases.rest), _ROUND_PIECES):
        yield Task.of("piece_values", formulas=formulas, where=where, inputs=inputs), ()


def read_moves(text: str, _conventions: Conventions) -> Readings:
    text = notation.clean(text)
    functions, moves = _FUNCTION.findall(text), list(_MOVE.finditer(text))
    if (
        len(functions) == 1
        and moves
        and _is_only(_MOVE.sub(" ", _FUNCTION.sub(" ", text)), _ROUND_MOVES)
    ):
        try:
            function, images = (
                notation.parse(functions[0]),
                [notation.parse(_image(m)) for m in moves],
            )
        except MathsError:
            return
        yield Task.of("transformed", function=function, moves=images), ()


def _image(move: re.Match[str]) -> str:
    """Say where a move takes (x, y)."""
    if move["axis"]:
        return "(x, -y)" if move["axis"] == "x" else "(-x, y)"
    if not move["change"]:
        return _WAYS[move[1] or move[4]].format(move[2] or move[3])
    factor, way = move[9], move["before"] or move["after"]
    size = real(notation.parse(factor)) or 1
    # Books differ on what "compressed by a factor of 2" multiplies by, but not on a factor of 1/2.
    if not way or (size > 1) != (move["change"] == "stretch"):
        raise NotMaths
    return f"(x, ({factor}) y)" if way == "vertical" else f"(({factor}) x, y)"


def read_table(text: str, _conventions: Conventions) -> Readings:
    """Read f(g(2)) from a table of x, f(x) and g(x). Only the values that it needs are kept."""
    columns, prose = table_in(re.sub(r"\\text\{([^}]*)\}", r" \1 ", notation.clean(text)))
    headed = ((re.fullmatch(r"([fgh])\(x\)", name), values) for name, *values in columns[1:])
    rows = {found[1]: values for found, values in headed if found}
    asked = re.findall(
        r"\(?[fgh] ?(?:\\circ|∘) ?[fgh]\)?\([-−\d.]+\)|(?:[fgh]\()+[-−\d.]+\)+", prose
    )
    if len(asked) != 1 or not rows or not _is_only(prose.replace(asked[0], " "), _ROUND_TABLE):
        return
    names = frozenset(rows)
    try:
        wanted = notation.parse(spell_out_combinations(asked[0], names), functions=names)
        table = {
            Apply(name, (notation.parse(x),)): notation.parse(y)
            for name, values in rows.items()
            for x, y in zip(columns[0][1:], values, strict=True)
        }
    except (MathsError, ValueError):
        return
    needed, line = [], wanted
    while use := next(
        (part for part in walk(line) if isinstance(part, Apply) and part in table), None
    ):
        needed.append(equation(use, table[use]))
        line = substitute(line, {use: table[use]})
    if needed:
        yield Task.of("look_up_values", wanted=wanted, values=needed), ()


def read_points(text: str, _conventions: Conventions) -> Readings:
    """Read a relation or a function from its points, listed or in a table of x and y."""
    text = notation.clean(text)
    columns, prose = table_in(text)
    if len(columns) == 2 and columns[0][0] == "x" and len(columns[0]) == len(columns[1]):
        listed = list(zip(columns[0][1:], columns[1][1:], strict=True))
    else:
        listed, prose = _PAIR.findall(text), re.sub(r"\\?[{}]", " ", _PAIR.sub(" ", text))
    asked = _ASKED_OF_POINTS.findall(prose := prose.lower().replace("-", " "))
    if len(listed) < 2 or not asked or not _is_only(prose, _ROUND_POINTS):
        return
    try:
        points = tuple(Group("tuple", tuple(map(notation.parse, pair))) for pair in listed)
    except MathsError:
        return
    if set(asked) <= set(PARTS):
        tasks = [Task("part_of_relation", points, choices=(("part", each),)) for each in asked]
    elif set(asked) <= set(DEGREES) and not {"whether", "if"} & set(prose.split()):
        tasks = [Task("polynomial_through", points, choices=(("kind", each),)) for each in asked]
    elif set(asked) == {"a function"} and re.search(r"\b(?:whether|if|is|does)\b", prose):
        tasks = [Task("is_function", points)]
    else:
        return
    first, *others = dict.fromkeys(tasks)
    yield (Task(SEVERAL, points, parts=(first, *others)) if others else first), ()


READERS = (read_pieces, read_moves, read_table, read_points)
