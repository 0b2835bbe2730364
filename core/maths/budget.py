"""A limit on the CPU time of one attempt, so that a solver can give up and try another way."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

# The alarm rings again and again, because Python drops an exception raised inside a finaliser.
_RING_AGAIN_SECONDS = 0.05


class OutOfTime(BaseException):
    """The budget is spent. Not an Exception, since SymPy catches those and carries on."""


@contextmanager
def budget(cpu_seconds: float) -> Iterator[None]:
    """Raise OutOfTime inside the block once it has used this much CPU time.

    An inner budget never outlasts the one around it. Where there is no CPU timer (off the main
    thread, or on Windows) the block runs without a limit.
    """
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return
    previous = signal.getsignal(signal.SIGPROF)
    alarm = _Alarm(time.process_time() + cpu_seconds)
    if isinstance(previous, _Alarm):
        alarm.deadline = min(alarm.deadline, previous.deadline)
    if alarm.deadline <= time.process_time():
        raise OutOfTime
    try:
        alarm.set()
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        if isinstance(previous, _Alarm):
            previous.set()
        else:
            signal.signal(signal.SIGPROF, previous)


class _Alarm:
    """The signal handler of one budget."""

    def __init__(self, deadline: float) -> None:
        self.deadline = deadline

    def set(self) -> None:
        signal.signal(signal.SIGPROF, self)
        # An outer budget that is already spent waits a moment, so that its inner one can unwind.
        delay = max(self.deadline - time.process_time(), _RING_AGAIN_SECONDS / 10)
        signal.setitimer(signal.ITIMER_PROF, delay, _RING_AGAIN_SECONDS)

    def __call__(self, number: int, frame: FrameType | None) -> None:
        raise OutOfTime
