"""Check a student's working, and mark what they type while a problem is open.

    text -> lines -> review -> follower (chains, definitions, solving) -> flaw -> slips -> report

A new misconception is an entry in a topic's misconceptions.toml, and a phrase one in phrases.py.
"""

from core.maths.working.attempts import attempt, attempt_against
from core.maths.working.reports import check, check_if_working

__all__ = ["attempt", "attempt_against", "check", "check_if_working"]
