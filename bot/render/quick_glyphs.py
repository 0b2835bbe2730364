"""Spare ziamath two things that it does again and again. A test holds that it draws the same."""

from copy import deepcopy
from functools import lru_cache
from xml.etree.ElementTree import Element

from ziafont.glyph import SimpleGlyph
from ziamath import styles

traced_symbol = SimpleGlyph.svgsymbol
_traced_once = lru_cache(maxsize=2048)(traced_symbol)


def _symbol(glyph: SimpleGlyph) -> Element:
    return deepcopy(_traced_once(glyph))  # ziamath may colour what it is given


SimpleGlyph.svgsymbol = _symbol
styles.asdict = vars  # it only reads the parent's style, so a deep copy for each element is waste
