"""The notes of students and classes."""


class Library:
    pass
