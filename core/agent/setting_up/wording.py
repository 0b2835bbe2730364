"""What is said of a model's set-up."""

AGREED = (
    "I did every calculation myself. A language model set it up twice, in different ways, and both"
    " gave this answer."
)
DISAGREED = "A language model set this up more than once, and the answers differed."
ALONE = "A language model set this up, and I could not get a second set-up to compare it with."
NOT_SET_UP = "I could not turn this into equations, so the working is a language model's own."
JUDGE_IT = "Does the set-up say what your question says?"


def failed(fault: str) -> str:
    return f"A language model set this up, and it may be wrong. {fault}"
