"""How long a run may go on fetching."""

import math
import threading
import time


class Budget:
    """A deadline that Ctrl-C or SIGTERM can bring forward. Safe to share between threads."""

    def __init__(self, seconds: float = math.inf, stopped: threading.Event | None = None) -> None:
        self._deadline = time.monotonic() + seconds
        self._stopped = stopped or threading.Event()

    @property
    def left(self) -> float:
        return 0.0 if self.stopped else max(0.0, self._deadline - time.monotonic())

    @property
    def spent(self) -> bool:
        return self.left == 0

    @property
    def stopped(self) -> bool:
        return self._stopped.is_set()

    def stop(self) -> None:
        self._stopped.set()

    def end(self) -> None:
        """Gives up the time that is left. Unlike `stop`, this touches no other budget."""
        self._deadline = -math.inf

    def fresh(self, seconds: float) -> "Budget":
        """A budget that starts now, and stops when this one is stopped."""
        return Budget(seconds, self._stopped)

    def share(self, fraction: float) -> "Budget":
        return self.fresh(self.left * fraction)

    def pause(self, seconds: float) -> bool:
        """Sleep, waking early if the budget ends. True if there is time left afterwards."""
        self._stopped.wait(min(seconds, self.left))
        return not self.spent
