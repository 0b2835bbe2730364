"""The formula book, from school arithmetic to JEE. `finding` looks entries up."""

from core.knowledge.book.entries import Entry, entries, has_letters, key_entry, typeset

__all__ = ["Entry", "entries", "has_letters", "key_entry", "typeset"]
