"""The fault that is the operator's to mend."""


class SetupError(Exception):
    """The tutor cannot start as it is set up. The message says why, and what to do."""
