"""How much the grammar will read."""

from core.maths.errors import TooBig
from core.maths.tree import Node, children

MAX_CHARACTERS = 4000
MAX_DIGITS = 1000
MAX_NESTING = 32  # brackets, powers, functions and signs inside one another
MAX_TREE_DEPTH = 64
MAX_READINGS = 4

TOO_LONG = f"That is too long for me: I can read up to {MAX_CHARACTERS} characters of maths."
TOO_MANY_DIGITS = f"That number is too long for me: I can read up to {MAX_DIGITS} digits."
TOO_DEEP = "That has too many brackets or operations inside one another for me."


def check_depth(node: Node) -> None:
    """Refuse a tree too deep to walk by recursion, such as a long chain of divisions."""
    layer = [node]
    for _ in range(MAX_TREE_DEPTH):
        layer = [child for parent in layer for child in children(parent)]
        if not layer:
            return
    raise TooBig(TOO_DEEP)
