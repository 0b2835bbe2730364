"""Where the words are beyond us, finds the maths among them and its likeliest tasks."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby

from core.maths import notation, tree
from core.maths.errors import MathsError
from core.maths.notation.words import split_letters
from core.maths.requests.asides import words_of
from core.maths.requests.definitions import assignment, definition
from core.maths.requests.doubt import Found, is_odd_product
from core.maths.requests.parts import unlisted
from core.maths.requests.patterns import Token
from core.maths.requests.subjects import is_lone, is_polynomial
from core.maths.slots import is_statement
from core.maths.tree import Node, walk

MOST_PIECES = 3
MOST_OFFERS = 4
ONLY_THE_MATHS = "I worked on the maths alone, and left out the words around it."
# A word with an accent, or a run of a script that maths is not written in. Greek is left to maths.
_FOREIGN_WORD = re.compile(
    r"(?<![A-Za-z])[A-Za-z]*(?:[À-ÖØ-öø-ɏḀ-ỿ][A-Za-z]*)+"
    r"|[¿¡\u0400-\u0eff\u3001-\u9fff\uac00-\ud7af]+"
)


def offers(text: str, read: Callable[[str], Found]) -> Found:
    """Give the tasks to offer; none for a story, whose numbers mean nothing without its words."""
    pieces = [piece for piece in dict.fromkeys(_maths_in(text)) if _has_work(piece)]
    if not pieces or len(pieces) > MOST_PIECES:
        return {}
    equations = [piece for piece in pieces if is_statement(piece) and not _defined(piece)]
    asked = [f"solve {', '.join(map(notation.plain, equations))}"] if len(equations) > 1 else []
    asked += [question for piece in pieces for question in _questions(piece)]
    found: Found = {}
    for question in asked:
        with suppress(MathsError):
            found.setdefault(next(iter(read(question))), [ONLY_THE_MATHS])
    return dict(list(found.items())[:MOST_OFFERS])


def _maths_in(text: str) -> Iterator[Node]:
    text = _FOREIGN_WORD.sub(" word ", text)
    for is_maths, run in groupby(words_of(text), key=lambda piece: _is_maths(*piece)):
        places = [place for _, place in run]
        if is_maths:
            with suppress(MathsError):
                yield from unlisted(notation.parse(text[places[0].start() : places[-1].end()]))


def _is_maths(token: Token, place: re.Match[str]) -> bool:
    """A short word among signs is a product: ax + by."""
    before, after = place.string[: place.start()], place.string[place.end() :]
    if token.word == ",":
        return sum(map(before.count, "([")) > sum(map(before.count, ")]"))
    among_signs = re.search(r"[-+=−*/] $", before) or re.match(r" [-+=−*/] ", after)
    return bool(
        token.maths or (among_signs and split_letters(place[0], before=before, after=after))
    )


def _has_work(node: Node) -> bool:
    """Leave out what is only a number, a fraction, a percentage, a range, a ratio or a value."""
    if isinstance(node, tree.Group | tree.Interval) or is_lone(node) or assignment(node):
        return False
    if (body := _defined(node)) and not tree.variables(body) and is_lone(body):
        return False
    if any(map(is_odd_product, walk(node))):
        return False
    match node:
        case tree.Neg(inside):
            return _has_work(inside)
        case tree.Add((tree.Num(), tree.Neg(tree.Num()))):
            return False
        case tree.Mixed() | tree.Call("percent" | "degrees") | tree.Apply():
            return False
        case tree.Div(top, bottom, "/" | ":") if is_lone(top) and is_lone(bottom):
            return False
        case tree.Relation(sides) if all(map(is_lone, sides)):
            return any(isinstance(side, tree.Mul) for side in sides)
        case tree.Pow(tree.Var(), _) | tree.Derivative(tree.Var()):
            return False
    return True


def _defined(node: Node) -> Node | None:
    found = definition(node)
    return found.body if found else None


def _questions(node: Node) -> list[str]:
    subject = _defined(node) or node
    if isinstance(subject, tree.Matrix):
        verbs = ["find the determinant of", "find the inverse of", "transpose"]
    elif subject is not node:
        verbs = ["find the roots of", "differentiate", "simplify"]
    elif is_statement(node):
        verbs = ["solve"] if tree.variables(node) else []
    elif tree.variables(node) and is_polynomial(node):
        has_brackets = sum(isinstance(part, tree.Add) for part in walk(node)) > isinstance(
            node, tree.Add
        )
        verbs = ["expand" if has_brackets else "factorise", "simplify", "find the roots of"]
    else:
        verbs = ["simplify" if tree.variables(node) else "find"]
    return [f"{verb} {notation.plain(subject)}" for verb in verbs]
