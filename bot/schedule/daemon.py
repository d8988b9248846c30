"""Starts a fresh process whenever a project may be due, so that no run inherits from another."""

import logging
import subprocess
import threading
import time
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.base import BaseTrigger

from bot.common.durations import is_ahead
from bot.schedule.due import next_time

log = logging.getLogger(__name__)

_FOR_SIGN_UPS_AND_RETRIES = "@hourly"
_GRACE_SECONDS = 8
_CLOCK_CHECK_SECONDS = 60
_JOB = "wake-up"


class AnyCron(BaseTrigger):  # type: ignore[misc]
    def __init__(self, expressions: Iterable[str]) -> None:
        self.expressions = {*expressions, _FOR_SIGN_UPS_AND_RETRIES}

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return min(next_time(each, previous_fire_time or now) for each in self.expressions)


class Daemon:
    def __init__(self, command: Sequence[str], expressions: Iterable[str]) -> None:
        self._command, self._trigger = command, AnyCron(expressions)
        self._child: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        self._ending = False

    def serve(self) -> None:
        """Runs the schedule until an exception, such as a signal's, reaches this thread."""
        # One thread and two instances: a time that comes during a run waits for it to end.
        scheduler = BackgroundScheduler(executors={"default": ThreadPoolExecutor(1)}, timezone=UTC)
        scheduler.add_job(
            self._run,
            self._trigger,
            id=_JOB,
            next_run_time=datetime.now(UTC),  # catches up on what was missed while it was down
            max_instances=2,
            coalesce=True,
            misfire_grace_time=None,
        )
        scheduler.start()
        try:
            while True:
                time.sleep(_CLOCK_CHECK_SECONDS)
                # A clock that was ahead and has been put right leaves the next time far off.
                if is_ahead(scheduler.get_job(_JOB).next_run_time.timestamp(), time.time()):
                    scheduler.modify_job(_JOB, next_run_time=datetime.now(UTC))
        finally:
            self._end_child()
            scheduler.shutdown()

    def _run(self) -> None:
        with self._starting:
            if self._ending:
                return
            # In a session of its own, so that Ctrl-C reaches it once: from us.
            self._child = subprocess.Popen(self._command, start_new_session=True)
        if (code := self._child.wait()) and not self._ending:
            log.warning("The run ended with exit code %d. The schedule goes on.", code)

    def _end_child(self) -> None:
        with self._starting:
            self._ending = True
        if self._child:
            self._child.terminate()
            try:
                self._child.wait(_GRACE_SECONDS)
            except subprocess.TimeoutExpired:
                self._child.kill()
