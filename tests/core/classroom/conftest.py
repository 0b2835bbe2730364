from tests.rigs.school import ann, clock, model_school, school, tess  # noqa: F401
