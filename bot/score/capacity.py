"""How many worker processes this job can really afford."""

import os
from pathlib import Path

_CONTROL_GROUP = Path("/sys/fs/cgroup")
_MAIN_BYTES = 200 << 20
_WORKER_BYTES = 200 << 20
_MAX_WORKERS = 8  # beyond this, the one process that reads and fetches cannot keep them busy


def worker_count(control_group: Path = _CONTROL_GROUP) -> int:
    """A container sees all of its host's cores and memory; its control group has the limits."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    limits = [cores or 1, _MAX_WORKERS]
    if quota := _limit(control_group / "cpu.max"):
        limits.append(quota[0] // quota[1])
    if memory := _limit(control_group / "memory.max"):
        limits.append((memory[0] - _MAIN_BYTES) // _WORKER_BYTES)
    return max(1, min(limits))


def _limit(path: Path) -> list[int] | None:
    try:
        return [int(field) for field in path.read_text().split()]
    except (OSError, ValueError):  # no control group, or "max"
        return None
