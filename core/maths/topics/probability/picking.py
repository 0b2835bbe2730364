"""Picks from a bag or a pack, with or without putting back, by a tree."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product

from core.maths.build import ONE, numeral, times, total
from core.maths.composing import Working
from core.maths.diagrams import Diagram, Label, Stroke
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Ask, Claim, Solution
from core.maths.task import Task
from core.maths.topics.probability import rules
from core.maths.topics.probability.counting import whole
from core.maths.tree import Add, Div, Neg, Node, children, equation

MOST_PICKS, MOST_BRANCHES, MOST_WRITTEN, MOST_DRAWN = 6, 4096, 6, 9
Path = tuple[str, ...]
# An event -> whether some picks fit it, given the kinds that it names and its number.
EVENTS: dict[str, Callable[[Path, Path, int], bool]] = {
    "all": lambda path, kinds, _: set(path) <= set(kinds),
    "none": lambda path, kinds, _: set(path).isdisjoint(kinds),
    "exactly": lambda path, kinds, n: sum(pick in kinds for pick in path) == n,
    "at least": lambda path, kinds, n: sum(pick in kinds for pick in path) >= n,
    "at most": lambda path, kinds, n: sum(pick in kinds for pick in path) <= n,
    "in order": lambda path, kinds, _: path == kinds,
    "in any order": lambda path, kinds, _: sorted(path) == sorted(kinds),
    "the same": lambda path, *_: len(set(path)) == 1,
    "different": lambda path, *_: len(set(path)) == len(path),
}


def picks(task: Task) -> Solution:
    bag = {plain(k): whole(n, 0, 10**6) for k, n in map(children, task.slots("contents"))}
    count, kinds = whole(task.slot("picks"), 1, MOST_PICKS), tuple(map(plain, task.slots("kinds")))
    replaced, event = task.choice("put_back") == "with", task.choice("event") or "all"
    number = whole(task.optional("number") or ONE)
    if not set(kinds) <= bag.keys() or sum(bag.values()) < (1 if replaced else count):
        raise CannotSolve("The bag doesn't hold that.")
    if len(bag) ** count > MOST_BRANCHES:
        raise CannotSolve("That tree has too many branches for me.")

    def fits(path: Path) -> bool:
        return EVENTS[event](path, kinds, number)

    branches = {path: _chances(bag, path, replaced) for path in product(bag, repeat=count)}
    live = [path for path, chances in branches.items() if all(top > 0 for top, _ in chances)]
    wanted, others = [p for p in live if fits(p)], [p for p in live if not fits(p)]
    working = Working()
    ask = Ask("How many are there to pick from altogether?", (numeral(sum(bag.values())),))
    working.work_out(rules.OUTCOMES, "Count them all", total(map(numeral, bag.values())), ask=ask)
    by_complement = count > 1 and 0 < len(others) < len(wanted) - 1
    shown = others if by_complement else wanted
    line = total(_branch(working, path, branches[path], len(shown)) for path in shown)
    if by_complement:
        found = working.work_out(
            rules.COMPLEMENT,
            "Those are the ways not to, so take them from 1",
            Add((ONE, Neg(line))),
        )
    elif count == 1:
        found = working.work_out(
            rules.SHARE, "Write those that fit as a fraction of them all", line
        )
    else:
        found = working.work_out(
            rules.ADD_BRANCHES,
            "Add the branches that fit" if shown[1:] else "Only that branch fits",
            line,
        )
    agreed = _by_counting(bag, count, replaced, fits) == found.answer
    return working.finish(
        found.answer,
        found.shown,
        "combined_events" if count > 1 else "probability",
        agreed,
        "counting the selections",
        diagram=_tree(branches, count) if count > 1 and len(branches) <= MOST_DRAWN else None,
    )


def _chances(bag: dict[str, int], path: Path, replaced: bool) -> list[tuple[int, int]]:
    gone = [() if replaced else path[:at] for at in range(len(path))]
    size = sum(bag.values())
    return [
        (bag[pick] - out.count(pick), size - len(out)) for pick, out in zip(path, gone, strict=True)
    ]


def _branch(working: Working, path: Path, chances: list[tuple[int, int]], among: int) -> Node:
    line = times(*(Div(numeral(top), numeral(bottom)) for top, bottom in chances))
    if len(path) == 1:
        return line
    # Left uncancelled, so that the branches share a denominator.
    above, below = (numeral(math.prod(column)) for column in zip(*chances, strict=True))
    value = Div(above, below)
    if among <= MOST_WRITTEN:
        say = f"Multiply along the branch {', '.join(path)}"
        ask = Ask(f"What is the chance that the first pick is {path[0]}?", (next(children(line)),))
        working.write(rules.BRANCH, say, equation(line, value), Claim.FACT, ask=ask)
    return value


def _by_counting(
    bag: dict[str, int], count: int, replaced: bool, fits: Callable[[Path], bool]
) -> Fraction:
    """Count hands, with no tree: each hand's orders are equally likely."""
    chance, size = Fraction(), sum(bag.values())
    for hand in combinations_with_replacement(bag, count):
        held = Counter(hand)
        orders = set(permutations(hand))
        if replaced:
            of_hand = Fraction(
                len(orders) * math.prod(bag[k] ** n for k, n in held.items()), size**count
            )
        else:
            of_hand = Fraction(
                math.prod(math.comb(bag[k], n) for k, n in held.items()), math.comb(size, count)
            )
        chance += of_hand * Fraction(sum(map(fits, orders)), len(orders))
    return chance


def _tree(branches: dict[Path, list[tuple[int, int]]], count: int) -> Diagram:
    """Draw each pick's chances. The leaves are a unit apart."""
    paths, across = list(branches), max(3.0, 0.75 * len(branches))
    strokes, labels = [], []

    def height(start: Sequence[str]) -> float:
        rows = [n for n, path in enumerate(paths) if path[: len(start)] == tuple(start)]
        return -sum(rows) / len(rows)

    for start, chances in {
        p[:n]: c for p, c in branches.items() for n in range(1, count + 1)
    }.items():
        if all(top > 0 for top, _ in chances[: len(start) - 1]):
            depth, (top, bottom) = len(start), chances[len(start) - 1]
            left = ((depth - 1) * across + 0.22 * across * (depth > 1), height(start[:-1]))
            right = (depth * across, height(start))
            strokes.append(Stroke((left, right), "thin"))
            middle = (0.4 * left[0] + 0.6 * right[0], 0.4 * left[1] + 0.6 * right[1])
            side = 1 if right[1] >= left[1] else -1
            labels += [Label(right, start[-1], (1, 0)), Label(middle, f"{top}/{bottom}", (0, side))]
    return Diagram(
        "A tree diagram of the picks, with the chance on each branch", tuple(strokes), tuple(labels)
    )
