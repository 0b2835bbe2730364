"""A student's say over their data: to know what is kept, to have a copy, and to erase it."""
