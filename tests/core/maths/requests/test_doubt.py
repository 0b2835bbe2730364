import random

import pytest

from core.maths.engine import solve
from core.maths.errors import MathsError, NotMaths
from core.maths.requests.understanding import understand
from core.maths.results import Conventions, Declined, Question, Solved


def tasks(text, **conventions):
    return [each.task for each in understand(text, Conventions(**conventions))]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("0·4 × 0·2", "0.4 × 0.2"),
        ("1,125 + 0,5", "1.125 + 0.5"),
        ("4,20 € + 1,15 €", "4.20 € + 1.15 €"),
        ("mean of 1,2; 3,4", "mean of 1.2, 3.4"),
        ("-11 mod 4", "(-11) mod 4"),
        ("8×10^6 ÷ 2×10^3", "(8×10^6) ÷ (2×10^3)"),
        ("⬜ × 4 = 28", "solve n × 4 = 28"),
        ("Find the missing number: 3/5 = 9/?", "solve 3/5 = 9/n"),
        ("3O + 4", "30 + 4"),
        ("expand (x+1)2(x+1)^2(x+1)2", "expand (x+1)^2"),
        ("x + y = 5 ---(1)\nx - y = 1 ---(2)", "x + y = 5, x - y = 1"),
        ("cos(180° - 60)", "cos(180° - 60°)"),
        ("40o + 25o", "40° + 25°"),
        ("3/4 % as a decimal", "(3/4)% as a decimal"),
        ("360 - 100°", "360° - 100°"),
        ("solve 2x + 30° = 90", "solve 2x + 30 = 90"),
        ("∫_1^3▒〖2x ⅆx〗", "∫_1^3 2x dx"),
        ("√(3&64)", "∛64"),
        ("x<sup>2</sup> &gt; 4", "x^2 > 4"),
        ("<math><msqrt><mn>8</mn></msqrt><mo>&times;</mo><mn>2</mn></math>", "√8 × 2"),
    ],
)
def test_is_read_as_meant(typed, meant):
    assert tasks(typed) == tasks(meant)


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("30 : 5 + 1", ["30 ÷ 5 + 1", "30 : (5 + 1)"]),
        ("expand (y - 4)2", ["expand (y - 4)^2", "expand (y - 4) × 2"]),
        ("[3.9] + 1", ["floor(3.9) + 1", "3.9 + 1"]),
        ("solve 1·5x = 6", ["solve 1.5x = 6", "solve 1 × 5x = 6"]),
    ],
)
def test_two_likely_meanings_are_both_offered(typed, readings):
    offered = [each.reading.srepr for each in understand(typed)]
    assert offered == [understand(each)[-1].reading.srepr for each in readings]


def test_the_decimal_setting_is_evidence():
    assert tasks("1,125 + 2", decimal="comma") == tasks("1.125 + 2")
    assert tasks("1,125 + 2") == tasks("1125 + 2")
    assert tasks("20 - 8 : 4", decimal="comma") == tasks("20 - 8 ÷ 4")


@pytest.mark.parametrize(
    "text", ["grd(3) + 1", "simplify E(2X + 1)", "what is a factor", "14/03/2021", "<math><mfrac>"]
)
def test_what_nobody_would_set_is_not_solved(text):
    with pytest.raises(MathsError):
        understand(text)


def test_broken_mathml_says_so():
    with pytest.raises(NotMaths, match="MathML"):
        understand("<math><mfrac><mn>1</mn></mfrac></math>")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("a/sin 50 = 9/sin 70", "a ≈ 7.34"),
        ("cos 25° = 6/h", "h ≈ 6.62"),
        ("solve 3e - 1 = 14", "e = 5"),
        ("round 7.46% to 1 dp", "7.5%"),
    ],
)
def test_is_answered_as_at_school(text, answer):
    solved = solve(Question(text))
    assert solved.answer.maths.text == answer
    assert solved.confirmed_by


def test_unknown_words_lead_to_offers_that_can_be_picked():
    text = "wibble the wobble of x^2 - 7x + 12"
    declined = solve(Question(text))
    assert isinstance(declined, Declined)
    assert declined.offers[0].say == "Factorise"
    picked = solve(Question(text, choice=0))
    assert isinstance(picked, Solved)
    assert picked.reading.assumed


def test_a_story_gets_no_offers():
    assert solve(Question("Zed has 3/4 of 12 wobbles and loses 2-3. Is he glad?")).offers == ()


QUESTIONS = (
    "solve {a}x + {b}.5 = {c}",
    "work out {a}.25 × {b} - {c}",
    "expand (x + {a})^2",
    "factorise x^2 - {a}x",
    "work out {c} ÷ {a} + {b}",
    "differentiate {a}x^3 - {b}x",
)
DAMAGE = (
    lambda text: text.replace(".", ","),
    lambda text: text.replace(".", "·"),
    lambda text: text.replace("÷", ":"),
    lambda text: text.replace("^", ""),
    lambda text: text.replace("-", "–").replace("×", "x").replace(" ", "\u00a0"),
    lambda text: text.replace("^2", "<sup>2</sup>").replace("x", "𝑥").replace("e𝑥", "ex"),
    lambda text: text,
)
BEFORE = ("", "3. ", "Q12) ", "(b) ", "In the following exercises, ", "hi pls ", "[T] ", "Page 12 ")
AFTER = ("", " [3]", " (2)", " (4 marks)", ". Show your working.", " ...(1)", " using any method")


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_a_dressed_question_has_the_same_answer_or_is_asked_about(seed):
    dice, answered = random.Random(seed), 0
    for _ in range(60 if seed else 15):
        numbers = {name: dice.randint(2, 9) for name in "abc"}
        bare = dice.choice(QUESTIONS).format(**numbers)
        dressed = dice.choice(BEFORE) + dice.choice(DAMAGE)(bare) + dice.choice(AFTER)
        outcome = solve(Question(dressed))
        if isinstance(outcome, Solved):
            answered += 1
            assert outcome.answer.srepr == solve(Question(bare)).answer.srepr, dressed
    assert answered > 7
