"""Both printers write as a textbook does."""

import pytest
import ziamath

from core.maths.notation import formula, latex, parse, plain
from core.maths.results import Formula
from core.maths.tree import Add, Call, Div, Mul, Neg, Num, Pow, Var

x, one, two, three = Var("x"), Num("1"), Num("2"), Num("3")


@pytest.mark.parametrize(
    ("node", "text", "tex"),
    [
        (Mul((two, three)), "2 × 3", r"2 \times 3"),
        (Mul((two, Div(one, three))), "2 × (1/3)", r"2 \times \frac{1}{3}"),
        (Mul((Neg(two), x)), "−2x", "-2x"),
        (Mul((Div(one, two), x)), "(1/2)x", r"\frac{1}{2}x"),
        (Mul((Var("i"), Var("s"))), "i·s", r"i \cdot s"),
        (Add((x, Neg(Neg(two)))), "x − (−2)", r"x - \left(-2\right)"),
        (Div(Mul((three, x)), two), "3x/2", r"\frac{3x}{2}"),
        (Div(one, Mul((two, x))), "1/(2x)", r"\frac{1}{2x}"),
        (Pow(Neg(two), two), "(−2)²", r"\left(-2\right)^{2}"),
        (Pow(Call("sin", (x,)), two), "sin²x", r"\sin^{2} x"),
        (Pow(Call("sin", (x,)), Neg(one)), "(sin x)⁻¹", r"\left(\sin x\right)^{-1}"),
        (Call("sin", (one,)), "sin(1 rad)", r"\sin\left(1\,\mathrm{rad}\right)"),
        (Call("exp", (x,)), "eˣ", "e^{x}"),
    ],
)
def test_printing(node, text, tex):
    assert formula(node) == Formula(text, tex)


@pytest.mark.parametrize(
    "text",
    [
        "x = (−b ± √(b² − 4ac))/(2a)",
        "x > 1 or x ≤ 0",
        "x ∈ (−∞, 2] ∪ {3} ∪ ∅",
        "n ∈ ℤ and θ ≠ π",
        "2 1/2 ÷ 3 ≈ 83%",
        "cosec 30° + log₂ x + ∛x + ⌊x⌋ + ⌈x⌉ + |x| + C(5, 2)",
        "det([[1, 2], [3, 4]]) × transpose([[1, 2]])",
        "d²y/dx² + d/dx (f'(x)) + ∫₀¹ x dx + [x²]₀¹",
        "lim(x→0⁺) Σ_(k=1)^n kx",
        "(x d/dt (t²)) ÷ x",
        "ln|x − 6|/3 + [[1, 2], [3, 4]]²",
    ],
)
def test_printed_text_is_stable_and_its_latex_can_be_typeset(text):
    node = parse(text)
    assert plain(node) == text
    drawing = ziamath.Latex(latex(node))
    assert "\\" not in "".join(drawing.mathml.itertext())
    assert drawing.getsize()[0] > 0
