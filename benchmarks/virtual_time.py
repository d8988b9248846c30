"""A clock on which waiting takes no time, for the threads of one crawl.

Only one thread runs at once. When it waits, the clock jumps to the next thread that is to wake.
"""

import heapq
import threading
import time
from collections import deque
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from bot.common.budget import Budget


class VirtualClock:
    def __init__(self) -> None:
        self.now = 0.0
        self.busy = 0.0  # the main thread's processor time, which passes on this clock too
        self._sleepers: list[tuple[float, int, threading.Event]] = []
        self._order = count()
        self._charged_to = time.thread_time()

    @contextmanager
    def installed(self):
        """Makes the bot's pace, budgets and request threads run on this clock."""
        own_time = SimpleNamespace(monotonic=lambda: self.now)
        replacements = {
            "bot.wiki.pace.time": own_time,
            "bot.common.budget.time": own_time,
            "bot.sync.jobs.ThreadPoolExecutor": lambda size: _Pool(self, size),
            "bot.sync.jobs.wait": self._wait,
        }
        with ExitStack() as stack:
            for name, replacement in replacements.items():
                stack.enter_context(patch(name, replacement))
            yield self

    def budget(self, seconds: float) -> Budget:
        stopped = threading.Event()
        stopped.wait = self.sleep
        return Budget(seconds, stopped)

    def sleep(self, seconds: float) -> None:
        # Never less than a microsecond, which rounding could lose.
        alarm = self._alarm(max(seconds, 1e-6), threading.Event())
        self._hand_over()
        alarm.wait()

    def spawn(self, work) -> None:
        alarm = self._alarm(0, threading.Event())

        def run() -> None:
            alarm.wait()
            work()
            self._hand_over()

        threading.Thread(target=run, daemon=True).start()

    def charge(self) -> None:
        """Lets pass the time that the main thread has computed since it was last charged."""
        used = time.thread_time() - self._charged_to
        self.busy += used
        self.sleep(used)
        self._charged_to = time.thread_time()

    def _wait(self, futures, _timeout):
        (future,) = futures
        self.charge()
        if not future.done():
            alarm = threading.Event()
            future.add_done_callback(lambda _: self._alarm(0, alarm))
            self._hand_over()
            alarm.wait()
        return SimpleNamespace(done=True)

    def _alarm(self, seconds: float, alarm: threading.Event) -> threading.Event:
        heapq.heappush(self._sleepers, (self.now + seconds, next(self._order), alarm))
        return alarm

    def _hand_over(self) -> None:
        self.now, _, alarm = heapq.heappop(self._sleepers)
        alarm.set()


class _Pool:
    def __init__(self, clock: VirtualClock, size: int) -> None:
        self._clock, self._idle = clock, size
        self._waiting: deque = deque()

    def __enter__(self):
        return self

    def __exit__(self, *_) -> None:
        pass

    def submit(self, task) -> Future:
        self._clock.charge()
        self._waiting.append((task, future := Future()))
        if self._idle:
            self._idle -= 1
            self._clock.spawn(self._work)
        return future

    def _work(self) -> None:
        while self._waiting:
            task, future = self._waiting.popleft()
            try:
                future.set_result(task())
            except Exception as error:
                future.set_exception(error)
        self._idle += 1
