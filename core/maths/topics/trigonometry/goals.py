"""What can be asked about angles, ratios and waves."""

from core.maths.build import both
from core.maths.goals import Goal
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.rewriting.angles import QUADRANTS
from core.maths.task import Task
from core.maths.topics.trigonometry import products, ratios, turns, waves

_ANGLE, _CURVE, _EXPRESSION = (
    {"angle": "number"},
    {"curve": "formula"},
    {"expression": "expression"},
)


def _say_coterminal(task: Task) -> str:
    side = "negative" if task.choice("side") == "negative" else "positive"
    return f"Find the {side} coterminal angle within one turn"


def _say_ratios(task: Task) -> str:
    number = task.choice("quadrant")
    where = f", in the {QUADRANTS[int(number) - 1]} quadrant" if number else ""
    return f"Find {in_words(map(plain, task.slots('wanted')))}{where}"


def _say_harmonic(task: Task) -> str:
    shape = task.choice("shape") or "sin+"
    return f"Write in the form R {shape[:3]}(x {shape[3].replace('-', '−')} α)"


GOALS = (
    Goal(
        "coterminal_angle",
        _say_coterminal,
        turns.coterminal,
        _ANGLE,
        choices={"side": ("positive", "negative")},
    ),
    Goal("angle_quadrant", "Find the quadrant", turns.quadrant, _ANGLE),
    Goal("reference_angle", "Find the reference angle", turns.reference_angle, _ANGLE),
    Goal(
        "from_a_ratio",
        _say_ratios,
        ratios.from_a_ratio,
        {"wanted": "expression+", "facts": "statement*", "point": "point?"},
        choices={"quadrant": tuple(ratios.QUARTERS)},
        show=lambda task: both([*task.slots("facts"), *task.slots("point")]),
    ),
    Goal("amplitude", "Find the amplitude", waves.amplitude, _CURVE, graph="function"),
    Goal("period", "Find the period", waves.period, _CURVE, graph="function"),
    Goal("phase_shift", "Find the phase shift", waves.phase_shift, _CURVE, graph="function"),
    Goal("midline", "Find the midline", waves.midline, _CURVE, answer="equation", graph="function"),
    Goal(
        "harmonic_form",
        _say_harmonic,
        waves.harmonic_form,
        _EXPRESSION,
        choices={"shape": ("sin+", "sin-", "cos+", "cos-")},
        form="any",
    ),
    Goal(
        "sum_or_product",
        lambda task: f"Write as a {task.choice('into') or 'sum or a product'}",
        products.sum_or_product,
        _EXPRESSION,
        choices={"into": ("sum", "product")},
        form="tidy",
    ),
    Goal(
        "first_powers", "Write with first powers", products.first_powers, _EXPRESSION, form="tidy"
    ),
)
