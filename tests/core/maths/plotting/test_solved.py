import pytest
from matplotlib.path import Path

from core.maths.engine import solve
from core.maths.plottable import plottable
from core.maths.plotting import plot
from core.maths.requests.understanding import understand
from core.maths.results import Declined, Question


@pytest.mark.parametrize(
    ("text", "curves", "points"),
    [
        ("solve x^2 - 5x + 6 = 0", ["y = x² − 5x + 6"], {"(2, 0)", "(3, 0)"}),
        ("solve 2x + 3 = 11 for x", ["y = 2x + 3", "y = 11"], {"(4, 11)"}),
        ("solve x/1000 = 50", ["y = x/1000", "y = 50"], {"(50000, 50)"}),
        ("solve sqrt(x + 2) = x", ["y = √(x + 2)", "y = x"], {"(2, 2)"}),
        ("solve 2x + y = 7 and x - y = 2", ["2x + y = 7", "x − y = 2"], {"(3, 1)"}),
        ("solve y^2 - 9 = 0", ["z = y² − 9"], {"(−3, 0)", "(3, 0)"}),
        ("solve ln x = -7", ["y = ln x", "y = −7"], {"≈(0.00091, −7)"}),
        ("differentiate x^3 - 3x", ["f(x) = x³ − 3x", "f'(x) = 3x² − 3"], set()),
        ("differentiate x^2 at x = 1", ["y = x²", "y = 2x − 1"], {"(1, 1)"}),
        ("lim x->oo (2x + 1)/(x + 3)", ["y = (2x + 1)/(x + 3)", "y = 2"], set()),
    ],
)
def test_a_solved_question_offers_the_graph_that_explains_it(text, curves, points):
    assert solve(Question(text)).plottable
    graph = plot(Question(text)).plot
    assert [curve.label.text for curve in graph.curves] == curves
    assert {marker.label for marker in graph.markers} == points


def test_a_limit_at_a_hole_shows_the_hole():
    graph = plot(Question("lim x->2 (x^2 - 4)/(x - 2)")).plot
    assert [marker.point for marker in graph.markers if marker.hollow] == [(2, 4)]


def test_an_integral_shades_its_area():
    (area,) = map(Path, plot(Question("integrate x^2 from 1 to 3")).plot.regions)
    assert area.contains_point((2, 3.9))
    assert not any(map(area.contains_point, [(2, 4.1), (0.9, 0.1), (3.1, 1), (2, -0.1)]))


@pytest.mark.parametrize(
    "text",
    ["work out 2 + 3", "factorise x^2 - 1", "make t the subject of v = u + at", "integrate x^2"],
)
def test_no_graph_is_offered_where_it_would_not_help(text):
    assert not plottable(understand(text)[0].task)
    assert isinstance(plot(Question(text)), Declined)
