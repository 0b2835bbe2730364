import pytest

from core.classroom.assignments.brief import read_brief
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.task import Task
from core.classroom.assignments.topics import read_topics
from core.maths.skills import skills
from core.media.worksheets import read_questions

NOW = 1_800_000_000  # Friday 15 January 2027, 08:00 UTC


def questions(text):
    return [(each.label, each.question, *each.keys[:1]) for each in read_questions(text)]


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("2x = 8 | 4", ("2x = 8", "4")),
        ("2x = 8|4", ("2x = 8", "4")),
        ("2x = 8 => x = 4", ("2x = 8", "x = 4")),
        ("2x = 8\t4", ("2x = 8", "4")),
        ("2x = 8, Answer: 4", ("2x = 8", "4")),
        ("2x = 8\nanswer: 4", ("2x = 8", "4")),
        ("|x - 1| = 3", ("|x - 1| = 3",)),
        ("|x - 1| = 3 | 4, -2", ("|x - 1| = 3", "4, -2")),
        ("simplify sqrt(x^2) | |x|", ("simplify sqrt(x^2)", "|x|")),
        ("Find P(A | B)", ("Find P(A | B)",)),
        ("limit of 1/x as x -> oo", ("limit of 1/x as x -> oo",)),
        ("1.5 + 2", ("1.5 + 2",)),
        ("(2) * 3", ("(2) * 3",)),
    ],
)
def test_a_question_is_told_from_its_answer(line, parts):
    assert questions(line) == [("", *parts)]


def test_a_sheets_numbers_and_instructions_are_kept_with_the_right_keys():
    found = questions("1. Solve:\n(a) x + 1 = 2 | 1\n(b) 2x + 1 = 2\n2. Expand 2(x + 1) | 2x + 2")
    assert [(label, keys) for label, _, *keys in found] == [
        ("1a", ["1"]),
        ("1b", []),
        ("2", ["2x + 2"]),
    ]
    assert found[1][1].startswith("Solve") and found[1][1].endswith("2x + 1 = 2")


def test_the_same_maths_asked_twice_keeps_each_key():
    found = questions(
        "1. Expand:\na) 2(x + 1) | 2x + 2\nb) 3(x + 1)\n2. Differentiate:\na) 2(x + 1) | 2\nb) x^2"
    )
    assert [keys for _, _, *keys in found] == [["2x + 2"], [], ["2"], []]


def test_answers_at_the_foot_of_a_sheet_are_keys_and_never_questions():
    found = questions("1. Solve 2x = 8\n2. Solve 3x = 9\n\nAnswers\n1. x = 4\n2) 3")
    assert found == [("1", "Solve 2x = 8", "x = 4"), ("2", "Solve 3x = 9", "3")]


def test_a_due_time_may_end_a_line_but_a_story_may_use_the_word():
    story = "Ann borrows 200 at 5% a year. How much is due in 2 years?"
    brief = read_brief(f"{story}\nDue to rain, 3 of 12 stay home\n2x = 8 due 9am", NOW, "UTC")
    assert brief.body.splitlines() == [story, "Due to rain, 3 of 12 stay home", "2x = 8"]
    assert brief.due == NOW + 3600
    assert "Fryday" in read_brief("quadratics due Fryday", NOW, "UTC").bad_due


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("quadratics", [("quadratic_equations", None)] * 5),
        ("3 hard questions on linear equations", [("linear_equations", 3)] * 3),
        ("skill: order of operations x10", [("order_of_operations", None)] * 10),
        ("2 ratio", [("ratio", None)] * 2),
        (
            "2 easy HCF and LCM and surds, 1 fractons",
            [("hcf_lcm", 1), ("surds", 1), ("fractions", None)],
        ),
        ("2 on each student's weakest skills", [(None, None)] * 2),
        ("two surds", [("surds", None)] * 2),
        ("Name a prime", None),
        ("hcf of 12 and 18", None),
        ("Name a shape that has no fractions in it", None),
    ],
)
def test_topics_are_read_with_their_levels_and_counts(typed, meant):
    found = read_topics(typed)
    assert (found and [(task.skill, task.level) for task in found]) == meant


@pytest.mark.parametrize("typed", ["5 fractions of knitting", "2 surds, 3 origami", "99 surds"])
def test_what_is_not_on_offer_is_refused(typed):
    with pytest.raises(BadInput):
        read_topics(typed)


@pytest.mark.parametrize(
    "line",
    [
        "Extend the sequence to 5 terms",
        "Copy and complete 3 + _ = 7",
        "For x = 2, find 3x",
        "Mark 2 points",
    ],
)
def test_a_question_that_starts_like_an_instruction_is_a_question(line):
    assert read_brief(line, NOW, "UTC").body == line


def test_a_choice_and_marks_are_read_among_lines_with_no_numbers():
    choice, marked = read_questions(
        "Which is odd? (A) 4 (B) 7 (C) 8 | B\nsolve 2x = 8 [3 marks] | 4"
    )
    assert ([each.text for each in choice.options], choice.keys) == (["4", "7", "8"], ("B",))
    assert (marked.question, marked.marks, marked.keys) == ("solve 2x = 8", 3, ("4",))


@pytest.mark.parametrize(
    ("text", "read", "shown"),
    [
        ("simplify fully sqrt(125)", "Simplify: √125", "Simplify fully: √125"),
        ("x^2 = 9", "Solve: x² = 9", "Solve: x² = 9"),
        ("Increase £40 by 10%", "Work out: 40 × (100% + 10%)", "Increase £40 by 10%"),
    ],
)
def test_students_get_her_words_and_tidy_maths(text, read, shown):
    assert Task(label="1", text=text, read=read).shown == shown


def test_every_topic_that_is_listed_can_be_set_by_its_name():
    assert [read_topics(f"1 {each.name}")[0].skill for each in skills().values()] == list(skills())
