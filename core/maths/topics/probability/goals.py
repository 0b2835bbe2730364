"""What can be asked about counting and chance."""

from core.maths.goals import Goal
from core.maths.lists import in_words
from core.maths.notation import formula, plain
from core.maths.requests.describing import joined
from core.maths.results import Formula
from core.maths.task import Task
from core.maths.topics.probability import counting, dice, events, picking
from core.maths.tree import Group

_EVENTS = {
    "all": "{each} {either}",
    "none": "{none} {either}",
    "in order": "the picks are {kinds}, in that order",
    "in any order": "the picks are {kinds}, in any order",
    "the same": "they are all the same",
    "different": "they are all different",
}


def _say_arrangements(task: Task) -> str:
    where = " round a circle" * (task.choice("layout") == "circle")
    groups = in_words(map(plain, task.slots("alike"))) if task.slots("alike") else ""
    alike = groups and f", with groups of {groups} alike"
    return f"Count the arrangements of this many things{where}{alike}"


def _say_dice(task: Task) -> str:
    sides, score = list(map(plain, task.slots("sides"))), task.choice("score") or "total"
    if len(sides) == 1:
        return f"Find the probability of this, where X is equally likely to be 1, 2, … {sides[0]}"
    kinds = in_words(dict.fromkeys(sides))
    thrown = f"{len(sides)} dice with {kinds} sides"
    return f"Find the probability of this, where X is the {score} of {thrown}"


def _say_picks(task: Task) -> str:
    kinds, count = list(map(plain, task.slots("kinds"))), plain(task.slot("picks"))
    event, is_one = task.choice("event") or "all", count == "1"
    number = plain(task.optional("number") or task.slot("picks"))
    wanted = _EVENTS.get(event, "{event} {number} of them are {either}").format(
        each="it is" if is_one else "all are",
        none="it is not" if is_one else "none is",
        either=" or ".join(kinds),
        kinds=", ".join(kinds),
        event=event,
        number=number,
    )
    how = (
        "1 pick" if is_one else f"{count} picks {task.choice('put_back') or 'without'} replacement"
    )
    return f"Find the probability that, in {how} from these, {wanted}"


def _say_events(task: Task) -> str:
    link = f", where A and B are {task.choice('link')}" * bool(task.choice("link"))
    return f"Find {in_words([events.CHANCES[name].written for name in task.find] or ['it'])}{link}"


def _show_events(task: Task) -> Formula:
    parts = []
    for name in task.names:
        text = events.CHANCES[name].written
        latex = text.translate(str.maketrans({"∩": r"\cap", "∪": r"\cup", "′": "'", "|": r"\mid"}))
        parts += [
            Formula(", ", r",\quad "),
            Formula(f"{text} = ", f"{latex} = "),
            formula(task.slot(name)),
        ]
    return joined(*parts[1:])


GOALS = (
    Goal(
        "arrangements",
        _say_arrangements,
        counting.arrangements,
        {"things": "integer", "alike": "integer*"},
        choices={"layout": ("row", "circle")},
        form="worked_out",
        show=lambda task: task.slot("things"),
    ),
    Goal(
        "selections",
        "Count the ways to pick {picked} things, {way}, from this many",
        counting.selections,
        {"things": "integer", "picked": "integer"},
        choices={"way": ("ignoring order", "counting order", "with repeats")},
        form="worked_out",
    ),
    Goal(
        "dice",
        _say_dice,
        dice.dice,
        {"sides": "integer+", "event": "statement"},
        choices={"score": tuple(dice.SCORES)},
        form="tidy",
        show=lambda task: task.slot("event"),
    ),
    Goal(
        "picks",
        _say_picks,
        picking.picks,
        {"contents": "equation+", "picks": "integer", "kinds": "letter*", "number": "integer?"},
        choices={"event": tuple(picking.EVENTS), "put_back": ("with", "without")},
        form="tidy",
        show=lambda task: Group("list", task.slots("contents")),
    ),
    Goal(
        "two_events",
        _say_events,
        events.events,
        dict.fromkeys(events.CHANCES, "number?"),
        handles=("find",),
        choices={"link": tuple(events.LINKED)},
        form="tidy",
        show=_show_events,
        quantities=tuple(events.CHANCES),
    ),
)
