"""Turns one way of accounting for a story into a task, if it holds together."""

from collections.abc import Sequence
from dataclasses import replace

from core.maths.errors import CannotSolve
from core.maths.situations.definitions import Quantity, Situation, maths
from core.maths.situations.mentions import Mention, wordings_of
from core.maths.situations.planning import FACTS, PI, plan
from core.maths.situations.story import Piece
from core.maths.task import Rounding, Task
from core.maths.tree import Node, Relation, Var, variables
from core.maths.units import Unit, dimensions

RADIANS = "radians"
_SMALL_CHANGE = ("p", "cents", "paise")
_JOINING = frozenset("the of in a an for".split())
_ANY_THING = frozenset("it this that these them shape figure object one".split())


def bind(situation: Situation, pieces: Sequence[Piece], cover: Sequence[Mention]) -> Task | None:
    """Give None if the numbers do not fit the quantities. Raise if they do, and it is no task."""
    given: dict[str, Piece] = {}
    for mention in (mention for mention in cover if mention.kind == "gives"):
        numbers = [pieces[place] for place in mention.numbers]
        # In "5 by 3 cm", the unit is of both.
        last = numbers[-1].units
        for name, number in zip(mention.quantities, numbers, strict=True):
            shared = not number.units and _unit_for(situation.quantities[name], last) is not None
            number = replace(number, units=last) if shared else number
            if given.setdefault(name, number) != number:
                return None
    if any(_unit_for(situation.quantities[q], n.units) is None for q, n in given.items()):
        return None
    implied = [maths(mention.maths) for mention in cover if mention.kind == "implies"]
    facts, fact_units = _facts(pieces, cover)
    wanted = _wanted(
        situation, pieces, cover, {*given}, {v for f in implied + facts for v in variables(f)}
    )
    labelled = set(given)
    for number in (pieces[mention.start] for mention in cover if mention.kind == "loose"):
        free = (name for name in situation.quantities if name not in given and name not in wanted)
        fitting = [q for q in free if _unit_for(situation.quantities[q], number.units) is not None]
        if len(fitting) != 1:
            return None
        given[fitting[0]] = number

    slots: dict[str, Node | Sequence[Node]] = {name: n.value for name, n in given.items()}
    sought = {situation.quantities[name].var for name in wanted}
    for line in dict.fromkeys(implied):
        match line:
            case Relation((Var() as letter, value)) if not (variables(value) or letter in sought):
                if slots.setdefault(situation.by_letter[letter], value) != value:
                    raise CannotSolve
            case _:
                facts.append(line)
    units = {q: str(_unit_for(situation.quantities[q], n.units) or "") for q, n in given.items()}
    angles = (
        q for q, n in given.items() if situation.quantities[q].kind == "angle" and not n.units
    )
    units |= {q: RADIANS for q in angles if "π" in given[q].maths}
    units |= {FACTS: fact_units}
    ordered = {name: slots.get(name) for name in situation.quantities}
    task = Task.of(situation.id, **ordered).with_slots({FACTS: facts})
    task = replace(task, find=wanted, units=tuple((q, unit) for q, unit in units.items() if unit))
    task = _with_settings(situation, task, pieces, cover)
    is_for_radians = any(quantity.unit == RADIANS for quantity in situation.quantities.values())
    if is_for_radians and not _has_radians(situation, task):
        return None
    if not set(plan(situation, task).unused) & set(given) <= labelled:
        raise CannotSolve
    return task


def _has_radians(situation: Situation, task: Task) -> bool:
    """Tell whether the question is set in radians, or about a rate, which always is."""
    is_a_rate = any("angle/" in quantity.kind for quantity in situation.quantities.values())
    return is_a_rate or RADIANS in (task.unit, *dict(task.units).values())


def _unit_for(quantity: Quantity, units: Sequence[Unit]) -> Unit | None:
    """Pick the unit that suits a quantity. A bare number suits any but a percentage."""
    if not units:
        return None if quantity.kind == "percent" else Unit()
    if quantity.kind == "amount":
        return next((unit for unit in units[::-1] if str(unit) != "%"), None)
    kind = dimensions(quantity.kind)
    fits = (unit for unit in units if unit.dimensions == kind)
    plain = str(units[0]) == "units" and {base for base, _ in kind} == {"length"}
    return next(fits, Unit() if plain else None)


