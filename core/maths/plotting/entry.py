"""Draw maths as it stands, or else the solution of the question that it asks."""

from dataclasses import replace

import sympy as sp

from core.maths import tree
from core.maths.engine import Worked, chosen, guarded, work
from core.maths.notation import clean, formula
from core.maths.plottable import plottable
from core.maths.plotting.paths import path_plot
from core.maths.plotting.piecewise import piecewise_plot
from core.maths.plotting.request import Request, readings, set_scene
from core.maths.plotting.sampling import sample
from core.maths.plotting.solved import scene_for
from core.maths.requests.cases import cases_in
from core.maths.requests.describing import joined
from core.maths.requests.understanding import understand
from core.maths.results import Ambiguous, Declined, Formula, Graph, Question, Reading, Unread
from core.maths.symbolic import to_sympy

_CALCULUS = (tree.Derivative, tree.Integral, tree.Limit, tree.Sum)
_AND = Formula("; ", r";\quad ")


def plot(question: Question) -> Graph | Unread:
    """Sample the graph of some maths, or the graph that explains a question."""
    return guarded(lambda: _plot(question))


def _plot(question: Question) -> Graph | Unread:
    if cases := cases_in(clean(question.text)):
        graph = piecewise_plot(cases)
        maths = [part for curve in graph.curves for part in (_AND, curve.label)][1:]
        return Graph(Reading("Graph", joined(*maths), ""), graph)
    options = guarded(lambda: readings(question))
    if not isinstance(options, list):
        solved = _of_solution(question)
        return solved if isinstance(solved, Graph) or isinstance(options, Declined) else options
    if any(isinstance(node, _CALCULUS) for node in tree.walk(options[0].maths)):
        return _of_solution(question)
    if _reads_otherwise(question, options) and isinstance(other := _of_solution(question), Graph):
        return other
    request = chosen(options, question)
    if request is None:
        return Ambiguous(tuple(map(_reading, options)))
    if path := path_plot((*request.drawn, *request.bounds)):
        return Graph(replace(_reading(request), assumed=request.assumed), path)
    scene, assumed = set_scene(request, question.conventions)
    return Graph(replace(_reading(request), assumed=assumed), sample(scene))


def _reads_otherwise(question: Question, options: list[Request]) -> bool:
    """Say whether the engine sees a task here that the bare notation does not show.

    The Plot button must draw the question that was solved, and not another reading of its text.
    """
    understood = guarded(lambda: understand(question.text, question.conventions))
    if not isinstance(understood, tuple) or not plottable(understood[0].task):
        return False
    return [option.task.given for option in understood] != [option.drawn for option in options]


def _reading(request: Request) -> Reading:
    return Reading("Graph", formula(request.maths), sp.srepr(to_sympy(request.maths)))


def _of_solution(question: Question) -> Graph | Unread:
    worked = work(question)
    if not isinstance(worked, Worked):
        return worked
    if plottable(worked.task) and (path := path_plot(worked.task.given)):
        return Graph(worked.reading, path)
    return Graph(worked.reading, sample(scene_for(worked.task, worked.solution.answer)))
