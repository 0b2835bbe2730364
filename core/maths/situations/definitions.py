"""What an entry of situations.toml holds. Wordings are in the language of requests/patterns.py."""

from functools import cache, cached_property
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from core.maths import catalogue, notation
from core.maths.results import Conventions
from core.maths.steps import Rule
from core.maths.tree import Node, Var, variables


@cache
def maths(text: str) -> Node:
    """Read our own notation. An angle in degrees has its sign: sin(C°)."""
    return notation.parse(text, Conventions(angles="radians"))


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Quantity(_Entry):
    letter: str
    kind: str  # "length", "money/time", "number", "count"; all that are "amount" share any one unit
    says: str = ""  # what it is called, given or wanted; the first wording is what we call it
    called: str = ""  # what we call it, if that is not the first wording
    beside: dict[str, str] = {}  # another quantity -> what we call this when that is given too
    unit: str = ""  # the unit that the relations need it in, if they need one
    signed: bool = False  # it may be zero or negative
    must_use: bool = False  # a question that gives it and does not need it has been misread

    @cached_property
    def var(self) -> Var:
        (letter,) = variables(maths(self.letter))
        return letter


class Relation(_Entry):
    formula: str
    of: str  # finishes "the formula for …"
    why: str  # with no digit, so that it is a safe hint
    skill: str = ""  # if not the situation's
    spare: bool = False  # it follows from the others, so it adds nothing to them in a system
    finds: str = ""  # the only letters that it is solved for, if not any of them

    @cached_property
    def line(self) -> Node:
        return maths(self.formula)

    @cached_property
    def letters(self) -> frozenset[Var]:
        return frozenset(variables(self.line))

    @cached_property
    def rule(self) -> Rule:
        """The rule of the step that writes it. skills.toml names it by what it is `of`."""
        ask = f"What is the formula for {self.of}?"
        return Rule(self.of, ask, f"Start from the formula for {self.of}.", self.why)


class Figure(_Entry):
    """A drawing, by points whose names are single capitals. The first that can be drawn is."""

    points: dict[str, tuple[str, str]]  # name -> x and y, in the quantities' letters
    sketch: dict[str, str] = {}  # letter -> a likely value, where the question leaves it open
    outline: str = ""  # "ABCD", anticlockwise, and shaded; a "~" is the next of the `arcs`
    arcs: list[tuple[str, str, str]] = []  # centre, start, and degrees anticlockwise
    lines: list[str] = []  # "AB"
    dashed: list[str] = []
    arrows: list[str] = []
    # Level circles in perspective: centre, a point at the side, and if the far half is hidden.
    rims: list[tuple[str, str, Literal["seen", "behind"]]] = []
    right_angles: list[str] = []  # "ABC", anticlockwise about B
    dots: str = ""
    named: str = ""  # the points whose names are shown
    # Where a quantity is: along "AB" (labelled on the right of that walk), in the angle "ABC",
    # along the first "arc", "inside" the outline or "around" it. Each is measured, as a check.
    shows: dict[str, str] = {}
    labels: dict[str, str] = {}  # the same, where the drawing is in perspective and is not measured
    needs: list[str] = []  # quantities, one of which must be in the question
    completes: bool = False  # its points need quantities that the answer did not, so find those


class Practice(_Entry):
    draw: dict[str, str | list[Any]]  # "r" -> "2..12" or [2, 2.5]; "a b" -> [[3, 4], [5, 12]]
    # For each level: "radius -> area", or a wording that has {letters} in it.
    levels: tuple[list[str], list[str], list[str]]


class Situation(_Entry):
    id: str
    called: str  # "the circle"
    skill: str
    names: str = ""  # one of these must be in the message, and tells against any other situation
    cues: str = ""  # or else one of these must be, which tell against none
    quantities: dict[str, Quantity]
    relations: list[Relation]  # the earlier is preferred
    requires: list[str] = []  # conditions on the letters, beyond being positive
    prefers: list[str] = []  # these choose, where there are two solutions
    gives: list[str] = []  # further wordings, with a {quantity} for each number
    asks: dict[str, list[str]] = {}  # further wordings -> the quantities that they ask for
    implies: dict[str, str] = {}  # wordings -> "n = 8"
    states: dict[str, str] = {}  # wordings with an {n} -> an equation with {} for it
    loose: bool = True  # a number that no word names may go to the one quantity that it suits
    two_cases: bool = False  # two solutions may fit, and then both are given
    harmless: str = ""  # wordings that would tell against another situation, and are fine here
    telling: str = ""  # further words that could change the answer here
    usually: list[str] = []  # what is wanted, if nothing at all is asked
    figures: list[Figure] = []
    practice: dict[str, Practice] = {}  # by skill

    def name_of(self, quantity: str) -> str:
        entry = self.quantities[quantity]
        return entry.called or entry.says.split("|")[0].strip() or quantity.replace("_", " ")

    @cached_property
    def by_letter(self) -> dict[Var, str]:
        return {quantity.var: name for name, quantity in self.quantities.items()}


@cache
def situations() -> dict[str, Situation]:
    """List every topic's situations. One that is `like` another starts from what that one has."""
    table = catalogue.entries("situations")

    def whole(name: str) -> dict[str, Any]:
        own = dict(table[name])
        base = whole(own.pop("like")) if "like" in own else {}
        for key in own.pop("only", ()):  # the fields that it does not add to, but sets afresh
            base.pop(key)
        replaced = own.pop("replaces", ())  # relations, by what they are `of`
        if replaced:
            base["relations"] = [r for r in base["relations"] if r["of"] not in replaced]
        for key, mine in own.items():
            if isinstance(mine, list | dict) and key in base and key != "figures":
                own[key] = base[key] | mine if isinstance(mine, dict) else mine + base[key]
        return base | own | {"practice": table[name].get("practice", {})}

    return {name: Situation(id=name, **whole(name)) for name in table}
