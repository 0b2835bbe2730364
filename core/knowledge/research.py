"""The web and arXiv."""


class Research:
    pass
