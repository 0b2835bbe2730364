import sqlite3
from contextlib import closing

from tests.rigs.students import Student


async def test_a_checkpoint_is_small_and_repeats_nothing_of_the_problem(tutor, tmp_path):
    await Student(tutor).say("solve x^2 = 80219x")
    with closing(sqlite3.connect(tmp_path / "data" / "mathtutor.db")) as database:
        ((checkpoint,),) = database.execute("SELECT checkpoint FROM checkpoints")
    assert b"feedback" in checkpoint
    assert b"80219" not in checkpoint
    assert len(checkpoint) < 1000
