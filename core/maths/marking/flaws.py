"""The ways in which an expression can be right but not finished."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import gcd

import sympy as sp

from core.maths import tree
from core.maths.build import terms_of
from core.maths.equivalence import each_sign
from core.maths.numeric import value_at
from core.maths.symbolic import to_sympy
from core.maths.tree import Add, Call, Div, Mul, Neg, Node, Num, PlusMinus, Pow

LARGEST_WORTH_WRITING_OUT = 10**7
LARGEST_TO_FACTORISE = 10**12
MAX_DEGREE = 60
ARITHMETIC = (Add, Mul, Div, Pow, Call, Neg)


@dataclass(frozen=True)
class Flaw:
    shows_in: Callable[[Node], bool]
    advice: str


def _anywhere(test: Callable[[Node], bool]) -> Callable[[Node], bool]:
    return lambda node: any(map(test, tree.walk(node)))


def unsigned(node: Node) -> Node:
    return node.arg if isinstance(node, Neg | PlusMinus) else node


def factors(node: Node) -> Iterator[Node]:
    """Yield what is multiplied together, without signs."""
    node = unsigned(node)
    if isinstance(node, Mul):
        for factor in node.factors:
            yield from factors(factor)
    else:
        yield node


def base_of(node: Node) -> Node:
    return node.base if isinstance(node, Pow) else node


def is_standard_form(node: Node) -> bool:
    match list(factors(node)):
        case [Num(digits), Pow(Num("10"), _) | Num("10")]:
            return 1 <= Fraction(digits) < 10
    return False


def is_number(node: Node) -> bool:
    """Say whether this is one number, as it would be written in an answer."""
    match unsigned(node):
        case Num() | tree.Mixed():
            return True
        case Div(top, bottom):
            return all(isinstance(unsigned(part), Num) for part in (top, bottom))
        case Call("percent", (inside,)):
            return is_number(inside)
    return is_standard_form(node)


def _exact(node: Node) -> sp.Expr:
    return to_sympy(each_sign(node)[0])


def _undone_arithmetic(node: Node) -> bool:
    if is_number(node):
        return False
    if isinstance(node, ARITHMETIC) and not tree.variables(node):
        value = value_at(each_sign(node)[0], {})
        if isinstance(value, Fraction):
            return max(map(abs, value.as_integer_ratio())) < LARGEST_WORTH_WRITING_OUT
    if isinstance(node, Mul) and sum(map(is_number, factors(node))) > 1:
        return True
    return any(map(_undone_arithmetic, tree.children(node)))


def _uncancelled(node: Node) -> bool:
    match node:
        case tree.Mixed(_, top, bottom):
            return top >= bottom or gcd(top, bottom) > 1
        case Div(top, bottom, sign):
            if sign == "÷" or (bottom == Num("1") and sign == "/"):
                return True
            above, below = _exact(top), _exact(bottom)
            if not (_is_small(above) and _is_small(below)):
                return False
            return bool(abs(sp.gcd(above, below)) != 1)
    return False


def _is_small(value: sp.Expr) -> bool:
    """Say whether this is an expression that is cheap to factorise."""
    if not isinstance(value, sp.Expr):
        return False
    return all(not p.exp.is_Rational or abs(p.exp) <= MAX_DEGREE for p in value.atoms(sp.Pow))


def _stacked(node: Node) -> bool:
    if not isinstance(node, Div):
        return False
    terms = [t for side in (node.top, node.bottom) for t in terms_of(side)]
    return any(isinstance(factor, Div) for term in terms for factor in factors(term))


def _like_terms(node: Node) -> bool:
    if not isinstance(node, Add):
        return False
    values = [_exact(term) for term in node.terms]
    kinds = [value.as_coeff_Mul()[1] for value in values if isinstance(value, sp.Expr)]
    return len(set(kinds)) < len(values) or 0 in values


def _repeated_base(node: Node) -> bool:
    if isinstance(node, Pow):
        return isinstance(node.base, Pow | Mul) and isinstance(unsigned(node.exponent), Num)
    letters = [base for base in map(base_of, factors(node)) if isinstance(base, tree.Var)]
    return len(set(letters)) < len(letters)


def _square_under_root(node: Node) -> bool:
    match node:
        case Call("sqrt", (inside,)) | Call("root", (inside, Num("3"))):
            degree = 2 if node.name == "sqrt" else 3
            parts = [_exact(factor) for factor in factors(inside)]
            numbers = [n for n in parts if n.is_Integer and n < LARGEST_TO_FACTORISE]
            powers = [power for n in numbers for power in sp.factorint(n).values()]
            powers += [p.exp for p in parts if p.is_Pow and p.base.is_Symbol and p.exp.is_Integer]
            return any(power >= degree for power in powers)
    return False


def _root_below(node: Node) -> bool:
    def is_root(part: Node) -> bool:
        return (
            part == tree.Const("i")
            or (isinstance(part, Call) and part.name in ("sqrt", "root"))
            or (isinstance(part, Pow) and isinstance(part.exponent, Div))
        )

    return isinstance(node, Div) and any(map(is_root, tree.walk(node.bottom)))


def _bracket(node: Node) -> bool:
    match node:
        case Mul(parts) | Add(parts):
            return any(isinstance(unsigned(part), Add) for part in parts)
        case Pow(Add(), Num()) | Neg(Add()):
            return True
    return False


def _bracket_in_sum(node: Node) -> bool:
    return isinstance(node, Add) and (
        _bracket(node) or any(map(_bracket, map(unsigned, node.terms)))
    )


def _factorisable(node: Node) -> bool:
    node = unsigned(node)
    if isinstance(node, Mul | Div | Pow):
        return any(map(_factorisable, tree.children(node)))
    if not isinstance(node, Add) or not tree.variables(node) or not _is_small(_exact(node)):
        return False
    content, found = sp.factor_list(sp.together(_exact(node)).as_numer_denom()[0])
    return abs(content) != 1 or sum(count for _, count in found) > 1


def _unsplit_fraction(node: Node) -> bool:
    for term in terms_of(node):
        top, bottom = sp.fraction(sp.together(_exact(term)))
        if len(bottom.free_symbols) == 1:
            (x,) = bottom.free_symbols
            primes = [prime for prime, _ in sp.factor_list(bottom)[1]]
            if len(primes) > 1 or sp.degree(top, x) >= sp.degree(primes[0], x):
                return True
    return False


def _top_heavy(node: Node) -> bool:
    if not isinstance(node, Div) or not (letters := tree.variables(node.bottom)):
        return False
    top, bottom = (sp.degree(_exact(side), _exact(letters[0])) for side in (node.top, node.bottom))
    return bool(top >= bottom)


def _is_function(node: Node) -> bool:
    return isinstance(node, Call) and node.name not in ("sqrt", "root", "percent", "degrees")


def _letter_twice(node: Node) -> bool:
    letters = [part for part in tree.walk(node) if isinstance(part, tree.Var)]
    return len(set(letters)) < len(letters)


def _not_primes(node: Node) -> bool:
    items = node.items if isinstance(node, tree.Group) else (node,)
    bases = [base_of(factor) for item in items for factor in factors(item)]
    return not all(isinstance(base, Num) and _exact(base).is_prime for base in bases)


def _is_operation(node: Node) -> bool:
    operations = (tree.Derivative, tree.Integral, tree.Between, tree.Limit, tree.Sum)
    if isinstance(node, ARITHMETIC):
        return any(isinstance(part, tree.Matrix | tree.Group) for part in tree.children(node))
    return isinstance(node, operations)


OPERATION_LEFT = Flaw(_anywhere(_is_operation), "There's still something to work out.")
FUNCTION_LEFT = Flaw(_anywhere(_is_function), OPERATION_LEFT.advice)
TOP_HEAVY = Flaw(_anywhere(_top_heavy), "There's still some dividing to do.")
ARITHMETIC_LEFT = Flaw(_undone_arithmetic, "There's still some arithmetic to do.")
UNCANCELLED = Flaw(_anywhere(_uncancelled), "Can you put the fraction in its lowest terms?")
STACKED = Flaw(_anywhere(_stacked), "Can you write it without a fraction inside a fraction?")
LIKE_TERMS = Flaw(_anywhere(_like_terms), "There are still like terms to collect.")
REPEATED_BASE = Flaw(_anywhere(_repeated_base), "Can you combine the powers?")
SQUARE_UNDER_ROOT = Flaw(_anywhere(_square_under_root), "Can you simplify the root?")
ROOT_BELOW = Flaw(_anywhere(_root_below), "The denominator still needs to be made rational.")
BRACKETS = Flaw(_anywhere(_bracket), "There's still a bracket to multiply out.")
BRACKET_IN_SUM = Flaw(_bracket_in_sum, BRACKETS.advice)
STILL_A_SUM = Flaw(lambda node: isinstance(node, Add), "Can you write it as a product?")
FACTORISABLE = Flaw(_factorisable, "It isn't fully factorised yet.")
UNSPLIT_FRACTION = Flaw(_unsplit_fraction, "There's still a fraction to split up.")
SQUARE_INCOMPLETE = Flaw(_letter_twice, "The letter should appear once, inside a squared bracket.")
NOT_PRIMES = Flaw(_not_primes, "Keep going until every factor is prime.")
