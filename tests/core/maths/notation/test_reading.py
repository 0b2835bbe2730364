"""What is read, what is assumed, what is asked and what is turned away."""

import pytest

from core.maths import tree
from core.maths.errors import Malformed, NotMaths, TooBig
from core.maths.notation import parse, plain, read
from core.maths.results import Conventions
from core.maths.tree import Add, Apply, Call, Const, Div, Mul, Neg, Num, Pow, Var

x, y, one, two, three = Var("x"), Var("y"), Num("1"), Num("2"), Num("3")
ten = Num("10")


def table(text):
    return [tuple(map(str.strip, line.split("⟹"))) for line in text.strip().splitlines()]


@pytest.mark.parametrize(
    ("text", "node"),
    [
        ("x^2/x", Div(Pow(x, two), x)),
        ("0.50", Num("0.50")),
        ("2 1/2", tree.Mixed(2, 1, 2)),
        ("-3^2", Neg(Pow(three, two))),
        ("2^3^2", Pow(two, Pow(three, two))),
        ("3 - -2", Add((three, Neg(Neg(two))))),
        ("1 + -2*x", Add((one, Neg(Mul((two, x), explicit=True))))),
        ("2x/3", Div(Mul((two, x)), three)),
        ("1/2*2/3", Mul((Div(one, two), Div(two, three)), explicit=True)),
        ("1/2÷2/3", Div(Div(one, two), Div(two, three), "÷")),
        ("sin^-1 x", Call("asin", (x,))),
        ("x^(1/3)", Pow(x, Div(one, three))),
        ("E+I+N", Add((Var("E"), Var("I"), Var("N")))),
        ("lambda", Var("lambda")),
        ("e^i", Pow(Const("e"), Const("i"))),
        ("i+j", Add((Var("i"), Var("j")))),
        ("f^-1(2)", Apply("f", (two,), inverse=True)),
        ("f''(x)", Apply("f", (x,), primes=2)),
        ("fg(x)", Apply("f", (Apply("g", (x,)),))),
        ("g(g+1)", Mul((Var("g"), Add((Var("g"), one))))),
        ("s(w) = 2", tree.equation(Apply("s", (Var("w"),)), two)),
        ("y'", tree.Derivative(y, x)),
        ("(1,2)", tree.Group("tuple", (one, two))),
        ("[1,2)", tree.Interval(one, two, False, True)),
        ("(1,oo)", tree.Interval(one, Const("oo"), True, True)),
        ("x in (1,2)", tree.Logic("in", (x, tree.Interval(one, two, True, True)))),
        ("1<x<=3", tree.Relation((one, x, three), ("<", "<="))),
        (r"\sum_{i=1}^3 i", tree.Sum(Var("i"), Var("i"), one, three)),
    ],
)
def test_the_tree_is_the_maths_as_written(text, node):
    assert parse(text) == node


