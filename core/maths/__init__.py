"""Pure maths: reading, solving, marking and practice. No I/O, and nothing else of ours."""
