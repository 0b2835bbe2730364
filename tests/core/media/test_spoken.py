import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.engine import solve
from core.maths.notation import read
from core.maths.results import Question
from core.media.voice.spoken import readings

ONE_READING = {
    "x squared minus five x plus six equals zero": "x^2 - 5x + 6 = 0",
    "Solve X squared, minus 5X, plus 6. Equals 0.": "Solve x^2 - 5x + 6 = 0",
    "x-squared - 5x + 6 = 0": "x^2 - 5x + 6 = 0",
    "x² − 5x+6 is equal to nought": "x^2 - 5x + 6 = 0",
    "three quarters plus five sixths": "3/4 + 5/6",
    "Three-quarters plus 5 6ths.": "3/4 + 5/6",
    "What is 3/4 + 5/6?": "What is 3/4 + 5/6?",
    "one over two plus one over three": "1/2 + 1/3",
    "two and a half divided by three quarters": "2 1/2 ÷ (3/4)",
    "two thirds x equals four": "(2/3)x = 4",
    "two thirds of ninety": "2/3 of ninety",
    "Half of x is six": "1/2 × x = 6",
    "1/2 of X is 6.": "1/2 × x = 6",
    "20% of y is fifteen": "20% × y = 15",
    "twice x is ten": "2x = 10",
    "x plus y is 10 and x minus y is 2": "x + y = 10 and x - y = 2",
    "the derivative of x squared is 2x": "the derivative of x^2 is 2x",
    "x is 3 less than y": "x is 3 less than y",
    "x plus a half": "x + 1/2",
    "one hundred and twenty-five minus nought point oh five": "125 - 0.05",
    "1,200 divided by 2 point 5": "1200 ÷ 2.5",
    "3 million take away a thousand": "3000000 - 1000",
    "ten plus six divided by two times three": "10 + 6 ÷ 2 × 3",
    "negative three times minus four": "-3 × (-4)",
    "What is 7 x 8?": "What is 7 × 8?",
    "What is 3 plus 4!": "What is 3 + 4",
    "five factorial": "5!",
    "fifteen percent of 80": "15% of 80",
    "two to the power of ten": "2^10",
    "x to the fourth power minus one": "x^4 - 1",
    "ten to the minus three": "10^(-3)",
    "e to the two x": "e^(2x)",
    "8 to the power of two thirds": "8^(2/3)",
    "x to the 3 y to the 2": "x^3 y^2",
    "three squared plus four squared": "3^2 + 4^2",
    "x squared plus why squared equals 25": "x^2 + y^2 = 25",
    "the square root of one hundred and forty four": "sqrt(144)",
    "two root three plus root twelve": "2sqrt(3) + sqrt(12)",
    "root three over two": "sqrt(3)/2",
    "the cube route of 27": "cbrt(27)",
    "the fifth root of 32": "root(32, 5)",
    "x plus one all over two": "(x + 1)/2",
    "x squared minus one, all over x minus one": "(x^2 - 1)/(x - 1)",
    "x plus one all over two plus three equals 7": "(x + 1)/2 + 3 = 7",
    "x over two plus three equals seven": "x/2 + 3 = 7",
    "expand x plus three all squared": "expand (x + 3)^2",
    "a plus b whole square": "(a + b)^2",
    "x plus 1 all squared minus x minus 1 all squared": "(x + 1)^2 - (x - 1)^2",
    "three open bracket x plus two close bracket equals 9": "3(x + 2) = 9",
    "bracket x plus 1 bracket, bracket x minus 2 bracket": "(x + 1)(x - 2)",
    "Solve 3, open bracket x minus 2, close bracket equals 12.": "Solve 3(x - 2) = 12",
    "1 over 2 divided by 3 over 4": "1/2 ÷ (3/4)",
    "3/4 ÷ 1/2 x 6": "3/4 ÷ (1/2) × 6",
    "x equals 2, minus 3": "x = 2, -3",
    "x plus y equals 5, minus x plus y equals 1": "x + y = 5, -x + y = 1",
    "2 times open bracket x plus 1 equals 8": "2 × (x + 1) = 8",
    "two ex plus three why equals for": "2x + 3y = 4",
    "Solve to x plus 3 equals 11": "Solve 2x + 3 = 11",
    "solve for ex, um, 2 ex minus won equals ate": "solve for x, um, 2x - 1 = 8",
    "sign of thirty degrees": "sin(30°)",
    "sine squared theta plus cos squared theta": "sin(theta)^2 + cos(theta)^2",
    "cosine pie over three": "cos(pi/3)",
    "differentiate x sine x": "differentiate x sin(x)",
    "log base two of eight": "log_2(8)",
    "f of x equals 2x plus 1. Find f of 3.": "f(x) = 2x + 1. Find f(3)",
    "b squared minus 4ac": "b^2 - 4ac",
    "2x plus 1 is less than or equal to 7": "2x + 1 ≤ 7",
    "x plus y equals 5 and x minus y equals 1": "x + y = 5 and x - y = 1",
    "the integral of one over x d x": "the integral of 1/x dx",
    "D by DX of x cubed": "d/dx of x^3",
}


