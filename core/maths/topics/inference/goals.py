"""What can be asked about a study."""

from functools import partial

from core.maths.build import compare
from core.maths.composing import Working
from core.maths.goals import Goal
from core.maths.notation import plain
from core.maths.requests.describing import joined, listed
from core.maths.results import Formula
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.inference import rules, samples, tables
from core.maths.topics.inference.conclusions import (
    SIGNS,
    agrees_with_hypothesis,
    agrees_with_test,
)
from core.maths.topics.inference.results import (
    CHANCE,
    ERROR,
    FREEDOM,
    STATISTIC,
    TAILS,
    Study,
    answer,
)
from core.maths.tree import Group, Var

_SAMPLE = {"mean": "number?", "deviation": "number?", "successes": "integer?"}
_OF = {"deviation_of": ("population", "sample")}
_ON_THE_WAY = (samples.SHARE, samples.TAIL, samples.CRITICAL, samples.MARGIN, FREEDOM, ERROR)
_OF_A_TEST = (CHANCE, STATISTIC, FREEDOM, ERROR)
_GROUPS = {"groups": "point+"}
_LETTERS = {"size": "n", "mean": "m", "successes": "x", "share": "p", "margin": "E", "level": "c"}


def _summary(task: Task) -> Formula:
    """Write n = 25, x̄ = 30, s = 4."""
    spread = ("s", "s") if task.choice("deviation_of") == "sample" else ("σ", r"\sigma")
    signs = {"mean": ("x̄", r"\bar{x}"), "deviation": spread, "variance": ("s²", "s^2")}
    parts = []
    for slot in dict.fromkeys(task.names):
        name = slot if slot in _LETTERS else slot.removesuffix("s")
        if name not in ("null", "level"):
            text, latex = signs.get(name) or (_LETTERS[name],) * 2
            given = task.slots(slot)
            shown = listed([Group("tuple", given)] if given[1:] else given)
            parts += [Formula(", ", r",\quad "), Formula(f"{text} = ", f"{latex} = "), shown]
    return joined(*parts[1:]) if parts else listed(task.given)


def _of_what(task: Task) -> str:
    return "proportion" if task.optional("successes") else "mean"


def _level(task: Task) -> str:
    return "".join(f"{plain(level)} " for level in task.slots("level"))


def _say_interval(task: Task) -> str:
    interval = f"{_level(task)}confidence interval"
    if measure := task.choice("measure"):
        return f"Find the {measure}" + f", for a {interval}" * bool(task.optional("level"))
    return f"Find the {interval} for the {_of_what(task)}, from this sample"


def _say_test(claim: str, task: Task) -> str:
    null = "".join(map(plain, task.slots("null")))
    claim = claim.format(tail=task.choice("tail") or TAILS[0], null=null, what=_of_what(task))
    if (measure := task.choice("measure") or CHANCE) != CHANCE:
        return f"Find the {measure}, for a test of whether {claim}"
    return f"Test {f'at the {_level(task)}level ' * bool(_level(task))}whether {claim}"


def _test(
    name: str, claim: str, study: Study, slots: dict[str, str], measures: tuple[str, ...] = ()
) -> Goal:
    return Goal(
        name,
        partial(_say_test, claim),
        partial(answer, study, samples.SKILL if "null" in slots else "comparing_groups"),
        slots | {"level": "number?"},
        choices=_OF | {"tail": TAILS, "measure": (*_OF_A_TEST, *measures)},
        answer="quantity",
        form="tidy",
        show=(lambda task: listed(task.slots("groups"))) if "groups" in slots else _summary,
        rounds_itself=True,
        agrees_with=agrees_with_test,
    )


def _hypothesis(task: Task) -> Solution:
    """Nothing is worked out here, so there is no second method."""
    working, letter = Working(), Var("p" if task.choice("about") == "proportion" else "mu")
    other = task.optional("null") or Var(f"{letter.name}_2")
    letter = letter if task.optional("null") else Var(f"{letter.name}_1")
    null = compare(letter, "=", other)
    working.write(rules.CLAIM, "The null hypothesis says that nothing has changed", null)
    alternative = compare(letter, SIGNS[task.choice("tail") or TAILS[0]], other)
    working.write(rules.CLAIM, "The alternative says what is suspected", alternative)
    shown = null if task.choice("which") == "null" else alternative
    return working.finish(to_sympy(shown), shown, samples.SKILL, None, "")


def _read_off(task: Task) -> Solution:
    working, value = Working(), task.slot("value")
    working.write(rules.SUMMARY, f"The question gives the {task.choice('which')}", value)
    return working.finish(to_sympy(value), value, samples.SKILL, None, "")


GIVEN = ("sample size", "sample mean", "sample standard deviation", "population standard deviation")
GOALS = (
    Goal(
        "confidence_interval",
        _say_interval,
        samples.interval,
        {"size": "integer?", **_SAMPLE, "level": "number?"},
        choices=_OF | {"measure": _ON_THE_WAY},
        answer="interval",
        show=_summary,
        rounds_itself=True,
    ),
    Goal(
        "sample_size",
        "Find the size of sample for {level} confidence",
        samples.needed_size,
        {"level": "number", "margin": "number", "deviation": "number?", "share": "number?"},
        form="worked_out",
        show=_summary,
    ),
    Goal(
        "hypothesis",
        "State the {which} hypothesis, for a test of whether the {about} is {tail}",
        _hypothesis,
        {"null": "number?"},
        choices={"which": ("null", "alternative"), "about": ("mean", "proportion"), "tail": TAILS},
        answer="equation",
        show=lambda task: task.optional("null") or Formula("the other", r"\text{the other}"),
        agrees_with=agrees_with_hypothesis,
    ),
    Goal(
        "given_value",
        "Pick out the {which}",
        _read_off,
        {"value": "number"},
        choices={"which": GIVEN},
    ),
    _test(
        "significance_test",
        "the {what} is {tail} {null}",
        samples.one_sample,
        {"size": "integer", **_SAMPLE, "null": "number"},
        (samples.SHARE,),
    ),
    _test(
        "two_means",
        "the first mean is {tail} the second",
        samples.two_means,
        dict.fromkeys(("sizes", "means", "deviations"), "number+"),
    ),
    _test(
        "two_variances",
        "the first variance is {tail} the second",
        samples.two_variances,
        {"variances": "number+", "sizes": "integer*"},
    ),
    _test("unpaired_test", "the first mean is {tail} the second", tables.unpaired, _GROUPS),
    _test(
        "paired_test",
        "the second of each pair is {tail} the first",
        tables.paired,
        _GROUPS,
        (tables.MEAN_GAP, tables.GAP_SPREAD),
    ),
    _test(
        "analysis_of_variance",
        "these groups have the same mean",
        tables.several_groups,
        _GROUPS,
        tables.OF_GROUPS,
    ),
    _test("goodness_of_fit", "these counts fit these shares", tables.fit, _GROUPS),
    _test("independence_test", "rows and columns are independent", tables.independence, _GROUPS),
)
