import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.engine import work
from core.maths.marking import mark_answer, mark_worked, marks
from core.maths.results import Question

# A question -> answers that earn credit, that are equal but not finished, and that are wrong.
ATTEMPTS = {
    "solve 2x+3=11": (["4", "is it x=4?"], ["2x=8", "2x+3=11", "x=8/2"], ["5", "y=4", "2x=9"]),
    "solve 3i=12 for i": (["i=4"], [], ["i=3"]),
    "solve x^2-5x+6=0": (["3, 2", "x=2 or 3"], ["(x-2)(x-3)=0", "x=(5±1)/2"], ["no solution"]),
    "solve x^2=-4": (["no real solutions"], ["x^2=-4"], ["±2"]),
    "solve 2x+2=2(x+1)": (["all real numbers", "infinitely many"], ["0=0"], ["0"]),
    "solve x+y=5, x-y=1": (["(3,2)", "y=2, x=3"], ["2x=6, x-y=1"], ["x=2, y=3"]),
    "solve -2x<6": (["x>-3", "(-3, oo)"], ["-x<3"], ["x<-3"]),
    "solve y=mx+b for x": (["(y-b)/m"], ["mx=y-b", "y=mx+b"], ["y/m-b"]),
    "solve sin x = 1/2": (["x = n pi + (-1)^n pi/6"], [], ["pi/6"]),
    "factorise 2x^2-8": (["2(x+2)(x-2)"], ["2(x^2-4)", "(2x-4)(x+2)", "2x^2-8"], ["(x-2)(x+2)"]),
    "expand (x+1)(x+2)": (["2+3x+x²"], ["x^2+x+2x+2", "x(x+3)+2"], ["x^2+2"]),
    "simplify 3(x+2)+x": (["4x+6", "2(2x+3)"], ["3x+6+x", "3(x+2)+x"], ["4x+2"]),
    "simplify (x^2-1)/(x-1)": (["x+1"], ["(x-1)(x+1)/(x-1)"], ["x-1"]),
    "simplify 5m-2m": (["3m"], ["5m-2m"], ["3"]),
    "simplify sqrt(72)": (["6sqrt(2)"], ["3sqrt(8)"], ["36"]),
    "1/2+1/4": (["3/4", "0.75"], ["6/8", "2/4+1/4"], ["2/6"]),
    "sec(pi/6)": (["2/sqrt(3)"], ["sec(pi/6)", "1/cos(pi/6)"], ["2"]),
    "write 0.75 as a fraction": (["3/4"], ["0.75", "75/100"], ["7/5"]),
    "write 0.2 as a percentage": (["20%", "20"], ["0.2"], ["2%"]),
    "write 4500 in standard form": (["4.5 × 10^3"], ["45 × 10^2", "4500"], ["4.5 × 10^2"]),
    "is 91 prime": (["no", "not prime", "no, because 7 × 13 = 91"], [], ["yes", "prime"]),
    "prime factors of 60": (["2^2 × 3 × 5", "2, 3, 5"], ["4 × 15", "60"], ["2 × 3 × 5"]),
    "complete the square x^2+4x+1": (["(x+2)^2-3"], ["x^2+4x+1", "(x+2)^2-4+1"], ["(x+2)^2+1"]),
    "rationalise 1/sqrt(2)": (["sqrt(2)/2"], ["1/sqrt(2)"], ["sqrt(2)"]),
    "partial fractions 2/(x^2-1)": (["1/(x-1)-1/(x+1)"], ["2/((x-1)(x+1))"], ["1/(x-1)"]),
    "divide x^2+3x+5 by x+1": (["x+2 remainder 3"], ["(x^2+3x+5)/(x+1)"], ["x+2"]),
    "differentiate x^3": (["dy/dx=3x^2", "f'(x)=3x²"], ["d/dx(x^3)"], ["3x^2+C"]),
    "integrate 2x": (["x^2+c"], ["2x^2/2+C", "∫2x dx"], ["2+C"]),
    "limit of 1/x as x->0": (["does not exist"], [], ["0"]),
}
OWN_WORDS = [
    ("solve x^2-5x+6=0", "x=2", marks.TOO_FEW),
    ("solve sqrt(x+2)=x", "x=2 or x=-1", marks.TOO_MANY),
    ("integrate 2x", "x^2", marks.NO_CONSTANT),
    ("solve x^2=2", "±1.41", marks.ROUNDED),
    ("solve x^2=2 to 2 decimal places", "±1.41", marks.ROUNDED_AS_ASKED),
    ("solve x^2=2 to 2 decimal places", "±1.4", marks.ROUNDED_OTHERWISE),
    ("solve x^2=2 to 2 decimal places", "±sqrt(2)", marks.NOT_ROUNDED),
    ("write 1/3 as a decimal", "0.33", marks.ROUNDED_SENSIBLY),
    ("write 3/8 as a decimal", "0.38", marks.ROUNDED),
    ("eigenvectors of [[2,1],[1,2]]", "(2,2), (1,-1)", marks.CANNOT_TELL),
    ("solve -2x<6", "infinitely many", marks.CANNOT_TELL),
    ("how many sweets are left?", "4", marks.NO_KEY),
]


@pytest.mark.parametrize("question", ATTEMPTS)
def test_meaning_then_form(question):
    worked = work(Question(question))
    outcomes = [(True, "finished", True), (True, "unfinished", False), (False, None, False)]
    for texts, outcome in zip(ATTEMPTS[question], outcomes, strict=True):
        for text in texts:
            mark = mark_worked(worked, text)
            assert (mark.correct, mark.form, mark.credit) == outcome, text


@pytest.mark.parametrize(("question", "text", "mark"), OWN_WORDS)
def test_near_misses_get_their_own_words(question, text, mark):
    assert mark_answer(Question(question), text) == mark


@pytest.mark.parametrize("text", ["solve 3x=9", "what is 2+2", "i dont get it", "hint", "why?", ""])
def test_other_messages_are_not_attempts(text):
    assert mark_answer(Question("solve 2x+3=11"), text) is None


@settings(derandomize=True, deadline=None, max_examples=10)
@given(st.integers(1, 9), st.integers(1, 9))
def test_only_the_factorised_form_is_finished(a, b):
    expanded = f"x^2 + {a + b}x + {a * b}"
    worked = work(Question(f"factorise {expanded}"))
    assert mark_worked(worked, f"(x+{b})({a}+x)").credit
    assert mark_worked(worked, expanded).form == "unfinished"
    assert mark_worked(worked, f"(x+{a})(x-{b})").correct is False
