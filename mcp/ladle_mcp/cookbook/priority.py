"""Keeps long work out of the way of searches.

Threads share one interpreter lock, and a search gives it up at every array and SQL call. Beside a
busy thread it would wait a whole switch interval each time.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

# Under constant searching, long work still takes a step this often.
_LONGEST_WAIT_SECONDS = 0.05


class Priority:
    def __init__(self) -> None:
        self._urgent = 0
        self._idle = threading.Event()
        self._idle.set()

    @contextmanager
    def urgent(self) -> Iterator[None]:
        """Enter from the event loop."""
        self._urgent += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._urgent -= 1
            if not self._urgent:
                self._idle.set()

    def give_way(self) -> None:
        """Call from a worker thread, between small steps."""
        self._idle.wait(_LONGEST_WAIT_SECONDS)
