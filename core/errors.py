"""The former place of `core.values.errors`, for the modules that still import it."""

from core.values.errors import SetupError as SetupError
