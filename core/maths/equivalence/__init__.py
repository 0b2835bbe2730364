"""Whether two pieces of maths mean the same: True, False, or None where we cannot tell."""

from core.maths.equivalence.meaning import as_set, equivalent, members
from core.maths.equivalence.solutions import GAVE_UP, Overlap, implies, overlap
from core.maths.equivalence.statements import as_statement, each_sign, is_statement
from core.maths.equivalence.verdicts import all_of, any_of

__all__ = [
    "GAVE_UP",
    "Overlap",
    "all_of",
    "any_of",
    "as_set",
    "as_statement",
    "each_sign",
    "equivalent",
    "implies",
    "is_statement",
    "members",
    "overlap",
]
