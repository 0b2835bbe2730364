"""Solves one link of a plan, and writes its steps: formula, numbers in, solve."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

import sympy as sp

from core.maths.build import TWO, both, root, times
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.situations import rules
from core.maths.situations.planning import Link
from core.maths.situations.values import exactly, in_working
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.tree import (
    Call,
    Const,
    Mul,
    Node,
    Pow,
    Relation,
    Var,
    children,
    equation,
    map_children,
    substitute,
    variables,
    walk,
)

Values = dict[Node, sp.Expr]  # by letter, and π if the question gives it a value
MOST_ARITHMETIC = 2  # more steps than this are folded into one, which "why?" opens up
_INVERSES = {"sin": sp.asin, "cos": sp.acos, "tan": sp.atan}


def roots(link: Link, known: Values) -> Iterator[Values]:
    """Yield each real solution. An angle is between 0° and 180°."""
    lines = [relation.line for relation in link.relations]
    wave = _wave_of(link)
    unknowns = [to_sympy(letter) for letter in link.unknowns]
    numbers = {to_sympy(letter): value for letter, value in known.items() if letter != Const("pi")}
    if Const("pi") in known:
        lines = [substitute(line, {Const("pi"): from_sympy(known[Const("pi")])}) for line in lines]
    if wave:
        lines = [substitute(line, {wave: link.unknowns[0]}) for line in lines]
    sides = ([to_sympy(side).xreplace(numbers) for side in children(line)] for line in lines)
    for found in _solved([left - right for left, right in sides], unknowns):
        values = [found.get(unknown) for unknown in unknowns]
        if all(value is not None and value.is_number and value.evalf().is_real for value in values):
            for each in _angles(wave.name, values[0]) if wave else [values]:
                yield dict(zip(link.unknowns, map(_tidied, each), strict=True))


def _solved(gaps: list[sp.Expr], unknowns: list[sp.Symbol]) -> list[dict[sp.Symbol, sp.Expr]]:
    """Solve with a letter for each awkward constant, on which SymPy would spend seconds."""
    awkward = {c for gap in gaps for c in gap.atoms(sp.Function) if c.is_number}
    letters = {constant: sp.Dummy() for constant in awkward}
    back = {letter: constant for constant, letter in letters.items()}
    gaps = [gap.xreplace(letters) for gap in gaps]
    found = sp.solve(gaps, unknowns, dict=True, simplify=False, check=False)
    return [{x: value.xreplace(back) for x, value in each.items()} for each in found]


def _tidied(value: sp.Expr) -> sp.Expr:
    return value if value.atoms(sp.Function) else min(value, sp.expand(value), key=sp.count_ops)


def _wave_of(link: Link) -> Call | None:
    """Find the sin C° that holds the one unknown."""
    parts = (part for relation in link.relations for part in walk(relation.line))
    waves = (part for part in parts if isinstance(part, Call) and part.name in _INVERSES)
    return next((wave for wave in waves if tuple(variables(wave)) == link.unknowns), None)


def _angles(name: str, ratio: sp.Expr) -> list[list[sp.Expr]]:
    first = _INVERSES[name](ratio) * 180 / sp.pi
    if not first.evalf().is_real:
        return []
    other = {"sin": 180 - first, "tan": 180 + first}.get(name, first)
    return [[angle] for angle in dict.fromkeys((first, other)) if 0 < angle.evalf() < 180]


def explain(
    working: Working, link: Link, known: Values, found: Values, limits: Sequence[Node]
) -> None:
    """Write the steps to values that are already found."""
    for relation in link.relations:
        if relation.of:
            working.write(relation.rule, f"Use the formula for {relation.of}", relation.line)
        else:
            working.write(rules.TRANSLATE, "Write what you are told as an equation", relation.line)
    used = {n: v for n, v in known.items() if any(n in walk(r.line) for r in link.relations)}
    shown: dict[Node, Node] = {letter: in_working(value) for letter, value in used.items()}
    lines = [with_numbers(relation.line, shown) for relation in link.relations]
    pairs = [plain(equation(*pair)) for pair in shown.items()]
    say = f"Put in {in_words(pairs)}" if pairs else "Take the equations together"
    has_function = any(isinstance(p, Call) and p.name in _INVERSES for p in walk(both(lines)))
    if all(map(exactly, [*used.values(), *found.values()])) and not (
        has_function or _is_raised(link)
    ):
        with suppress(CannotSolve):
            trial = Working(working.steps[-1:])
            _exactly(trial, say, lines, link.unknowns, limits)
            working.steps += trial.steps[1:]
            return
    working.write(rules.PUT_IN, say, both(lines))
    _by_calculator(working, link, shown, found)


def _is_raised(link: Link) -> bool:
    """Tell whether the unknown is there once, to a power, so that one root gives it."""
    parts = [part for relation in link.relations for part in walk(relation.line)]
    powers = [part for part in parts if isinstance(part, Pow) and part.base in link.unknowns]
    return len(link.unknowns) == len(powers) == parts.count(link.unknowns[0]) == 1


def with_numbers(line: Node, values: Mapping[Node, Node]) -> Node:
    """Put numbers in, with the times signs that they then need: lw becomes 8 × 5."""
    if line in values:
        return values[line]
    filled = map_children(line, lambda part: with_numbers(part, values))
    if isinstance(line, Mul) and isinstance(filled, Mul):
        later = (f.base if isinstance(f, Pow) else f for f in line.factors[1:])
        if any(factor in values for factor in later):
            return times(*filled.factors)
    return filled


def _exactly(
    working: Working, say: str, lines: list[Node], unknowns: Sequence[Var], limits: Sequence[Node]
) -> None:
    left, right = children(lines[0])
    if [left] == list(unknowns) and not variables(right):
        start = len(working.steps) + 1
        working.work_out(rules.PUT_IN, say, right, left)
        if len(arithmetic := working.steps[start:]) > MOST_ARITHMETIC:
            del working.steps[start:]
            working.write(rules.WORK_OUT, "Work it out", arithmetic[-1].after, detail=arithmetic)
        return
    working.write(rules.PUT_IN, say, both(lines))
    working.solve(lines, unknowns, [each for each in limits if set(variables(each)) <= {*unknowns}])


def _by_calculator(working: Working, link: Link, shown: Mapping[Node, Node], found: Values) -> None:
    subject = _wave_of(link) or link.unknowns[0]
    line = link.relations[0].line
    is_buried = len(link.unknowns) == 1 and next(children(line)) != subject
    if is_buried and (formula := _rearranged(line, subject)):
        say = f"Get {plain(subject)} on its own"
        working.write(rules.REARRANGE, say, equation(subject, with_numbers(formula, shown)))
    results = [
        Relation((letter, in_working(value)), ("=" if exactly(value) else "~",))
        for letter, value in found.items()
    ]
    say = "Work it out" if isinstance(subject, Var) else f"Use the inverse of {subject.name}"
    working.write(rules.CALCULATE, say, both(results))


def _rearranged(line: Node, subject: Node) -> Node | None:
    """Make something the subject of a formula, whose letters are all positive."""
    first, second = children(line)
    if first == Pow(subject, TWO):
        return root(second)
    parts = [part for part in walk(line) if isinstance(part, Call) and part.name in _INVERSES]
    names: dict[Node, Node] = {part: Var(f"w_{n}") for n, part in enumerate(dict.fromkeys(parts))}
    left, right = (to_sympy(substitute(side, names)) for side in children(line))
    positive = {s: sp.Symbol(s.name, positive=True) for s in (left - right).free_symbols}
    unknown = positive[to_sympy(names.get(subject, subject))]
    found = sp.solve((left - right).xreplace(positive), unknown)
    found = [each for each in found if not each.could_extract_minus_sign()] or found
    back: dict[Node, Node] = {letter: part for part, letter in names.items()}
    return substitute(from_sympy(found[0]), back) if len(found) == 1 else None
