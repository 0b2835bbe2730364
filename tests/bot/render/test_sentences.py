import random

import pytest

from bot.render import card
from bot.render.formulas import typeset
from bot.render.sentences import parts_of
from core.maths.notation import latex
from core.maths.tree import Matrix, Num
from core.messages import Chat, Event, Line, Person


def sketch(part):
    if "row" in part:
        return "".join(map(sketch, part["row"]))
    for key, form in {
        "maths": "${maths}$",
        "top": "[{top} over {bottom}]",
        "root": "[root {root}]",
        "above": "{base}[up {above}]",
        "below": "{base}[down {below}]",
        "brackets": "({brackets})",
    }.items():
        if key in part:
            return form.format(**{k: sketch(v) for k, v in part.items() if isinstance(v, dict)})
    return next(iter(part.values()))


@pytest.mark.parametrize(
    ("sentence", "set_as"),
    [
        ("Multiply by 3/4.", "Multiply by $[3 over 4]$."),
        ("Use (x + 1)/(2y), a fraction", "Use $[x + 1 over 2y]$, a fraction"),
        ("Let u be e^(2x)", "Let $u$ be $e[up 2x]$"),
        ("Take √(b² − 4ac)", "Take $[root b[up 2] − 4ac]$"),
        ("Find dy/dx", "Find $[dy over dx]$"),
        ("Read 1/2x on 3/4/25", "Read $1/2x$ on $3/4/25$"),
        ("It is 5 m/s and/or 4 cm²", ""),
        ("Try 2^−1, √sin(x) or ln x/x", ""),
        ("Add 3 to both sides", ""),
    ],
)
def test_formulas_in_a_sentence(sentence, set_as):
    assert "".join(map(sketch, parts_of(sentence))) == set_as


def test_any_run_of_signs_can_be_drawn():
    dice = random.Random(1)
    says = ["".join(dice.choices("x2()/^_√²− #$", k=7)) for _ in range(60)]
    assert card.draw([Line(role="note", say=say) for say in says], None)


async def test_inverting_by_rows_keeps_the_bar_until_the_answer(tutor):
    asked = "inverse of [[2,0,1],[1,1,0],[0,3,1]]"
    event = Event(id="1", person=Person(platform="t", id="a"), chat=Chat(id="c"), text=asked)
    *working, last = (x.maths for x in (await tutor.handle(event)).lines if x.role == "step")
    assert len(working) > 2 and all("{ccc|ccc}" in line.latex for line in working)
    assert "|" not in last.latex


def test_an_augmented_matrix_has_its_bar():
    rows = ((Num("1"), Num("2"), Num("3")),) * 2
    (bare,), (barred,) = (typeset(latex(Matrix(rows, bar)), 300) for bar in (0, 2))
    assert barred.svg.count("<rect") == bare.svg.count("<rect") + 1
