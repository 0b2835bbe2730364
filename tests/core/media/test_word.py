"""Word files, through the real Pandoc."""

import pytest

pytest.importorskip("pypandoc", reason="the word extra is not installed")

from tests.rigs.documents import paragraph, png, run, sheet_of, word


def m(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def over(top, bottom):
    return f"<m:f><m:num>{top}</m:num><m:den>{bottom}</m:den></m:f>"


def power(base, raised):
    return f"<m:sSup><m:e>{base}</m:e><m:sup>{raised}</m:sup></m:sSup>"


def equation(*parts):
    return f"<m:oMath>{''.join(parts)}</m:oMath>"


def image(relation):
    return f'<w:r><w:pict><v:shape><v:imagedata r:id="{relation}"/></v:shape></w:pict></w:r>'


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    grid = '<w:gridCol w:w="900"/>' * len(rows[0])
    return (
        f"<w:tbl><w:tblGrid>{grid}</w:tblGrid>{''.join(f'<w:tr>{c}</w:tr>' for c in cells)}</w:tbl>"
    )


async def questions(*body):
    return {each.label: each.in_full for each in (await sheet_of(word(*body), "a.docx")).items}


async def test_equations_powers_and_automatic_numbers_are_kept():
    root = f"<m:rad><m:deg/><m:e>{m('x+9')}</m:e></m:rad>"
    displayed = f"<m:oMathPara>{equation(power(m('x'), m('2')), m('=49'))}</m:oMathPara>"
    raised = run("3", '<w:vertAlign w:val="superscript"/>')
    assert await questions(
        paragraph("Week 4"),
        paragraph("Solve", level=0),
        paragraph(equation(over(m("3x-1"), m("4")), m("=5")), level=1),
        paragraph(displayed, level=1),
        paragraph(equation(root, m("=4")), level=1),
        paragraph(
            "Work out ", equation(m("2"), over(m("1"), m("3")), m("÷"), over(m(7), m(9))), level=0
        ),
        paragraph("Work out 2", raised, " + 1", level=0),
        paragraph(
            "Simplify ", equation(over(m(1), m(2)), m("x+"), power(m("x"), m("n+1"))), level=0
        ),
    ) == {
        "1a": "Solve: (3x − 1)/4 = 5",
        "1b": "Solve: x^2 = 49",
        "1c": "Solve: √(x + 9) = 4",
        "2": "Work out 2 1/3 ÷ (7/9)",
        "3": "Work out 2^3 + 1",
        "4": "Simplify (1/2)x + x^(n + 1)",
    }


async def test_a_picture_comes_with_its_question_and_a_lost_one_is_named(tmp_path):
    (tmp_path / "other.png").write_bytes(png())
    shape = "<w:r><w:pict><v:rect/></w:pict></w:r>"
    body = [
        paragraph("Find the area. ", each, level=0)
        for each in (image("inner"), shape, image("outer"))
    ]
    sheet = await sheet_of(word(*body, linked=tmp_path / "other.png"), "a.docx")
    assert [bool(each.picture) for each in sheet.items] == [True, False, False]
    assert [each.question for each in sheet.items] == ["Find the area. [picture]"] * 3
    assert "question 2, 3" in sheet.left_out[0]


async def test_tables_lay_questions_out_or_hold_data():
    tab = "<w:r><w:tab/></w:r>"
    assert await questions(
        table(["1", "Expand 2(x + 1)"], ["2", "Find the mean score."]),
        table(["Score", "1", "2"], ["Frequency", "5", "3"]),
        paragraph("3.", tab, "What is 6 × 7?"),
        paragraph("A 42", tab, "B 36", tab, "C 48"),
    ) == {
        "1": "Expand 2(x + 1)",
        "2": "Find the mean score. [table: Score, 1, 2; Frequency, 5, 3]",
        "3": "What is 6 × 7?\n(A) 42\n(B) 36\n(C) 48",
    }


async def test_a_column_of_answers_gives_the_keys():
    data = word(table(["Question", "Answer"], ["Solve 2x = 8", "4"], ["3 + 4", "7"]))
    found = (await sheet_of(data, "a.docx")).items
    assert [(each.question, each.keys) for each in found] == [
        ("Solve 2x = 8", ("4",)),
        ("3 + 4", ("7",)),
    ]


async def test_rich_text_is_read():
    data = rb"{\rtf1\ansi 1. Solve x{\super 2} = 9\par 2. Work out 3 + 4\par}"
    found = (await sheet_of(data, "a.rtf")).items
    assert [each.question for each in found] == ["Solve x^2 = 9", "Work out 3 + 4"]
