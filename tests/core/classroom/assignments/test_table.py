import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.sources import read_files
from core.classroom.assignments.table import read_table
from core.messages import Attachment

CLEAN = 'Question,Answer\nsolve 0.5x = 2,4\n"mean of 2,3,4",3\n£5 ÷ 2,2.5\nx² = 9,\n'
MEANT = [("solve 0.5x = 2", "4"), ("mean of 2,3,4", "3"), ("£5 ÷ 2", "2.5"), ("x² = 9", "")]
EUROPEAN = "Frage;Antwort\r\nsolve 0,5x = 2;4\r\nmean of 2,3,4;3\r\n£5 ÷ 2;2,5\r\nx² = 9;\r\n"
TABS = EUROPEAN.replace(";", "\t")
BODY = CLEAN.partition("\n")[2]


async def read(data, name="week.csv"):
    written, _ = await read_files([Attachment(name=name, data=data)], None, None)
    return [(each.text, each.keys[0] if each.keys else "") for each in written]


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        EUROPEAN.encode("cp1252"),
        TABS.encode(),
        f"sep=;\n{EUROPEAN}".encode(),
        CLEAN.replace("\n", "\r").encode(),
        f"Year 9, week 3\n,\n\n{CLEAN},\n,\n".encode(),
        f"Questions;;\n;;\n{EUROPEAN}".replace("\r\n", ";\r\n").encode(),
        CLEAN.replace("\n", "\n\n").encode(),
        CLEAN.replace("Question,Answer", " QUESTION TEXT , Correct answer (exact) ").encode(),
        CLEAN.replace(",4\n", ",'4\n").replace(",3\n", ',"=""3"""\n').encode(),
        BODY.encode(),
        f"{BODY}Total,9.5\n".encode(),
        f"Week 3 homework\nVraag,Antwoord\n{BODY}".encode(),
        "".join(f"{n},{row}\n" for n, row in enumerate(BODY.splitlines(), 1)).encode(),
        (
            'Pts,Answer,Question\n1,4,solve 0.5x = 2\n1,3,"mean of 2,3,4"\n2,2.5,£5 ÷ 2\n1,,x² = 9'
        ).encode(),
    ],
)
async def test_a_table_reads_as_a_clean_one_does(data):
    assert await read(data) == MEANT


async def test_a_first_question_with_no_answer_is_not_a_title():
    assert await read(b"factorise 12,\n2x = 8,4\n") == [("factorise 12", ""), ("2x = 8", "4")]


async def test_excels_unicode_text_is_a_table():
    assert await read(TABS.encode("utf-16"), "week.txt") == MEANT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Question,Answer\n2x = 8,4\n2x = 5,2,5\n", "Line 3 has more cells"),
        (b"Question,Answer\n1/4 + 1/4,02-Jan\n", "Line 2 holds “02-Jan”.*date"),
        (b"Question;Answer\n1/4 + 1/4;01.02.2027\n", "date"),
        (b"Question,Answer\n-x = 3,#NAME?\n", "#NAME"),
        (b'Question,Answer\n"2x = 8,4\n3x = 9,3\n', "Line 2 has a stray quote"),
        (b"Question,Answer\n\n,4\n", "Line 3 has the answer “4”, but no question"),
        (b"Question,Answer\n", "no questions"),
        (b"No,Answer\n1,4\n", "no Question column"),
        ("Вопрос;Ответ\n2x = 8;4".encode("cp1251"), "save it as UTF-8"),
        (b"PK\3\4xl/workbook", "CSV UTF-8"),
        (b"\0\1\2\3\4\5", "isn't text"),
    ],
)
async def test_a_table_that_cannot_be_trusted_gets_its_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        await read(data)


@pytest.mark.parametrize(
    ("key", "readings"),
    [
        ("2,3", ("2.3", "2,3")),
        ("1.234,5", ("1234.5", "1.234,5")),
        ("3 600", ("3600",)),
        ("1.200", ("1.200", "1200")),
        ("(2,3)", ("(2,3)",)),
        ("2, 3", ("2, 3",)),
        ("1,2,3", ("1,2,3",)),
    ],
)
def test_a_comma_that_could_mean_two_things_keeps_both(key, readings):
    assert read_table(f"Question;Answer\nx = 1;{key}")[0].keys == readings


CELLS = st.text('x+ ;,"|', max_size=8).map(lambda text: " ".join(f"x={text}y".split()))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_is_read_back(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("Question", "Answer"), *rows])
    assert [(each.text, *each.keys) for each in read_table(file.getvalue())] == rows
