"""Whether some words or a line of maths give an answer away. In doubt, they do."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from core.maths import tree
from core.maths.equivalence import members
from core.maths.errors import MathsError
from core.maths.figures import numbers_in, real, spelt_numbers_in
from core.maths.notation import parse, plain
from core.maths.numeric import agree
from core.maths.results import Answer
from core.maths.symbolic import to_sympy
from core.maths.tree import Node

_PLACE = re.compile(r"\b(?:line|step)s? \d+(?:(?:,| and) \d+)*", re.IGNORECASE)
_FRACTION = re.compile(r"(\d{1,200}) ?/ ?([1-9]\d{0,200})")
# Words and punctuation, between which the maths of a sentence stands.
_PROSE = re.compile(
    r"\b(?!(?:a|arc)?(?:sin|cos|tan|sec|csc|cot)h?\b|sqrt\b|log\b|ln\b|exp\b|pi\b)[a-zà-ɏЀ-ӿ]{3,}\b"
    r"|\b(?:is|of|to|so|by|in|as|or|be|we|it)\b|[:;?!$\n]|[.,](?=\s|$)",
    re.IGNORECASE,
)
_CALCULUS = (tree.Derivative, tree.Integral, tree.Limit)
_OPERATIONS = (tree.Add, tree.Mul, tree.Div, tree.Pow, tree.Call)


class Secret:
    """An answer to keep back. What the question itself holds is no secret, until it is stated."""

    def __init__(self, answer: Answer, question: str) -> None:
        self._words = _telling_words(answer, question)
        self._public = set(_numbers(question))
        self._asked = {part for node in _maths_in(question) for part in tree.walk(node)}
        self._values = [
            v for node in _maths_in(answer.maths.text, whole=True) for v in _values(node)
        ]
        self._sizes = [abs(size) for v in self._values if (size := real(v)) is not None]
        self._asks_calculus = any(isinstance(part, _CALCULUS) for part in self._asked)
        self._options = re.findall(r"\(([A-Za-z])\)", answer.words)

    def leaks(self, text: str) -> bool:
        """Say whether a text holds the answer, or a line that all but states it."""
        text = _PLACE.sub("", text)
        return (
            any(words in text.lower() for words in self._words)
            or any(_names_option(text, letter) for letter in self._options)
            or any(self._is_answer(n) for n in _numbers(text) if n not in self._public)
            or any(self._states(node) for node in _maths_in(text))
            or any(self._announces(text, value) for value in self._values)
        )

    def _is_answer(self, number: Fraction) -> bool:
        return any(_rounds_to(size, number) for size in self._sizes)

    def _announces(self, text: str, value: Node) -> bool:
        said = rf"\b(is|are|equals|get|gives|be|answer:?) {re.escape(plain(value))}(?![\w(/]|\.\d)"
        return re.search(said, text.replace("-", "−"), re.IGNORECASE) is not None

    def _states(self, node: Node) -> bool:
        if node in self._asked:
            return False
        if isinstance(node, tree.Logic | tree.Group):
            return any(self._states(part) for part in tree.children(node))
        if isinstance(node, tree.Relation):
            if self._shows_a_root(node):
                return True
            named = any(isinstance(s, tree.Var | tree.Derivative | tree.Apply) for s in node.sides)
            return any(
                self._equals_answer(one, named) for side in node.sides for one in members(side)
            )
        return self._equals_answer(node, named=False)

    def _shows_a_root(self, line: tree.Relation) -> bool:
        """Catch (x - 3)(x + 1) = 0 and x - 3 = 0, from which a root is simply read off."""
        left, unknowns = line.sides[0], tree.variables(line)
        if line.sides[1:] != (tree.Num("0"),) or len(unknowns) != 1:
            return False
        factors = left.factors if isinstance(left, tree.Mul) else (left,)
        return any(
            real(tree.substitute(factor, {unknowns[0]: value})) == 0
            for factor in factors
            if factor is not left or _operations(factor) <= 1
            for value in self._values
        )

    def _calculus_done(self, node: Node, value: Node) -> bool:
        """Catch a derivative or an integral that is finished, and only untidy."""
        finished = not any(isinstance(part, _CALCULUS) for part in tree.walk(node))
        return self._asks_calculus and finished and bool(agree(node, value))

    def _equals_answer(self, node: Node, named: bool) -> bool:
        """Catch x = 8/2, a last single sum, or the answer with its terms in another order."""
        if node in self._asked and not named:
            return False
        node = _without_constant(node)
        for value in self._values:
            if tree.variables(node) or tree.variables(value):
                if _same_but_for_tidying(node, value) or self._calculus_done(node, value):
                    return True
            elif (named or _operations(node) <= max(1, _operations(value))) and agree(node, value):
                return True
        return False


def leaks(texts: Sequence[str], answer: Answer, question: str) -> list[bool]:
    """Say of each text whether it gives away the answer to a question."""
    secret = Secret(answer, question)
    return [secret.leaks(text) for text in texts]


def _telling_words(answer: Answer, question: str) -> list[str]:
    """List the words of an answer that is not a value, such as "no solution" or "Tuesday"."""
    words = answer.words.lower().strip(" .")
    return [words] if len(words) > 3 and words not in question.lower() else []


def _names_option(text: str, letter: str) -> bool:
    return (
        re.search(rf"(?<!\w)\({letter}\)|(?i:option|choice|answer is|pick) {letter}\b", text)
        is not None
    )


def _values(node: Node) -> Iterator[Node]:
    """Yield the values in an answer: 2 and 3 from x = 2 or x = 3."""
    match node:
        case tree.Relation(sides):
            named = (tree.Var, tree.Derivative, tree.Apply)
            for side in sides[:1] * (not isinstance(sides[0], named)) + sides[1:]:
                if not isinstance(side, tree.Var) or (side is sides[-1] and node.signs == ("=",)):
                    yield from _values(side)
        case tree.Logic() | tree.Group() | tree.Interval() | tree.Matrix():
            for part in tree.children(node):
                yield from _values(part)
        case tree.Const("oo" | "reals" | "integers") | tree.Neg(tree.Const("oo")):
            return
        case _:
            yield from map(_without_constant, members(node))


def _without_constant(node: Node) -> Node:
    if isinstance(node, tree.Add) and node.terms[-1] == tree.Var("C"):
        return node.terms[0] if len(node.terms) == 2 else tree.Add(node.terms[:-1])
    return node


def _maths_in(text: str, whole: bool = False) -> Iterator[Node]:
    for piece in [text] if whole else _PROSE.split(text):
        if piece.strip():
            try:
                yield parse(piece)
            except MathsError:
                if whole:
                    yield from _maths_in(text)


def _numbers(text: str) -> Iterator[Fraction]:
    yield from numbers_in(text)
    yield from (Fraction(int(top), int(bottom)) for top, bottom in _FRACTION.findall(text))
    yield from (n for n in spelt_numbers_in(text) if n > 2)  # "one" and "two" are everyday words


def _rounds_to(size: Fraction, number: Fraction) -> bool:
    if number.denominator == 1:
        return size == number
    return size == number or any(round(size, places) == number for places in range(1, 9))


def _operations(node: Node) -> int:
    return sum(
        max(1, len(list(tree.children(part))) - 1)
        for part in tree.walk(node)
        if isinstance(part, _OPERATIONS)
    )


def _same_but_for_tidying(node: Node, value: Node) -> bool:
    try:
        return bool(to_sympy(node) == to_sympy(value))
    except MathsError:
        return False
