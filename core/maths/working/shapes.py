"""What kind of line this is, by its shape alone."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Literal

from core.maths import tree
from core.maths.equivalence.scanning import WAVES
from core.maths.equivalence.statements import FALSE, TRUE, cases, relations
from core.maths.figures import real
from core.maths.marking.form import TIDY
from core.maths.marking.labels import is_solved
from core.maths.tree import Add, Call, Div, Logic, Mul, Neg, Node, Num, Pow, Relation, Var

MOST_ROOT_SIGNS = 3
FULL_TURN = 7  # an angle above this is not in radians
INVERSES = ("asin", "acos", "atan")
PI = tree.Const("pi")
CONSTANTS = {Var(name) for name in ("C", "c", "K", "k", "C_1", "C_2", "c_1", "c_2")}
CALCULUS = (tree.Derivative, tree.Integral, tree.Limit, tree.Between, tree.Sum)


def letters(*nodes: Node) -> set[Var]:
    return {letter for node in nodes for letter in tree.variables(node)}


def numbers(node: Node) -> set[str]:
    return {part.digits for part in tree.walk(node) if isinstance(part, Num)}


def has_unknown_function(*nodes: Node) -> bool:
    """Spot an f(x) or a dy/dx that was never defined."""
    return any(
        isinstance(p, tree.Apply) or (isinstance(p, tree.Derivative) and isinstance(p.body, Var))
        for node in nodes
        for p in tree.walk(node)
    )


def joined(word: Literal["and", "or"], parts: Iterable[Node]) -> Node:
    listed = tuple(parts)
    return listed[0] if len(listed) == 1 else Logic(word, listed)


def holds(node: Node, kinds: type | tuple[type, ...]) -> bool:
    return any(isinstance(part, kinds) for part in tree.walk(node))


def has_equation(statement: Node) -> bool:
    return any(relation.signs == ("=",) for relation in relations(statement))


def is_inequality(statement: Node) -> bool:
    return bool(relations(statement)) and not has_equation(statement)


def equation_count(statement: Node) -> int:
    """Count the equations that hold at once."""
    return min((sum(r.signs == ("=",) for r in case) for case in cases(statement)), default=0)


def is_answer(statement: Node) -> bool:
    """Say whether each relation has a letter alone on one side, and not on the other."""
    return statement in (TRUE, FALSE) or all(map(is_solved, relations(statement)))


def is_single_value(statement: Node) -> bool:
    return isinstance(statement, Relation) and has_equation(statement) and is_answer(statement)


def is_periodic(statement: Node) -> bool:
    return any(isinstance(p, Call) and p.name in WAVES and letters(p) for p in tree.walk(statement))


def invites_cases(statement: Node) -> bool:
    """Say whether the natural next move is to take its alternatives one at a time."""
    match statement:
        case Logic("or"):
            return True
        case Relation((Mul() | Neg(Mul()), Num("0")) | (Num("0"), Mul()), ("=",)):
            return True
    return any(isinstance(part, Call) and part.name == "abs" for part in tree.walk(statement))


def is_pythagoras(statement: Node) -> bool:
    """Spot x² = 3² + 4², where the letter is a length."""
    if not (isinstance(statement, Relation) and statement.signs == ("=",)):
        return False
    terms = [term for side in statement.sides for term in _terms(side)]
    bases = [t.base for t in terms if isinstance(t, Pow) and t.exponent == Num("2")]
    return len(terms) == len(bases) == 3 and all(isinstance(b, Var | Num) for b in bases)


def _terms(node: Node) -> list[Node]:
    terms = node.terms if isinstance(node, Add) else (node,)
    return [term.arg if isinstance(term, Neg) else term for term in terms]


def boundary(statement: Node) -> Node:
    """Give the critical values of an inequality: where its sides meet, or a denominator is 0."""
    edges = [tree.equation(*relation.sides) for relation in relations(statement)]
    bottoms = [p.bottom for p in tree.walk(statement) if isinstance(p, Div) and letters(p.bottom)]
    return joined("or", edges + [tree.equation(bottom, Num("0")) for bottom in bottoms])


def with_either_sign(statement: Node) -> Node:
    """Give all that squaring cannot tell apart: each side and each root with either sign."""
    if not isinstance(statement, Relation):
        return tree.map_children(statement, with_either_sign)
    if statement.signs != ("=",):
        return statement
    roots = list(dict.fromkeys(_even_roots(statement)))[:MOST_ROOT_SIGNS]
    choices = product(*([root, Neg(root)] for root in roots))
    left, right = statement.sides
    either = Logic("or", (statement, tree.equation(left, Neg(right))))
    swaps = (dict(zip(roots, choice, strict=True)) for choice in choices)
    return joined("or", (tree.substitute(either, swap) for swap in swaps))


def _even_roots(node: Node) -> Iterator[Node]:
    for part in tree.walk(node):
        match part:
            case Call("sqrt" | "abs") if letters(part):
                yield part
            case Pow(base, exponent) if letters(base) and (power := real(exponent)):
                yield from [part] * (power.denominator % 2 == 0)


def is_instance(formula: Node, filled: Node) -> bool:
    """Say whether this is the formula with something else in the place of its letters."""
    if isinstance(formula, Var) or formula == filled:
        return True
    ours, theirs = list(tree.children(formula)), list(tree.children(filled))
    is_alike = type(formula) is type(filled) and len(ours) == len(theirs) > 0
    return is_alike and all(map(is_instance, ours, theirs))


def means_degrees(statement: Node, conditions: Iterable[Node]) -> bool:
    """Say whether the plain numbers in a line about an angle count degrees."""
    parts = (part for condition in conditions for part in tree.walk(condition))
    in_range = any(isinstance(part, Call) and part.name == "degrees" for part in parts)
    return in_range or any(float(digits) >= FULL_TURN for digits in numbers(statement))


def in_degrees(statement: Node) -> Node:
    """Read the plain numbers of x = 30 or 0 ≤ x < 360 as degrees."""
    if not isinstance(statement, Relation):
        return tree.map_children(statement, in_degrees)
    if holds(statement, (Call, tree.Const)) or not letters(statement):
        return statement
    sides = (_angle(side) for side in statement.sides)
    return Relation(tuple(sides), statement.signs)


def without_degrees(node: Node) -> Node:
    """Take off each ° that is only a unit, and is not inside a sine or a cosine."""
    if isinstance(node, Call) and node.name in ("degrees", *WAVES):
        return node.args[0] if node.name == "degrees" else node
    return tree.map_children(node, without_degrees)


def has_inverse(node: Node) -> bool:
    return any(isinstance(part, Call) and part.name in INVERSES for part in tree.walk(node))


def has_trig(node: Node) -> bool:
    return any(isinstance(p, Call) and p.name in (*WAVES, *INVERSES) for p in tree.walk(node))


def _angle(node: Node) -> Node:
    if not letters(node):
        return Call("degrees", (node,))
    return Add(tuple(map(_angle, node.terms))) if isinstance(node, Add) else node


def is_tidy(node: Node) -> bool:
    """Say whether nothing is left to work out in a value, or in the values of an answer."""
    if isinstance(node, Relation | Logic):
        return all(map(is_tidy, tree.children(node)))
    return not any(flaw.shows_in(node) for flaw in TIDY)
