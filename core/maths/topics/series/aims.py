"""Tasks on infinite series, sequences and Taylor polynomials."""

from collections.abc import Callable
from dataclasses import replace

from core.maths.build import ONE, TWO, ZERO, base_and_index, integer, numeral
from core.maths.numeric import undefined_at
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.task import SEVERAL, Task
from core.maths.topics.curves import taking
from core.maths.tree import Const, Group, Integral, Node, Sum, Var, substitute, variables, walk

INDEXES = (Var("n"), Var("k"))


def _is_term_name(node: Node) -> bool:
    """Spot aₙ, or {aₙ}."""
    node = node.items[0] if isinstance(node, Group) and len(node.items) == 1 else node
    return isinstance(node, Var) and node.name[1:] in ("_n", "_k")


def _take_term(parts: Parts) -> Node:
    """Take aₙ = …, {…} or a bare formula in n."""
    parts.take("given", _is_term_name)
    named = parts.take_statements(lambda p: (sides := sides_of(p)) and _is_term_name(sides[0]))
    terms = [sides[1] for piece in named if (sides := sides_of(piece))] + parts.take_expressions()
    if len(terms) != 1:
        raise Unclear
    term = (
        terms[0].items[0] if isinstance(terms[0], Group) and len(terms[0].items) == 1 else terms[0]
    )
    if any(map(_is_term_name, walk(term))) or not set(variables(term)) & set(INDEXES):
        raise Unclear
    return term


def _take_series(parts: Parts) -> Sum:
    sums = [
        each
        for each in parts.take_statements(lambda p: isinstance(p, Sum))
        if isinstance(each, Sum)
    ]
    written = [each for each in sums if not any(map(_is_term_name, walk(each.body)))]
    if len(written) == 1:
        parts.take("given", _is_term_name)
        return written[0]
    if written:
        raise Unclear
    term = _take_term(parts)
    index = next(letter for letter in INDEXES if letter in variables(term))
    if sums:
        names: dict[Node, Node] = {p: term for p in walk(sums[0].body) if _is_term_name(p)}
        return replace(sums[0], body=substitute(sums[0].body, names), variable=index)
    return Sum(term, index, TWO if undefined_at(term, {index.name: 1}) else ONE, Const("oo"))


def converges(parts: Parts) -> Task:
    """Ask it of a series, a sequence or an improper integral, whichever is there."""
    chosen = tuple(
        (key, parts.settings.pop(key)) for key in ("test", "give") if key in parts.settings
    )
    is_sequence, is_series = (parts.settings.pop(key, False) for key in ("sequence", "series"))
    if integrals := parts.take_statements(lambda piece: isinstance(piece, Integral)):
        return Task("integrate", tuple(integrals))
    if is_series or any(isinstance(piece, Sum) for piece in parts.pieces()):
        return Task("converges", (_take_series(parts),), choices=chosen)
    if not is_sequence:
        raise Unclear("Is that a sequence or a series?")
    return sequence_limit(parts)


def sequence_limit(parts: Parts) -> Task:
    parts.take("approach", lambda piece: getattr(piece, "point", None) == Const("oo"))
    return Task("sequence_limit", (_take_term(parts),))


def power_series(parts: Parts) -> Task:
    parts.take("given", lambda piece: piece == Var("R"))
    series = _take_series(parts)
    asked = [key for key in ("radius", "interval") if parts.settings.pop(key, False)]
    tasks = tuple(Task(f"{key}_of_convergence", (series,)) for key in asked)
    return tasks[0] if len(tasks) == 1 else Task(SEVERAL, (series,), parts=tasks)


def taylor(parts: Parts) -> Task:
    powers = [base_and_index(each)[1] for each in parts.take("power")]
    degrees = [*parts.take("degree"), *parts.take("order"), *powers]
    degrees += taking.values_for(parts, Var("n"))
    degrees += [numeral(parts.settings.pop("degree"))] if "degree" in parts.settings else []
    terms = parts.take_one("terms") or parts.take_one("count")
    formula, letter = taking.take_formula(parts)
    centre = taking.take_place(parts, letter)
    is_at_zero = parts.settings.pop("maclaurin", False)
    if len(set(degrees)) > 1 or len(centre) > 1 or (is_at_zero and centre not in ((), (ZERO,))):
        raise Unclear
    if any(integer(each) is None for each in (*degrees, *[terms or ONE])):
        raise Unclear
    centre = () if centre == (ZERO,) else centre
    return Task.of("taylor", function=formula, centre=centre, degree=degrees[:1], terms=terms)


AIMS: dict[str, Callable[[Parts], Task]] = {
    "converges": converges,
    "sequence_limit": sequence_limit,
    "power_series": power_series,
    "taylor": taylor,
}