def _facts(pieces: Sequence[Piece], cover: Sequence[Mention]) -> tuple[list[Node], str]:
    compared = [mention for mention in cover if mention.kind == "compares"]
    numbers = [[pieces[place] for place in mention.numbers] for mention in compared]
    units = {str(number.units[0]) for some in numbers for number in some if number.units}
    if len(units) > 1:
        raise CannotSolve
    lines = (
        m.maths.format(*(n.maths for n in some)) for m, some in zip(compared, numbers, strict=True)
    )
    return list(map(maths, lines)), "".join(units)


def _wanted(
    situation: Situation,
    pieces: Sequence[Piece],
    cover: Sequence[Mention],
    given: set[str],
    related: set[Var],
) -> tuple[str, ...]:
    """List what is asked for. All that is asked for must be a quantity, and one of this thing."""
    wanted: list[str] = []
    asking_until = {0, *(mention.end for mention in cover if mention.kind == "asking")}
    unanswered = asking_until - {0}
    has_question = bool(unanswered) or any(mention.kind == "asks" for mention in cover)
    for mention in (mention for mention in cover if mention.kind in ("names", "asks")):
        leads = {at for at in asking_until if _leads_to(situation, pieces, at, mention.start)}
        is_asked = (
            mention.kind == "asks" or leads - {0} or (not has_question and (leads or not wanted))
        )
        fresh = [name for name in mention.quantities if name not in given]
        if is_asked and fresh:
            wanted += fresh
            unanswered -= leads | {at for at in unanswered if at == mention.start}
            asking_until |= _after_owner(situation, pieces, mention)
        elif any(situation.quantities[name].var not in related for name in fresh):
            raise CannotSolve
    if not (wanted or has_question):
        wanted = [name for name in situation.usually if name not in given]
    if not wanted or unanswered or _asks_for_more(situation, pieces, cover, asking_until - {0}):
        raise CannotSolve
    return tuple(dict.fromkeys(wanted))


def _leads_to(situation: Situation, pieces: Sequence[Piece], start: int, end: int) -> bool:
    lead = wordings_of(situation.id).parts["lead"]
    return start <= end and any(reached == end for reached, _ in lead.match(pieces, start))


def _after_owner(situation: Situation, pieces: Sequence[Piece], mention: Mention) -> set[int]:
    """Find where "the area of the lawn" ends. The lawn must be what the story is about."""
    owners = wordings_of(situation.id).named["owner"].match(pieces, mention.end)
    end = max((reached for reached, _ in owners), default=mention.end)
    words = {piece.word for piece in pieces[mention.end + 1 : end]} - _JOINING
    earlier = {piece.word for piece in pieces[: mention.start]}
    name = wordings_of(situation.id).named["name"]
    is_named = any(list(name.match(pieces, at)) for at in range(mention.end, end))
    is_described = any(piece.maths for piece in pieces[: mention.start])
    if words and is_described and not (is_named or words & (earlier | _ANY_THING)):
        raise CannotSolve
    return {mention.end, end}


def _asks_for_more(
    situation: Situation, pieces: Sequence[Piece], cover: Sequence[Mention], ends: set[int]
) -> bool:
    """Spot "find the area and the paint needed", of which we know only the first half."""
    goes_on = (end for end in ends if end < len(pieces) and pieces[end].word == "and")
    return any(not any(_leads_to(situation, pieces, at, m.start) for m in cover) for at in goes_on)


def _with_settings(
    situation: Situation, task: Task, pieces: Sequence[Piece], cover: Sequence[Mention]
) -> Task:
    for mention in (mention for mention in cover if mention.setting):
        assert mention.setting
        name, rounding = mention.setting
        held = [pieces[place] for place in mention.numbers]
        if name == "pi":
            task = task.with_slots({PI: held[0].value})
        elif held and name == "nearest_unit" and str(held[0].units[0]) in _SMALL_CHANGE:
            rounding = Rounding(2)
        elif held:
            fits = [_unit_for(situation.quantities[q], held[0].units) for q in task.find]
            if not any(fits):
                raise CannotSolve
            task = replace(task, unit=str(next(filter(None, fits))))
            rounding = Rounding(0) if name == "nearest_unit" else None
        if rounding and task.rounding not in (None, rounding):
            raise CannotSolve
        task = replace(task, rounding=rounding or task.rounding)
    return task
