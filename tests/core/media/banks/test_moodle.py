"""GIFT and Moodle XML."""

import base64
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.media.banks.gift import read_gift
from core.media.transcript import MediaError
from core.media.worksheets import Item
from core.media.worksheets.pictures import Pictures
from tests.rigs.documents import png, sheet_of


def right(item):
    return sorted(each.text for each in item.options if each.is_right)


@pytest.mark.parametrize(
    ("gift", "item"),
    [
        (r"::a:: Solve 2x \= 9 {#4.5}", Item("1", "Solve 2x = 9", keys=("4.5",))),
        ("Give π {#3.14:0.005#Good}", Item("1", "Give π", keys=("3.14",), tolerance=0.005)),
        ("Estimate √10 {#3..3.4}", Item("1", "Estimate √10", keys=("3.2",), tolerance=0.2)),
        ("Halve 7 {#\n=3.5:0\n=%50%3:0\n}", Item("1", "Halve 7", keys=("3.5",))),
        ("2 + {=2 =two} is 4", Item("1", "2 + _____ is 4", keys=("2",), also_right=("two",))),
        ("// note\n$CATEGORY: a/b\n\nProve it. {}", Item("1", "Prove it.", is_open=True)),
        (r"[html]<p>Find 2<sup>5</sup></p>{=32}", Item("1", "Find 2^5", keys=("32",))),
        (r"Double \(\frac\{x+1\}\{2\}\) {=x+1}", Item("1", "Double (x + 1)/2", keys=("x+1",))),
        ("Solve 2x = 8 {=x = 4}", Item("1", "Solve 2x = 8", keys=("x = 4",))),
    ],
)
async def test_gift(gift, item):
    assert (await sheet_of(gift, "bank.gift")).items == (item,)


async def test_gift_choices_are_known_in_a_text_file():
    gift = """Which is prime? {~4#No =5 ~6 ####Two factors}

    Which are even? {~%50%2 ~%-100%3 ~%50%4}

    One is prime. {F}

    Match. {=2 + 2 -> 4 =3 + 3 -> 6}

    Solve x + 1 = 3 {~x = 1 =x = 2 ~x = 3}
    """
    found = (await sheet_of(gift, "bank.txt")).items
    assert {each.label: right(each) for each in found} == {
        "1": ["5"],
        "2": ["2", "4"],
        "3": ["False"],
        "4a": ["4"],
        "4b": ["6"],
        "5": ["x = 2"],
    }


async def test_a_gift_question_that_is_in_doubt_is_left_out_by_name():
    sheet = await sheet_of("One? {=1}\n\nTwo? {=2\n\nThree? {#three}\n\nFour? {=4}", "a.gift")
    assert [each.label for each in sheet.items] == ["1", "4"]
    assert [re.search(r"\d", note)[0] for note in sheet.left_out] == ["2", "3"]


TEXTS = st.text("x1 ~=#{}:", max_size=8).map(lambda text: f"a{text}b")


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(TEXTS, TEXTS)
def test_whatever_gift_escapes_is_read_back(question, answer):
    escaped = [re.sub("[~=#{}:]", r"\\\g<0>", text) for text in (question, answer)]
    [item] = read_gift("::t::{} {{={}}}".format(*escaped), Pictures()).items
    assert (item.question, item.keys) == (question, (answer,))


def question(kind, text, *more):
    return (
        f'<question type="{kind}"><questiontext format="html"><text><![CDATA[{text}]]></text>'
        f'<file name="a b.png">{base64.b64encode(png()).decode()}</file></questiontext>'
        f"{''.join(more)}</question>"
    )


def answer(text, share=100, more=""):
    return f'<answer fraction="{share}"><text>{text}</text>{more}</answer>'


async def test_moodle_xml():
    quiz = "".join(
        [
            '<question type="category"/>',
            question(
                "numerical",
                '<p>Find the area.</p><img src="@@PLUGINFILE@@/a%20b.png">',
                "<defaultgrade>3.0000</defaultgrade>",
                answer("78.5", more="<tolerance>0.1</tolerance>"),
            ),
            question(
                "multichoice", "<p>Is 2 &lt; 3<sup>2</sup>?</p>", answer("No", 0), answer("Yes")
            ),
            question("calculated", "What is {a} + {b}?", answer("{a} + {b}")),
            question("shortanswer", r"Expand \(x(x+1)\)", answer("x^2+x"), answer("*", 0)),
            question("essay", "Explain why x < 2 and y > 3."),
        ]
    )
    sheet = await sheet_of(f"<?xml version='1.0'?><quiz>{quiz}</quiz>", "export")
    area, choice, expand, essay = sheet.items
    assert (area.question, area.keys) == ("Find the area.\n[picture]", ("78.5",))
    assert (area.tolerance, area.marks, area.picture[:4]) == (0.1, 3, b"\x89PNG")
    assert (choice.question, right(choice)) == ("Is 2 < 3^2?", ["Yes"])
    assert expand == Item("4", "Expand x(x + 1)", keys=("x^2+x",))
    assert essay == Item("5", "Explain why x < 2 and y > 3.", is_open=True)
    assert "question 3" in sheet.left_out[0] and "calculated" in sheet.left_out[0]


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        ("<quiz>\n<question>", "line 2"),
        ("<!DOCTYPE quiz [<!ENTITY a 'b'>]><quiz>&a;</quiz>", "entities"),
        ("<quiz/>", "no question"),
    ],
)
async def test_a_bad_moodle_file_names_the_cause(xml, cause):
    with pytest.raises(MediaError, match=cause):
        await sheet_of(xml, "bank.xml")
