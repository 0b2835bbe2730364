"""Reads a message that is algebra in words, if every word is accounted for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import sympy as sp

from core.maths import notation
from core.maths.build import number, starts_with_number
from core.maths.errors import MathsError
from core.maths.goals import solution_of
from core.maths.requests.parts import sides_of, unlisted
from core.maths.results import Conventions
from core.maths.slots import is_statement
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.translating import grammar, unknowns
from core.maths.tree import Group, Mul, Node, Var, children, map_children, variables

MOST_TOKENS = 90

Found = tuple[Task, Sequence[str]]


def read_sentences(text: str, conventions: Conventions) -> Iterator[Found]:
    tokens, groups = unknowns.introduced(grammar.tokens_of(notation.clean(text)))
    if not 2 < len(tokens) <= MOST_TOKENS or not grammar.knows(tokens):
        return
    written = {token.maths for token in tokens if not token.word or len(token.word) == 1} - {
        "a",
        "A",
    }
    found: dict[object, Found] = {}
    for cast in unknowns.choices(tokens, groups):
        if cast.members and any(map(_has_letters, written)):
            return
        for clauses in sorted(grammar.readings(tokens, cast.roles)):
            with suppress(MathsError):
                if task := _task(clauses, cast, conventions):
                    found.setdefault(_outcome(task), (task, [cast.note] if cast.note else []))
    if len(found) > 1 and any(task.goal == "translate" for task, _ in found.values()):
        return  # to offer the readings would be to give the answer
    positive = [key for key in found if isinstance(key, frozenset) and min(key, default=0) > 0]
    if len(found) > 1 and len(positive) == 1 and "difference" in (t.word for t in tokens):
        task, notes = found[positive[0]]
        yield task, [*notes, "I took the numbers to be positive."]
    else:
        yield from found.values()


def _has_letters(maths: str) -> bool:
    try:
        return bool(maths and variables(notation.parse(maths)))
    except MathsError:
        return True


def _outcome(task: Task) -> object:
    """Two readings that come to the same thing are not worth a question."""
    if task.goal != "number_problem":
        sides = (
            side
            for each in task.given
            for side in (children(each) if is_statement(each) else [each])
        )
        return task.goal, tuple(sp.expand(to_sympy(side)) for side in sides)
    answer = solution_of(task).answer
    values = [answer] if isinstance(answer, sp.Expr) else list(answer)
    points = [each if isinstance(each, sp.Tuple) else [each] for each in values]
    return frozenset(value for point in points for value in point)


def _task(
    clauses: grammar.Clauses, cast: unknowns.Unknowns, conventions: Conventions
) -> Task | None:
    def read(texts: Sequence[str]) -> list[Node]:
        return [
            tidied(each) for text in texts for each in unlisted(notation.parse(text, conventions))
        ]

    def of(kind: str) -> list[str]:
        return [text for each, text in clauses if each == kind]

    told, phrases = set(of("instruction")), read(of("phrase"))
    statements, wanted = read([*cast.facts, *of("statement")]), read(of("wanted"))
    if phrases:
        if statements or wanted or "translate" not in told or len(phrases) > 1:
            return None
        if told == {"translate"}:
            return Task.of("translate", algebra=phrases)
        return Task("simplify", (phrases[0],)) if "solve" not in told else None
    letters = variables(Group("list", tuple(statements)))
    if not statements or "simplify" in told:
        return None
    if told == {"translate"} and not wanted:
        return Task.of("translate", algebra=statements)
    is_question = told or wanted or len(statements) == len(letters)
    if not letters or not is_question or all(_is_bare(each) for each in statements):
        return None
    if not all(map(sides_of, statements)):
        is_plain = len(statements) == len(letters) == 1 and wanted in ([], letters)
        return (
            Task("solve", tuple(statements))
            if is_plain and not (cast.kind or cast.conditions)
            else None
        )
    wanted = list(dict.fromkeys(wanted or read(cast.members) or letters))
    if len(statements) != len(letters) or not all(map(variables, wanted)):
        return None
    task = Task.of("number_problem", equations=statements, wanted=wanted)
    chosen = (("among", cast.kind),) if cast.kind else ()
    return replace(task, conditions=tuple(read(cast.conditions)), choices=chosen)


def _is_bare(statement: Node) -> bool:
    """Spot "x is 5", which is an answer and not a question."""
    return all(isinstance(side, Var) or number(side) is not None for side in children(statement))


def tidied(node: Node) -> Node:
    """Write 2 × n as 2n."""
    node = map_children(node, tidied)
    if isinstance(node, Mul) and variables(node):
        factors = sorted(node.factors, key=lambda factor: bool(variables(factor)))
        return Mul(tuple(factors), explicit=any(map(starts_with_number, factors[1:])))
    return node
