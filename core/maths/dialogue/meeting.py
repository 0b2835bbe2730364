"""Whether a reply meets a step: by its line, by a piece of it, or by the idea behind it."""

import re
from collections import Counter
from collections.abc import Iterator

from core.maths import tree
from core.maths.build import all_terms, integer, number, times, unsigned
from core.maths.dialogue import words
from core.maths.dialogue.asks import Prompt
from core.maths.dialogue.plan import Plan
from core.maths.dialogue.shapes import (
    Piece,
    alike,
    compound_parts,
    equal,
    holds_part,
    rewritten,
    smaller_pieces,
)
from core.maths.equivalence import is_statement, members
from core.maths.notation import plain
from core.maths.steps import Claim, Step
from core.maths.tree import Node, Relation, Var

_SPOKEN = {
    r"\bhalf(?: of| times)?\b": "(1/2)",
    r"\b(?:times|multiplied by|by(?<!divided by))\b": "×",
    r"\b(?:divided by|over)\b": "/",
    r"\bplus\b": "+",
    r"\bminus\b": "-",
    r" ?\bsquared\b": "^2",
    r" ?\bcubed\b": "^3",
    r"\b(?:equals|is|makes)\b": "=",
    r"\bthe\b": "",
}
_SPACED_LIST = re.compile(r"[\d.]+(?: +[\d.]+)+")
_PERCENT_IS = re.compile(r"([\d.]+ ?%) ?=")


def maths_of(text: str, step: Step) -> Node | None:
    """Read a reply as one piece of maths, though it be spoken: "length times width"."""
    letters = {v.name.lower(): v.name for v in tree.variables(tree.Group("list", _ends(step)))}
    for spoken, sign in _SPOKEN.items():
        text = re.sub(spoken, sign, text, flags=re.IGNORECASE)
    if _SPACED_LIST.fullmatch(text):
        text = ", ".join(text.split())
    if "x" not in letters:
        text = re.sub(r"(?<=[\d)]) ?x ?(?=[\d(])|(?<=\S) x (?=\S)", " × ", text)
    if is_formula(step):
        text = re.sub(r"\b[a-z]{4,}\b", lambda word: letters.get(word[0][0], word[0]), text)
        text = re.sub(r"^[a-zA-Z](?= ?=)", lambda name: letters.get(name[0].lower(), name[0]), text)
    if whole := _percent_of(step.before):  # "10% is 8"
        text = _PERCENT_IS.sub(lambda part: f"{part[1]} × {plain(whole)} =", text)
    text = re.sub(r"\b[a-z]{3,}\b", lambda word: _as_number(word[0]), text)
    return words.read(text.strip().lstrip("= ")) or words.read(re.sub(r"\band\b", ",", text))


def is_formula(step: Step) -> bool:
    """Spot a step that recalls a formula, such as A = lw."""
    line = step.after
    is_general = isinstance(line, Relation) and all(map(tree.variables, line.sides))
    is_new = set(tree.variables(line)) - set(tree.variables(step.before))
    return step.claim is Claim.ASIDE and is_general and bool(is_new or step.before == line)


def line_reached(reply: Node, plan: Plan, index: int, in_short: bool) -> int | None:
    """Find the step whose line a reply is. `in_short` lets a bare result stand for a line."""
    ahead = list(enumerate(plan.steps))[index:]
    for at, step in ahead:
        if alike(reply, step.after):
            return at
    for at, step in ahead if in_short or number(reply) is None else ():
        if any(alike(reply, each) or _rounds_to(each, reply) for each in _results(step.after)):
            return at
    for at, step in ahead if in_short else ():
        if step.claim is Claim.FACT and any(_is_recast(reply, r) for r in _results(step.after)):
            return at
    step = plan.steps[index]
    if is_formula(step) or (in_short and step.claim in (Claim.ASIDE, Claim.FACT)):
        value = _without_name(reply, step.after)
        if any(equal(value, each) for each in (step.after, *_results(step.after))):
            return index
    return None


def piece_met(reply: Node, step: Step) -> Piece | None:
    """Find the part of the line that a reply rightly works out: 3x − 6 for 3(x − 2)."""
    named = None
    if isinstance(reply, Relation) and reply.signs == ("=",) and equal(*reply.sides):
        named, reply = reply.sides
    own = [*rewritten(step.before, step.after), *smaller_pieces(step)]
    for old, new in own:
        if any(alike(reply, each) for each in (new, *([unsigned(new)] * (named is not None)))):
            return old, new
    if holds_part(step.before, reply):
        return None
    parts = (*(old for old, _ in own if old != step.before), *compound_parts(step.before))
    return next(((part, reply) for part in parts if equal(part, reply)), None)


def piece_ahead(reply: Node, plan: Plan, index: int) -> Piece | None:
    """Find a calculation in a line still to come that a reply rightly works out."""
    numbers = [part for given in plan.worked.task.given for part in tree.walk(given)]
    percents = [part for part in numbers if isinstance(part, tree.Call) and part.name == "percent"]
    wholes = [part for part in plan.worked.task.given if isinstance(part, tree.Num)]
    parts: list[Node] = [times(percent, whole) for percent in percents for whole in wholes]
    parts += (part for step in plan.steps[index:-1] for part in compound_parts(step.after))
    is_given = any(holds_part(given, reply) for given in plan.worked.task.given)
    worked_out = (part for part in parts if not tree.variables(part) and number(part) is None)
    return next(((part, reply) for part in worked_out if not is_given and equal(part, reply)), None)


