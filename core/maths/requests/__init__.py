"""Turns what a student typed into a Task, or declines if a word of it is unaccounted for.

    text -> tokens -> operators -> clauses -> request -> pieces -> assembly -> wording

The words themselves are in vocabulary/. A new wording is a new line there; a new goal also needs
an entry in aims/.
"""

from core.maths.requests.assembly import OTHER_METHOD
from core.maths.requests.pieces import BrokenMaths
from core.maths.requests.understanding import Understood, transcribe, understand

__all__ = ["OTHER_METHOD", "BrokenMaths", "Understood", "transcribe", "understand"]
