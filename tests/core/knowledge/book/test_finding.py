import pytest

from core.knowledge.book import entries
from core.knowledge.book.finding import look_up, search


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("What's the quadratic formula?", "The quadratic formula"),
        ("quadratc formula pls", "The quadratic formula"),
        ("formula for the area of a circle", "Area of a circle"),
        ("how do I find the area of a trapezoid", "Area of a trapezium"),
        ("area of an equilateral triangle", "Area of an equilateral triangle"),
        ("area of triangle", "Area of a triangle"),
        ("surface area and volume of a cone", "Volume and surface area of a cone"),
        ("sum of n terms of an AP", "Sum of an arithmetic progression"),
        ("nth term of a GP", "nth term of a geometric progression"),
        ("state Bayes' theorem", "Bayes' theorem"),
        ("pythagoras theorem", "Pythagoras' theorem"),
        ("L'Hôpital’s rule", "L'Hôpital's rule"),
        ("law of cosines", "The cosine rule"),
        ("product rule", "The product rule"),
        ("laws of logs", "Laws of logarithms"),
        ("logarithm rules", "Laws of logarithms"),
        ("trig identities", "The Pythagorean identities"),
        ("Euler's formula", "Euler's formula"),
        ("distance formula", "Distance between two points"),
        ("inverse of a 2×2 matrix formula", "Inverse of a 2x2 matrix"),
        ("formula for sin(x+y)", "The compound angle formulas"),
        ("cos 2θ formula", "The double angle formulas"),
        ("what is the formula of (a-b)²?", "Square of a sum or a difference"),
        ("a^2 - b^2 formula", "Difference of two squares"),
        ("x³+y³ identity", "Sum and difference of two cubes"),
    ],
)
def test_a_look_up_finds_its_entry(text, name):
    assert look_up(text).name == name


@pytest.mark.parametrize(
    "text",
    [
        "area of a circle of radius 3",
        "area of a segment of a circle",
        "prove the quadratic formula",
        "why is the area of a circle that",
        "the product",
        "what is the speed of light",
        "what do you mean",
        "what does it mean",
        "formula one results",
        "formula",
        "formula for a",
        "",
    ],
)
def test_a_word_that_is_unaccounted_for_is_no_look_up(text):
    assert look_up(text) is None


def test_every_name_leads_to_its_own_entry():
    wrong = [n for e in entries().values() for n in (e.name, *e.words) if look_up(n) is not e]
    assert wrong == []


def test_a_search_takes_the_fullest_name_and_no_everyday_word():
    entry, score = search("area of an equilateral triangle inside a circle")
    assert (entry.name, score) == ("Area of an equilateral triangle", 0.6)
    assert search("what does isosceles mean") is None
