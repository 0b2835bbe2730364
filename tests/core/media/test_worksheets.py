import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.media.worksheets import Item, parts, pick, split

SHEET = """Year 9 Algebra: Homework 3
Name: ____________   Date: ________
Answer all questions. Show your working.

1. Work out 3/4 + 5/6   [2]
2) A pen costs 40p.
   How much do 7 pens cost?   (2 marks)
   Answer: ............
Q3 Expand 3(x + 2)
4. Solve the following equations:
   (a) 2x + 3 = 11   (b) 5x - 1 = 9
   (c) x^2 = 49
Page 1 of 1
"""

SHEETS = [
    (
        SHEET,
        {
            "1": "Work out 3/4 + 5/6",
            "2": "A pen costs 40p. How much do 7 pens cost?",
            "3": "Expand 3(x + 2)",
            "4a": "Solve: 2x + 3 = 11",
            "4b": "Solve: 5x - 1 = 9",
            "4c": "Solve: x^2 = 49",
        },
    ),
    (
        "Solve each equation.\n1) 2x=8 2) x+1=5\nFactorise.\n3) x^2-1\n4) x^2+2x",
        {
            "1": "Solve: 2x=8",
            "2": "Solve: x+1=5",
            "3": "Factorise: x^2-1",
            "4": "Factorise: x^2+2x",
        },
    ),
    (
        "Expand: a) 2(a + b) b) (a - b)(a + b) c) 3(c + 1)",
        {"a": "Expand: 2(a + b)", "b": "Expand: (a - b)(a + b)", "c": "Expand: 3(c + 1)"},
    ),
    (
        "1. 3 + 4 = ____   3. 9 - 2 = ____\n2. 1.5 × 2 = ____   4. 8 ÷ 2 =",
        {"1": "3 + 4", "2": "1.5 × 2", "3": "9 - 2", "4": "8 ÷ 2"},
    ),
    (
        "1 (a) Simplify\n(i) 2x + x\n(ii) 3y - y\n(b) Solve 2x = 6\n2 Work out 5^2",
        {
            "1a(i)": "Simplify: 2x + x",
            "1a(ii)": "Simplify: 3y - y",
            "1b": "Solve 2x = 6",
            "2": "Work out 5^2",
        },
    ),
    (
        "Section A: Expand\n1. 2(x+1)\n2. 3(x+1)\nSection B\nFactorise these.\n1. 2x+4",
        {"A1": "Expand: 2(x+1)", "A2": "Expand: 3(x+1)", "B1": "Factorise: 2x+4"},
    ),
    (
        "Write each fraction as a decimal.\na) 3/4\nb) 1/8\nc) 2/5",
        {
            "a": "Write 3/4 as a decimal.",
            "b": "Write 1/8 as a decimal.",
            "c": "Write 2/5 as a decimal.",
        },
    ),
    (
        "5. Given f(x) = 2x + 1, find\n(a) f(2)\n(b) f(a)\n(c) f(-1)",
        {
            "5a": "Given f(x) = 2x + 1, find: f(2)",
            "5b": "Given f(x) = 2x + 1, find: f(a)",
            "5c": "Given f(x) = 2x + 1, find: f(-1)",
        },
    ),
    (
        "1. What is 15% of 80?\nA) 8 B) 12 C) 15 D) 20\n2. Solve 2x = 2. Then add 3.",
        {
            "1": "What is 15% of 80?\n(A) 8\n(B) 12\n(C) 15\n(D) 20",
            "2": "Solve 2x = 2. Then add 3.",
        },
    ),
    (
        "1. Solve the simultaneous equations\nx + y = 5\nx - y = 1\n2. Add 5 and 3. Double it.",
        {
            "1": "Solve the simultaneous equations x + y = 5\nx - y = 1",
            "2": "Add 5 and 3. Double it.",
        },
    ),
    (
        "3a) Factorise x^2 - 4\n3b) Hence solve x^2 - 4 = 0",
        {"3a": "Factorise x^2 - 4", "3b": "Factorise x^2 - 4. Hence solve x^2 - 4 = 0"},
    ),
    (
        "# Factorising quadratics\n\n**1.** x^2 + 3x + 2\n**2.** x**2 - 9\n"
        "\n## Answers\n1. (x+1)(x+2)",
        {"1": "Factorise: x^2 + 3x + 2", "2": "Factorise: x**2 - 9"},
    ),
    (
        "Question 1\nA box is 3 cm by 4 cm.\nFind its area.\nQuestion 2\nSolve x + 1 = 2",
        {"1": "A box is 3 cm by 4 cm. Find its area.", "2": "Solve x + 1 = 2"},
    ),
    (
        "A bag has 3 red and 5 blue beads.\n(i) How many are there?\n(ii) What fraction is red?",
        {
            "i": "A bag has 3 red and 5 blue beads. How many are there?",
            "ii": "A bag has 3 red and 5 blue beads. What fraction is red?",
        },
    ),
    (
        "Round to 1 decimal place:\n(a) 3.14 (b) 2.78 (c) 0.55",
        {
            n: f"Round to 1 decimal place: {v}"
            for n, v in zip("abc", ("3.14", "2.78", "0.55"), strict=True)
        },
    ),
    (
        "Exercise 2B\n1 Expand:\na 2(x + 1)   b x(x - 2)\n2 Factorise:\na x^2 + x\nb 2x + 4\n-1-",
        {
            "1a": "Expand: 2(x + 1)",
            "1b": "Expand: x(x - 2)",
            "2a": "Factorise: x^2 + x",
            "2b": "Factorise: 2x + 4",
        },
    ),
    ("Solve.\n1 3x = 6\n2 x - 1 = 5", {"1": "Solve: 3x = 6", "2": "Solve: x - 1 = 5"}),
    ("1.x + 1 = 2\n2.3x = 6", {"1": "x + 1 = 2", "2": "3x = 6"}),
    (
        "1. Pens cost £\n12. What does one cost?\n2. Find 2^5 (Total for Question 2 is 1 mark)",
        {"1": "Pens cost £ 12. What does one cost?", "2": "Find 2^5"},
    ),
    ("Solve 2x = 4\nExpand (x+1)^2", {"1": "Solve 2x = 4", "2": "Expand (x+1)^2"}),
    ("7 × 8 = ____\n9 + 6 = ____", {"1": "7 × 8", "2": "9 + 6"}),
    (
        "1.1 Solve 2x = 4\n1.2 Expand 2(x+1)\n2.1 Find 3 + 1",
        {"1.1": "Solve 2x = 4", "1.2": "Expand 2(x+1)", "2.1": "Find 3 + 1"},
    ),
    ("1. 3 + __ = 7\n2. -2 × 4", {"1": "3 + __ = 7", "2": "-2 × 4"}),
    ("1) - 3 + 5\n2) 4 - 9", {"1": "- 3 + 5", "2": "4 - 9"}),
    ("Work out\na) - 3 + 5\nb) 4 - 9", {"a": "Work out: - 3 + 5", "b": "Work out: 4 - 9"}),
    (
        "1. Solve 2x = 4\nGive your answer as a decimal.\n2. Solve 3x = 1",
        {"1": "Solve 2x = 4 Give your answer as a decimal.", "2": "Solve 3x = 1"},
    ),
    (
        "Solve.\n1. 2x = 4\n2. 3x = 9\n3. Expand 2(x + 1)",
        {"1": "Solve: 2x = 4", "2": "Solve: 3x = 9", "3": "Expand 2(x + 1)"},
    ),
]


