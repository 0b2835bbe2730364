"""Whatever is not accounted for is declined, never dropped."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.errors import MathsError, NotMaths
from core.maths.requests.phrasebook import phrasebook
from core.maths.requests.understanding import understand

DECLINED = [
    # Talk, and maths that asks nothing
    "hello",
    "thanks 2 u",
    "i am 12",
    "42",
    "what is x",
    "x = 5",
    "y = 2x + 1",
    "subtract 3",
    "solve x",
    # Words that matter
    "Sam has 3 pens and buys 4 more. How many now?",
    "5 cm + 3 mm",
    "2 hours + 30 minutes",
    "£3 + 50p",
    "3 cm × 4 cm",
    "£5 × 5",
    "solve 2x = £5",
    "range of x, x^2 < 4",
    "do not solve 2x = 4",
    "solve x^2 = 4 not x = 2",
    "mean of 5 to 10",
    "sum of 1-10",
    # More than one question
    "derivative of the derivative of x^3",
    "hcf of 4 and 6 and lcm of 8 and 12",
    "the hcf of the lcm of 4 and 6",
    "mean range of 1, 2, 3",
    "x + y = 3, x - y = 1, 2x + y = 5, x + 2y = 4",
    "2x + 3 = 7 3x - 1 = 8",
    "x+y=3 (1) x-y=1 (2)",
    "simplify 2/4 and 3/9",
    "x + 1 = 2\nx + 2 = 5",
    # Maths with no place in the task
    "solve 2x = 4 for y",
    "evaluate 2x when y = 3",
    "integrate 2x, y = 3",
    "limit of x^2",
    "convert 40 to radians",
    "find f^-1(x)",
    "f(x) = a x^2, find f'(a)",
    "f(x) = x^3, g(x) = f'(x), find g(2) + 1",
    "y = t^2, find dy/dx",
    "the factorial 2 + 3",
    "differentiate a^2 b",
    "√2 to 2 dp to 3 sf",
    "f(x) = x^2, g(x) = x + 1, find fg",
    "f(x) = g(x) + 1, g(x) = f(x), find f(2)",
]
QUESTIONS = ["solve 2x+1=7", "what is 3/4 of 20", "find the derivative of x^3 at x = 2"]
VOCABULARY = [*sorted(phrasebook().words), *["2", "x", "x=3", "x^2-1", "f(x)=2x", "(1, 2)"] * 40]


@pytest.mark.parametrize("text", DECLINED)
def test_declines(text):
    with pytest.raises(NotMaths):
        understand(text)


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("word", ["not", "never", "except", "apples", "no", "without"])
def test_one_stray_word_anywhere_is_enough(question, word):
    words = question.split()
    for place in range(len(words) + 1):
        with pytest.raises(NotMaths):
            understand(" ".join([*words[:place], word, *words[place:]]))


@settings(derandomize=True, deadline=None, max_examples=250)
@given(st.lists(st.sampled_from(VOCABULARY), min_size=1, max_size=6))
def test_any_jumble_of_known_words_is_a_task_or_a_clean_stop(words):
    try:
        options = understand(" ".join(words))
    except MathsError as stop:
        assert str(stop)
    else:
        assert all(option.task.given and option.reading.say for option in options)
