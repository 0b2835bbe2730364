"""The engine checks every formula and every example in the book."""

import random
from fractions import Fraction
from itertools import islice, pairwise

import pytest

from core.knowledge.book.entries import entries, read, typeset
from core.maths import tree
from core.maths.equivalence import each_sign, equivalent
from core.maths.numeric import holds_at
from core.maths.skills import skills
from core.maths.symbolic import from_sympy, to_sympy

pytestmark = pytest.mark.slow

POINTS = 3
# A triangle with corners (0, 0), (a, 0) and (u, v), measured with no formula of the book.
FIGURES = {
    "": [],
    "triangle": [
        "s = a/2 + b/2 + c/2",
        "K = (|a| * |v|)/2",
        "A = pi/2 - arg(|v| + (u - a) i) - (pi/2 - arg(|v| + u i))",
        "B = arg(a - u + |v| i)",
        "C = arg(u + |v| i)",
        "b = |u + v i|",
        "c = |u - a + v i|",
        "a = 3/2",
    ],
}
CHECKED = [name for name, entry in entries().items() if not entry.unproved]


def put(node, name, meaning):
    """Put in what a letter or a function means."""
    if isinstance(name, tree.Var):
        return tree.substitute(node, {name: meaning})
    node = tree.map_children(node, lambda child: put(child, name, meaning))
    if not (isinstance(node, tree.Apply) and node.name == name.name):
        return node
    (x,), (argument,) = name.args, node.args
    if node.primes:
        meaning = from_sympy(to_sympy(meaning).diff(to_sympy(x)))
    return tree.substitute(meaning, {x: argument})


def claims(entry, formula):
    """Split a formula into its comparisons, with every letter's meaning put in."""
    node = read(formula)
    for definition in (*entry.let, *FIGURES[entry.figure]):
        node = put(node, *read(definition).sides)
    return links(node)


def links(node):
    pairs = zip(pairwise(node.sides), node.signs, strict=True)
    return [tree.Relation(pair, (sign,)) for pair, sign in pairs]


def points(entry, claim):
    """Yield seeded values, of both signs, that meet the entry's conditions."""
    chance, given = random.Random(1), [read(condition) for condition in entry.given]
    letters = [v.name for v in tree.variables(tree.Group("list", (claim, *given)))]
    for _ in range(200 if letters else 1):
        point = {
            letter: Fraction(chance.randint(2, 9))
            if letter in entry.whole.split()
            else Fraction(chance.randrange(-299, 300, 2), 128)
            for letter in letters
        }
        if all(holds_at(condition, point) for condition in given):
            yield point


def slope(node):
    """Differentiate, which undoes an indefinite integral and loses its constant."""
    if isinstance(node, tree.Add | tree.Neg):
        return tree.map_children(node, slope)
    if isinstance(node, tree.Integral):
        return node.body
    return tree.Derivative(tree.Add((node,)), tree.Var("x"))


def is_true(entry, claim):
    if any(isinstance(part, tree.Integral) and not part.low for part in tree.walk(claim)):
        claim = tree.equation(*map(slope, claim.sides))

    def holds(point):
        complex_numbers = tree.Const("i") in tree.walk(claim)
        found = [holds_at(one, point, complex_numbers=complex_numbers) for one in each_sign(claim)]
        # x = a ± b offers a choice, where cos(a ± b) = c holds both ways.
        choice = isinstance(claim.sides[0], tree.Var)
        return None if None in found else any(found) if choice else all(found)

    verdicts = list(islice((v for v in map(holds, points(entry, claim)) if v is not None), POINTS))
    return all(verdicts) and len(verdicts) >= (POINTS if tree.variables(claim) else 1)


def spoilt(claim):
    left, right = claim.sides
    if claim.signs != ("=",):
        return tree.Relation((right, left), claim.signs)
    off = tree.Mul((read("1.01"), right))
    return tree.equation(left, read("0.01") if right == read("0") else off)


def test_the_book_is_large_and_mostly_proved():
    assert len(CHECKED) >= 120
    assert all(e.says and e.when and e.formulas and all(e.example) for e in entries().values())


@pytest.mark.parametrize("name", CHECKED)
def test_each_formula_is_true_and_a_slip_in_it_would_be_caught(name):
    entry = entries()[name]
    for formula in entry.formulas:
        for claim in claims(entry, formula):
            assert is_true(entry, claim), formula
            assert not is_true(entry, spoilt(claim)), formula


@pytest.mark.parametrize("name", entries())
def test_each_example_is_true_and_all_of_its_maths_prints(name):
    entry = entries()[name]
    worked = links(read(entry.example[1]))
    if isinstance(worked[0].sides[0], tree.Var):  # "A = 7 × 3 = 21" only names its result
        worked = worked[1:]
    assert worked
    for claim in worked:
        assert equivalent(*claim.sides) if claim.signs == ("=",) else holds_at(claim, {})
    assert all(typeset(maths).latex for maths in (*entry.formulas, entry.example[1]))


def test_a_skill_rests_on_one_entry_at_most():
    keyed = [skill for entry in entries().values() for skill in entry.key_for]
    assert len(keyed) == len(set(keyed))
    assert set(keyed) <= set(skills())
