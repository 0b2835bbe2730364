"""LaTeX as MathML, mended where ziamath would otherwise set it badly."""

from xml.etree.ElementTree import Element, fromstring

from ziamath.tex import tex2mml
from ziamath.zmath import denamespace

from bot.render import fonts

OPENING = frozenset("([{")
CLOSING = frozenset(")]}")

_SIGNS = frozenset("+−±∓")
_OPERATORS = frozenset("×÷·⋅∪∩")
_JOINING_WORDS = ("or", "and")
_LONGEST_LATEX = 4000
# ziamath lays out a row with brackets twice, so its work can double with each level of nesting.
_MOST_WORK = 40_000


class CannotTypeset(Exception):
    """The formula would come out wrong, or take too long."""


def terms_of(latex: str) -> list[Element]:
    """Convert a formula to the elements of its outermost row."""
    if len(latex) > _LONGEST_LATEX:
        raise CannotTypeset
    root = denamespace(fromstring(tex2mml(latex)))
    written = "".join(root.itertext())
    unknown_command = "\\" in written
    if unknown_command or not fonts.can_draw(written, (fonts.MATHS,)) or _work(root) > _MOST_WORK:
        raise CannotTypeset
    for element in root.iter():
        _mend(element)
    for element in root[0].iter():
        element[:] = map(_unwrapped, element)
    return list(root[0])


def symbol(element: Element) -> str:
    """Give the sign or word that an element is, or "" if it is something larger."""
    return (element.text or "").strip()


def _work(element: Element) -> int:
    inside = sum(map(_work, element))
    return 1 + (2 * inside if element.tag in ("mrow", "mtd") else inside)


def _mend(element: Element) -> None:
    if element.tag == "mtable":
        element.attrib.setdefault("columnspacing", "0.7em")
        element.attrib.setdefault("rowspacing", "0.35em")
    elif element.tag == "msub" and symbol(element[0]) == "lim":
        element.tag = "munder"
    elif element.tag in ("mrow", "mtd"):
        _space_signs(element)
        element[:] = [spaced for child in element for spaced in _with_space(child)]


def _unwrapped(element: Element) -> Element:
    """Take away a row that holds one thing and changes nothing, but would double the work."""
    while element.tag == "mrow" and not element.attrib and len(element) == 1:
        if element[0].tag not in ("mn", "mi", "mrow", "mfrac", "msup", "msqrt"):
            break
        element = element[0]
    return element


def _space_signs(row: Element) -> None:
    """Tell the minus of 5 − 3 from that of x = −3."""
    after_operand = False
    for element in row:
        if symbol(element) in _SIGNS and element.tag != "mtext":
            element.tag = "mo"
            element.set("form", "infix" if after_operand else "prefix")
        if element.tag != "mspace":
            after_operand = _ends_operand(element)


def _with_space(element: Element) -> list[Element]:
    """Give room to what ziamath sets too tightly."""
    if element.tag == "mtable":
        return [_space(0.12), element, _space(0.12)]
    if element.tag == "msub" and symbol(element[0]) == "log":
        return [element, _space(0.1)]
    if symbol(element) in _OPERATORS:
        element.tag = "mo"
        element.attrib.update(lspace="0.16em", rspace="0.16em")
    elif element.tag == "mo" and symbol(element).isalpha():  # a name such as det
        element.attrib.update(lspace="0.1em", rspace="0.12em")
    return [element]


def _space(ems: float) -> Element:
    return Element("mspace", width=f"{ems}em")


def _ends_operand(element: Element) -> bool:
    if element.tag == "mtext":
        return symbol(element) not in _JOINING_WORDS
    return element.tag != "mo" or symbol(element) in CLOSING | set("!|%′°∞")
