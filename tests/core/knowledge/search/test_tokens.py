import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.knowledge.search.tokens import tokenize, unframed


@pytest.mark.parametrize(
    "spellings",
    [
        ("x²", "x^2", "$x^{2}$", "x**2", "x ^ (2)", "𝑥^2"),
        ("x⁻¹", "x^-1", "x^(−1)", "x^{-1}"),
        ("a₁", "a_1", "a_{1}"),
        ("sin²θ", r"\sin^{2}\theta", "sin^2 theta"),
        ("√2", r"\sqrt{2}", "sqrt(2)", "the square root of 2"),
        ("∫", r"\int", "integrals", "integration"),
        ("dy/dx", r"\frac{dy}{dx}", "f′(x)", "derivatives", "differentiate"),
        ("λ", r"\lambda", "Lambda"),
        ("≤", r"\leq", "<="),
        ("5!", "5 factorial"),
        ("factorise", "factorizing", "factors"),
        ("rationalise", "rationalize"),
        ("matrices", "matrix", "**matrix**"),
        ("coeﬃcient", "coefficient"),
    ],
)
def test_spellings_of_one_thing_are_one(spellings):
    (terms,) = {frozenset(tokenize(spelling)) - {"5"} for spelling in spellings}
    assert terms


@pytest.mark.parametrize(
    ("one", "other"),
    [("x^2", "x^3"), ("x^2", "x_2"), ("sin x", "cos x"), ("≤", "≥"), ("1.5", "15")],
)
def test_different_maths_stays_different(one, other):
    assert tokenize(one) != tokenize(other)


def test_other_scripts_keep_their_words_whole():
    assert tokenize("त्रिभुज का क्षेत्रफल, площадь") == ["त्रिभुज", "का", "क्षेत्रफल", "площадь"]


def test_the_asking_is_no_part_of_the_question():
    assert unframed("Explain limits the way our notes do") == "Explain limits"
    assert tokenize("Please explain what my notes say") == []


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(st.sampled_from("xd/^_{}()\\²₁ 'f!.9αςπ") | st.characters(), max_size=30))
def test_any_text_gives_terms_without_spaces(text):
    assert all(term.split() == [term] for term in tokenize(text))