SURE = table(r"""
    3(x+1)(x-2)                     ⟹ 3(x + 1)(x − 2)
    [2(x+1)-3]{x+4}                 ⟹ (2(x + 1) − 3)(x + 4)
    PV=nRT                          ⟹ PV = nRT
    v^2=u^2+2as                     ⟹ v² = u² + 2as
    ax+by=c                         ⟹ ax + by = c
    abc                             ⟹ abc
    2pir                            ⟹ 2πr
    xye^x                           ⟹ xyeˣ
    x^2y                            ⟹ x²y
    x^3/3                           ⟹ x³/3
    2^x3^x                          ⟹ 2ˣ × 3ˣ
    1/2*x                           ⟹ 1/2 × x
    -3*l**5 + o                     ⟹ −3 × l⁵ + o
    xsinx                           ⟹ x sin x
    sinx/x                          ⟹ sin(x)/x
    2sinthetacostheta               ⟹ 2 sin θ cos θ
    cos^2x+Sin^2x                   ⟹ cos²x + sin²x
    sin(x)^2                        ⟹ sin²x
    ln x^2                          ⟹ ln(x²)
    e^xsinx                         ⟹ eˣ sin x
    sinAcosB                        ⟹ sin A cos B
    asin(x)+arccosx                 ⟹ sin⁻¹x + cos⁻¹x
    x²^3                            ⟹ (x²)³
    x / 2*-5                        ⟹ x/2 × (−5)
    2+2 :D                          ⟹ 2 + 2
    \ln (3x)=\ln (4)                ⟹ ln 3x = ln 4
    \int tdt                        ⟹ ∫ t dt
    lne                             ⟹ ln e
    log2(8)                         ⟹ log₂ 8
    log_2x                          ⟹ log₂ x
    log(x,2)                        ⟹ log₂ x
    nthRoot(x,3)                    ⟹ ∛x
    ³√8                             ⟹ ∛8
    2root3                          ⟹ 2√3
    √3/2                            ⟹ √3/2
    |x-1|+2|x|                      ⟹ |x − 1| + 2|x|
    ||x|-1|                         ⟹ abs(|x| − 1)
    10C3                            ⟹ C(10, 3)
    ^{5}P_2                         ⟹ P(5, 2)
    {5 \choose 2}                   ⟹ C(5, 2)
    10 mod 3                        ⟹ mod(10, 3)
    20% of 150                      ⟹ 20% × 150
    \sin 30^\circ                   ⟹ sin 30°
    2¾ + ½x                         ⟹ 2 3/4 + (1/2)x
    1,00,000 + 1,000.5              ⟹ 100000 + 1000.5
    1\,000 + 2{,}500                ⟹ 1000 + 2500
    gcd(120,180)                    ⟹ gcd(120, 180)
    (3,10-√5)                       ⟹ (3, 10 − √5)
    5.1e-2                          ⟹ 5.1 × 10⁻²
    २x + ３ – 𝑦                      ⟹ 2x + 3 − y
    2+2=?                           ⟹ 2 + 2
    x!=2                            ⟹ x ≠ 2
    x = 2 or 3                      ⟹ x = 2 or x = 3
    n=1, 2, 3                       ⟹ n = 1 or n = 2 or n = 3
    x+y=2,2x-y=1                    ⟹ x + y = 2, 2x − y = 1
    x<0 or x>1 and x<3              ⟹ x < 0 or (x > 1 and x < 3)
    (-inf,2)U(3,oo)                 ⟹ (−∞, 2) ∪ (3, ∞)
    {x | x>2}                       ⟹ x > 2
    {5}                             ⟹ {5}
    n ∈ Z                           ⟹ n ∈ ℤ
    3:2=24:x                        ⟹ 3 : 2 = 24 : x
    <1,2>·<3,4>                     ⟹ (1, 2) · (3, 4)
    [[1,2],[3,4]]                   ⟹ [[1, 2], [3, 4]]
    \begin{vmatrix}1&2\\3&4\end{vmatrix}       ⟹ det([[1, 2], [3, 4]])
    \begin{cases}x+y&=1\\x-y=2\end{cases}      ⟹ x + y = 1 and x − y = 2
    $\boxed{\dfrac13+2\frac{1}{2}}$            ⟹ 1/3 + 2 1/2
    \left|x\right|\operatorname{arccot} x      ⟹ |x| cot⁻¹x
    {a}_{1}+a_{n+1}+x₂              ⟹ a₁ + aₙ₊₁ + x₂
    d^2y/dx^2                       ⟹ d²y/dx²
    d/dx(x^2)+3                     ⟹ d/dx (x²) + 3
    d/dx (x+1)^2                    ⟹ d/dx ((x + 1)²)
    \frac{d(x^2)}{dx}               ⟹ d/dx (x²)
    diff(x^3,x,2)                   ⟹ d²/dx² (x³)
    ∫xdx + ∫sinxdx + C              ⟹ ∫ x dx + ∫ sin x dx + C
    \int_0^1\frac{dt}{3+2t}         ⟹ ∫₀¹ 1/(3 + 2t) dt
    ∫(c+dx)dx                       ⟹ ∫ (c + dx) dx
    integrate(x,(x,0,1))            ⟹ ∫₀¹ x dx
    [x^2/2]_0^1                     ⟹ [x²/2]₀¹
    lim x->0+ 1/x                   ⟹ lim(x→0⁺) 1/x
    \lim_{x\to-\infty}e^x           ⟹ lim(x→−∞) eˣ
    limx->pi/2 tanx                 ⟹ lim(x→π/2) tan x
""")

