"""The pool of processes that does the maths, and its client."""
