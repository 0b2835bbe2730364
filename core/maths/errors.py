"""The ways in which reading or solving stops short. Each message is fit to show a student."""


class MathsError(Exception):
    """The engine cannot go on with this input."""


class NotMaths(MathsError):
    """The text holds a word or a sign that is not notation."""


class Malformed(MathsError):
    """The text is notation, but broken at `position` (an index into the text as given)."""

    def __init__(self, message: str, position: int = 0) -> None:
        super().__init__(message)
        self.position = position


class TooBig(MathsError):
    """The input, or a number that it asks for, is past a stated limit."""


class CannotSolve(MathsError):
    """The question was understood, but the engine has no sure way to answer it."""


class BadTask(CannotSolve):
    """A task does not suit its goal."""
