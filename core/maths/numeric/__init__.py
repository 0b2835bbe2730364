"""Put numbers into a tree. This shares no code with SymPy's algebra, so it is the second check."""

from core.maths.numeric.agreement import agree, difference
from core.maths.numeric.evaluator import Point, undefined_at, value_at
from core.maths.numeric.sampling import sample_points
from core.maths.numeric.scalars import Scalar, Value
from core.maths.numeric.truth import holds_at

__all__ = [
    "Point",
    "Scalar",
    "Value",
    "agree",
    "difference",
    "holds_at",
    "sample_points",
    "undefined_at",
    "value_at",
]
