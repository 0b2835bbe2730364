import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.path import Path

from core.maths.plotting import plot
from core.maths.results import Ambiguous, Broken, Declined, Graph, Question, Refused
from core.messages import Reply, Status


def drawn(text):
    graph = plot(Question(text))
    assert isinstance(graph, Graph), graph
    return graph.plot


def marked(graph):
    return {("○" if marker.hollow else "") + marker.label for marker in graph.markers}


def shaded(graph, point):
    return any(Path(region).contains_point(point) for region in graph.regions)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("y = x^2 - 4", {"(−2, 0)", "(2, 0)", "(0, −4)"}),
        ("x^2 - 1000x", {"(0, 0)", "(1000, 0)", "(500, −250000)"}),
        ("x^3 - 3x^2 + 3x - 1", {"(1, 0)", "(0, −1)"}),
        ("sketch the graph of f(x) = |x - 2|", {"(2, 0)", "(0, 2)"}),
        ("h = 20t - 5t^2", {"(0, 0)", "(4, 0)", "(2, 20)"}),
        ("(x^2 - 1)/(x - 1)", {"○(1, 2)", "(−1, 0)", "(0, 1)"}),
        ("x^2/x", {"○(0, 0)"}),
        ("|x|/x", {"○(0, −1)", "○(0, 1)"}),
        ("sqrt(2 - x^2)", {"≈(−1.41, 0)", "≈(0, 1.41)", "≈(1.41, 0)"}),
        ("ln(x - 50)", {"(51, 0)"}),
        ("1/x", set()),
        ("x = 3", {"(3, 0)"}),
        ("x^2 + y^2 = 25", {"(−5, 0)", "(5, 0)", "(0, −5)", "(0, 5)"}),
        ("y = 2^x, y = x^2", {"≈(−0.77, 0.59)", "(2, 4)", "(4, 16)"}),
        ("x^2 + y^2 = 25; y = x + 1", {"(−4, −3)", "(3, 4)"}),
        ("x^2 + y^2 = 25\n(x - 8)^2 + y^2 = 9", {"(5, 0)"}),
        ("(x + 1)^2 = x^2 + 2x + 1", set()),
        ("sqrt(x) = x", {"(0, 0)", "(1, 1)"}),
        ("sin x = 0, 0 <= x < 2pi", {"(0, 0)", "(π, 0)"}),
        ("sin x = 0, 0 <= x <= 2pi", {"(0, 0)", "(π, 0)", "(2π, 0)"}),
        ("x^2 = 4, x > 0", {"(2, 4)"}),
        ("x^2 - 5x + 6 < 0", {"○(2, 0)", "○(3, 0)"}),
        ("x^2 - 5x + 6 <= 0", {"(2, 0)", "(3, 0)"}),
        ("cos x from 0 to 180", {"(0°, 1)", "(90°, 0)"}),
        ("cos x from 0 to pi", {"(0, 1)", "(π/2, 0)"}),
    ],
)
def test_the_telling_points_are_marked(text, points):
    assert marked(drawn(text)) == points


@pytest.mark.parametrize(
    "text",
    ["x^2 from -2 to 5", "y = x^2 between -2 and 5", "y = x^2, -2 <= x <= 5", "x^2 on [-2, 5]"],
)
def test_a_range_is_kept_and_all_of_the_graph_shows(text):
    graph = drawn(text)
    assert graph.x_range == (-2, 5)
    assert graph.y_range[0] < 0 < 25 < graph.y_range[1]


@pytest.mark.parametrize(
    ("text", "breaks", "asymptotes"),
    [
        ("tan x", [k * math.pi / 2 for k in (-3, -1, 1, 3)], 4),
        ("1/(x - 2)^2", [2], 1),
        ("0.001/(x - 1.37) + x", [1.37], 1),
        ("ln|x|", [0], 1),
        ("floor(x)", [-3, -2, -1, 0, 1, 2, 3], 0),
        ("xy = 1", [0], 0),
    ],
)
def test_no_line_crosses_an_asymptote_or_a_jump(text, breaks, asymptotes):
    graph = drawn(text)
    segments = [pair for piece in graph.curves[0].pieces for pair in pairwise(piece)]
    height = graph.y_range[1] - graph.y_range[0]
    assert len(segments) > 100
    assert len(graph.asymptotes) == asymptotes
    assert height < 25
    for (a, _), (b, _) in segments:
        assert not any(min(a, b) + 1e-4 < x < max(a, b) - 1e-4 for x in breaks)


def test_a_circle_is_closed_round_and_in_view():
    graph = drawn("(x - 20)^2 + (y - 30)^2 = 4")
    (ring,) = graph.curves[0].pieces
    assert ring[0] == ring[-1]
    assert all(math.dist(point, (20, 30)) == pytest.approx(2, abs=1e-3) for point in ring)
    assert math.dist(*zip(graph.x_range)) == pytest.approx(math.dist(*zip(graph.y_range)))


@pytest.mark.parametrize(
    ("text", "inside", "outside", "dashed"),
    [
        ("y > x^2", (0, 1), (1, 0.5), [True]),
        ("x^2 + y^2 >= 4", (0.1, 2.5), (0, 0), [False]),
        ("x >= 0, y > 0, x + y <= 6", (1, 1), (-1, 1), [False, True, False]),
        ("x < 1 or x > 3", (4, 0), (2, 0), [True, True]),
        ("(x - 1)/(x + 2) <= 0", (0, 0), (-3, 0), [False]),
    ],
)
def test_an_inequality_is_shaded_where_it_holds(text, inside, outside, dashed):
    graph = drawn(text)
    assert shaded(graph, inside)
    assert not shaded(graph, outside)
    assert [curve.dashed for curve in graph.curves] == dashed


def test_taking_a_range_to_be_in_degrees_is_said():
    graph = plot(Question("sin x from 0 to 360"))
    assert graph.plot.angles == "degrees"
    assert "degrees" in graph.reading.assumed[0]


def test_a_doubtful_reading_is_asked_about_and_then_drawn():
    assert isinstance(plot(Question("y = 1/2x")), Ambiguous)
    assert [plot(Question("y = 1/2x", choice)).plot.asymptotes for choice in (0, 1)] == [(), (0,)]


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("apples", Declined),
        ("", Declined),
        ("x + y + z = 1", Declined),
        ("x^2 + y^2 = -1", Declined),
        ("x^2 from 5 to 1", Declined),
        ("y = (x + 1", Broken),
        ("y = 9^9^9 x", Refused),
        (", ".join(f"y = {n}x" for n in range(2, 12)), Refused),
    ],
)
def test_what_cannot_be_drawn_says_so(text, outcome):
    assert isinstance(plot(Question(text)), outcome)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(-30, 30), st.integers(-30, 30), st.integers(-30, 30))
def test_a_rational_function_shows_its_roots_and_survives_json(a, b, pole):
    graph = drawn(f"y = ((x + {a})(x + {b}))/(x + {pole})".replace("+ -", "- "))
    on_axis = {m.point[0] for m in graph.markers if m.point[1] == 0 and not m.hollow}
    assert on_axis == {-a, -b} - {-pole}
    assert graph.asymptotes == (() if pole in (a, b) else (-pole,))
    reply = Reply(status=Status.DONE, plot=graph)
    assert Reply.model_validate_json(reply.model_dump_json()) == reply
