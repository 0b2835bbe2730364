"""Put a flaw into words that name the slip and keep the answer back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain

from core.maths import tree
from core.maths.budget import OutOfTime, budget
from core.maths.numeric import agree
from core.maths.results import Slip
from core.maths.tree import Node
from core.maths.working.examples import counter_examples, estimates
from core.maths.working.findings import Flaw
from core.maths.working.misconceptions import Misconception, explaining, misconceptions

CPU_SECONDS = 1.5

PLAINLY = {
    "unequal": "This doesn't have the same value as what comes before it.",
    "untrue": "This statement isn't true.",
    "unjustified": "This doesn't follow from what comes before it.",
    "lost": "A solution has gone missing here. Is there another possibility?",
    "extra": "This lets in values that don't fit the original question.",
    "misrounded": "Check your rounding: look at the first digit that you leave off.",
    "answer": "This isn't the answer. Look again at how you got to it.",
    "unit": "The number is right. Check its unit.",
    "prose": "One of the calculations here doesn't come out. Work each one through again.",
}


def slip_for(flaw: Flaw, leaks: Callable[[str], bool], also_from: Iterable[Node] = ()) -> Slip:
    """Describe a flaw. It may also have come from other lines, such as the solution's own."""
    named, example = None, ""
    # SymPy gives up with errors of almost every type, and the plain words are still true.
    with suppress(OutOfTime, Exception), budget(CPU_SECONDS):
        named = _misconception(flaw, also_from)
    with suppress(OutOfTime, Exception), budget(CPU_SECONDS / 2):
        example = next((each for each in _examples(flaw, named) if not leaks(each)), "")
    say = named.say if named and not leaks(named.say) else PLAINLY[flaw.kind]
    return Slip(say, named.id if named else None, example)


def _misconception(flaw: Flaw, also_from: Iterable[Node]) -> Misconception | None:
    before, after = flaw.before.node, flaw.after.node
    if flaw.kind in ("prose", "misrounded", "untrue", "answer", "unit"):
        return None
    if flaw.kind == "extra":
        return misconceptions()["extraneous_root_kept"]
    if flaw.before.line == flaw.after.line and _starts_next_sum(before, after):
        return misconceptions()["running_equals"]
    return explaining(chain([before], (other.node for other in flaw.others), also_from), after)


def _starts_next_sum(before: Node, after: Node) -> bool:
    """Spot 3 + 4 = 7 × 2, where the result of one sum starts the next."""
    is_sum = isinstance(after, tree.Add | tree.Mul | tree.Div) and not tree.variables(after)
    return is_sum and bool(agree(before, next(tree.children(after))))


def _examples(flaw: Flaw, named: Misconception | None) -> Iterator[str]:
    yield from counter_examples(flaw)
    yield from named.examples if named else ()
    yield from estimates(flaw)