def is_a_term(reply: Node, step: Step) -> bool:
    """Spot x² as a start on x² − 2x + 3x − 6."""
    is_new = bool(tree.variables(reply)) and not holds_part(step.before, reply)
    terms = all_terms(step.after) if isinstance(step.after, tree.Add) else ()
    return is_new and any(alike(reply, term) for term in terms)


def is_common_factor(reply: Node, step: Step) -> bool:
    """Spot 2 where 12/18 is to be cancelled."""
    factor = integer(reply) or 0
    fractions = (old for old, new in rewritten(step.before, step.after) if number(new) is not None)
    sizes = [[*map(integer, tree.children(old))] for old in fractions if isinstance(old, tree.Div)]
    return factor > 1 and any(all(n and n % factor == 0 for n in pair) for pair in sizes)


def idea_met(reply: Node, prompt: Prompt, step: Step) -> bool:
    """Say whether a reply is a small value that an ask wants, or points at the right part."""
    given = members(reply)
    wanted = [each for each in prompt.values if not _only_repeats(each, prompt)]
    for items in (given, [_without_let(each, step) for each in given]):
        if any(_are_same(items, list(each), prompt.is_exact) for each in wanted):
            return True
    singles = [each[0] for each in wanted if len(each) == 1]
    if len(given) > 1 and not prompt.is_exact and any(alike(given[0], one) for one in singles):
        values = [_value(one) for one in singles]
        return all(any(alike(_value(each), one) for one in values) for each in given[1:])
    if prompt.is_exact:
        return False
    for old, _ in (*rewritten(step.before, step.after), *smaller_pieces(step)):
        terms = [unsigned(term) for term in all_terms(old)]
        if old != step.before and (alike(reply, old) or _are_same([*map(unsigned, given)], terms)):
            return not _only_repeats((old,), prompt) or len(given) > 1
    return False


def in_its_line(reply: Node, step: Step) -> Node | None:
    """Write the line that a reply makes, if it is a try at the one piece that the step changes."""
    pieces = rewritten(step.before, step.after)
    if len(pieces) != 1 or pieces[0][0] == step.before or not isinstance(step.before, Relation):
        return None
    old, new = pieces[0]
    is_like = type(reply) is type(new) and tree.variables(reply) == tree.variables(new) != []
    is_new = is_like and not holds_part(step.before, reply) and holds_part(step.before, old)
    return tree.substitute(step.before, {old: reply}) if is_new else None


def is_other_multiple(reply: Node, prompt: Prompt) -> bool:
    """Spot 40 where 20 is the lowest common denominator."""
    given, least = integer(reply), prompt.any_multiple and integer(prompt.values[0][0])
    return bool(given and least and given > least and given % least == 0)


def _ends(step: Step) -> tuple[Node, Node]:
    return step.before, step.after


def _as_number(word: str) -> str:
    return spelt if (spelt := words.usual(word)).isdigit() else word


def _percent_of(line: Node) -> Node | None:
    match line:
        case tree.Mul((_, tree.Num() as whole)):
            return whole
    return None


def _results(line: Node) -> Iterator[Node]:
    """Yield what can stand for a line: the 6 of 11 − 5 = 6, or the 15 × 3 of A = 15 × 3."""
    if isinstance(line, Relation) and set(line.signs) <= {"=", "~"}:
        first, last = line.sides[0], line.sides[-1]
        if isinstance(first, Var | tree.Apply | tree.Derivative) or not tree.variables(line):
            yield last
            if not tree.variables(line) and number(first) is None:
                yield first


def _is_recast(reply: Node, result: Node) -> bool:
    """Take 2 × 3 × 3, or "2, 3 and 3", for 2 × 3²."""
    if isinstance(reply, tree.Group) and reply.kind == "list":
        reply = tree.Mul(reply.items, explicit=True)
    is_product = isinstance(reply, tree.Mul) and isinstance(result, tree.Mul)
    bases = [{p for p in tree.walk(each) if isinstance(p, tree.Num)} for each in (reply, result)]
    return is_product and bases[0] <= bases[1] and equal(reply, result)


def _rounds_to(value: Node, reply: Node) -> bool:
    exact, given = number(value), number(reply)
    places = len(plain(reply).partition(".")[2])
    return bool(exact and given and places >= 2 and abs(exact - given) * 2 * 10**places <= 1)


def _without_name(reply: Node, line: Node) -> Node:
    match reply, line:
        case Relation((name, value), ("=",)), Relation((own, *_)) if name == own:
            return value
    return reply


def _without_let(reply: Node, step: Step) -> Node:
    """Take u = 3x + 1 for 3x + 1, unless the step has a u of its own."""
    match reply:
        case Relation((Var() as name, value), ("=",)):
            taken = tree.variables(tree.Group("list", (*_ends(step), *words.maths_in(step.say))))
            return reply if name in taken else value
    return reply


def _value(node: Node) -> Node:
    return node.sides[-1] if isinstance(node, Relation) else node


def _only_repeats(values: tuple[Node, ...], prompt: Prompt) -> bool:
    asked = words.maths_in(prompt.say)
    return not prompt.is_exact and all(any(alike(v, part) for part in asked) for v in values)


def _are_same(given: list[Node], wanted: list[Node], by_value: bool = False) -> bool:
    if by_value and len(given) == len(wanted) == 1 and not is_statement(given[0]):
        return alike(given[0], wanted[0]) or equal(given[0], wanted[0])
    matched = Counter(next((w for w in wanted if alike(each, w)), None) for each in given)
    return matched == Counter(wanted)
