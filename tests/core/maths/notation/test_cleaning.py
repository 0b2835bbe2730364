import pytest

from core.maths.notation import clean


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("**2x+3=11**", "2x+3=11"),
        ("solve **x**2 = 4** please", "solve x**2 = 4 please"),
        ("x**2 + y**2", "x**2 + y**2"),
        ("x ** 2 + y ** 2", "x ** 2 + y ** 2"),
        ("solve *x+1=2*", "solve x+1=2"),
        ("2 *3* 4", "2 *3* 4"),
        ("a_1 + b_2", "a_1 + b_2"),
        ("__x+1__", "x+1"),
        ("||2x=4||", "2x=4"),
        ("||x|-|y||", "||x|-|y||"),
        ("```python\nx+1\n```", "x+1"),
        ("> 2x=4\nx=2 ✓", "2x=4\nx=2"),
        ("<@123456789> 2\\*3", "2*3"),
        ("pls help 😭", "pls help"),
        ("3️⃣➕2", "3+2"),
        ("x +\u200b 2 – 5", "x + 2 - 5"),
        ("２ｘ＋३−٤", "2x+3−4"),
        ("x² + ½ ∈ ℝ", "x² + ½ ∈ ℝ"),
    ],
)
def test_markup_goes_and_maths_stays(text, cleaned):
    assert clean(text) == cleaned
