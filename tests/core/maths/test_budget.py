import contextlib
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.maths.budget import OutOfTime, budget

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a CPU timer")


def spin():
    while True:
        pass


def test_endless_work_is_stopped():
    with pytest.raises(OutOfTime), budget(0.02):
        spin()


def test_code_that_catches_every_exception_is_stopped():
    with pytest.raises(OutOfTime), budget(0.02):
        while True:
            with contextlib.suppress(Exception):
                spin()


def test_a_dropped_alarm_rings_again():
    with pytest.raises(OutOfTime), budget(0.02):
        with contextlib.suppress(OutOfTime):
            spin()
        spin()


def test_an_inner_budget_cannot_outlast_the_outer():
    with pytest.raises(OutOfTime), budget(0.02), budget(3600):
        spin()


def test_the_outer_budget_goes_on_after_an_inner_one_is_spent():
    reached = []
    with pytest.raises(OutOfTime), budget(0.2):
        with contextlib.suppress(OutOfTime), budget(0.01):
            spin()
        reached.append("second attempt")
        spin()
    assert reached == ["second attempt"]


def test_no_attempt_starts_without_time():
    with pytest.raises(OutOfTime), budget(0):
        pytest.fail("the block ran")


def test_no_timer_or_handler_is_left_behind():
    handler = signal.getsignal(signal.SIGPROF)
    with budget(5), budget(1):
        pass
    assert signal.getitimer(signal.ITIMER_PROF) == (0, 0)
    assert signal.getsignal(signal.SIGPROF) == handler


def test_another_thread_runs_without_a_limit():
    def work():
        with budget(0):
            return "done"

    with ThreadPoolExecutor(1) as threads:
        assert threads.submit(work).result() == "done"
