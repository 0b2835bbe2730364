import pytest

from core.maths.audit import audit, refutes
from core.maths.results import Proposal, ProposedStep


def run(lines, answer="", question="", options=()):
    """Audit some lines. One that starts with ! is given."""
    steps = tuple(ProposedStep("", line.lstrip("!"), line.startswith("!")) for line in lines)
    return audit(Proposal(question, steps, answer, options))


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["t = 48/2 = 24", "s = 48 + t = 72"], "72"),
        (["!2x + 3 = 11", "2x = 8", "x = 4"], "4"),
        (["!2x + 3 = 11", "x = 4", "2*4 + 3 = 11"], "x = 4"),
        (["!x + y = 10", "!x - y = 2", "2x = 12", "x = 6", "y = 4"], "x = 6, y = 4"),
        (["!x + y = 10", "y = 10 - x", "!2x + 4y = 26", "2x + 4(10 - x) = 26", "x = 7"], "7"),
        (["!w(w + 3) = 40", "(w + 8)(w - 5) = 0", "w = -8 or w = 5", "w = 5"], "5"),
        (["!A = pi r^2", "!r = 3", "A = 9pi", "A ≈ 28.27"], "28.27"),
        (["100/3 = 33.33"], "33.33"),
        (["12/48*100 = 25"], "25%"),
        (["48 + 24 = 72"], "Mira packs 72 pears."),
        (["total distance = 60*9 = 540 metres"], "540 metres"),
        (["$12 * 3 = $36"], "$36"),
        (["3*4 + 5", "= 12 + 5", "= 17"], "17"),
        (["!3n + 5 <= 20", "3n <= 15", "n <= 5"], "n <= 5"),
        (["!s = t^3", "ds/dt = 3t^2"], "3t^2"),
    ],
)
def test_right_work_is_confirmed(lines, answer):
    result = run(lines, answer)
    assert (result.faults, result.unread, result.answer_confirmed) == ((), (), True)


@pytest.mark.parametrize(
    ("lines", "answer", "step"),
    [
        (["48/2 = 26"], "26", 1),
        (["60 * 3 * 3 = 1080 meters"], "1080", 1),
        (["9 laps * 60 metres = 500 metres"], "500", 1),
        (["t = 48/2 = 24", "48 + t = 70"], "70", 2),
        (["!2x + 3 = 11", "2x = 14", "x = 7"], "7", 2),
        (["!x + y = 10", "y = 10 + x"], "", 2),
        (["!x^2 = 9", "x = 3 or x = 4"], "", 2),
        (["!x = 3", "!x = 4"], "4", 2),
        (["!-2n > 6", "n > -3"], "n > -3", 2),
        (["100/3 = 33.4"], "33.4", 1),
        (["48 + 24 = 72"], "73", None),
        (["!x + y = 10", "!x - y = 2", "x = 6", "y = 4"], "x = 4, y = 6", None),
        (["!2x = 8", "x = 4"], "8", None),
        (["t = 48/2 = 24", "48 + t = 72"], "24", None),
    ],
)
def test_wrong_work_is_faulted_at_its_step(lines, answer, step):
    result = run(lines, answer)
    assert result.faults[0].step == step
    assert not result.answer_confirmed


@pytest.mark.parametrize(
    "lines", [["!x = 72"], ["72 = 72"], ["x = 72", "x = 72"], ["lots of pears"]]
)
def test_an_answer_that_is_only_asserted_is_not_confirmed(lines):
    assert not run(lines, "72").answer_confirmed


@pytest.mark.parametrize(
    ("lines", "answer"),
    [(["48/2 = 24", "48 + 26 = 74"], "74"), (["10/3 = 3.3", "3.3*30 = 99"], "99")],
)
def test_a_true_sum_of_a_number_from_nowhere_or_a_rough_one_is_not_checked(lines, answer):
    assert run(lines, answer, "Some of 48 and 10 and 30").unread == (2,)


def test_a_time_of_day_is_not_a_ratio():
    result = run(["2 + 1.5 = 3.5"], "3:30 pm")
    assert (result.faults, result.answer) == ((), None)


@pytest.mark.parametrize(("letter", "confirmed"), [("B", True), ("A", False), ("E", False)])
def test_an_option_is_compared_by_value(letter, confirmed):
    question = "Which is it?\n(A) $\\frac{1}{3}$\n(B) $\\frac{1}{2}$\n(C) 2"
    assert run(["3/6 = 0.5"], "0.5", question, (letter,)).answer_confirmed is confirmed


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [("12*4 = 46", True), ("12 + 4 = 16", False), ("13*4 = 46", False), ("nonsense", False)],
)
def test_a_claim_refutes_only_the_line_that_makes_it(claim, verdict):
    assert refutes(claim, "12 lots of 4 make 46 eggs, or 16 boxes") is verdict
