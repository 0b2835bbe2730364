"""Reads a sequence that is given by its first terms, a formula, a recurrence or any two facts."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from core.maths import notation
from core.maths.build import numeral
from core.maths.errors import MathsError, NotMaths
from core.maths.requests.numerals import CARDINALS, ordinal
from core.maths.requests.shorthand import split_outside_brackets
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.topics.probability.sentences import only, sentences_of
from core.maths.topics.sequences.general import N
from core.maths.tree import Node, Var, equation, variables

_VALUE = r"[-−]?(?:\\[dt]?frac\{\d+\}\{\d+\}|\d*\.?\d+(?:/\d+)?)"
_MATHS = r"(?:(?! (?i:and|find|for|with|where|is|what|write|if)\b)[^,;$?]|\\,)+?"
_ENDS = r"(?=\s*(?:[,;$?]|\.\s|\.?$| (?i:and|find|for|with|where|what|write|if)\b))"
_TERM = r"[a-zA-RT-Z]_(?:\{[^{}]+\}|\([^()]+\)|\w+)"
_NTH = r"(\d+(?:st|nd|rd|th)|[a-z]+(?:-[a-z]+)?)"
_DOTS = r"(?:\.{2,}|…|\\[lc]?dots)"
_TIDYING = (
    (r"\\(?:begin|end)\{aligned\}|&|\\left|\\right", " "),
    (r"(?<=\d),(?=\d{3}\})", ""),
    (
        r"\b[a-z](?:_\{?n\}?)?\s*=\s*\\?\{(.*,.*?)\\?\}(?=\s*(?:\$|\.\s|\.?$))|\\\{(.*?)\\\}",
        r"\1\2",
    ),
    (r"(?i)\bthe first term or \$a_\{?1\}?\$", "the first term"),
)
_WANTED = (
    ("sum", r"sum of (?:the |its )?first (\w+) terms|\bS_\{?(\d+)\}?(?!\}?\s*=)"),
    ("terms", r"first (\w+) terms(?! (?:are|is)\b)"),
    ("position", r"number of terms|how many terms|which term"),
    ("whether", rf"\b(?:is|whether) ({_VALUE}) (?:is )?(?:in|a term)"),
    ("nth term", r"(?:nth|general) term|(?:explicit )?formula"),
    ("term", rf"{_NTH} term\b|\b[a-z]_\{{?(\d+)\}}?"),
    ("common difference", "common difference"),
    ("common ratio", "common ratio"),
)
_HARMLESS = frozenset(
    "a an the each this of for in is are has have with where whose which if given and so then let "
    "find write list state give what work out determine calculate use using to its shown sequence "
    "sequences progression ap gp arithmetic geometric linear finite specified indicated described "
    "information provided there that defined by recursive recursively recurrence relation formula "
    "explicit general term terms first common difference ratio any two three four five from "
    "factorial notation following whether down nth rule an expression equal equals".split()
)
_ROUND_ITERATION = (
    "start starting at with from and use using the a an iteration iterative formula method given "
    "specified find compute calculate work out values value of to if where sequence is defined by"
)


def read_sequence(text: str, _conventions: Conventions) -> Iterator[tuple[Task, Sequence[str]]]:
    if not re.search(r"(?i)sequence|progression|\b[ag]\.?p\b|\bterms?\b|[a-z]_[{(]?n\b", text):
        return
    try:
        yield _Reader(text).task(), ()
    except (MathsError, ValueError):
        return


def _position(word: str) -> int:
    """Read "4th", "thirtieth" or "twenty-first"."""
    *tens, last = word.lower().split("-")
    units = ordinal(last) or CARDINALS.get(
        last.replace("ieth", "y") if last.endswith("ieth") else ""
    )
    return int(units or "") + sum(CARDINALS.get(word, 0) for word in tens)


class _Reader:
    """Takes what it reads out of the text, so that what is left can be seen to be harmless."""

    def __init__(self, text: str) -> None:
        self.text = notation.clean(text)
        for shape, tidied in _TIDYING:
            self.text = re.sub(shape, tidied, self.text)
        self.slots: dict[str, list[Node]] = {"facts": []}

    def take(self, shape: str) -> list[re.Match[str]]:
        found = list(re.finditer(shape, self.text))
        self.text = re.sub(shape, " ¦ ", self.text)
        return found

    def task(self) -> Task:
        kinds = {
            kind
            for kind, says in (
                ("arithmetic", r"arithmetic|linear|\ba\.?p\b"),
                ("geometric", r"geometric|\bg\.?p\b"),
            )
            if re.search(says, self.text, re.I)
        }
        self._definitions()
        kinds |= self._facts()
        self._listed()
        wanted = self._wanted()
        words = re.findall(r"[^\s.,;:?$¦()]+", self.text.lower())
        sources = sum(
            map(bool, (self.slots.get("formula"), self.slots.get("terms"), self.slots["facts"]))
        )
        if not set(words) <= _HARMLESS or len(kinds) > 1 or sources != 1:
            raise NotMaths
        choices = (("wanted", wanted), *(("kind", kind) for kind in kinds))
        return replace(Task.of("sequence", **self.slots), choices=choices)

    def _definitions(self) -> None:
        for found in self.take(rf"(?<![\w\\])({_TERM}|S_\{{?\d+\}}?)\s*=\s*({_MATHS}){_ENDS}"):
            name, value = map(notation.parse, found.groups())
            if "n" not in found[1][1:]:
                self.slots["facts"].append(equation(name, value))
            elif any("_" in letter.name for letter in variables(value)):
                self.slots.setdefault("recurrence", []).append(equation(name, value))
            elif isinstance(name, Var) and name.name.endswith("_n") and variables(value) == [N]:
                self.slots.setdefault("formula", []).append(value)
            else:
                raise NotMaths
        named = r"(?i:nth term(?: of (?:a|the) sequence)?(?: is)?|sequence) \$?"
        for found in self.take(rf"{named}((?=[^, ]*[\d^(]n|n ?[-+^²*/(])[-+\w^²³*/(). ]+?){_ENDS}"):
            self.slots.setdefault("formula", []).append(notation.parse(found[1]))
        self.take(r"for \$?n ?(?:≥|>=?|\\geq?) ?[123]")
        if any(self.slots.get(slot, [])[1:] for slot in ("formula", "recurrence")):
            raise NotMaths

    def _facts(self) -> set[str]:
        facts, kinds = self.slots["facts"], set()
        says = rf"(?: is| of| =|:)? \$?({_VALUE})(?!\w|,? ?[-−\d\\])"
        for found in self.take(rf"(?i)sum of (?:the |its )?first (\d+) terms{says}"):
            facts.append(equation(Var(f"S_{found[1]}"), notation.parse(found[2])))
        for found in self.take(
            rf"(?i)\b{_NTH} term(?: of an? [a-z]+(?: sequence| progression)?)?{says}"
        ):
            facts.append(equation(Var(f"a_{_position(found[1])}"), notation.parse(found[2])))
        for found in self.take(rf"(?<![\w\\])a\s*=\s*({_VALUE})"):
            facts.append(equation(Var("a_1"), notation.parse(found[1])))
        for kind, word, letter in (("arithmetic", "difference", "d"), ("geometric", "ratio", "r")):
            for found in self.take(rf"(?:(?i:common {word}){says}|\b{letter}\s*=\s*({_VALUE}))"):
                facts.append(equation(Var(letter), notation.parse(found[1] or found[2])))
                kinds.add(kind)
        return kinds

    def _listed(self) -> None:
        item = r"(?:[-−+\d./^(){}]|\\[a-z]+|(?<![A-Za-z])[a-z](?![A-Za-z]))+"
        lists = self.take(rf"{item}(?:\s*,\s*{item}){{2,}}(?:\s*,?\s*{_DOTS}(?:\s*,\s*{_VALUE})?)?")
        for found in lists[:1]:
            first, *last = re.split(
                _DOTS, found[0].removesuffix(".") if not found[0].endswith("..") else found[0]
            )
            self.slots["terms"] = list(map(notation.parse, split_outside_brackets(first, ",")))
            self.slots["value"] = [
                notation.parse(end) for part in last if (end := part.strip(", "))
            ]
        if lists[1:]:
            raise NotMaths

    def _wanted(self) -> str:
        """Read the last thing that is asked. An instruction before it only announces it."""
        self.take(
            r"(?i)(?:given|whose|from|use) (?:the |any |its )?"
            r"(?:first \w+ terms|first term and common \w+|two terms"
            r"|general term|recursive formula)"
        )
        asks = [
            (found.start(), name, found)
            for name, shape in _WANTED
            for found in re.finditer(rf"(?i:{shape})", self.text)
            if name != "term" or found[2] or _is_position(found[1])
        ]
        names = {name for _, name, _ in asks}
        asks = [ask for ask in asks if not (ask[1] == "terms" and "sum" in names)]
        if len({(name, _number(found)) for _, name, found in asks}) != 1:
            raise NotMaths
        _, name, found = asks[0]
        self.take(rf"(?i:{dict(_WANTED)[name]})" if name != "term" else re.escape(found[0]))
        if name in ("term", "terms", "sum"):
            said = _number(found)
            count = int(said) if said.isdigit() else CARDINALS.get(said) or _position(said)
            self.slots["count"] = [numeral(count)]
        elif name == "whether":
            self.slots["value"] = [notation.parse(found[1])]
        elif name == "position" and not self.slots.get("value"):
            self.slots["value"] = [notation.parse(each[0]) for each in self.take(_VALUE)]
        if len(self.slots.get("value", ())) != (name in ("position", "whether")):
            raise NotMaths
        return name


def _number(found: re.Match[str]) -> str:
    return next(filter(None, found.groups()), "").lower()


def _is_position(word: str) -> bool:
    return bool(ordinal(word.lower().rpartition("-")[2])) or word.endswith("ieth")


def read_iteration(text: str, _conventions: Conventions) -> Iterator[tuple[Task, Sequence[str]]]:
    """Read "starting with x_0 = 1, use x_(n+1) = … to find x_1, x_2 and x_3"."""
    if not re.search(r"_[{(]n ?\+ ?1", text):
        return
    reader = _Reader(text)
    ends = rf"(?:(?= to )|{_ENDS})"
    formulas = reader.take(rf"\b([a-z])_[{{(]n ?\+ ?1[}})] ?= ?({_MATHS}){ends}")
    starts = reader.take(rf"\b([a-z]_\{{?\d\}}?) ?= ?({_VALUE})")
    places = reader.take(r"\b([a-z])_\{?(\d)\}?")
    sentences, rounding = sentences_of(re.sub("[¦$]", " ", reader.text))
    letters = {found[1][0] for found in (*formulas, *starts, *places)}
    if not (len(formulas) == len(starts) == len(letters) == 1 and places):
        return
    if only(" ".join(sentences), _ROUND_ITERATION):
        with suppress(MathsError):
            task = Task.of(
                "iterate",
                start=equation(*map(notation.parse, starts[0].groups())),
                formula=notation.parse(formulas[0][2]),
                places=[numeral(int(found[2])) for found in places],
            )
            yield replace(task, rounding=rounding), ()


READERS = (read_sequence, read_iteration)
