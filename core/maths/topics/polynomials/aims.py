"""Tasks on a polynomial, which may be written bare, as an equation, or as f(x) = ...."""

from collections.abc import Callable
from dataclasses import replace

from core.maths.build import ZERO, negative, product, total
from core.maths.requests.definitions import assignment, definition
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.slots import is_statement
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.polynomials.roots import GREEK
from core.maths.tree import Add, Apply, Group, Neg, Node, Var, variables


def _take_polynomial(parts: Parts) -> Node:
    """Take the one polynomial, and drop any mention of it by name."""
    pieces = parts.take("polynomial")
    if all(isinstance(piece, Apply) for piece in pieces):
        pieces += parts.take_statements(sides_of) or parts.take(
            "given", lambda piece: not isinstance(piece, Var) and not is_statement(piece)
        )
    names = {found.name for found in map(definition, pieces) if found}
    parts.take("given", lambda piece: _is_mention(piece, names))
    pieces = [piece for piece in dict.fromkeys(pieces) if not _is_mention(piece, names)]
    if len(pieces) != 1 or not variables(pieces[0]):
        raise Unclear
    if not (sides := sides_of(pieces[0])):
        return pieces[0]
    if names and (isinstance(sides[0], Apply) or sides[0] == Var("y")):
        return sides[1]
    return sides[0] if sides[1] == ZERO else Add((sides[0], Neg(sides[1])))


def _is_mention(piece: Node, names: set[str]) -> bool:
    return (
        isinstance(piece, Apply)
        and piece.name in names
        and not (piece.primes or piece.inverse)
        and all(isinstance(arg, Var) for arg in piece.args)
    )


def _with_constants(task: Task, parts: Parts) -> Task:
    named = dict.fromkeys(parts.take_letters("given") + parts.take_letters("unknown"))
    if not set(named) <= set(variables(Group("list", task.given))):
        raise Unclear
    return replace(task, unknowns=tuple(named))


def _of_all_roots(goal: str, join: Callable[[tuple[Var, ...]], Node]) -> Callable[[Parts], Task]:
    def aim(parts: Parts) -> Task:
        given = _take_polynomial(parts)
        letters = variables(given)
        shape = to_sympy(given).as_poly(to_sympy(Var("x") if len(letters) > 1 else letters[0]))
        if shape is None or not 1 < shape.degree() <= len(GREEK):
            raise Unclear
        if shape.is_univariate and len(letters) == 1 and shape.discriminant() <= 0:
            parts.assumed.append("I counted every root, even if it is repeated or complex.")
        names = GREEK[: shape.degree()]
        return Task.of(goal, polynomial=given, roots=names, wanted=join(names))

    return aim


def sum_and_product(parts: Parts) -> Task:
    asked = (AIMS["sum_of_roots"](parts.copy()), AIMS["product_of_roots"](parts))
    return Task("several", asked[0].given, parts=asked)


def of_roots(parts: Parts) -> Task:
    """Take named roots, with an expression in them or the roots of a new equation."""
    if not parts.slots.get("polynomial") and not parts.slots.get("root_names"):
        new = parts.take("new_roots")
        return _as_asked(Task.of("with_roots", new_roots=new), parts)
    given, names = _take_polynomial(parts), parts.take_letters("root_names")
    if new := parts.take("new_roots"):
        return _as_asked(Task.of("with_roots", new_roots=new, polynomial=given, roots=names), parts)
    wanted = parts.take_expressions()
    if not wanted or not all(set(variables(each)) & set(names) for each in wanted):
        raise Unclear
    asked = [Task.of("of_roots", polynomial=given, roots=names, wanted=each) for each in wanted]
    return asked[0] if len(asked) == 1 else Task("several", asked[0].given, parts=tuple(asked))


def _as_asked(task: Task, parts: Parts) -> Task:
    count, stated = len(task.slots("new_roots")), parts.settings.pop("root_count", None)
    if count < 2 or stated not in (None, count):
        raise Unclear
    return replace(task, choices=(("as", "polynomial"),) * parts.settings.pop("bare", False))


def root_condition(parts: Parts) -> Task:
    task = Task.of("root_condition", polynomial=_take_polynomial(parts))
    if len(variables(task.given[0])) < 2:
        raise Unclear
    return _with_constants(replace(task, choices=(("roots", parts.settings.pop("roots")),)), parts)


def factor_condition(parts: Parts) -> Task:
    """Take what is said of factors, roots and remainders, all as divisors and what they leave."""
    given, factors = _take_polynomial(parts), parts.take("factor")
    by, left = parts.take("divided_by"), parts.take("leaves")
    if (
        len(variables(given)) == 1
        and len(factors) == 1
        and not by
        and parts.settings.pop("asks", 0)
    ):
        return Task.of("is_factor", polynomial=given, factor=factors[0])
    if Var("x") not in variables(given) and parts.slots.get("known_root"):
        raise Unclear
    for root in parts.take("known_root"):
        letter, value = assignment(root) or (Var("x"), root)
        if is_statement(value):
            raise Unclear
        factors.append(total([letter, negative(value)]))
    if len(by) != len(left) or len(variables(Group("list", (given, *factors, *by)))) < 2:
        raise Unclear
    remainders = [ZERO] * len(factors) + left
    task = Task.of(
        "factor_condition", polynomial=given, divisors=factors + by, remainders=remainders
    )
    return _with_constants(task, parts)


def rational_zeros(parts: Parts) -> Task:
    chosen = (("give", "candidates"),) * parts.settings.pop("candidates", False)
    return replace(Task.of("rational_zeros", polynomial=_take_polynomial(parts)), choices=chosen)


def zeros_from_factor(parts: Parts) -> Task:
    """Take the factor from its own words, or else from the end: "x³ − 7x + 6; x − 1"."""
    del parts.settings["has_factor"]
    factors = parts.take("factor")
    if not factors and parts.slots.get("given"):
        factors = [parts.slots["given"].pop()]
    if len(factors) != 1 or is_statement(factors[0]) or not variables(factors[0]):
        raise Unclear
    return Task.of("zeros_from_factor", polynomial=_take_polynomial(parts), factor=factors[0])


def _spot_known_factor(aim: str, parts: Parts) -> str | None:
    is_solving = aim in ("roots", "solve", "solve_or_find")
    return "zeros_from_factor" if is_solving and parts.settings.get("has_factor") else None


AIMS: dict[str, Callable[[Parts], Task]] = {
    "rational_zeros": rational_zeros,
    "zeros_from_factor": zeros_from_factor,
    "sum_of_roots": _of_all_roots("sum_of_roots", total),
    "product_of_roots": _of_all_roots("product_of_roots", product),
    "sum_and_product_of_roots": sum_and_product,
    "of_roots": of_roots,
    "root_condition": root_condition,
    "factor_condition": factor_condition,
    "nature_of_roots": lambda parts: Task.of("nature_of_roots", polynomial=_take_polynomial(parts)),
}
SPOTTERS = [_spot_known_factor]