ASSUMED = table(r"""
    log 100            ⟹ log₁₀ 100            ⟹ base 10
    ∫ log x dx         ⟹ ∫ ln x dx            ⟹ natural
    sin 30             ⟹ sin 30°              ⟹ degrees
    sin(x+30)          ⟹ sin(x + 30)          ⟹ radians
    sin pi/6           ⟹ sin(π/6)             ⟹ π/6
    tan-1(x)           ⟹ tan⁻¹x               ⟹ tan⁻¹
    asinx+bcosx        ⟹ a sin x + b cos x    ⟹ a × sin
    2^n!               ⟹ 2^(n!)               ⟹ power
    5 000/2            ⟹ 5000/2               ⟹ one number
    e^-2x              ⟹ e⁻²ˣ                 ⟹ e⁻²ˣ
    x^1/2              ⟹ x^(1/2)              ⟹ x^(1/2)
    2^x+1              ⟹ 2ˣ + 1               ⟹ 2ˣ
    1/x+1              ⟹ 1/x + 1              ⟹ divisor
    6x^2/3x            ⟹ 6x²/(3x)             ⟹ 6x²/(3x)
    1/2mv^2            ⟹ (1/2)mv²             ⟹ (1/2)mv²
    1/(x+1)(x+2)       ⟹ 1/((x + 1)(x + 2))   ⟹ division
    3 x 4              ⟹ 3 × 4                ⟹ times
    3x10^8             ⟹ 3 × 10⁸              ⟹ times
    2 x b x h          ⟹ 2 × b × h            ⟹ times
    x2+5x              ⟹ x² + 5x              ⟹ x^2
    x1+x2              ⟹ x₁ + x₂              ⟹ x_1
    X+2x=6             ⟹ x + 2x = 6           ⟹ same letter
    5!=120             ⟹ 5! = 120             ⟹ factorial
    x = 2 +- sqrt(3)   ⟹ x = 2 ± √3           ⟹ ±
    2,5x=10            ⟹ 2.5x = 10            ⟹ 2.5
    120,180            ⟹ 120180               ⟹ one number
    1 000              ⟹ 1000                 ⟹ one number
    1.000              ⟹ 1.000                ⟹ decimal
    0.1\dot{6}         ⟹ 1/6                  ⟹ recurring
    0.2727...          ⟹ 3/11                 ⟹ recurring
    \log_264           ⟹ log₂ 64              ⟹ base 2
    d/dx x^2+3x        ⟹ d/dx (x² + 3x)       ⟹ x² + 3x
    ∫ t^2              ⟹ ∫ t² dt              ⟹ respect to t
""")

ASKED = table(r"""
    1/2x          ⟹ (1/2)x            ⟹ 1/(2x)
    6÷2(1+2)      ⟹ (6 ÷ 2)(1 + 2)    ⟹ 6 ÷ (2(1 + 2))
    x+1 / x-1     ⟹ (x + 1)/(x − 1)   ⟹ x + 1/x − 1
    √2x           ⟹ √2 x              ⟹ √(2x)
    3^2x          ⟹ 3²ˣ               ⟹ 3²x
    3^2(x+1)      ⟹ 3^(2(x + 1))      ⟹ 3²(x + 1)
    2e-1          ⟹ 2 × 10⁻¹          ⟹ 2e − 1
    3x(2+1)       ⟹ 3 × (2 + 1)       ⟹ 3x·(2 + 1)
    27^2/3        ⟹ 27^(2/3)          ⟹ 27²/3
    sin x/2       ⟹ sin(x/2)          ⟹ sin(x)/2
    log2x         ⟹ log₁₀ 2x          ⟹ log₂ x
    3,5           ⟹ 3.5               ⟹ 3, 5
    x=2,3         ⟹ x = 2 or x = 3    ⟹ x = 2.3
    2x3           ⟹ 2 × 3             ⟹ 2x³
    l x w         ⟹ l × w             ⟹ lxw
    x2            ⟹ x²                ⟹ x₂
    n!=6          ⟹ n! = 6            ⟹ n ≠ 6
    2x=6!         ⟹ 2x = 6            ⟹ 2x = 6!
    0.1(6)        ⟹ 1/6               ⟹ 0.1 × 6
""")