@pytest.mark.parametrize(("heard", "text"), ONE_READING.items())
def test_spoken_maths_becomes_notation(heard, text):
    assert readings(heard) == (text,)


@pytest.mark.parametrize(
    ("heard", "texts"),
    [
        ("x plus one over two", ("x + 1/2", "(x + 1)/2")),
        ("x + 1/2", ("x + 1/2", "(x + 1)/2")),
        ("one over x plus one", ("1/x + 1", "1/(x + 1)")),
        ("one over two x", ("(1/2)x", "1/(2x)")),
        (
            "x plus 1 over x minus 1",
            ("x + 1/x - 1", "(x + 1)/(x - 1)", "x + 1/(x - 1)", "(x + 1)/x - 1"),
        ),
        ("the square root of x plus 9 equals 5", ("sqrt(x) + 9 = 5", "sqrt(x + 9) = 5")),
        ("two to the x plus one equals 8", ("2^x + 1 = 8", "2^(x + 1) = 8")),
        ("expand x plus 3 squared", ("expand x + 3^2", "expand (x + 3)^2")),
        ("sine x squared", ("sin(x^2)", "(sin(x))^2")),
        ("minus three squared", ("-3^2", "(-3)^2")),
        ("two times x plus three", ("2 × x + 3", "2 × (x + 3)")),
        ("x plus 1 times x minus 2", ("x + 1 × x - 2", "(x + 1) × (x - 2)", "x + 1 × (x - 2)")),
        ("3 quarters plus 5-6", ("3/4 + 5/6", "3/4 + 5 - 6")),
        ("solve for x plus 2 equals 6", ("solve 4x + 2 = 6", "solve x + 2 = 6")),
        ("x2 equals 9", ("x^2 = 9", "x × 2 = 9")),
    ],
)
def test_speech_that_could_mean_two_things_gives_both(heard, texts):
    assert readings(heard) == texts


@pytest.mark.parametrize(
    "heard",
    [
        "Why is a minus times a minus a plus?",
        "Mira has three times as many pears as Tom, who ate two. How many do they have?",
        "She saves 20 over 4 weeks, for a pie that costs £3.50.",
        "A third number is 3 less than 10.",
        "What is the sign of the answer? I don't see why.",
        "Round 3.456 to the second decimal place.",
        "Find the mean of 3, -2 and 5",
        "A square has sides of 5 cm. Where does it cross the x-axis?",
        "The twenty-fifth term, please.",
        "Find the gradient between (1, 2) and (3, -4)",
        "Can I have a hint?",
        "¿Cuánto es la mitad de 8?",
        "",
    ],
)
def test_ordinary_words_are_left_as_they_are(heard):
    assert readings(heard) == (heard,)


@pytest.mark.parametrize(
    ("heard", "answer"),
    [
        ("x squared minus five x plus six equals zero", "x = 2 or x = 3"),
        ("three quarters plus five sixths", "19/12"),
        ("What is the integral of x squared from zero to three?", "9"),
        ("the integral from nought to pi of sine x d x", "2"),
        ("the limit as x tends to zero of sine x over x", "1"),
        ("differentiate ex cubed with respect to ex", "3x²"),
        ("one and a half times two and two thirds", "4"),
        ("six divided by two thirds", "9"),
        ("two thirds squared", "4/9"),
        ("three quarters of eighty", "60"),
    ],
)
def test_the_engine_reads_what_is_written(heard, answer):
    [text] = readings(heard)
    assert solve(Question(text)).answer.maths.text.startswith(answer)


OPERAND = st.sampled_from(
    [
        "x",
        "two",
        "3 x",
        "a half",
        "minus y",
        "root x",
        "sine of 2 x",
        "x squared",
        "bracket x plus 1 bracket",
    ]
)
OPERATOR = st.sampled_from(
    ["plus", "minus", "times", "over", "divided by", "all over", "to the", "all squared plus"]
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(OPERAND, st.lists(st.tuples(OPERATOR, OPERAND), min_size=1, max_size=4))
def test_every_reading_of_well_formed_speech_is_notation(first, rest):
    heard = " ".join([first, *(word for pair in rest for word in pair)])
    for text in readings(heard):
        assert read(text)
        assert text.count("x") == heard.split().count("x")


WORDS = "x 2 two a half plus minus negative over all squared to the root of bracket ( ) = , point"


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from([*WORDS.split(), "times", "why", "sign", "log", "base", "fifth"])))
def test_any_jumble_has_a_reading(words):
    assert 1 <= len(readings(" ".join(words))) <= 4
