"""Angles, solids, triangles and trigonometry, from the question's words to its answer."""

import math

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.engine import solve
from core.maths.results import Question, Solved
from core.maths.situations.definitions import situations
from core.maths.symbolic import to_sympy

QUICK = [
    ("Find the supplement of 53°", "127°"),
    ("interior angle of a regular octagon", "135°"),
    ("In triangle ABC, a = 6, b = 10 and A = 32°. Find B", "about 62.03°, or about 117.97°"),
    ("Find the arc length of a circle with radius 6 cm and central angle pi/3", "2π cm ≈ 6.28 cm"),
    ("If sin x = 3/5 and x is in quadrant II, find cos x", "cos x = −4/5"),
    ("180 - 65° - 40°", "75"),
    ("sine of 30 degrees", "1/2"),
]
MORE = [
    ("One angle of a right triangle is 33°. Find the other angle.", "57°"),
    ("The vertex angle of an isosceles triangle is 40°. Find each base angle.", "70°"),
    ("Three angles of a quadrilateral are 80°, 95° and 110°. Find the fourth angle.", "75°"),
    ("The perimeter of a regular hexagon is 42 cm. Find the length of each side.", "7 cm"),
    ("The bearing of B from A is 070°. Find the bearing of A from B.", "250°"),
    ("The bearing of B from A is 250°. Find the bearing of A from B.", "70°"),
    ("A tank is 2 m long, 50 cm wide and 40 cm deep. Find its capacity in litres.", "400 litres"),
    ("A cube has surface area 150 cm². Find its volume.", "125 cm³"),
    ("A sphere has volume 36π cm³. Find its radius.", "3 cm"),
    ("A right triangle has hypotenuse 13 and one leg 5. Find the other leg.", "12"),
    ("A 5 m ladder has its foot 3 m from the wall. How high up does it reach?", "4 m"),
    ("In triangle ABC, b = 5, c = 8, A = 60°. Find a.", "7"),
    ("Triangle ABC is similar to triangle DEF. AB = 4, DE = 6 and BC = 5. Find EF", "7.5"),
    ("A wheel of radius 0.3 m has angular speed 20 rad/s. Find the linear speed.", "6 m/s"),
    ("Find the angle between 0° and 360° that is coterminal with -50°", "310°"),
    ("reference angle of 7pi/6", "π/6"),
    ("convert -210° to radians", "−7π/6"),
    ("Given cos θ = -5/13 and π < θ < 3π/2, find cos(θ/2)", "cos(θ/2) = −2√13/13"),
    ("If tan A = 3/4 and cos B = 5/13, find sin(A+B)", "sin(A + B) = 63/65"),
    ("The terminal side of θ passes through (-3, 4). Find sec θ", "sec θ = −5/3"),
    ("Find the amplitude and period of y = -3cos(2x - pi) + 1", "Amplitude: 3. Period: π"),
    ("Write cos x - sqrt(3) sin x in the form R cos(x + α)", "2 cos(x + π/3)"),
    ("Write 2 sin(5x) cos(3x) as a sum", "sin 8x + sin 2x"),
    ("Write cos(50°) - cos(20°) as a product", "−2 sin 35° sin 15°"),
    ("solve 2x + 30° + 50° = 180°", "x = 50"),
    ("x/sin40 = 12/sin75", "x ≈ 7.99"),
]


def answer_to(text):
    solved = solve(Question(text))
    assert isinstance(solved, Solved) and solved.confirmed_by and solved.steps, solved
    return solved.answer.words or solved.answer.maths.text


@pytest.mark.parametrize(
    ("text", "answer"), [*QUICK, *(pytest.param(*row, marks=pytest.mark.slow) for row in MORE)]
)
def test_a_question_gets_its_checked_answer(text, answer):
    assert answer_to(text) == answer


@pytest.mark.parametrize(
    "text",
    [
        "In triangle ABC, a = 2, b = 10 and A = 60°. Find B",
        "If sin x = 3/5 and x is in quadrant III, find cos x",
        "If sin x = -3/5, find cos x",
        "interior angle of an octagon",
        "A man 1.8 m tall sees a tree at an angle of elevation of 40°. How long is the shadow?",
        "A 5 m ladder makes an angle of 20° with the wall. How high up does it reach?",
    ],
)
def test_what_is_impossible_open_or_differently_set_is_not_answered(text):
    assert not isinstance(solve(Question(text)), Solved)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("solid", "radius_at", "top"),
    [
        ("cylinder", lambda z: 3, 4),
        ("cone", lambda z: 3 * z / 4, 4),
        ("hemisphere", lambda z: sp.sqrt(9 - z**2), 3),
    ],
)
def test_a_round_solids_formulas_agree_with_slicing_it(solid, radius_at, top):
    z = sp.Symbol("z", positive=True)
    radius = sp.S(radius_at(z))
    sliced = {
        "V": sp.pi * radius**2,
        "C": 2 * sp.pi * radius * sp.sqrt(1 + radius.diff(z) ** 2),
    }
    sides = (relation.line.sides for relation in situations()[solid].relations)
    formulas = {left.name: to_sympy(right) for left, right in sides}
    for letter, piece in sliced.items():
        sizes = {s: {"r": 3, "h": 4, "l": 5}[s.name] for s in formulas[letter].free_symbols}
        total = sp.Integral(piece, (z, 0, top)).evalf()
        assert float(formulas[letter].subs(sizes)) == pytest.approx(float(total))


@settings(max_examples=4, derandomize=True, deadline=None)
@given(st.integers(3, 20), st.integers(3, 20), st.integers(20, 160))
def test_the_cosine_rule_gives_the_distance_between_the_ends_of_the_arms(a, b, angle):
    said = answer_to(f"In triangle ABC, a = {a}, b = {b} and C = {angle}°. Find c to 3 dp")
    end = (b * math.cos(math.radians(angle)), b * math.sin(math.radians(angle)))
    assert float(said) == pytest.approx(math.dist((a, 0), end), abs=6e-4)
