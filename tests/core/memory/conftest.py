from tests.rigs.learners import ann, clock, model_school, school, start_school  # noqa: F401
