import pytest

from core.maths.checking import check_step
from core.maths.notation import parse
from core.maths.steps import Claim, Rule, Step
from core.maths.task import Task
from core.maths.tree import Const, Group, Logic, Var

RULE = Rule("rule", "ask", "method", "why")
TASK = Task("simplify", ())


def step(before, after, claim, detail=()):
    return Step(RULE, "say", parse(before), parse(after), claim, detail)


@pytest.mark.parametrize(
    ("claim", "before", "after", "verdict"),
    [
        (Claim.EQUAL, "2(x+3)", "2x+6", True),
        (Claim.EQUAL, "2(x+3)", "2x+3", False),
        (Claim.EQUAL, "sqrt(x^2)", "x", False),
        (Claim.EQUIVALENT, "2x+3=7", "2x=4", True),
        (Claim.EQUIVALENT, "2x+3=7", "2x=10", False),
        (Claim.EQUIVALENT, "x^2=5x", "x=5", False),
        (Claim.EQUIVALENT, "-2x>6", "x<-3", True),
        (Claim.EQUIVALENT, "-2x>6", "x>-3", False),
        (Claim.EQUIVALENT, "x>=1", "x>1", False),
        (Claim.EQUIVALENT, "x^2/x=0", "x^2=0", True),
        (Claim.EQUIVALENT, "sqrt(x+2)=x", "x+2=x^2", False),
        (Claim.EQUIVALENT, "sin(x)cos(x)=sin(x)", "sin(x)=0 or cos(x)=1", True),
        (Claim.EQUIVALENT, "2sin(x)cos(x)=sin(x)", "2cos(x)=1", False),
        (Claim.IMPLIES, "sqrt(x+2)=x", "x+2=x^2", True),
        (Claim.IMPLIES, "x+2=x^2", "sqrt(x+2)=x", False),
        (Claim.IMPLIES, "x+y=5 and x-y=1", "2x=6", True),
        (Claim.IMPLIES, "x+y=5 and x-y=1", "2x=4", False),
        (Claim.ANTIDERIVATIVE, r"\int 2x dx", "x^2+C", True),
        (Claim.ANTIDERIVATIVE, r"\int 2x dx", "2x^2+C", False),
        (Claim.ANTIDERIVATIVE, "(x+1)^2", "x^2+2x+C", True),
        (Claim.ANTIDERIVATIVE, "(x+1)^2", "x^2+x+C", False),
        (Claim.FACT, "x", "7*3=21", True),
        (Claim.FACT, "x", "7*3=22", False),
        (Claim.FACT, "x", "2-5=-3<0", True),
        (Claim.FACT, "x", "2-5=-3>0", False),
        (Claim.FACT, "x", "x^2>=0", True),
        (Claim.FACT, "x", "x^3>=0", False),
        (Claim.FACT, "x", "sqrt(2) ≈ 1.41", True),
        (Claim.FACT, "x", "sqrt(2) ≈ 1.42", False),
        (Claim.FACT, "x", "x+1", None),
        (Claim.ASIDE, "x^4=16", "u^2=16", True),
    ],
)
def test_a_step_is_judged_by_its_claim(claim, before, after, verdict):
    assert check_step(step(before, after, claim), TASK) is verdict


def test_a_false_detail_fails_its_step():
    detail = (step("2x+3=7", "2x=10", Claim.EQUIVALENT),)
    assert check_step(step("2x+3=7", "x=2", Claim.EQUIVALENT, detail), TASK) is False


def test_the_conditions_of_the_task_count():
    task = Task("simplify", (), conditions=(parse("x>0"),))
    assert check_step(step("sqrt(x^2)", "x", Claim.EQUAL), task) is True


@pytest.mark.parametrize(("after", "verdict"), [("t=ln(A/P)/r", True), ("t=r ln(A/P)", False)])
def test_a_rearranged_formula(after, verdict):
    task = Task("solve", (parse("A=P e^(r t)"),), (Var("t"),))
    assert check_step(step("A=P e^(r t)", after, Claim.EQUIVALENT), task) is verdict


@pytest.mark.parametrize(
    ("families", "verdict"),
    [
        ("x=pi/6+2pi n or x=5pi/6+2pi n", True),
        ("x=pi/6+2pi n", False),
        ("x=pi/6+pi n or x=5pi/6+pi n", False),
    ],
)
def test_a_general_solution(families, verdict):
    after = Group("list", (parse(families), Logic("in", (Var("n"), Const("integers")))))
    assert check_step(Step(RULE, "", parse("sin(x)=1/2"), after, Claim.EQUIVALENT), TASK) is verdict
