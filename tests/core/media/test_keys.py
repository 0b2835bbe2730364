"""What a sheet says besides its questions: rubric, marks and answers."""

import pytest

from core.media.worksheets import read_questions, split

ASKED = "1. Solve 2x = 8\n2. Work out 1/4 + 1/4\n"
QUESTIONS = ["Solve 2x = 8", "Work out 1/4 + 1/4"]


@pytest.mark.parametrize(
    "answers",
    [
        *(
            f"{heading}\n1. 4\n2. 0.5"
            for heading in (
                "ANSWERS",
                "Week 5: answer sheet",
                "Solutions to the problems",
                "3 Answers to selected exercises",
                "Teacher's key",
                "Mark scheme (do not copy)",
                "Lösungen",
                "For the teacher",
                "",
            )
        ),
        "Answers\n1) 4   2) 0.5",
        "Answers: 1) 4, 2) 0.5",
        "Answers\n1: 4\n2: 0.5",
        "Answers\n1 4\n2 0.5",
        "Answers\nQ1. 4 (2 marks)\nQ2. 0.5\nPage 2 of 2",
        "Answer key\n1. Solve 2x = 8\nAnswer: 4\n2. Work out 1/4 + 1/4 = 0.5",
    ],
)
def test_answers_are_keys_and_never_questions(answers):
    found = read_questions(f"{ASKED}\n{answers}")
    assert [(each.question, *each.keys) for each in found] == list(
        zip(QUESTIONS, ["4", "0.5"], strict=True)
    )
    assert [each.question for each in split(f"{ASKED}\n{answers}")] == QUESTIONS


@pytest.mark.parametrize(
    "line",
    [
        "Give your answers to 2 decimal places.",
        "Find all solutions.",
        "Key: 1 star is 4 books",
        "Equations with two solutions",
    ],
)
def test_a_line_that_only_mentions_answers_hides_nothing(line):
    assert len(split(f"{ASKED}\n{line}\n1. Solve x^2 = 4\n2. Solve x^2 = 9")) == 4


@pytest.mark.parametrize(
    "answers", ["1. (a) 6 (b) 0.25\n2. B", "1a) 6\n1b) 0.25\n2) (b) 7", "1 a 6   b 0.25\n2 7"]
)
def test_keys_reach_parts_and_options(answers):
    sheet = "1. Work out\n(a) 2 × 3\n(b) 1 ÷ 4\n2. Which is odd?\nA) 6 B) 7 C) 8\nAnswers\n"
    found = read_questions(sheet + answers)
    assert [(each.label, each.part_of, each.keys) for each in found] == [
        ("1a", "1", ("6",)),
        ("1b", "1", ("0.25",)),
        ("2", "", ("B",)),
    ]


def test_each_section_has_its_own_answers():
    sheet = "Section A\n1. 2 + 2\n2. 3 + 3\nSection B\n1. 4 × 4\nAnswers\n"
    found = read_questions(f"{sheet}Section A\n1. 4\n2. 6\nSection B\n1. 16")
    assert {each.label: each.keys[0] for each in found} == {"A1": "4", "A2": "6", "B1": "16"}


@pytest.mark.parametrize(
    "rubric",
    [
        "Write neatly in your book.",
        "Use black ink. You have 45 minutes. Each question is worth 2 marks.",
        "Complete this sheet by 12 March and hand it in.",
        "Work with your partner.",
        "Factor Theorem Practice",
        "Instructions: Answer all 2 questions. Write your answers in the spaces provided.",
        "Do these for Monday 3 May.",
    ],
)
def test_what_is_said_of_the_whole_sheet_joins_no_question(rubric):
    found = split(f"{rubric}\n1. 3 + 4\n2. If f(x) = 2x, find f(3).")
    assert [each.question for each in found] == ["3 + 4", "If f(x) = 2x, find f(3)."]


def test_what_the_questions_need_stays():
    sheet = "Work in pen. Take π = 3.14. Give your answers to 1 d.p.\n1. Find 2π\n2. Find 5π"
    assert split(sheet)[0].question == "Take π = 3.14. Find 2π. Give your answers to 1 d.p."


def test_lettered_headings_are_sections():
    found = split("A. Adding\n1. 2 + 3\n2. 4 + 5\nB. Halving (Give answers as decimals)\n3. 7 ÷ 2")
    assert {each.label: each.question for each in found} == {
        "1": "2 + 3",
        "2": "4 + 5",
        "3": "7 ÷ 2. Give answers as decimals.",
    }


@pytest.mark.parametrize("first", ["0.5   0.45", "1.1   1.09", "2.5 Litres"])
def test_a_decimal_is_no_label(first):
    found = split(f"1. Convert\n(a) {first}\n(b) 0.3")
    assert [each.label for each in found] == ["1a", "1b"]
    assert found[0].question.endswith(" ".join(first.split()))


def test_marks_are_kept_and_shared():
    sheet = """1. (3 points) Solve 2x = 8
    2. Expand [4 marks]
    (a) 2(x + 1)   (b) 3(x + 1)
    3. Find (a) 2^3 [1] (b) 2^4 [2]
    4. Find 7 × 8
    (Total for Question 4 is 5 marks)"""
    marks = {"1": 3, "2a": 2, "2b": 2, "3a": 1, "3b": 2, "4": 5}
    assert {each.label: each.marks for each in read_questions(sheet)} == marks


def test_a_last_challenge_is_a_question_and_a_farewell_is_none():
    found = split("1. Is 7 odd?\nA. Yes  B. No\nChallenge: Find 2^10\nWell done!")
    assert [each.in_full for each in found] == ["Is 7 odd?\n(A) Yes\n(B) No", "Find 2^10"]


def test_a_form_that_is_asked_above_the_sections_holds_in_those_that_name_none():
    sheet = "Give answers to 1 dp.\nPart A\n1. 2 ÷ 3\nPart B\n2. 1 ÷ 7\n"
    found = split(f"{sheet}Part C\nGive answers as fractions.\n3. 2 ÷ 9")
    assert [each.question.partition(". Give answers ")[2] for each in found] == [
        "to 1 dp.",
        "to 1 dp.",
        "as fractions.",
    ]
