"""Imported by the fork server alone, so that every worker starts with the tables already built.

The topics, the phrasebook and much of SymPy are loaded at their first use. That is made here.
"""

from core.maths.engine import solve
from core.maths.results import Question
from core.values.collector import collect_less_often

for _text in ("solve x^2 = 2x + 3", "what shall we do at 4 today"):
    solve(Question(_text))
collect_less_often()  # or the fork server would spend a second collecting as it ends
