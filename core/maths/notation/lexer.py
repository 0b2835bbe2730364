"""Cut cleaned text into tokens. Unicode scripts come out as LaTeX's would: x² is x ^ { 2 }."""

import re
import unicodedata
from collections.abc import Callable

from core.maths.errors import NotMaths, TooBig
from core.maths.notation import signs
from core.maths.notation.doubts import Choices
from core.maths.notation.limits import MAX_NESTING, TOO_DEEP
from core.maths.notation.numerals import Site, read_numeral
from core.maths.notation.tokens import CLOSERS, OPENERS, OPERAND_ENDS, Token, token_at
from core.maths.notation.words import split_letters
from core.maths.tree import Call, Div, Node, Num, Var

_SUPER, _SUB = (f"[{''.join(table)}]" for table in (signs.SUPERSCRIPTS, signs.SUBSCRIPTS))
_FROM_SCRIPT = str.maketrans(signs.SUPERSCRIPTS | signs.SUBSCRIPTS)
_SUBSCRIPT = re.compile(
    rf"({_SUB}+)|_ ?(?:\{{(?:\\[a-z]+\{{(\w+)\}}|([\w+\-, ]+))\}}|\(([\w+\-,]+)\)"
    r"|(\d+|max|min|[A-Za-z]))"
)
_ARGUMENT_FOLLOWS = re.compile(r"\}? ?(?:[(\[]|\\left|\\begin)")
_PAIR_FOLLOWS = re.compile(r" ?(?:\\left)?\(.*,")
_CONTEXT = 8  # characters on either side of a word that say whether it sits among signs


def tokenise(text: str, choices: Choices) -> list[Token]:
    """Cut a whole text into tokens, or raise NotMaths at a word."""
    lexer = _Lexer(text, choices)
    while lexer.at < len(text):
        lexer.step()
    return lexer.tokens


