from dataclasses import asdict

import pytest
from ziafont.glyph import SimpleGlyph
from ziamath import styles

from bot.render.formulas import typeset
from bot.render.quick_glyphs import traced_symbol


@pytest.mark.parametrize(
    "latex", [r"x=\frac{-3\pm\sqrt{65}}{4}", r"\int_{0}^{\pi}\mathbf{a}x^{x^2}\sin x\,dx"]
)
def test_a_formula_is_drawn_as_ziamath_alone_draws_it(latex, monkeypatch):
    first, again = (typeset.__wrapped__(latex, 320) for _ in range(2))
    monkeypatch.setattr(SimpleGlyph, "svgsymbol", traced_symbol)
    monkeypatch.setattr(styles, "asdict", asdict)
    assert first
    assert first == again == typeset.__wrapped__(latex, 320)
