"""The one judgement of doubt, made on finished readings: is this a question that anyone would set?

A reading is mended where only one thing can be meant, dropped where it is odd, and put to the
student where another is as likely.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from core.maths import tree
from core.maths.errors import MathsError, NotMaths
from core.maths.notation.signs import FUNCTIONS, GREEK
from core.maths.requests.mending import mended
from core.maths.requests.rereadings import rereadings
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.tree import Call, Group, Mul, Node, Num, Var, walk

Found = dict[Task, Sequence[str]]  # each task, with what it assumed

ODD = "I doubt that I have read that as it was meant."
# Goals that take whatever they are given, and so cannot vouch for it.
_UNFUSSY = ("evaluate", "simplify", "expand", "factor", "solve", "matrix", "differentiate")
_NAMES = frozenset(
    """adj var cov std avg dim ker nul div grad curl amp cis erf pdf cdf pmf gif frac rem pct sgn
    tr rk sd pr amt qty max min sqr sqt srt inv rms cbr mph kph rpm psi ans num den mins hrs yrs
    """.split()
)
# Notation from elsewhere, which algebra would take for its own: E(3X), P(A'), a date.
_NOT_ALGEBRA = re.compile(
    r"(?<![A-Za-z])(?:[EPVn]|Pr)[(\[]\d*(?:[A-Z](?:[^)]|\)(?! ?=.*X)))"
    r"|\A[0-3]?\d([/-])[0-3]?\d\1(?:19|20)\d\d\Z"
)
_RUN = re.compile(r"(?<![A-Za-z\\])[A-Za-z]{2,4}(?![A-Za-z])")
_ARGUMENT = re.compile(r" ?[(\[{] ?[-−\d.]+ ?[)\]},]| [\d\[]")


def judged(
    text: str, conventions: Conventions, read: Callable[[str], Found], again: bool = True
) -> Found:
    """Give the readings that are left standing, likeliest first."""
    notes: list[str] = []
    others: Found = {}
    doubts, readable = 0, []
    for each in rereadings(text, conventions):
        doubts += not each.sure
        with suppress(MathsError):
            found = _sound(each.text, read(each.text))
            if not each.sure:
                others |= _noted(found, [*notes, each.note])
                readable.append((each.text, [*notes, each.note]))
        if each.sure:
            text, notes = each.text, [*notes, each.note]
    try:
        literal = _noted(_sound(text, read(text)), notes)
    except MathsError:
        if not others:
            raise
        if again and len(readable) == 1 < doubts:  # one mend is forced; the other doubts remain
            mended_text, said = readable[0]
            return _noted(judged(mended_text, conventions, read, again=False), said)
        literal = {}
    return {task: literal.get(task, said) for task, said in (others | literal).items()}


def _noted(found: Found, notes: Sequence[str]) -> Found:
    return {task: [*notes, *said] for task, said in found.items()}


def _sound(text: str, found: Found) -> Found:
    kept: Found = {}
    for task, said in found.items():
        better, notes = mended(task)
        if not _is_odd(better, text):
            kept.setdefault(better, [*said, *notes])
    if not kept:
        raise NotMaths(ODD)
    return kept


def _is_odd(task: Task, text: str) -> bool:
    if task.parts:
        return any(_is_odd(part, text) for part in task.parts)
    everything = list(walk(Group("list", (*task.given, *task.conditions))))
    leaves = {node for node in everything if isinstance(node, Var | Num | tree.Const)}
    is_the_article = leaves == {Var("a")} and not re.search(r"[-+*/^×÷=²³]", text)
    if is_the_article or any(_spelt_words(text, everything)):
        return True
    if task.goal == "solve" and any(map(_is_beyond_algebra, everything)):
        return True
    if task.goal in _UNFUSSY and _NOT_ALGEBRA.search(text):
        return True
    return task.goal in _UNFUSSY and any(map(is_odd_product, everything))


def _is_beyond_algebra(node: Node) -> bool:
    """Spot the dy/dx of a differential equation, or the mod of a congruence."""
    match node:
        case tree.Derivative(Var() as letter, variable):
            return letter != variable
        case tree.Relation((left, Call("mod") as right)):
            return bool(tree.variables(left)) and not tree.variables(right)
    return False


def is_odd_product(node: Node) -> bool:
    """Spot y(0), N(3, 5) and 20°C multiplied out, or a number divided by a ratio."""
    if isinstance(node, tree.Div) and isinstance(node.bottom, tree.Div):
        return node.bottom.sign == ":" != node.sign
    if not isinstance(node, Mul) or node.explicit:
        return False
    for left, right in zip(node.factors, node.factors[1:], strict=False):
        is_pair = isinstance(right, Group) and right.kind == "tuple"
        if isinstance(left, Var) and (right == Num("0") or (is_pair and left.name.isupper())):
            return True
        if isinstance(left, Call) and left.name == "degrees" and isinstance(right, Var):
            return right.name in "CFNSEW"
    return False


def _spelt_words(text: str, everything: Sequence[Node]) -> Iterator[str]:
    """Find the runs of letters that were multiplied out, but are used as a name is."""
    products = [
        "".join(_letter(factor) for factor in node.factors)
        for node in everything
        if isinstance(node, Mul)
    ]
    for run in _RUN.finditer(text) if products else ():
        word = run[0]
        if word.lower() in (*FUNCTIONS, *GREEK) or not any(word in each for each in products):
            continue
        rest = text[: run.start()] + text[run.end() :]
        if any(re.search(rf"(?<![A-Za-z]){each}(?![A-Za-z])", rest) for each in word):
            continue
        is_called = len(word) > 2 and _ARGUMENT.match(text, run.end())
        is_unit = (len(word) > 2 or word[0].islower() != word[1].islower()) and re.search(
            r"\d $", text[: run.start()]
        )
        is_name = word.lower() in _NAMES and (len(word) > 2 or text[run.end() :][:1] == "(")
        if is_name or ((is_called or is_unit) and not set(word) <= set("abcuvwxyz")):
            yield word


def _letter(factor: Node) -> str:
    return factor.name if isinstance(factor, Var | tree.Const) else " "
