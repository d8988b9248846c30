"""Runs one of the bot's commands, and measures its time and memory."""

import os
import resource
import select
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

_SAMPLE_SECONDS = 0.1


class Cost(NamedTuple):
    seconds: float  # on the wall clock
    cpu_seconds: float  # of all its processes
    mebibytes: int  # their peak together, with shared pages counted once


def measure(scratch: Path, *arguments: object, env: dict[str, str] | None = None) -> Cost:
    own = {"XDG_CACHE_HOME": str(scratch / "cache"), "WPQ_CONFIG": os.devnull}
    command = [sys.executable, "-m", "bot", *map(str, arguments)]
    peak, started, cpu_before = 0, time.perf_counter(), _children_cpu()
    with tempfile.TemporaryFile("w+") as log:
        process = psutil.Popen(
            command,
            cwd=scratch,
            env=os.environ | own | (env or {}),
            stdout=subprocess.DEVNULL,
            stderr=log,
        )
        ended = os.pidfd_open(process.pid)
        while not select.select([ended], [], [], _SAMPLE_SECONDS if peak else 0.02)[0]:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_full_info().pss for each in family))
        seconds = time.perf_counter() - started
        os.close(ended)
        if process.wait():
            log.seek(0)
            raise SystemExit(f"{' '.join(command)} failed:\n{log.read()}")
    return Cost(seconds, _children_cpu() - cpu_before, peak >> 20)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
