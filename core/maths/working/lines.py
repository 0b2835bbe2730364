"""Split working into lines, and each line into its maths and the words round it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from core.maths import tree
from core.maths.equivalence import is_statement
from core.maths.equivalence.statements import FALSE, TRUE
from core.maths.errors import MathsError
from core.maths.marking import read_answer
from core.maths.marking.answers import with_points
from core.maths.marking.phrases import ALL_REALS, NO_SOLUTION
from core.maths.marking.quantities import without_units
from core.maths.notation import clean, read
from core.maths.results import Conventions
from core.maths.task import Rounding
from core.maths.tree import Node
from core.maths.working import phrases
from core.maths.working.phrases import Cue

MOST_LINES = 60
LONGEST_LINE = 400  # anything longer is prose
IN_WORDS: dict[Node, Node] = {NO_SOLUTION: FALSE, ALL_REALS: TRUE}

_CONTINUES = re.compile(r"(?:=|≈|≡|~|\\approx)\s*")
_CALCULUS = re.compile(r"∫|\\int|d/d[a-z]|d[a-z]/d[a-z]|\b[a-z]['′]|differentiat|integra|derivativ")
_FUNCTION = re.compile(r"(?<![A-Za-z])([A-Za-z])\([a-z]\) ?=")
_NEXT_FORMULA = re.compile(r"\\[)\]]\s*\\[(\[]|\$\s+\$")
_NEXT_VALUE = re.compile(r"(=\s*[-−]?[\d./]+)\s+(?=[A-Za-z]\s*=)")  # x = 3 y = 2
_SHARE_IS = re.compile(r"% ?(?:is|→|-+>) ?(?=[£$€₹]?\d[\d.,]*\s*[a-z]{0,2}$)")
_LAST_LETTER = re.compile(r"(?<=\d) ([mgs])(?:[²³]|\^[23])?$")
_LETTER = re.compile(r"(?<![A-Za-z])[a-z](?![a-z]{2})|(?<=\b[a-z])[a-z]\b|(?<=\d[a-z])[a-z]\b")
_TIMES = re.compile(r"(?<=[\d)]) ?[xX] ?(?=\d)|(?<=\w) x (?=\w)")
_DIVIDED = re.compile(r"(?<=[\d)]) ?: ?(?=[\d(])")
_TYPESETTING = re.compile(r"^\$+(?=.*\$$)|\$+$|\\[()\[\]]|&|\\\\$")


@dataclass(frozen=True)
class Part:
    """One piece of maths on a line."""

    readings: tuple[Node, ...]
    continues: bool = False  # it starts with an equals sign
    rejected: bool = False  # it is a value that the student rules out
    has_unit: bool = False


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    parts: tuple[Part, ...] = ()
    cues: frozenset[Cue] = frozenset()
    rounding: Rounding | None = None
    is_prose: bool = False
    partly_read: bool = False


class _Prose(Exception):
    """The line holds more than maths and remarks."""


def read_lines(text: str, conventions: Conventions, calculus: bool = False) -> list[Line]:
    """Read each line that is not blank. Those past the limit are taken for prose."""
    written = [line.strip() for line in text.splitlines() if line.strip()]
    grammar = _Grammar(
        conventions,
        calculus or bool(_CALCULUS.search(text.lower())),
        frozenset(_FUNCTION.findall(text)),
        bool(re.search("[=<>≤≥]", "".join(written[:1]))),
        frozenset(_LETTER.findall(" ".join(_LAST_LETTER.sub("", line) for line in written))),
    )
    dashed = len(written) > 1 and all(map(phrases.DASH.match, written[len(written) > 2 :]))
    return [
        _line(number, each, grammar, dashed)
        if number <= MOST_LINES
        else Line(number, each, is_prose=True)
        for number, each in enumerate(written, 1)
    ]


def nodes_of(lines: list[Line]) -> list[Node]:
    """List the likeliest reading of every piece of maths."""
    return [part.readings[0] for line in lines for part in line.parts]


@dataclass(frozen=True)
class _Grammar:
    conventions: Conventions
    calculus: bool
    functions: frozenset[str]
    opens_with_equation: bool
    letters: frozenset[str]  # those of the algebra, which cannot be units

    def part(self, text: str) -> Part | None:
        """Read notation. A dash and a space at the start may be a bullet."""
        lead = _CONTINUES.match(text)
        text = text[lead.end() :] if lead else text
        spellings = [text] if lead else [text, phrases.DASH.sub("", text)]
        spellings += [_TIMES.sub(" × ", text), with_points(text)]
        spellings += [_DIVIDED.sub(" ÷ ", text)] * bool(re.search(r"\d ?[-+−×*] ?\d", text))
        found = (node for spelling in dict.fromkeys(spellings) for node in self._readings(spelling))
        readings = tuple(node for node in dict.fromkeys(found) if not _is_ragged(node))
        return Part(readings, continues=bool(lead)) if readings else None

    def _readings(self, text: str) -> list[Node]:
        try:
            found = read(text, self.conventions, calculus=self.calculus, functions=self.functions)
        except MathsError:
            return []
        return [candidate.node for candidate in found]


def _is_ragged(node: Node) -> bool:
    """Spot "x = 1,5 or x = 2,5" with its last comma taken to start a list."""
    items = node.items if isinstance(node, tree.Group) else ()
    return any(isinstance(item, tree.Logic) for item in items) and not all(map(is_statement, items))


def _line(number: int, text: str, grammar: _Grammar, dashed: bool) -> Line:
    if len(text) > LONGEST_LINE:
        return Line(number, text, is_prose=True)
    bare = phrases.BULLET.sub("", phrases.DASH.sub("", text) if dashed else text)
    bare = _NEXT_VALUE.sub(r"\1, ", clean(_NEXT_FORMULA.sub("; ", bare)))
    bare = _TYPESETTING.sub("", bare).strip()
    reader = _LineReader(grammar, {cue for cue, said in phrases.CUES.items() if said.search(text)})
    if phrases.POSITIVE.search(bare):
        bare = _closed(phrases.POSITIVE.sub("", bare).strip(" ,"))
        reader.cues = {cue for cue, said in phrases.CUES.items() if said.search(bare)} | {Cue.SIZES}
    try:
        reader.read(_SHARE_IS.sub("% = ", bare))
    except _Prose:
        return Line(number, text, is_prose=True)
    rounding = None
    if stated := phrases.ROUNDING.search(text):
        rounding = Rounding(int(stated["digits"]), "places" if stated["places"] else "figures")
    cues = frozenset(reader.cues)
    return Line(number, text, tuple(reader.parts), cues, rounding, partly_read=reader.skipped)


def _closed(text: str) -> str:
    return text + ")" * (text.count("(") - text.count(")") == 1)


@dataclass
class _LineReader:
    grammar: _Grammar
    cues: set[Cue]
    parts: list[Part] = field(default_factory=list)
    skipped: bool = False

    def read(self, text: str) -> None:
        text = self._without_labels(text)
        text = phrases.ROUNDING.sub("", text)
        text = self._without_side_names(re.sub(r"\(\s*\)", "", text).strip())
        if "lim" not in text and phrases.TENDS.search(text):
            text = phrases.TENDS.sub("⇒", text)
            self.cues.add(Cue.FOLLOWS)
        if phrases.BALANCING.fullmatch(text):
            if self.grammar.opens_with_equation:
                return
            raise _Prose  # a sum set out in columns
        text, asides = _split_asides(text)
        for clause in phrases.BREAK.split(text):
            if clause := re.sub(r"^or\b|^and\b|(?<!\.)\.$", "", clause.strip(" ,:")).strip(" ,"):
                self._clause(clause)
        for aside in asides:
            self._remark(aside)

    def _without_labels(self, text: str) -> str:
        if (shorter := phrases.REFERENCES.sub("", text)) != text:
            is_label = re.match(r"\(\d\)\s*:", text)
            self.cues.add(Cue.LABELLED if is_label else Cue.FOLLOWS)
            text = shorter.strip()
        shorter = phrases.LABEL.sub("", text, count=1)
        if re.search("[a-z].*=|=.*[a-z]", shorter):
            shorter = phrases.END_LABEL.sub("", shorter)
        if shorter != text:
            self.cues.add(Cue.LABELLED)
        return shorter.strip()

    def _without_side_names(self, text: str) -> str:
        """Take LHS and RHS off a chain. That it reaches the other side is then not checked."""
        name = phrases.SIDE_NAME.pattern
        if not phrases.SIDE_NAME.search(text):
            return text
        shorter = re.sub(rf"{name}\s*[=:]|=?\s*{name}", " ", text, flags=re.IGNORECASE).strip()
        self.cues.add(Cue.NAMES)
        self.skipped |= bool(re.search(rf"=\s*{name}", text) and re.search("[a-z]", shorter))
        return shorter

    def _clause(self, text: str) -> None:
        letter = _LAST_LETTER.search(text)
        if letter and letter[1] not in self.grammar.letters and self._with_unit(text):
            return
        if part := self.grammar.part(text):
            self.parts.append(part)
            return
        words = list(phrases.WORD.finditer(text))
        for way in (self._in_words, self._led_in, self._remarked_on, self._only_remark):
            if words and way(text, words):
                return
        if not self._with_unit(text):
            raise _Prose

    def _in_words(self, text: str, _: list[re.Match[str]]) -> bool:
        meanings = [answer.meaning for answer in read_answer(text)]
        found = [said for meaning, said in IN_WORDS.items() if meaning in meanings]
        self.parts += [Part((statement,)) for statement in found]
        return bool(found)

    def _led_in(self, text: str, words: list[re.Match[str]]) -> bool:
        """Read "let u = x²" or "expanding 3x − 6 = 12"."""
        opening, rest = text[: words[-1].end()], text[words[-1].end() :].strip(" ,")
        said = {word[0].lower() for word in words}
        if words[0].start() or not said <= phrases.VOCABULARY or phrases.MENTIONS.search(opening):
            return False
        part = self.grammar.part(rest.removeprefix("=") if "answer" in said else rest)
        if part is None or phrases.CUES[Cue.REJECTS].search(opening):
            return False
        if not said <= phrases.LEAD_INS:
            if not is_statement(part.readings[0]):
                return False
            self.cues.add(Cue.DOUBTFUL)
        self.parts.append(part)
        return True

    def _remarked_on(self, text: str, words: list[re.Match[str]]) -> bool:
        """Read "5x = 15 subtract 3 from both sides", where the words may be part of the sum."""
        maths, remark = text[: words[0].start()].strip(" ,"), text[words[0].start() :]
        opens = words[0][0].lower() in phrases.ACTIONS | {"is", "for", "where", "when", "if"}
        part = self.grammar.part(maths) if opens and re.search("[=<>≤≥≈]", maths) else None
        if part is None:
            return False
        if re.search(r"\d", remark) and not ("side" in remark or phrases.REASON.match(remark)):
            self.cues.add(Cue.DOUBTFUL)
        self.parts.append(part)
        self._remark(remark)
        return True

    def _only_remark(self, text: str, words: list[re.Match[str]]) -> bool:
        said = [word[0].lower().replace("’", "'") for word in words]
        is_known = set(said) <= phrases.VOCABULARY
        is_verdict = text.endswith("?") or phrases.VERDICT.search(text)
        states = {"is", "are", "be"} & set(said) and not is_verdict
        if states or not (is_known or (self.parts and said[0] in phrases.ACTIONS)):
            return False
        self._remark(text)
        return True

    def _with_unit(self, text: str) -> bool:
        lead = _CONTINUES.match(text)
        answers = read_answer(text[lead.end() :] if lead else text)
        readings = tuple(a.meaning for a in answers if a.unit and isinstance(a.meaning, Node))
        part = Part(readings, bool(lead)) if readings else self.grammar.part(without_units(text))
        if part:
            self.parts.append(replace(part, has_unit=True))
        return bool(part)

    def _remark(self, text: str) -> None:
        """Keep the two things that a remark can add: a condition, and a value ruled out."""
        reason = phrases.REASON.match(text)
        condition = self.grammar.part(reason["maths"] if reason else text)
        if condition and _is_condition(condition.readings[0]):
            self.parts.insert(0, condition)
        elif phrases.CUES[Cue.REJECTS].search(text):
            for part in islice(self._ruled_out(text), 1):
                self.parts = [each for each in self.parts if each != part]
                self.parts.append(replace(part, rejected=True))
        elif "=" in text and not phrases.MENTIONS.search(text):
            self.skipped = True

    def _ruled_out(self, remark: str) -> Iterator[Part]:
        for piece in phrases.WORD.split(remark):
            part = self.grammar.part(piece.strip(" ,"))
            if part and not isinstance(part.readings[0], tree.Var):
                yield part
        for part in self.parts[-1:]:
            last = part.readings[0]
            yield Part((last.parts[-1],)) if isinstance(last, tree.Logic) else part


def _is_condition(node: Node) -> bool:
    signs = {s for part in tree.walk(node) if isinstance(part, tree.Relation) for s in part.signs}
    return bool(signs and tree.variables(node)) and "=" not in signs


def _split_asides(text: str) -> tuple[str, list[str]]:
    """Take out what is set apart by brackets, a bar or a comment sign, if it is not maths."""
    asides = []
    for found in reversed(list(phrases.ASIDE.finditer(text))):
        kind = found.lastgroup or ""
        remark = found[kind].strip()
        before = text[: found.start()].rstrip()
        if kind != "inside" or _is_remark(remark, before):
            start, end = found.span(kind if kind == "bar" else 0)
            text = f"{text[:start]} {text[end:]}"
            asides.append(remark)
    return text.strip(), asides


def _is_remark(inside: str, before: str) -> bool:
    if phrases.WORD.search(inside):
        return True
    if not before or before[-1] in "=<>≤≥+-−*×/÷^(," or before.endswith(("or", "and", "in", "∈")):
        return False
    # After an equation, (−3) is what was done to it. After a value, it may be a factor.
    is_move = phrases.OPERATION.fullmatch(inside) and (inside[0] not in "-−" or "=" in before[1:])
    return bool(is_move or re.search("[=<>≤≥≠]", inside))
