"""Turns what a student typed into a Task, or declines if a word of it is unaccounted for.

    text -> tokens -> operators -> clauses -> request -> pieces -> assembly -> describing

The words that all topics share are in vocabulary/, and each topic has its own. The way in is
understanding.py: this file imports nothing, so that the bot's own process can use numerals.py
without loading SymPy.
"""
