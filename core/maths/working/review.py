"""Go through working to its first flaw, giving each line its kindest reading."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import dropwhile

from core.maths import tree
from core.maths.budget import OutOfTime, budget
from core.maths.equivalence import as_statement
from core.maths.prose import false_claims
from core.maths.task import Task
from core.maths.tree import Apply, Derivative, Integral, Node, Var
from core.maths.working import habits, percentages, shapes
from core.maths.working.context import Context
from core.maths.working.definitions import name_function
from core.maths.working.facts import Facts
from core.maths.working.findings import Finding, Flaw, Verdict, Written, worst
from core.maths.working.follower import follow
from core.maths.working.lines import Line, Part, nodes_of
from core.maths.working.phrases import WORD, Cue
from core.maths.working.solving import Solving

CPU_SECONDS = 5.0
MOST_READINGS = 3
SHORT_REMARK = 3  # words; with more, a line in a story is part of the story
UNIT_SIZES = ("10", "60", "100", "1000")
ONE = tree.Num("1")
NOTHING = tree.Const("undefined")

# Goals whose working follows from the equations that were given.
EQUATIONS = frozenset({"solve", "solve_with_ratios", "implicit"})
# Goals whose working is a chain of expressions, each equal to the one that was given.
CHAINS = frozenset(
    "evaluate simplify expand factor complete_square rationalise partial_fractions "
    "differentiate integrate limit sum matrix".split()
)


@dataclass(frozen=True)
class Review:
    """One way of reading the working, and what was found under it."""

    context: Context
    verdicts: tuple[Verdict, ...] = ()  # one for each line before any flaw
    flaw: Flaw | None = None
    read: tuple[Written, ...] = ()  # each piece of maths, as it was taken
    ending: str = ""  # the last value as it was written, if it has a unit

    @property
    def is_confirmed(self) -> bool:
        """Say whether something was shown to be right, and nothing was left in doubt."""
        verdicts = self.verdicts
        return not self.flaw and Verdict.RIGHT in verdicts and Verdict.UNREAD not in verdicts

    def rank(self) -> tuple[int, ...]:
        argument = self.context.solving.argument
        return (
            -self.flaw.after.line if self.flaw else -len(self.verdicts) - 2,
            self.verdicts.count(Verdict.UNREAD),
            len(argument.branches) if argument else 0,
        )


def review(
    lines: list[Line], task: Task | None = None, stated_in: int = 0, facts: Facts | None = None
) -> Review:
    """Review lines, of which the first `stated_in` only state the task."""
    working, task = habits.as_meant(lines[stated_in:], task)
    lines = [*lines[:stated_in], *working]
    nodes = [*(task.given if task else ()), *nodes_of(lines[stated_in:])]
    context = _set_up(task, nodes, stated_in)
    context.facts = facts
    reviews = [Review(context, (Verdict.GIVEN,) * stated_in)]
    with suppress(OutOfTime), budget(CPU_SECONDS):
        for at in range(stated_in, len(lines)):
            line = _in_context(lines[at], lines[stated_in:at])
            later = nodes_of(lines[at + 1 :])
            going = [each for before in reviews for each in _after(before, line, later)]
            reviews = sorted(going, key=Review.rank)[:MOST_READINGS]
        return min((_closed(each, lines[stated_in:]) for each in reviews), key=Review.rank)
    best = reviews[0]
    left = max(1, len(lines) - len(best.verdicts))
    unread = (*best.verdicts[: len(lines) - left], *[Verdict.UNREAD] * left)
    return best if best.flaw else replace(best, verdicts=unread)


def _set_up(task: Task | None, nodes: list[Node], line: int) -> Context:
    parts = [part for node in nodes for part in tree.walk(node)]
    is_complex = tree.Const("i") in parts or bool(task and task.complex_numbers)
    variables = [p.variable for p in parts if isinstance(p, Derivative | Integral)]
    variables += [v for p in parts if isinstance(p, Apply) and p.primes for v in tree.variables(p)]
    variable = Var("x") if Var("x") in variables else next(iter(variables), None)
    context = Context(Solving(is_complex), variable)
    if task is None:
        return context
    context.seen, context.at = frozenset(shapes.letters(*task.given)), task.at
    context.wholes = tuple(each for given in task.given for each in percentages.wholes_in(given))
    if task.goal == "change_by_percentage":
        context.wholes = task.given[:1]
    if task.goal in EQUATIONS:
        _pose(context, task, line)
    elif task.goal in CHAINS:
        context.chain = (Written(line, task.given[0]),)
        context.at += task.conditions
        name_function(context, task.given[0])
    return context


def _pose(context: Context, task: Task, line: int) -> None:
    solving = context.solving
    values = {given.sides[0]: given.sides[1] for given in task.at if task.goal == "solve"}
    for name, value in values.items():
        context.names = context.names.defining(name, value)
    for given in task.given[: 1 if task.goal == "implicit" else None]:
        solving.assume(Written(line, context.names.resolve(as_statement(given))))
    assert solving.argument is not None
    solving.is_set = True
    solving.argument.conditions += tuple(map(as_statement, task.conditions))


def _in_context(line: Line, above: list[Line]) -> Line:
    """Carry down what earlier lines said: that this is a check, or a story."""
    cues = set(line.cues)
    working = list(dropwhile(lambda each: not each.parts, above))
    if any(Cue.CHECKS in each.cues and not each.parts for each in working):
        cues.add(Cue.CHECKS)
    if any(Cue.SUPPOSES in each.cues for each in (*above, line)):
        cues.add(Cue.DOUBTFUL)
    is_sum = not shapes.letters(*nodes_of([line]))
    in_story = any(each.is_prose for each in above)
    if in_story and (is_sum or above[-1].is_prose or len(WORD.findall(line.text)) > SHORT_REMARK):
        cues.add(Cue.DOUBTFUL)
    return replace(line, cues=frozenset(cues))


def _after(before: Review, line: Line, later: list[Node]) -> list[Review]:
    """Take one more line, in each way that it can be read."""
    if before.flaw:
        return [before]
    if line.is_prose:
        context = before.context.fork()
        context.forget()
        return [_with(replace(before, context=context), line, _as_prose(line))]
    if Cue.SIZES in line.cues:
        before = replace(before, context=before.context.fork())
        before.context.solving.keep_positive()
    ways: list[tuple[Review, Finding]] = [
        (before, Verdict.UNREAD if line.partly_read else Verdict.GIVEN)
    ]
    for at, part in enumerate(line.parts):
        rest = [each.readings[0] for each in line.parts[at + 1 :]] + later
        ways = [
            _taking(so_far, found, line, part, node, rest)
            for so_far, found in ways[:MOST_READINGS]
            for node in part.readings
        ]
    return [_with(so_far, line, found) for so_far, found in ways]


def _taking(
    before: Review, found: Finding, line: Line, part: Part, node: Node, later: list[Node]
) -> tuple[Review, Finding]:
    context = before.context.fork()
    try:
        finding = follow(context, line, part, node, later)
        if isinstance(finding, Flaw):
            if _is_in_doubt(before.context, line, part, node):
                finding = Verdict.UNREAD
            elif context.solving.argument:
                finding = context.solving.argument.first_flaw(finding)
    except Exception:  # SymPy gives up with errors of almost every type
        finding = Verdict.UNREAD
        context.forget()
    read = (*before.read, Written(line.number, node))
    ending = line.text.rpartition("=")[2] if part.has_unit else ""
    return replace(before, context=context, read=read, ending=ending), worst([found, finding])


def _is_in_doubt(context: Context, line: Line, part: Part, node: Node) -> bool:
    """Say whether words or a change of unit may excuse a line that is false as notation."""
    is_named = isinstance(node, tree.Relation) and isinstance(node.sides[0], Var | tree.Call)
    if part.has_unit and isinstance(node, tree.Relation) and is_named:
        scales = (
            tree.Pow(tree.Num(size), power) for size in UNIT_SIZES for power in (ONE, tree.Neg(ONE))
        )
        converted = (tree.equation(node.sides[0], tree.Mul((node.sides[-1], s))) for s in scales)
        findings = (follow(context.fork(), line, part, each, []) for each in converted)
        if not all(isinstance(finding, Flaw) for finding in findings):
            return True
    elif part.has_unit:
        return not false_claims(line.text)
    return Cue.DOUBTFUL in line.cues and not false_claims(line.text)


def _as_prose(line: Line) -> Finding:
    place = Written(line.number, NOTHING)
    return Flaw("prose", place, place) if false_claims(line.text) else Verdict.UNREAD


def _with(before: Review, line: Line, finding: Finding) -> Review:
    if isinstance(finding, Flaw):
        return replace(before, flaw=finding)
    return replace(before, verdicts=(*before.verdicts, finding))


def _closed(before: Review, lines: list[Line]) -> Review:
    """Look for a solution that never turned up, or a false one that was never thrown out."""
    argument = before.context.solving.argument
    if before.flaw or argument is None or before.context.facts:
        return before
    ending = argument.close()
    if ending is Verdict.RIGHT:
        return before
    has_story = any(line.is_prose or line.cues & {Cue.REJECTS, Cue.SUPPOSES} for line in lines)
    is_sure = not has_story and Verdict.UNREAD not in before.verdicts
    if isinstance(ending, Flaw) and is_sure:
        return replace(before, flaw=ending)
    verdicts = list(before.verdicts)
    verdicts[argument.steps[-1].line - 1] = Verdict.UNREAD
    return replace(before, verdicts=tuple(verdicts))
