"""Work that cannot be interrupted, such as a blocked socket, runs where it can be left behind."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from bot.common.budget import Budget
from bot.wiki.errors import OutOfTime
from bot.wiki.pace import POLL_SECONDS

T = TypeVar("T")

GRACE_SECONDS = 2  # for a request that is under way when the budget ends


def abandonable(work: Callable[[], T], budget: Budget, longest: float = math.inf) -> T:
    """Gives the result of `work`, or raises OutOfTime, or TimeoutError after `longest` seconds."""
    pending: Future[T] = Future()

    def run() -> None:
        try:
            pending.set_result(work())
        except BaseException as error:
            pending.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    deadline = time.monotonic() + longest
    while not wait([pending], POLL_SECONDS).done:
        if budget.spent:
            if not wait([pending], GRACE_SECONDS).done:
                raise OutOfTime
        elif time.monotonic() > deadline:
            raise TimeoutError
    return pending.result()
