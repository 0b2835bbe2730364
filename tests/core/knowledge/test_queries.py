import pytest

from core.knowledge import queries
from core.knowledge.material import clipped
from core.knowledge.passages import Passage
from core.safety.policy import load_policy

MASK = load_policy().mask


@pytest.mark.parametrize(
    ("question", "concept"),
    [
        ("Explain integration by parts the way our notes do", "integration by parts"),
        ("what do my notes say about limits?", "limits"),
        ("Can you explain the chain rule to me in simple words", "the chain rule"),
        ("explain", "explain"),
    ],
)
def test_the_concept_is_the_question_without_its_framing(question, concept):
    assert queries.concept_of(question) == concept


@pytest.mark.parametrize(
    "personal",
    [
        "I'm Priya Sharma from Pune.",
        "my name is priya sharma.",
        "My friend Priya told me.",
        "Mrs Sharma said so.",
        "I live in Pune.",
        "I go to Pune Central School.",
        "Write to priya@sharma.example or @priya_pune.",
        "98765 43210",
        "Zoya here.",
    ],
)
def test_nothing_personal_is_left_in_a_query_even_if_a_model_copies_it(personal):
    question = f"{personal} What did Viazovska prove in 2016?"
    private = queries.private_words(question, "Zoya K", MASK)
    for text in (question, question.lower()):
        sent = set(queries.public_query(text, private, MASK).split())
        assert {"viazovska", "2016"} <= sent
        assert sent.isdisjoint({"priya", "sharma", "pune", "zoya", "98765", "43210"})


@pytest.mark.parametrize(
    ("question", "poses"),
    [
        ("explain how to solve 2x + 3 = 11", True),
        ("explain: Mira has forty pears and eats half", True),
        ("prove that the square of an odd number is odd", True),
        ("the answer to the last question of JEE Advanced 2024", True),
        ("explain the angle between two vectors", False),
        ("who won the Fields Medal in 2022", False),
        ("explain chapter 3 on 3D vectors and the 2x2 matrix", False),
    ],
)
def test_a_problem_is_told_from_an_idea(question, poses):
    assert queries.poses_problem(question) is poses


def test_a_long_passage_keeps_the_sentences_that_bear_on_the_question():
    text = "Some history. " * 20 + "A surd is a root such as 1.41 that never ends. More follows."
    passage = Passage(origin="notes", text=text, citation="a.md", score=1)
    kept = clipped(passage, "what is a surd?", 70).text
    assert "A surd is a root such as 1.41 that never ends." in kept
    assert len(kept) <= 70
