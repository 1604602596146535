"""Lets Ctrl-C stop a call that is running in C."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Generator
from numbers import Real
from typing import Any

from oxo._library import USUAL, CLimits, Error, ShouldStop, check, whole_number


def _listen(
    raised: list[BaseException], on_progress: Callable[[int], object] | None
) -> Generator[bool, Any, None]:
    # Python handles a signal wherever its code runs next, and an exception that leaves a ctypes
    # callback is lost. A function could be interrupted before its `try`; a generator resumes in it.
    while True:
        try:
            while True:
                progress = yield bool(raised)
                if on_progress:
                    on_progress(progress.contents.done)
        except GeneratorExit:
            return
        except BaseException as exception:
            raised.append(exception)


class Watch(threading.local):
    """Makes the limits for a thread's call, and raises afterwards whatever interrupted it."""

    def __init__(self, on_progress: Callable[[int], object] | None = None) -> None:
        self._raised: list[BaseException] = []
        listener = _listen(self._raised, on_progress)
        next(listener)
        self._should_stop = ShouldStop(listener.send)

    def limits(self, seconds: float | None = USUAL, nodes: int | None = None) -> CLimits:
        limits = CLimits(should_stop=self._should_stop)
        if seconds is None:
            limits.seconds = math.inf
        elif seconds is not USUAL:
            if not isinstance(seconds, Real) or not float(seconds) >= 0:
                raise Error(f"seconds must be a number from 0, or None, not {seconds!r}")
            limits.seconds = max(float(seconds), 1e-9)  # In C, 0 is the usual time.
        if nodes is not None:
            limits.nodes = max(whole_number("nodes", nodes, 0, 2**64 - 1), 1)
        return limits

    def check(self, status: int) -> None:
        if self._raised:
            exception = self._raised[0]
            self._raised.clear()
            raise exception
        check(status)


watch = Watch()
