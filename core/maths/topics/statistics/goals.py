"""What can be asked about data."""

from core.maths.goals import Goal
from core.maths.notation import formula
from core.maths.requests.describing import WHERE, joined, listed
from core.maths.results import Formula
from core.maths.task import Task
from core.maths.topics.statistics import averages, regression, tables
from core.maths.tree import Matrix, Var

_DATA = {"data": "expression+"}
_OF_WHAT = {"sample": "of the sample", "population": "of the population"}
_TABLE = {"values": "number+", "weights": "expression+"}
_MEASURE = {"measure": tuple(tables.MEASURES)}


def _say_table(task: Task) -> str:
    wanted = "probability" if task.optional("event") else task.choice("measure") or "mean"
    return f"Find the {wanted}"


def _show_table(task: Task) -> Formula:
    weight = Var("P" if task.goal == "probability_table" else "f")
    table = formula(Matrix(((Var("x"), *task.slots("values")), (weight, *task.slots("weights")))))
    return joined(table, WHERE, listed(task.slots("event"))) if task.optional("event") else table


GOALS = (
    Goal(
        "quartile",
        "Find the {which} quartile",
        averages.quartile,
        _DATA,
        choices={"which": ("lower", "upper")},
        amounts="keeps",
    ),
    Goal(
        "frequency_table",
        _say_table,
        tables.from_table,
        _TABLE,
        methods=_OF_WHAT,
        choices=_MEASURE,
        show=_show_table,
    ),
    Goal(
        "probability_table",
        _say_table,
        tables.from_table,
        _TABLE | {"event": "statement?"},
        choices=_MEASURE,
        show=_show_table,
    ),
    Goal(
        "regression",
        "Find the regression line",
        regression.regression,
        {"points": "point+"},
        answer="equation",
        rounds_itself=True,
    ),
    Goal(
        "correlation",
        "Find the correlation coefficient",
        regression.regression,
        {"points": "point+"},
        answer="quantity",
        rounds_itself=True,
    ),
    Goal("mean", "Find the mean", averages.mean, _DATA, amounts="keeps"),
    Goal("median", "Find the median", averages.median, _DATA, amounts="keeps"),
    Goal("mode", "Find the mode", averages.mode, _DATA, amounts="keeps"),
    Goal("range", "Find the range", averages.data_range, _DATA, amounts="keeps"),
    Goal("variance", "Find the variance", averages.spread, _DATA, methods=_OF_WHAT),
    Goal(
        "standard_deviation",
        "Find the standard deviation",
        averages.spread,
        _DATA,
        methods=_OF_WHAT,
    ),
    Goal(
        "interquartile_range", "Find the interquartile range", averages.interquartile_range, _DATA
    ),
)
