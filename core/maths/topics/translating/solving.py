"""Solves the equations that words were turned into, and answers what the words asked."""

from dataclasses import replace

import sympy as sp

from core.maths import notation
from core.maths.build import ZERO, both, compare, either, numeral
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.translating import rules
from core.maths.topics.translating.sentences import tidied
from core.maths.topics.translating.setups import setups
from core.maths.tree import Group, Node, Var, equation, substitute, variables

FITS = {
    None: lambda value: True,
    "integer": lambda value: value.is_integer,
    "even integer": lambda value: value.is_even,
    "odd integer": lambda value: value.is_odd,
}


def translate(task: Task) -> Solution:
    """Give the algebra itself. Nothing but the grammar vouches for it, so it is not confirmed."""
    working, shown = Working(), both(task.given)
    working.write(rules.TRANSLATE, "Replace the words by signs", shown)
    return working.finish(to_sympy(shown), shown, "number_problems", None, "")


def number_problem(task: Task, working: Working | None = None) -> Solution:
    equations, wanted, working = task.slots("equations"), task.slots("wanted"), working or Working()
    letters = variables(both(equations))
    if not working.steps:
        working.write(rules.TRANSLATE, "Write the words as algebra", both(equations))
    solved = working.solve(equations, letters, task.conditions).answer
    if not isinstance(solved, sp.FiniteSet) or solved.free_symbols:
        raise CannotSolve("No numbers fit all of that, or too many do.")
    cases: dict[frozenset[sp.Expr], tuple[sp.Expr, ...]] = {}
    agreed = True
    for point in solved:
        values = point if isinstance(point, sp.Tuple) else [point]
        at: dict[Node, Node] = dict(zip(letters, map(from_sympy, values), strict=True))
        if not all(map(FITS[task.choice("among")], values)):
            say = f"Reject this: the question needs {task.choice('among')}s"
            working.write(rules.ANSWER_IT, say, both(equation(*pair) for pair in at.items()))
            continue
        agreed &= all(holds_at(substitute(each, at), {}) for each in equations)
        found = tuple(sp.simplify(to_sympy(substitute(each, at))) for each in wanted)
        cases.setdefault(frozenset(found), found)
    if not cases:
        raise CannotSolve("No numbers of that kind fit.")
    written = [[from_sympy(value) for value in case] for case in cases.values()]
    shown = either(both(map(equation, wanted, case)) for case in written)
    words = ", or ".join(in_words(map(plain, case)) for case in written)
    if not all(isinstance(each, Var) for each in wanted):
        working.write(rules.ANSWER_IT, "Work out what was asked for", shown)
        shown = Group("list", tuple(written[0])) if len(written) == 1 < len(wanted) else shown
    points = [sp.Tuple(*case) if len(case) > 1 else case[0] for case in cases.values()]
    answer = points[0] if len(points) == 1 else sp.FiniteSet(*points)
    words = words if len(wanted) > 1 else ""
    method = "putting the numbers back in"
    return working.finish(answer, shown, "number_problems", agreed, method, answer_words=words)


def equations_of(task: Task) -> list[Node]:
    """Put a set-up's numbers into its equations."""
    given: dict[Node, Node] = dict(zip(map(Var, task.names), task.given, strict=True))
    lines = map(notation.parse, setups()[task.goal].equations)
    return [tidied(substitute(line, given)) for line in lines]


def set_up(task: Task) -> Solution:
    setup, working = setups()[task.goal], Working()
    texts = {name: plain(node) for name, node in zip(task.names, task.given, strict=True)}
    meanings = {letter: said.format_map(texts) for letter, said in setup.unknowns.items()}
    equations = equations_of(task)
    say = f"Let {in_words(f'{letter} be {said}' for letter, said in meanings.items())}"
    working.write(rules.SET_UP, say, both(equations))
    wanted = [Var(letter) for letter in task.choice("wanted") or meanings]
    inner = replace(
        Task.of("number_problem", equations=equations, wanted=wanted),
        conditions=tuple(compare(Var(letter), ">", ZERO) for letter in meanings),
        choices=(("among", "integer"),) * setup.whole,
    )
    solution = number_problem(inner, working)
    values = solution.answer if isinstance(solution.answer, sp.Tuple) else [solution.answer]
    told = (f"{meanings[x.name]} is {_amount(v)}" for x, v in zip(wanted, values, strict=True))
    words = ", and ".join(told)
    return replace(solution, skill="standard_problems", answer_words=words[0].upper() + words[1:])


def _amount(value: sp.Expr) -> str:
    return plain(numeral(value, decimal=True) if value.is_Rational else from_sympy(value))
