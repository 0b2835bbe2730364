"""Follow a percentage that is built up in parts, where 10% = 8 means 10% of the whole."""

from core.maths import tree
from core.maths.figures import real
from core.maths.numeric import agree
from core.maths.tree import Add, Call, Div, Mul, Neg, Node, Num, Relation
from core.maths.working.context import Context
from core.maths.working.findings import Finding, Flaw, Verdict, Written
from core.maths.working.lines import Line
from core.maths.working.shapes import letters
from core.maths.working.values import Fit, fit


def wholes_in(node: Node) -> tuple[Node, ...]:
    """List what a percentage is taken of: the 80 of "15% of 80"."""
    products = (part.factors for part in tree.walk(node) if isinstance(part, Mul))
    pairs = (factors for factors in products if len(factors) == 2 and not letters(*factors))
    return tuple(b for pair in pairs for a, b in (pair, pair[::-1]) if _is_share(a))


def judge(context: Context, node: Node, line: Line, later: list[Node]) -> Finding | None:
    """Judge a line such as 5% = 8 ÷ 2 = 4; None for any other, and for 25% = 0.25."""
    if not (isinstance(node, Relation) and (parts := _share_and_amounts(node))):
        return None
    share, amounts = parts
    if not context.wholes:
        is_used = any(map(_share_and_amounts, later)) or context.facts
        if not is_used or (real(amounts[0]) or 0) <= 1 or not real(share):
            return None
        context.wholes = (Div(amounts[0], share),)
        context.start_chain(Written(line.number, amounts[-1]))
        return Verdict.GIVEN if all(agree(amounts[0], each) for each in amounts) else Verdict.UNREAD
    meanings = [Mul((share, whole), explicit=True) for whole in context.wholes]
    exact = next((each for each in meanings if agree(each, amounts[0])), meanings[0])
    context.main = context.main or context.chain
    context.start_chain(Written(line.number, exact))
    finding: Finding = Verdict.RIGHT
    for amount in amounts:
        found = Fit.ROUNDED if agree(exact, amount) else fit(exact, amount, line)
        if found is Fit.FAR:
            return Flaw("unequal", context.chain[-1], Written(line.number, amount))
        finding = finding if found is Fit.ROUNDED else Verdict.UNREAD
        context.chain += (Written(line.number, amount),)
    return finding


def _share_and_amounts(node: Node) -> tuple[Node, list[Node]] | None:
    if not isinstance(node, Relation) or letters(node) or not set(node.signs) <= {"=", "~"}:
        return None
    shares = [side for side in node.sides if _is_share(side)]
    amounts = [side for side in node.sides if side not in shares]
    if not (shares and amounts) or not all(agree(shares[0], each) for each in shares):
        return None
    # 3/4 = 75% and 0.75 × 100 = 75% only change how a number is written.
    is_a_result = node.sides[0] in amounts and not isinstance(node.sides[0], Num)
    return None if is_a_result or agree(shares[0], amounts[0]) else (shares[0], amounts)


def _is_share(node: Node) -> bool:
    match node:
        case Add(terms):
            return all(map(_is_share, terms))
        case Neg(inside):
            return _is_share(inside)
    return isinstance(node, Call) and node.name == "percent"
