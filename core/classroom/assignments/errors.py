"""A teacher's input that cannot be used."""


class BadInput(Exception):
    """The message names the cause and the cure, and is fit to show."""