@pytest.mark.parametrize(("text", "expected"), SHEETS)
def test_a_sheet_becomes_questions_that_stand_alone(text, expected):
    assert [(item.label, item.in_full) for item in split(text)] == list(expected.items())


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Solve 2x + 3 = 11",
        "4. Solve 2x + 3 = 11 [3]",
        "2x + 3 = 11\n2x = 8\nx = 4",
        "1. 2x + 3 = 11\n2. 2x = 8\n3. x = 4",
        "Solve 2x + 3 = 11\n1) 2x = 8\n2) x = 4",
        "1) 2(x + 1) + x\n2) = 2x + 2 + x\n3) = 3x + 2",
        "1 1/2 + 3\n2 1/4 + 1",
        "1 2 3\n2 3 4",
        "1 x 5 = 5\n2 x 5 = 10",
        "a + b = 3\nb - a = 1",
        "a bag has 3 beads\nb is the number of blue ones",
        "1 apple costs 20p.\n2 pears cost 50p. Find the total.",
        "Step 1: 2x = 8\nStep 2: x = 4",
        "What is 2^5?\n(a) 10 (b) 25 (c) 32 (d) 64",
        "Which of the following is prime?\na) 9\nb) 15\nc) 17",
        "7. Solve x^2 = 4\nA. 2\nB. -2\nC. ±2\nD. none of these",
        "The value of sin 30 is (1) 0 (2) 1/2 (3) 1 (4) 2",
        "Expand (x+1)^2\n(a) x^2+1\n(b) x^2+2x+1\n(c) 2x+2",
        "Solve the simultaneous equations\n(1) x + y = 5\n(2) x - y = 1",
        "x + y = 5   (1)\nx - y = 1   (2)",
        "Simplify (a + b) - (a - b) + f(a) + f(b)",
        "1.5 + 2.5\n2.5 + 3.5",
        "Tom has 1. Ann has 2. How many do they have?",
        "Solve x + y = 3\nx - y = 1",
    ],
)
def test_one_question_is_no_worksheet(text):
    assert split(text) == ()


