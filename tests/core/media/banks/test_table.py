import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.media.banks.delimited import rows_of
from core.media.banks.table import read_table
from core.media.intake import Intake
from core.media.transcript import MediaError
from core.messages import Attachment

CLEAN = 'Question,Answer\nsolve 0.5x = 2,4\n"mean of 2,3,4",3\n£5 ÷ 2,2.5\nx² = 9,\n'
MEANT = [("solve 0.5x = 2", "4"), ("mean of 2,3,4", "3"), ("£5 ÷ 2", "2.5"), ("x² = 9", "")]
EUROPEAN = "Frage;Antwort\r\nsolve 0,5x = 2;4\r\nmean of 2,3,4;3\r\n£5 ÷ 2;2,5\r\nx² = 9;\r\n"
TABS = EUROPEAN.replace(";", "\t")
BODY = CLEAN.partition("\n")[2]


async def items(data, name="week.csv"):
    file = Attachment(name=name, data=data.encode() if isinstance(data, str) else data)
    return (await Intake(None, None).read_sheet([file], None, are_questions=True)).items


async def read(data, name="week.csv"):
    return [(each.question, each.keys[0] if each.keys else "") for each in await items(data, name)]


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
        (b"Question,A,B,Answer\nWhich is odd?,2,3,D\n", "Line 2 .* none of its options"),
        (b"Question,Option 1,Option 2,Answer\n1+1?,2,1,2\n", "option 2 or the value 2"),
        (b"Question,Answer,Marks\n1+1,2,lots\n", "Line 2 has “lots” as its marks"),
        (b"PK\3\4xl/workbook.xml", "damaged"),
        (b"\0\1\2\3\4\5", "isn't text"),
    ],
)
async def test_a_table_that_cannot_be_trusted_gets_its_cause(data, cause):
    with pytest.raises(MediaError, match=cause):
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
async def test_a_comma_that_could_mean_two_things_keeps_both(key, readings):
    assert (await items(f"Question;Answer\nx = 1;{key}"))[0].keys == readings


CELLS = st.text('x+ ;,"|', max_size=8).map(lambda text: " ".join(f"x={text}y".split()))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_is_read_back(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("Question", "Answer"), *rows])
    assert [(each.question, *each.keys) for each in read_table(*rows_of(file.getvalue()))] == rows


@pytest.mark.parametrize(
    "table",
    [
        "Question,A,B,C,Answer\nWhich is even?,7,9,12,C",
        "Question;A;B;C;D;Correct\nWhich is even?;7;9;12;;c",
        "Answer,Question,Option A,Option B,Option C\n12,Which is even?,7,9,12",
        "question,optionA,optionB,optionC,correct_option\nWhich is even?,7,9,12,Option C",
        "Question,Answer\nWhich is even? A) 7 B) 9 C) 12,C",
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Correct Answer,Time\n"
        "Text of the question (required),Type,(required),,,,1 to 5,(optional)\n"
        "Which is even?,Multiple Choice,7,9,12,,3,30",
        ",Question - max 120 characters,Answer 1 - max 75,Answer 2 - max 75,Answer 3 - max 75,"
        "Time limit (sec),Correct answer(s) - choose one\n1,Which is even?,7,9,12,20,3",
    ],
)
async def test_option_columns_are_options_and_never_the_key(table):
    [item] = await items(table)
    assert (item.in_full, item.keys) == ("Which is even?\n(A) 7\n(B) 9\n(C) 12", ("C",))
    assert [each.is_right for each in item.options] == [False, False, True]


async def test_a_right_answer_beside_wrong_ones_is_not_always_first():
    rows = "".join(f"{n} + 1,{n + 1},{n},{n + 2}\n" for n in range(8))
    found = await items(f"Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\n{rows}")
    assert [o.text for each in found for o in each.options if o.is_right] == list("12345678")
    assert len({each.keys for each in found}) > 1


async def test_marks_tolerances_and_parts_are_kept():
    found = await items("No,Question,Answer,Marks,Tolerance\n1a,√2,1.41,2,0.01\n1b,10π,30,,10%")
    assert [(each.label, each.part_of, each.marks, each.tolerance) for each in found] == [
        ("1a", "1", 2, 0.01),
        ("1b", "1", None, 3),
    ]
