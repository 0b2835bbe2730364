"""What can be asked about data."""

from core.maths.goals import Goal
from core.maths.topics.statistics import averages

_DATA = {"data": "expression+"}
_OF_WHAT = {"sample": "of the sample", "population": "of the population"}

GOALS = (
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
