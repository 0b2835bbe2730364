"""Known wrong rules. One is named only if applying it gives what the student wrote.

An entry in a topic's misconceptions.toml has `rules`, whose letters patterns.py explains, and
`say`, which holds no digit, so that it can never be the answer. `examples` show the slip on other
numbers: the first that does not give the answer away is used. Where two entries explain a line,
the one with the lower `rank` is named, or else the earlier. `seen_in` is two lines of working that
the tests must see it named for.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from core.maths import catalogue, tree
from core.maths.equivalence import is_statement, overlap
from core.maths.equivalence.statements import gap
from core.maths.notation import parse
from core.maths.numeric import agree, holds_at
from core.maths.tree import Node, Num, Relation
from core.maths.working.patterns import rewrites, term_by_term, uniform
from core.maths.working.shapes import CONSTANTS, holds, is_answer, letters

MOST_REWRITES = 24
USUAL_RANK = 5


@dataclass(frozen=True)
class Misconception:
    id: str
    say: str
    rules: tuple[tuple[Node, Node], ...]  # each a pattern, and what is wrongly made of it
    examples: tuple[str, ...]  # the same slip on other numbers

    def results(self, node: Node) -> Iterator[Node]:
        """Yield what a student who holds this rule might write next."""
        for pattern, result in self.rules:
            yield from islice(dict.fromkeys(rewrites(node, pattern, result)), MOST_REWRITES)


@cache
def misconceptions() -> dict[str, Misconception]:
    """Load the topics' tables, in the order in which they are tried."""
    table = catalogue.entries("misconceptions")
    return {
        name: Misconception(
            name,
            entry["say"],
            tuple(map(_rule, entry.get("rules", ()))),
            tuple(entry.get("examples", ())),
        )
        for name, entry in sorted(table.items(), key=lambda item: item[1].get("rank", USUAL_RANK))
    }


def _rule(text: str) -> tuple[Node, Node]:
    pattern, result = (uniform(parse(side, calculus=True)) for side in text.split(" -> "))
    return pattern, result


def explaining(sources: Iterable[Node], written: Node) -> Misconception | None:
    """Find a wrong rule that turns one of the sources into what was written."""
    for source in dict.fromkeys(sources):
        if is_statement(source) != is_statement(written):
            continue
        is_written, start = _test_for(source, written), term_by_term(uniform(source))
        for misconception in misconceptions().values():
            if any(map(is_written, misconception.results(start))):
                return misconception
    return None


def _test_for(source: Node, written: Node) -> Callable[[Node], bool]:
    if not is_statement(written):
        if agree(source, written) is not False:
            return lambda _: False
        if any(isinstance(part, tree.Integral) and not part.low for part in tree.walk(source)):
            written = tree.substitute(written, dict.fromkeys(CONSTANTS - letters(source), Num("0")))
        return lambda result: bool(agree(result, written))
    change = overlap(source, written)

    def is_written(result: Node) -> bool:
        # The points at which the line went wrong rule out most results cheaply.
        if change.gained is not None and not holds_at(result, change.gained):
            return False
        if change.lost is not None and holds_at(result, change.lost):
            return False
        if change.same is not False or not _has_same_terms(result, written):
            return False
        return bool(overlap(result, written).same)

    return is_written


def _has_same_terms(result: Node, written: Node) -> bool:
    """Rule out an unsolved line that only happens to have the same solutions."""
    if not (isinstance(result, Relation) and isinstance(written, Relation)):
        return True
    is_cleared = holds(result, (tree.Call, tree.Div)) and not holds(written, (tree.Call, tree.Div))
    if is_cleared or is_answer(written):
        return True
    ours, theirs = gap(result), gap(written)
    return bool(agree(ours, theirs) or agree(ours, tree.Neg(theirs)))
