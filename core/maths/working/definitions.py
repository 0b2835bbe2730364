"""Lines that give something a name, and names that working takes for granted."""

from core.maths import tree
from core.maths.equivalence import is_statement
from core.maths.tree import Apply, Derivative, Node, Relation, Var
from core.maths.working.chains import link
from core.maths.working.context import Context
from core.maths.working.findings import Finding, Verdict, Written
from core.maths.working.lines import Line
from core.maths.working.names import implicit_slope
from core.maths.working.phrases import Cue
from core.maths.working.shapes import letters
from core.maths.working.solving import Solving


def is_definition(context: Context, name: Node, meaning: Node, later: list[Node]) -> bool:
    """Tell u = x², which names something, from y = 2x + 1, which may be the problem itself."""
    if not context.names.can_define(name, meaning):
        return False
    if isinstance(name, Apply):
        return True
    if context.variable:
        return name != context.variable and name not in context.solving.unknowns
    if name in context.seen:
        return not letters(meaning) and not context.solving.argument and bool(context.main)
    is_solved_below = any(is_statement(node) and letters(node) == {name} for node in later[:1])
    return bool(context.seen) or not (letters(meaning) or is_solved_below)


def define(context: Context, name: Node, meaning: Node, line: Line, is_last: bool) -> Finding:
    """Record a name. If its derivative was given earlier, the two must fit."""
    names = context.names
    new = Written(line.number, names.resolve(meaning))
    context.names = names.defining(name, meaning)
    for slope, given in names.meanings.items():
        if isinstance(slope, Derivative) and slope.body == name and slope.order == 1:
            integral = names.resolve(tree.Integral(given, slope.variable))
            context.start_chain(Written(line.number, integral), name)
            return link(context, new, line)
    context.start_chain(new, name)
    is_choice = Cue.NAMES in line.cues or context.variable or not context.is_under_way
    return Verdict.GIVEN if is_choice and not is_last else Verdict.UNREAD


def name_function(context: Context, asked: Node) -> None:
    """Let y and f(x) stand for what is being differentiated, as they do in every textbook."""
    if isinstance(asked, Derivative):
        for name in (Var("y"), Apply("f", (asked.variable,))):
            if context.names.can_define(name, asked.body) and name != asked.variable:
                context.names = context.names.defining(name, asked.body)


def name_implicit_slope(context: Context, node: Node) -> None:
    """On meeting dy/dx after a curve in x and y, work out what it must be on that curve."""
    curve = context.solving.argument.known if context.solving.argument else None
    for part in tree.walk(node):
        match curve, part:
            case Relation(_, ("=",)), Derivative(Var() as y, x, 1):
                if letters(curve) >= {x, y} and not context.names.knows(part):
                    context.names = context.names.defining(part, implicit_slope(curve, part))
                    context.solving = Solving(context.solving.complex_numbers, curve=curve)