class _Lexer:
    def __init__(self, text: str, choices: Choices) -> None:
        self.text = text
        self.choices = choices
        self.tokens: list[Token] = []
        self.start = self.at = 0  # the ends of what is being read
        self.spaced = False
        self.brackets: list[str] = []
        self.has_integral = "∫" in text or r"\int" in text

    @property
    def last(self) -> Token:
        return token_at(self.tokens, len(self.tokens) - 1)

    def step(self) -> None:
        for pattern, handle in _RULES:
            if match := pattern.match(self.text, self.at):
                self.start, self.at = match.span()
                handle(self, match)
                return
        raise _not_maths(self.text[self.at])

    def emit(self, kind: str, text: str = "", node: Node | None = None) -> None:
        if kind in OPENERS:
            self.brackets.append(self._role_of(kind, text))
            if len(self.brackets) > MAX_NESTING:
                raise TooBig(TOO_DEEP)
        elif kind in CLOSERS and self.brackets:
            self.brackets.pop()
        self.tokens.append(Token(kind, text or kind, self.start, self.spaced, node))
        self.spaced = False

    def _role_of(self, opener: str, text: str) -> str:
        if opener == "(" and (self.last.kind == "function" or self.last.is_letter("C", "P", "f")):
            return "call"
        takes_argument = self.last.kind in ("fraction", "root", "boxed", "^", "}")
        return "argument" if text == "{" and takes_argument else opener

    def space(self, match: re.Match[str]) -> None:
        self.spaced = True

    def line_break(self, match: re.Match[str]) -> None:
        if not self.brackets and (self.last.kind in OPERAND_ENDS or self.last.kind == "|"):
            self.emit("\n")
        self.spaced = True

    def numeral(self, match: re.Match[str]) -> None:
        bracket = self.brackets[-1] if self.brackets else ""
        node, self.at = read_numeral(Site(self.text, self.start, bracket, self.choices))
        if isinstance(node, Num):
            self.emit("number", node.digits, node)
        else:
            self.emit("value", self.text[self.start : self.at], node)

    def vulgar_fraction(self, match: re.Match[str]) -> None:
        top, bottom = unicodedata.normalize("NFKC", match[0]).split("⁄")
        self.emit("value", "vulgar", Div(Num(top), Num(bottom)))

    def script_fraction(self, match: re.Match[str]) -> None:
        top, bottom = match[0].translate(_FROM_SCRIPT).split("/")
        self.emit("value", "vulgar", Div(Num(top), Num(bottom)))

    def counting(self, match: re.Match[str]) -> None:
        total, letter, chosen = (part.translate(_FROM_SCRIPT) for part in match.groups())
        if letter.islower():
            self.choices.assume(f"I read {match[0]} as {match[0].upper()}.")
        name = "choose" if letter in "Cc" else "permute"
        sizes = tuple(Num(size) if size.isdigit() else Var(size) for size in (total, chosen))
        self.emit("value", match[0], Call(name, sizes))

    def script(self, match: re.Match[str]) -> None:
        """Read a superscript, a subscript, or the index of a root."""
        inside = tokenise(
            " ".join(re.findall(r"\d+|.", match[0].translate(_FROM_SCRIPT))), Choices()
        )
        free = self.spaced or self.last.kind not in OPERAND_ENDS | {"function"}
        if self.last.kind == "|" and not self.spaced:
            free = sum(token.kind == "|" for token in self.tokens) % 2 == 1
        is_index = free and self.text.startswith("√", self.at)
        if is_index:
            self.at += 1
            self.emit("root", r"\sqrt")
        else:
            self.emit("^" if match[0][0] in signs.SUPERSCRIPTS else "_")
        self.emit("[" if is_index else "{")
        for token in inside:
            self.emit(token.kind, token.text, token.node)
        self.emit("]" if is_index else "}")

    def braced_letter(self, match: re.Match[str]) -> None:
        """Read {a}_{1}, as equation editors write a₁."""
        self.emit("letter", signs.LETTERS.get(match[1], match[1]))
        self._subscript()

    def operator(self, match: re.Match[str]) -> None:
        self.emit(signs.SIGNS[f"\\{match[0].lower()}"], match[0])

    def degree(self, match: re.Match[str]) -> None:
        self.emit("°")

    def primes(self, match: re.Match[str]) -> None:
        for _ in range(match[0].count("prime")):
            self.emit("'")

    def environment(self, match: re.Match[str]) -> None:
        self.emit(match[1], match[2])

    def font(self, match: re.Match[str]) -> None:
        """Read what is inside \\text{...} as if it stood alone."""
        end, inside = self.at, match[2].strip()
        is_unit = match[1].startswith("text") and self.last.kind == "number"
        if is_unit and inside.isalpha() and inside not in (*signs.WORD_SIGNS, "e", "i", "d"):
            raise _not_maths(inside)
        has_pi = re.search(r"π|pi", self.text[: self.start])
        if inside in ("rad", "radians") and has_pi:  # a multiple of π is in radians anyway
            return
        is_infix = inside in signs.WORD_SIGNS and not _PAIR_FOLLOWS.match(self.text, end)
        if inside.lower() in signs.FUNCTIONS and not is_infix:
            self.emit("function", signs.FUNCTIONS[inside.lower()])
            return
        self.at = match.start(2)
        while self.at < match.end(2):
            self.step()
        self.at = max(self.at, end)
        self._subscript()

    def spelling(self, match: re.Match[str]) -> None:
        """Read a sign or a LaTeX command from the tables."""
        typed = match[0]
        if typed in signs.SPACING:
            self.spaced = self.spaced or not typed.startswith((r"\left", r"\right"))
        elif typed in signs.SIGNS:
            self.emit(signs.SIGNS[typed], typed)
        elif typed in signs.CONSTANTS:
            self.emit("value", signs.CONSTANTS[typed].name, signs.CONSTANTS[typed])
        elif typed in signs.LETTERS:
            self.emit("letter", signs.LETTERS[typed])
            self._subscript()
        elif typed[1:].lower() in signs.FUNCTIONS:
            self.emit("function", signs.FUNCTIONS[typed[1:].lower()])
        else:
            raise _not_maths(typed)

    def letters(self, match: re.Match[str]) -> None:
        run, word = match[0], match[0].lower()
        is_infix = word in signs.WORD_SIGNS and not _PAIR_FOLLOWS.match(self.text, self.at)
        is_call = _ARGUMENT_FOLLOWS.match(self.text, self.at) and not (
            run.isupper() and len(run) == 2
        )
        if word in signs.BRACKETED_FUNCTIONS and is_call and not is_infix:
            self.emit("function", signs.FUNCTIONS[word])
        elif word == "root" and re.match(r" ?\d", self.text[self.at : self.at + 2]):
            self.emit("function", "sqrt")
        elif word in signs.WORD_SIGNS:
            self.emit(signs.WORD_SIGNS[word], run)
        elif word in signs.CONSTANTS:
            self._piece(word)
        else:
            pieces = self._split(run)
            if pieces[0] == "a" and len(pieces) > 1 and self._is_inverse(pieces[1]):
                self.emit("function", signs.INVERSES[signs.FUNCTIONS[pieces[1].lower()]])
                del pieces[:2]
            for piece in pieces:
                self._piece(piece)
            self._subscript()

    def _is_inverse(self, name: str) -> bool:
        """Tell the asin of asin(x) from that of asinx + bcosx."""
        if signs.FUNCTIONS.get(name.lower()) not in signs.INVERSES:
            return False
        if re.search(r"\bb ?(?:sin|cos)", self.text):
            self.choices.assume(f"I read a{name} as a × {name}.")
            return False
        if not _ARGUMENT_FOLLOWS.match(self.text, self.at):
            self.choices.assume(f"I read a{name} as {name}⁻¹.")
        return True

    def _split(self, run: str) -> list[str]:
        before = self.text[max(0, self.start - _CONTEXT) : self.start]
        after = self.text[self.at : self.at + _CONTEXT]
        in_calculus = before.endswith(("/", "{")) or after.startswith("/d") or self.has_integral
        if len(run) == 2 and run[0] == "d" and in_calculus:
            return list(run)
        pieces = split_letters(run, before=before, after=after)
        if pieces is None:
            raise _not_maths(run)
        return pieces

    def _piece(self, piece: str) -> None:
        name = piece.lower()
        if name in signs.CONSTANTS:
            self.emit("value", signs.CONSTANTS[name].name, signs.CONSTANTS[name])
        elif name in signs.BARE_FUNCTIONS:
            self.emit("function", signs.BARE_FUNCTIONS[name])
        else:
            self.emit("letter", piece)

    def _subscript(self) -> None:
        """Make a subscript part of its letter's name."""
        match = _SUBSCRIPT.match(self.text, self.at)
        if match and self.last.kind == "letter":
            index = match[match.lastindex or 0].translate(_FROM_SCRIPT).replace(" ", "")
            letter = self.tokens.pop()
            self.tokens.append(Token("letter", f"{letter.text}_{index}", letter.at, letter.spaced))
            self.at = match.end()


