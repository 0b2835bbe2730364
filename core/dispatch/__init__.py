"""Decide what an event asks for and of which problem, since each problem has its own thread."""

from core.dispatch.dispatcher import dispatch

__all__ = ["dispatch"]
