import pytest
from ziamath.nodes import Mrow

from bot.render.formulas import typeset
from bot.render.mathml import symbol, terms_of
from bot.render.quick_row import QuickRow

WIDTH = 320
LONG_SUM = "+".join(f"{n}x^{{{n}}}" for n in range(11, 23))


@pytest.mark.parametrize(
    "latex",
    [
        r"x=\frac{-3\pm\sqrt{65}}{4}",
        r"\int_{0}^{\pi}x\sin x\,dx",
        r"\lim_{x\to 0}\frac{\sin x}{x}",
        r"\begin{pmatrix}1&2\\3&4\end{pmatrix}",
        r"\begin{cases}x+y=3\\x-y=1\end{cases}",
    ],
)
def test_a_short_formula_is_one_row(latex):
    (row,) = typeset(latex, WIDTH)
    assert "<path" in row.svg
    assert 20 < row.width < WIDTH / 2


@pytest.mark.parametrize(
    "latex", [f"y={LONG_SUM}", rf"3\left({LONG_SUM}\right)", ",".join(map(str, range(100, 120)))]
)
def test_a_long_formula_breaks_into_rows_that_fit(latex):
    first, *rest = rows = typeset(latex, WIDTH)
    assert 2 <= len(rows) <= 5
    assert all(row.indent + row.width <= WIDTH for row in rows)
    assert first.indent == 0
    assert all(row.indent for row in rest)


@pytest.mark.parametrize(
    "latex",
    [
        r"x=\frac{-3\pm\sqrt{65}}{4}",
        r"2\left(\frac{x^{2}}{3}+1\right)^{2}\le\left|\frac{1}{x}\right|",
        r"\left[\frac{x^{3}}{3}\right]_{0}^{1}=\int_{0}^{1}x^{2}\,dx",
        r"\begin{pmatrix}\frac{1}{2}&2\\3&4\end{pmatrix}",
    ],
)
def test_the_quick_row_draws_what_ziamaths_own_does(latex, monkeypatch):
    quick = typeset.__wrapped__(latex, WIDTH)
    monkeypatch.setattr(QuickRow, "_get_height_nostretch", Mrow._get_height_nostretch)
    assert quick
    assert quick == typeset.__wrapped__(latex, WIDTH)


def test_a_row_breaks_at_equals_before_it_breaks_at_plus():
    left, right = "100x+200y+300z", "400x+500y+600z+700"
    first, _ = typeset(f"{left}={right}", 300)
    assert first.svg == typeset(left, WIDTH)[0].svg


@pytest.mark.parametrize(
    "latex",
    [
        r"\nosuchcommand{x}",
        r"\frac{1}{",
        r"\text{दो}",
        "9" * 200,
        r"\left(" * 30 + "x" + r"\right)" * 30,
        "",
    ],
)
def test_what_would_come_out_wrong_or_tiny_is_not_set(latex):
    assert typeset(latex, WIDTH) == ()


def test_a_negative_sign_is_told_from_a_subtraction():
    forms = [term.get("form") for term in terms_of("-x-(1)-2=-3") if symbol(term) == "−"]
    assert forms == ["prefix", "infix", "infix", "prefix"]