def _not_maths(text: str) -> NotMaths:
    return NotMaths(f"I can't read “{text[:30]}” as maths.")


def _any_spelling() -> str:
    spellings = {*signs.SIGNS, *signs.SPACING, *signs.LETTERS, *signs.CONSTANTS}
    symbols = [each for each in spellings if not re.fullmatch(r"\\?[A-Za-z]+", each)]
    return "|".join([*map(re.escape, sorted(symbols, key=len, reverse=True)), r"\\[A-Za-z]+"])


_SIZE = r"(\d{1,9}|[nrk])"
_RULES: tuple[tuple[re.Pattern[str], Callable[[_Lexer, re.Match[str]], None]], ...] = tuple(
    (re.compile(pattern), handle)
    for pattern, handle in (
        (r" +", _Lexer.space),
        (r"\n|(?<=[^$\s])\$\$? +\$\$?(?=[^$\s])(?![-+=*/])", _Lexer.line_break),
        (
            rf"(?:\{{\}})?\^\{{?{_SIZE}\}}?(?<![\w)}}]\^.)(?<![\w)]\^...) ?([CP])_\{{?{_SIZE}\}}?",
            _Lexer.counting,
        ),
        (r"(?<![\w)])([⁰¹²³⁴-⁹]{{1,9}}|ⁿ)([CP])([₀-₉]{{1,9}}|ᵣ)", _Lexer.counting),
        (r"(\d{1,9}|n) ?([CP]) ?(\d{1,9}|r)(?![\d.A-Za-z])", _Lexer.counting),
        (r"(\d{1,9})([cp])(\d{1,9})(?=$|[ ?$*/×)])", _Lexer.counting),
        (r"(?<![A-Za-z)])\.\d|\d", _Lexer.numeral),
        (r"(?i:int|sum)(?=_)|(?i:lim)(?=[a-z] ?(?:->|→))", _Lexer.operator),
        (r"[A-Za-z]+", _Lexer.letters),
        (rf"(?<![\^_}}])\{{([A-Za-z]|\\(?:{'|'.join(signs.GREEK)}))\}}(?=_)", _Lexer.braced_letter),
        (r"\\left ?\\\{ ?(?=\\begin)", _Lexer.space),
        (r"[¼-¾⅐-⅞]", _Lexer.vulgar_fraction),
        (r"[⁰¹²³⁴-⁹]{1,9}/[₀-₉]{1,9}", _Lexer.script_fraction),
        (f"{_SUPER}+|{_SUB}+", _Lexer.script),
        (r"\^ ?(?:\\circ|\{ ?(?:\\circ|°) ?\}|°)|\\circ(?= *$)", _Lexer.degree),
        (r"\^(?:\\prime|\{(?:\\prime ?)+\})", _Lexer.primes),
        (r"\\(begin|end) ?\{([A-Za-z]+)\*?\}(?:(?<=array\})\{[lcr| ]+\})?", _Lexer.environment),
        (rf"\\({signs.FONTS}) ?\{{([^{{}}]*)\}}", _Lexer.font),
        (_any_spelling(), _Lexer.spelling),
    )
)
