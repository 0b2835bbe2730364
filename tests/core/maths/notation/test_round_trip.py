"""What we print we read back the same, and no text raises anything but our own errors."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths import tree
from core.maths.errors import Malformed, MathsError
from core.maths.notation import clean, formula, latex, plain, read
from core.maths.notation.signs import FUNCTIONS, SIGNS, WORD_SIGNS
from core.maths.tree import Add, Call, Const, Div, Mul, Neg, Num, Pow, Var

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

letters = st.sampled_from([*"xxxyabdfhnorstuCP", "theta", "a_1", "v_max"]).map(Var)
leaves = st.one_of(
    st.sampled_from(["0", "1", "2", "3", "10", "27", "100", "0.5", "1.25"]).map(Num),
    letters,
    st.sampled_from([Const("pi"), Const("e"), Const("i"), tree.Mixed(2, 1, 2)]),
)
UNARY = "sqrt abs ln exp sin csc atan sinh floor factorial percent degrees sign re"
BINARY = "root log choose permute mod gcd max"


def as_one_choice(node):
    """Stop one_of from flattening a group, which would make its members too common."""
    return node


def compounds(inner):
    several = st.lists(inner, min_size=2, max_size=3).map(tuple)
    bound = st.sampled_from([Var("x"), Var("t"), Var("theta")])
    return st.one_of(
        st.builds(Neg, inner),
        st.builds(Add, several),
        st.builds(Mul, several),
        st.builds(Mul, several, st.booleans()),
        st.builds(Div, inner, inner, st.sampled_from("///÷:")),
        st.builds(Pow, inner, inner),
        st.builds(Call, st.sampled_from(UNARY.split()), st.tuples(inner)),
        st.builds(Call, st.sampled_from(BINARY.split()), st.tuples(inner, inner)),
        st.one_of(
            st.builds(tree.PlusMinus, inner),
            st.builds(tree.Derivative, inner, bound, st.integers(1, 3)),
            st.builds(tree.Integral, inner, bound),
            st.builds(tree.Integral, inner, bound, leaves, inner),
            st.builds(tree.Between, inner, bound, leaves, leaves),
            st.builds(tree.Limit, inner, bound, leaves, st.sampled_from(["+", "-", "+-"])),
            st.builds(tree.Sum, inner, bound, leaves, leaves),
        ).map(as_one_choice),
    )


expressions = st.recursive(leaves, compounds, max_leaves=7)
pairs = st.tuples(expressions, expressions)
relations = st.builds(tree.Relation, pairs, st.tuples(st.sampled_from(["=", "!=", "<", ">="])))
nodes = st.one_of(
    expressions,
    relations,
    st.builds(tree.Logic, st.sampled_from(["and", "or"]), st.tuples(relations, relations)),
    st.one_of(
        st.builds(tree.Group, st.sampled_from(["list", "tuple", "set"]), pairs),
        st.builds(tree.Interval, expressions, expressions, st.booleans(), st.just(False)),
        st.builds(tree.Matrix, st.tuples(pairs, st.tuples(leaves, leaves))),
    ).map(as_one_choice),
)


def meaning(node):
    """Forget what printing may change: how a product is grouped, signed and spelt."""
    node = tree.map_children(node, meaning)
    match node:
        case Call("exp", (power,)):
            return Pow(Const("e"), power)
        case Call("log", (argument, Const("e"))):
            return Call("ln", (argument,))
        case Neg(arg):
            return product([Num("-1"), arg])
        case Div(top, bottom):
            return product([top, Call("reciprocal", (bottom,))])
        case Mul(factors):
            return product(factors)
    return node


def product(factors):
    flat = [part for f in factors for part in (f.factors if isinstance(f, Mul) else [f])]
    return Mul(tuple(sorted(flat, key=lambda factor: factor != Num("-1"))))


@pytest.mark.parametrize("printer", [plain, latex])
@seeded
@given(nodes)
def test_what_is_printed_reads_back_the_same(printer, node):
    assert [meaning(each.node) for each in read(printer(node))] == [meaning(node)]


FRAGMENTS = [
    *SIGNS,
    *WORD_SIGNS,
    *list(FUNCTIONS)[::4],
    *"x y d dx d/dx e i f C 1 2 10 000 0.5 ² ⁻¹ ₂ ½ ( ) ( ) { } ^ _ / $ log sin".split(),
    *[" "] * 20,
    r"\begin{pmatrix}",
    r"\end{pmatrix}",
    r"\text{",
    "\n",
]
texts = st.one_of(
    st.text(max_size=20), st.lists(st.sampled_from(FRAGMENTS), max_size=9).map("".join)
)


@settings(seeded, max_examples=600)
@given(texts)
def test_any_text_is_read_or_raises_one_of_our_errors(text):
    with suppress(MathsError):
        try:
            assert all(formula(each.node).text for each in read(text))
        except Malformed as error:
            assert 0 <= error.position < len(text)


@seeded
@given(st.text(alphabet="abc xyz+-=()^/123\n", max_size=30))
def test_cleaning_leaves_plain_text_alone(text):
    assert clean(text) == text.strip()
