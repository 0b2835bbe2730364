import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.knowledge.notes.cuts import LONGEST, cut
from core.knowledge.notes.records import Chunk
from core.knowledge.notes.splitting import split

BODY = "This sentence is long enough to be the body of a section."
FORMULAS = [
    "$a = 1. B = 2 \\text{ for all cases. Then } c$",
    "$$\nx = 1.\n\nThen y = 2.\n$$",
    "\\[ n! \\text{Ways. More} = 6 \\]",
    "\\(p. Q\\)",
    "\\begin{align*}\na &= b. \\\\\n\nC &= d.\n\\end{align*}",
    "x^2 + 3.5 x − 2 sin x = (x + 1)(x − 2)",
    "(a + b)^2\n= a^2 + 2ab\n+ b^2",
    "f(one value, other value) = 7",
]
PROSE = ["It costs $5 and more.", "See Eq. 3 here.", "Then we have", "\n\n", "So it is.", "and so"]


def sections(*texts):
    pages = [Chunk(text=text, page=number) for number, text in enumerate(texts, 1)]
    return [(chunk.page, chunk.heading, chunk.text) for chunk in split(pages)]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(FORMULAS + PROSE), max_size=25), st.integers(10, 200))
def test_no_formula_is_cut_and_nothing_is_lost(parts, size):
    text = " ".join(parts)
    pieces = list(cut(text, size))
    assert " ".join(pieces).split() == text.split()
    for formula in FORMULAS:
        assert sum(piece.count(formula) for piece in pieces) == text.count(formula)


def test_prose_is_cut_between_sentences():
    pieces = list(cut("It costs $5, e.g. Ann pays 2.5 of it. Dr. Rao pays $7 more. " * 60))
    assert len(pieces) > 3
    assert all(len(piece) <= 1000 and piece.endswith(("of it.", "more.")) for piece in pieces)


@pytest.mark.parametrize("unit", ["x", "word ", "$", "(", "\\[", "1 + ", "$a ", "\\begin{align}"])
def test_text_with_no_sentences_is_still_bounded(unit):
    assert max(map(len, cut(unit * (8000 // len(unit))))) <= LONGEST


def test_markdown_headings_nest_and_code_has_none():
    text = "Intro\n\n# A\n## B\none\n```\n# no\n```\n## C ##\ntwo\n\nD\n===\nthree\n# Only a title"
    assert [section[1:] for section in sections(text)] == [
        ("", "Intro"),
        ("A: B", "one\n```\n# no\n```"),
        ("A: C", "two"),
        ("D", "three"),
        ("Only a title", "Only a title"),
    ]


def test_latex_headings_nest():
    text = "\\section{Limits}\n\\subsection*{At $0$}\none\n\\section{Series}\ntwo"
    assert sections(text) == [(1, "Limits: At $0$", "one"), (1, "Series", "two")]


def test_plain_headings_carry_over_a_page_and_page_furniture_goes():
    assert sections(
        f"Year 9   1/3\n\n2.1 Circles\n{BODY}\n\nThe area is\n\nA = πr^2\n\n1",
        "Year 9   2/3\nMore on circles.\n\n2",
        f"Year 9   3/3\n\nSpheres\n\n{BODY}\n\n3",
    ) == [
        (1, "2.1 Circles", f"{BODY}\n\nThe area is\n\nA = πr^2"),
        (2, "2.1 Circles", "More on circles."),
        (3, "Spheres", BODY),
    ]


def test_a_list_of_short_lines_is_not_a_run_of_headings():
    text = "Acute angle\n\nRight angle\n\nObtuse angle\n\nReflex angle"
    assert sections(text) == [(1, "", text)]


def test_a_repeated_passage_is_kept_once():
    assert sections(BODY, BODY) == [(1, "", BODY)]
