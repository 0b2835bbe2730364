"""Set a question paper as a PDF, with its key on a page of its own."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import typst

from bot.render.card import typst_fonts
from bot.render.formulas import typeset
from core.messages import Paper, PaperQuestion

_TEMPLATE = Path(__file__).with_name("paper.typ")
_FORMULA_WIDTH = 620  # in points, before it is scaled down to the size of the words


def draw(paper: Paper) -> bytes:
    questions = [_question(each) for each in paper.questions]
    data = {"title": paper.title, "subtitle": paper.subtitle, "questions": questions}
    pdf = typst.compile(
        _TEMPLATE, font_paths=typst_fonts(), sys_inputs={"paper": json.dumps(data)}, format="pdf"
    )
    assert isinstance(pdf, bytes)
    return pdf


def _question(question: PaperQuestion) -> dict[str, Any]:
    maths, picture = question.maths, question.picture
    rows = typeset(maths.latex, _FORMULA_WIDTH) if maths else ()
    return question.model_dump(exclude={"maths", "picture"}) | {
        "say": f"{question.say}: {maths.text}" if maths and not rows else question.say,
        "rows": [asdict(row) for row in rows],
        "picture": list(picture.data or b"") if picture else [],
    }
