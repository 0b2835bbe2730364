from tests.rigs.homework import clock, year9  # noqa: F401
