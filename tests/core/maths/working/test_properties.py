"""Right working is never accused, and a changed number is found on its own line."""

from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.working import attempt_against, check, check_if_working

seeded = settings(derandomize=True, deadline=None, max_examples=12)
small = st.integers(-9, 9).filter(bool)


def linear(a, b, c):
    total = a * (c + b)
    return [
        f"{a}(x + ({b})) = {total}",
        f"{a}x + ({a * b}) = {total}",
        f"{a}x = {a * c}",
        f"x = {c}",
    ]


def inequality(a, b, c):
    return [f"{a}x + ({b}) < {a * c + b}", f"{a}x < {a * c}", f"x {'<' if a > 0 else '>'} {c}"]


def quadratic(a, b, _):
    return [
        f"x^2 - ({a + b})x + ({a * b}) = 0",
        f"(x - ({a}))(x - ({b})) = 0",
        f"x = {a} or x = {b}",
    ]


def system(a, b, _):
    return [f"x + y = {a + b}", f"x - y = {a - b}", f"2x = {2 * a}", f"x = {a}", f"y = {b}"]


def squared(a, b, _):
    root, other = abs(a) + abs(b), -abs(b)
    start = f"√({root + other}x + {-root * other}) = x"
    return [
        start,
        f"{root + other}x + {-root * other} = x^2",
        f"x = {root} or {other}",
        f"x = {root}",
    ]


def expansion(a, b, c):
    return [f"({a}x + ({b}))(x + ({c}))", f"= {a}x^2 + ({a * c + b})x + ({b * c})"]


def derivative(a, b, c):
    return [f"y = {a}x^3 + ({b})x + ({c})", f"dy/dx = {3 * a}x^2 + ({b})"]


@st.composite
def workings(draw, kinds):
    return draw(st.sampled_from(kinds))(draw(small), draw(small), draw(small))


def dressed(lines, draw):
    label = draw(st.sampled_from(["", "{}) ", "Step {}: ", "• "]))
    remark = draw(st.sampled_from(["", " ✓", " (tidying up)"]))
    return "\n".join(f"{label.format(n)}{line}{remark}" for n, line in enumerate(lines, 1))


@settings(seeded, max_examples=20)
@given(workings([linear, inequality, quadratic, system, squared, expansion, derivative]), st.data())
def test_right_working_is_never_accused(lines, data):
    report = check(dressed(lines, data.draw))
    assert (report.correct, report.first_wrong_line) == (True, None)


@seeded
@given(workings([linear, inequality, expansion, derivative]), st.data())
def test_a_changed_line_is_the_one_found(lines, data):
    at = data.draw(st.integers(1, len(lines) - 1))
    lines[at] += " + 1"
    assert check(dressed(lines, data.draw)).first_wrong_line == at + 1


@settings(seeded, max_examples=50)
@given(
    st.lists(
        st.sampled_from(
            [*"xy12=<+-/^(),:|\n\n", " or ", " so ", "reject ", "let ", "dy/dx", "0.5"]
        ),
        max_size=14,
    )
)
def test_any_text_gets_a_report(pieces):
    text = "".join(pieces)
    report = check(text)
    assert (report.correct is False) == (report.first_wrong_line is not None)
    assert check_if_working(text) in (None, report)
    mark = attempt_against("24", text)
    assert mark is None or mark.say
