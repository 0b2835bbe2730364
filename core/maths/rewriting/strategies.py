"""Which moves to try, and in what order, to simplify or to expand."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from core.maths.build import IMAGINARY_UNIT, base_and_index, integer, terms_of, value_of
from core.maths.notation import plain
from core.maths.rewriting import (
    angles,
    arithmetic,
    identities,
    logs,
    powers,
    quotients,
    roots,
    rules,
    sums,
)
from core.maths.rewriting.driver import Change, Lost, Move, rewrite
from core.maths.rewriting.powers import Positive
from core.maths.rewriting.terms import neatened
from core.maths.steps import Claim, Trail
from core.maths.symbolic import from_sympy
from core.maths.tree import Add, Call, Div, Node, Pow, variables, walk

LARGEST_POWER_TO_EXPAND = 5  # when simplifying; (x + 1)²⁰ is simpler as it stands
NOT_WORKED_OUT = ("sqrt", "root", "degrees", "log", *angles.RATIOS, *angles.INVERSES)
HOW_TO_WORK_OUT = {
    "abs": "Take the distance from zero",
    "floor": "Round down to a whole number",
    "ceil": "Round up to a whole number",
    "conj": "Change the sign of the imaginary part",
    "re": "Take the real part",
    "im": "Take the imaginary part",
    "mod": "Take the remainder",
}


def known_value(node: Node) -> Change | None:
    """|−4| → 4"""
    if not isinstance(node, Call) or node.name in NOT_WORKED_OUT or variables(node):
        return None
    value = value_of(node)
    if node.name == "abs" and not value_of(node.args[0]).is_real:
        squares = (
            Pow(from_sympy(part), from_sympy(2)) for part in value_of(node.args[0]).as_real_imag()
        )
        return Change(Call("sqrt", (Add(tuple(squares)),)), "Use |a + bi| = √(a² + b²)")
    after = from_sympy(value)
    unchanged = any(isinstance(part, Call) and part.name == node.name for part in walk(after))
    if unchanged or not value.is_finite or (node.name in ("exp", "ln") and not value.is_Rational):
        return None
    return Change(after, HOW_TO_WORK_OUT.get(node.name, f"Work out {plain(node)}"))


MULTIPLY_OUT = Move(rules.EXPAND, "Multiply out the brackets", sums.expand)
MULTIPLY_SURDS = Move(rules.EXPAND, "Multiply out the brackets", sums.expand_surds)
SPLIT = Move(rules.SPLIT_FRACTION, "Divide each term separately", sums.split_fraction)
POSITIVE_INDICES = Move(
    rules.SPECIAL_INDEX, "Write it with positive indices", powers.positive_indices, eager=True
)
HALF_ANGLE = Move(rules.COMPOUND_ANGLE, "Use the half-angle formulae", angles.half_angle)
EXPAND_ANGLES = Move(rules.COMPOUND_ANGLE, "Expand the compound angles", angles.expand_angle)
IN_SINES = Move(rules.TRIG_RATIOS, "Write it in terms of sin and cos", identities.in_sines, True)
NAME_RATIOS = Move(rules.TRIG_RATIOS, "Write each ratio by its name", identities.name_ratios)
PYTHAGORAS, CONTRACT_ANGLES = (
    Move(rules.TRIG_IDENTITY, "Use the identities", partial(identities.use_identity, table))
    for table in (identities.PYTHAGOREAN, identities.COMPOUND)
)
SWAP_SQUARES = tuple(
    Move(rules.TRIG_IDENTITY, "Use sin²A + cos²A = 1", partial(identities.swap_square, name), True)
    for name in ("sin", "cos")
)
FUNCTIONS = (
    Move(rules.KNOWN_VALUE, "Work out each value", known_value),
    Move(rules.LOG_VALUE, "Logarithms and powers undo each other", logs.undo, eager=True),
    Move(rules.LOG_VALUE, "Work out the logarithms", logs.log_value),
    Move(rules.ADD, "Work out the angles", angles.combine_degrees),
    Move(rules.IMAGINARY, "Use Euler's formula", angles.euler),
    Move(
        rules.REFERENCE_ANGLE, "Use the reference angles, with their signs", angles.reference_angle
    ),
    Move(rules.REFERENCE_ANGLE, "Use the symmetry of each ratio", angles.symmetry),
    Move(rules.TRIG_RATIOS, "Write each as a reciprocal", angles.reciprocal_ratio),
    Move(rules.EXACT_VALUE, "Use the exact values", angles.exact_value),
    Move(rules.COMPOUND_ANGLE, "Use the addition formulae", angles.split_angle),
    HALF_ANGLE,
    Move(rules.COMPOUND_ANGLE, "Expand the compound angles", angles.expand_known_angle),
)
SUMS = (
    Move(rules.REMOVE_BRACKETS, "Remove the brackets", sums.remove_brackets),
    Move(rules.EXPAND, "Multiply out the brackets", sums.expand_terms),
    Move(rules.COLLECT, "Collect like terms", sums.collect),
)
FRACTIONS = (
    Move(rules.ADD_FRACTIONS, "Write it as a single fraction", quotients.one_fraction, eager=True),
    Move(rules.CLEAR_FRACTIONS, "Clear the small fractions", quotients.clear_fractions),
    Move(rules.CANCEL, "Cancel the common factors", quotients.divide_out),
    Move(rules.FACTORISE_FRACTION, "Factorise the top and bottom", quotients.factorise_to_cancel),
    Move(rules.FACTORISE_FRACTION, "Factorise the denominators", quotients.factorise_denominators),
    Move(rules.COMMON_DENOMINATOR, "Use common denominators", quotients.common_denominator),
    Move(rules.LOG_LAWS, "Use the laws of logarithms", logs.combine_logs),
)


def _term_moves(positive: Positive, brackets: Move) -> tuple[Move, ...]:
    """List the moves that work out numbers and tidy products, with a way to treat brackets."""
    return (
        Move(rules.INDEX_LAWS, "Use the laws of indices", powers.same_number_base, eager=True),
        *arithmetic.MOVES,
        *FUNCTIONS,
        Move(rules.SPECIAL_INDEX, "Simplify the indices of 0 and 1", powers.trivial_index),
        Move(rules.IMAGINARY, "Simplify the powers of i", powers.powers_of_i, eager=True),
        Move(rules.IMAGINARY, "Deal with the minus under each root", roots.root_of_negative),
        Move(rules.COMBINE_ROOTS, "Work out the powers of roots", roots.power_of_root, eager=True),
        Move(
            rules.COMBINE_ROOTS,
            "Divide under one root",
            partial(roots.divide_roots, positive),
            True,
        ),
        Move(rules.SIMPLIFY_ROOT, "Simplify each root", partial(roots.simplify_root, positive)),
        Move(rules.SIMPLIFY_ROOT, "Spot the perfect squares", roots.denest),
        Move(rules.KNOWN_VALUE, "Drop the modulus signs", partial(powers.drop_bars, positive)),
        Move(
            rules.POWER_OF_PRODUCT,
            "Work out the powers",
            partial(powers.power_of_product, positive),
        ),
        Move(rules.COMBINE_ROOTS, "Multiply the roots", partial(roots.multiply_roots, positive)),
        Move(
            rules.RECIPROCAL, "To divide by a fraction, multiply by its reciprocal", quotients.flip
        ),
        brackets,
        Move(rules.INDEX_LAWS, "Simplify each product", powers.combine_factors),
    )


def expanding(node: Node, positive: Positive = frozenset()) -> Trail:
    """Multiply out every bracket and collect like terms. Raises Lost if that is too long."""
    trail = Trail(node)
    rewrite(trail, (*_term_moves(positive, MULTIPLY_OUT), *SUMS, SPLIT))
    return _finished(trail)


def expanding_functions(node: Node, positive: Positive = frozenset()) -> Trail:
    """Expand logarithms and compound angles as well as brackets."""
    trail = Trail(node)
    log_laws = Move(rules.LOG_LAWS, "Use the laws of logarithms", logs.expand_log, eager=True)
    undo = Move(rules.LOG_VALUE, "Logarithms and powers undo each other", logs.undo, eager=True)
    moves = (undo, log_laws, *_term_moves(positive, MULTIPLY_OUT), EXPAND_ANGLES, *SUMS, SPLIT)
    rewrite(trail, moves)
    return _finished(trail)


def simplifying(
    node: Node,
    positive: Positive = frozenset(),
    *,
    every_root: bool = False,
    half_angles: bool = False,
) -> Trail:
    """Work out and simplify all that can be. Raises Lost if the moves do not settle.

    `every_root` clears a denominator even of roots such as √(x + 1).
    """
    tidying = _term_moves(positive, MULTIPLY_OUT if _is_small_polynomial(node) else MULTIPLY_SURDS)
    moves = [
        *(move for move in tidying if not (half_angles and move.apply is angles.split_angle)),
        *SUMS,
        *FRACTIONS,
        Move(
            rules.RATIONALISE,
            "Rationalise the denominators",
            partial(roots.rationalise, every_root),
        ),
    ]
    trail = Trail(node)
    rewrite(trail, moves)
    moves.append(POSITIVE_INDICES)
    rewrite(trail, moves)
    if identities.angles_in(trail.line):
        trail = min(
            _with_identities(node, trail, moves), key=lambda t: (_size(t.line), len(t.steps))
        )
    if IMAGINARY_UNIT in walk(trail.line) and not variables(trail.line):
        rewrite(trail, (*tidying, *SUMS, SPLIT))
    return _finished(trail)


def _is_small_polynomial(node: Node) -> bool:
    for part in filter(variables, walk(node)):
        base, index = base_and_index(part)
        if isinstance(part, Call) or (isinstance(part, Div) and variables(part.bottom)):
            return False
        count = integer(index)
        if (
            count is None
            or count < 0
            or (isinstance(base, Add) and count > LARGEST_POWER_TO_EXPAND)
        ):
            return False
    return True


def _with_identities(node: Node, tidied: Trail, moves: Sequence[Move]) -> Iterator[Trail]:
    """Try each usual plan of attack, as no single one suits every expression."""
    yield tidied
    fresh = Trail(node)
    plans: list[tuple[Trail, list[tuple[Move, ...]]]] = [
        (tidied, []),
        (fresh, [(PYTHAGORAS, IN_SINES)]),
        (fresh, [(PYTHAGORAS,), (IN_SINES, PYTHAGORAS)]),
        (tidied, [(PYTHAGORAS, MULTIPLY_OUT), (IN_SINES, PYTHAGORAS)]),
        (tidied, [(IN_SINES,), (PYTHAGORAS,)]),
        (tidied, [(IN_SINES, EXPAND_ANGLES, PYTHAGORAS)]),
        *((tidied, [(IN_SINES, EXPAND_ANGLES), (swap,)]) for swap in SWAP_SQUARES),
    ]
    for start, plan in plans:
        trail = Trail(start.line)
        trail.steps = list(start.steps)
        with suppress(Lost):
            for extra in (*plan, (PYTHAGORAS, CONTRACT_ANGLES), (PYTHAGORAS, NAME_RATIOS)):
                rewrite(trail, (*extra, *moves))
            yield trail


def _size(node: Node) -> int:
    return sum(1 for _ in walk(node))


def _finished(trail: Trail) -> Trail:
    """Put the terms in order, as a step of its own only if no other step can take it in."""
    line = neatened(trail.line)
    has_functions = any(isinstance(part, Call) for part in walk(line))
    if isinstance(line, Add) and (
        IMAGINARY_UNIT in walk(line) or (variables(line) and not has_functions)
    ):
        line = sums.in_order(terms_of(line))
    if trail.steps and trail.steps[-1].rule in (rules.COLLECT, rules.INDEX_LAWS):
        last = trail.steps.pop()
        trail.line = last.before
        trail.go(last.rule, last.say, line, last.claim, last.detail)
    elif plain(line) != plain(trail.line):
        trail.go(rules.ORDER, "Write it in the usual order", line, Claim.EQUAL)
    return trail
