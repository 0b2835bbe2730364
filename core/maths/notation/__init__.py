"""One grammar for plain text, Unicode and LaTeX, and two printers that it reads back."""

from core.maths.notation.cleaning import clean
from core.maths.notation.latex_printer import latex
from core.maths.notation.pasted import restored
from core.maths.notation.plain_printer import plain
from core.maths.notation.reading import Candidate, parse, read
from core.maths.results import Formula
from core.maths.tree import Node

__all__ = ["Candidate", "clean", "formula", "latex", "parse", "plain", "read", "restored"]


def formula(node: Node) -> Formula:
    """Print a node both ways."""
    return Formula(plain(node), latex(node))
