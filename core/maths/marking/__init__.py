"""Mark an answer: first by meaning, then by form."""

from core.maths.marking.against import mark_against, why_unmarkable
from core.maths.marking.answers import read_answer
from core.maths.marking.attempts import mark_answer, mark_worked

__all__ = ["mark_against", "mark_answer", "mark_worked", "read_answer", "why_unmarkable"]