@pytest.mark.parametrize(("text", "reading"), SURE)
def test_ordinary_input_is_read_with_no_fuss(text, reading):
    assert [(plain(each.node), each.assumed) for each in read(text)] == [(reading, ())]


@pytest.mark.parametrize(("text", "reading", "named"), ASSUMED)
def test_a_much_likelier_reading_is_taken_and_named(text, reading, named):
    (candidate,) = read(text)
    assert plain(candidate.node) == reading
    assert named in " ".join(candidate.assumed)


@pytest.mark.parametrize(("text", "likelier", "other"), ASKED)
def test_two_plausible_readings_are_both_offered(text, likelier, other):
    assert [plain(each.node) for each in read(text)] == [likelier, other]


@pytest.mark.parametrize(
    ("text", "options", "node"),
    [
        ("log x", {"conventions": Conventions(log="natural")}, Call("ln", (x,))),
        ("log x", {"calculus": True}, Call("ln", (x,))),
        ("log x", {"conventions": Conventions(log="ten"), "calculus": True}, Call("log", (x, ten))),
        ("sin 2", {"conventions": Conventions(angles="radians")}, Call("sin", (two,))),
        ("sin 2", {"calculus": True}, Call("sin", (two,))),
        ("o(2)", {"functions": frozenset("o")}, Apply("o", (two,))),
        (r"\bar{a}", {"complex_numbers": True}, Call("conj", (Var("a"),))),
    ],
)
def test_the_question_can_change_a_convention(text, options, node):
    assert parse(text, **options) == node


@pytest.mark.parametrize(
    "text",
    [
        *["is", "of", "to", "Hi", "the", "at", "HELP", "pls", "cost", "using", "since", "rapid"],
        *["5cm", "2nd", "3 apples", "x is 3", "2 of 3", r"5\text{ m}", "£5", "", "😭", "?"],
        *["(a) 2x=4", "x-y=2 (2)"],
        *["1:2:3", "1, 2, 3, ...", r"x \pmod{3}", "__import__('os')", "some long story " * 300],
    ],
    ids=lambda text: text[:20],
)
def test_words_are_not_maths(text):
    with pytest.raises(NotMaths):
        read(text)


@pytest.mark.parametrize(
    ("text", "position", "problem"),
    [
        ("(7-2)(4+1", 5, "never closed"),
        ("😭 **(1+2**", 4, "never closed"),
        ("(1+2))", 5, "never opened"),
        ("(1+2]", 4, "doesn't match"),
        ("2+|x", 2, "bar"),
        ("2x+", 2, "missing after"),
        ("2+*3", 2, "missing before"),
        ("12 34", 3, "sign is missing"),
        ("1.2.3", 0, "number"),
        ("1+sqrt()", 6, "missing after"),
        ("sin(1,2)", 0, "one value"),
        ("sqrt(2,25)", 0, "one value"),
        ("[[1,2],[3]]", 0, "rows"),
    ],
)
def test_broken_notation_is_pointed_at(text, position, problem):
    with pytest.raises(Malformed, match=problem) as error:
        read(text)
    assert error.value.position == position


@pytest.mark.parametrize(
    "text",
    [
        "(" * 1000 + "1" + ")" * 1000,
        "9" * 1001,
        "1+" * 3000 + "1",
        "-" * 1000 + "1",
        "2^" * 1000 + "2",
        "√" * 1000 + "2",
        "1/" * 1000 + "1",
        "sin " * 500 + "x",
        "3" + "%" * 1000,
    ],
    ids=lambda text: text[:8],
)
def test_oversized_input_is_refused(text):
    with pytest.raises(TooBig):
        read(text)


def test_input_within_the_limits_is_read():
    assert parse("(" * 30 + "x" + ")" * 30) == x
    assert parse("+".join("x" * 1000)) == Add((x,) * 1000)
