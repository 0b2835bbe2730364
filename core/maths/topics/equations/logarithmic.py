"""Equations with the unknown in a logarithm."""

import sympy as sp

from core.maths.build import ONE, all_terms, contains, over, product_minus_first, raised
from core.maths.notation import plain
from core.maths.topics.equations import rules
from core.maths.topics.equations.exponential import E, common_base, exponent_of, logarithm
from core.maths.topics.equations.linear import add_to_sides, is_only_inside, isolate
from core.maths.topics.equations.lines import calls, degree, gap
from core.maths.topics.equations.tidying import expand_brackets, finished, multiply_through
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Call, Div, Node, Pow, equation, substitute, variables, walk

LOGS = ("ln", "log")


def base_of(log: Call) -> Node:
    """Find a logarithm's base."""
    return log.args[1] if log.name == "log" else E


def undo_logarithm(work: Work) -> bool:
    """Get a lone logarithm on its own, and write the line in exponential form."""
    logs = calls(work.line, LOGS, work.unknown)
    if not logs or not is_only_inside(work, logs[0]) or degree(work.line, logs[0]) != 1:
        return False
    if isolate(work, logs[0]):
        _exponentiate(work)
    return True


def _exponentiate(work: Work) -> None:
    left, right = work.relation.sides
    assert isinstance(left, Call)
    if isinstance(right, Call) and right.name in LOGS and base_of(right) == base_of(left):
        say = "Equal logs to the same base have equal insides"
        work.go(rules.UNDO_LOG, say, equation(left.args[0], right.args[0]))
        return
    power = Pow(base_of(left), right)
    work.go(rules.UNDO_LOG, "Write it in exponential form", equation(left.args[0], power))
    if not variables(power) and (value := sp.simplify(work.exact(power))).is_Rational:
        worked = equation(left.args[0], finished(work, View(work), value))
        work.go(rules.SIMPLIFY, f"Work out {plain(power)}", worked)


def combine_logarithms(work: Work) -> bool:
    """Combine logs to one base into at most one on each side, and then remove them."""
    varying = calls(work.line, LOGS, work.unknown)
    if len({base_of(log) for log in varying}) != 1:
        return False
    base = base_of(varying[0])
    outer = [log for log in _logs_to(base, work.line) if not _is_nested(log, varying)]
    view = View(work, *outer)
    letters = {view.value(log): log for log in outer}
    value = sp.expand(view.value(gap(work.relation)))
    rest = value.subs(dict.fromkeys(letters, 0))
    is_linear = all(value.diff(letter).is_Rational for letter in letters)
    if not is_linear or not any(work.varies(log) and value.has(k) for k, log in letters.items()):
        return False
    if view.varies(rest) or any(degree(work.line, log) != 1 for log in outer):
        return False
    if all(work.varies(log) for log in outer) and len(outer) == 1:
        return False
    if not all(value.diff(letter).is_Integer for letter in letters):
        multiply_through(work, view)
    expand_brackets(work, view)
    _separate_logs(work, view, letters)
    combined = [_combined(view, side, letters, base) for side in work.relation.sides]
    work.go(rules.LOG_LAWS, "Use the laws of logs to combine them", equation(*combined))
    _exponentiate(work)
    return True


def _logs_to(base: Node, node: Node) -> list[Call]:
    logs = (part for part in walk(node) if isinstance(part, Call) and part.name in LOGS)
    return list(dict.fromkeys(log for log in logs if base_of(log) == base))


def _is_nested(log: Call, others: list[Call]) -> bool:
    return any(other != log and contains(other, log) for other in others)


def _separate_logs(work: Work, view: View, letters: dict[sp.Symbol, Call]) -> None:
    """Unless each side is made of logs, get the logs on the left and the rest on the right."""
    left, right = (sp.expand(view.value(side)) for side in work.relation.sides)
    left_rest, right_rest = (side.subs(dict.fromkeys(letters, 0)) for side in (left, right))
    if left_rest == right_rest == 0 and left != 0:
        return
    if left == left_rest:
        work.go(rules.SWAP, "Swap the sides", equation(*work.relation.sides[::-1]))
    else:
        add_to_sides(work, view, right_rest - right)
    left = sp.expand(view.value(work.relation.sides[0]))
    add_to_sides(work, view, -left.subs(dict.fromkeys(letters, 0)))


def _combined(view: View, side: Node, letters: dict[sp.Symbol, Call], base: Node) -> Node:
    sizes = [
        (log.args[0], size)
        for term in all_terms(side)
        for letter, log in letters.items()
        if (size := view.value(term).diff(letter))
    ]
    if not sizes:
        return side
    top = [raised(inside, view.node(size)) for inside, size in sizes if size > 0]
    bottom = [raised(inside, view.node(-size)) for inside, size in sizes if size < 0]
    return logarithm(over(product_minus_first(top), product_minus_first(bottom)), base)


def change_base(work: Work) -> bool:
    """Give all the logarithms one base: log₄ x → (log₂ x)/2, and log_x 2 → 1/log₂ x."""
    logs = calls(work.line, LOGS, work.unknown)
    if len({base_of(log) for log in logs}) < 2:
        return False
    fixed = [work.exact(log.args[0] if work.varies(base_of(log)) else base_of(log)) for log in logs]
    if not all(value.is_number for value in fixed):
        return False
    shared = common_base(fixed)
    base = work.write(shared) if shared else E

    def in_base(node: Node) -> Node:
        if work.varies(node) or not shared:
            return ONE if node == base else logarithm(node, base)
        return work.write(exponent_of(work.exact(node)))

    changed: dict[Node, Node] = {
        log: over(in_base(log.args[0]), in_base(base_of(log))) for log in logs
    }
    say = f"Change every log to base {plain(base)}"
    work.go(rules.CHANGE_BASE, say, substitute(work.line, changed))
    return True


def expand_logarithms(work: Work) -> bool:
    """Write log x³ as 3 log x, where log x is already in the line and so x is positive."""
    logs = calls(work.line, LOGS, work.unknown)
    changed: dict[Node, Node] = {}
    for log in logs:
        match log.args[0]:
            case Pow(inner, times) if logarithm(inner, base_of(log)) in logs:
                changed[log] = product_minus_first([times, logarithm(inner, base_of(log))])
            case Call("sqrt", (inner,)):
                changed[log] = Div(logarithm(inner, base_of(log)), work.write(sp.Integer(2)))
    work.go(rules.LOG_LAWS, "Bring the powers to the front", substitute(work.line, changed))
    return bool(changed)
