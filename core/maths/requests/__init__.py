"""Turns what a student typed into a Task, or declines if a word of it is unaccounted for.

    text -> tokens -> operators -> clauses -> request -> pieces -> assembly -> wording

The words themselves are in vocabulary/. A new wording is a new line there; a new goal also needs
an entry in aims/. The way in is understanding.py: this file imports nothing, so that the bot's
own process can use numerals.py without loading SymPy.
"""
