"""Graphs as sampled data, for /plot and for the Plot button on a solved question.

text -> request, or engine -> solved;  then  scene -> features, window -> sampling -> Plot
"""

from core.maths.plotting.entry import plot

__all__ = ["plot"]