def test_the_letter_i_is_not_a_roman_numeral():
    text = "1. Work out\n" + "\n".join(
        f"({letter}) 2 + {n}" for n, letter in enumerate("abcdefghij")
    )
    assert [item.label for item in split(text)][-3:] == ["1h", "1i", "1j"]


ITEMS = [Item(label, "") for label in ("1", "4a", "4b", "4c(i)", "4c(ii)", "14", "41")]


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        *((typed, "4b") for typed in ("4b", "4 (b)", "4(B)", "q4b", "Q. 4b", "number 4b", "#4b")),
        *((typed, "4b") for typed in ("do 4b please", "question 4 part b", "I need help with 4b")),
        *((typed, "4c(ii)") for typed in ("4cii", "4c(ii)", "4 c ii")),
        ("1", "1"),
        ("14.", "14"),
        *((typed, None) for typed in ("4", "4c", "9", "4d", "4 + b", "4b = 8", "-1", "1!", "4.1")),
        *((typed, None) for typed in ("", "please", "expand 4b", "1 apple", "1 4", ".1")),
    ],
)
def test_picking(typed, label):
    picked = pick(ITEMS, typed)
    assert (picked and picked.label) == label


def test_a_question_with_parts_lists_them():
    assert [item.label for item in parts(ITEMS, "q4")] == ["4a", "4b", "4c(i)", "4c(ii)"]
    assert [item.label for item in parts(ITEMS, "4c")] == ["4c(i)", "4c(ii)"]
    sections = [Item(label, "") for label in ("A1", "A2", "B1")]
    assert [item.label for item in parts(sections, "1")] == ["A1", "B1"]
    assert pick(sections, "section b question 1") == sections[2]


BITS = ["1.", "2)", "Q3", "(a)", "b)", "(i)", "(ii)", "A.", "(1)", "\n", "\n", "  ", "Solve", "x=2"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*BITS, "2x+1", "[2]", "____", "Section B", "1.1", "Hence"])))
def test_every_item_can_be_picked_by_its_label(bits):
    items = split(" ".join(bits))
    assert all(item.question and pick(items, item.label) == item for item in items)
