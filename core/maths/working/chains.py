"""Follow a chain of expressions, each of which should equal the one before."""

from core.maths import tree
from core.maths.numeric import agree
from core.maths.tree import Derivative, Node, Var
from core.maths.working import shapes
from core.maths.working.context import Context
from core.maths.working.findings import Finding, Flaw, Verdict, Written
from core.maths.working.lines import Line
from core.maths.working.shapes import CONSTANTS, letters
from core.maths.working.values import Fit, fit


def link(context: Context, new: Written, line: Line) -> Finding:
    """Add an expression to the chain, which claims that it equals the one before."""
    chain = context.chain
    context.chain += (new,)
    if any(context.same(each.node, new.node) for each in dict.fromkeys((chain[-1], chain[0]))):
        return Verdict.RIGHT
    last = _comparable(context, chain, new.node)
    if last is None or context.same(last.node, new.node) is not False:
        return Verdict.UNREAD
    if letters(last.node) - letters(new.node) and shapes.is_instance(last.node, new.node):
        return Verdict.UNREAD
    fits = {fit(each.node, new.node, line) for each in (chain[0], last)}
    if Fit.ROUNDED in fits:
        return Verdict.RIGHT
    if Fit.NEAR in fits:
        return Verdict.UNREAD
    return Flaw("misrounded" if Fit.MISROUNDED in fits else "unequal", last, new)


def _comparable(context: Context, chain: tuple[Written, ...], new: Node) -> Written | None:
    """Find the latest link that has the same letters, passing any that were never explained."""
    for each in reversed(chain):
        if letters(new) - CONSTANTS <= set(tree.walk(each.node)):
            return each
    shares_letters = letters(new) & letters(chain[-1].node)
    return chain[-1] if shares_letters and not context.variable else None


def link_without_sign(context: Context, new: Written, line: Line, later: list[Node]) -> Finding:
    """Judge an expression that stands alone on a line, and so may be work at the side."""
    if context.main and context.same(context.main[0].node, new.node):
        context.chain, context.main, context.subject = (*context.main, new), (), None
        return Verdict.RIGHT
    follows_name = context.subject is not None and not context.main
    was_aside = context.subject is not None or bool(context.main)
    before = context.chain or context.main
    context.chain, context.subject = before, None
    finding = link(context, new, line)
    if follows_name and finding is not Verdict.RIGHT and later:
        context.start_chain(new)
        return Verdict.GIVEN
    if isinstance(finding, Flaw):
        breaks_habit = context.writes_equals and bool(later or not letters(new.node))
        if was_aside or breaks_habit or _may_be_aside(before[-1].node, new.node, later):
            context.chain, context.main = (new,), context.main or before
            return Verdict.UNREAD
    return finding


def rejoin(context: Context, new: Node) -> None:
    """Let "= ..." carry on from the chain above a "let u = ..." or a sum at the side."""
    if not context.main or (context.chain and context.same(context.chain[-1].node, new)):
        return
    if not context.chain or context.subject is not None or context.same(context.main[0].node, new):
        context.chain, context.main, context.subject = context.main, (), None


def _may_be_aside(before: Node, after: Node, later: list[Node]) -> bool:
    if isinstance(after, tree.Group | tree.Logic) and type(before) is not type(after):
        return True
    if _is_unannounced_calculus(before, after):
        return True
    if not later or (letters(before) and not any(agree(before, each) for each in later)):
        return False
    is_next_sum = isinstance(before, tree.Num) and not isinstance(after, tree.Num)
    is_one_term = any(agree(part, after) for part in list(tree.walk(before))[1:])
    return is_next_sum or is_one_term


def _is_unannounced_calculus(before: Node, after: Node) -> bool:
    both: set[Var] = letters(before) | (letters(after) - CONSTANTS)
    if len(both) != 1 or shapes.holds(before, shapes.CALCULUS) or not letters(after):
        return False
    (variable,) = both
    pairs = ((before, after), (after, before))
    return any(agree(Derivative(tree.Add((a,)), variable), b) for a, b in pairs)
